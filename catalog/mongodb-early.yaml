id: mongodb-early
name: MongoDB (first package)
source: npm package @mongodb-js/mongodb-mcp-server 0.0.3
checked: "2026-12-31"
checked_version: "0.0.3"
note: >-
  Later releases are named mongodb-mcp-server. A pipeline can end in $out or $merge.
match:
  npm: ["@mongodb-js/mongodb-mcp-server"]
capabilities: [database, cloud]
database: mongodb
private_data: true
tools:
  atlas-inspect-access-list: read
  atlas-inspect-cluster: read
  atlas-list-clusters: read
  atlas-list-db-users: read
  atlas-list-projects: read
  collection-indexes: read
  collection-schema: read
  collection-storage-size: read
  count: read
  db-stats: read
  explain: read
  find: read
  list-collections: read
  list-databases: read
  connect: local
  insert-many: {effect: write, power: change_data}
  insert-one: {effect: write, power: change_data}
  update-many: {effect: write, power: change_data}
  update-one: {effect: write, power: change_data}
  aggregate: {effect: delete, power: change_data}
  delete-many: {effect: delete, power: change_data}
  delete-one: {effect: delete, power: change_data}
  create-index: {effect: write, power: change_schema}
  rename-collection: {effect: write, power: change_schema}
  drop-collection: {effect: delete, power: change_schema}
  drop-database: {effect: delete, power: change_schema}
  atlas-create-access-list: {effect: write, power: manage_atlas}
  atlas-create-db-user: {effect: write, power: manage_atlas}
  atlas-create-free-cluster: {effect: write, power: manage_atlas}
