package blastmark.scan.report;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.review.fix.Fixable;
import blastmark.scan.MemoryScan;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Report;
import blastmark.scan.report.view.DeductionRow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalSummaryTest {
  private static final String SETTINGS = ".claude/settings.json";

  @Test
  void theRiskyExampleFitsOneScreenWithItsFindingsDeductionsAndFix() {
    ScanRequest request = ScanRequest.of(Path.of("examples/risky-agent"));
    Report report = Fixable.markIn(Scanner.scan(request), request);
    List<String> lines = render(report).lines().toList();

    assertThat(lines).hasSizeLessThanOrEqualTo(28).startsWith(Headline.of(report));
    assertThat(lines.stream().skip(1)).allMatch(line -> line.length() <= 80);
    assertThat(lines).filteredOn(line -> line.matches(" +(medium|low) +\\S+:\\d+ .*")).hasSize(3);
    assertThat(lines)
        .filteredOn(line -> line.matches(" +−\\d+ .*"))
        .hasSameSizeAs(DeductionRow.charged(report));
    assertThat(lines).contains("Fix: blastmark fix --dir examples/risky-agent --write");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "Bash"              | Claude Code can run any command.
          "Bash(python3:*)"   | Claude Code can run any command (python3).
          "Bash(git push:*)"  | Claude Code can run `git push`
          "Edit"              | Claude Code can edit files
          "Read"              | Nothing risky was found.
          """)
  void saysWhatAnAgentCanDoUnasked(String rule, String sentence) {
    assertThat(render(MemoryScan.of(Map.of(SETTINGS, allowing(rule)))))
        .contains("Unasked:  " + sentence);
  }

  @Test
  void aRiskThatWaitsForAWriterIsNotCalledNothingRisky() {
    String workflow =
        """
        on: workflow_dispatch
        permissions: {contents: write}
        jobs: {a: {steps: [{run: gh pr checkout $N}, {run: claude -p go}]}}
        """;

    assertThat(render(MemoryScan.of(Map.of(".github/workflows/a.yml", workflow))))
        .contains("Unasked:  Nothing, but see the findings");
  }

  @Test
  void aProgramOfTheAgentsChoiceIsNotQuotedAsACommand() {
    assertThat(
            render(
                MemoryScan.of(Map.of(SETTINGS, allowing("\"Bash(node:*)\",\n\"Bash(CI=1:*)\"")))))
        .contains("`node`, any program");
  }

  @Test
  void whatCouldNotBeJudgedAndWhatIsAcceptedStayInView() {
    Report report =
        MemoryScan.of(
            Map.of(
                ".cursor/mcp.json",
                "{",
                SETTINGS,
                "{\"permissions\": {\"allow\": [\"Bash\"], \"newPower\": true}}",
                ".blastmark/config.yaml",
                "version: 1\naccept:\n  - id: gone\n    reason: Once.\n"));

    assertThat(render(report))
        .contains("at best", "! .cursor/mcp.json:1: ", "? " + SETTINGS + ":1: permissions.newPower")
        .contains("gone: matches nothing");
  }

  @Test
  void anIdOrAPathIsNeverWrappedEvenWithSpaces() {
    String path = "a folder with spaces/".repeat(5) + SETTINGS;
    Report report = MemoryScan.of(Map.of(path, allowing("\"Bash\"")));

    assertThat(render(report)).contains("high  " + path + ":1\n");
    assertThat(TerminalReport.render(report, false))
        .contains(path + ":1", report.findings().get(0).key());
  }

  @Test
  void theFixCommandsCanBePastedIntoAShell() {
    SampleReport sample = new SampleReport();
    sample.dir = "it's $(here)";
    sample.finding("plaintext_secret_in_config", Severity.MEDIUM, "pay", SampleReport.ENTRY, 8);
    sample.finding("role_createrole", Severity.MEDIUM, "app", null, 8).database("app", List.of());

    assertThat(TerminalSummary.render(sample.build(), false, "SHOP_URL"))
        .contains("blastmark fix --dir 'it'\\''s $(here)' --write\n")
        .contains("blastmark fix postgres --postgres-dsn-env SHOP_URL --postgres-role app");
    assertThat(render(new SampleReport().build())).doesNotContain("blastmark fix");
  }

  private static String allowing(String rule) {
    return "{\"permissions\": {\"allow\": [" + rule + "]}}";
  }

  private static String render(Report report) {
    return TerminalSummary.render(report, false, null);
  }
}
