id: supabase-cappahccino
name: Supabase (supabase-mcp)
source: npm package supabase-mcp 1.5.0
checked: "2026-12-31"
checked_version: "1.5.0"
note: >-
  Not Supabase's own server.
match:
  npm: [supabase-mcp]
capabilities: [database]
database: postgres
private_data: true
tools:
  listTables: read
  queryDatabase: read
  insertData: {effect: write, power: change_data}
  updateData: {effect: write, power: change_data}
  deleteData: {effect: delete, power: change_data}
