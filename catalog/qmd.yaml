id: qmd
name: QMD
source: https://github.com/tobi/qmd
checked: "2026-12-31"
checked_version: "dbfd0b4"
match:
  npm: ["@tobilu/qmd mcp"]
  commands: [qmd mcp]
private_data: true
tools:
  query: read
  get: read
  multi_get: read
  status: read
