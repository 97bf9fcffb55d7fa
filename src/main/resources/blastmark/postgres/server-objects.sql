-- What gives power and is no table or routine of the project's: see ServerObject.java. A user
-- mapping, or a setting, for all roles has the role 0.
SELECT 'FILE_ROUTINE', oid, 'pg_catalog.' || proname || '(' || oidvectortypes(proargtypes) || ')', proowner, proacl,
       0::oid, NULL::name, 0::smallint, NULL::aclitem[]
FROM pg_proc
WHERE pronamespace = 'pg_catalog'::regnamespace AND proacl IS NOT NULL
  AND proname IN ('lo_export', 'lo_import', 'pg_read_file', 'pg_read_binary_file',
                  'pg_file_write', 'pg_file_rename', 'pg_file_unlink')
UNION ALL
SELECT 'CREDENTIAL', c.oid, relname::text, relowner, relacl, 0, attname, attnum, attacl
FROM (VALUES ('pg_authid'::regclass, 'rolpassword'::name), ('pg_shadow', 'passwd'), ('pg_user_mapping', 'umoptions'),
             ('pg_subscription', 'subconninfo'), ('pg_statistic', 'stavalues1')) secret (relation, name)
JOIN pg_class c ON c.oid = relation
JOIN pg_attribute ON attrelid = relation AND attname = secret.name
UNION ALL
SELECT 'FOREIGN_SERVER', s.oid, s.srvname::text, srvowner, coalesce(srvacl, acldefault('S', srvowner)), umuser, NULL, 0::smallint, NULL
FROM pg_foreign_server s JOIN pg_user_mappings ON srvid = s.oid
UNION ALL
SELECT DISTINCT 'COLUMN_TYPE', t.oid, t.typnamespace::regnamespace || '.' || typname, owner, NULL::aclitem[],
       0::oid, NULL::name, 0::smallint, NULL::aclitem[]
FROM pg_depend d
JOIN pg_class c ON c.oid = d.objid AND c.relkind IN ('r', 'p')
JOIN pg_type t ON t.oid = d.refobjid
JOIN pg_namespace n ON n.oid = t.typnamespace, unnest(ARRAY[typowner, nspowner]) owner
WHERE d.refclassid = 'pg_type'::regclass AND d.refobjid >= 16384 AND d.classid = 'pg_class'::regclass AND d.objsubid > 0
  AND owner <> c.relowner AND (owner = typowner OR n.oid <> c.relnamespace)
UNION ALL
SELECT 'REPLICA_BY_DEFAULT', 0, 'session_replication_role', 0, NULL, setrole, NULL, 0::smallint, NULL
FROM pg_db_role_setting, unnest(setconfig) setting
WHERE setdatabase IN ((SELECT oid FROM pg_database WHERE datname = current_database()), 0)
  AND lower(setting) = 'session_replication_role=replica'
ORDER BY 1, 3, 4, 6
