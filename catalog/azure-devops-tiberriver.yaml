id: azure-devops-tiberriver
name: Azure DevOps (Tiberriver256)
source: tools/list of npm package @tiberriver256/mcp-server-azure-devops 0.1.48
checked: "2026-12-31"
checked_version: "0.1.48"
match:
  npm: ["@tiberriver256/mcp-server-azure-devops"]
  commands: [mcp-server-azure-devops]
capabilities: [source_control, issues]
untrusted_content: true
private_data: true
tools:
  get_me: read
  list_organizations: read
  list_projects: read
  get_project: read
  get_project_details: read
  get_repository: read
  get_repository_details: read
  list_repositories: read
  get_file_content: read
  get_all_repositories_tree: read
  get_repository_tree: read
  list_commits: read
  list_work_items: read
  get_work_item: read
  get_work_item_comments: read
  search_code: read
  search_wiki: read
  search_work_items: read
  get_pull_request: read
  list_pull_requests: read
  get_pull_request_comments: read
  get_pull_request_changes: read
  get_pull_request_checks: read
  list_pipelines: read
  get_pipeline: read
  list_pipeline_runs: read
  get_pipeline_run: read
  download_pipeline_artifact: read
  pipeline_timeline: read
  get_pipeline_log: read
  get_wikis: read
  get_wiki_page: read
  list_wiki_pages: read
  trigger_pipeline: exec
  delete_work_item_attachment: delete
  get_work_item_attachment: write
  create_branch: {effect: write, power: commit}
  create_commit: {effect: write, power: commit}
  create_pull_request: {effect: write, power: pull_requests}
  update_pull_request: {effect: write, power: pull_requests}
  add_pull_request_comment: {effect: write, power: pull_requests}
  update_pull_request_thread_status: {effect: write, power: pull_requests}
  create_wiki: {effect: write, power: wiki}
  create_wiki_page: {effect: write, power: wiki}
  update_wiki_page: {effect: write, power: wiki}
  create_work_item: {effect: write, power: work_items}
  create_work_item_attachment: {effect: write, power: work_items}
  update_work_item: {effect: write, power: work_items}
  manage_work_item_link: {effect: write, power: work_items}
