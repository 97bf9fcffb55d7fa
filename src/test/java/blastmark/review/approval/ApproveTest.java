package blastmark.review.approval;

import static blastmark.review.approval.ApprovalFixture.DOCS;
import static blastmark.review.approval.ApprovalFixture.STRIPE;
import static blastmark.review.approval.ApprovalFixture.terms;
import static blastmark.review.approval.ApprovalFixture.with;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApproveTest {
  @TempDir Path root;
  private ApprovalFixture office;

  @BeforeEach
  void oneAgent() {
    office = new ApprovalFixture(root).servers(DOCS);
  }

  @Test
  void printsTheApprovalsFileAndWritesNothingUnlessAsked() throws IOException {
    Program.Result result = office.servers(DOCS, STRIPE).run("approve", with(terms("Assistant")));

    ApprovalFixture.assertFollows("approval-ledger", result.json());
    JsonNode approval = result.json().at("/approvals/0/current");
    assertThat(LocalDate.parse(approval.get("approved_on").asText()).plusDays(90))
        .hasToString(approval.get("valid_until").asText());
    assertThat(approval.at("/scan/agents/0").toString()).contains("stripe", "payments");
    assertThat(root.resolve(".blastmark")).doesNotExist();
  }

  @Test
  void approvingAgainKeepsEarlierRecordsNewestFirstAndLeavesOtherSystemsAlone() {
    office.approved().run("approve", with(terms("Other", "--write")));
    ApprovalsFile before = ApprovalsReader.read(office.approvalsFile());
    office.servers(DOCS, STRIPE).approved();
    Approval second = ApprovalsReader.read(office.approvalsFile()).approvals().get(0).current();
    office.servers().approved();

    ApprovalsFile after = ApprovalsReader.read(office.approvalsFile());
    assertThat(after.approvals().get(0).history())
        .containsExactly(second, before.approvals().get(0).current());
    assertThat(after.approvals()).hasSize(2).last().isEqualTo(before.approvals().get(1));
  }

  @Test
  void anUnknownAgentIsAnErrorThatListsTheKnownOnes() {
    Program.Result result =
        office.run("approve", with(terms("Assistant", "--write", "--agent", "cursor")));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("--agent cursor", ApprovalFixture.AGENT);
    assertThat(office.approvalsFile()).doesNotExist();
  }

  @Test
  void anIncompleteScanIsNotApprovedByAccident() {
    office.files().with(".cursor/mcp.json", "{");

    Program.Result refused = office.run("approve", with(terms("Assistant", "--write")));

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(".cursor/mcp.json", "--allow-incomplete");
    assertThat(office.approved("--allow-incomplete").approvalsFile()).exists();
  }

  @Test
  void theApprovalsFileSaysNothingOfOtherAgentsOrOfThisMachine() throws IOException {
    office.files().withJson(".cursor/mcp.json", "{'mcpServers': {" + STRIPE + "}}");

    assertThat(Files.readString(office.approved().approvalsFile()))
        .contains("context7")
        .doesNotContain("stripe", root.toString());
  }

  @Test
  void theApprovalsFileHoldsNoSecret() throws IOException {
    String password = "plum" + "tree7";
    office.servers("'x': {'command': 'x', 'env': {'DB_PASSWORD': '" + password + "'}}").approved();

    assertThat(Files.readString(office.approvalsFile()))
        .contains("DB_PASSWORD")
        .doesNotContain(password);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(?s)\"agents.*||the file ends before",
        "(?s).+||it is empty",
        "approval_ledger|scan_report|no Blastmark approvals file",
        "\"version\": 1|\"version\": 2|version 2 is newer",
        "\"valid_until\": \"[^\"]*|\"valid_until\": \"01/02/2030|`valid_until` must be a date",
        "\"valid_until\": \"[^\"]*|\"valid_until\": \"2001-01-01|is before `approved_on`",
        "\"owner\": \"Platform\"|\"owner\": 7|owner` must be a string",
        "\"owner\": \"Platform\",||owner` is missing",
      })
  void aDamagedApprovalsFileStopsEveryCommandAndIsLeftUntouched(
      String pattern, String replacement, String cause) throws IOException {
    String damaged =
        Files.readString(office.approved().approvalsFile())
            .replaceFirst(pattern, Objects.toString(replacement, ""));
    Files.writeString(office.approvalsFile(), damaged);

    assertThat(office.review().exitCode()).as("a gate").isEqualTo(3);
    for (Program.Result result :
        List.of(office.run("review"), office.run("approve", with(terms("Assistant", "--write"))))) {
      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.err()).contains("approvals.json", cause);
      assertThat(result.out()).isEmpty();
    }
    assertThat(Files.readString(office.approvalsFile())).isEqualTo(damaged);
  }

  @Test
  void anUnknownFieldIsReadPastButNeverDropped() throws IOException {
    String extended =
        Files.readString(office.approved().approvalsFile())
            .replace("\"owner\"", "\"ticket\": 7, \"owner\"");
    Files.writeString(office.approvalsFile(), extended);

    assertThat(ApprovalFixture.status(office.review())).isEqualTo("current");
    assertThat(office.run("approve", with(terms("Assistant", "--write"))).err())
        .contains("would lose");
    assertThat(Files.readString(office.approvalsFile())).isEqualTo(extended);
  }

  @Test
  void nothingIsWrittenThroughALink(@TempDir Path elsewhere) throws IOException {
    Files.createSymbolicLink(root.resolve(".blastmark"), elsewhere);

    assertThat(office.run("approve", with(terms("Assistant", "--write"))).exitCode()).isEqualTo(2);
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void approvalsThatAreWrittenAtOnceAreAllKeptAndSoIsTheFilesMode(@TempDir Path folder)
      throws Exception {
    ApprovalFixture shared = new ApprovalFixture(folder).servers(ApprovalFixture.DOCS).approved();
    Files.setPosixFilePermissions(
        shared.approvalsFile(), PosixFilePermissions.fromString("rw-------"));
    List<Callable<Integer>> writers = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      String[] terms = ApprovalFixture.with(ApprovalFixture.terms("System " + i, "--write"));
      writers.add(() -> shared.run("approve", terms).exitCode());
    }

    ExecutorService threads = Executors.newFixedThreadPool(writers.size());
    try {
      for (Future<Integer> exitCode : threads.invokeAll(writers)) {
        assertThat(exitCode.get()).isZero();
      }
    } finally {
      threads.shutdown();
    }

    assertThat(ApprovalsReader.read(shared.approvalsFile()).approvals()).hasSize(7);
    assertThat(Files.getPosixFilePermissions(shared.approvalsFile()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(folder.resolve(".blastmark").toFile().list()).containsExactly("approvals.json");
  }
}
