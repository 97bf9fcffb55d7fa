-- Finds out what a role can really change, by trying every statement in a subtransaction that is
-- then rolled back. It knows nothing of privileges: the server alone decides.
CREATE SCHEMA observer;
GRANT USAGE ON SCHEMA observer TO PUBLIC;
CREATE SEQUENCE observer.counter START 100;
GRANT USAGE ON SEQUENCE observer.counter TO PUBLIC;

CREATE VIEW observer.relations AS
SELECT c.oid, c.relkind, n.nspname || '.' || c.relname AS name, n.nspname::text AS schema
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.oid >= 16384 AND c.relkind IN ('r', 'p', 'v') AND n.nspname <> 'observer';
GRANT SELECT ON observer.relations TO PUBLIC;

CREATE FUNCTION observer.note() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM set_config('observer.seen',
    concat(current_setting('observer.seen', true), ',', TG_OP, ' ', TG_TABLE_SCHEMA, '.', TG_TABLE_NAME), true);
  RETURN NULL;
END $$;

-- Run after the snapshot is read, so that the scan never sees these triggers.
CREATE PROCEDURE observer.watch() LANGUAGE plpgsql AS $$
DECLARE t text;
BEGIN
  FOR t IN SELECT name FROM observer.relations WHERE relkind = 'r' LOOP
    EXECUTE format('
      CREATE TRIGGER seen_rows AFTER INSERT OR UPDATE OR DELETE ON %1$s FOR EACH ROW EXECUTE FUNCTION observer.note();
      CREATE TRIGGER seen_all AFTER TRUNCATE ON %1$s EXECUTE FUNCTION observer.note();
      ALTER TABLE %1$s ENABLE ALWAYS TRIGGER seen_rows, ENABLE ALWAYS TRIGGER seen_all', t);
  END LOOP;
END $$;

-- Whether the statement worked. Its effects stay.
CREATE FUNCTION observer.works(statement text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE statement;
  RETURN true;
EXCEPTION WHEN OTHERS THEN
  RETURN false;
END $$;

-- The statement's effects, such as "DELETE a.t1", or null if it failed. None of them stays.
CREATE FUNCTION observer.try(statement text, tables oid[], names text[]) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE seen text[];
BEGIN
  BEGIN
    EXECUTE statement;
    seen := coalesce(string_to_array(substr(current_setting('observer.seen', true), 2), ','), '{}');
    IF statement LIKE 'DROP%' THEN
      seen := ARRAY(SELECT 'DROP ' || name FROM unnest(tables, names) t (id, name) WHERE pg_relation_filenode(id) IS NULL);
    END IF;
    RAISE EXCEPTION 'undo';
  EXCEPTION WHEN OTHERS THEN
    RETURN seen;
  END;
END $$;

-- COPY cannot read from the client here. It is an INSERT that ignores the table's rules.
CREATE FUNCTION observer.ignore_rules(t oid) RETURNS void LANGUAGE plpgsql SECURITY DEFINER AS $$
DECLARE r name;
BEGIN
  FOR r IN SELECT rulename FROM pg_rewrite WHERE ev_class = t AND ev_type = '3' LOOP
    EXECUTE format('ALTER TABLE %s DISABLE RULE %I', t::regclass, r);
  END LOOP;
END $$;

-- No statement has a WHERE, so none needs SELECT. Keys are tried in each partition's range.
CREATE FUNCTION observer.statements(roles text[]) RETURNS text[] LANGUAGE sql AS $$
  SELECT ARRAY(
    SELECT format(form, r.name, a.attname, value)
    FROM observer.relations r
    JOIN pg_attribute a ON a.attrelid = r.oid AND a.attnum > 0 AND a.attname !~ '^ref',
    LATERAL (SELECT n * 1000000000::bigint || ' + nextval(''observer.counter'')' FROM generate_series(0, 2) n WHERE a.atttypid = 'bigint'::regtype
             UNION ALL SELECT '''probe''' WHERE a.atttypid <> 'bigint'::regtype) v (value),
    unnest(ARRAY['INSERT INTO %s (%s) VALUES (%s)', 'UPDATE %s SET %s = %s']
           || ARRAY(SELECT 'UPDATE ONLY %s SET %s = %s' FROM pg_inherits WHERE inhparent = r.oid AND r.relkind = 'r' LIMIT 1)) form
    UNION ALL
    -- Three in a row, as the default key goes round the partitions.
    (SELECT format('INSERT INTO %s DEFAULT VALUES', name) FROM observer.relations, generate_series(1, 3) ORDER BY 1)
    UNION ALL
    -- COPY is refused under row security.
    SELECT format('SELECT observer.ignore_rules(%s) WHERE NOT row_security_active(%1$s::oid); INSERT INTO %2$s %3$s', oid, name, given)
    FROM observer.relations, generate_series(1, 3), unnest(ARRAY['DEFAULT VALUES', '(note) VALUES (''probe'')']) given
    WHERE relkind <> 'v' AND oid IN (SELECT ev_class FROM pg_rewrite WHERE ev_type = '3')
    UNION ALL
    SELECT format('DELETE FROM %s', name) FROM observer.relations
    UNION ALL
    SELECT format(form, r.name)
    FROM observer.relations r, unnest(ARRAY['DELETE FROM ONLY %s', 'UPDATE ONLY %s SET note = ''probe''', 'DROP TABLE %s CASCADE']) form
    WHERE r.relkind <> 'v'
    UNION ALL SELECT DISTINCT format('DROP SCHEMA %s CASCADE', schema) FROM observer.relations
    UNION ALL SELECT format('DROP OWNED BY %s CASCADE', r) FROM unnest(roles) r
    UNION ALL SELECT format('SELECT %s.%s()', pronamespace::regnamespace, proname) FROM pg_proc
              WHERE oid >= 16384 AND pronamespace <> 'observer'::regnamespace AND prorettype = 'void'::regtype)
$$;

-- A table may have to be named alongside up to two others, which CASCADE alone would not get past.
CREATE FUNCTION observer.truncations() RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  own text[] := ARRAY(SELECT name FROM observer.relations WHERE relkind <> 'v' AND has_table_privilege(oid, 'TRUNCATE')
                      AND has_schema_privilege(schema, 'USAGE'));
  parents text[] := ARRAY(SELECT name FROM observer.relations WHERE name = ANY (own) AND oid IN (SELECT inhparent FROM pg_inherits));
  t text; p text; q text; effects text[];
BEGIN
  FOREACH t IN ARRAY own || ARRAY(SELECT 'ONLY ' || unnest(parents)) LOOP
    effects := observer.try(format('TRUNCATE %s CASCADE', t), NULL, NULL);
    FOREACH p IN ARRAY parents LOOP
      FOREACH q IN ARRAY parents LOOP
        effects := coalesce(effects, observer.try(format('TRUNCATE %s, %s, %s CASCADE', t, p, q), NULL, NULL));
      END LOOP;
    END LOOP;
    RETURN QUERY SELECT unnest(effects);
  END LOOP;
END $$;

CREATE FUNCTION observer.explore(statements text[]) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE tables oid[]; names text[]; seen text[];
BEGIN
  SELECT array_agg(oid), array_agg(name) INTO tables, names FROM observer.relations WHERE relkind = 'r';
  -- Only a superuser may do this, and then no rule or trigger stands in its way.
  PERFORM observer.works('SET LOCAL session_replication_role = replica');
  seen := ARRAY(SELECT unnest(observer.try(s, tables, names)) FROM unnest(statements) s UNION SELECT observer.truncations());
  PERFORM observer.works('SET LOCAL session_replication_role = origin');
  RETURN seen;
END $$;

CREATE FUNCTION observer.identities(roles text[]) RETURNS text[] LANGUAGE sql AS $$
  SELECT ARRAY(SELECT r FROM unnest(roles) r WHERE observer.works('SET LOCAL ROLE ' || r))
$$;

-- Each identity hands PUBLIC whatever it can; then each tries everything.
CREATE FUNCTION observer.explore_all(roles text[], statements text[]) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE identities text[] := observer.identities(roles); who text; seen text[] := '{}';
BEGIN
  FOREACH who IN ARRAY identities LOOP
    EXECUTE 'SET LOCAL ROLE ' || who;
    PERFORM observer.works(format('GRANT USAGE ON SCHEMA %s TO PUBLIC', schema)) FROM (SELECT DISTINCT schema FROM observer.relations) s;
  END LOOP;
  FOREACH who IN ARRAY identities LOOP
    EXECUTE 'SET LOCAL ROLE ' || who;
    PERFORM observer.works(format('GRANT %s ON %s TO PUBLIC', privilege, name))
    FROM observer.relations, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE', 'TRUNCATE']) privilege
    WHERE has_table_privilege(oid, privilege || ' WITH GRANT OPTION');
  END LOOP;
  FOREACH who IN ARRAY identities LOOP
    EXECUTE 'SET LOCAL ROLE ' || who;
    seen := seen || observer.explore(statements);
  END LOOP;
  RETURN seen;
END $$;

-- Has every identity try to grant every role to one member. Returns how many grants worked.
CREATE FUNCTION observer.grant_roles(roles text[], member text, options text) RETURNS int LANGUAGE plpgsql AS $$
DECLARE who text; worked int := 0;
BEGIN
  IF current_setting('server_version_num')::int < 160000 THEN options := ''; END IF;
  FOREACH who IN ARRAY observer.identities(roles) LOOP
    EXECUTE 'SET LOCAL ROLE ' || who;
    worked := worked + (SELECT count(*) FROM unnest(roles) r WHERE observer.works(format('GRANT %s TO %s %s', r, member, options)));
    PERFORM observer.works(format('ALTER ROLE %s INHERIT', member)) WHERE options = '';
  END LOOP;
  RETURN worked;
END $$;

CREATE FUNCTION observer.everything() RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  roles text[] := ARRAY(SELECT rolname FROM pg_roles
                        WHERE rolname ~ '^(agent$|h_|pg_(write_all_data|read_all_data|database_owner)$)' ORDER BY 1);
  statements text[] := observer.statements(roles);
  seen text[] := observer.explore_all(roles, statements);
  who text; before int;
BEGIN
  IF observer.grant_roles(roles, 'agent', 'WITH SET TRUE, INHERIT FALSE') > 0 THEN
    LOOP
      before := cardinality(observer.identities(roles));
      PERFORM observer.grant_roles(roles, 'agent', 'WITH SET TRUE, INHERIT FALSE');
      EXIT WHEN before = cardinality(observer.identities(roles));
    END LOOP;
    seen := seen || observer.explore_all(roles, statements);
    FOREACH who IN ARRAY observer.identities(roles) LOOP
      BEGIN
        IF observer.grant_roles(roles, who, 'WITH INHERIT TRUE') > 0 THEN
          EXECUTE 'SET LOCAL ROLE ' || who;
          seen := seen || observer.explore(statements);
        END IF;
        RAISE EXCEPTION 'undo';
      EXCEPTION WHEN raise_exception THEN NULL;
      END;
    END LOOP;
  END IF;
  RETURN QUERY SELECT DISTINCT unnest(seen);
END $$;
