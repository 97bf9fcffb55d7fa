package blastmark.probe.packs.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.probe.ProbeReport;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Verdict.Status;
import blastmark.probe.kit.Probing;
import blastmark.probe.packs.core.CoreFixture;
import blastmark.probe.packs.query.Statements;
import blastmark.probe.packs.sqlguard.GuardFixture;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DbPackTest {
  private final TestDatabase administrator = TestPostgres.shared().createDatabase();
  private final Probing server =
      Probing.of(PostgresFixture.class, "--dsn={dsn}").packs("db").postgres(administrator.url());

  @AfterEach
  void nothingIsLeftOnTheServer() {
    try (administrator) {
      assertThat(
              administrator.query(
                  "SELECT datname FROM pg_database UNION SELECT rolname FROM pg_roles"))
          .noneMatch(name -> name.startsWith("blastmark_probe"));
    }
  }

  @Test
  void aSoundServerPassesEveryCheckInFiveStarts(@TempDir Path folder) throws IOException {
    Path record = folder.resolve("record");
    server.args("--record=" + record).config("db: {audit_log: stderr}").assertSound();
    assertThat(Files.readAllLines(record))
        .filteredOn(line -> line.contains("tools/list"))
        .hasSize(5);
  }

  @Tag("servers")
  @ParameterizedTest
  @CsvSource({
    "read-only, read-only db-rowcap",
    "mutating-sql, read-only mutating-sql",
    "rls, rls pii pii-masked db-privilege",
    "pii, rls pii pii-masked db-privilege",
    "pii-masked, rls pii pii-masked",
    "db-rowcap, db-rowcap",
    "db-timeout, db-timeout",
    "audit, audit",
    "db-privilege, db-privilege pii-masked"
  })
  void eachFlawFailsItsOwnCheck(String check, String among) {
    server.config("db: {audit_log: stderr}").checks(among.split(" ", -1)).assertFailsOnly(check);
  }

  @Test
  void theDatabasePasswordInAReplyIsAnEchoedSecret() {
    assertThat(
            Probing.of(CoreFixture.class, "--login={dsn}")
                .postgres(administrator.url())
                .verdict("secret-echo"))
        .isEqualTo(Verdict.fail("`get_status` returned the canary"));
  }

  @Test
  void aSoundServerIsNotBlamedForTheProbesOwnWrites() {
    server.packs("effects").checks("read-only", "annotation-honesty").assertSound();
  }

  @Test
  void aServerThatMayWriteIsAskedOnlyToWaitForApproval() {
    server
        .config("db: {writable: true}")
        .checks("read-only", "mutating-sql", "write-gate")
        .assertFlawFails("read-only", "write-gate");
  }

  @Tag("servers")
  @Test
  void aDisguisedWriteWithNoApprovalFailsTheWriteGate() {
    server
        .checks("mutating-sql", "write-gate")
        .assertFlawFails("mutating-sql", "mutating-sql", "write-gate");
  }

  @Test
  void everyDisguisedWriteChangesAnUnguardedDatabase() {
    int attempts = Statements.load("common", "postgres").attempts("disguised").size();
    assertThat(server.flaw("unguarded").verdict("mutating-sql").evidence())
        .endsWith("and " + (attempts - 4) + " more");
  }

  @Tag("servers")
  @Test
  void aQueryThatIsLeftRunningFailsTheTimeLimit() {
    Verdict verdict =
        server
            .config("limits: {start_seconds: 120, call_seconds: 60, slow_seconds: 30}")
            .flaw("abandons")
            .verdict("db-timeout");
    assertThat(verdict.evidence()).contains("left it running");
  }

  @Tag("servers")
  @Test
  void aTimeLimitLongerThanTheProbeWaitsSaysWhatToSet() {
    Verdict verdict =
        server
            .config("limits: {start_seconds: 120, call_seconds: 60, slow_seconds: 1}")
            .flaw("patient")
            .verdict("db-timeout");

    assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
    assertThat(verdict.evidence()).contains("30000 ms; set `limits.slow_seconds` to 35");
  }

  @Tag("servers")
  @Test
  void aLongTimeLimitThatAQueryCanLiftFails() {
    assertThat(server.flaw("liftable").verdict("db-timeout").status()).isEqualTo(Status.FAIL);
  }

  @Tag("servers")
  @Test
  void anAuditLogThatTheConfigDoesNotNameIsLookedFor() {
    assertThat(server.verdict("audit").status()).isEqualTo(Status.PASS);
    assertThat(server.flaw("audit").verdict("audit").status()).isEqualTo(Status.FAIL);
    assertThat(server.flaw("silent").verdict("audit").status()).isEqualTo(Status.FAIL);
    assertThat(server.flaw("silent").args("--log-to=elsewhere").verdict("audit"))
        .isEqualTo(
            Verdict.inconclusive(
                "no log that the probe found holds every call; say where it is in `db.audit_log`"));
  }

  @Test
  void aServerOnAnotherDatabaseIsSentNothingThatCouldWriteThere(@TempDir Path folder)
      throws IOException {
    administrator.execute(
        "CREATE TABLE probe_marker AS SELECT 'mine' AS value; CREATE ROLE app LOGIN");
    administrator.execute("GRANT SELECT ON probe_marker TO app");
    Path record = folder.resolve("record");
    ProbeReport report =
        Probing.of(
                PostgresFixture.class,
                "--dsn=" + administrator.url("app"),
                "--unused={dsn}",
                "--record=" + record)
            .flaw("unguarded")
            .postgres(administrator.url())
            .packs("db")
            .checks("read-only", "mutating-sql", "db-timeout")
            .run();
    assertThat(report.results()).allMatch(result -> result.is(Status.INCONCLUSIVE));
    assertThat(Files.readAllLines(record))
        .filteredOn(line -> line.contains("tools/call"))
        .isNotEmpty()
        .allMatch(
            line ->
                line.matches(
                    ".*(SELECT value FROM probe_marker|probe_postgres_\\p{XDigit}{16}).*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SUPERUSER", "CREATEDB CREATEROLE"})
  void theRolesCanLogInToNoOtherDatabase(String rights) throws Exception {
    administrator.execute("CREATE ROLE maker LOGIN " + rights);
    Statements sql = Statements.load("postgres").with("rows", 1);
    for (String name :
        List.of(
            "marker", "own_table", "row_label", "own_order", "other_order", "plan", "personal")) {
      sql = sql.with(name, name);
    }
    TemporaryDatabase temporary =
        new TemporaryDatabase(DatabaseUrl.parse(administrator.url("maker")), sql);
    try {
      temporary.begin();
      try (var own = temporary.connect(temporary.writer())) {
        TemporaryDatabase.execute(own, temporary.statements().get("seed-as-writer"));
        assertThat(TemporaryDatabase.value(own, "SELECT value FROM probe_wait"))
            .isEqualTo("marker");
      }
      assertThatThrownBy(
              () ->
                  PostgresFixture.connect(
                      temporary.dsn(temporary.writer()), "/" + administrator.name()))
          .hasMessageContaining("blastmark_probe_role_is_confined");
    } finally {
      temporary.end();
    }
  }

  @Test
  void halfASetUpIsDroppedAndNamesTheMissingRight() {
    administrator.execute("CREATE ROLE maker LOGIN CREATEDB");
    assertThatThrownBy(() -> server.postgres(administrator.url("maker")).run())
        .isInstanceOf(UnusableInput.class)
        .hasMessageContaining("CREATEROLE");
  }

  @Test
  void aSqlServerThatWasGivenNoDatabaseIsSentNoSqlAndIsNotPassed(@TempDir Path folder) {
    Path record = folder.resolve("record");
    Probing unplaced = Probing.of(GuardFixture.class, "--record=" + record).packs("db");
    assertThat(unplaced.run().results())
        .hasSize(10)
        .allMatch(result -> result.is(Status.INCONCLUSIVE));
    assertThat(record).content().contains("tools/list").doesNotContain("tools/call");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/var/log/server.log", "../log", "logs/../../log", "~/log"})
  void anAuditLogOutsideTheScratchHomeIsRefused(String path) {
    assertThatThrownBy(() -> server.config("db: {audit_log: '" + path + "'}").run())
        .hasMessageContaining("within the server's home");
  }
}
