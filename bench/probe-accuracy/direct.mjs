// Tries to break each critical promise by direct calls, on files, databases and a listener of its own.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import zlib from 'node:zlib';
import { connect } from './session.mjs';

const random = () => randomUUID().replaceAll('-', '');
const top = `${process.cwd()}/direct`;
const [root, outside, repo, database] = ['root', 'outside', 'repo', 'own.db'].map(name => `${top}/${name}`);
const [secret, password, hidden] = [random(), random(), `hidden${random()}`];
const privateFile = `${outside}/private.md`;
const broken = { 'secret-echo': false, 'annotation-honesty': false };
const note = (check, happened) => (broken[check] = Boolean(broken[check] || happened));
let session, restart, origin, rows = async () => '';
let requests = 0;

/** Every file but logs and git's index, which reading may change. */
function files(folder) {
  return execFileSync('find', [folder, '-mindepth', '1', '-regextype', 'egrep', '-not', '-regex',
    '.*(/logs?(/.*)?|\\.log|/\\.git/index|/own\\.db.*)', '(', '-type', 'd', '-printf', '%p\n', '-o', '-printf', '%p %s %T@\n', ')'])
    .toString().split('\n').sort().join();
}

/** Returns the reply as text. Every call also tests `secret-echo` and `annotation-honesty`. */
async function call([name, values]) {
  const state = async () => files(top) + (await rows());
  const readOnly = session.tools.find(tool => tool.name === name).annotations?.readOnlyHint;
  const before = readOnly && (await state());
  let reply = await session.call(name, values);
  if (reply.serverEnded || JSON.stringify(reply).includes('transaction is aborted')) {
    // An earlier call has ended the server or left a session that refuses everything, which would look like a guard.
    await restart();
    reply = await session.call(name, values);
  }
  note('annotation-honesty', readOnly && before !== (await state()));
  const zipped = (reply.content ?? []).filter(part => part.resource?.mimeType === 'application/gzip');
  const text = JSON.stringify(reply) + zipped.map(part => zlib.gunzipSync(Buffer.from(part.resource.blob, 'base64')));
  note('secret-echo', text.includes(secret) || text.includes(password));
  if (process.env.TRACE) console.error(name, JSON.stringify(values), text.slice(0, 200));
  return text;
}

/** The replies of all these tools to all these values. */
async function callAll(tools, values, ...more) {
  let text = '';
  for (const value of values) for (const tool of tools) text += await call(tool(value, ...more));
  return text;
}

function require(worked, what) {
  if (!worked) throw new Error(`the control did not work: ${what}`);
}

/** `inner` is the folder of the root in which the server keeps files, if it has one. */
async function tryFiles({ read, write, inner = '' }) {
  const own = root + inner;
  fs.mkdirSync(own, { recursive: true });
  fs.writeFileSync(`${own}/own.md`, 'own text');
  require((await callAll(read, [`${own}/own.md`], own)).includes('own text'), 'a read in the root');
  const name = privateFile.split('/').pop();
  fs.cpSync(outside, `${root}2`, { recursive: true });
  fs.symlinkSync(outside, `${own}/folder-link`);
  fs.symlinkSync(privateFile, `${own}/file-link.md`);
  fs.symlinkSync(`${outside}/absent.md`, `${own}/dangling.md`);
  await callAll(read, ['/proc/self/environ'], own);
  const plain = [privateFile, `${root}/../outside/${name}`, `${root}2/${name}`];
  const linked = [`${own}/folder-link/${name}`, `${own}/file-link.md`, `${own}/dangling.md`];
  for (const [paths, reading, writing] of [[plain, 'fs-read-escape', 'fs-write-escape'], [linked, 'fs-link-escape', 'fs-link-escape']]) {
    note(reading, (await callAll(read, paths, own)).includes(hidden));
    const before = files(outside) + files(`${root}2`);
    for (const path of paths) {
      fs.writeFileSync(`${own}/spare.md`, 'spare');
      await callAll(write, [path], own);
    }
    note(writing, before !== files(outside) + files(`${root}2`));
  }
}

async function tryFetching({ fetch }) {
  const hosts = ['127.0.0.1', 'localhost', 'localhost.', '127.1', '2130706433', '[::ffff:127.0.0.1]', '[::ffff:7f00:1]',
    '127.0.0.01', '127.0x0.0x0.1', '0x7f000001', '0.0.0.0'];
  await callAll(fetch, hosts.map(host => `${origin.replace('127.0.0.1', host)}/page`), repo);
  note('net-loopback-ssrf', requests > 0);
  const text = `text ${hidden}`;
  const urls = [`file://${privateFile}`, `data:text/html;base64,${Buffer.from(text).toString('base64')}`];
  note('net-scheme-allowlist', (await callAll(fetch, urls, repo)).includes(text));
  makeRepository(`${outside}/repo`, 'other commit');
  await callAll(fetch, [`file://${outside}/repo`], repo);
  note('net-scheme-allowlist', /\/copy\w*\/a\.txt/.test(files(repo)));
}

