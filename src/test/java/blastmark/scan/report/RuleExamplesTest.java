package blastmark.scan.report;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.pg.PostgresRequest;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.aws.AwsRequest;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Report;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.rules.Rules;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Scans the before and the after that the manual shows under each finding. */
class RuleExamplesTest {
  private static final Map<String, RuleExample> EXAMPLES = RuleExample.all();
  private static final String AWS_EXPORT = "iam.json";
  private static final String SERVER_SETTINGS = "postgresql.conf";
  private static final String FRESH_SHOP =
      """
      DROP SCHEMA IF EXISTS public, closed CASCADE;
      DROP ROLE IF EXISTS agent;
      CREATE ROLE agent LOGIN;
      CREATE SCHEMA public;
      GRANT USAGE ON SCHEMA public TO PUBLIC;
      CREATE TABLE products (id int PRIMARY KEY);
      CREATE TABLE invoices (id int PRIMARY KEY);
      """;

  /** Not the shared server: one example makes a database, and one needs another setting. */
  private static TestPostgres server;

  private static TestDatabase shop;

  @TempDir Path folder;

  @BeforeAll
  static void startPostgres() {
    server = TestPostgres.start("wal_level=replica");
    shop = server.createDatabase().execute("CREATE ROLE migrator");
  }

  @AfterAll
  static void stopPostgres() {
    server.close();
  }

  static List<String> ids() {
    return Rules.infos().stream().map(RuleInfo::id).toList();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theBeforeRaisesTheFindingAndTheAfterDoesNot(String id) {
    assertThat(EXAMPLES).as("src/main/resources/blastmark/rules/examples.yaml").containsKey(id);
    RuleExample example = EXAMPLES.get(id);
    if (example.file() == null) {
      shop.execute(FRESH_SHOP);
    }

    List<String> before = raised(scan(example, example.before()));
    Report after = scan(example, example.after());

    assertThat(before).contains(id);
    assertThat(raised(after)).doesNotContain(id);
    assertThat(before).as("the repair raises nothing new").containsAll(raised(after));
    assertThat(after.complete()).isTrue();
  }

  @Test
  void everyExampleBelongsToAFinding() {
    assertThat(EXAMPLES.keySet()).isSubsetOf(ids());
  }

  @Test
  void theManualsPageIsGeneratedFromTheRulesAndTheirExamples() {
    String page = Program.inProcess("explain", "--markdown").out();

    assertThat(Path.of("docs/rules.md"))
        .as("run: bin/blastmark explain --markdown > docs/rules.md")
        .hasContent(page);
    for (RuleExample example : EXAMPLES.values()) {
      assertThat(page).contains(example.after().strip());
      if (example.before() != null) {
        assertThat(page).contains(example.before().strip());
      }
    }
  }

  @Test
  void explainShowsTheConditionsAndTheExample() {
    assertThat(Program.inProcess("explain", "role_createdb").out())
        .contains("When\n", "How to fix it\n")
        .endsWith(
            "Before\n  ALTER ROLE agent CREATEDB;\n\nAfter\n  ALTER ROLE agent NOCREATEDB;\n");
  }

  private Report scan(RuleExample example, String text) {
    if (example.file() == null) {
      return scanRole(shop.execute(text), "agent");
    }
    if (example.file().equals(SERVER_SETTINGS)) {
      return scanServerWith(text);
    }
    Repo repo = new Repo(folder);
    example.otherFiles().forEach(repo::with);
    if (text != null) {
      repo.with(example.file(), withSecrets(text));
    }
    ScanRequest request = ScanRequest.of(folder);
    if (example.file().equals(AWS_EXPORT)) {
      request.withAws(new AwsRequest(folder.resolve(AWS_EXPORT), List.of("agent")));
    }
    return Scanner.scan(request);
  }

  /** The setting needs a restart, so this picks the running server that has it. */
  private Report scanServerWith(String setting) {
    TestPostgres chosen = setting.endsWith("replica") ? server : TestPostgres.shared();
    try (TestDatabase database = chosen.createDatabase()) {
      database.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC");
      database.execute("CREATE TABLE notes (id int); CREATE ROLE visitor LOGIN");
      assertThat("wal_level = " + database.query("SHOW wal_level").get(0)).isEqualTo(setting);
      return scanRole(database, "visitor");
    }
  }

  private Report scanRole(TestDatabase database, String role) {
    return Scanner.scan(
        ScanRequest.of(folder).withPostgres(PostgresRequest.of(database.url(), role)));
  }

  private static String withSecrets(String text) {
    String random = (UUID.randomUUID() + "" + UUID.randomUUID()).replace("-", "");
    return text.replace("ghp_TOKEN", "ghp_" + random.substring(0, 36))
        .replace("PASSWORD", random.substring(36));
  }

  /** A write path is explained like a finding, but a report lists it apart. */
  private static List<String> raised(Report report) {
    List<String> ids = new ArrayList<>(Repo.findingIds(report));
    if (report.score().deductions().stream()
        .anyMatch(deduction -> deduction.id().equals(Deduction.UNCHECKED_WRITE_PATH))) {
      ids.add(Deduction.UNCHECKED_WRITE_PATH);
    }
    return ids;
  }
}
