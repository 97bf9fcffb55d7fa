package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An agent's answer and edits are followed into other jobs and workflows. */
class AnswersTest {
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String UPLOAD =
      "{uses: actions/upload-artifact@v4, with: {name: plan, path: out}}";
  private static final String ANSWERS =
      Jobs.workflow(
          "issues", "contents: read", "{id: ask, run: claude -p x > out/plan.txt}", UPLOAD);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      plan => bash plan.txt => high F
      plan => eval "$(cat in/plan.txt)" => high F
      plan => gh issue comment 1 --body-file plan.txt => low A
      plan => bash build.sh => low A
      coverage => bash plan.txt => low A
      """)
  void anotherJobMayRunTheAnswerFromAnArtifact(String name, String script, String expected) {
    assertThat(Jobs.verdict(Jobs.scanWith(ANSWERS + downloads(name, Jobs.run(script, ""))), OPEN))
        .isEqualTo(expected);
  }

  @Test
  void theAnswerGoesOnThroughAnOutputAndIntoALaterRun() {
    String later =
        "on: {workflow_run: {workflows: [Ask]}}\njobs:\n"
            + downloads(
                "plan",
                Jobs.run("echo \"text=$(cat plan.txt)\" >> $GITHUB_OUTPUT", ", id: read")
                    + ", {run: 'echo ${{ steps.read.outputs.text }}'}");

    assertThat(
            Jobs.message(
                Jobs.scanWith("name: Ask\n" + ANSWERS, ".github/workflows/0.yml", later), OPEN))
        .contains(".github/workflows/0.yml:5 runs its answer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      git apply out/a.patch && npm test => high F
      git apply out/a.patch && git push => high C
      sh out/fix.sh => high F
      npm test => low A
      """)
  void anotherJobMayRunOrPushTheEditsFromAnArtifact(String script, String expected) {
    String edits =
        Jobs.workflow("issues", "contents: read", "{run: claude -p x --allowedTools Edit}", UPLOAD);

    assertThat(Jobs.verdict(Jobs.scanWith(edits + downloads("plan", Jobs.run(script, ""))), OPEN))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      {run: 'echo ${{ inputs.text }}'} => high F
      {run: 'echo "$T"', env: {T: '${{ inputs.text }}'}} => low A
      {run: 'echo ${{ inputs.other }}'} => low A
      """)
  void aReusableWorkflowMayRunTheAnswerThatItIsGiven(String step, String expected) {
    String caller =
        ANSWERS
            + "    outputs: {text: '${{ steps.ask.outputs.text }}'}\n"
            + "  b: {needs: a, uses: ./.github/workflows/b.yml, with: {text: '${{ needs.a.outputs.text }}'}}";

    assertThat(
            Jobs.verdict(
                Jobs.scanWith(
                    caller, ".github/workflows/b.yml", Jobs.workflow("workflow_call", "", step)),
                OPEN))
        .isEqualTo(expected);
  }

  @Test
  void aCallerMayRunTheAnswerOfAReusableWorkflow() {
    String called =
        Jobs.workflow(
                "{workflow_call: {outputs: {said: {value: '${{ jobs.a.outputs.text }}'}}}}",
                "",
                "{id: ask, run: claude -p x}")
            + "    outputs: {text: '${{ steps.ask.outputs.text }}'}";
    String caller =
        """
        on: issues
        jobs:
          ask: {uses: ./.github/workflows/b.yml}
          use: {needs: ask, steps: [{run: 'echo ${{ needs.ask.outputs.said }}'}]}
        """;

    assertThat(Jobs.verdict(Jobs.scanWith(caller, ".github/workflows/b.yml", called), OPEN))
        .isEqualTo("high F");
  }

  private static String downloads(String name, String steps) {
    return "  b:\n    needs: a\n    steps: [{uses: actions/download-artifact@v4, with: {name: "
        + name
        + "}}, "
        + steps
        + "]\n";
  }
}
