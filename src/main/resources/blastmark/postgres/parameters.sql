-- The same fields as server-objects.sql has. The first superuser (10) makes a parameter's grants.
SELECT 'PARAMETER', oid, parname, 10, paracl, 0, NULL, 0, NULL
FROM pg_parameter_acl
ORDER BY parname
