id: dbhub
name: DBHub
source: https://github.com/bytebase/dbhub
checked: "2026-12-25"
checked_version: "2.1.0"
note: >-
  Read-only mode, the opt-in tools and custom tools are set in dbhub.toml, which counts when
  --config names it in the scanned tree. Current releases refuse to start with --readonly or READONLY; in early ones these
  only checked each statement's first word. With several sources, each tool's name ends in its
  source's id.
match:
  npm: ["@bytebase/dbhub"]
  images: [bytebase/dbhub]
  commands: [dbhub]
capabilities: [database]
optional_groups: [opt_in]
database: any
private_data: true
settings_file:
  flag: "--config"
  unasked: [dbhub.toml]
  sources: sources
  tools: tools
  tool: execute_sql
  key: readonly
  harmless: [search_objects, explain_sql, health_check]
tools:
  execute_sql: {effect: delete, sql: true}
  search_objects: read
  explain_sql: {effect: read, group: opt_in, since: "1.0.0"}
  health_check: {effect: read, group: opt_in, since: "1.0.0"}
