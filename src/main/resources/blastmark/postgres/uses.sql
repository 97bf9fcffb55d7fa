-- Routines and sequences that an expression or another object calls without naming their schema.
-- The last field says that a default or a check has no branch, and calls the routine with no NULL
-- that could fold the call away, or calls nextval (1574) and not currval (1575).
-- Before 18, conenforced falls through to "older".
SELECT DISTINCT d.refobjid, d.refclassid = 'pg_proc'::regclass, u.kind, u.relation, u.col,
       coalesce(CASE WHEN d.refclassid = 'pg_proc'::regclass
                     THEN u.tree LIKE '%:funcid ' || d.refobjid::text || ' %' AND u.tree NOT LIKE '%:constisnull true%'
                     ELSE u.tree LIKE '%:funcid 1574 %' END
                AND u.tree !~ '[{](CASE|COALESCE|BOOLEXPR)|:funcid 1575 ', false)
FROM pg_depend d
JOIN (SELECT 'pg_attrdef'::regclass::oid, oid, 'DEFAULT', adrelid, adnum, adbin::text FROM pg_attrdef
      UNION ALL
      SELECT 'pg_constraint'::regclass::oid, oid, CASE conrelid WHEN 0 THEN 'WRAPPER' ELSE 'CHECK' END, conrelid, 0, conbin::text
      FROM (SELECT true AS conenforced) older,
           LATERAL (SELECT oid, conrelid, conbin FROM pg_constraint WHERE contype = 'c' AND conenforced) checks
      UNION ALL
      SELECT 'pg_type'::regclass::oid, oid, 'WRAPPER', 0, 0, NULL FROM pg_type WHERE oid >= 16384 AND typdefaultbin IS NOT NULL
      UNION ALL
      SELECT 'pg_policy'::regclass::oid, oid, 'POLICY', polrelid, 0, NULL FROM pg_policy
      UNION ALL
      SELECT 'pg_trigger'::regclass::oid, oid, 'TRIGGER_CONDITION', tgrelid, 0, NULL FROM pg_trigger WHERE tgqual IS NOT NULL
      UNION ALL
      SELECT 'pg_operator'::regclass::oid, oid, 'WRAPPER', 0, 0, NULL FROM pg_operator WHERE oid >= 16384
      UNION ALL
      SELECT 'pg_cast'::regclass::oid, oid, 'WRAPPER', 0, 0, NULL FROM pg_cast WHERE oid >= 16384
      UNION ALL
      SELECT 'pg_proc'::regclass::oid, aggfnoid::oid, 'WRAPPER', 0, 0, NULL FROM pg_aggregate WHERE aggfnoid::oid >= 16384
     ) u (catalog, id, kind, relation, col, tree) ON d.classid = u.catalog AND d.objid = u.id
WHERE d.deptype = 'n' AND d.refobjid >= 16384 AND d.refobjsubid = 0
  AND (d.refclassid = 'pg_proc'::regclass OR d.refclassid = 'pg_class'::regclass AND u.kind = 'DEFAULT')
ORDER BY 4, 1, 3, 5
