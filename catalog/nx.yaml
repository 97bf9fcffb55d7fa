id: nx
name: Nx
source: npm package nx-mcp 0.25.0
checked: "2026-12-31"
checked_version: "0.25.0"
note: >-
  update_self_healing_fix applies or rejects a fix on a branch, and needs a workspace that is connected to
  Nx Cloud.
match:
  npm: [nx-mcp, nx mcp]
  commands: [nx-mcp, nx mcp, "pnpm nx mcp", "yarn nx mcp"]
private_data: true
tools:
  ci_information: read
  ci_task_output: read
  nx_available_plugins: read
  nx_current_running_task_output: read
  nx_current_running_tasks_details: read
  nx_docs: read
  nx_generator_schema: read
  nx_generators: read
  nx_project_details: read
  nx_workspace: read
  nx_workspace_path: read
  nx_visualize_graph: local
  update_self_healing_fix: write
