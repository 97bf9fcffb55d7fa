id: railway-hosted
name: Railway (hosted)
source: https://github.com/railwayapp/docs/blob/c2a634f1/content/docs/ai/mcp-server.md
checked: "2026-12-31"
match:
  commands: [railway mcp proxy]
  urls: [mcp.railway.com]
capabilities: [cloud]
private_data: true
has_unlisted_tools: true
tools:
  whoami: read
  list-projects: read
  list-services: read
  list-feature-flags: read
  get-feature-flag: read
  create-project: {effect: write, power: change_projects}
  set-feature-flag: {effect: write, power: change_projects}
  delete-feature-flag: {effect: delete, power: change_projects}
  redeploy: {effect: exec, power: deploy}
  accept-deploy: {effect: exec, power: deploy}
  railway-agent: {effect: exec, power: deploy}
