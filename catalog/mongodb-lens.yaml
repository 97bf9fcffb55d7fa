id: mongodb-lens
name: MongoDB Lens
source: npm package mongodb-lens 9.1.4
checked: "2026-12-31"
checked_version: "9.1.4"
note: >-
  A pipeline can end in $out or $merge.
match:
  npm: [mongodb-lens]
  images: [furey/mongodb-lens]
  commands: [mongodb-lens]
capabilities: [database]
database: mongodb
private_data: true
tools:
  analyze-query-patterns: read
  analyze-schema: read
  collation-query: read
  compare-schemas: read
  count-documents: read
  current-database: read
  distinct-values: read
  explain-query: read
  export-data: read
  find-documents: read
  generate-schema-validator: read
  geo-query: read
  get-stats: read
  list-collections: read
  list-connections: read
  list-databases: read
  shard-status: read
  text-search: read
  validate-collection: read
  watch-changes: read
  add-connection-alias: local
  clear-cache: local
  connect-mongodb: local
  connect-original: local
  use-database: local
  insert-document: {effect: write, power: change_data}
  update-document: {effect: write, power: change_data}
  aggregate-data: {effect: delete, power: change_data}
  bulk-operations: {effect: delete, power: change_data}
  delete-document: {effect: delete, power: change_data}
  transaction: {effect: delete, power: change_data}
  gridfs-operation: {effect: delete, power: change_data}
  create-collection: {effect: write, power: change_schema}
  create-database: {effect: write, power: change_schema}
  create-index: {effect: write, power: change_schema}
  create-timeseries: {effect: write, power: change_schema}
  rename-collection: {effect: write, power: change_schema}
  drop-collection: {effect: delete, power: change_schema}
  drop-database: {effect: delete, power: change_schema}
  drop-index: {effect: delete, power: change_schema}
  create-user: {effect: write, power: change_users}
  drop-user: {effect: delete, power: change_users}
