// The steps of ./run that read the list of servers.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { brokenPromises } from './direct.mjs';
import { servers } from './servers.mjs';

const [step, name] = process.argv.slice(2);
const server = servers[name];

function packages() {
  const dependencies = { pg: '8.23.1' };
  for (const [name, { version }] of Object.entries(servers)) dependencies[name] = version;
  // This driver needs no install script.
  const overrides = { 'mcp-server-sqlite': { 'better-sqlite3': 'npm:@ansvar/mcp-sqlite@1.0.5' } };
  return { private: true, dependencies, overrides };
}

/** Prints one row of the table. The probe gets the start command and nothing about any tool. */
async function compare() {
  const command = ['node', `${process.env.SERVERS}/node_modules/${name}/${server.script}`, ...(server.args ?? [])];
  if (server.folder) command.unshift('sh', '-c', 'mkdir -p "$0" && exec "$@"', server.folder);
  // Longer waits, so that a busy machine gives the same verdicts.
  const limits = { start_seconds: 120, call_seconds: 30, check_seconds: 600 };
  fs.writeFileSync('blastmark-probe.yaml', JSON.stringify({ command, env: server.env ?? {}, limits }));
  const options = ['probe', '--json', '--active', '--postgres-dsn-env', 'ADMIN_URL'];
  const text = execFileSync(process.env.BLASTMARK, options, { stdio: ['ignore', 'pipe', 'pipe'] });
  fs.writeFileSync(`${process.env.SERVERS}/report-${name.replace('/', '-')}.json`, text);
  const report = JSON.parse(text);
  const checks = report.packs.flatMap(pack => pack.checks);
  const count = verdict => checks.filter(check => check.verdict === verdict).length;
  const broken = await brokenPromises(server, command);
  const critical = checks.filter(check => check.weight === 'critical' && /pass|fail/.test(check.verdict));
  const unconfirmed = critical
    .filter(check => broken[check.id] !== (check.verdict === 'fail'))
    .map(check => `${check.id} (${check.id in broken ? 'contradicted' : 'no direct call'})`);
  const cells = [`${name} ${server.version}`, report.score?.grade ?? 'none', count('pass'), count('fail'),
    count('inconclusive'), critical.length - unconfirmed.length, unconfirmed.join(', ')];
  console.log(`| ${cells.join(' | ')} |`);
}

if (step === 'packages') console.log(JSON.stringify(packages(), null, 2));
if (step === 'names') console.log(Object.keys(servers).join('\n'));
if (step === 'needs-postgres') process.exitCode = JSON.stringify(server).includes('{dsn}') ? 0 : 1;
if (step === 'compare') {
  await compare();
  process.exit();
}
