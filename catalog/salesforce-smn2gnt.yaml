id: salesforce-smn2gnt
name: Salesforce (smn2gnt)
source: https://github.com/smn2gnt/MCP-Salesforce
checked: "2026-12-31"
checked_version: "3f05210"
match:
  pypi: [mcp-salesforce-connector]
  git: [github.com/smn2gnt/MCP-Salesforce]
untrusted_content: true
private_data: true
tools:
  run_soql_query: read
  run_sosl_search: read
  get_object_fields: read
  get_record: read
  list_sobjects: read
  create_record: {effect: write, power: change_records}
  update_record: {effect: write, power: change_records}
  bulk_create_records: {effect: write, power: change_records}
  bulk_update_records: {effect: write, power: change_records}
  delete_record: {effect: delete, power: change_records}
  bulk_delete_records: {effect: delete, power: change_records}
  restful: {effect: delete, power: change_records}
  tooling_execute: {effect: exec, power: run_apex}
  apex_execute: {effect: exec, power: run_apex}
