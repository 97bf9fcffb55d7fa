id: computer-use
name: Computer use
source: npm package computer-use-mcp 1.8.0
checked: "2026-12-31"
checked_version: "1.8.0"
note: >-
  It drives the keyboard and the pointer, and so can type any command.
match:
  npm: [computer-use-mcp]
  commands: [computer-use-mcp]
capabilities: [shell]
untrusted_content: true
private_data: true
tools:
  computer: exec
