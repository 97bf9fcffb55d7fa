id: godot-docs
name: Godot docs
source: tools/list of npm package @fernforestgames/mcp-server-godot-docs 0.1.1
checked: "2026-12-31"
checked_version: "0.1.1"
match:
  npm: ["@fernforestgames/mcp-server-godot-docs"]
  commands: [mcp-server-godot-docs]
tools:
  search_godot_docs: read
  get_godot_class: read
