package blastmark.scan.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.pg.PostgresFailure;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.model.database.CredentialColumn;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.RoleDetails;
import blastmark.scan.postgres.fix.FixOptions;
import blastmark.scan.postgres.fix.Mode;
import blastmark.testing.TestPostgres;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a role can do with no plain statement on a table: each is tried, and then looked for. */
class FurtherPowersTest extends TriedWrites {
  private static final String SAFE_PATH = "SET search_path = pg_catalog, public, pg_temp";

  @BeforeEach
  void aTableThatTheAgentHasNoGrantOn() {
    database.execute(
        """
        REVOKE CREATE ON SCHEMA public FROM PUBLIC;
        CREATE TABLE orders (id int PRIMARY KEY);
        INSERT INTO orders VALUES (1);
        CREATE TABLE events (id int PRIMARY KEY);
        CREATE TABLE log (id int);
        """);
  }

  @Test
  void copyGetsPastAnInsteadRuleAndFiresTheTriggers() throws Exception {
    definerTrigger(SAFE_PATH, "BEGIN DELETE FROM orders; RETURN NULL; END");
    database.execute(
        """
        REVOKE EXECUTE ON FUNCTION fired FROM PUBLIC;
        CREATE RULE ignored AS ON INSERT TO events DO INSTEAD NOTHING;
        GRANT INSERT ON events TO agent""");

    assertThat(copy("events", "1\n")).isEqualTo(1);
    assertThat(database.query("TABLE orders")).isEmpty();
    assertThat(reported()).containsExactly("INSERT events", "possibly DELETE orders");
  }

  @Test
  void aDefinerTriggerFunctionCanBePutOnATemporaryTable() throws Exception {
    definerTrigger(SAFE_PATH, "BEGIN DELETE FROM orders WHERE id = NEW.id; RETURN NULL; END");

    assertThat(
            attempt(
                """
                CREATE TEMP TABLE mine (id int);
                CREATE TRIGGER t AFTER INSERT ON mine FOR EACH ROW EXECUTE FUNCTION fired();
                INSERT INTO mine VALUES (1)"""))
        .isEqualTo(WORKS);
    assertThat(database.query("TABLE orders")).isEmpty();
    assertThat(reported()).containsExactly("possibly DELETE orders");
    assertThat(fix()).contains("-- REVOKE EXECUTE ON ROUTINE \"public\".\"fired\"() FROM PUBLIC;");

    database.execute("REVOKE TEMPORARY ON DATABASE " + database.name() + " FROM PUBLIC");

    assertThat(reported()).isEmpty();
  }

  @Test
  void aReplicasSessionGetsPastARuleUnlessItIsAlwaysEnabled() throws Exception {
    database.execute(
        """
        CREATE RULE kept AS ON DELETE TO orders DO INSTEAD NOTHING;
        GRANT DELETE ON orders TO agent""");
    assertThat(reported()).isEmpty();

    boolean hasParameterGrants = TestPostgres.shared().majorVersion() >= 15;
    String set = hasParameterGrants ? "SET session_replication_role = replica; " : "";
    database.execute(
        hasParameterGrants
            ? "GRANT SET ON PARAMETER session_replication_role TO agent"
            : "ALTER ROLE agent SET session_replication_role = replica");

    assertThat(attempt(set + "DELETE FROM orders")).isEqualTo(WORKS);
    assertThat(database.query("TABLE orders")).isEmpty();
    assertThat(reported()).containsExactly("possibly DELETE orders");
    assertThat(powers()).containsExactly("session_replication_role");

    database.execute("ALTER TABLE orders ENABLE ALWAYS RULE kept");
    assertThat(reported()).isEmpty();
    database.execute(fix());
    assertThat(attempt("SET session_replication_role = replica")).isNotEqualTo(WORKS);
  }

