# For `blastmark db serve`. Reads pass, inserts and updates are rate-limited, and a person answers
# for each delete. Every write is recorded and witnessed.
version: 1
default: ask

sql:
  mode: dml-only
  timeout_seconds: 30

connector:
  row_limit: 200
  max_rows: 1000
  strict_triggers: false
  # Kept in the ledger only as keyed digests: column, table.column or schema.table.column.
  sensitive_columns: [password, password_hash]

rules:
  - name: reads
    statements: [select, explain, show]
    outcome: allow

  - name: row-changes
    statements: [insert, update]
    outcome: allow
    budget: {calls_per_minute: 60}

  - name: deletes
    statements: [delete]
    outcome: ask
    message: This deletes rows.

  - name: reading-tools
    tools: [list_tables, describe_table]
    outcome: allow
