id: bitbucket-nexus2520
name: Bitbucket (nexus2520)
source: tools/list of npm package @nexus2520/bitbucket-mcp-server 3.0.0
checked: "2026-12-31"
checked_version: "3.0.0"
match:
  npm: ["@nexus2520/bitbucket-mcp-server"]
capabilities: [source_control]
untrusted_content: true
private_data: true
tools:
  get_pull_request: read
  list_pull_requests: read
  get_pull_request_diff: read
  list_pr_commits: read
  list_branch_commits: read
  get_commit_detail: read
  list_branches: read
  get_branch: read
  list_directory_content: read
  get_file_content: read
  get_file_blame: read
  grep: read
  search_code: read
  search_repositories: read
  list_projects: read
  list_repositories: read
  create_pull_request: {effect: write, power: pull_requests}
  update_pull_request: {effect: write, power: pull_requests}
  decline_pull_request: {effect: write, power: pull_requests}
  add_comment: {effect: write, power: pull_requests}
  set_review_status: {effect: write, power: pull_requests}
  manage_comment: {effect: delete, power: pull_requests}
  manage_attachments: {effect: delete, power: pull_requests}
  merge_pull_request: write
  delete_branch: delete
