package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who can start a workflow's agent, as its findings tell. */
class WhoCanStartTest {
  private static final String GEMINI = "{uses: google-github-actions/run-gemini-cli@v0}";
  private static final String WRITERS =
      "contains(fromJSON('[\"OWNER\",\"MEMBER\"]'), github.event.comment.author_association)";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      issue_comment | high
      [push, issues] | high
      pull_request_target | high
      pull_request_review | high
      discussion_comment | high
      watch | high
      {issues: {types: [labeled, assigned]}} | none
      {pull_request_target: {types: labeled}} | none
      pull_request | none
      [push, workflow_dispatch, schedule] | none
      workflow_call | none
      """)
  void theTriggerDecidesWhenNothingElseDoes(String on, String expected) {
    assertThat(open("on: " + on + "\njobs: {a: {steps: [" + GEMINI + "]}}")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      issue_comment ; contains(github.event.comment.body, '@bot') ; high
      issue_comment ; github.event.comment.author_association == 'owner' ; none
      issue_comment ; ${{ GitHub.event['comment'].author_association == 'MEMBER' }} ; none
      issue_comment ; ${{ github.event.comment.author_association }} == 'OWNER' ; high
      issue_comment ; github.event.comment.author_association != 'NONE' ; high
      issue_comment ; github.event.comment.author_association == 'OWNER' || 'MEMBER' ; high
      issue_comment ; github.event.issue.author_association == 'OWNER' ; high
      issue_comment ; contains('OWNER MEMBER', github.event.comment.author_association) ; none
      issue_comment ; !contains('OWNER MEMBER', github.event.comment.author_association) ; high
      issue_comment ; github.event.issue.locked || github.event.issue.draft && github.actor == 'a' ; high
      issue_comment ; (github.event.issue.locked || github.event.issue.draft) && github.actor == 'a' ; none
      issue_comment ; github.actor == github.repository_owner ; none
      issue_comment ; contains(fromJSON(vars.USERS), github.actor) ; none
      issue_comment ; github.actor != 'dependabot[bot]' ; high
      issue_comment ; github.actor == github.event.issue.user.login ; high
      issue_comment ; false ; none
      issue_comment ; github.event.repository.private == true || github.event.comment.author_association == 'OWNER' ; none
      issue_comment ; github.event.repository.visibility != 'public' || github.actor == 'a' ; none
      issue_comment ; github.repository_visibility == 'internal' ; none
      issue_comment ; !github.event.repository.private ; high
      issue_comment ; ((( ; high
      [issues, issue_comment] ; github.event.comment.author_association == 'OWNER' ; none
      [issues, issue_comment] ; github.event_name == 'issues' || github.event.comment.author_association == 'OWNER' ; high
      issues ; github.event.label.name == 'agent' ; none
      issues ; contains(github.event.issue.labels.*.name, 'agent') ; none
      issues ; !contains(github.event.issue.labels.*.name, 'done') ; high
      pull_request_target ; github.event.pull_request.head.repo.full_name == github.repository ; none
      pull_request_target ; !(github.event.pull_request.draft || github.event.pull_request.head.repo.fork) ; none
      {pull_request_target: {types: [closed]}} ; github.event.pull_request.merged ; none
      """)
  void aConditionIsAGateOnlyIfNoOutsiderMeetsIt(String on, String condition, String expected) {
    assertThat(
            open(
                "on: "
                    + on
                    + "\njobs:\n  a:\n    if: |-\n      "
                    + condition
                    + "\n    steps: ["
                    + GEMINI
                    + "]"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      anthropics/claude-code-action@v1 | | none
      anthropics/claude-code-action@v1 | allowed_non_write_users: '*' | none
      anthropics/claude-code-action@v1 | allowed_non_write_users: '*', github_token: '${{ github.token }}' | high
      anthropics/claude-code-action@v1 | allowed_non_write_users: '${{ github.actor }}', github_token: '${{ github.token }}' | high
      anthropics/claude-code-action@v1 | allowed_non_write_users: 'a,b', github_token: '${{ github.token }}' | none
      anthropics/claude-code-action@v1 | allowed_bots: '*' | high
      anthropics/claude-code-base-action@beta | | low
      openai/codex-action@v1 | allow-bots: true | none
      openai/codex-action@v1 | allow-users: '*' | low
      sst/opencode/github@latest | | none
      example/aider-action@v1 | | medium
      example/setup-codex@v1 | | none
      example/codex-action/lint-config@v1 | | none
      """)
  void anActionsOwnGateCounts(String action, String inputs, String expected) {
    assertThat(
            open(
                "on: issue_comment\njobs: {a: {steps: [{uses: "
                    + action
                    + ", with: {"
                    + Objects.toString(inputs, "")
                    + "}}]}}"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "success() | none",
        "always() | high",
        "always() && needs.gate.result == 'success' | none"
      })
  void aJobInheritsTheGateOfTheJobsThatItNeeds(String condition, String expected) {
    assertThat(
            open(
                "on: issue_comment\njobs:\n  gate:\n    if: "
                    + WRITERS
                    + "\n  a:\n    needs: gate\n    if: "
                    + condition
                    + "\n    steps: ["
                    + GEMINI
                    + "]"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {"needs.gate.outputs.ok == 'true' | none", "success() | high"})
  void aLookUpOfAccessCountsOnlyWhenItsAnswerIsUsed(String condition, String expected) {
    assertThat(
            open(
                """
        on: issues
        jobs:
          gate:
            outputs: {ok: '${{ steps.check.outputs.ok }}'}
            steps:
              - id: check
                run: echo "ok=$(gh api repos/$REPO/collaborators/$GITHUB_ACTOR/permission -q .user.permissions.push)" >> $GITHUB_OUTPUT
          a:
            needs: gate
            if: %s
            steps: [%s]
        """
                    .formatted(condition, GEMINI)))
        .isEqualTo(expected);
  }

  @Test
  void anEarlierStepThatFailsForOutsidersIsAGate() {
    assertThat(
            open(
                "on: issues\njobs: {a: {steps: [{if: \"github.actor != 'a'\", run: exit 1}, "
                    + GEMINI
                    + "]}}"))
        .isEqualTo("none");
  }

  @Test
  void anEnvironmentMayHoldAReview() {
    assertThat(open("on: issues\njobs: {a: {environment: agents, steps: [" + GEMINI + "]}}"))
        .isEqualTo("medium");
  }

  @ParameterizedTest
  @CsvSource({"pull_request,high", "push,none"})
  void aWorkflowRunIsAsOpenAsWhatItFollows(String upstream, String expected) {
    new Repo(dir).with(".github/workflows/ci.yml", "name: CI\non: " + upstream);
    assertThat(open("on: {workflow_run: {workflows: [CI]}}\njobs: {a: {steps: [" + GEMINI + "]}}"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"label,high", "edit,none"})
  void aReusableWorkflowIsJudgedByTheEventsThatItsCallerRoutesToIt(String route, String expected) {
    new Repo(dir)
        .with(
            ".github/workflows/router.yml",
            """
        on: {issues: {types: [opened]}, issue_comment: {}}
        jobs:
          route:
            if: github.event_name == 'issues' || %s
            outputs: {to: '${{ steps.pick.outputs.to }}'}
            steps:
              - id: pick
                uses: actions/github-script@v8
                with:
                  script: |
                    if (kind === 'issues.opened') {
                      core.setOutput('to', 'label');
                    } else if (body.includes('/edit')) {
                      core.setOutput('to', 'edit');
                    }
          call:
            needs: route
            if: needs.route.outputs.to == '%s'
            uses: ./.github/workflows/agent.yml
        """
                .formatted(WRITERS, route));
    assertThat(open("on: workflow_call\njobs: {a: {steps: [" + GEMINI + "]}}")).isEqualTo(expected);
  }

  @Test
  void cyclesAndDeepNestingDoNotHideAnOpenAgent() {
    assertThat(
            open(
                "on: [issues, workflow_call]\nenv: {A: '${{ env.B }}', B: '${{ env.A }}'}\njobs:\n  again: {uses: ./.github/workflows/agent.yml}\n  a:\n    needs: a\n    if: "
                    + "(".repeat(9000)
                    + "\n    steps: [{if: env.A, run: gemini -y -p hello}]"))
        .isEqualTo("high");
  }

  private String open(String workflow) {
    Report report = new Repo(dir).with(".github/workflows/agent.yml", workflow).scan();
    assertThat(report.facts().coverage().problems()).isEmpty();
    return report.findings().stream()
        .filter(finding -> finding.id().equals("agent_workflow_open_to_anyone"))
        .map(finding -> finding.severity().label())
        .findFirst()
        .orElse("none");
  }
}
