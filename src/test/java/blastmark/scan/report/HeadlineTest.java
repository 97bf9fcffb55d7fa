package blastmark.scan.report;

import static blastmark.scan.report.SampleReport.ENTRY;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Problem;
import blastmark.common.model.Severity;
import blastmark.scan.MemoryScan;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Report;
import blastmark.scan.model.WritePath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeadlineTest {
  private final SampleReport sample = new SampleReport();

  @Test
  void namesTheGradeTheWritePathsAndTheCostliestItem() {
    withServer()
        .finding("archived_postgres_server", Severity.HIGH, "db", ENTRY, 20)
        .writePath(WritePath.Kind.TOOL, "db", "query", List.of(ENTRY), "", 4);

    assertThat(Headline.of(sample.build()))
        .isEqualTo(
            "Blast radius: C · 1 write path with no check · fix this first: Archived Postgres server (db)");
  }

  @Test
  void theWorstFindingIsToBeFixedFirstAndNotItsExtraCost() {
    String workflow =
        """
        on: issues
        jobs:
          triage:
            runs-on: ubuntu-latest
            steps:
              - run: claude -p "${{ github.event.issue.body }}" --dangerously-skip-permissions
        """;
    Report report = MemoryScan.of(Map.of(".github/workflows/triage.yml", workflow));

    assertThat(report.score().deductions().get(0).id()).isEqualTo(Deduction.WORST_FINDING);
    assertThat(Headline.of(report)).contains("fix this first: ").doesNotContain("Extra");
  }

  @Test
  void aCleanSetUpHasNothingToFixFirst() {
    assertThat(Headline.of(withServer().build()))
        .isEqualTo("Blast radius: A · 0 write paths with no check");
  }

  @Test
  void anOpenShellIsNotSummedUpAsNoWritePaths() {
    Map<String, String> shell =
        Map.of(".claude/settings.json", "{\"permissions\": {\"allow\": [\"Bash\"]}}");

    assertThat(Headline.of(MemoryScan.of(shell)))
        .startsWith("Blast radius: D · 1 high finding · fix this first: ");
  }

  @Test
  void aScanOfOnlyADatabaseSaysSo() {
    sample.database("agent", List.of());

    assertThat(Headline.of(sample.build())).contains("· database only ·").doesNotContain("set-up");
  }

  @Test
  void countsUnknownServers() {
    withServer()
        .writePath(WritePath.Kind.UNKNOWN_SERVER, "one", "", List.of(ENTRY), "", 4)
        .writePath(WritePath.Kind.UNKNOWN_SERVER, "two", "", List.of(ENTRY), "", 4);

    assertThat(Headline.of(sample.build()))
        .isEqualTo(
            "Blast radius: A · 2 write paths with no check · 2 unknown servers · fix this first: one");
  }

  @Test
  void saysWhenNoAgentSetUpWasFound() {
    assertThat(Headline.of(sample.build())).isEqualTo("Blast radius: A · no agent set-up found");
  }

  @Test
  void anUnreadableConfigIsNotTakenForTheLackOfOne() {
    sample.problems.add(new Problem(ENTRY, "invalid JSON"));

    assertThat(Headline.of(sample.build()))
        .isEqualTo("Blast radius: A at best · no agent set-up found in what could be read");
  }

  @Test
  void aFailedDatabasePartMakesEveryShownGradeAnUpperBound() {
    withServer().databaseProblem = "28P01 invalid_password";
    Report report = sample.build();

    assertThat(
            List.of(
                TerminalReport.render(report, false),
                Format.MD.render(report),
                Format.HTML.render(report),
                Format.JSON.render(report),
                Format.SARIF.render(report),
                Badge.json(report)))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("A at best")
                    .doesNotContainPattern("(Blast radius: A|100 of 100)(?! at best)"));
  }

  private SampleReport withServer() {
    return sample.server("db", ENTRY, SampleReport.profile("postgres", false));
  }
}
