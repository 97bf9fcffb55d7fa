library: mappers
note: Object mappers and query builders.
system: database
speaks_sql: true
python: [peewee, prisma, sqlalchemy, sqlmodel, tortoise]
javascript:
  ["@mikro-orm", "@prisma/client", drizzle-orm, drizzle-orm/mysql2, "drizzle-orm/neon-*", drizzle-orm/node-postgres,
   drizzle-orm/postgres-js, knex, kysely, sequelize, typeorm]
ruby: [active_record, sequel]
calls:
  - does: writes_database
    names:
      [create_many, create_all, drop_all, update_many, delete_many, destroy_all, delete_all, update_all, bulk_create,
       bulk_save_objects, upsert, insert_into, delete_from, session.add, session.add_all, session.delete, db.insert,
       db.update, db.delete, tx.insert, tx.update, tx.delete, create, delete, destroy, truncate, migrate, knex.insert,
       knex.del, migrate.latest]
  - {does: reads}
