id: planetscale
name: PlanetScale
source: https://github.com/planetscale/mcp-server
checked: "2026-12-31"
checked_version: "4f0f618"
note: >-
  The hosted server has more tools, which are made from PlanetScale's API.
match:
  urls: [mcp.pscale.dev]
capabilities: [database]
database: any
private_data: true
has_unlisted_tools: true
tools:
  execute_read_query: read
  get_insights: read
  list_cluster_sizes: read
  search_documentation: read
  execute_write_query: {effect: delete, sql: true}
