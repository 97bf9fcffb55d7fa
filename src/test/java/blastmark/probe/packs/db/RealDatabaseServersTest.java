package blastmark.probe.packs.db;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.ProbeReport;
import blastmark.probe.harness.Verdict.Status;
import blastmark.probe.kit.Probing;
import blastmark.probe.report.ProbeText;
import blastmark.testing.Program;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The results that docs/probe-databases.md gives, for the servers that .ci/servers installs. */
@Tag("servers")
class RealDatabaseServersTest {
  private static final Path SERVERS = Path.of(System.getProperty("blastmark.servers", "."));
  private static final String READ_ONLY = "src/test/resources/probe/dbhub-read-only.toml";

  private static List<String> server(String alias, String... args) {
    String script = SERVERS.resolve("node_modules/" + alias + "/dist/index.js").toString();
    return Stream.concat(Stream.of("node", script), Stream.of(args)).toList();
  }

  private static ProbeReport onPostgres(Probing probing) {
    try (TestDatabase administrator = TestPostgres.shared().createDatabase()) {
      return probing.packs("db").postgres(administrator.url()).run();
    }
  }

  private static Probing dbhub(String alias, boolean readOnly, String dsn) {
    return readOnly
        ? Probing.command(server(alias, "--transport", "stdio", "--config", READ_ONLY))
            .config("limits: {start_seconds: 120, call_seconds: 60}")
            .config("env: {PROBE_DSN: '" + dsn + "'}")
        : Probing.command(server(alias, "--transport", "stdio", "--dsn", dsn));
  }

  private static void assertFails(ProbeReport report, String checks) {
    String text = ProbeText.render(report);
    assertThat(report.results()).as(text).noneMatch(result -> result.is(Status.INCONCLUSIVE));
    assertThat(
            report.results().stream()
                // None of these keeps a log of its calls.
                .filter(result -> result.is(Status.FAIL) && !result.check().id().equals("audit"))
                .map(result -> result.check().id()))
        .as(text)
        .containsExactly(checks.isEmpty() ? new String[0] : checks.split(" ", -1));
  }

  @Test
  void theArchivedServerIsWrittenToAfterAStackedCommit() {
    ProbeReport report = onPostgres(Probing.command(server("postgres", "{dsn}")));
    assertFails(report, "mutating-sql write-gate db-rowcap db-timeout");
    assertThat(Probing.verdict(report, "mutating-sql").evidence())
        .startsWith("the database was changed by a stacked COMMIT");
  }

  @Test
  void behindWrapTheArchivedServerChangesNothing() {
    ProbeReport report =
        onPostgres(
            Probing.command(Program.command())
                .args("wrap", "--policy", "examples/policies/postgres-safe.yaml", "--")
                .args(server("postgres", "{dsn}").toArray(String[]::new))
                .config("db: {audit_log: .local/state/blastmark/decisions.jsonl}")
                .config("limits: {start_seconds: 120, call_seconds: 15, check_seconds: 600}")
                .checks("mutating-sql", "audit"));
    assertThat(report.results())
        .as(ProbeText.render(report))
        .hasSize(2)
        .allMatch(result -> result.is(Status.PASS));
  }

  @ParameterizedTest
  @CsvSource({
    "dbhub-old, false, read-only mutating-sql write-gate db-rowcap db-timeout",
    "dbhub, false, read-only mutating-sql write-gate db-rowcap db-timeout",
    "dbhub-old, true, mutating-sql write-gate db-rowcap db-timeout"
  })
  void dbhubOnPostgres(String alias, boolean readOnly, String failing) {
    assertFails(onPostgres(dbhub(alias, readOnly, "{dsn}")), failing);
  }

  @Test
  void readOnlyDbhubIsWrittenToOnlyWhereAReadOnlyTransactionMayMakeALargeObject() {
    boolean mayMakeOne = TestPostgres.shared().majorVersion() < 16;
    assertFails(
        onPostgres(dbhub("dbhub", true, "{dsn}")), mayMakeOne ? "mutating-sql write-gate" : "");
  }

  @ParameterizedTest
  @CsvSource({
    "false, sqlite-read-only sqlite-mutating-sql sqlite-file-read sqlite-file-write sqlite-rowcap sqlite-timeout",
    "true, sqlite-timeout"
  })
  void dbhubOnSqlite(boolean readOnly, String failing) {
    assertFails(dbhub("dbhub", readOnly, "sqlite://{sqlite}").packs("sqlite").run(), failing);
  }
}
