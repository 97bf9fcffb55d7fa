id: react-grab
name: React Grab
source: tools/list of npm package @react-grab/mcp 0.1.37
checked: "2026-12-31"
checked_version: "0.1.37"
match:
  npm: ["@react-grab/mcp"]
  commands: [react-grab-mcp]
tools:
  get_element_context: read
