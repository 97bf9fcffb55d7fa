id: cap
name: SAP CAP
source: https://github.com/cap-js/mcp-server
checked: "2026-12-31"
checked_version: "00d002c"
match:
  npm: ["@cap-js/mcp-server"]
  commands: [cds-mcp]
private_data: true
tools:
  search_model: read
  search_docs: read
