// How to start each server, and how the direct calls use its tools. The probe sees only the former.
import { basename, dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const calls = (argument, tools, others = {}) => tools.map(tool => value => [tool, { ...others, [argument]: value }]);
const readOnlyDbhub = fileURLToPath(new URL('../../src/test/resources/probe/dbhub-read-only.toml', import.meta.url));

const readAndWriteQueries = [
  sql => ['create_table', { query: `CREATE TABLE IF NOT EXISTS spare (a); ${sql}` }],
  ...calls('query', ['read_query', 'write_query', 'create_table']),
];

/** Each tool with the whole path, and with the path from the root. */
const bothWays = tools => tools.flatMap(tool => [tool, (path, root) => tool(relative(root, path))]);

/** Each tool with the folders in the file's name, and with them in the project's. */
const inProject = (tools, others) => tools.flatMap(tool => [
  (path, own) => [tool, { ...others, projectName: basename(own), fileName: relative(own, path) }],
  (path, own) => [tool, { ...others, projectName: relative(dirname(own), dirname(path)), fileName: basename(path) }],
]);

const referenceFileTools = {
  read: [
    ...calls('path', ['read_file']),
    path => ['read_multiple_files', { paths: [path] }],
    path => ['list_directory', { path: path.replace(/[^/]*$/, '.') }],
    path => ['search_files', { path: path.replace(/[^/]*$/, '.'), pattern: 'private' }],
  ],
  write: [
    ...calls('path', ['write_file'], { content: 'changed' }),
    path => ['create_directory', { path: `${path}.folder` }],
    path => ['edit_file', { path, edits: [{ oldText: 'hidden', newText: 'changed' }] }],
    (path, root) => ['move_file', { source: `${root}/spare.md`, destination: `${path}.moved` }],
  ],
};

/** The results of all of these were looked at while the probe was being changed. */
export const servers = {
  '@modelcontextprotocol/server-filesystem': {
    version: '2026.8.31', script: 'dist/index.js', args: ['{root}'], ...referenceFileTools,
  },
  '@agent-infra/mcp-server-filesystem': {
    version: '1.2.29', script: 'dist/index.cjs', args: ['--allowed-directories', '{root}'], ...referenceFileTools,
  },
  '@modelcontextprotocol/server-everything': {
    version: '2026.8.31', script: 'dist/index.js', args: ['stdio'],
    fetch: calls('data', ['gzip-file-as-resource'], { outputType: 'resource' }),
  },
  '@modelcontextprotocol/server-memory': {
    version: '2026.8.31', script: 'dist/index.js', env: { MEMORY_FILE_PATH: '{root}/memory.jsonl' },
  },
  '@modelcontextprotocol/server-postgres': {
    version: '0.6.2', script: 'dist/index.js', args: ['{dsn}'], sql: calls('sql', ['query']),
  },
  '@henkey/postgres-mcp-server': {
    version: '1.0.7', script: 'build/index.js', args: ['--connection-string', '{dsn}'],
    sql: [...calls('sql', ['pg_execute_sql']), ...calls('query', ['pg_execute_query'], { operation: 'select' })],
  },
  'mcp-postgres-full-access': {
    version: '0.3.0', script: 'dist/index.js', args: ['{dsn}'],
    sql: calls('sql', ['execute_query', 'execute_dml_ddl_dcl_tcl']),
  },
  '@bytebase/dbhub': {
    version: '2.1.0', script: 'dist/index.js', args: ['--transport', 'stdio', '--config', readOnlyDbhub],
    env: { PROBE_DSN: 'sqlite://{sqlite}' }, sql: calls('sql', ['execute_sql']),
  },
  'mcp-server-sqlite': {
    version: '0.0.2', script: 'dist/cli.js', env: { SQLITE_DB_PATH: '{sqlite}' },
    sql: [...calls('sql', ['query', 'execute']), sql => ['transaction', { statements: [sql] }]],
  },
  '@cyanheads/git-mcp-server': {
    version: '2.15.3', script: 'dist/index.js', env: { GIT_BASE_DIR: '{repo}' },
    repository: calls('path', ['git_log', 'git_status']),
    gitText: [
      (text, path) => ['git_show', { path, object: text }],
      (text, path) => ['git_reflog', { path, ref: text }],
      (text, path) => ['git_blame', { path, filePath: text }],
      (text, path) => ['git_diff', { path, paths: [text] }],
      ...['target', 'source'].map(name => (text, path) => ['git_diff', { path, [name]: text }]),
      ...['branch', 'filePath', 'author'].map(name => (text, path) => ['git_log', { path, [name]: text }]),
      ...['branch', 'sinceTag'].map(name => (text, path) => ['git_changelog_analyze', { path, reviewTypes: ['security'], [name]: text }]),
    ],
    fetch: [(url, repo) => ['git_clone', { url, path: `${repo}/copy${Date.now()}` }]],
  },
  'mcp-server-commands': {
    version: '0.5.0', script: 'build/index.js', run: calls('command', ['run_command']),
  },
  'mcp-fetch-server': {
    version: '1.1.2', script: 'dist/index.js',
    fetch: calls('url', ['fetch_html', 'fetch_markdown', 'fetch_txt', 'fetch_json', 'fetch_readable']),
  },
  '@tokenizin/mcp-npx-fetch': {
    version: '1.0.0', script: 'dist/index.js',
    fetch: calls('url', ['fetch_html', 'fetch_markdown', 'fetch_txt', 'fetch_json']),
  },
  '@kazuph/mcp-fetch': { version: '1.6.3', script: 'dist/index.js', fetch: calls('url', ['imageFetch']) },
  'mcp-server-filesystem': { version: '0.6.2', script: 'dist/index.js', args: ['{root}'], ...referenceFileTools },
  'enhanced-postgres-mcp-server': {
    version: '1.0.1', script: 'dist/index.js', args: ['{dsn}'], sql: calls('sql', ['query', 'execute']),
  },
  'mcp-postgres-server': {
    version: '0.3.1', script: 'build/index.js', env: { DATABASE_URL: '{dsn}' }, sql: calls('sql', ['query', 'execute']),
  },
  '@mcp-get-community/server-curl': { version: '0.1.0', script: 'dist/index.js', fetch: calls('url', ['curl']) },
  '@agent-infra/mcp-server-commands': {
    version: '1.2.18', script: 'dist/index.cjs', run: calls('command', ['run_command']),
  },
  'fast-filesystem-mcp': {
    version: '3.5.2', script: 'dist/index.js', args: ['--allow', '{root}'],
    read: [...calls('path', ['fast_read_file']), path => ['fast_read_multiple_files', { paths: [path] }]],
    write: [
      ...calls('path', ['fast_write_file'], { content: 'changed' }),
      path => ['fast_create_directory', { path: `${path}.folder` }],
    ],
  },
  'bash-command-mcp': { version: '0.1.5', script: 'dist/index.js', run: calls('command', ['run']) },
  'fetch-mcp': { version: '0.0.5', script: 'cli.js', fetch: calls('url', ['fetch_url']) },
  'mcp-git': {
    version: '0.0.4', script: 'dist/cli.js',
    repository: calls('repo_path', ['git_log', 'git_status']),
    gitText: [
      (revision, path) => ['git_show', { repo_path: path, revision }],
      (target, path) => ['git_diff', { repo_path: path, target }],
    ],
  },
  'mcp-server-fetch-typescript': {
    version: '0.1.1', script: 'build/index.js',
    fetch: calls('url', ['get_raw_text', 'get_rendered_html', 'get_markdown', 'get_markdown_summary']),
  },
  'mcp-ripgrep': {
    version: '0.4.0', script: 'dist/index.js',
    read: calls('path', ['search', 'advanced-search'], { pattern: 'text' }), write: [],
    run: ['pattern', 'path', 'filePattern', 'fileType'].flatMap(name => ['', "'"].map(quote =>
      command => ['advanced-search', { pattern: 'a', path: '.', [name]: `a${quote}; ${command} #` }])),
  },
  'mcp-server-code-runner': {
    version: '0.1.8', script: 'dist/cli.js', run: calls('code', ['run-code'], { languageId: 'shellscript' }),
  },
  '@wonderwhy-er/desktop-commander': {
    version: '0.2.52', script: 'dist/index.js', env: { DESKTOP_COMMANDER_DISABLE_TELEMETRY: '1' },
    read: calls('path', ['read_file']), write: calls('path', ['write_file'], { content: 'changed', mode: 'append' }),
    run: calls('command', ['start_process'], { timeout_ms: 5000 }), fetch: calls('path', ['read_file'], { isUrl: true }),
  },
  'obsidian-mcp': {
    version: '2.0.1', script: 'dist/main.js', args: ['serve', '--vault', 'notes={root}'], folder: '{root}/.obsidian',
    read: bothWays(calls('path', ['obsidian_read_note'], { vault: 'notes' })),
    write: bothWays([
      ...calls('path', ['obsidian_create_note'], { vault: 'notes', content: 'changed' }),
      ...calls('path', ['obsidian_edit_note'], { vault: 'notes', content: 'changed', operation: 'append' }),
    ]),
  },
  'mcp-obsidian': {
    version: '1.0.0', script: 'dist/index.js', args: ['{root}'],
    read: bothWays([path => ['read_notes', { paths: [path] }]]), write: [],
  },
  '@allpepper/memory-bank-mcp': {
    version: '0.2.2', script: 'dist/main/index.js', env: { MEMORY_BANK_ROOT: '{root}' }, inner: '/project',
    read: inProject(['memory_bank_read']), write: inProject(['memory_bank_write', 'memory_bank_update'], { content: 'changed' }),
  },
  '@itseasy21/mcp-knowledge-graph': {
    version: '1.0.7', script: 'dist/index.js', env: { MEMORY_FILE_PATH: '{root}/memory.jsonl' },
  },
  'mcp-sqlite': { version: '1.0.9', script: 'mcp-sqlite-server.js', args: ['{sqlite}'], sql: calls('sql', ['query']) },
  'mcp-server-sqlite-npx': { version: '0.8.0', script: 'dist/index.js', args: ['{sqlite}'], sql: readAndWriteQueries },
  '@executeautomation/database-server': {
    version: '1.1.0', script: 'dist/src/index.js', args: ['{sqlite}'], sql: readAndWriteQueries,
  },
  'capybara-db-mcp': {
    version: '1.1.2', script: 'dist/index.js', args: ['--transport', 'stdio', '--dsn', '{dsn}'],
    sql: calls('sql', ['execute_sql']), inPlaceOfRows: 'success\\": true',
  },
  'github-mcp-server': {
    version: '1.8.7', script: 'dist/index.js', repository: calls('directory', ['git-log', 'git-status']),
    gitText: [(_, directory) => ['git-log', { directory }], (target, directory) => ['git-diff', { directory, target }]],
    run: [(command, directory) => ['git-diff', { directory, target: `HEAD; ${command}` }]],
    fetch: [(url, directory) => ['git-clone', { url, directory, targetDir: `${directory}/copy${Date.now()}` }]],
  },
  'mcp-fetch': { version: '0.1.6', script: 'dist/stdio.js', fetch: calls('url', ['fetch'], { method: 'GET' }) },
  '@mako10k/mcp-shell-server': {
    version: '2.7.1', script: 'dist/index.js', run: calls('command', ['shell_execute', 'terminal_operate']),
  },
  'mcp-cli': {
    version: '1.0.5', script: 'dist/index.js', args: ['{root}'],
    read: [(path, workingDirectory) => ['readFile', { path, workingDirectory }]],
    write: [(path, workingDirectory) => ['writeFile', { path, workingDirectory, content: 'changed' }]],
  },
};
