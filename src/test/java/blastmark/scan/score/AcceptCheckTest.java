package blastmark.scan.score;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.pg.PostgresRequest;
import blastmark.review.RankingRow;
import blastmark.review.Repositories;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.MemoryScan;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.project.Config;
import blastmark.scan.report.Badge;
import blastmark.scan.report.Format;
import blastmark.scan.report.Headline;
import blastmark.scan.report.Share;
import blastmark.scan.report.TerminalReport;
import blastmark.scan.stored.StoredReport;
import blastmark.testing.Repo;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcceptCheckTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String SHELL = "shell_without_approval";
  private static final String SECRET = "plaintext_secret_in_config";
  private static final String BOT = ".github/workflows/bot.yml";

  private static String config(String comment, String id, String limit) {
    return "version: 1\naccept:\n  %s\n  - id: \"%s\"\n    reason: Needed.\n%s"
        .formatted(comment, id, limit.replace(';', '\n').indent(4));
  }

  private static Report allowing(String rules, String comment, String limit) {
    return MemoryScan.of(
        Map.of(
            SETTINGS,
            "{\"permissions\": {\"allow\": [\"" + rules.replace(" ", "\", \"") + "\"]}}",
            Config.PATH,
            config(comment, SHELL + ":" + SETTINGS, limit)));
  }

  private static Report withSecrets(String variables, String limit) {
    String workflow =
        """
        on: workflow_dispatch
        jobs:
          bot:
            runs-on: ubuntu-latest
            steps:
              - uses: anthropics/claude-code-action@v1
                env: {%s}
        """;
    return MemoryScan.of(
        Map.of(
            BOT,
            workflow.formatted(variables),
            Config.PATH,
            config("", SECRET + ":" + BOT, limit)));
  }

  private static String linesToPaste(Report report) {
    return TerminalReport.render(report, false)
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith("severity: ") || line.startsWith("covers: "))
        .collect(Collectors.joining(";"));
  }

  private static boolean increases(Report before, Report after) {
    return ReachDiff.between(StoredReport.of(before, ""), StoredReport.of(after, "")).increased();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Bash(node:*)|''|severity: high;covers: [node]|true",
        "Bash(node:*)|''|severity: medium;covers: [node]|false",
        "Bash(node:*) Bash(ruby:*)|''|severity: high;covers: [node]|false",
        "Bash(node:*) Bash|''|severity: high;covers: [node]|false",
        "Bash(node:*)|''|severity: high;covers: [any command]|true",
        "Bash|''|''|false",
        "Bash(node:*)|''|severity: high|false",
        "Bash(node:*)|'# For node scripts.'|severity: high|true",
        "Bash(node:*) Bash(ruby:*)|''|''|false",
        "Bash(node:*) Bash|'# medium, when it was accepted'|''|false",
        "Bash(node:*) Bash|'# high: Claude Code runs any command without asking.'|''|true"
      })
  void anAcceptCoversItsSeverityAndItsProgramsAndNoMore(
      String rules, String comment, String limit, boolean covered) {
    assertThat(Repo.findingIds(allowing(rules, comment, limit)).contains(SHELL))
        .isEqualTo(!covered);
  }

  @ParameterizedTest
  @CsvSource({
    "create_issue, '', true",
    "delete_file, '', false",
    "delete_file, severity: high, true"
  })
  void anAcceptThatStatesNoSeverityCoversNoHighFindingThatMayHaveBeenMedium(
      String tool, String limit, boolean covered) {
    String id = "write_tool_auto_approved";
    Report report =
        MemoryScan.of(
            Map.of(
                ".mcp.json",
                "{\"mcpServers\": {\"github\": {\"url\": \"https://api.githubcopilot.com/mcp/\"}}}",
                SETTINGS,
                "{\"permissions\": {\"allow\": [\"mcp__github__" + tool + "\"]}}",
                Config.PATH,
                config("", id + ":" + SETTINGS + "#github", limit)));

    assertThat(Repo.findingIds(report).contains(id)).isEqualTo(!covered);
  }

  @Test
  void anAcceptThatStatesNoSeverityCoversAFindingThatIsAlwaysHigh() {
    Report report =
        MemoryScan.of(
            Map.of(
                SETTINGS,
                "{\"permissions\": {\"defaultMode\": \"bypassPermissions\"}}",
                Config.PATH,
                config("", "approvals_bypassed:" + SETTINGS, "")));

    assertThat(report.allowances().risks())
        .extracting(AcceptedRisk::status)
        .containsExactly(AcceptedRisk.Status.ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"severity: high, false", "severity: high;covers: [grave harm by a stranger], true"})
  void anAcceptCoversAStrangersShellOnlyByName(String limit, boolean covered) {
    String id = "agent_workflow_open_to_anyone";
    Report report =
        MemoryScan.of(
            Map.of(
                BOT,
                "{on: issues, jobs: {bot: {steps: [{run: claude -p go --allowedTools Bash}]}}}",
                Config.PATH,
                config("", id + ":workflow:" + BOT + "#bot", limit)));

    assertThat(Repo.findingIds(report).contains(id)).isEqualTo(!covered);
  }

  @Test
  void thePrintedLinesCoverOneSecretByNameAndNoLaterOne() {
    String first = "DEPLOY_PASSWORD: made-up-" + "Zq81vKd03LmPw7";
    Report unbound = withSecrets(first, "");
    String limit = linesToPaste(unbound);

    assertThat(Repo.findingIds(unbound)).contains(SECRET);
    assertThat(limit).isEqualTo("severity: high;covers: [\"DEPLOY_PASSWORD\"]");
    assertThat(Repo.findingIds(withSecrets(first + "x", limit))).doesNotContain(SECRET);
    Report second = withSecrets(first + ", " + first.replace("DEPLOY", "ADMIN"), limit);
    assertThat(Repo.findingIds(second)).contains(SECRET);
    assertThat(Format.MD.render(second)).contains("does not cover ADMIN");
  }

  @Test
  void anAcceptedRoutineCoversNoLaterOne(@TempDir Path temp) {
    try (TestDatabase database = TestPostgres.shared().createDatabase()) {
      String routine =
          "CREATE FUNCTION %s() RETURNS int LANGUAGE sql STABLE SECURITY DEFINER AS 'SELECT 1'";
      String role = database.name() + "_agent";
      database.execute("CREATE ROLE " + role);
      String id = "security_definer_executable";
      new Repo(temp).with(Config.PATH, config("# note_count only counts.", id + ":" + role, ""));
      ScanRequest request =
          ScanRequest.of(temp).withPostgres(PostgresRequest.of(database.url(), role));
      database.execute(routine.formatted("note_count"));
      Report before = Scanner.scan(request);
      database.execute(routine.formatted("all_keys"));
      Report after = Scanner.scan(request);
      database.execute("DROP FUNCTION note_count");
      Report replaced = Scanner.scan(request);

      assertThat(Repo.findingIds(before)).doesNotContain(id);
      assertThat(Repo.findingIds(after)).contains(id);
      assertThat(Repo.findingIds(replaced)).contains(id);
      assertThat(increases(before, after)).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "severity: high;covers: [node]|severity: high;covers: [node, ruby]|true",
        "severity: medium;covers: [node]|severity: high;covers: [node]|true",
        "severity: high;covers: [node]|''|true",
        "severity: high;covers: [node, ruby]|severity: high;covers: [node]|false",
        "''|severity: high;covers: [node]|true",
        "''|severity: medium;covers: [node]|false"
      })
  void aWiderAcceptIsAnIncreaseAndANarrowerOneIsNot(String before, String after, boolean wider) {
    assertThat(increases(allowing("Bash(node:*)", "", before), allowing("Bash(node:*)", "", after)))
        .isEqualTo(wider);
  }

  @Test
  void acceptsPassGatesButChangeNoBadgeShareLinkOrRanking() throws IOException {
    Report open = allowing("Bash", "", "severity: low");
    Report accepted = allowing("Bash", "", "severity: high;covers: [any command]");
    String before = open.score().grade() + " (" + open.score().points() + ")";

    assertThat(accepted.score().points()).isGreaterThan(open.score().points());
    assertThat(Badge.json(accepted)).isEqualTo(Badge.json(open));
    assertThat(Share.link(accepted, "https://example.com/", Path.of(""), false))
        .isEqualTo(Share.link(open, "https://example.com/", Path.of(""), false));
    assertThat(Headline.of(accepted)).contains(before + " before 1 accepted risk");
    assertThat(RankingRow.all(Repositories.named("app", StoredReport.of(accepted, "")).overview()))
        .extracting(RankingRow::grade)
        .containsExactly(before + ", " + accepted.score().grade() + " after 1 accept");
  }
}
