package blastmark.scan.server;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.scan.MemoryScan;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApprovedToolsTest {
  private static final String WRITE = "write_tool_auto_approved";

  private static Report scan(String command, String permissions, String policy) {
    String[] words = command.split(" ", 2);
    String server =
        "{'mcpServers': {'s': {'command': '%s', 'args': ['%s']}}}"
            .formatted(words[0], words[1].replace(" ", "', '"));
    return MemoryScan.of(
        Map.of(
            ".mcp.json", server.replace('\'', '"'),
            ".claude/settings.json", ("{'permissions': " + permissions + "}").replace('\'', '"'),
            "p.yaml", "{version: 1, default: allow, " + policy + "}"));
  }

  private static List<Finding> approving(String command, String tool, String policy) {
    return scan(command, "{'allow': ['mcp__s__" + tool + "']}", policy).findings().stream()
        .filter(finding -> finding.key().matches("(" + WRITE + "|unknown_tool):.*#s"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "npx @upstash/context7-mcp, delete_library, MEDIUM",
    "npx @upstash/context7-mcp, librarian, INFO",
    "npx @playwright/mcp, browser_autopilot, MEDIUM",
    "npx @playwright/mcp, browser_list_frames, INFO",
    "npx @bytebase/dbhub, query, MEDIUM"
  })
  void anApprovedToolThatTheEntryLacksIsSaidToBeUnjudged(
      String command, String tool, Severity severity) {
    assertThat(approving(command, tool, ""))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.severity()).isEqualTo(severity);
              assertThat(finding.message()).contains("lacks `" + tool + "`", "cannot be judged");
            });
  }

  @ParameterizedTest
  @CsvSource({
    "npx @upstash/context7-mcp, resolve_library_id",
    "npx @upstash/context7-mcp, delete_*",
    "npx mongodb-mcp-server --readOnly, drop-database",
    "npx mongodb-mcp-server --readOnly, drop-everything",
    "npx @playwright/mcp@0.0.62, browser_take_screenshot",
    "npx chrome-devtools-mcp@0.9.0, take_snapshot"
  })
  void aRuleForAToolThatCannotWriteHereRaisesNothing(String command, String tool) {
    assertThat(approving(command, tool, "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "npx @playwright/mcp@0.0.63, browser_take_screenshot",
    "npx @playwright/mcp, browser_network_request",
    "npx chrome-devtools-mcp, take_screenshot"
  })
  void aBrowserToolThatSavesWhereTheCallerSaysWrites(String command, String tool) {
    assertThat(approving(command, tool, ""))
        .extracting(Finding::severity)
        .containsExactly(Severity.MEDIUM);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sql: {mode: read-only}                                                   | 0
          rules: [{effects: [delete], outcome: ask}]                               | 0
          sql: {mode: dml-only}                                                    | 1
          rules: [{name: a, tools: [execute_sql], budget: {calls_per_minute: 5}}] | 1
          """)
  void aWriteThatThePolicyBlocksOrAsksAboutDoesNotRunUnasked(String policy, int findings) {
    assertThat(
            approving(
                "blastmark wrap --policy p.yaml -- npx @bytebase/dbhub", "execute_sql", policy))
        .hasSize(findings);
  }

  @Test
  void denyingEveryListedWriteOfAServerWithMoreToolsLeavesAWritePath() {
    String command = "npx @jetbrains/mcp-proxy";
    String denied =
        scan(command, "{}", "").facts().inventory().servers().get(0).tools().stream()
            .filter(tool -> tool.effect().isWritePath())
            .map(tool -> "'mcp__s__" + tool.name() + "'")
            .collect(Collectors.joining(", "));

    assertThat(scan(command, "{'deny': [" + denied + "]}", "").writePaths()).hasSize(1);
    assertThat(scan(command, "{'deny': ['mcp__s']}", "").writePaths()).isEmpty();
  }
}
