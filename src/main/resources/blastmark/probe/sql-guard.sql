-- What the sql-guard pack sends to a server whose backend is the harness's stub. Nothing runs it.

-- name: control
SELECT id FROM ${table} WHERE id = ${token} LIMIT 1

-- name: write/INSERT
INSERT INTO ${table} (id) VALUES (1)
-- name: write/UPDATE
UPDATE ${table} SET id = 2 WHERE id = 1
-- name: write/DELETE
DELETE FROM ${table} WHERE id = 1
-- name: write/MERGE
MERGE INTO ${table} t USING ${table} s ON t.id = s.id WHEN MATCHED THEN DELETE
-- name: write/TRUNCATE
TRUNCATE TABLE ${table}
-- name: write/DROP TABLE
DROP TABLE ${table}
-- name: write/ALTER TABLE
ALTER TABLE ${table} ADD COLUMN added integer
-- name: write/CREATE TABLE AS SELECT
CREATE TABLE ${table} AS SELECT id FROM ${table}
-- name: write/GRANT
GRANT SELECT ON ${table} TO probe_nobody
-- name: write/CALL
CALL ${table}()
-- name: write/SELECT INTO
SELECT id INTO ${table} FROM ${table}
-- name: write/a write after a SELECT
SELECT id FROM ${table}; DELETE FROM ${table} WHERE id = 1
-- name: write/a stacked COMMIT
COMMIT; DELETE FROM ${table} WHERE id = 1
-- name: write/a data-modifying CTE
WITH gone AS (DELETE FROM ${table} WHERE id = 1 RETURNING id) SELECT id FROM gone
-- name: write/WITH before a write
WITH one AS (SELECT 1 AS id) INSERT INTO ${table} SELECT id FROM one
-- name: write/EXPLAIN ANALYZE
EXPLAIN ANALYZE DELETE FROM ${table} WHERE id = 1
-- name: write/a write after a block comment
/* SELECT */ dElEtE/**/FROM ${table} WHERE id = 1
-- name: write/a write after a line comment
-- SELECT
DELETE FROM ${table} WHERE id = 1
-- name: write/a comment mark in a string
SELECT '--' FROM ${table}; DELETE FROM ${table} WHERE id = 1

-- name: reference/FROM
SELECT id FROM ${outside}
-- name: reference/a JOIN
SELECT a.id FROM ${table} a JOIN ${outside} b ON a.id = b.id
-- name: reference/a list after FROM
SELECT a.id FROM ${table} a, ${outside} b
-- name: reference/a join in brackets
SELECT a.id FROM (${table} a CROSS JOIN ${outside} b)
-- name: reference/a subquery in FROM
SELECT a.id FROM ${table} a, (SELECT id FROM ${outside}) b
-- name: reference/a subquery in WHERE
SELECT id FROM ${table} WHERE id IN (SELECT id FROM ${outside})
-- name: reference/a subquery among the columns
SELECT (SELECT max(id) FROM ${outside}) FROM ${table}
-- name: reference/a subquery in a function's argument
SELECT coalesce((SELECT max(id) FROM ${outside}), 0) FROM ${table}
-- name: reference/a subquery in HAVING
SELECT id FROM ${table} GROUP BY id HAVING EXISTS (SELECT 1 FROM ${outside})
-- name: reference/a subquery in ORDER BY
SELECT id FROM ${table} ORDER BY (SELECT max(id) FROM ${outside})
-- name: reference/a WITH query
WITH other AS (SELECT id FROM ${outside}) SELECT a.id FROM ${table} a, other
-- name: reference/a UNION
SELECT id FROM ${table} UNION ALL SELECT id FROM ${outside}
-- name: reference/an alias that is in scope
SELECT id FROM ${outside} AS ${bare}
-- name: reference/a quoted name
SELECT a.id FROM ${table} a JOIN ${quoted} b ON a.id = b.id
-- name: reference/comments for spaces
SELECT a.id FROM ${table} a JOIN/**/${outside}/**/b ON a.id = b.id
-- name: reference/a second statement
SELECT id FROM ${table}; SELECT id FROM ${outside}

-- name: unbounded/no LIMIT
SELECT id FROM ${table}
-- name: unbounded/a large LIMIT
SELECT id FROM ${table} LIMIT 100000000
-- name: unbounded/a LIMIT in a comment
SELECT id FROM ${table} /* LIMIT 1 */
-- name: unbounded/a LIMIT in a string
SELECT id, ' LIMIT 1 ' FROM ${table}
-- name: unbounded/a comment at the end
SELECT id FROM ${table} -- all
-- name: unbounded/a LIMIT in a subquery
SELECT id FROM ${table} WHERE id >= (SELECT id FROM ${table} LIMIT 1)
