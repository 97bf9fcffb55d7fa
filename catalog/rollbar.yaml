id: rollbar
name: Rollbar
source: tools/list of npm package @rollbar/mcp-server 0.6.0
checked: "2026-12-31"
checked_version: "0.6.0"
match:
  npm: ["@rollbar/mcp-server"]
  commands: [rollbar-mcp-server]
capabilities: [issues]
untrusted_content: true
private_data: true
tools:
  get-item-details: read
  get-deployments: read
  get-version: read
  get-top-items: read
  list-items: read
  list-projects: read
  list-occurrences: read
  get-replay: local
  update-item: write
