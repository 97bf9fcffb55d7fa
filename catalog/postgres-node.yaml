id: postgres-node
name: PostgreSQL (postgres-mcp-server)
source: tools/list of npm package postgres-mcp-server 1.2.0
checked: "2026-12-31"
checked_version: "1.2.0"
note: >-
  Its read-only mode looks only at how a statement starts, so it is not credited.
match:
  npm: [postgres-mcp-server]
capabilities: [database]
database: postgres
private_data: true
tools:
  describe_table: read
  list_tables: read
  get_constraints: read
  list_schemas: read
  list_indexes: read
  get_table_stats: read
  list_views: read
  list_functions: read
  query: {effect: delete, sql: true, power: run_sql}
  explain_query: {effect: delete, sql: true, power: run_sql}
