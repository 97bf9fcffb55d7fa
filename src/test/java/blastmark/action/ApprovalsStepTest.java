package blastmark.action;

import static blastmark.review.approval.ApprovalFixture.DOCS;
import static blastmark.review.approval.ApprovalFixture.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.action.Runner.Step;
import blastmark.review.approval.ApprovalFixture;
import blastmark.review.approval.ApprovalsFile;
import blastmark.testing.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApprovalsStepTest extends ActionTestBase {
  private Git origin;
  private ApprovalFixture office;
  private int checkouts;

  @BeforeEach
  void approvedOnMain() {
    origin = Git.init(temp.resolve("origin"));
    office = new ApprovalFixture(origin.root()).servers(DOCS).approved();
    origin.commit();
    runner.github.serveHistory(origin, 1000);
    runner
        .input("ledger", ApprovalsFile.USUAL_PATH)
        .input("fail-under", "none")
        .input("upload-sarif", "false");
  }

  /** Commits what was edited, and checks it out as a push or a pull request would. */
  private Step run(String event) {
    String base = origin.run("rev-parse", "HEAD");
    String head = origin.commit();
    Path workspace = origin.shallowClone(temp.resolve("checkout" + ++checkouts), "main", 1).root();
    runner.env.put("GITHUB_WORKSPACE", workspace.toString());
    runner.env.put("GITHUB_SHA", head);
    String payload =
        "{'pull_request': {'number': 7, 'head': {'sha': '%s'}, 'base': {'sha': '%s'}}}";
    return runner.event(event, "refs/pull/7/merge", payload.formatted(head, base)).run();
  }

  private void expire() throws IOException {
    Files.writeString(
        office.approvalsFile(),
        Files.readString(office.approvalsFile())
            .replaceAll("(\"(?:approved_on|valid_until)\": \")[^\"]*", "$12020-01-01"));
  }

  @Test
  void aPushIsReviewedInFull() {
    assertThat(run("push").summary()).contains("The check passed", "1 current");
    office.servers(DOCS, STRIPE);

    Step step = run("push");

    assertThat(step.exitCode()).isEqualTo(1);
    assertThat(step.summary()).contains("re-review required", "gained server stripe");
    assertThat(runner.input("fail-on-review", "false").run().exitCode()).isZero();
  }

  @Test
  void aPullRequestsOwnApprovalCountsOnlyWithTheLabel() {
    office.servers(DOCS, STRIPE).approved();

    Step refused = run("pull_request");
    String label = refused.outputs().get("increase-label");

    assertThat(refused.exitCode()).isEqualTo(1);
    assertThat(refused.summary())
        .containsSubsequence("approvals.json", "--add-label " + label, "re-review required");
    assertThat(refused.commands("::warning file=" + ApprovalsFile.USUAL_PATH)).hasSize(1);
    runner.github.label(7, label);
    assertThat(runner.run().exitCode()).isZero();
  }

  @Test
  void anApprovalsFileOfSeveralMebibytesIsReadFromTheBase() throws IOException {
    Files.writeString(office.approvalsFile(), "\n".repeat(2 << 20), StandardOpenOption.APPEND);
    origin.commit();
    origin.files.with("notes.md", "x");

    Step step = run("pull_request");

    assertThat(step.exitCode()).isZero();
    assertThat(step.summary()).contains("1 current");
  }

  @Test
  void theLabelAloneApprovesNothing() {
    office.servers(DOCS, STRIPE);
    runner.github.label(7, run("pull_request").outputs().get("increase-label"));

    assertThat(runner.run().exitCode()).isEqualTo(1);
  }

  @Test
  void anExpiryOrAnOlderGainFailsAPushButNoUnrelatedPullRequest() throws IOException {
    expire();
    assertThat(run("push").exitCode()).isEqualTo(1);
    office.servers(DOCS, STRIPE);
    origin.commit();
    origin.files.with("notes.md", "x");

    Step step = run("pull_request");

    assertThat(step.exitCode()).isZero();
    assertThat(step.commands("::warning title=Approvals need attention")).hasSize(1);
  }

  @Test
  void aBrokenApprovalsFilePassesNoGateUntilItsRepairIsLetThrough() throws IOException {
    String whole = Files.readString(office.approvalsFile());
    origin.files.with(ApprovalsFile.USUAL_PATH, "{");
    assertThat(run("pull_request").exitCode()).isEqualTo(3);
    origin.files.with(ApprovalsFile.USUAL_PATH, whole);
    Step repair = run("pull_request");
    assertThat(repair.exitCode()).isNotZero();
    assertThat(repair.log()).contains("The base's approvals file could not be read");
    assertThat(repair.outputs().get("increase-label")).startsWith("blastmark:");

    Files.delete(office.approvalsFile());
    assertThat(run("pull_request").exitCode()).isEqualTo(2);
    origin.files.with(ApprovalsFile.USUAL_PATH, whole);
    runner.input("fail-on-increase", "false");
    assertThat(run("pull_request").exitCode()).isZero();
  }

  @Test
  void withoutTheBaseTheCheckoutsApprovalsFileDoesNotCount() {
    office.servers(DOCS, STRIPE).approved();
    runner.github.serveHistory(Git.init(temp.resolve("empty")), 1000);
    runner.input("allow-incomplete", "true");

    assertThat(run("pull_request").exitCode()).isEqualTo(3);
  }

  @Test
  void anIncompleteScanVerifiesNothingUnlessThatIsAllowed() {
    origin.files.with(".cursor/mcp.json", "{");
    runner.input("fail-on-severity", "none");

    assertThat(run("pull_request").exitCode()).isEqualTo(3);
    assertThat(run("push").exitCode()).isEqualTo(3);
    runner.input("allow-incomplete", "true");
    assertThat(run("pull_request").exitCode()).isZero();
  }
}
