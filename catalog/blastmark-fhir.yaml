id: blastmark-fhir
name: Blastmark's FHIR connector
source: docs/fhir.md
checked: "2026-12-31"
checked_version: "0.2.0"
note: >-
  It does not start without a policy, which a scan credits as it does the one of `blastmark wrap`.
  The policy judges each entry of a transaction as the single call that it stands for.
match:
  npm: [blastmark fhir serve]
  commands: [blastmark fhir serve]
capabilities: [database]
database: fhir
private_data: true
tools:
  read: read
  search: read
  create: write
  update: write
  delete: delete
  transaction: delete
