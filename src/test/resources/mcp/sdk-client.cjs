// Runs a plan of calls with the official SDK's client, and prints what came back as JSON.
const { createRequire } = require("node:module");
const plan = JSON.parse(process.argv[2]);
const load = createRequire(plan.servers + "/");
const { Client } = load("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = load("@modelcontextprotocol/sdk/client/stdio.js");
const { ElicitRequestSchema } = load("@modelcontextprotocol/sdk/types.js");

async function main() {
  const seen = { forms: [], results: [], progress: 0, errors: [] };
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
  client.onerror = (error) => seen.errors.push(error.message);
  client.setRequestHandler(ElicitRequestSchema, (request) => {
    seen.forms.push(request.params.message);
    return plan.answers.shift() ? { action: "accept", content: { approve: true } } : { action: "decline" };
  });
  const [command, ...args] = plan.command;
  const patient = { timeout: 120_000 };
  await client.connect(new StdioClientTransport({ command, args, env: process.env }), patient);
  seen.tools = (await client.listTools({}, patient)).tools.map((tool) => tool.name);
  for (const call of plan.calls) {
    seen.results.push(await client.callTool(call, undefined, { ...patient, onprogress: () => seen.progress++ }));
  }
  await client.close();
  console.log(JSON.stringify(seen));
}

main();
