id: postgres-antonorlov
name: PostgreSQL (mcp-postgres-server)
source: tools/list of npm package mcp-postgres-server 0.3.1
checked: "2026-12-31"
checked_version: "0.3.1"
note: >-
  Releases before the one that was read are taken to write.
match:
  npm: [mcp-postgres-server]
capabilities: [database]
database: postgres
private_data: true
read_only_by_default: true
read_only_since: "0.3.1"
switches:
  - {does: allow_writes, env: PG_ALLOW_WRITE}
tools:
  list_schemas: read
  list_tables: read
  describe_table: read
  query: {effect: read, sql: true}
  execute: {effect: delete, power: run_sql, sql: true}
