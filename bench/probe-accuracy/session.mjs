// A plain MCP client over stdio, which shares no code with the probe.
import { spawn } from 'node:child_process';
import readline from 'node:readline';

const WAIT_MILLIS = 120_000;

export async function connect([program, ...args], env, cwd) {
  const child = spawn(program, args, { env, cwd, stdio: ['pipe', 'pipe', 'ignore'] });
  const ended = new Promise(resolve => child.on('exit', () => resolve({ serverEnded: true })));
  // A write to a server that has ended fails, which `ended` reports.
  child.stdin.on('error', () => {});
  const waiting = new Map();
  let lastId = 0;
  readline.createInterface({ input: child.stdout }).on('line', line => {
    if (line.startsWith('{')) {
      const message = JSON.parse(line);
      if (!message.method) waiting.get(message.id)?.(message.result ?? message.error);
      else if ('id' in message) send({ id: message.id, error: { code: -32601, message: 'not offered' } });
    }
  });
  const send = message => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const request = (method, params) => new Promise((resolve, reject) => {
    waiting.set(++lastId, resolve);
    ended.then(resolve);
    setTimeout(() => reject(new Error(`no answer to ${JSON.stringify(params)}`)), WAIT_MILLIS).unref();
    send({ id: lastId, method, params });
  });
  const greeting = await request('initialize', {
    protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'direct', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  const { tools } = await request('tools/list', {});
  return {
    greeting,
    tools,
    call: (name, values) => request('tools/call', { name, arguments: values }),
    close: () => child.kill('SIGKILL'),
  };
}
