id: headless-terminal
name: Headless terminal
source: https://github.com/memextech/ht-mcp
checked: "2026-12-31"
checked_version: "faee7fa"
note: >-
  The copy that was read dates from June 2025.
match:
  commands: [ht-mcp]
capabilities: [shell]
private_data: true
tools:
  ht_take_snapshot: read
  ht_list_sessions: read
  ht_close_session: local
  ht_create_session: {effect: exec, power: run_commands}
  ht_send_keys: {effect: exec, power: run_commands}
  ht_execute_command: {effect: exec, power: run_commands}
