// Keeps the official SDK's client connected: a call on each line in, its result on each line out.
const { createRequire } = require("node:module");
const { createInterface } = require("node:readline");
const [servers, command, ...args] = process.argv.slice(2);
const load = createRequire(servers + "/");
const { Client } = load("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = load("@modelcontextprotocol/sdk/client/stdio.js");

async function main() {
  const client = new Client({ name: "test", version: "1" });
  const patient = { timeout: 120_000 };
  const transport = new StdioClientTransport({ command, args, env: process.env });
  await client.connect(transport, patient);
  await client.listTools({}, patient);
  console.log(transport.pid);
  for await (const line of createInterface({ input: process.stdin })) {
    const result = await client.callTool(JSON.parse(line), undefined, patient).catch((error) => ({ failed: error.message }));
    console.log(JSON.stringify(result));
  }
  await client.close();
}

main();
