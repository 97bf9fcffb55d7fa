id: repowise
name: Repowise
source: https://github.com/repowise-dev/repowise
checked: "2026-12-31"
checked_version: "a96e4ccf9"
note: >-
  generate_refactoring_code returns a diff, and the agent applies it.
match:
  pypi: [repowise mcp]
  commands: [repowise mcp]
private_data: true
tools:
  get_blast_radius: read
  get_dead_code: read
  get_architecture: read
  generate_refactoring_code: read
  get_conformance: read
  get_why: read
  get_overview: read
  list_repos: read
  get_health: read
  search_codebase: read
  get_change_risk: read
  get_symbol: read
  get_context: read
  get_risk: read
  get_answer: read
  get_execution_flows: read
  get_dependency_path: read
