package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.review.approval.Approval;
import blastmark.review.approval.ApprovalFixture;
import blastmark.review.approval.ApprovalsReader;
import blastmark.review.baseline.ChangeScan;
import blastmark.scan.ScanRequest;
import blastmark.scan.fingerprint.FingerprintForm;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.report.Format;
import blastmark.scan.stored.FingerprintKey;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a stored report gives away about commands, and what it can still be compared on. */
class StoredFingerprintsTest {
  private static final String SETTINGS = ".claude/settings.json";

  @TempDir Path temp;

  private Repo withHook(String folder, String command) {
    return new Repo(temp.resolve(folder))
        .with("notify.sh", "echo short")
        .withJson(SETTINGS, hook(command));
  }

  private static String hook(String command) {
    return "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '" + command + "'}]}]}}";
  }

  private Keyring machine(String name) {
    return new Keyring(Map.of("HOME", temp.resolve(name).toString()));
  }

  private static StoredReport scan(Repo repo) {
    return StoredReport.of(repo.scan(), "");
  }

  private static String fingerprint(StoredReport report) {
    return report.agents().get(0).hooks().get(0).fingerprint();
  }

  private String save(String name, StoredReport report) {
    return new Repo(temp)
        .with(name, StoredReports.toJson(report).text())
        .root()
        .resolve(name)
        .toString();
  }

  private static Program.Result gate(String before, String after) {
    return Program.inProcess("diff", before, after, "--fail-on-increase", "--format", "json");
  }

  @Test
  void aRightGuessAndAWrongOneLookAlikeWithoutTheKey() {
    String leaked =
        save(
            "leaked.json",
            machine("owner").seal(scan(withHook("repo", "./notify.sh admin sunshine"))));

    Program.Result right =
        gate(leaked, save("a.json", scan(withHook("repo", "./notify.sh admin sunshine"))));
    Program.Result wrong =
        gate(leaked, save("b.json", scan(withHook("repo", "./notify.sh admin moonlight"))));

    assertThat(right.out()).isEqualTo(wrong.out());
    assertThat(List.of(right.exitCode(), wrong.exitCode())).containsOnly(3);
    assertThat(right.err()).contains(Keyring.VARIABLE);
    assertThat(right.json().path("increases")).isEmpty();
    assertThat(right.json().at("/incomparable/0/subject").asText()).isEqualTo("Stop");
  }

  @Test
  void oneKeyGivesTheSameHookInTwoRepositoriesUnrelatedFingerprints() {
    Keyring scanner = machine("scanner");
    StoredReport first = scanner.seal(scan(withHook("first", "./notify.sh sunshine")));
    StoredReport second = scanner.seal(scan(withHook("second", "./notify.sh sunshine")));

    assertThat(fingerprint(first)).isNotEqualTo(fingerprint(second));
    assertThat(fingerprint(machine("scanner").open(first, List.of())))
        .isEqualTo(fingerprint(scanner.open(second, List.of())));
  }

  @Test
  void withTheKeyAnEditIsAnIncreaseAndAnUnchangedCopyIsNone() {
    String before = save("before.json", scan(withHook("a", "psql -h staging1")));

    assertThat(gate(before, save("same.json", scan(withHook("b", "psql -h staging1")))).exitCode())
        .isZero();
    assertThat(
            gate(before, save("edit.json", scan(withHook("b", "psql -h production1")))).exitCode())
        .isEqualTo(1);
  }

  @Test
  void aSharedKeyOpensAReportOnAnotherMachineAndAShortOneIsRefused() {
    Function<String, Keyring> shared =
        secret -> new Keyring(Map.of(Keyring.VARIABLE, secret, "HOME", temp.toString()));
    String secret = FingerprintKey.newSecret();
    StoredReport report = scan(withHook("repo", "./notify.sh sunshine"));

    assertThat(shared.apply(secret).open(shared.apply(secret).seal(report), List.of()))
        .isEqualTo(report);
    assertThat(temp.resolve(".local")).doesNotExist();
    assertThatThrownBy(() -> shared.apply("sunshine").seal(report))
        .hasMessageContaining(Keyring.VARIABLE);
  }

  @Test
  void aHomeThatCannotBeWrittenStillGivesASealedReport() {
    new Repo(temp).with("home", "a file");
    StoredReport report = scan(withHook("repo", "./notify.sh sunshine"));

    assertThat(fingerprint(machine("home").seal(report)))
        .startsWith("sealed:")
        .isNotEqualTo(fingerprint(machine("home").seal(report)));
  }

