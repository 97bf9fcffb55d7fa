library: postgres
note: Drivers for Postgres. A script writes if it spells out a statement that does.
system: database
database: postgres
speaks_sql: true
python: [asyncpg, pg8000, psycopg, psycopg2, psycopg_pool]
javascript: ["@neondatabase", "@vercel/postgres", pg, pg-promise, postgres, slonik]
ruby: [pg]
calls:
  - does: writes_database
    names: [copy_from, copy_records_to_table]
  - {does: reads}
