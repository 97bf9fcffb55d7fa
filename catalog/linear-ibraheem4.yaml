id: linear-ibraheem4
name: Linear (ibraheem4)
source: tools/list of npm package @mseep/linear-mcp 78.0.1
checked: "2026-12-31"
checked_version: "78.0.1"
match:
  npm: ["@mseep/linear-mcp"]
capabilities: [issues]
untrusted_content: true
private_data: true
tools:
  list_issues: read
  list_teams: read
  list_projects: read
  search_issues: read
  get_issue: read
  create_issue: {effect: write, power: edit_issues}
  update_issue: {effect: write, power: edit_issues}
