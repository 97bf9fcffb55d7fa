-- Before 14, prosqlbody falls through to "older". The last field is Routine.privileged.
SELECT r.*
FROM (SELECT NULL::text AS prosqlbody) older,
     LATERAL (SELECT p.oid, p.pronamespace, p.proname, oidvectortypes(p.proargtypes), p.proowner,
                     coalesce(p.proacl, acldefault('f', p.proowner)), p.prosecdef, l.lanname,
                     p.prorettype IN ('trigger'::regtype, 'event_trigger'::regtype),
                     p.oid IN (SELECT evtfoid FROM pg_event_trigger WHERE evtenabled IN ('O', 'A')),
                     e.extname,
                     (SELECT substr(setting, 13) FROM unnest(p.proconfig) setting WHERE setting LIKE 'search_path=%'),
                     p.proargnames, p.prosrc, prosqlbody::text,
                     p.provolatile = 'v'
                       AND CASE WHEN l.lanname NOT IN ('c', 'internal') THEN NOT l.lanpltrusted
                                WHEN e.extname IS NULL THEN l.lanname = 'c'
                                ELSE p.prosecdef OR i.initprivs::text !~ '[{,]=X' END
              FROM pg_proc p
              JOIN pg_language l ON l.oid = p.prolang
              LEFT JOIN (pg_depend d JOIN pg_extension e ON e.oid = d.refobjid AND d.refclassid = 'pg_extension'::regclass)
                     ON d.classid = 'pg_proc'::regclass AND d.objid = p.oid AND d.deptype = 'e'
              LEFT JOIN pg_init_privs i ON i.classoid = 'pg_proc'::regclass AND i.objoid = p.oid
              WHERE p.oid >= 16384 AND p.prokind IN ('f', 'p')) r
ORDER BY 3, 4, 1
