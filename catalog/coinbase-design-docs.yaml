id: coinbase-design-docs
name: Coinbase Design System docs
source: tools/list of npm package @coinbase/cds-mcp-server 9.28.0
checked: "2026-12-31"
checked_version: "9.28.0"
match:
  npm: ["@coinbase/cds-mcp-server"]
  commands: [cds-mcp-server]
tools:
  list-cds-routes: read
  get-cds-doc: read
