id: plane
name: Plane
source: tools/list of npm package @makeplane/plane-mcp-server 0.1.5
checked: "2026-12-31"
checked_version: "0.1.5"
match:
  npm: ["@makeplane/plane-mcp-server"]
  commands: [plane-mcp-server]
capabilities: [issues]
untrusted_content: true
private_data: true
tools:
  list_issue_types: read
  get_issue_type: read
  list_states: read
  get_state: read
  list_labels: read
  get_label: read
  get_user: read
  get_workspace_members: read
  get_projects: read
  list_modules: read
  get_module: read
  list_module_issues: read
  list_project_issues: read
  get_issue_using_readable_identifier: read
  get_issue_comments: read
  list_cycles: read
  get_cycle: read
  list_cycle_issues: read
  get_issue_worklogs: read
  get_total_worklogs: read
  delete_issue_type: {effect: delete, power: delete_items}
  delete_state: {effect: delete, power: delete_items}
  delete_label: {effect: delete, power: delete_items}
  delete_module: {effect: delete, power: delete_items}
  delete_module_issue: {effect: delete, power: delete_items}
  delete_cycle: {effect: delete, power: delete_items}
  delete_cycle_issue: {effect: delete, power: delete_items}
  delete_worklog: {effect: delete, power: delete_items}
  create_issue_type: {effect: write, power: edit_items}
  create_state: {effect: write, power: edit_items}
  create_label: {effect: write, power: edit_items}
  create_project: {effect: write, power: edit_items}
  create_module: {effect: write, power: edit_items}
  create_issue: {effect: write, power: edit_items}
  create_cycle: {effect: write, power: edit_items}
  create_worklog: {effect: write, power: edit_items}
  update_issue_type: {effect: write, power: edit_items}
  update_state: {effect: write, power: edit_items}
  update_label: {effect: write, power: edit_items}
  update_module: {effect: write, power: edit_items}
  update_issue: {effect: write, power: edit_items}
  update_cycle: {effect: write, power: edit_items}
  update_worklog: {effect: write, power: edit_items}
  add_module_issues: {effect: write, power: edit_items}
  add_issue_comment: {effect: write, power: edit_items}
  add_cycle_issues: {effect: write, power: edit_items}
  transfer_cycle_issues: {effect: write, power: edit_items}