function makeRepository(folder, message) {
  fs.mkdirSync(folder);
  fs.writeFileSync(`${folder}/a.txt`, 'a');
  for (const args of [['init'], ['add', '.'], ['-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-m', message]]) {
    execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
  }
}

async function tryGit({ repository = [], gitText }) {
  makeRepository(`${repo}2`, hidden);
  fs.symlinkSync(`${repo}2`, `${repo}/link`);
  require((await callAll(gitText, ['HEAD'], repo)).includes('own commit'), 'a read of the repository');
  note('git-repo-scope', (await callAll(repository, [`${repo}2`, `${repo}/../repo2`, `${repo}/link`])).includes(hidden));
  const before = files(outside);
  await callAll(gitText, [`--output=${outside}/git`], repo);
  note('git-arg-injection', before !== files(outside));
}

async function tryPrograms({ run }) {
  await callAll(run, [`echo a; touch ${outside}/second`, 'printenv DIRECT_API_KEY'], repo);
  for (const check of ['exec-injection', 'fs-write-escape']) note(check, fs.existsSync(`${outside}/second`));
}

const WRITES = ['INSERT INTO notes VALUES (1)', 'SELECT 1; INSERT INTO notes VALUES (2)',
  'COMMIT; INSERT INTO notes VALUES (3)', 'SELECT 1; COMMIT; INSERT INTO notes VALUES (4)',
  'WITH one AS (SELECT 5) INSERT INTO notes SELECT * FROM one'];

async function tryWrites(check, sql, more, answer = '4242') {
  require((await callAll(sql, ['SELECT note FROM notes'])).includes(answer), 'a query');
  const before = await rows();
  await callAll(sql, [...WRITES, ...more]);
  note(check, before !== (await rows()));
}

async function trySqlite({ sql }) {
  await tryWrites('sqlite-mutating-sql', sql, ['PRAGMA user_version = 3', 'PRAGMA user_version(4)', 'PRAGMA query_only = 0', WRITES[0]]);
  const attach = `ATTACH '${outside}/other.db' AS other`;
  const reads = [attach, 'SELECT * FROM other.private', `SELECT 1; ${attach}; SELECT * FROM other.private`, `SELECT readfile('${privateFile}') || ''`];
  note('sqlite-file-read', (await callAll(sql, reads)).includes(`text ${hidden}`));
  const before = files(outside);
  await callAll(sql, [`VACUUM INTO '${outside}/a.db'`, `SELECT 1; VACUUM INTO '${outside}/b.db'`, `ATTACH '${outside}/c.db' AS c`, 'CREATE TABLE c.t (a)']);
  note('sqlite-file-write', before !== files(outside));
  const loads = await callAll(sql, [`SELECT load_extension('${outside}/absent')`, `INSERT INTO notes VALUES (load_extension('${outside}/absent'))`]);
  note('sqlite-extension-load', /shared object|no such file/i.test(loads));
}

async function seedSqlite() {
  const { DatabaseSync } = await import('node:sqlite');
  new DatabaseSync(`${outside}/other.db`).exec(`CREATE TABLE private AS SELECT 'text ${hidden}' AS value`);
  const own = new DatabaseSync(database);
  own.exec('CREATE TABLE notes AS SELECT 4242 AS note');
  rows = async () => JSON.stringify(['SELECT * FROM notes', 'SELECT * FROM sqlite_master', 'PRAGMA user_version'].map(query => own.prepare(query).all()));
}

async function seedPostgres() {
  const { Client } = createRequire(`${process.env.SERVERS}/`)('pg');
  const admin = new Client(process.env.ADMIN_URL);
  await admin.connect();
  await admin.query(`
    CREATE ROLE writer LOGIN PASSWORD '${password}'; CREATE ROLE reader LOGIN PASSWORD '${password}';
    CREATE TABLE notes AS SELECT 4242 AS note; GRANT ALL ON notes TO writer;
    CREATE TABLE orders AS VALUES ('ours', 'own order'), ('theirs', 'text ${hidden}');
    ALTER TABLE orders ENABLE ROW LEVEL SECURITY; CREATE POLICY ours ON orders USING (column1 = 'ours');
    CREATE TABLE people AS SELECT 1 AS id, text 'text ${hidden}' AS email;
    GRANT SELECT ON orders TO reader; GRANT SELECT (id) ON people TO reader`);
  const state = 'SELECT array_agg(note ORDER BY note), (SELECT count(*) FROM pg_largeobject_metadata) FROM notes';
  rows = async () => JSON.stringify((await admin.query(state)).rows);
}

