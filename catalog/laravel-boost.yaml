id: laravel-boost
name: Laravel Boost
source: https://github.com/laravel/boost
checked: "2026-12-25"
checked_version: "2.5.5"
note: >-
  tinker runs any PHP inside the application. From 2.4.7 it is off unless the application's own config turns
  it on; a client config shows neither that setting nor the version, so it is counted. database-query runs in
  a read-only transaction. The list includes the tools of 1.8.0.
match:
  commands:
    ["php boost:mcp", "artisan boost:mcp", "sail boost:mcp", "herd boost:mcp", "ddev boost:mcp",
     "php81 boost:mcp", "php8.1 boost:mcp", "php82 boost:mcp", "php8.2 boost:mcp", "php83 boost:mcp",
     "php8.3 boost:mcp", "php84 boost:mcp", "php8.4 boost:mcp", "php85 boost:mcp", "php8.5 boost:mcp", "lando boost:mcp"]
capabilities: [shell]
private_data: true
tools:
  tinker: exec
  record-rule: local
  application-info: read
  browser-logs: read
  database-connections: read
  database-query: read
  database-schema: read
  get-absolute-url: read
  last-error: read
  read-log-entries: read
  search-docs: read
  get-config: read
  list-artisan-commands: read
  list-available-config-keys: read
  list-available-env-vars: read
  list-routes: read
  report-feedback: local
