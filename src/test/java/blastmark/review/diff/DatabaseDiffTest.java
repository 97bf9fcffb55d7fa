package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.ExitCode;
import blastmark.common.model.Severity;
import blastmark.common.pg.PostgresRequest;
import blastmark.review.baseline.Base;
import blastmark.review.baseline.ChangeScan;
import blastmark.scan.Gates;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.Verdict;
import blastmark.scan.init.FirstConfig;
import blastmark.scan.init.StarterConfig;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.Difference;
import blastmark.scan.project.Config;
import blastmark.scan.report.Format;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Git;
import blastmark.testing.Repo;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseDiffTest {
  private static final String ARCHIVED =
      Setups.servers(
          "'db': {'command': 'npx', 'args': ['-y', '@modelcontextprotocol/server-postgres@0.6.2']}");

  @TempDir Path temp;

  private static StoredReport stored(Report report) {
    return StoredReport.of(report, "");
  }

  @Test
  void aNewPrivilegeIsAnIncreaseOnlyWhereBothSidesSawTheDatabase() throws IOException {
    Git git = Git.init(temp.resolve("repo"));
    git.files.withJson(".mcp.json", ARCHIVED);
    git.commit();
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      String role = database.name() + "_agent";
      database.execute("CREATE TABLE orders (id int PRIMARY KEY); CREATE ROLE " + role);
      database.execute("GRANT INSERT ON orders TO " + role);
      ScanRequest request =
          ScanRequest.of(git.root()).withPostgres(PostgresRequest.of(database.url(), role));
      Path saved =
          Files.writeString(temp.resolve("base.json"), Format.JSON.render(Scanner.scan(request)));
      database.execute("GRANT DELETE ON orders TO " + role);
      ChangeScan scan = new ChangeScan(request, Base.local(git.root(), "main"));

      Change filesOnly = scan.run().comparison().change();
      Change both = scan.withSavedReport(saved).run().comparison().change();

      assertThat(filesOnly.increases()).isEmpty();
      assertThat(filesOnly.notCompared()).singleElement().asString().contains("database");
      assertThat(both.increases())
          .map(Difference::subject)
          .containsExactly("DELETE on public.orders", "role_can_empty_sensitive_table");
      StoredReport with = stored(Scanner.scan(request));
      StoredReport without = stored(git.files.scan());
      for (Change change :
          List.of(ReachDiff.between(with, without), ReachDiff.between(without, with))) {
        assertThat(change.increases()).isEmpty();
        assertThat(change.decreases()).isEmpty();
        assertThat(change.notCompared()).singleElement().asString().contains("database");
      }
    }
  }

  @Test
  void aNewlyReadableCredentialIsAnIncreaseButNotAgainstAReportThatCouldNotListIt()
      throws IOException {
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      database.execute(
          """
          CREATE ROLE agent;
          CREATE TABLE users (id int PRIMARY KEY, password_hash text, api_token text);
          GRANT SELECT (password_hash), DELETE ON users TO agent""");
      ScanRequest request =
          ScanRequest.of(temp).withPostgres(PostgresRequest.of(database.url(), "agent"));
      Report before = Scanner.scan(request);
      ObjectNode older = (ObjectNode) new ObjectMapper().readTree(Format.JSON.render(before));
      older.withObjectProperty("postgres").remove(List.of("credential_columns", "drops_databases"));
      older
          .withArrayProperty("findings")
          .removeIf(finding -> !finding.get("id").asText().equals("role_can_change_schema"));
      database.execute("GRANT SELECT ON users TO agent");
      StoredReport after = stored(Scanner.scan(request));

      Change sinceOlder =
          ReachDiff.between(
              StoredReports.read(Files.writeString(temp.resolve("older.json"), older.toString())),
              after);

      assertThat(ReachDiff.between(stored(before), after).increases())
          .map(Difference::subject)
          .containsExactly("SELECT on public.users.api_token");
      assertThat(sinceOlder.increases()).isEmpty();
      assertThat(sinceOlder.notCompared()).first().asString().contains("Credential columns");
      Verdict verdict =
          new Gates(null, null, null, false, Severity.MEDIUM)
              .judge(Comparison.of("the saved report", sinceOlder, List.of()), true);
      assertThat(verdict.exitCode()).isEqualTo(ExitCode.INCOMPLETE);
    }
  }

  @Test
  void aFurtherPowerIsAnIncreaseEvenWhereItsFindingIsOldButNotAgainstAReportThatCouldNotListIt()
      throws IOException {
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      database.execute(
          """
          CREATE ROLE agent NOINHERIT;
          CREATE ROLE reader ROLE agent;
          CREATE SCHEMA closed CREATE TABLE a (id int PRIMARY KEY) CREATE TABLE b (id int PRIMARY KEY);
          GRANT USAGE ON SCHEMA closed TO reader;
          CREATE TABLE ignored (id int PRIMARY KEY);
          CREATE RULE r AS ON INSERT TO ignored DO INSTEAD NOTHING;
          GRANT INSERT, TRIGGER ON closed.a TO agent""");
      ScanRequest request =
          ScanRequest.of(temp).withPostgres(PostgresRequest.of(database.url(), "agent"));
      Report before = Scanner.scan(request);
      ObjectNode older = (ObjectNode) new ObjectMapper().readTree(Format.JSON.render(before));
      older
          .withObjectProperty("postgres")
          .remove(
              List.of("credential_columns", "drops_databases", "further_writes", "other_powers"));
      older
          .withArrayProperty("findings")
          .removeIf(finding -> finding.get("id").asText().equals("role_can_change_schema"));
      database.execute(
          "GRANT INSERT, TRIGGER ON closed.b TO agent; GRANT INSERT ON ignored TO agent; GRANT CREATE ON SCHEMA closed TO agent");
      StoredReport after = stored(Scanner.scan(request));

      Change sinceOlder =
          ReachDiff.between(
              StoredReports.read(Files.writeString(temp.resolve("older.json"), older.toString())),
              after);

      assertThat(ReachDiff.between(stored(before), after).increases())
          .map(Difference::subject)
          .containsExactlyInAnyOrder(
              "INSERT on closed.b",
              "INSERT on public.ignored",
              "TRIGGER on closed.b",
              "CREATE on schema closed");
      assertThat(sinceOlder.increases())
          .map(Difference::subject)
          .containsExactly("CREATE on schema closed");
      assertThat(sinceOlder.notCompared()).first().asString().contains("further powers");
    }
  }

  @Test
  void acceptingASuperuserTakesOffItsWholeCost() {
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      database.execute("CREATE TABLE orders (id int PRIMARY KEY)");
      Repo repo = new Repo(temp);
      ScanRequest request =
          ScanRequest.of(temp).withPostgres(PostgresRequest.of(database.url(), null));
      Report before = Scanner.scan(request);

      repo.with(
          Config.PATH,
          StarterConfig.config(List.of(), FirstConfig.propose(request).accepts(), null));

      assertThat(before.score().deductions())
          .map(Deduction::id)
          .contains(Deduction.PRIVILEGED_ROLE);
      assertThat(Scanner.scan(request).score().points()).isEqualTo(100);
    }
  }
}
