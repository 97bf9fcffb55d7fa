id: minimax-coding-plan
name: MiniMax Coding Plan
source: https://github.com/MiniMax-AI/MiniMax-Coding-Plan-MCP
checked: "2026-12-31"
checked_version: "a075768"
note: >-
  The copy that was read dates from November 2025.
match:
  pypi: [minimax-coding-plan-mcp]
  commands: [minimax-coding-plan-mcp]
capabilities: [web]
untrusted_content: true
tools:
  web_search: read
  understand_image: read
