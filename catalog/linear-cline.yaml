id: linear-cline
name: Linear (linear-mcp)
source: tools/list of npm package linear-mcp 1.2.0
checked: "2026-12-31"
checked_version: "1.2.0"
match:
  npm: [linear-mcp]
capabilities: [issues]
untrusted_content: true
private_data: true
tools:
  linear_search_issues: read
  linear_search_issues_by_identifier: read
  linear_get_teams: read
  linear_get_user: read
  linear_get_project: read
  linear_list_projects: read
  linear_auth_callback: local
  linear_delete_issue: {effect: delete, power: delete_issues}
  linear_delete_issues: {effect: delete, power: delete_issues}
  linear_delete_comment: {effect: delete, power: delete_issues}
  linear_create_issue: {effect: write, power: edit_issues}
  linear_create_project_with_issues: {effect: write, power: edit_issues}
  linear_create_issues: {effect: write, power: edit_issues}
  linear_create_comment: {effect: write, power: edit_issues}
  linear_create_customer_need_from_attachment: {effect: write, power: edit_issues}
  linear_bulk_update_issues: {effect: write, power: edit_issues}
  linear_update_comment: {effect: write, power: edit_issues}
  linear_resolve_comment: {effect: write, power: edit_issues}
  linear_unresolve_comment: {effect: write, power: edit_issues}
