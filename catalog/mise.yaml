id: mise
name: mise
source: https://github.com/jdx/mise/blob/285d7ef6/docs/mcp.md
checked: "2026-12-31"
match:
  commands: [mise mcp]
capabilities: [shell]
private_data: true
tools:
  list_commands: read
  run_task: {effect: exec, power: run_commands}
  install_tool: {effect: exec, power: run_commands}
