id: salesforce-tsmztech
name: Salesforce (tsmztech)
source: npm package @tsmztech/mcp-server-salesforce 0.0.6
checked: "2026-12-31"
checked_version: "0.0.6"
match:
  npm: ["@tsmztech/mcp-server-salesforce"]
  commands: [salesforce-connector]
untrusted_content: true
private_data: true
tools:
  salesforce_aggregate_query: read
  salesforce_describe_object: read
  salesforce_query_records: read
  salesforce_read_apex: read
  salesforce_read_apex_trigger: read
  salesforce_search_all: read
  salesforce_search_objects: read
  salesforce_dml_records: delete
  salesforce_manage_debug_logs: {effect: write, power: change_setup}
  salesforce_manage_field: {effect: write, power: change_setup}
  salesforce_manage_field_permissions: {effect: write, power: change_setup}
  salesforce_manage_object: {effect: write, power: change_setup}
  salesforce_execute_anonymous: {effect: exec, power: run_apex}
  salesforce_write_apex: {effect: exec, power: run_apex}
  salesforce_write_apex_trigger: {effect: exec, power: run_apex}