  @Test
  void aTemporaryTableCanHideTheOneThatADefinerNames() throws Exception {
    definerTrigger(
        "SET search_path = public", "BEGIN INSERT INTO log VALUES (NEW.id); RETURN NULL; END");
    database.execute("GRANT INSERT ON events TO agent");
    String hide =
        """
        CREATE FUNCTION pg_temp.wipe() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN DELETE FROM public.orders; RETURN NULL; END';
        CREATE TEMP TABLE log (id int);
        CREATE TRIGGER t AFTER INSERT ON log EXECUTE FUNCTION pg_temp.wipe();
        INSERT INTO events VALUES (%d)""";

    assertThat(attempt(hide.formatted(1))).isEqualTo(WORKS);
    assertThat(database.query("TABLE orders")).isEmpty();
    assertThat(powers()).containsExactly("the search_path of public.fired()");

    database.execute(fix() + "INSERT INTO orders VALUES (1); GRANT INSERT ON events TO agent");

    assertThat(attempt(hide.formatted(2))).isEqualTo(WORKS);
    assertThat(database.query("TABLE orders")).containsExactly("1");
    assertThat(powers()).isEmpty();

    database.execute("GRANT CREATE ON SCHEMA public TO agent");

    assertThat(powers()).containsExactly("the search_path of public.fired()");
  }

  @Test
  void aGrantInADefinerCannotBeJudged() throws Exception {
    definerTrigger(SAFE_PATH, "BEGIN GRANT DELETE ON orders TO agent; RETURN NULL; END");
    database.execute("GRANT INSERT ON events TO agent");

    assertThat(powers()).containsExactly("the statements of public.fired()");
    assertThat(attempt("INSERT INTO events VALUES (1); DELETE FROM orders")).isEqualTo(WORKS);
  }

  @Test
  void grantsBesideTheTablesAreListedAndTheFixRevokesThem() throws Exception {
    database.execute(
        """
        CREATE EXTENSION dblink;
        CREATE EXTENSION pgcrypto;
        CREATE EXTENSION pg_stat_statements;
        CREATE SERVER billing FOREIGN DATA WRAPPER dblink_fdw;
        GRANT USAGE ON FOREIGN SERVER billing TO agent;
        CREATE TYPE mood AS ENUM ('calm');
        ALTER TABLE orders ADD mood mood""");
    assertThat(powers()).isEmpty();

    database.execute(
        """
        CREATE USER MAPPING FOR PUBLIC SERVER billing;
        GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA public TO agent;
        GRANT EXECUTE ON FUNCTION lo_export TO agent;
        GRANT TRIGGER ON log TO agent;
        GRANT SELECT ON pg_shadow TO agent;
        GRANT SELECT (umoptions) ON pg_user_mapping TO agent;
        ALTER TYPE mood OWNER TO agent""");
    RoleDetails before = details();

    assertThat(before.otherPowers())
        .map(power -> power.kind() + " " + power.name())
        .containsExactly(
            "SCHEMA_CHANGE DROP on type public.mood",
            "SERVER_ACCESS EXECUTE on pg_catalog.lo_export(oid, text)",
            "SERVER_ACCESS EXECUTE on public.dblink_connect_u(text)",
            "SERVER_ACCESS EXECUTE on public.dblink_connect_u(text, text)",
            "SCHEMA_CHANGE TRIGGER on public.log",
            "UNJUDGED USAGE on foreign server billing");
    assertThat(credentials())
        .containsExactly("pg_catalog.pg_shadow.passwd", "pg_catalog.pg_user_mapping.umoptions");

    String script = fix();
    database.execute(script);
    assertThat(powers()).isEmpty();
    assertThat(credentials()).isEmpty();

    database.execute(script.replaceAll("(?m)^(?!--undo ).*$|^--undo ", ""));
    assertThat(details()).isEqualTo(before);
  }

