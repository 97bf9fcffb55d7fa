package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A look-up of someone's access keeps outsiders out only if its answer is acted on. */
class AccessChecksTest {
  private static final String LEVEL =
      "P=$(gh api repos/$R/collaborators/$GITHUB_ACTOR/permission -q .permission)¶";
  private static final String AGENT = "gemini --yolo -p x";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      if [ "$P" != admin ] && [ "$P" != write ]; then¶  echo no¶  exit 1¶fi => success() => false
      case "$P" in¶  admin|write) ;;¶  *) exit 1 ;;¶esac => success() => false
      [[ "$P" == admin ]] || exit 1 => success() => false
      die() {¶  exit 1¶}¶if [ "$P" != admin ]; then¶  die¶fi => success() => false
      echo "$P"¶if [ -z "$KEY" ]; then¶  exit 1¶fi => success() => true
      if [ "$P" != admin ]; then¶  exit 0¶fi => success() => true
      case "$P" in¶  admin|write|read) ;;¶  *) exit 1 ;;¶esac => success() => true
      echo "ok=true" >> $GITHUB_OUTPUT => steps.check.outputs.ok == 'true' => true
      echo "p=$P" >> $GITHUB_OUTPUT => steps.check.outputs.p == 'admin' => false
      echo "p=$P" >> $GITHUB_OUTPUT => steps.check.outcome == 'success' => true
      if [ "$P" = admin ]; then¶  echo "ok=true" >> $GITHUB_OUTPUT¶else¶  echo "ok=false" >> $GITHUB_OUTPUT¶fi => steps.check.outputs.ok == 'true' => false
      if [ "$P" = admin ]; then¶  echo "ok=true" >> $GITHUB_OUTPUT¶else¶  echo "ok=false" >> $GITHUB_OUTPUT¶fi => steps.check.outputs.ok => true
      if [ "$P" = admin ]; then¶  echo "member=true" >> $GITHUB_OUTPUT¶fi => steps.check.outputs.member != 'true' => true
      if [ "$P" != admin ]; then¶  echo "ok=false" >> $GITHUB_OUTPUT¶  exit 0¶fi¶echo "ok=true" >> $GITHUB_OUTPUT => steps.check.outputs.ok == 'true' => false
      if [ "$P" = admin ]; then¶  echo "OK=true" >> $GITHUB_ENV¶fi => env.OK == 'true' => false
      """)
  void aShellScriptMustStopTheJobOrFeedItsCondition(String script, String condition, boolean open) {
    assertThat(
            isOpen(
                Jobs.run(LEVEL + script, ", id: check"),
                Jobs.run(AGENT, ", if: \"" + condition + "\"")))
        .isEqualTo(open);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      const { data } = await github.rest.repos.getCollaboratorPermissionLevel({¶  username: context.actor,¶});¶if (!['admin', 'write'].includes(data.permission)) {¶  core.setFailed('no');¶} => false
      const { data } = await github.rest.repos.getCollaboratorPermissionLevel(who);¶if (!['admin', 'write', 'read'].includes(data.permission)) {¶  core.setFailed('no');¶} => true
      try {¶  await github.rest.repos.getCollaboratorPermissionLevel(who);¶} catch (e) {¶  core.setFailed('no');¶} => true
      try {¶  await github.rest.repos.checkCollaborator(who);¶} catch (e) {¶  core.setFailed('no');¶} => false
      await github.rest.orgs.checkMembershipForUser(who); => false
      if (context.payload.comment.author_association !== 'OWNER') {¶  return;¶} => true
      if (context.payload.comment.author_association !== 'OWNER') throw new Error('no'); => false
      if (context.payload.issue.author_association !== 'OWNER') throw new Error('no'); => true
      """)
  void javaScriptMustFailForWhoeverComments(String script, boolean open) {
    assertThat(isOpen(Jobs.githubScript(script, ""), Jobs.run(AGENT, ""))).isEqualTo(open);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      sh check.sh¶gemini -y -p x => [ "$P" = admin ] || exit 1 => false
      sh check.sh¶gemini -y -p x => [ "$P" = admin ] || exit 0 => true
      sh check.sh || true¶gemini -y -p x => [ "$P" = admin ] || exit 1 => true
      sh check.sh => [ "$P" = admin ] || exit 0¶gemini -y -p x => false
      sh check.sh => gemini -y -p x¶[ "$P" = admin ] || exit 1 => true
      sh check.sh => if [ "$P" = admin ]; then¶  exit 0¶fi¶gemini -y -p x => true
      sh check.sh => if [ "$P" = admin ]; then¶  gemini -y -p x¶fi => false
      sh check.sh => [ -n "$KEY" ] || exit 1¶gemini -y -p x => true
      """)
  void aCheckInTheAgentsOwnStepMustComeBetweenAnOutsiderAndTheAgent(
      String step, String script, boolean open) {
    String workflow = Jobs.workflow("issue_comment", "", Jobs.run(step, ""));

    assertThat(isOpen(Jobs.scanWith(workflow, "check.sh", LEVEL + script))).isEqualTo(open);
  }

  @Test
  void aProgramOfTheRepositoryCanBeTheCheck() {
    String program =
        "level = repo.get_collaborator_permission(actor)¶if level not in ('admin', 'write'):¶    sys.exit(1)";
    String workflow =
        Jobs.workflow("issue_comment", "", "{run: python check.py}", Jobs.run(AGENT, ""));

    assertThat(isOpen(Jobs.scanWith(workflow, "check.py", program))).isFalse();
    assertThat(isOpen(Jobs.scanWith(workflow, "check.py", program.replace("exit(1)", "exit(0)"))))
        .isTrue();
  }

  private static boolean isOpen(String... steps) {
    return isOpen(Jobs.scan("issue_comment", "", steps));
  }

  private static boolean isOpen(Report report) {
    assertThat(report.facts().exposures()).hasSize(1);
    return Jobs.finding(report, "agent_workflow_open_to_anyone").isPresent();
  }
}
