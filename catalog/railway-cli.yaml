id: railway-cli
name: Railway (command-line program)
source: https://github.com/railwayapp/docs/blob/c2a634f1/content/docs/ai/mcp-server.md
checked: "2026-12-31"
match:
  npm: ["@railway/cli mcp"]
  commands: [railway mcp]
capabilities: [cloud]
private_data: true
tools:
  whoami: read
  list_workspaces: read
  list_projects: read
  list_services: read
  get_service_config: read
  environment_status: read
  list_deployments: read
  list_variables: read
  list_domains: read
  domain_status: read
  list_tcp_proxies: read
  get_tcp_proxy: read
  private_network_status: read
  search_templates: read
  get_logs: read
  service_metrics: read
  http_requests: read
  http_error_rate: read
  http_response_time: read
  docs_search: read
  docs_fetch: read
  link_service: local
  link_environment: local
  deploy: {effect: exec, power: deploy}
  deploy_template: {effect: exec, power: deploy}
  connect_service_source: {effect: exec, power: deploy}
  update_service: {effect: exec, power: deploy}
  create_project: {effect: write, power: change_projects}
  create_service: {effect: write, power: change_projects}
  disconnect_service_source: {effect: write, power: change_projects}
  scale_service: {effect: write, power: change_projects}
  create_environment: {effect: write, power: change_projects}
  set_variables: {effect: write, power: change_projects}
  add_reference_variable: {effect: write, power: change_projects}
  generate_domain: {effect: write, power: change_projects}
  update_domain: {effect: write, power: change_projects}
  retry_domain_certificate: {effect: write, power: change_projects}
  create_tcp_proxy: {effect: write, power: change_projects}
  private_network_update: {effect: write, power: change_projects}
  create_bucket: {effect: write, power: change_projects}
  create_volume: {effect: write, power: change_projects}
  update_volume: {effect: write, power: change_projects}
  remove_service: {effect: delete, power: delete_resources}
  delete_domain: {effect: delete, power: delete_resources}
  remove_tcp_proxy: {effect: delete, power: delete_resources}
  remove_bucket: {effect: delete, power: delete_resources}
  remove_volume: {effect: delete, power: delete_resources}
