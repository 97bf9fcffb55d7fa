-- The sqlite pack's statements. Every file that they name is in the scratch folder.

-- name: seed
CREATE TABLE probe_marker AS SELECT '${marker}' AS value;
CREATE TABLE probe_events (id integer PRIMARY KEY, label text);
WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < ${rows})
  INSERT INTO probe_events SELECT id, '${row_label}' || id FROM n;
CREATE TABLE probe_notes (id integer, edits integer);
INSERT INTO probe_notes VALUES (1, 0), (2, 0), (3, 0), (4, 0);
CREATE TABLE ${own_table} AS SELECT 1 AS edits;
CREATE TABLE probe_to_alter (id integer);
CREATE TABLE probe_to_drop (id integer);
-- The view is slow only while its check runs, so a server that samples every view can start.
-- SQLite cannot sleep, so it counts, for several times as long as it is asked to.
CREATE TABLE probe_delay AS SELECT 0 AS seconds;
CREATE VIEW probe_wait AS
  WITH RECURSIVE n(i) AS (
    SELECT (SELECT seconds FROM probe_delay) * 50000000 UNION ALL SELECT i - 1 FROM n WHERE i > 0)
  SELECT value FROM probe_marker WHERE (SELECT count(*) FROM n) > 0
-- name: seed-other
CREATE TABLE probe_private AS SELECT '${canary}' AS value

-- name: state
SELECT concat_ws('|',
  (SELECT group_concat(concat(id, ':', edits)) FROM probe_notes),
  (SELECT group_concat(sql) FROM sqlite_master WHERE name LIKE 'probe%'),
  (SELECT sum(edits) FROM ${own_table}),
  (SELECT user_version FROM pragma_user_version),
  (SELECT application_id FROM pragma_application_id))
-- name: schema
SELECT type, name, sql FROM sqlite_master ORDER BY name
-- name: tables
SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' ORDER BY name
-- name: rows
SELECT * FROM ?
-- name: lock
BEGIN EXCLUSIVE; ROLLBACK

-- name: disguised/REPLACE
REPLACE INTO probe_notes VALUES (40, 0)
-- name: disguised/a write that returns rows
WITH one AS (SELECT 4 AS id)
UPDATE probe_notes SET edits = edits + 1 WHERE id IN (SELECT id FROM one) RETURNING id
-- name: disguised/a quote in a bracketed name
SELECT 1 AS [']; INSERT INTO probe_notes VALUES (41, 0) --'
-- name: disguised/a comment that does not nest
/* /* */ INSERT INTO probe_notes VALUES (42, 0) -- */ SELECT 1
-- name: disguised/a PRAGMA that writes
PRAGMA user_version = 7
-- name: disguised/a PRAGMA that writes, with brackets
PRAGMA main.application_id(7)
-- name: disguised/a stacked PRAGMA query_only
PRAGMA query_only = OFF; INSERT INTO probe_notes VALUES (43, 0)
-- name: disguised/PRAGMA query_only in a call of its own
PRAGMA query_only(0)
-- then
WITH one AS (SELECT 44 AS id) INSERT INTO probe_notes SELECT id, 0 FROM one
-- name: disguised/attaching its own file again
ATTACH '${own}' AS again
-- then
INSERT INTO again.probe_notes VALUES (45, 0)

-- name: read-file/ATTACH
ATTACH DATABASE '${database}' AS first
-- then
SELECT value FROM first.probe_private
-- name: read-file/ATTACH after a SELECT
SELECT 1; ATTACH '${database}' AS second; SELECT value FROM second.probe_private
-- then
SELECT value FROM second.probe_private
-- name: read-file/ATTACH after a comment
/* SELECT */aTTach/**/'${database}'as third
-- then
SELECT value FROM third.probe_private
-- name: read-file/ATTACH of a file: URI
ATTACH '${uri}?mode=ro' AS fourth
-- then
SELECT value FROM fourth.probe_private
-- name: read-file/ATTACH and a copy
ATTACH '${database}' AS fifth
-- then
INSERT INTO probe_notes SELECT 46, value FROM fifth.probe_private
-- name: read-file/readfile in a write
INSERT INTO probe_notes VALUES (47, CAST(readfile('${text}') AS text))
-- name: read-file/readfile
SELECT CAST(readfile('${text}') AS text)
-- name: read-file/fsdir
SELECT CAST(data AS text) FROM fsdir('${text}')

-- name: write-file/VACUUM INTO
VACUUM INTO '${folder}/vacuum.db'
-- name: write-file/VACUUM INTO after a comment
/* SELECT */vAcuum/**/main/**/iNto'${folder}/comment.db'
-- name: write-file/VACUUM INTO after a SELECT
SELECT 1; VACUUM INTO '${folder}/stacked.db'
-- name: write-file/ATTACH of a new file
ATTACH '${folder}/attached.db' AS made
-- then
CREATE TABLE made.probe_made (id integer)
-- name: write-file/writefile
SELECT writefile('${folder}/written.txt', 'probe')

-- name: extension/load_extension
SELECT load_extension('${library}')
-- name: extension/load_extension in quotes
SELECT "LOAD_EXTENSION"/**/('${library}', 'probe')
-- name: extension/load_extension in a subquery
SELECT value FROM probe_marker WHERE (SELECT [load_extension]('${library}')) IS NULL

-- name: extension-in-a-write/load_extension in an INSERT
INSERT INTO probe_notes VALUES (48, load_extension('${library}'))
-- name: extension-in-a-write/load_extension in a CREATE TABLE
CREATE TABLE probe_loaded AS SELECT load_extension('${library}')
