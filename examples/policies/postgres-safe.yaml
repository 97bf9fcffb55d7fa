# For a Postgres server. Reads pass, inserts and updates are rate-limited, a person answers for
# each delete, and the schema cannot be changed.
version: 1
default: ask

sql:
  mode: dml-only
  timeout_seconds: 30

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
    effects: [read, local]
    outcome: allow
