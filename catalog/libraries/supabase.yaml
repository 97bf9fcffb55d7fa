library: supabase
note: Supabase's tables and storage.
system: database
database: postgres
python: [postgrest, supabase]
javascript: ["@supabase"]
calls:
  - does: writes_database
    names:
      [from.insert, from.update, from.upsert, from.delete, from_.insert, from_.update, from_.upsert, from_.delete,
       table.insert, table.update, table.upsert, table.delete, create_user, delete_user]
  - does: sends
    names: [upload, invoke]
  - {does: reads}
