-- This query returns by far the most rows, so the five facts that Column.java names share a field.
SELECT attrelid, attnum, attname,
       attnotnull::int + 2 * (attgenerated <> '')::int + 4 * (attidentity = 'a')::int
         + 16 * (attgenerated = 'v')::int
         + 8 * (atthasdef OR attidentity <> ''
                OR atttypid >= 10000 AND atttypid IN (SELECT oid FROM pg_type WHERE typdefault IS NOT NULL))::int,
       attacl
FROM pg_attribute
WHERE attrelid >= 16384 AND attnum > 0 AND NOT attisdropped
  AND attrelid IN (SELECT oid FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'f'))
