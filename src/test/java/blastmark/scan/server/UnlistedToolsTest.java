package blastmark.scan.server;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnlistedToolsTest {
  private static final String FILES = "-- npx @modelcontextprotocol/server-filesystem src";
  private static final String DOCS = "-- npx @upstash/context7-mcp";
  private static final Map<String, String> SERVERS =
      Map.of(
          "complete",
          FILES,
          "partial",
          "-- npx @jetbrains/mcp-proxy",
          "reading",
          DOCS,
          "read-only",
          "-- npx mongodb-mcp-server --readOnly");

  private static Report scan(String policy, String allow, String lockedEffect, String... servers) {
    StringJoiner entries = new StringJoiner(", ", "{'mcpServers': {", "}}");
    for (int i = 0; i < servers.length; i++) {
      entries.add(
          "'s%d': {'command': 'blastmark', 'args': ['wrap', '--policy', 'p.yaml', '%s']}"
              .formatted(i, servers[i].replace(" ", "', '")));
    }
    String lock =
        "{'object': 'tool_lock', 'version': 1, 'tools': {'get_more': {'effect': '%s', 'definition': {'name': 'get_more'}}}}";
    return MemoryScan.of(
        Map.of(
            ".mcp.json",
            entries.toString().replace('\'', '"'),
            ".claude/settings.json",
            "{\"permissions\": {\"allow\": [" + allow + "]}}",
            "lock.json",
            lock.formatted(lockedEffect).replace('\'', '"'),
            "p.yaml",
            "{version: 1, " + policy + "}"));
  }

  private static String allowing(String tool) {
    return "default: ask, rules: [{tools: ['" + tool + "'], outcome: allow}]";
  }

  private static List<String> messages(Report report, String rule) {
    return report.findings().stream()
        .filter(finding -> finding.key().startsWith(rule + ":"))
        .map(Finding::message)
        .toList();
  }

  private static int unchecked(Report report) {
    return report.writePaths().size();
  }

  @ParameterizedTest
  @CsvSource({
    "complete, delete_file, 1",
    "complete, shredder, 1",
    "complete, delete_*, 1",
    "complete, *_away, 1",
    "complete, list_owners, 0",
    "complete, list_*, 0",
    "partial, frobnicate_*, 1",
    "partial, get_widget*, 0",
    "reading, delete_library, 0"
  })
  void anAllowedToolThatTheEntryLacksIsReportedAndStaysAWritePathIfItMayWrite(
      String server, String tool, int writePaths) {
    Report report = scan(allowing(tool), "", "read", SERVERS.get(server));

    assertThat(messages(report, "unknown_tool"))
        .singleElement()
        .asString()
        .contains("policy", "`" + tool + "`", "cannot be judged");
    assertThat(unchecked(report)).isEqualTo(writePaths);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          complete  | allow | {tools: [write_file, edit_file, move_file, create_directory], outcome: deny}  | 1 | 0
          complete  | allow | {effects: [write, delete], outcome: ask}                                      | 0 | 0
          complete  | ask   | {effects: [read, local], outcome: allow}                                      | 0 | 0
          complete  | ask   | {tools: [read_file], outcome: allow}                                          | 0 | 0
          complete  | ask   | {tools: ['del*'], outcome: deny}, {tools: [delete_file], outcome: allow}      | 0 | 0
          complete  | ask   | {name: a, tools: [delete_file], outcome: allow, budget: {calls_per_minute: 5}} | 1 | 0
          complete  | ask   | {tools: [delete_file], arguments: {path: {under: [tmp]}}, outcome: allow}     | 1 | 1
          complete  | ask   | {tools: [execute_sql], statements: [delete], outcome: allow}                  | 1 | 1
          complete  | ask   | {statements: [select], outcome: allow}                                        | 0 | 0
          reading   | allow | {tools: [other], outcome: deny}                                               | 1 | 0
          read-only | allow | {tools: [drop-everything], outcome: allow}                                    | 0 | 0
          """)
  void onlyWhatThePolicyReallyLetsThroughCounts(
      String server, String byDefault, String rules, int findings, int writePaths) {
    Report report =
        scan(
            "default: %s, rules: [%s]".formatted(byDefault, rules),
            "",
            "read",
            SERVERS.get(server));

    assertThat(messages(report, "unknown_tool")).hasSize(findings);
    assertThat(unchecked(report)).isEqualTo(writePaths);
  }

  @ParameterizedTest
  @CsvSource({"delete, 1, 1", "unknown, 1, 0", "read, 0, 0"})
  void aLockFileSaysWhichOtherToolsThereAre(String effect, int findings, int writePaths) {
    Report report = scan("default: allow", "", effect, "--lock lock.json " + DOCS);

    assertThat(messages(report, "unknown_tool")).hasSize(findings);
    assertThat(unchecked(report)).isEqualTo(writePaths);
  }

  @Test
  void aWriteThatTheClientApprovesTooRunsWithoutAsking() {
    Report report = scan(allowing("delete_library"), "\"mcp__s0\"", "read", DOCS);

    assertThat(messages(report, "write_tool_auto_approved"))
        .singleElement()
        .asString()
        .contains("`delete_library`");
  }

  @Test
  void aRuleForAnotherServerOfTheSamePolicyRaisesNothing() {
    Report report = scan(allowing("resolve-library-id"), "", "read", FILES, DOCS);

    assertThat(messages(report, "unknown_tool")).isEmpty();
    assertThat(unchecked(report)).isZero();
  }
}
