-- min-version: 13
-- No plain statement has the USAGE of one identity and the table grant of another; PUBLIC counts for both.
CREATE ROLE agent LOGIN;
CREATE ROLE h_owner;
CREATE ROLE h_writer;
CREATE SCHEMA app AUTHORIZATION h_owner;
CREATE SCHEMA private AUTHORIZATION h_owner;
GRANT USAGE ON SCHEMA app TO agent;

SET ROLE h_owner;
CREATE TABLE private.keys (id int PRIMARY KEY DEFAULT 100, note text);
INSERT INTO private.keys VALUES (1, 'one');
CREATE TABLE app.orders (id int PRIMARY KEY DEFAULT 100, note text);
INSERT INTO app.orders VALUES (1, 'one');
RESET ROLE;

ALTER ROLE agent NOINHERIT;
GRANT h_writer TO agent;
GRANT USAGE ON SCHEMA private TO agent;
GRANT DELETE ON private.keys TO h_writer;
GRANT UPDATE ON app.orders TO PUBLIC;
