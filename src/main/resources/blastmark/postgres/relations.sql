SELECT c.oid, c.relnamespace, c.relname, c.relkind, c.relowner,
       coalesce(c.relacl, acldefault('r', c.relowner)),
       CASE WHEN c.reltuples > 0 OR c.reltuples = 0 AND (c.relpages > 0 OR current_setting('server_version_num')::int >= 140000)
            THEN c.reltuples::bigint ELSE -1 END,
       c.relrowsecurity, c.relforcerowsecurity, c.relreplident = 'f',
       (SELECT option_value::boolean FROM pg_options_to_table(c.reloptions)
        WHERE c.relkind = 'v' AND option_name = 'security_invoker'),
       e.extowner, c.relpersistence = 'p',
       CASE WHEN e.extowner IS NULL THEN false
            ELSE c.relowner IN (e.extowner, 10) AND c.relacl IS NOT DISTINCT FROM
                 (SELECT initprivs FROM pg_init_privs WHERE objoid = c.oid AND classoid = 'pg_class'::regclass AND objsubid = 0) END
FROM pg_class c
LEFT JOIN (pg_depend d JOIN pg_extension e ON e.oid = d.refobjid AND d.refclassid = 'pg_extension'::regclass)
       ON d.classid = 'pg_class'::regclass AND d.objid = c.oid AND d.deptype = 'e'
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND c.relpersistence <> 't' AND c.oid >= 16384
ORDER BY c.oid
