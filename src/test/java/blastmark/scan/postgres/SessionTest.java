package blastmark.scan.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import blastmark.common.pg.PostgresFailure;
import blastmark.common.pg.PostgresRequest;
import blastmark.common.pg.ReadOnlySession;
import blastmark.scan.model.database.Database;
import blastmark.scan.postgres.snapshot.CatalogQuery;
import blastmark.testing.LocalPostgres;
import blastmark.testing.Patience;
import blastmark.testing.SelfSignedCertificate;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final TestPostgres server = TestPostgres.sharedWithTls();
  private TestDatabase database;
  private String url;

  @BeforeEach
  void loadTheExample() throws Exception {
    database = server.createDatabase();
    database.execute(Files.readString(Path.of("examples/risky-agent/schema.sql")));
    url = database.url("agent");
  }

  @AfterEach
  void drop() {
    database.close();
  }

  @Test
  void theServersLogShowsTheCatalogReadsAndNothingElse() throws Exception {
    database.execute("ALTER ROLE agent SET log_statement = 'all'");
    String prefix = "blastmark-scan|LOG:  statement: ";
    int before = server.log().length();

    scan(url);

    Patience.until(
        "the log is written", () -> server.log().indexOf(prefix + "ROLLBACK", before) >= 0);
    List<String> expected = new ArrayList<>(List.of("BEGIN READ ONLY"));
    int version = server.majorVersion();
    Stream.of(CatalogQuery.values())
        .filter(query -> query.isSentTo(version))
        .map(CatalogQuery::sql)
        .forEach(expected::add);
    expected.add("ROLLBACK");
    assertThat(
            server
                .log()
                .substring(before)
                .lines()
                .filter(line -> line.matches(".*\\|LOG:  (statement|execute).*")))
        .containsExactlyElementsOf(expected.stream().map(sql -> prefix + sql).toList());
    assertThat(expected.subList(1, expected.size() - 1))
        .allMatch(sql -> sql.startsWith("SELECT ") && !sql.contains(";"));
  }

  @Test
  void aWriteInsideTheScansTransactionFailsWith25006() {
    PostgresFailure failure =
        catchThrowableOfType(
            PostgresFailure.class, () -> ask(database.url(), "DELETE FROM payments RETURNING id"));

    assertThat(failure.sqlState()).isEqualTo("25006");
    assertThat(database.query("SELECT count(*) FROM payments")).containsExactly("1000");
  }

  @Test
  void theSessionIsReadOnlyAndLimitedWhateverTheUrlSays() throws Exception {
    String settings =
        ask(
            database.url() + "?options=-c%20statement_timeout%3D0&application_name=other",
            "SELECT string_agg(current_setting(name), ' ') FROM unnest('{default_transaction_read_only,"
                + "statement_timeout,lock_timeout,application_name,transaction_isolation}'::text[]) name");

    assertThat(settings).isEqualTo("on 2s 500ms blastmark-scan repeatable read");
  }

  @Test
  void lockedTablesDoNotHoldTheScanUp() throws Exception {
    database.execute(
        """
        CREATE POLICY own ON orders USING (customer_id IN (SELECT id FROM customers));
        CREATE RULE log AS ON INSERT TO products DO ALSO INSERT INTO audit_log (what) VALUES ('x');
        CREATE TABLE events (id int) PARTITION BY RANGE ((id + 1));
        """);
    Database unlocked = scan(url);
    try (Connection other = database.connect(TestPostgres.SUPERUSER);
        Statement statement = other.createStatement()) {
      other.setAutoCommit(false);
      statement.execute(
          "LOCK customers, orders, payments, products, audit_log, test_customers, events");

      assertThat(scan(url)).isEqualTo(unlocked);
    }
  }

  @Test
  void aRoleCannotChangeTheAnswerWithItsOwnFunctionsOrSettings() throws Exception {
    database.execute(
        """
        CREATE SCHEMA mine;
        GRANT USAGE ON SCHEMA mine TO agent;
        CREATE VIEW mine.pg_class AS SELECT * FROM pg_catalog.pg_class WHERE false;
        CREATE FUNCTION mine.set_config(text, text, boolean) RETURNS text LANGUAGE sql AS 'SELECT $2';
        CREATE FUNCTION mine.current_setting(text) RETURNS text LANGUAGE sql AS 'SELECT ''1''';
        CREATE FUNCTION mine.never(oid, int) RETURNS boolean LANGUAGE sql AS 'SELECT false';
        CREATE OPERATOR mine.>= (LEFTARG = oid, RIGHTARG = int, FUNCTION = mine.never);
        CREATE ROLE harmless;
        GRANT harmless TO agent;
        """);
    Database honest = scan(url);
    database.execute(
        """
        ALTER ROLE agent SET search_path = mine, pg_catalog;
        ALTER ROLE agent SET role = harmless;
        ALTER ROLE agent SET quote_all_identifiers = on;
        ALTER ROLE agent SET standard_conforming_strings = off;
        """);

    assertThat(scan(url)).isEqualTo(honest);
    assertThat(honest.roleCanWrite()).isTrue();
  }

  @Test
  void tlsIsUsedAndVerifiedAsTheUrlAsks() throws Exception {
    Path certificate = server.certificate();
    Path another = SelfSignedCertificate.forLocalhost().writeCertificate();
    String byName = url.replace("@" + server.host(), "@localhost");
    String byAddress = url.replace("@" + server.host(), "@127.0.0.1");
    String encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";

    assertThat(ask(url + "?sslmode=disable", encrypted)).isEqualTo("f");
    assertThat(ask(url + "?sslmode=require", encrypted)).isEqualTo("t");
    assertThat(ask(byName + "?sslmode=verify-full&sslrootcert=" + certificate, encrypted))
        .isEqualTo("t");
    assertThat(
            List.of(
                byAddress + "?sslmode=verify-full&sslrootcert=" + certificate,
                byName + "?sslmode=require&sslrootcert=" + another,
                byName + "?sslmode=verify-ca&sslrootcert=no-such-file",
                byName + "?sslrootcert=system"))
        .allSatisfy(
            refused -> assertThat(failure(refused).hint()).startsWith("TLS could not be set up"));
  }

  @Test
  void aFailureGivesItsStateAndNameAndNoPartOfTheUrl() {
    assertThat(failure(url.replace(server.password(), "MARK")))
        .hasMessageStartingWith("28P01 invalid_password: ")
        .hasMessageNotContainingAny("MARK", "agent", server.host())
        .hasNoCause();
    assertThat(failure(url + "MARK"))
        .hasMessageStartingWith("3D000 invalid_catalog_name: ")
        .hasMessageNotContaining("MARK");
    assertThat(failure(PostgresRequest.of(url, "nobody")))
        .hasMessageStartingWith("42704 undefined_object: ");
  }

  @Test
  void aServerThatNeverAnswersIsGivenUpOn() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(failure("postgres://u@127.0.0.1:" + silent.getLocalPort() + "/x").sqlState())
          .isEqualTo("08001");
    }
  }

  @Test
  void inAContainerTheHintForLocalhostIsTheServicesName() throws Exception {
    String closed = "postgres://u@localhost:" + LocalPostgres.freePort() + "/x";

    assertThat(failure(new PostgresRequest(closed, null, Duration.ofMillis(300), true)).hint())
        .contains("service's name");
    assertThat(failure(closed).hint()).startsWith("No server answered");
  }

  private static Database scan(String url) throws PostgresFailure {
    return PostgresScan.scan(PostgresRequest.of(url, null));
  }

  private static PostgresFailure failure(String url) {
    return failure(PostgresRequest.of(url, null));
  }

  private static PostgresFailure failure(PostgresRequest request) {
    return catchThrowableOfType(PostgresFailure.class, () -> PostgresScan.scan(request));
  }

  static String ask(String url, String sql) throws PostgresFailure {
    return ReadOnlySession.read(
        PostgresRequest.of(url, null),
        connection -> {
          try (Statement statement = connection.createStatement();
              ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getString(1);
          }
        });
  }
}
