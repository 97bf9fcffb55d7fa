id: drawio-next-ai
name: Next AI Draw.io
source: tools/list of npm package @next-ai-drawio/mcp-server 0.2.3
checked: "2026-12-31"
checked_version: "0.2.3"
match:
  npm: ["@next-ai-drawio/mcp-server"]
  commands: [next-ai-drawio-mcp]
tools:
  get_diagram: read
  list_pages: read
  start_session: local
  create_new_diagram: local
  load_diagram: local
  edit_diagram: local
  add_page: local
  rename_page: local
  delete_page: local
  export_diagram: write
