-- name: create
BEGIN IMMEDIATE;
CREATE TABLE records (
  seq INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  action TEXT,
  body BLOB NOT NULL,
  signature BLOB NOT NULL,
  UNIQUE (action, kind)
);
CREATE INDEX undos ON records (seq) WHERE kind = 'undo';
CREATE TABLE details (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, body BLOB NOT NULL);
CREATE INDEX details_by_age ON details (at);
PRAGMA user_version = 2;
COMMIT;

-- name: is-blank
SELECT count(*) = 0 FROM sqlite_schema;

-- name: has-record
SELECT true FROM records WHERE action = ? AND kind IN (?, 'outcome');

-- name: insert-record
INSERT INTO records (seq, kind, action, body, signature) VALUES (?, ?, ?, ?, ?);

-- name: insert-detail
INSERT OR REPLACE INTO details (seq, at, body) VALUES (?, ?, ?);

-- name: last-record
SELECT * FROM records ORDER BY seq DESC LIMIT 1;

-- name: records-of
SELECT * FROM records WHERE action = ? ORDER BY seq;

-- name: all-records
-- A kind or an action that is stored as a BLOB reads the same, but no look-up finds its record.
SELECT r.*, d.body AS detail,
       typeof(r.kind) = 'text' AND typeof(r.action) IN ('text', 'null') AS findable
FROM records r LEFT JOIN details d USING (seq) ORDER BY r.seq;

-- name: is-intact
SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1;

-- name: records-numbered
SELECT * FROM records
WHERE CASE WHEN json_valid(CAST(body AS TEXT)) THEN CAST(body AS TEXT) ->> 'seq' END = ?;

-- name: detail
SELECT body FROM details WHERE seq = ?;

-- name: actions
SELECT action FROM records r
WHERE action IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM records earlier WHERE earlier.action = r.action AND earlier.seq < r.seq)
ORDER BY seq DESC LIMIT ?;

-- name: actions-starting
SELECT DISTINCT action FROM records WHERE action >= ? AND action < ? LIMIT 2;

-- name: unsettled
SELECT action FROM records GROUP BY action
HAVING max(kind IN ('intent', 'undo')) AND NOT max(kind = 'outcome')
ORDER BY min(seq);

-- name: has-only-fhir
SELECT min(CAST(body AS TEXT) ->> '$.entry.installation' = 'fhir') FROM records WHERE kind = 'intent';

-- name: undos-of
SELECT action FROM records
WHERE kind = 'undo' AND CAST(body AS TEXT) ->> '$.entry.undo.of' = ? ORDER BY seq;

-- name: prune
-- Nothing settles a FHIR write later, so its resources are not kept for that.
DELETE FROM details
WHERE at < ?
  AND (EXISTS (SELECT 1 FROM records r JOIN records o ON o.action = r.action AND o.kind = 'outcome'
               WHERE r.seq = details.seq)
       OR EXISTS (SELECT 1 FROM records r
                  WHERE r.seq = details.seq AND json_valid(CAST(r.body AS TEXT))
                    AND CAST(r.body AS TEXT) ->> '$.entry.installation' = 'fhir'));

-- name: has-encrypted-details
SELECT true FROM details WHERE substr(body, 1, 1) = x'02' LIMIT 1;

-- name: refuse-clear-values
-- An older connector that is still running must not add any.
CREATE TRIGGER IF NOT EXISTS only_encrypted BEFORE INSERT ON details
WHEN substr(NEW.body, 1, 1) <> x'02'
BEGIN SELECT RAISE(ABORT, 'the ledger was upgraded'); END;

-- name: clear-details
SELECT seq FROM details WHERE seq > ? AND substr(body, 1, 1) <> x'02' ORDER BY seq LIMIT 1000;

-- name: has-digest
SELECT true FROM records
WHERE seq = ? AND CASE WHEN json_valid(CAST(body AS TEXT)) THEN CAST(body AS TEXT) ->> 'detail' END = ?;

-- name: replace-detail
UPDATE details SET body = ? WHERE seq = ?;
