id: mysql-dpflucas
name: MySQL (mysql-mcp-server)
source: tools/list of npm package mysql-mcp-server 0.1.4
checked: "2026-12-31"
checked_version: "0.1.4"
note: >-
  It refuses a query by the words in it, so a function that writes gets through.
match:
  npm: [mysql-mcp-server]
capabilities: [database]
database: mysql
private_data: true
tools:
  list_databases: read
  list_tables: read
  describe_table: read
  execute_query: {effect: delete, sql: true}
