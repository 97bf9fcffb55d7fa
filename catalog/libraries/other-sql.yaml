library: other-sql
note: Drivers for other SQL databases.
system: database
database: other
speaks_sql: true
python:
  [MySQLdb, aiomysql, cassandra, clickhouse_connect, clickhouse_driver, mysql, oracledb, pymssql, pymysql, pyodbc,
   snowflake]
javascript: ["@clickhouse", "@planetscale", cassandra-driver, mariadb, mssql, mysql, mysql2, oracledb, snowflake-sdk]
ruby: [mysql2]
calls:
  - {does: reads}
