id: windows
name: Windows-MCP
source: https://github.com/CursorTouch/Windows-MCP
checked: "2026-12-31"
checked_version: "a4016e7"
note: >-
  Later releases rename these tools and add more. The copy that was read dates from July 2025.
match:
  pypi: [windows-mcp]
  git: [github.com/CursorTouch/Windows-MCP]
  commands: [windows-mcp]
capabilities: [shell, web]
untrusted_content: true
private_data: true
has_unlisted_tools: true
tools:
  State-Tool: read
  Wait-Tool: read
  Scrape-Tool: read
  Powershell-Tool: {effect: exec, power: run_commands}
  Launch-Tool: {effect: exec, power: run_commands}
  Click-Tool: {effect: exec, power: control_desktop}
  Type-Tool: {effect: exec, power: control_desktop}
  Drag-Tool: {effect: exec, power: control_desktop}
  Shortcut-Tool: {effect: exec, power: control_desktop}
  Key-Tool: {effect: exec, power: control_desktop}
  Clipboard-Tool: {effect: write, power: control_desktop}
  Switch-Tool: {effect: write, power: control_desktop}
  Scroll-Tool: {effect: write, power: control_desktop}
  Move-Tool: {effect: write, power: control_desktop}