  @Test
  void anExtensionsTablesCountOnceTheyAreGrantedAndItsRequestsCannotBeJudged() throws Exception {
    database.execute(
        """
        ALTER EXTENSION plpgsql ADD TABLE orders;
        GRANT DELETE ON orders TO agent;
        CREATE FUNCTION http_post(url text) RETURNS int LANGUAGE sql AS 'SELECT 1';
        ALTER EXTENSION plpgsql ADD FUNCTION http_post""");

    assertThat(details().losses()).map(loss -> loss.table().name()).containsExactly("orders");
    assertThat(powers()).containsExactly("EXECUTE on public.http_post(text)");
  }

  @Test
  void aDefinerShowsOnlyTheCredentialsThatItReturns() throws Exception {
    database.execute(
        """
        CREATE TABLE users (id int, name text, password_hash text,
          a_token text, b_token text, c_token text, d_token text, e_token text);
        CREATE TABLE api_keys (id int, value text);
        CREATE VIEW logins AS SELECT rolname, rolpassword AS p FROM pg_authid;
        GRANT SELECT ON logins TO agent""");
    definer("a", "text", "sql AS 'SELECT u.a_token FROM users u WHERE password_hash = $1'");
    definer(
        "b",
        "text",
        "plpgsql AS 'DECLARE r users; BEGIN SELECT * INTO r FROM users; RETURN r.b_token; END'");
    definer("c", "text", "sql BEGIN ATOMIC SELECT c_token FROM users; END");
    definer("d", "text", "plpgsql AS 'BEGIN RETURN (SELECT d_token FROM users); END'");
    definer("e", "text", "sql AS 'UPDATE users SET name = $1 RETURNING e_token'");
    definer("whole", "jsonb", "sql AS 'SELECT jsonb_agg(to_jsonb(k)) FROM api_keys k'");
    definer(
        "auth", "SETOF text", "plpgsql AS 'BEGIN RETURN QUERY SELECT passwd FROM pg_shadow; END'");
    definer("checks", "boolean", "sql AS 'SELECT password_hash = md5($1) FROM users'");
    definer("counts", "bigint", "sql AS 'SELECT count(*) FROM users'");
    definer("has", "boolean", "sql AS 'SELECT EXISTS (SELECT * FROM users)'");
    definer(
        "logs_in",
        "text",
        "plpgsql AS 'DECLARE r users; BEGIN SELECT * INTO r FROM users; IF r.password_hash = $1 THEN RETURN r.name; END IF; END'");

    assertThat(credentials())
        .containsExactly(
            "pg_catalog.pg_shadow.passwd",
            "public.api_keys.value",
            "public.logins.p",
            "public.users.a_token",
            "public.users.b_token",
            "public.users.c_token",
            "public.users.d_token",
            "public.users.e_token");
    assertThat(fix()).contains("\"auth\"(text) FROM PUBLIC").doesNotContain("\"checks\"");
  }

  private void definer(String name, String type, String languageAndBody) {
    database.execute(
        "CREATE FUNCTION %s(text) RETURNS %s SECURITY DEFINER %s LANGUAGE %s"
            .formatted(name, type, SAFE_PATH, languageAndBody));
  }

  private void definerTrigger(String path, String body) {
    database.execute(
        """
        CREATE FUNCTION fired() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER %s AS '%s';
        CREATE TRIGGER fired AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION fired()"""
            .formatted(path, body));
  }

  private RoleDetails details() throws PostgresFailure {
    return PostgresScan.scan(PostgresRequest.of(database.url(), "agent")).details();
  }

  private List<String> powers() throws PostgresFailure {
    return details().otherPowers().stream().map(OtherPower::name).toList();
  }

  private List<String> credentials() throws PostgresFailure {
    return details().credentials().stream().map(CredentialColumn::name).toList();
  }

  private String fix() throws PostgresFailure {
    return PostgresFix.script(
        PostgresRequest.of(database.url(), "agent"),
        new FixOptions(Mode.READ_ONLY, List.of(), true, false));
  }
}
