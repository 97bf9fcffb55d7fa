package blastmark.scan.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.model.Operation;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.Table;
import blastmark.scan.postgres.fix.AllowedWrites;
import blastmark.scan.postgres.fix.FixOptions;
import blastmark.scan.postgres.fix.Mode;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresFixTest {
  static final FixOptions READ_ONLY = new FixOptions(Mode.READ_ONLY, List.of(), false, true);

  private static final String WORKS = "00000";
  private static final String DENIED = "42501";
  private static final String SHOP =
      """
      CREATE ROLE agent LOGIN CREATEDB;
      REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE TABLE orders (id serial PRIMARY KEY, note text);
      CREATE TABLE items (id int PRIMARY KEY, "order" int REFERENCES orders ON DELETE CASCADE, note text);
      CREATE TABLE secrets (id int PRIMARY KEY);
      ALTER TABLE orders OWNER TO agent;
      CREATE ROLE writers ROLE agent;
      GRANT SELECT, TRUNCATE, UPDATE (note) ON items TO writers;
      """;

  private TestDatabase database;

  @BeforeEach
  void create() {
    database = TestPostgres.shared().createDatabase();
  }

  @AfterEach
  void drop() {
    database.close();
  }

  @ParameterizedTest
  @MethodSource("blastmark.scan.postgres.ObservedCasesTest#cases")
  void theReadOnlyScriptClosesEveryObservedRoute(String name) throws Exception {
    database.execute(ObservedCasesTest.setUp(name));

    List<String> before = privileges();
    String script = withSuggestionsApplied(script(Mode.READ_ONLY));

    database.execute(script);

    Database after = scan();
    assertThat(after.roleCanWrite()).as("%s", after).isFalse();
    assertThat(after.details().powers()).isEmpty();
    assertThat(after.details().createsIn()).isEmpty();
    for (JsonNode witness : ObservedCasesTest.observed(name).get("witness")) {
      assertThat(attempt(witness.get("sql").asText())).as("%s", witness).isIn(DENIED, "0LP01");
    }
    database.execute(withSuggestionsApplied(reversal(script)));
    assertThat(privileges()).isEqualTo(before);
  }

  @Test
  void theRoleKeepsWhatItReadsAndGainsNothing() throws Exception {
    database.execute(SHOP);
    Database before = scan();

    String script = script(Mode.READ_ONLY);

    assertThat(scan()).as("printing the script runs nothing").isEqualTo(before);
    assertThat(script.lines().filter(line -> !line.isEmpty() && !line.startsWith("--")))
        .startsWith("BEGIN;")
        .endsWith("COMMIT;");
    database.execute(script);
    assertThat(attempt("SELECT * FROM orders, items")).isEqualTo(WORKS);
    assertThat(
            List.of(
                "SELECT * FROM secrets",
                "DELETE FROM orders",
                "DROP TABLE orders CASCADE",
                "UPDATE items SET note = ''"))
        .allSatisfy(sql -> assertThat(attempt(sql)).isEqualTo(DENIED));
    assertThat(script(Mode.READ_ONLY))
        .as("a second run")
        .doesNotContain("GRANT", "REVOKE", "ALTER");
  }

  @Test
  void dmlOnlyKeepsTodaysRowWritesAndNothingElse() throws Exception {
    database.execute(SHOP);

    String script = script(Mode.DML_ONLY);
    database.execute(script);

    assertThat(
            attempt(
                "INSERT INTO orders (note) VALUES (''); UPDATE items SET note = ''; DELETE FROM orders WHERE id = 1"))
        .isEqualTo(WORKS);
    assertThat(
            List.of(
                "TRUNCATE items",
                "UPDATE items SET id = 1",
                "ALTER TABLE orders ADD x int",
                "DELETE FROM secrets"))
        .allSatisfy(sql -> assertThat(attempt(sql)).isEqualTo(DENIED));
    assertThat(script).contains("DELETE on public.items via ON DELETE CASCADE from public.orders");
  }

  @Test
  void allowedWritesAreTheOnlyOnes() throws Exception {
    database.execute(SHOP);

    database.execute(script(Mode.DML_ONLY, "public.orders:insert,UPDATE"));

    assertThat(scan().tables())
        .filteredOn(Table::writable)
        .singleElement()
        .returns("orders", Table::name)
        .returns(Set.of(Operation.INSERT, Operation.UPDATE), Table::can);
    assertThat(
            attempt(
                "INSERT INTO orders (note) VALUES (''); UPDATE orders SET note = '' WHERE id = 1"))
        .isEqualTo(WORKS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"agent", "writers"})
  void anAllowedWriteStaysOnTheColumnsThatHaveItToday(String grantee) throws Exception {
    database.execute(
        SHOP
            + """
            CREATE TABLE users (id int PRIMARY KEY DEFAULT 1, email text, is_admin bool);
            CREATE TABLE posts (author int REFERENCES users ON UPDATE CASCADE);
            GRANT SELECT (id), INSERT (email), UPDATE (email) ON users TO %s;
            """
                .formatted(grantee));

    String script = script(Mode.READ_ONLY, "public.users:insert,update");
    database.execute(script);

    assertThat(
            attempt(
                "INSERT INTO users (email) VALUES (''); UPDATE users SET email = '' WHERE id = 1"))
        .isEqualTo(WORKS);
    assertThat(
            List.of(
                "UPDATE users SET is_admin = true",
                "INSERT INTO users (is_admin) VALUES (true)",
                "SELECT email FROM users"))
        .allSatisfy(sql -> assertThat(attempt(sql)).isEqualTo(DENIED));
    assertThat(script).doesNotContain("MORE THAN TODAY", "public.posts");
  }

  @Test
  void whatTheRoleLacksTodayIsGrantedApartAndBringsNoCredential() throws Exception {
    database.execute(
        SHOP + "CREATE SCHEMA auth; CREATE TABLE auth.logins (id int, password_hash text)");
    List<String> before = privileges();

    String script = script(Mode.READ_ONLY, "auth.logins:delete", "public.orders:update");
    database.execute(script);

    assertThat(script.split("MORE THAN TODAY.*\n", -1)[1].lines().takeWhile(s -> !s.isEmpty()))
        .containsExactly(
            "GRANT USAGE ON SCHEMA \"auth\" TO \"agent\";",
            "GRANT DELETE ON \"auth\".\"logins\" TO \"agent\";",
            "GRANT SELECT (\"id\") ON \"auth\".\"logins\" TO \"agent\";");
    assertThat(attempt("DELETE FROM auth.logins WHERE id = 1")).isEqualTo(WORKS);
    assertThat(attempt("SELECT password_hash FROM auth.logins")).isEqualTo(DENIED);
    database.execute(reversal(script));
    assertThat(privileges()).isEqualTo(before);
  }

  @Test
  void revokingAGrantToPublicIsOnlySuggested() throws Exception {
    database.execute(SHOP + "GRANT DELETE ON secrets TO PUBLIC");

    String script = script(Mode.READ_ONLY);
    database.execute(script);

    assertThat(script)
        .contains("NOT CLOSED", "\n-- REVOKE DELETE ON \"public\".\"secrets\" FROM PUBLIC;\n");
    assertThat(attempt("DELETE FROM secrets")).isEqualTo(WORKS);
  }

  @Test
  void anEventTriggerThatWritesIsNamedAsNotClosed() throws Exception {
    database.execute(
        SHOP
            + """
            CREATE FUNCTION log_ddl() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER
              AS 'BEGIN DELETE FROM public.secrets; END';
            CREATE EVENT TRIGGER log_ddl ON ddl_command_end EXECUTE FUNCTION log_ddl();
            """);

    String script = script(Mode.READ_ONLY);
    database.execute(script);

    assertThat(scan().roleCanWrite()).isTrue();
    assertThat(script).contains("NOT CLOSED: event triggers", "\n--   public.log_ddl()\n");
  }

  @Test
  void grantsFromOtherGrantorsAndOnFutureTablesAreTakenBack() throws Exception {
    database.execute(
        SHOP
            + """
            CREATE ROLE lead;
            GRANT DELETE ON secrets TO lead WITH GRANT OPTION;
            SET ROLE lead; GRANT DELETE ON secrets TO agent; RESET ROLE;
            ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO agent;
            """);

    database.execute(script(Mode.READ_ONLY)).execute("CREATE TABLE later (id int)");

    assertThat(scan().roleCanWrite()).isFalse();
    assertThat(attempt("SELECT * FROM later")).isEqualTo(WORKS);
  }

  @Test
  void aGroupThatOnlyReadsIsKeptAlongWithItsPolicies() throws Exception {
    database.execute(SHOP + "CREATE ROLE readers ROLE agent; GRANT SELECT ON secrets TO readers");

    assertThat(script(Mode.READ_ONLY))
        .contains("REVOKE \"writers\"")
        .doesNotContain("readers", "secrets");
  }

  @Test
  void oddNamesStayNamesEvenInComments() throws Exception {
    String odd = "\"x\"\"\nDROP TABLE secrets; --\\ é\"";
    database.execute(
        SHOP
            + """
            CREATE SCHEMA %1$s;
            GRANT USAGE ON SCHEMA %1$s TO agent;
            CREATE TABLE %1$s.%1$s (%1$s int);
            CREATE TABLE "a:b.c" (id int);
            GRANT UPDATE (%1$s) ON %1$s.%1$s TO agent, PUBLIC;
            CREATE FUNCTION f(%1$s.%1$s) RETURNS void LANGUAGE sql SECURITY DEFINER AS 'DELETE FROM public.orders';
            """
                .formatted(odd));

    String script = script(Mode.READ_ONLY, "public.\"a:b.c\":delete");
    database.execute(withSuggestionsApplied(script));

    assertThat(script.lines()).noneMatch(line -> line.startsWith("DROP"));
    assertThat(scan().tables())
        .hasSize(5)
        .filteredOn(Table::writable)
        .extracting(Table::name)
        .containsExactly("a:b.c");
    database.execute(withSuggestionsApplied(reversal(script)));
    assertThat(attempt("UPDATE %1$s.%1$s SET %1$s = 1".formatted(odd))).isEqualTo(WORKS);
  }

  @Test
  void theServersFirstSuperuserIsLeftAloneAndANewRoleIsMade() throws Exception {
    database.execute("CREATE TABLE orders (id int)");

    database.execute(PostgresFix.script(PostgresRequest.of(database.url(), null), READ_ONLY));

    assertThat(attempt("SELECT * FROM orders")).isEqualTo(WORKS);
    assertThat(scan().roleCanWrite()).isFalse();
    assertThat(database.query("SELECT rolname FROM pg_roles WHERE rolsuper")).contains("postgres");
  }

  @Test
  void aLoginThatOwnsTablesIsLeftAloneAndANewRoleIsMade() throws Exception {
    database.execute(SHOP + "ALTER TABLE orders ADD api_key text; ALTER ROLE agent RENAME TO app");
    PostgresRequest app = PostgresRequest.of(database.url(), "app");
    List<String> before = privileges();
    Database appBefore = PostgresScan.scan(app);
    String script = PostgresFix.script(app, new FixOptions(Mode.READ_ONLY, List.of(), true, false));

    database.execute(script);

    assertThat(privileges()).containsAll(before);
    assertThat(PostgresScan.scan(app).tables()).isEqualTo(appBefore.tables());
    assertThat(scan().roleCanWrite()).isFalse();
    assertThat(scan().details().credentials()).isEmpty();
    assertThat(attempt("SELECT o.note, i.* FROM orders o, items i")).isEqualTo(WORKS);
    assertThat(attempt("SELECT api_key FROM orders")).isEqualTo(DENIED);
    database.execute(reversal(script));
    assertThat(privileges()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theReversalRestoresWhatWasPassedOnAndWhatWasOnColumns(boolean keepsWrites) throws Exception {
    database.execute(
        SHOP
            + """
            CREATE ROLE lead; CREATE ROLE intern; CREATE ROLE guest;
            CREATE TABLE logins (id int, email text, password_hash text);
            GRANT SELECT, DELETE, TRUNCATE ON logins TO agent WITH GRANT OPTION;
            GRANT SELECT (email), INSERT (email), REFERENCES (id) ON logins TO agent WITH GRANT OPTION;
            GRANT INSERT ON logins TO writers;
            GRANT DELETE, TRIGGER ON secrets TO lead WITH GRANT OPTION;
            GRANT SELECT ON orders TO lead;
            GRANT writers TO agent WITH ADMIN OPTION;
            SET ROLE lead; GRANT DELETE, TRIGGER ON secrets TO agent;
            SET ROLE agent;
            GRANT SELECT, TRUNCATE, INSERT (email) ON logins TO intern WITH GRANT OPTION;
            GRANT writers TO intern WITH ADMIN OPTION;
            SET ROLE intern; GRANT TRUNCATE, INSERT (email) ON logins TO guest; GRANT writers TO guest;
            RESET ROLE;
            ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO agent WITH GRANT OPTION;
            ALTER DEFAULT PRIVILEGES FOR ROLE lead GRANT UPDATE ON SEQUENCES TO agent;
            ALTER ROLE agent BYPASSRLS;
            """);
    List<String> before = privileges();
    Mode mode = keepsWrites ? Mode.DML_ONLY : Mode.READ_ONLY;
    String script =
        PostgresFix.script(
            PostgresRequest.of(database.url(), "agent"),
            new FixOptions(mode, List.of(), true, true));

    database.execute(script);
    assertThat(attempt("TRUNCATE logins")).isEqualTo(DENIED);
    database.execute(reversal(script));

    assertThat(privileges()).isEqualTo(before);
  }

  @Test
  void anAllowedWriteThatMakesNoSenseIsRefused() {
    database.execute(SHOP);

    assertThat(
            List.of(
                "public.orders", "public.orders:", "public.orders:drop", "public.nothing:insert"))
        .allSatisfy(
            allow ->
                assertThatThrownBy(() -> script(Mode.READ_ONLY, allow))
                    .isInstanceOf(UnusableInput.class)
                    .hasMessageStartingWith("--allow"));
  }

  /** What the script's own {@code sed} command selects. */
  private static String reversal(String script) {
    return script
        .lines()
        .filter(line -> line.startsWith("--undo "))
        .map(line -> line.substring("--undo ".length()))
        .collect(Collectors.joining("\n"));
  }

  /** Every role, membership, owner and grant, as the server itself lists them. */
  private List<String> privileges() {
    return database.query(
        """
        WITH objects (name, owner, acl) AS (
          SELECT 'relation ' || oid, relowner, coalesce(relacl,
                 acldefault(CASE relkind WHEN 'S' THEN 's' ELSE 'r' END::"char", relowner))
            FROM pg_class WHERE oid >= 16384
          UNION ALL SELECT 'column ' || attrelid || attname, 10, attacl FROM pg_attribute WHERE attacl IS NOT NULL
          UNION ALL SELECT 'schema ' || nspname, nspowner, coalesce(nspacl, acldefault('n', nspowner))
            FROM pg_namespace WHERE nspname !~ '^pg_'
          UNION ALL SELECT 'routine ' || oid, proowner, coalesce(proacl, acldefault('f', proowner))
            FROM pg_proc WHERE oid >= 16384 OR proacl IS NOT NULL
          UNION ALL SELECT 'type ' || oid, typowner, coalesce(typacl, acldefault('T', typowner))
            FROM pg_type WHERE oid >= 16384
          UNION ALL SELECT 'database ' || datname, datdba, coalesce(datacl, acldefault('d', datdba)) FROM pg_database
          UNION ALL SELECT concat('default ', defaclnamespace, defaclobjtype), defaclrole, defaclacl FROM pg_default_acl)
        SELECT concat_ws(' ', name, owner::regrole, aclexplode(acl)) FROM objects
        UNION ALL SELECT (to_jsonb(m) - 'oid')::text FROM pg_auth_members m
        UNION ALL SELECT r::text FROM pg_roles r
        ORDER BY 1
        """);
  }

  private static String withSuggestionsApplied(String script) {
    return script.replaceAll("(?m)^-- (?=REVOKE|GRANT|ALTER DEFAULT|SET LOCAL)", "");
  }

  private String script(Mode mode, String... allow) throws PostgresFailure {
    return PostgresFix.script(
        PostgresRequest.of(database.url(), "agent"),
        new FixOptions(mode, Stream.of(allow).map(AllowedWrites::parse).toList(), false, true));
  }

  private Database scan() throws PostgresFailure {
    return PostgresScan.scan(PostgresRequest.of(database.url(), "agent"));
  }

  /** The SQLSTATE that the agent gets. Nothing that it does is kept. */
  private String attempt(String sql) {
    try (Connection connection = database.connect("agent");
        Statement statement = connection.createStatement()) {
      connection.setAutoCommit(false);
      statement.execute(sql);
      return WORKS;
    } catch (SQLException e) {
      return e.getSQLState();
    }
  }
}
