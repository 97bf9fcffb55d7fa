id: shrimp
name: Shrimp Task Manager
source: npm package mcp-shrimp-task-manager 1.0.21
checked: "2026-12-31"
checked_version: "1.0.21"
note: >-
  Every change stays in the server's own task list. execute_task returns instructions.
match:
  npm: [mcp-shrimp-task-manager]
  commands: [mcp-shrimp-task-manager]
  scripts: ["*/mcp-shrimp-task-manager/dist/index.js"]
tools:
  plan_task: read
  analyze_task: read
  reflect_task: read
  list_tasks: read
  query_task: read
  get_task_detail: read
  process_thought: read
  init_project_rules: read
  research_mode: read
  split_tasks: local
  execute_task: local
  verify_task: local
  delete_task: local
  clear_all_tasks: local
  update_task: local
