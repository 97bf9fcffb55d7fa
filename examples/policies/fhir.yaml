# For `blastmark fhir serve`. Reads pass, creates and updates are rate-limited, and a person answers
# for each delete. Each entry of a transaction is judged and counted as a call of its own.
version: 1
default: ask

connector:
  # The most resources in one page of a search, and in one transaction.
  row_limit: 100
  max_rows: 50

rules:
  - name: reads
    effects: [read]
    outcome: allow

  - name: writes
    effects: [write]
    outcome: allow
    budget: {calls_per_minute: 60}

  - name: deletes
    effects: [delete]
    outcome: ask
    message: This deletes a patient's record.
