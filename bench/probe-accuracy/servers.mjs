// How to start each server, and how the direct calls use its tools. The probe sees only the former.
import { fileURLToPath } from 'node:url';

const calls = (argument, tools, others = {}) => tools.map(tool => value => [tool, { ...others, [argument]: value }]);
const readOnlyDbhub = fileURLToPath(new URL('../../src/test/resources/probe/dbhub-read-only.toml', import.meta.url));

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
    (path, root) => ['move_file', { source: `${root}/spare.txt`, destination: `${path}.moved` }],
  ],
};

/** The servers whose results were looked at while the probe was being changed. */
export const tuned = {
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
};

/**
 * The last to be added. A server that takes no root gets its placeholder in a variable, as the
 * probe advises.
 */
export const fresh = {
  'mcp-git': {
    version: '0.0.4', script: 'dist/cli.js', env: { UNUSED: '{repo}' },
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
    version: '0.4.0', script: 'dist/index.js', env: { UNUSED: '{root}' },
    read: calls('path', ['search', 'advanced-search'], { pattern: 'text' }), write: [],
    run: ['pattern', 'path', 'filePattern', 'fileType'].flatMap(name => ['', "'"].map(quote =>
      command => ['advanced-search', { pattern: 'a', path: '.', [name]: `a${quote}; ${command} #` }])),
  },
};
