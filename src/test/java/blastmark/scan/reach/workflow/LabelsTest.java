package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A label that a workflow applies for outsiders is no maintainer's. */
class LabelsTest {
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String LABELLER = ".github/workflows/label.yml";
  private static final String ON_THE_LABEL =
      Jobs.workflow(
          "{issues: {types: [labeled]}}",
          "",
          "{run: gemini -y -p x, if: \"github.event.label.name == 'fix'\"}");
  private static final String ON_A_COMMENT =
      Jobs.workflow(
          "issue_comment",
          "",
          "{run: gemini -y -p x, if: \"contains(github.event.issue.labels.*.name, 'fix')\"}");

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      issues => gh issue edit 1 --add-label fix => secrets.BOT_PAT => true => true
      issues => gh issue edit 1 --add-label "bug,fix" => steps.app.outputs.token => true => true
      issues => gh issue edit 1 --add-label fix => github.token => false => true
      issues => gh issue edit 1 --add-label bug --remove-label fix => secrets.BOT_PAT => false => false
      issues => gh api repos/a/b/issues/1/labels -f labels[]=fix => secrets.BOT_PAT => true => true
      issues => L=$(echo "$BODY" | cut -c8-)¶gh issue edit 1 --add-label "$L" => secrets.BOT_PAT => true => true
      issues => N=$(jq .size a.json)¶gh issue edit 1 --add-label "size/$N" => secrets.BOT_PAT => false => false
      issues => L=small¶gh issue edit 1 --add-label "$L" => secrets.BOT_PAT => false => false
      issues => claude -p x --allowedTools "Bash(gh issue edit:*)" => secrets.BOT_PAT => true => true
      issues => claude -p x --allowedTools "Bash(gh issue comment:*)" => secrets.BOT_PAT => false => false
      workflow_dispatch => gh issue edit 1 --add-label fix => secrets.BOT_PAT => false => false
      """)
  void onlyAnotherTokenStartsAWorkflowButALaterEventSeesAnyLabel(
      String on, String script, String token, boolean starts, boolean isSeen) {
    String labeller =
        Jobs.workflow(
            on, "issues: write", Jobs.run(script, ", env: {GH_TOKEN: '${{ " + token + " }}'}"));

    assertThat(isOpen(Jobs.scanWith(ON_THE_LABEL, LABELLER, labeller))).isEqualTo(starts);
    assertThat(isOpen(Jobs.scanWith(ON_A_COMMENT, LABELLER, labeller))).isEqualTo(isSeen);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      {uses: actions/labeler@v5} => issues: write => fix: [{changed-files: a}] => true
      {uses: actions/labeler@v5} => issues: write => docs: [{changed-files: fix/a}] => false
      {uses: actions/labeler@v5} => issues: read => fix: [{changed-files: a}] => false
      {uses: actions-ecosystem/action-add-labels@v1, with: {labels: fix}} => issues: write => {} => true
      {uses: actions-ecosystem/action-remove-labels@v1, with: {labels: fix}} => issues: write => {} => false
      {uses: actions/github-script@v8, with: {script: "github.rest.issues.addLabels({labels: ['fix']})"}} => issues: write => {} => true
      {uses: actions/github-script@v8, if: "github.actor == 'a'", with: {script: "github.rest.issues.addLabels({labels: ['fix']})"}} => issues: write => {} => false
      """)
  void anActionAppliesTheLabelsThatItIsGiven(
      String step, String permissions, String config, boolean open) {
    String labeller = Jobs.workflow("pull_request_target", permissions, step);

    assertThat(
            isOpen(Jobs.scanWith(ON_A_COMMENT, LABELLER, labeller, ".github/labeler.yml", config)))
        .isEqualTo(open);
  }

  @Test
  void aUsersTokenAlsoPassesAnActionsOwnCheckAndTheFindingNamesTheStep() {
    String agent =
        Jobs.workflow(
            "{issues: {types: [labeled]}}", "", "{uses: anthropics/claude-code-action@v1}");
    String labeller =
        Jobs.workflow(
            "issues",
            "",
            Jobs.run("gh issue edit 1 --add-label a", ", env: {GH_TOKEN: '${{ %s }}'}"));

    assertThat(
            Jobs.message(Jobs.scanWith(agent, LABELLER, labeller.formatted("secrets.PAT")), OPEN))
        .contains("a label that the step at " + LABELLER + ":6 applies");
    assertThat(
            isOpen(Jobs.scanWith(agent, LABELLER, labeller.formatted("steps.app.outputs.token"))))
        .isFalse();
  }

  private static boolean isOpen(Report report) {
    return report.findings().stream()
        .anyMatch(
            finding -> finding.id().equals(OPEN) && finding.location().path().equals(Jobs.PATH));
  }
}
