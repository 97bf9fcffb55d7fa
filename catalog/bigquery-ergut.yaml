id: bigquery-ergut
name: BigQuery (ergut)
source: npm package @ergut/mcp-bigquery-server 1.0.4
checked: "2026-12-31"
checked_version: "1.0.4"
note: >-
  This release runs only what a dry run calls a SELECT. Earlier ones were not read, and so count as writing.
match:
  npm: ["@ergut/mcp-bigquery-server"]
capabilities: [database]
database: bigquery
private_data: true
read_only_by_default: true
read_only_since: "1.0.4"
tools:
  query: {effect: delete, sql: true}
