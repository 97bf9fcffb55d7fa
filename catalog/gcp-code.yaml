id: gcp-code
name: Google Cloud (gcp-mcp)
source: npm package gcp-mcp 1.0.2
checked: "2026-12-31"
checked_version: "1.0.2"
match:
  npm: [gcp-mcp]
capabilities: [cloud, shell]
private_data: true
tools:
  list-projects: read
  get-billing-info: read
  get-cost-forecast: read
  get-billing-budget: read
  list-gke-clusters: read
  list-sql-instances: read
  get-logs: read
  select-project: local
  run-gcp-code: exec
