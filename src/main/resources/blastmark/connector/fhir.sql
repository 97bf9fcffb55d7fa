-- name: database
SELECT current_database();

-- name: tables
-- PostgreSQL refuses to update a published table that has no replica identity, so one without is
-- left out. A row filter or a column list, which version 15 brought, could hide a change.
SELECT n.nspname AS schema, c.relname AS name,
       ARRAY(SELECT a.attname || ' ' || t.typname
             FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
             WHERE a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped) AS columns,
       c.relpersistence = 'p'
         AND (c.relreplident = 'f'
              OR EXISTS (SELECT FROM pg_index i
                         WHERE i.indrelid = c.oid AND i.indisvalid AND i.indimmediate
                           AND CASE c.relreplident WHEN 'i' THEN i.indisreplident
                                                   WHEN 'd' THEN i.indisprimary END)) AS publishable,
       EXISTS (SELECT FROM pg_publication p JOIN pg_publication_rel r ON r.prpubid = p.oid
               WHERE r.prrelid = c.oid AND p.pubname = ?
                 AND p.pubinsert AND p.pubupdate AND p.pubdelete AND p.pubtruncate
                 AND to_jsonb(r) ->> 'prqual' IS NULL AND to_jsonb(r) ->> 'prattrs' IS NULL) AS published
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind = 'r' AND c.relpersistence <> 't' AND c.relname ~ ?
ORDER BY 1, 2;

-- name: mark
-- The log shows transactions in the order of their commits. Once it has shown this one, it has
-- shown every write that was answered before. The message is empty, and changes no table.
SELECT (pg_logical_emit_message(true, 'blastmark', '') - '0/0')::bigint,
       set_config('synchronous_commit', 'local', true);

-- name: has-publication
SELECT true FROM pg_publication WHERE pubname = '{name}';

-- name: create-role
CREATE ROLE {name} LOGIN NOSUPERUSER REPLICATION;

-- name: create-publication
CREATE PUBLICATION {name};

-- name: publish
ALTER PUBLICATION {name} SET (publish = 'insert, update, delete, truncate');
ALTER PUBLICATION {name} SET TABLE {tables};
ALTER ROLE {name} LOGIN;
GRANT CONNECT ON DATABASE {database} TO {name};
GRANT USAGE ON SCHEMA {schema} TO {name};

-- name: grant-columns
GRANT SELECT ({columns}) ON {table} TO {name};

-- name: faults
SELECT 'The role {name} is missing; run `blastmark fhir init`.' WHERE to_regrole('{name}') IS NULL
UNION ALL
SELECT 'The role {name} must be able to log in, have REPLICATION, and be no superuser.'
FROM pg_roles WHERE rolname = '{name}' AND (rolsuper OR NOT rolcanlogin OR NOT rolreplication);

-- name: may-read
SELECT bool_and(has_column_privilege(r.oid, ?, name, 'SELECT'))
FROM pg_roles r, unnest(string_to_array(?, ',')) AS name WHERE r.rolname = '{name}';
