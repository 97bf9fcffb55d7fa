id: reui
name: ReUI
source: https://reui.io/docs/mcp
checked: "2026-12-31"
note: >-
  Read from a public copy of that page and of ReUI's agent skill. A report goes to ReUI's authors.
match:
  urls: [mcp.reui.io]
tools:
  search: read
  search_icons: read
  list_components: read
  list_block_groups: read
  list_block_categories: read
  list_example_categories: read
  list_icon_categories: read
  get_component: read
  get_examples: read
  get_block: read
  get_example: read
  get_icon: read
  compose_page: read
  validate_usage: read
  get_audit_checklist: read
  get_install_command: read
  get_project_context: read
  get_agent_skill: read
  whats_new: read
  report_issue: local
