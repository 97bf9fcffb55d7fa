package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways in which an outsider gains more than the agent's own tools. */
class RoutesTest {
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String FORK = "agent_workflow_fork_checkout";
  private static final String HEAD =
      "{uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha }}'}}";
  private static final String CLI =
      "{run: npx @anthropic-ai/claude-code -p go --allowedTools Read}";
  private static final String LABELED = "{pull_request_target: {types: [labeled]}}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      pull_request_target | {uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha }}'}} | high F
      {pull_request_target: {types: [labeled]}} | {uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha }}'}} | high D
      workflow_dispatch   | {uses: actions/checkout@v4, with: {ref: 'refs/pull/${{ inputs.number }}/head'}} | high D
      workflow_dispatch   | {uses: actions/checkout@v4, with: {ref: '${{ inputs.branch }}'}} | none A
      issue_comment       | {run: 'gh pr checkout ${{ github.event.issue.number }}'} | high F
      issue_comment       | {run: 'git fetch origin pull/$N/head:pr && git checkout pr'} | high F
      issue_comment       | {run: 'git fetch origin pull/$N/head:pr && git diff pr'} | none A
      issue_comment       | {run: 'gh pr checkout $N && rm -rf .claude .mcp.json'} | none A
      pull_request        | {uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha }}'}} | none A
      pull_request_target | {uses: actions/checkout@v4} | none A
      [pull_request, workflow_dispatch] | {uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha }}'}} | none A
      [pull_request, issue_comment] | {uses: actions/checkout@v4, with: {repository: '${{ github.event.pull_request.head.repo.full_name }}'}} | none A
      [pull_request, workflow_dispatch] | {uses: actions/checkout@v4, with: {ref: 'refs/pull/${{ github.event.pull_request.number }}/merge'}} | none A
      [pull_request, workflow_dispatch] | ~{uses: actions/checkout@v4, with: {ref: 'refs/pull/${{ github.event.pull_request.number || inputs.n }}/merge'}}~ | high D
      [pull_request, issue_comment] | ~{uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha || github.sha }}'}}~ | none A
      [pull_request, issue_comment] | ~{uses: actions/checkout@v4, with: {ref: '${{ github.event.pull_request.head.sha || steps.pr.outputs.commit }}'}}~ | high F
      [pull_request, workflow_dispatch] | {run: 'git checkout ${{ github.event.pull_request.head.sha }}'} | none A
      pull_request_target | {uses: actions/checkout@v4, with: {path: pr, ref: '${{ github.event.pull_request.head.sha }}'}} | none A
      """)
  void anAgentInAForksCheckoutLoadsTheForksHooks(String on, String checkout, String expected) {
    assertThat(Jobs.verdict(Jobs.scan(on, "contents: write", checkout, CLI), FORK))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {uses: anthropics/claude-code-action@v1, with: {prompt: go}} | none A
      {uses: anthropics/claude-code-action@v1.0.73, with: {prompt: go}} | high D
      {uses: anthropics/claude-code-action@v1, with: {prompt: go, claude_args: '--allowedTools "Bash(npm test)"'}} | high D
      {uses: anthropics/claude-code-base-action@v1, with: {prompt: go}} | high D
      {run: claude --bare -p go} | none A
      {uses: openai/codex-action@v1} | none A
      {run: codex exec --yolo go} | high D
      """)
  void whatAnAgentTakesFromAForkDependsOnHowItStarts(String agent, String expected) {
    assertThat(Jobs.verdict(Jobs.scan(LABELED, "contents: write", HEAD, agent), FORK))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"always()", "github.event_name == 'pull_request'"})
  void aLaterCheckoutForAnotherEventHidesNoFork(String condition) {
    String first = "{if: github.event.issue, run: 'gh pr checkout $N'}";
    String second =
        "{if: \""
            + condition
            + "\", run: 'git checkout ${{ github.event.pull_request.head.sha }}'}";

    assertThat(
            Jobs.verdict(
                Jobs.scan("[pull_request, issue_comment]", "contents: write", first, second, CLI),
                FORK))
        .isEqualTo("high F");
  }

  @Test
  void aJobThatRefusesForksChecksOutNone() {
    String workflow =
        Jobs.workflow(LABELED, "contents: write", HEAD, CLI)
            + "    if: github.event.pull_request.head.repo.full_name == github.repository\n";

    assertThat(MemoryScan.of(Map.of(Jobs.PATH, workflow)).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      {run: 'echo "${{ steps.ask.outputs.final-message }}"'} ; high F
      {uses: actions/github-script@v7, with: {script: 'post(`${{ steps.ask.outputs.final-message }}`)'}} ; high F
      {uses: actions/github-script@v7, with: {script: 'post(${{ toJSON(steps.ask.outputs.final-message) }})'}} ; low A
      {env: {A: '${{ steps.ask.outputs.final-message }}'}, run: 'eval "$A"'} ; high F
      {env: {A: '${{ steps.ask.outputs.final-message }}'}, run: 'echo "$A" > f.sh && sh f.sh'} ; high F
      {env: {A: '${{ steps.ask.outputs.final-message }}'}, run: 'gh issue comment 1 --body "$A"'} ; low A
      {run: 'echo ${{ steps.ask.outputs.final-message == 1 }} ${{ steps.ask.outcome }}'} ; low A
      {run: python3 answer.txt} ; high F
      {run: cat answer.txt} ; low A
      """)
  void anAnswerThatALaterStepRunsIsAnyCommand(String later, String expected) {
    String ask =
        "{id: ask, uses: openai/codex-action@v1, with: {allow-users: '*', sandbox: read-only, output-file: answer.txt}}";

    assertThat(Jobs.verdict(Jobs.scan("issues", "contents: read", ask, later), OPEN))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      claude -p go | bash ; high F
      A=$(claude -p go) && bash -c "$A" ; high F
      A=$(claude -p go) && $A ; high F
      claude -p go | tee fix.sh && ./fix.sh ; high F
      A=$(claude -p go) && echo "$A" | jq . ; low A
      claude -p go | python3 parse.py ; low A
      """)
  void anAnswerIsFollowedThroughItsOwnScript(String script, String expected) {
    assertThat(
            Jobs.verdict(Jobs.scan("issues", "contents: read", "run: |\n        " + script), OPEN))
        .isEqualTo(expected);
  }

  @Test
  void anAnswerIsFollowedIntoALaterJob() {
    String workflow =
        Jobs.workflow(
                "issues", "", "{id: ask, uses: openai/codex-action@v1, with: {allow-users: '*'}}")
            + "    outputs: {plan: '${{ steps.ask.outputs.final-message }}'}\n"
            + "  b: {needs: a, steps: [{run: '${{ needs.a.outputs.plan }}'}]}\n";

    assertThat(Jobs.message(MemoryScan.of(Map.of(Jobs.PATH, workflow)), OPEN))
        .contains("the step at " + Jobs.PATH + ":8 runs its answer as code");
  }

  @ParameterizedTest
  @CsvSource({"npm test, high F", "git push, high C", "git status, low A"})
  void whatALaterStepDoesWithTheAgentsEditsCounts(String command, String expected) {
    Report report =
        Jobs.scan("issues", "contents: write", Jobs.claude("Edit", ""), "run: " + command);

    assertThat(Jobs.verdict(report, OPEN)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Bash, '', npm publish, true",
    "Bash, write, npm publish, true",
    "Bash, read, npm publish, false",
    "Bash, '', npm test, false",
    "Read, write, npm publish, false"
  })
  void aCacheThatAPublishingJobRestoresIsNamed(
      String tools, String mode, String command, boolean named) {
    Report report =
        MemoryScan.of(
            Map.of(
                Jobs.PATH,
                Jobs.workflow("issues", "issues: write", Jobs.claude(tools, ""))
                    + "    cache-mode: "
                    + mode
                    + "\n",
                ".github/workflows/nightly.yml",
                "on: push\njobs: {ship: {steps: [{uses: actions/cache@v4}, {run: "
                    + command
                    + "}]}}"));

    assertThat(Jobs.message(report, OPEN).contains("the cache that the publishing job ship"))
        .isEqualTo(named);
  }
}
