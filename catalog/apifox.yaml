id: apifox
name: Apifox and Apidog
source: tools/list of npm package apifox-mcp-server 0.0.17
checked: "2026-12-31"
checked_version: "0.0.17"
note: >-
  The server ends each name with a random suffix, which is left out here.
match:
  npm: [apifox-mcp-server, apidog-mcp-server]
  commands: [apifox-mcp-server, apidog-mcp-server]
private_data: true
tools:
  read_project_oas: read
  read_project_oas_ref_resources: read
  refresh_project_oas: local
