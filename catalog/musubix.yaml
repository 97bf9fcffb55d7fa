id: musubix
name: MUSUBIX
source: npm package @nahisaho/musubix-mcp-server 3.7.3
checked: "2026-12-31"
checked_version: "3.7.3"
note: >-
  It has over a hundred tools. Only those that plainly change the project, or start work, are listed.
match:
  npm: ["@nahisaho/musubix-mcp-server"]
  commands: [musubix-mcp]
capabilities: [files]
private_data: true
has_unlisted_tools: true
tools:
  sdd_create_requirements: {effect: write, power: edit_files}
  sdd_create_design: {effect: write, power: edit_files}
  sdd_create_tasks: {effect: write, power: edit_files}
  sdd_update_knowledge: {effect: write, power: edit_files}
  decision_create: {effect: write, power: edit_files}
  decision_accept: {effect: write, power: edit_files}
  decision_deprecate: {effect: write, power: edit_files}
  decision_generate_index: {effect: write, power: edit_files}
  knowledge_put_entity: {effect: write, power: edit_files}
  knowledge_add_relation: {effect: write, power: edit_files}
  spaces_create: {effect: write, power: edit_files}
  knowledge_delete_entity: {effect: delete, power: edit_files}
  team_share_pattern: {effect: write, power: share}
  team_add_knowledge: {effect: write, power: share}
  team_sync: {effect: write, power: share}
  kgpr_submit: {effect: write, power: share}
  watch_start: {effect: exec, power: run_checks}
  watch_run_now: {effect: exec, power: run_checks}
  skill_execute: {effect: exec, power: run_checks}
