id: supabase
name: Supabase
source: https://github.com/supabase-community/supabase-mcp
checked: "2026-12-25"
checked_version: "0.13.0"
note: >-
  Before 0.5.5, --read-only held only the two SQL tools; projects, branches and functions could
  still be changed. New projects and branches are billed. Scoping to one project removes the
  account tools.
match:
  npm: ["@supabase/mcp-server-supabase"]
  commands: [mcp-server-supabase]
  urls: [mcp.supabase.com, "localhost:54321/mcp", "127.0.0.1:54321/mcp"]
  scripts: ["*/mcp-server-supabase/dist/transports/stdio.js"]
capabilities: [database, cloud]
optional_groups: [storage]
database: postgres
private_data: true
switches:
  - {does: read_only, flag: "--read-only", since: "0.5.5"}
  - {does: exclude_tools, flag: "--read-only", names: [execute_sql, apply_migration], since: "0.3.5", until: "0.5.5"}
  - {does: read_only, query: read_only, values: ["true"]}
  - {does: only_groups, flag: "--features", since: "0.4.5"}
  - {does: only_groups, query: features}
  - {does: exclude_groups, query: project_ref, unless: [""], names: [account]}
  - {does: exclude_groups, flag: "--project-ref", unless: [""], names: [account], since: "0.4.5"}
tools:
  list_organizations: {effect: read, group: account}
  get_organization: {effect: read, group: account}
  list_projects: {effect: read, group: account}
  get_project: {effect: read, group: account}
  get_cost: {effect: read, group: account}
  confirm_cost: {effect: read, group: account}
  create_project: {effect: write, group: account}
  pause_project: {effect: write, group: account, power: pause_or_restore_project}
  restore_project: {effect: write, group: account, power: pause_or_restore_project}
  list_tables: {effect: read, group: database}
  list_extensions: {effect: read, group: database}
  list_migrations: {effect: read, group: database}
  execute_sql: {effect: delete, sql: true, group: database, power: execute_sql}
  apply_migration: {effect: delete, group: database, power: execute_sql}
  get_logs: {effect: read, group: [debugging, debug]}
  get_advisors: {effect: read, group: [debugging, debug]}
  query_logs: {effect: read, group: debugging, since: "0.10.0"}
  get_project_url: {effect: read, group: development}
  generate_typescript_types: {effect: read, group: development}
  get_anon_key: {effect: read, group: development, until: "0.5.9"}
  get_publishable_keys: {effect: read, group: development, since: "0.5.9"}
  search_docs: {effect: read, group: docs}
  list_edge_functions: {effect: read, group: functions}
  get_edge_function: {effect: read, group: functions, since: "0.5.3"}
  deploy_edge_function: {effect: exec, group: functions}
  create_edge_function_secret: {effect: write, group: functions, since: "0.13.0"}
  list_branches: {effect: read, group: branching}
  create_branch: {effect: write, group: branching, power: change_branches}
  delete_branch: {effect: delete, group: branching, power: change_branches}
  merge_branch: {effect: delete, group: branching, power: change_branches}
  reset_branch: {effect: delete, group: branching, power: change_branches}
  rebase_branch: {effect: delete, group: branching, power: change_branches}
  list_storage_buckets: {effect: read, group: storage, since: "0.4.5"}
  get_storage_config: {effect: read, group: storage, since: "0.4.5"}
  update_storage_config: {effect: write, group: storage, since: "0.4.5"}
