-- Primary keys, replica identity indexes and partition keys. INCLUDE columns are no part of a key.
-- A table with CHECK (false) is listed as closed. Before 18, conenforced falls through to "older".
SELECT indrelid, 'primary', (indkey::smallint[])[:indnkeyatts - 1], NULL
FROM pg_index WHERE indisprimary AND indrelid >= 16384
UNION ALL
SELECT indrelid, 'replica', (indkey::smallint[])[:indnkeyatts - 1], NULL
FROM pg_index JOIN pg_class c ON c.oid = indrelid
WHERE indrelid >= 16384 AND (indisreplident OR c.relreplident = 'd' AND indisprimary AND indimmediate)
UNION ALL
SELECT partrelid, 'partition', (partattrs::smallint[])[:], partexprs::text
FROM pg_partitioned_table
UNION ALL
SELECT c.conrelid, 'closed', '{}', NULL
FROM (SELECT true AS conenforced) older,
     LATERAL (SELECT conrelid FROM pg_constraint
              WHERE contype = 'c' AND conenforced AND conbin::text ~ '^[{]CONST .*:constvalue 1 [[]( 0)+ ]') c
