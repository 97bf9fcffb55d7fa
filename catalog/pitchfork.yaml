id: pitchfork
name: pitchfork
source: https://github.com/jdx/pitchfork
checked: "2026-12-31"
checked_version: "b1e9e36"
match:
  commands: [pitchfork mcp]
capabilities: [shell]
private_data: true
tools:
  pitchfork_status: read
  pitchfork_logs: read
  pitchfork_stop: write
  pitchfork_start: {effect: exec, power: start_daemons}
  pitchfork_restart: {effect: exec, power: start_daemons}
