id: encore
name: Encore
source: https://github.com/encoredev/encore
checked: "2026-12-31"
checked_version: "2b626e8c"
note: >-
  call_endpoint starts the application and calls any of its endpoints. get_secrets gives names, not values.
match:
  commands: [encore mcp run]
capabilities: [database]
private_data: true
database: postgres
tools:
  get_services: read
  get_middleware: read
  get_auth_handlers: read
  get_storage_buckets: read
  get_objects: read
  get_cache_keyspaces: read
  get_cronjobs: read
  get_databases: read
  search_docs: read
  get_docs: read
  get_metrics: read
  get_pubsub: read
  get_secrets: read
  get_metadata: read
  get_traces: read
  get_trace_spans: read
  call_endpoint: exec
  query_database: {effect: delete, sql: true}
