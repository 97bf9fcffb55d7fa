id: heroui-migration-docs
name: HeroUI migration guides
source: https://github.com/heroui-inc/heroui-mcp/blob/2b7449df/apps/migration-mcp/README.md
checked: "2026-12-31"
match:
  urls: [migration-mcp.heroui.com]
tools:
  get_migration_workflow: read
  list_component_migration_guides: read
  get_component_migration_guides: read
  get_styling_migration_guide: read
  get_hooks_migration_guide: read
