id: vexp
name: vexp
source: npm package vexp-cli 2.5.3
checked: "2026-12-31"
checked_version: "2.5.3"
note: >-
  workspace_setup generates the configuration files of the project's agents.
match:
  npm: [vexp-cli mcp]
  commands: [vexp mcp, vexp-core mcp]
  scripts: ["*/vexp-cli/mcp/mcp-server.cjs"]
private_data: true
tools:
  get_context_capsule: read
  get_impact_graph: read
  search_logic_flow: read
  get_skeleton: read
  index_status: read
  get_session_context: read
  search_memory: read
  run_pipeline: read
  expand_vexp_ref: read
  save_observation: local
  workspace_setup: write
