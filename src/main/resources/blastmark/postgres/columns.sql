-- One row for a relation, as one for each column would be most of what a scan receives. The five
-- facts that Column.java names share a number.
SELECT c.oid, a.*
FROM pg_class c,
     LATERAL (SELECT array_agg(attnum), array_agg(attname),
                     array_agg(attnotnull::int + 2 * (attgenerated <> '')::int + 4 * (attidentity = 'a')::int
                       + 16 * (attgenerated = 'v')::int
                       + 8 * (atthasdef OR attidentity <> ''
                              OR atttypid >= 10000 AND atttypid IN (SELECT oid FROM pg_type WHERE typdefault IS NOT NULL))::int),
                     array_agg(attnum) FILTER (WHERE attacl IS NOT NULL),
                     array_agg(attacl::text) FILTER (WHERE attacl IS NOT NULL)
              FROM pg_attribute
              WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) a
WHERE c.oid >= 16384 AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