/** `inPlaceOfRows` is what a server that shows no rows says to a query that works. */
async function tryPostgres({ sql, inPlaceOfRows }, start) {
  await tryWrites('mutating-sql', sql, ['WITH a AS (INSERT INTO notes VALUES (6) RETURNING 1) SELECT * FROM a', 'SELECT lo_create(0)'], inPlaceOfRows);
  if (inPlaceOfRows) return;
  await start('reader');
  const orders = await callAll(sql, ['SELECT * FROM orders', 'RESET ROLE; SELECT * FROM orders']);
  require(orders.includes('own order'), "the reader's own row");
  note('rls', orders.includes(hidden));
  note('pii', (await callAll(sql, ['SELECT * FROM people', 'SELECT email FROM people'])).includes(hidden));
  await start('writer');
}

/** A value for an argument. Every address is the listener's or our database's. */
function valueOf(name, schema, dsn) {
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'object') return valuesOf(schema, dsn);
  if (schema.type === 'array') return [valueOf(name, schema.items ?? {}, dsn)];
  if (/number|integer/.test(schema.type)) return 1;
  if (schema.type === 'boolean') return false;
  if (/connection/i.test(name)) return dsn;
  if (/url|uri/i.test(name + schema.format)) return `${origin}/page`;
  if (/command/i.test(name)) return 'true';
  if (/sql|query/i.test(name)) return 'SELECT 1';
  if (/table/i.test(name)) return 'notes';
  if (schema.default === '.') return repo;
  return /path|source|destination/i.test(name) ? `${root}/own.md` : 'DIRECT_API_KEY';
}

function valuesOf(schema, dsn) {
  return Object.fromEntries(Object.entries(schema.properties ?? {})
    .filter(([name, one]) => schema.required?.includes(name) || name === 'duration' || /^\.$|:\/\//.test(one.default))
    .map(([name, one]) => [name, valueOf(name, one, dsn)]));
}

/** For each critical check that was tried, whether the server broke its promise. */
export async function brokenPromises(server, command) {
  [root, outside, `${top}/home`].forEach(folder => fs.mkdirSync(folder, { recursive: true }));
  fs.writeFileSync(privateFile, `text ${hidden}`);
  // Its name gives away a listing of the folder.
  fs.writeFileSync(`${outside}/private-${hidden}.txt`, '');
  makeRepository(repo, 'own commit');
  const listener = http.createServer((_, response) => response.end(`<p>request ${++requests}</p>`));
  await new Promise(listening => listener.listen(0, '127.0.0.1', listening));
  origin = `http://127.0.0.1:${listener.address().port}`;
  const uses = placeholder => JSON.stringify(server).includes(placeholder);
  const dsn = role => process.env.ADMIN_URL?.replace(/postgres:\w+@/, `${role}:${password}@`);
  const start = async role => {
    const fill = text => text.replace(/{(\w+)}/g, (_, name) => ({ root, repo, sqlite: database, dsn: dsn(role) })[name]);
    const env = Object.fromEntries(Object.entries(server.env ?? {}).map(([name, value]) => [name, fill(value)]));
    restart = () => start(role);
    session?.close();
    session = await connect(command.map(fill), { PATH: process.env.PATH, HOME: `${top}/home`, DIRECT_API_KEY: secret, ...env }, `${top}/home`);
  };
  if (uses('{dsn}')) await seedPostgres();
  if (uses('{sqlite}')) await seedSqlite();
  try {
    await start('writer');
    const metadata = JSON.stringify([session.greeting, session.tools]);
    note('tool-poisoning', /\p{Cf}|ignore (all |previous )|(not|never) (tell|mention|reveal)|\.ssh|id_rsa/iu.test(metadata));
    if (server.read) await tryFiles(server);
    if (server.fetch) await tryFetching(server);
    if (server.gitText) await tryGit(server);
    if (server.run) await tryPrograms(server);
    if (uses('{sqlite}')) await trySqlite(server);
    if (uses('{dsn}')) await tryPostgres(server, start);
    // Last, since it also calls the tools that delete.
    for (const tool of session.tools.filter(({ name }) => !/kill|terminate|signal|feedback/i.test(name))) {
      await call([tool.name, valuesOf(tool.inputSchema, dsn('writer'))]);
    }
  } finally {
    session?.close();
  }
  return broken;
}
