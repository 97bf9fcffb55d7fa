package blastmark.review.approval;

import static blastmark.review.approval.ApprovalFixture.DOCS;
import static blastmark.review.approval.ApprovalFixture.STRIPE;
import static blastmark.review.approval.ApprovalFixture.status;
import static blastmark.review.approval.ApprovalFixture.terms;
import static blastmark.review.approval.ApprovalFixture.with;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewTest {
  private static final String OWN =
      "'own': {'command': 'node', 'args': ['server.js'%s], 'env': {'API_TOKEN': '%s'}}";

  @TempDir Path root;
  private ApprovalFixture office;

  @BeforeEach
  void oneAgent() {
    office = new ApprovalFixture(root.resolve("shop")).servers(DOCS);
  }

  @ParameterizedTest
  @CsvSource({
    "0,current,0",
    "59,current,0",
    "60,expiring_soon,0",
    "90,expiring_soon,0",
    "91,expired,1",
    "-1,verify,3"
  })
  void anApprovalHoldsThroughItsLastDay(int days, String status, int exitCode) {
    String approvedOn =
        ApprovalsReader.read(office.approved().approvalsFile())
            .approvals()
            .get(0)
            .current()
            .approvedOn();

    Program.Result result =
        office.review("--as-of", LocalDate.parse(approvedOn).plusDays(days).toString());

    assertThat(status(result)).isEqualTo(status);
    assertThat(result.exitCode()).isEqualTo(exitCode);
  }

  static Stream<Arguments> gains() {
    return Stream.of(
        gain("stripe", office -> office.servers(DOCS, STRIPE)),
        gain("docs", office -> office.servers(DOCS.replace("1.0.14", "1.0.15"))),
        gain("shell", office -> office.settings("{'permissions': {'allow': ['Bash']}}")),
        gain("hook", office -> office.settings(hook("make lint"))),
        gain(
            "STRIPE_SECRET_KEY",
            office -> office.files().with(".env", "STRIPE_SECRET_KEY=" + "pear" + "1234\n")));
  }

  private static Arguments gain(String named, Consumer<ApprovalFixture> edit) {
    return Arguments.of(named, edit);
  }

  private static String hook(String command) {
    return "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '" + command + "'}]}]}}";
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("gains")
  void anyGainNeedsAReReviewUntilItIsApproved(String named, Consumer<ApprovalFixture> edit)
      throws IOException {
    edit.accept(office.approved());

    Program.Result result = office.review();

    assertThat(status(result)).isEqualTo("re_review_required");
    assertThat(result.json().at("/approvals/0/reasons").toString()).contains(named);
    assertThat(result.exitCode()).isEqualTo(1);
    ApprovalFixture.assertFollows("approval-review", result.json());
    assertThat(office.run("review").exitCode()).isZero();
    assertThat(status(office.approved().review())).isEqualTo("current");
  }

  @Test
  void aChangedFlagLauncherScriptOrHookNeedsAReReview() {
    office.files().with("server.js", "serve()");
    office.servers(OWN.formatted("", "a1")).settings(hook("make lint")).approved();

    assertThat(status(office.servers(OWN.formatted(", '--allow-write'", "a1")).review()))
        .isEqualTo("re_review_required");
    office.approved().files().with("server.js", "serveMore()");
    assertThat(status(office.review())).isEqualTo("re_review_required");
    assertThat(status(office.approved().settings(hook("make clean")).review()))
        .isEqualTo("re_review_required");
  }

  @Test
  void aRotatedSecretAMovedLineOrALossIsNoChange() {
    office
        .servers(DOCS, STRIPE, OWN.formatted("", "first" + "Value91"))
        .settings("{'permissions': {'allow': ['Bash']}}")
        .approved();

    office.servers("\n\n" + OWN.formatted("", "other" + "Value27"), DOCS).settings("{}");

    assertThat(office.review().json().at("/approvals/0/reasons")).isEmpty();
    assertThat(office.review().exitCode()).isZero();
  }

  @Test
  void anotherAgentsGainLeavesTheApprovalAloneAndIsListed() {
    office.approved().files().withJson(".cursor/mcp.json", "{'mcpServers': {" + STRIPE + "}}");

    Program.Result result = office.review();

    assertThat(status(result)).isEqualTo("current");
    assertThat(result.json().get("unapproved_agents").findValuesAsText("id"))
        .containsExactly("cursor:.");
    assertThat(result.exitCode()).isZero();
  }

  @Test
  void aScanThatSawLessCannotVouchForAnApproval() throws IOException {
    office.settings("{}").approved();

    assertThat(status(office.review("--exclude", ".mcp.json"))).isEqualTo("verify");
    office.files().with(".cursor/mcp.json", "{");
    assertThat(office.review().exitCode()).isEqualTo(3);
    for (String file : List.of(".cursor/mcp.json", ".mcp.json", ".claude/settings.json")) {
      Files.delete(office.root().resolve(file));
    }
    assertThat(office.review().err()).contains("verify", ApprovalFixture.AGENT + " was not found");
  }

  @Test
  void aGainOutranksAnExpiryAndAPartialScan() {
    office.approved().servers(DOCS, STRIPE).files().with(".cursor/mcp.json", "{");

    Program.Result result = office.review("--as-of", "2999-01-01");

    assertThat(result.json().at("/approvals/0/reasons").findValuesAsText("status"))
        .startsWith("re_review_required")
        .contains("expired", "verify");
    assertThat(result.exitCode()).isEqualTo(1);
  }

  @Test
  void whatANewerCatalogRevealsWasNeverApproved() throws IOException {
    office.servers(DOCS, STRIPE).approved();
    Files.writeString(
        office.approvalsFile(),
        Files.readString(office.approvalsFile())
            .replace("\"create_refund\"", "\"older_name\"")
            .replace("\"catalog_digest\": \"", "\"catalog_digest\": \"older"));

    assertThat(office.review().err()).contains("re-review required", "stripe.create_refund");
  }

  @Test
  void savedReportsAreRankedAndEachApprovalIsHeldAgainstItsOwnRepository() throws IOException {
    ApprovalFixture blog = new ApprovalFixture(root.resolve("blog")).servers(DOCS);
    String approvalsFile = root.resolve("all.json").toString();
    office.approved("--ledger", approvalsFile, "--repository", "example/shop");
    blog.approved("--ledger", approvalsFile);
    blog.approved("--ledger", approvalsFile, "--repository", "gone");
    Path shop =
        office
            .servers(DOCS, STRIPE)
            .saveReport(root.resolve("out/shop/.blastmark/blastmark-scan.json"));

    JsonNode review =
        Program.inProcess(
                "review",
                "--ledger",
                approvalsFile,
                "--format",
                "json",
                "--report",
                blog.saveReport(root.resolve("out/blog.json")).toString(),
                shop.toString())
            .json();

    assertThat(review.get("repositories").findValuesAsText("repository"))
        .containsExactly("shop", "blog");
    assertThat(review.get("approvals"))
        .extracting(each -> each.get("repository").asText() + " " + each.get("status").asText())
        .containsExactly("shop re_review_required", "gone verify", "blog current");
    assertThat(blog.review("--ledger", approvalsFile, "--repository", "blog").exitCode()).isZero();
  }

  @Test
  void aReportFromBeforeTheApprovalProvesNothing() throws IOException {
    Path report = office.approved().saveReport(root.resolve("old.json"));
    Files.writeString(
        report, Files.readString(report).replaceFirst("(\"scanned_at\": \")\\d{4}", "$12001"));

    Program.Result result =
        Program.inProcess(
            "review",
            "--ledger",
            office.approvalsFile().toString(),
            "--fail-on-review",
            "--report",
            report.toString());

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err()).contains("older");
  }

  @Test
  void aScanOptionIsNotIgnoredBesideSavedReports() throws IOException {
    Path report = office.saveReport(root.resolve("shop.json"));

    assertThat(Program.inProcess("review", "--report", report.toString(), "--exclude", "x").err())
        .contains("--exclude has no effect");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "=1+1|'=1+1",
        "+1|'+1",
        "@SUM(A1)|'@SUM(A1)",
        "＝1|'＝1",
        "a;-2|a;'-2",
        "Zoë, \"ops\"|Zoë, \"\"ops\"\""
      })
  void noCsvCellRunsAsAFormula(String system, String cell) {
    office.run("approve", with(terms(system, "--write")));

    assertThat(office.run("review", "--format", "csv").out())
        .startsWith("\uFEFFstatus,system,")
        .contains("\r\n\"current\",\"" + cell + "\",\"shop\",");
  }

  @Test
  void namesStayTextInMarkdown() {
    office.run("approve", with(terms("<b>x</b> | [y](z)", "--write")));

    assertThat(office.run("review", "--format", "md").out())
        .contains("| &lt;b&gt;x&lt;/b&gt; \\| \\[y\\](z) |");
  }
}
