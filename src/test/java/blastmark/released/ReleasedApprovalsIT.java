package blastmark.released;

import static blastmark.released.Released.assertKeeps;
import static blastmark.released.Released.column;
import static blastmark.released.Released.item;
import static blastmark.released.Released.path;
import static blastmark.released.Released.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** An approvals file that the release wrote, and an inventory filled in from its template. */
class ReleasedApprovalsIT {
  private static final String APPROVALS_FILE = "approvals.json";
  private static final String APPROVED_ON = "2026-12-31";

  @TempDir Path folder;
  private final JsonNode released = Released.json(APPROVALS_FILE).path("approvals");

  @Test
  void aReviewShowsWhoApprovedWhatAndUntilWhen() {
    JsonNode reviewed = review("scan-report.json", APPROVED_ON);

    assertThat(released).hasSize(3);
    for (JsonNode approval : released) {
      assertKeeps(
          item(reviewed, "system", approval.path("system").asText()),
          approval.path("current").<ObjectNode>deepCopy().without("scan"));
    }
    assertThat(status(reviewed, "Issue triage")).isIn("current", "verify");
    assertThat(column(reviewed, "status")).doesNotContain("re_review_required", "expired");
  }

  @Test
  void anApprovalExpiresOnItsDay() {
    assertThat(status(review("scan-report.json", "2027-06-29"), "Editor")).isNotEqualTo("expired");
    assertThat(status(review("scan-report.json", "2027-06-30"), "Editor")).isEqualTo("expired");
  }

  @Test
  void aReleasedReportWithMoreReachNeedsANewApproval() {
    JsonNode reviewed = review("scan-report-with-change.json", APPROVED_ON);

    assertThat(status(reviewed, "Editor")).isEqualTo("re_review_required");
    assertThat(status(reviewed, "Coding assistant")).isEqualTo("re_review_required");
  }

  /** Today's scan may be unable to compare a hook or a script, but must not call that a gain. */
  @Test
  void anUnchangedRepositoryNeedsNoNewApprovalUntilItGainsAServer() throws IOException {
    Repo repo = Released.repository(folder);
    JsonNode unchanged = review(repo);
    assertThat(status(unchanged, "Editor")).isEqualTo("verify");
    assertThat(status(unchanged, "Coding assistant")).isEqualTo("verify");
    assertThat(item(unchanged, "system", "Editor").path("reasons").toString())
        .contains("could not be compared", "blastmark approve");

    repo.withJson(".cursor/mcp.json", "{'mcpServers': {'added': {'command': 'added-server'}}}");

    assertThat(status(review(repo), "Editor")).isEqualTo("re_review_required");
  }

  @Test
  void approvingAgainKeepsEveryEarlierRecord() throws IOException {
    Path approvalsFile =
        Files.writeString(folder.resolve(APPROVALS_FILE), Released.text(APPROVALS_FILE));

    succeed(
        "approve",
        "--write",
        "--ledger",
        approvalsFile.toString(),
        "--report",
        path("scan-report.json"),
        "--system",
        "Editor",
        "--agent",
        "cursor",
        "--by",
        "Risk",
        "--owner",
        "Web",
        "--scope",
        "Any",
        "--valid-days",
        "1");

    JsonNode today = Released.parse(Files.readString(approvalsFile)).path("approvals");
    for (String system : List.of("Coding assistant", "Issue triage")) {
      assertKeeps(item(today, "system", system), item(released, "system", system));
    }
    assertKeeps(
        item(today, "system", "Editor").at("/history/0"),
        item(released, "system", "Editor").path("current"));
  }

  @Test
  void anEvidencePackQuotesEveryAnswerOfTheInventoryButItsPrivateNotes() {
    JsonNode inventory =
        Released.JSON.valueToTree(new Yaml().load(Released.text("inventory.yaml")));

    String pack =
        succeed(
                "compliance",
                "--report",
                path("scan-report.json"),
                "--framework",
                "mas-airm",
                "--inventory",
                path("inventory.yaml"),
                "--approvals",
                path(APPROVALS_FILE))
            .out();

    for (JsonNode entry : List.of(inventory.at("/systems/0"), inventory.at("/saas/0"))) {
      ObjectNode answers = entry.<ObjectNode>deepCopy().without(List.of("agents", "notes"));
      assertThat(pack).contains(answers.valueStream().map(JsonNode::asText).toList());
    }
    assertThat(pack)
        .contains("The test shop", "2026-01-15", "claude_code:.", "cursor:.", "Head of Risk")
        .doesNotContain("Not for the auditors");
  }

  private static JsonNode review(String report, String day) {
    return succeed(
            "review",
            "--ledger",
            path(APPROVALS_FILE),
            "--report",
            path(report),
            "--as-of",
            day,
            "--format",
            "json")
        .json()
        .path("approvals");
  }

  /** The approvals are backdated, since no scan may be older than they are, on any clock. */
  private JsonNode review(Repo repo) throws IOException {
    String backdated = Released.text(APPROVALS_FILE).replace(APPROVED_ON, "2020-01-01");
    Path approvalsFile = Files.writeString(folder.resolve(APPROVALS_FILE), backdated);
    return succeed(
            "review",
            "--ci",
            "--dir",
            repo.root().toString(),
            "--ledger",
            approvalsFile.toString(),
            "--as-of",
            APPROVED_ON,
            "--format",
            "json")
        .json()
        .path("approvals");
  }

  private static String status(JsonNode reviewed, String system) {
    return item(reviewed, "system", system).path("status").asText();
  }
}
