id: genkit
name: Genkit
source: npm package genkit-cli 1.43.0
checked: "2026-12-31"
checked_version: "1.43.0"
note: >-
  start_runtime runs the command that the caller gives.
match:
  npm: [genkit-cli mcp]
  commands: [genkit mcp]
capabilities: [shell]
private_data: true
tools:
  list_genkit_docs: read
  search_genkit_docs: read
  read_genkit_docs: read
  list_flows: read
  get_trace: read
  get_usage_guide: read
  kill_runtime: local
  start_runtime: {effect: exec, power: run_code}
  restart_runtime: {effect: exec, power: run_code}
  run_flow: {effect: exec, power: run_code}
