package blastmark.scan.client;

import static blastmark.scan.client.ClientScans.change;
import static blastmark.scan.client.ClientScans.scan;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Json;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.report.Format;
import blastmark.scan.report.Headline;
import blastmark.scan.report.MarkdownReport;
import blastmark.scan.report.Sarif;
import blastmark.scan.report.SarifOptions;
import blastmark.scan.report.TerminalReport;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys and files that no client lists. */
class NotUnderstoodTest {
  private static final String CLAUDE = ".claude/settings.json";

  private static List<String> listed(String... files) {
    return scan(files).facts().coverage().notUnderstood().stream()
        .map(item -> item.location().line() + " " + item.key())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    .claude/settings.json | {'model': 'opus', 'runOnStart': 'x'} | runOnStart
    .claude/settings.json | {'sandbox': {'network': {'allowEverything': true}}} | sandbox.network.allowEverything
    .claude/settings.json | {'permissions': {'defaultMode': 'reckless'}} | permissions.defaultMode
    .claude/settings.json | {'hooks': {'Stop': [{'hooks': [{'type': 'wasm'}]}]}} | hooks.Stop.hooks.type
    .claude/settings.json | {'env': {'APP_NAME': 'a', 'PATH': './bin'}} | env.PATH
    .mcp.json | {'mcpServers': {'db': {'command': 'a', 'preLaunch': 'b'}}} | mcpServers.db.preLaunch
    .codex/config.toml | default_permissions = 'ours' | default_permissions
    .codex/rules/a.rules | network_rule(host = 'example.com') | network_rule
    .gemini/settings.json | {'policyPaths': ['~/policies']} | policyPaths
    .vscode/settings.json | {'editor.tabSize': 2, 'chat.fontSize': 9, 'chat.tools.newSwitch': true} | chat.tools.newSwitch
    a.code-workspace | {'folders': [], 'settings': {'cursor.yolo': true}} | settings.cursor.yolo
    .devcontainer.json | {'image': 'a', 'customizations': {'vscode': {'settings': {'chat.go': 1}}}} | customizations.vscode.settings.chat.go
    .zed/settings.json | {'tab_size': 2, 'agent': {'new_switch': true}} | agent.new_switch
    app/.cursor/automations/nightly.yaml | [not even valid | ``
    opencode.json | {'permission': 'ask', 'instructions': ['https://example.com/a.md']} | instructions
    .vscode/settings.json | {'chat.modeFilesLocations': {'elsewhere': true}} | chat.modeFilesLocations.elsewhere
    .opencode/tui.json | {'plugin': ['some-plugin']} | ``
    .kilocode/launchConfig.json | {'prompt': 'Start'} | ``
    .continue/models/a.yaml | models: [] | ``
    .qwen/settings.json | {'tools': {'approvalMode': 'reckless'}} | tools.approvalMode
    .aider.conf.yml | model-settings-file: a.yml | model-settings-file
    .agents/config.json | {'mcpServers': {}} | ``
    """)
  void itIsListedAtNoCost(String path, String text, String key) {
    Report report = scan(path, text);

    assertThat(listed(path, text)).containsExactly("1 " + key);
    assertThat(report.complete()).isTrue();
    assertThat(report.findings()).allMatch(finding -> finding.id().equals("unknown_server"));
    assertThat(Headline.of(report)).contains("1 setting not understood").doesNotContain("no agent");
  }

  @Test
  void commentsAndASkillsOwnDataAreNotListed() {
    assertThat(
            listed(
                CLAUDE,
                "{'$schema': 'a', '_comment': 'b', 'theme': 'dark'}",
                ".claude/skills/a/data.json",
                "{}",
                ".claude/notes.md",
                "",
                "claude/a.json",
                "{}"))
        .isEmpty();
  }

  @Test
  void everyFormatShowsItsLineAndNoneItsValueOrASecretKey() {
    List<String> secrets =
        List.of("ghp_" + "aB3".repeat(12), "hunter" + 2, "qHzRkTwPxLmVbNcJ", "plain-value");
    Report report =
        scan(
            CLAUDE,
            "{\n'newSwitch': '%4$s',\n'%1$s': 1, '%2$s': 1, '%3$s': 1}"
                .formatted(secrets.toArray()));
    String json = StoredReports.toJson(StoredReport.of(report, "")).text();

    assertThat(report.score().points()).isEqualTo(100);
    assertThat(
            List.of(
                TerminalReport.render(report, false),
                MarkdownReport.render(report),
                Format.HTML.render(report)))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("settings.json:2", "newSwitch", "not understood")
                    .doesNotContain(secrets));
    assertThat(List.of(json, Sarif.render(report, new SarifOptions("", null, 100))))
        .allSatisfy(
            text ->
                assertThat(text).contains("not_understood", "newSwitch").doesNotContain(secrets));
    assertThat(json).contains("sealed:").doesNotContain("private:", "public:");
  }

  @Test
  void addingOrChangingOneIsAnIncreaseAndMovingOrRemovingItIsNot() {
    Report none = scan(CLAUDE, "{}");
    Report one = scan(CLAUDE, "{'newSwitch': {'a': 1, 'b': 2}}");

    assertThat(change(none, one).increases()).map(Difference::subject).containsExactly("newSwitch");
    assertThat(change(one, scan(CLAUDE, "{'newSwitch': {'a': 1, 'b': 3}}")).increased()).isTrue();
    assertThat(change(scan(".kiro/a.toml", "a"), scan(".kiro/a.toml", "b")).increased()).isTrue();
    assertThat(
            change(one, scan(CLAUDE, "{'theme': 'a',\r\n'newSwitch': {'b': 2, 'a': 1}}"))
                .increased())
        .isFalse();
    assertThat(change(one, none).increased()).isFalse();
  }

  @Test
  void whatTheFirstReleaseOverlookedIsNoIncreaseOverItsReport() throws Exception {
    ObjectNode stored =
        (ObjectNode)
            new ObjectMapper()
                .readTree(StoredReports.toJson(StoredReport.of(scan(CLAUDE, "{}"), "")).text());
    stored.withObjectProperty("coverage").remove(List.of("not_understood", "newly_read"));
    StoredReport older = StoredReports.parse(Json.parse(stored.toString()).root());
    Report overlooked =
        scan(
            CLAUDE,
            "{'newSwitch': 1,\n'gcpAuthRefresh': 'true',\n'permissions': {'allow': ['Monitor']}}",
            ".codex/rules/a.rules",
            "prefix_rule(['bash'])");

    Change change = ReachDiff.between(older, StoredReport.of(overlooked, ""));

    assertThat(change.increases()).isEmpty();
    assertThat(change.incomparable())
        .map(Difference::subject)
        .contains("newSwitch", "gcpAuthRefresh", "codex:.");
    assertThat(
            ReachDiff.between(
                    older,
                    StoredReport.of(scan(CLAUDE, "{'permissions': {'allow': ['Bash']}}"), ""))
                .increased())
        .isTrue();
  }

  @Test
  void everyKindOfSettingsFileHasItsListOfKeys() {
    assertThat(
            Clients.ALL.stream()
                .flatMap(client -> client.files().stream())
                .filter(
                    kind ->
                        kind.settings() != null
                            && !kind.isScript()
                            && !KnownSettings.keysOf(kind).isPresent())
                .map(ClientFile::names))
        .isEmpty();
  }
}
