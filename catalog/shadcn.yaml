id: shadcn
name: shadcn/ui
source: npm package shadcn 4.24.1
checked: "2026-12-25"
checked_version: "4.24.1"
note: >-
  get_add_command_for_items returns a command and does not run it.
match:
  npm: ["shadcn mcp"]
  commands: ["shadcn mcp", "pnpm shadcn mcp", "yarn shadcn mcp"]
tools:
  get_project_registries: read
  list_items_in_registries: read
  search_items_in_registries: read
  view_items_in_registries: read
  get_item_examples_from_registries: read
  get_add_command_for_items: read
  get_audit_checklist: read
