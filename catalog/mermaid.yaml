id: mermaid
name: Mermaid diagrams
source: tools/list of npm package mcp-mermaid 0.4.1
checked: "2026-12-31"
checked_version: "0.4.1"
match:
  npm: [mcp-mermaid]
  commands: [mcp-mermaid]
tools:
  generate_mermaid_diagram: local
