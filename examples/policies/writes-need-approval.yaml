# Reads pass, and a person answers for every other call. A tool that the catalog does not know
# counts as one that writes.
version: 1
default: ask
ask_timeout_seconds: 120

rules:
  - name: reading-sql
    statements: [select, explain, show]
    outcome: allow

  - name: reading-tools
    effects: [read, local]
    outcome: allow
