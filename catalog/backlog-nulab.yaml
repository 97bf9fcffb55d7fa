id: backlog-nulab
name: Backlog
source: npm package backlog-mcp-server 0.20.4
checked: "2026-12-31"
checked_version: "0.20.4"
match:
  npm: [backlog-mcp-server]
  images: [ghcr.io/nulab/backlog-mcp-server]
  commands: [backlog-mcp-server]
capabilities: [issues, source_control]
untrusted_content: true
private_data: true
tools:
  count_issues: read
  count_notifications: read
  get_categories: read
  get_custom_fields: read
  get_document: read
  get_document_tree: read
  get_documents: read
  get_git_repositories: read
  get_git_repository: read
  get_issue: read
  get_issue_comments: read
  get_issue_types: read
  get_issues: read
  get_myself: read
  get_notifications: read
  get_priorities: read
  get_project: read
  get_project_list: read
  get_project_users: read
  get_pull_request: read
  get_pull_request_comments: read
  get_pull_requests: read
  get_pull_requests_count: read
  get_related_issues: read
  get_resolutions: read
  get_space: read
  get_space_activities: read
  get_user_recent_updates: read
  get_user_stars_count: read
  get_users: read
  get_version_milestone_list: read
  get_watching_list_count: read
  get_watching_list_items: read
  get_wiki: read
  get_wiki_pages: read
  get_wikis_count: read
  list_organizations: read
  get_issue_attachment: read
  add_issue: {effect: write, power: edit_issues}
  add_issue_comment: {effect: write, power: edit_issues}
  add_related_issue: {effect: write, power: edit_issues}
  remove_related_issue: {effect: write, power: edit_issues}
  update_issue: {effect: write, power: edit_issues}
  update_issue_comment: {effect: write, power: edit_issues}
  add_watching: {effect: write, power: edit_issues}
  update_watching: {effect: write, power: edit_issues}
  mark_notification_as_read: {effect: write, power: edit_issues}
  mark_watching_as_read: {effect: write, power: edit_issues}
  reset_unread_notification_count: {effect: write, power: edit_issues}
  delete_issue: {effect: delete, power: edit_issues}
  delete_watching: {effect: delete, power: edit_issues}
  add_category: {effect: write, power: edit_projects}
  add_project: {effect: write, power: edit_projects}
  update_project: {effect: write, power: edit_projects}
  add_version_milestone: {effect: write, power: edit_projects}
  update_version_milestone: {effect: write, power: edit_projects}
  add_document: {effect: write, power: edit_projects}
  add_wiki: {effect: write, power: edit_projects}
  update_wiki: {effect: write, power: edit_projects}
  delete_version: {effect: delete, power: edit_projects}
  add_pull_request: {effect: write, power: pull_requests}
  add_pull_request_comment: {effect: write, power: pull_requests}
  update_pull_request: {effect: write, power: pull_requests}
  update_pull_request_comment: {effect: write, power: pull_requests}
