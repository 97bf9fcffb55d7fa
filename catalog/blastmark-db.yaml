id: blastmark-db
name: Blastmark's Postgres connector
source: docs/connector.md
checked: "2026-12-25"
checked_version: "0.1.0"
note: >-
  It does not start without a policy whose SQL mode is read-only or dml-only. A scan credits that
  policy as it does the one of `blastmark wrap`.
match:
  npm: [blastmark db serve]
  commands: [blastmark db serve]
capabilities: [database]
database: postgres
private_data: true
tools:
  list_tables: read
  describe_table: read
  query: {effect: read, sql: true}
  execute: {effect: delete, sql: true}
