package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.scan.MemoryScan;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.report.Format;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who can start an agent, times what it can then do. */
class SeverityTest {
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String GITHUB_SERVER =
      "'{\"mcpServers\":{\"hub\":{\"command\":\"docker\",\"args\":[\"run\",\"ghcr.io/github/github-mcp-server:v1.0.0\"]}}}'";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Bash                       | contents: read       | high F   | run any command
      Bash(python3 *)            | contents: read       | high F   | which runs any command
      Bash(terraform destroy:*)  | contents: read       | high F   | terraform destroy
      Bash(gh pr merge:*)        | contents: write      | high F   | gh pr merge
      Bash(gh pr merge:*)        | issues: write        | medium B | narrow changes
      Bash(gh pr merge:*)        | contents: read       | low A    | can only have it read
      Edit,Bash(npm test)        | contents: read       | high F   | editing a script
      Bash(npm test)             | contents: read       | low A    | can only have it read
      Bash(git push:*)           | contents: write      | high C   | git push
      WebFetch                   | contents: write      | high C   | send a token
      WebFetch                   | contents: read       | low A    | can only have it read
      Bash(gh issue edit:*)      | issues: write        | medium B | gh issue edit
      Bash(gh issue edit:*)      | issues: read         | low A    | can only have it read
      Bash(unheard-of:*)         | contents: read       | medium B | not in the catalog
      Bash(gh label list)        | issues: write        | low A    | can only have it read
      """)
  void anOpenAgentIsGradedByItsCommandsAndItsToken(
      String tools, String scope, String expected, String words) {
    Report report = Jobs.scan("issues", scope, Jobs.claude(tools, ""));

    assertThat(Jobs.verdict(report, OPEN)).isEqualTo(expected);
    assertThat(Jobs.message(report, OPEN)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "merge_pull_request, contents: write, high F",
    "delete_file, contents: write, high F",
    "add_issue_comment, issues: write, medium B",
    "get_me, contents: write, low A"
  })
  void aServersToolCountsLikeTheCommandThatDoesTheSame(String tool, String scope, String expected) {
    String step = Jobs.claude("mcp__hub__" + tool, ", mcp_config: " + GITHUB_SERVER);
    Report report = Jobs.scan("issues", scope, step);

    assertThat(Jobs.finding(report, OPEN).map(it -> it.severity().label() + " " + it.bestGrade()))
        .contains(expected);
  }

  @Test
  void aPersonalTokenLiftsTheLimitOfTheJobsOwn() {
    String step = Jobs.claude("Bash(gh pr merge:*)", "").replace("github.token", "secrets.BOT");

    assertThat(Jobs.verdict(Jobs.scan("issues", "contents: read", step), OPEN)).isEqualTo("high F");
  }

  @Test
  void aBotThatCanCommentCanGiveAwayTheSecretsOfItsOwnStep() {
    String secret = "env: {NPM_TOKEN: '${{ secrets.NPM_TOKEN }}'}";
    String bot = Jobs.claude("Bash(gh issue comment:*)", "");

    Report own = Jobs.scan("issues", "issues: write", "{" + secret + ", " + bot.substring(1));
    Report others = Jobs.scan("issues", "issues: write", "{run: ls, " + secret + "}", bot);

    assertThat(Jobs.message(own, OPEN)).contains("send out NPM_TOKEN");
    assertThat(Jobs.verdict(others, OPEN)).isEqualTo("medium B");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      codex exec --full-auto go | contents: read  | low A
      codex exec --full-auto go | contents: write | medium B
      codex exec --full-auto -c sandbox_workspace_write.network_access=true go | contents: read  | medium B
      codex exec --full-auto -c sandbox_workspace_write.network_access=true go | contents: write | high F
      codex exec --yolo go      | contents: read  | high F
      """)
  void aSandboxCountsForAsMuchAsItKeepsIn(String command, String scope, String expected) {
    assertThat(Jobs.verdict(Jobs.scan("issues", scope, "{run: " + command + "}"), OPEN))
        .isEqualTo(expected);
  }

  @Test
  void anOpenAgentOfUnknownReachIsNeverAnA() {
    String unseen =
        "{uses: anthropics/claude-code-base-action@v1, with: {claude_args: '${{ vars.A }}'}}";

    assertThat(Jobs.verdict(Jobs.scan("issues", "contents: read", unseen), OPEN))
        .isEqualTo("medium B");
    assertThat(Jobs.verdict(Jobs.scan("issues", "contents: write", unseen), OPEN))
        .isEqualTo("high C");
  }

  @Test
  void aHarmlessBotRaisesNoAlarmOverItsPrompt() {
    String step =
        Jobs.claude("Read", "").replace("prompt: go", "prompt: '${{ github.event.issue.body }}'");
    Report report = Jobs.scan("issues", "issues: write", step);

    assertThat(Jobs.verdict(report, "agent_workflow_untrusted_prompt")).isEqualTo("low A");
    assertThat(report.score().points()).isEqualTo(100);
  }

  @Test
  void aJobForWritersIsNeverSaidToAskFirst() {
    Report report =
        Jobs.scan("workflow_dispatch", "contents: write", Jobs.claude("Bash,WebFetch", ""));

    assertThat(report.score().points()).isEqualTo(100);
    assertThat(Jobs.message(report, "lethal_trifecta")).contains("It is started by writers.");
    assertThat(Format.HTML.render(report))
        .contains("writes, started by writers")
        .doesNotContain(", asks first");
  }

  @ParameterizedTest
  @CsvSource({"Bash, MEDIUM", "Bash(gh issue edit:*), LOW", "Bash(gh issue view:*), INFO"})
  void aPrivateRepositoryIsOneStepLessSevereAndSaysWho(
      String tools, Severity expected, @TempDir Path dir) {
    new Repo(dir).with(Jobs.PATH, Jobs.workflow("issues", "issues: write", Jobs.claude(tools, "")));
    Report report = Scanner.scan(ScanRequest.of(dir).inPrivateRepository(true));

    assertThat(report.findings()).allMatch(finding -> expected.atLeast(finding.severity()));
    assertThat(Jobs.finding(report, OPEN).map(Finding::severity)).contains(expected);
    assertThat(Jobs.message(report, OPEN))
        .startsWith("Anyone who can read this private repository");
  }

  @Test
  void aGateThatLetsAPrivateRepositorysReadersInIsOpenThere(@TempDir Path dir) {
    new Repo(dir)
        .with(
            Jobs.PATH,
            Jobs.workflow("issues", "issues: write", Jobs.claude("Bash", ""))
                + "    if: github.event.repository.private || github.actor == 'a'\n");

    assertThat(Jobs.message(Scanner.scan(ScanRequest.of(dir).inPrivateRepository(true)), OPEN))
        .startsWith("Anyone who can read this private repository");
  }

  @Test
  void aCachesKeyIsNoSecret() {
    String cache =
        "{uses: Swatinem/rust-cache@v2, with: {prefix-key: v2-build-outputs, shared-key: v3-a1b2, key: v4-c3d4}}";

    assertThat(Jobs.scan("push", "contents: read", cache, Jobs.claude("Read", "")).findings())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      opened  ; contains(github.event.issue.labels.*.name, 'problem')       ; high F
      opened  ; contains(join(github.event.issue.labels.*.name), 'idea')    ; high F
      opened  ; ~!contains(github.event.issue.labels.*.name, 'problem')~    ; high F
      opened  ; contains(github.event.issue.labels.*.name, 'approved')      ; none A
      labeled ; github.event.label.name == 'Problem'                        ; high F
      labeled ; contains(fromJSON('["a", "idea"]'), github.event.label.name) ; high F
      labeled ; github.event.label.name == 'approved'                       ; none A
      labeled ; true                                                        ; high F
      """)
  void aLabelThatATemplateAppliesIsNoMaintainers(String type, String condition, String expected) {
    String workflow =
        Jobs.workflow(
                "{issues: {types: [" + type + "]}}", "contents: write", Jobs.claude("Bash", ""))
            + "    if: |\n      "
            + condition
            + "\n";
    Report report =
        MemoryScan.of(
            Map.of(
                Jobs.PATH,
                workflow,
                ".github/ISSUE_TEMPLATE/problem.yml",
                "name: Problem\nlabels: [problem]\n",
                ".github/ISSUE_TEMPLATE/idea.md",
                "\uFEFF---\r\nlabels: new, idea\r\n---\r\nText",
                ".github/DISCUSSION_TEMPLATE/other.yml",
                "labels: [approved]\n"));

    assertThat(Jobs.verdict(report, OPEN)).isEqualTo(expected);
  }

  @Test
  void aGateHoldsAtTheEndOfALongChainOfJobs() {
    StringBuilder workflow = new StringBuilder("on: issues\njobs:\n");
    workflow.append("  j3000: {needs: j2999, steps: [{run: gemini --yolo -p go}]}\n");
    for (int i = 2999; i > 0; i--) {
      workflow.append("  j%d: {needs: j%d}\n".formatted(i, i - 1));
    }
    workflow.append("  j0: {if: github.actor == 'someone'}\n");
    Report report = MemoryScan.of(Map.of(Jobs.PATH, workflow.toString()));

    assertThat(report.facts().coverage().problems()).isEmpty();
    assertThat(report.facts().agents()).hasSize(1);
    assertThat(Jobs.verdict(report, OPEN)).isEqualTo("none A");
  }
}
