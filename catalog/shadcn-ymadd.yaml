id: shadcn-ymadd
name: shadcn/ui reference (shadcn-ui-mcp-server)
source: tools/list of npm package shadcn-ui-mcp-server 0.1.2
checked: "2026-12-31"
checked_version: "0.1.2"
match:
  npm: [shadcn-ui-mcp-server]
tools:
  list_shadcn_components: read
  get_component_details: read
  get_component_examples: read
  search_components: read
