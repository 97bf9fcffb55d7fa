-- name: time-limits
-- A temporary slot lasts as long as its session. These end the session of a reader that is frozen
-- or cut off, whatever the server's own settings: while it streams, while it is idle between two
-- commands, and while its slot is being made. Not every platform can check the connection.
SET wal_sender_timeout = '20s';
SET idle_session_timeout = '20s';
SET statement_timeout = '5min';
SET lock_timeout = 0;
DO $$
BEGIN
  PERFORM pg_catalog.set_config('client_connection_check_interval', '1s', false);
EXCEPTION WHEN invalid_parameter_value THEN NULL;
END
$$;

-- name: create-slot
SELECT slot_name FROM pg_catalog.pg_create_logical_replication_slot(?, 'pgoutput', true);

-- name: is-read
SELECT true FROM pg_replication_slots WHERE slot_name = ? AND active AND restart_lsn IS NOT NULL;

-- name: publishes-actions
SELECT true FROM pg_publication p JOIN pg_publication_rel r ON r.prpubid = p.oid
WHERE pubname = ? AND prrelid = to_regclass('blastmark.actions')
  AND pubinsert AND pubupdate AND pubdelete AND pubtruncate;

-- name: holds-too-much
SELECT pg_current_wal_lsn() - restart_lsn
       > greatest(pg_size_bytes('1 GB'), pg_size_bytes(current_setting('max_wal_size')))
FROM pg_replication_slots WHERE slot_name = ?;

-- name: has-slot
SELECT true FROM pg_replication_slots WHERE slot_name = ? AND database = current_database();

-- name: unread
SELECT count(*) FROM blastmark.actions a, pg_replication_slots s
WHERE s.slot_name = ? AND s.database = current_database() AND a.lsn >= s.confirmed_flush_lsn
  AND a.lsn <= pg_current_wal_insert_lsn() AND s.wal_status IS DISTINCT FROM 'lost';

-- name: is-before
SELECT confirmed_flush_lsn < ?::pg_lsn
       AND wal_status IS DISTINCT FROM 'lost' AND to_jsonb(s) ->> 'invalidation_reason' IS NULL
FROM pg_replication_slots s WHERE slot_name = ? AND database = current_database();

-- name: end-reader
SELECT pg_terminate_backend(active_pid, 10000) FROM pg_replication_slots
WHERE slot_name = ? AND database = current_database() AND active;

-- name: drop-slot
SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots
WHERE slot_name = ? AND database = current_database();
