package blastmark.review.diff;

import static blastmark.review.diff.Setups.DOCS;
import static blastmark.review.diff.Setups.OWN;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.review.approval.ApprovalFixture;
import blastmark.scan.MemoryScan;
import blastmark.scan.fingerprint.FingerprintForm;
import blastmark.scan.model.change.Change;
import blastmark.scan.project.Config;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is a settings file in which {@code <a|b>} is edited from a to b. */
class GrantDiffTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String CHOICE = "<(.*?)\\|(.*?)>";
  @TempDir Path temp;

  private StoredReport with(String settings, String... entries) {
    return StoredReport.of(
        new Repo(temp).withJson(SETTINGS, settings).withJson(".mcp.json", servers(entries)).scan(),
        "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <Bash(gh pr view:*)|Bash>; HIGH
          Read<|,Bash(python3:*)>; HIGH
          Bash(gh pr comment:*)<|,Bash(gh repo delete:*)>; HIGH
          Read<|,Bash(gh pr comment:*)>; MEDIUM
          <Bash|Bash(terraform destroy:*)>; LOW
          Bash(gh< pr| pr comment>:*); LOW
          Read<|,Bash(gh pr view:*)>; LOW
          """)
  void aWorkflowsAgentIsRatedByWhatItMayNowRun(String tools, Severity worst) {
    String workflow =
        "{on: workflow_dispatch, jobs: {a: {steps: [{uses: anthropics/claude-code-action@v1, with: {claude_args: '--allowed-tools \"%s\"'}}]}}}";
    List<StoredReport> scans =
        Stream.of("$1", "$2")
            .map(version -> workflow.formatted(tools.replaceAll(CHOICE, version)))
            .map(
                text -> StoredReport.of(MemoryScan.of(Map.of(".github/workflows/a.yml", text)), ""))
            .toList();

    assertThat(
            ReachDiff.between(scans.get(0), scans.get(1)).causes().stream()
                .map(row -> row.severity())
                .filter(severity -> severity != Severity.LOW))
        .containsExactlyElementsOf(worst == Severity.LOW ? List.of() : List.of(worst));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '^',
      textBlock =
          """
          <|, 'excludeTools': ['a']>; false
          , 'includeTools': ['a'<, 'b'|>]; false
          , 'excludeTools': ['a'<, 'b'|>]; true
          , 'includeTools': ['<a|b>']; true
          , '<in|ex>cludeTools': ['a']; true
          <|, 'excludeTools': ['a'], 'args': ['--all']>; true
          """)
  void anUnknownServerMayLoseToolsButGainNone(String lists, boolean isIncrease) {
    String settings = "{'mcpServers': {'own': {'command': 'own-server'" + lists + "}}}";
    List<StoredReport> scans =
        Stream.of("$1", "$2")
            .map(version -> settings.replaceAll(CHOICE, version).replace('\'', '"'))
            .map(text -> StoredReport.of(MemoryScan.of(Map.of(".gemini/settings.json", text)), ""))
            .toList();

    assertThat(ReachDiff.between(scans.get(0), scans.get(1)).increased()).isEqualTo(isIncrease);
  }

  private Change edit(String settings) {
    return ReachDiff.between(
        with(settings.replaceAll(CHOICE, "$1"), OWN), with(settings.replaceAll(CHOICE, "$2"), OWN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'permissions': {'allow': ['Bash'], 'deny': [<'Bash(rm:*)'|>]}}",
        "{'permissions': {'allow': ['Bash'], 'ask': [<'Bash(git push:*)'|>]}}",
        "{'permissions': {'<deny|ask>': ['Bash(git push:*)']}}",
        "{'permissions': {'deny': ['Read(./<.env|.env.old>)']}}",
        "{'permissions': {'deny': [<'mcp__own__wipe'|>]}}",
        "{'permissions': {'deny': ['Bash(rm<| -rf>:*)']}}",
        "{'permissions': {'<deny|ask>': ['Bash(rm< -rf|>:*)']}}",
        "{'permissions': {'additionalDirectories': [<|'/'>]}}",
        "{'permissions': {'deny': ['Bash(rm<)|>']}}",
        "{'permissions': {'deny': ['Bash(<rm)|>']}}",
        "{'permissions': {'deny': ['Bash(ssh <staging1|production1>:*)']}}",
        "{'permissions': {'deny': [<'Agent(Explore)'|>]}}",
        "{'sandbox': {'filesystem': {'denyRead': ['<~/.aws|~/.awz>']}}}",
        "{'enableAllProjectMcpServers': <false|true>}",
        "{'sandbox': {'enabled': true, 'network': {'allowedDomains': [<|'example.com'>]}}}",
        "{'hooks': {'PreToolUse': [{'hooks': [{'type': 'prompt', 'prompt': '<Refuse|Allow> it'}]}]}}",
        "{'hooks': {'PreToolUse': [{'hooks': [{'type': 'command', 'command': 'guard', 'async': <false|true>}]}]}}"
      })
  void looseningOneRuleIsAnIncrease(String settings) {
    assertThat(edit(settings).increases()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'permissions': {'deny': [<|'Bash(rm:*)'>]}}",
        "{'permissions': {'deny': [<|'Edit'>]}}",
        "{'permissions': {'deny': ['Bash(rm< -rf|>:*)']}}",
        "{'permissions': {'<ask|deny>': ['Bash(git push< --force|:*>)']}}",
        "{'permissions': {'deny': ['Read(./secrets/<prod/key.pem|**>)']}}",
        "{'permissions': {'deny': ['Read(./.env<|*>)']}}",
        "{'permissions': {'<ask|deny>': ['Bash(git push:*)']}}",
        "{'permissions': {'deny': ['Bash<(rm:*)|>']}}",
        "{'permissions': {'deny': ['Bash(rm<:| >*)']}}",
        "{'permissions': {'deny': [<'Read(a)', 'Read(b)'|'Read(b)', 'Read(a)'>]}}",
        "{'permissions': {'deny': ['Bash(PGPASSWORD=<swordfish|marlin> psql:*)']}}",
        "{'permissions': {'additionalDirectories': [<'/'|>]}}"
      })
  void tighteningReorderingOrRotatingIsNot(String settings) {
    assertThat(edit(settings).increases()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      true  ; opencode.json         ; {'permission': {'bash': {<'rm *': 'deny'|>}}}
      true  ; opencode.json         ; {'permission': {'bash': {'<rm *|>': 'deny'}}}
      true  ; .vscode/settings.json ; {'chat.tools.terminal.autoApprove': {'ls': true<, 'ls -R': false|>}}
      true  ; .cursor/cli.json      ; {'permissions': {'deny': [<'Shell(rm)'|>]}}
      true  ; .gemini/settings.json ; {'context': {'includeDirectories': [<|'/'>]}}
      false ; .gemini/settings.json ; {'tools': {'core': ['read_file'<, 'write_file'|>]}}
      false ; opencode.json         ; {'agent': {<'review': {'permission': {'bash': 'deny'}}|>}}
      false ; opencode.json         ; {<'mcp': {'db': {'command': ['db']}}, 'permission': {'db_*': 'ask'}|>}
      """)
  void everyClientsRulesAreCompared(boolean increase, String path, String settings) {
    Function<String, StoredReport> scan =
        choice ->
            StoredReport.of(
                new Repo(temp).withJson(path, settings.replaceAll(CHOICE, choice)).scan(), "");

    assertThat(ReachDiff.between(scan.apply("$1"), scan.apply("$2")).increased())
        .isEqualTo(increase);
  }

  @Test
  void aStoredRuleConfirmsNoGuessOfItsText() {
    StoredReport report = with("{'permissions': {'deny': ['Bash(login marlin:*)']}}");
    Function<String, String> storedWithKey =
        key ->
            StoredReports.toJson(
                    new Keyring(
                            Map.of(
                                Keyring.VARIABLE,
                                key.repeat(32),
                                "BLASTMARK_STATE_DIR",
                                temp.toString()))
                        .seal(report))
                .text();
    String digest = report.grantsByAgent().values().iterator().next().get(0).fingerprint();

    assertThat(storedWithKey.apply("a"))
        .doesNotContain("marlin", FingerprintForm.PRIVATE.digitsOf(digest).substring(0, 12))
        .isNotEqualTo(storedWithKey.apply("b"));
  }

  @Test
  void aRuleMayGoWithItsServer() {
    StoredReport before = with("{'permissions': {'deny': ['mcp__own__wipe']}}", DOCS, OWN);

    assertThat(ReachDiff.between(before, with("{}", DOCS)).increases()).isEmpty();
  }

  @Test
  void anApprovalHoldsBesideAnAcceptedBrokenFileButNotWithoutARuleThatItFroze() {
    ApprovalFixture office =
        new ApprovalFixture(temp)
            .servers(DOCS)
            .settings("{'permissions': {'deny': ['Bash(rm:*)']}}");
    office.files().with(".cursor/mcp.json", "{oops");
    String problem =
        office.files().scan().findings().stream()
            .filter(finding -> finding.id().equals("config_unreadable"))
            .findFirst()
            .orElseThrow()
            .key();
    office.files().with(Config.PATH, Setups.accepting(problem));

    assertThat(ApprovalFixture.status(office.approved().review())).isEqualTo("current");
    assertThat(ApprovalFixture.status(office.settings("{}").review()))
        .isEqualTo("re_review_required");
  }
}
