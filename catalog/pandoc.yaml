id: pandoc
name: Pandoc
source: https://github.com/vivekVells/mcp-pandoc
checked: "2026-12-31"
checked_version: "7df0519"
note: >-
  It writes where the caller says, and runs the filters that the caller names.
match:
  pypi: [mcp-pandoc]
  git: [github.com/vivekVells/mcp-pandoc]
  commands: [mcp-pandoc]
capabilities: [files]
private_data: true
tools:
  convert-contents: exec