  @Test
  void noFormatHoldsAPrivateDigest() {
    String before = save("before.json", scan(withHook("repo", "true")));
    Repo repo =
        withHook("repo", "./notify.sh sunshine")
            .withJson(
                ".mcp.json", "{'mcpServers': {'s': {'command': 'srv', 'args': ['sunshine']}}}");
    StoredReport open = scan(repo);
    Report report = ChangeScan.sinceReport(ScanRequest.of(repo.root()), Path.of(before), List.of());

    for (Format format : Format.values()) {
      assertThat(format.render(report))
          .doesNotContain(
              "private:",
              FingerprintForm.PRIVATE.digitsOf(fingerprint(open)),
              FingerprintForm.PRIVATE.digitsOf(
                  open.configs().get(0).servers().get(0).fingerprint()));
    }
  }

  @Test
  void sarifDoesNotDependOnTheWordsOfACommand() {
    String config = "{'mcpServers': {'s': {'command': 'srv', 'args': ['%s']}}}";
    Repo repo =
        withHook("repo", "git push sunshine").withJson(".mcp.json", config.formatted("sunshine"));
    String first = Format.SARIF.render(repo.scan());
    withHook("repo", "git push moonlight").withJson(".mcp.json", config.formatted("moonlight"));

    assertThat(first)
        .contains("primaryLocationLineHash")
        .isEqualTo(Format.SARIF.render(repo.scan()));
  }

  @Test
  void aSurplusHookIsAnIncreaseEvenWithoutTheKey() {
    Repo repo = withHook("repo", "a b");
    StoredReport before = machine("other").seal(scan(repo));
    repo.withJson(SETTINGS, hook("a b'}, {'type': 'command', 'command': 'c d"));

    Change change = ReachDiff.between(before, scan(repo));

    assertThat(change.increases())
        .extracting(Difference::kind)
        .containsExactly(Difference.Kind.HOOK);
    assertThat(change.incomparable()).hasSize(1);
  }

  @Test
  void aServerDoesNotHideBehindOneWhoseNameLooksTheSame() {
    Repo repo = new Repo(temp).withJson(".mcp.json", "{'mcpServers': {'s': {'command': 'a'}}}");
    StoredReport before = scan(repo);
    repo.withJson(
        ".mcp.json", "{'mcpServers': {'s': {'command': 'a'}, 's\\u200b': {'command': 'b'}}}");

    assertThat(ReachDiff.between(before, scan(repo)).increases())
        .extracting(Difference::kind)
        .contains(Difference.Kind.SERVER);
  }

  @Test
  void aCommittedApprovalIsCheckedOnAnyMachineExceptForIgnoredFiles() {
    Repo repo =
        withHook("repo", "psql -h staging1")
            .with(".gitignore", "secrets.sh")
            .with("secrets.sh", "P=sunshine")
            .withJson(".claude/settings.local.json", hook("a b").replace("Stop", "Notification"))
            .withJson(".mcp.json", "{'mcpServers': {'s': {'command': 'sh secrets.sh'}}}");
    ApprovalFixture office = new ApprovalFixture(repo.root()).approved();
    Approval approval = ApprovalsReader.read(office.approvalsFile()).approvals().get(0).current();

    StoredReport elsewhere =
        machine("runner")
            .open(
                approval.scan(),
                List.of(new FingerprintKey(Objects.requireNonNull(approval.fingerprintKey()))));

    assertThat(ReachDiff.sinceApproval(elsewhere, scan(repo)).incomparable())
        .extracting(Difference::subject)
        .containsExactly("s", "Notification");
    assertThat(office.review().exitCode()).isZero();
    withHook("repo", "psql -h production1");
    assertThat(ApprovalFixture.status(office.review())).isEqualTo("re_review_required");
  }

  @Test
  void anApprovalsFileOutsideTheRepositoryHoldsNoKey() throws IOException {
    // An empty .git does not make the folder around both a repository.
    Files.createDirectory(temp.resolve(".git"));
    Path approvalsFile = temp.resolve("approvals.json");
    ApprovalFixture office =
        new ApprovalFixture(withHook("repo", "psql -h staging1").root())
            .approved("--ledger", approvalsFile.toString());

    assertThat(approvalsFile)
        .content()
        .contains("sealed:")
        .doesNotContain("fingerprint_key", "private:");
    assertThat(office.review("--ledger", approvalsFile.toString()).exitCode()).isZero();
  }
}
