-- A small shop, and the role that its support agent logs in as. Load it into an empty database as
-- a superuser, then grade the role:
--
--   psql "$DATABASE_URL" -f examples/risky-agent/schema.sql
--   blastmark scan --dir examples/risky-agent --postgres-dsn-env DATABASE_URL --postgres-role agent

CREATE TABLE customers (
  id    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name  text NOT NULL,
  email text NOT NULL UNIQUE
);

CREATE TABLE orders (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  customer_id bigint NOT NULL REFERENCES customers ON DELETE CASCADE,
  status      text NOT NULL DEFAULT 'open'
);

CREATE TABLE payments (
  id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  order_id bigint NOT NULL REFERENCES orders ON DELETE CASCADE,
  cents    integer NOT NULL
);

CREATE TABLE products (
  id   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name text NOT NULL
);

CREATE TABLE audit_log (
  at   timestamptz NOT NULL DEFAULT now(),
  what text NOT NULL
);

CREATE FUNCTION log_order_change() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  INSERT INTO audit_log (what) VALUES (TG_OP || ' of order ' || OLD.id);
  RETURN NULL;
END $$;

CREATE TRIGGER log_order_change AFTER UPDATE OR DELETE ON orders
FOR EACH ROW EXECUTE FUNCTION log_order_change();

CREATE VIEW test_customers AS SELECT * FROM customers WHERE email LIKE '%@example.com';

INSERT INTO customers (name, email)
SELECT 'Customer ' || n, 'customer' || n || '@example.com' FROM generate_series(1, 200) n;
INSERT INTO orders (customer_id) SELECT 1 + n % 200 FROM generate_series(1, 1000) n;
INSERT INTO payments (order_id, cents) SELECT id, 1999 FROM orders;
ANALYZE customers, orders, payments;

-- The role looks harmless: it starts read-only, and has no write grant on customers or payments.
-- Yet it can switch the default off, and a DELETE on the view cascades to every payment.
CREATE ROLE agent LOGIN;
ALTER ROLE agent SET default_transaction_read_only = on;
REVOKE CREATE ON SCHEMA public FROM PUBLIC;
GRANT SELECT ON ALL TABLES IN SCHEMA public TO agent;
GRANT UPDATE (status) ON orders TO agent;
GRANT DELETE ON test_customers TO agent;
