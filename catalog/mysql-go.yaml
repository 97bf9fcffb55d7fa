id: mysql-go
name: MySQL (go-mcp-mysql)
source: https://github.com/Zhwt/go-mcp-mysql
checked: "2026-12-31"
checked_version: "e343dd1"
note: >-
  read_query passes any statement to the database, so --read-only is not credited. The copy that was read
  dates from April 2025.
match:
  commands: [go-mcp-mysql]
capabilities: [database]
database: mysql
private_data: true
tools:
  list_database: read
  list_table: read
  desc_table: read
  read_query: {effect: delete, sql: true, power: run_sql}
  write_query: {effect: delete, sql: true, power: run_sql}
  update_query: {effect: delete, sql: true, power: run_sql}
  delete_query: {effect: delete, sql: true, power: run_sql}
  create_table: {effect: delete, sql: true, power: run_sql}
  alter_table: {effect: delete, sql: true, power: run_sql}
