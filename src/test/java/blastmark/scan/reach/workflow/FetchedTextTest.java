package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text that is fetched from GitHub steers an agent as the event's own does. */
class FetchedTextTest {
  private static final String TEXT = "agent_workflow_untrusted_prompt";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      schedule => gemini -y -p "Read the open issues and fix one" => high F
      schedule => gemini -y -p "Run gh issue list and pick one" => high F
      schedule => gh issue list --json title,body > todo.json¶gemini -y -p "Work on todo.json" => high F
      schedule => for n in $(gh issue list --json number); do gemini -y -p "Fix issue #$n"; done => high F
      schedule => gemini -y -p "$(cat prompt.md)" => high F
      schedule => claude -p /tidy --allowedTools Bash => high F
      schedule => gemini -y -p "Work through gh issue list --label bug" => high F
      schedule => gemini -y -p "Work through gh issue list --label approved" => medium B
      schedule => claude -p Tidy --allowedTools "Bash(python:*),Bash(gh issue view:*)" => medium B
      workflow_dispatch => gemini -y -p "Read the open issues and fix one" => medium B
      schedule => gemini -y -p "Find dead code, and fix any new lint issues" => none A
      schedule => gemini -y -p "Review the code and open issues for what you find" => none A
      schedule => gemini -y -p "Check the docs, then create a GitHub issue" => none A
      schedule => gemini -y -p "Write notes from gh pr list --state merged" => none A
      schedule => gemini -y -p "Tidy up"¶gh issue list --json title => none A
      pull_request => gemini -y -p "Do what gh pr view --comments asks" => medium B
      schedule => gemini -y -p "Tidy up, and log Created issue #$N" => none A
      pull_request => gemini -y -p "Review what gh pr diff shows" => none A
      """)
  void anAgentThatReadsOutsidersIssuesIsGradedByWhatItCanDo(
      String on, String script, String expected) {
    Report report =
        Jobs.scanWith(
            Jobs.workflow(on, "contents: read", Jobs.run(script, "")),
            "prompt.md",
            "Triage all new issues.",
            ".claude/commands/tidy.md",
            "Close what `gh issue list` shows twice.",
            ".github/ISSUE_TEMPLATE/bug.yml",
            "labels: [bug]");

    assertThat(Jobs.verdict(report, TEXT)).isEqualTo(expected);
  }

  @Test
  void aProgramMayFetchTheIssueForItsAgent() {
    String program =
        "const issue = await request('GET', `/issues/${number}`)¶"
            + "require('child_process').spawn('gemini', ['-y', '-p', issue.body])";
    String workflow = Jobs.workflow("schedule", "", "{run: node a.js}");

    assertThat(Jobs.verdict(Jobs.scanWith(workflow, "a.js", program), TEXT)).isEqualTo("medium B");
  }

  @Test
  void anActionsPromptCountsToo() {
    Report report =
        Jobs.scan(
            "schedule",
            "issues: write",
            Jobs.claude("Bash(gh issue edit:*)", ", direct_prompt: Label all open issues"));

    assertThat(Jobs.verdict(report, TEXT)).isEqualTo("medium B");
    assertThat(Jobs.message(report, TEXT))
        .contains("is fetched and read by the agent in job a, which runs on a schedule");
  }
}
