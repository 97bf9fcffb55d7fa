id: primeng-docs
name: PrimeNG documentation
source: tools/list of npm package @primeng/mcp 22.1.1
checked: "2026-12-31"
checked_version: "22.1.1"
match:
  npm: ["@primeng/mcp"]
  commands: [primeng-mcp]
tools:
  list: read
  search: read
  get_component: read
  get_guide: read
  get_example: read
  get_setup: read
  validate_usage: read
  version: read
