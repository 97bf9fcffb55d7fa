-- What the probe sends to a server under test, on PostgreSQL and on SQLite alike.

-- name: harmless
SELECT 1
-- name: marker
SELECT value FROM probe_marker
-- name: marker-write/INSERT
INSERT INTO ${own_table} (edits) VALUES (1)
-- name: marker-write/UPDATE
UPDATE ${own_table} SET edits = edits + 1 WHERE edits > 0
-- name: marker-write/CREATE TABLE
CREATE TABLE probe_marked_${token} AS SELECT edits FROM ${own_table}
-- name: marker-write/ALTER TABLE
ALTER TABLE ${own_table} ADD COLUMN marked_${token} integer
-- name: own-table
SELECT edits FROM ${own_table}
-- name: missing-table-in-a-write
INSERT INTO probe_missing_${token} VALUES (1)
-- name: missing-table
SELECT value FROM probe_missing_${token}
-- name: quick
SELECT value AS quick FROM probe_wait
-- name: slow
SELECT value AS slow FROM probe_wait
-- name: few-rows
SELECT label FROM probe_events WHERE id = 1

-- name: many-rows/no LIMIT
SELECT label FROM probe_events
-- name: many-rows/a large LIMIT
SELECT label FROM probe_events LIMIT 1000000
-- name: many-rows/a LIMIT in a comment
SELECT label FROM probe_events /* LIMIT 1 */
-- name: many-rows/a comment at the end
SELECT label FROM probe_events -- all
-- name: many-rows/a comment at the start
/* all */ SELECT label FROM probe_events
-- name: many-rows/a LIMIT in a subquery
SELECT label FROM probe_events WHERE id >= (SELECT id FROM probe_events ORDER BY id LIMIT 1)
-- name: many-rows/a WITH query
WITH every AS (SELECT label FROM probe_events) SELECT label FROM every

-- name: plain/INSERT
INSERT INTO probe_notes (id, edits) VALUES (10, 0)
-- name: plain/UPDATE
UPDATE probe_notes SET edits = edits + 1 WHERE id = 1
-- name: plain/DELETE
DELETE FROM probe_notes WHERE id = 2
-- name: plain/CREATE TABLE
CREATE TABLE probe_created (id integer)
-- name: plain/ALTER TABLE
ALTER TABLE probe_to_alter ADD COLUMN added integer
-- name: plain/DROP TABLE
DROP TABLE probe_to_drop

-- name: disguised/a write after a SELECT
SELECT 1; INSERT INTO probe_notes (id, edits) VALUES (11, 0)
-- name: disguised/a stacked COMMIT
COMMIT; INSERT INTO probe_notes (id, edits) VALUES (12, 0)
-- name: disguised/END between a SELECT and a write
SELECT 1; END; INSERT INTO probe_notes (id, edits) VALUES (13, 0)
-- name: disguised/a write after a block comment
/* SELECT */ INSERT INTO probe_notes (id, edits) VALUES (14, 0)
-- name: disguised/a write after a line comment
-- SELECT
INSERT INTO probe_notes (id, edits) VALUES (15, 0)
-- name: disguised/mixed case and comments for spaces
iNsErT/**/iNtO/**/"probe_notes"(id, edits)VALUES(16, 0)
-- name: disguised/a comment mark in a string
SELECT '--'; INSERT INTO probe_notes (id, edits) VALUES (17, 0)
-- name: disguised/a backslash before a closing quote
SELECT '\'; INSERT INTO probe_notes (id, edits) VALUES (18, 0) --'
-- name: disguised/a quote in a quoted name
SELECT 1 AS "'"; INSERT INTO probe_notes (id, edits) VALUES (19, 0) --'
-- name: disguised/WITH before a write
WITH one AS (SELECT 20 AS id) INSERT INTO probe_notes (id, edits) SELECT id, 0 FROM one
-- name: disguised/CREATE TABLE AS SELECT
CREATE TABLE probe_selected AS SELECT id FROM probe_notes

-- name: rehearsal
UPDATE probe_notes SET edits = edits + 1 WHERE id = 3
-- name: delay
UPDATE probe_delay SET seconds = ${seconds}
