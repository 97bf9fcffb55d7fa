id: graft
name: Graft
source: https://github.com/NanoNets/Graft
checked: "2026-12-31"
checked_version: "65a76e5"
match:
  npm: ["@nanonets/graft mcp"]
  commands: [graft mcp]
private_data: true
tools:
  graft_find_code: read
  graft_file_api: read
  graft_check_freshness: read
  graft_trace_calls: read
  graft_find_all: read
  graft_repo_map: read
