package blastmark.scan.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.UnusableInput;
import blastmark.scan.MemoryScan;
import blastmark.scan.client.ClientFile;
import blastmark.scan.client.Clients;
import blastmark.scan.model.Report;
import blastmark.scan.project.Config;
import blastmark.testing.FullFiles;
import blastmark.testing.Mistyped;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No value of the wrong type crashes a scan, is quoted back, or quietly takes a risk away. */
class WrongTypesTest {
  /** Without these a server cannot be read at all. */
  private static final Pattern PART_OF_A_SERVER =
      Pattern.compile(
          ".*/(?:mcpServers|servers|mcp_servers|context_servers)(?:/(?:pay|web|\\d)(?:/(?:command|args|url|env|headers))?)? as (?:NUMBER|BOOLEAN)");

  /** An object is right here too, and its client ignores a key that it does not know. */
  private static final Set<String> ALSO_VALID =
      Set.of(
          "/jobs/shell/permissions as OBJECT",
          "/approval_policy as OBJECT",
          "/chat.tools.terminal.autoApprove/python as OBJECT");

  static Set<String> clientFiles() {
    return FullFiles.CLIENTS.keySet();
  }

  @Test
  void everyClientHasAFileHere() {
    assertThat(Clients.ALL)
        // A script has no values to mistype.
        .filteredOn(client -> !client.files().stream().allMatch(ClientFile::isScript))
        .allMatch(
            client ->
                client.files().stream()
                    .flatMap(kind -> kind.names().stream())
                    .anyMatch(
                        name ->
                            clientFiles().stream()
                                .anyMatch(path -> PathEnding.matches(name, path))));
  }

  @ParameterizedTest
  @MethodSource("clientFiles")
  void inAClientsFile(String path) throws IOException {
    assertNothingIsHidden(path, FullFiles.CLIENTS.get(path), Map.of());
  }

  @Test
  void inAWorkflow() throws IOException {
    assertNothingIsHidden(".github/workflows/a.yml", FullFiles.WORKFLOW, Map.of());
  }

  @Test
  void inACatalogEntry() throws IOException {
    String entry =
        """
        {'id': 'own', 'name': 'Own', 'note': 'a', 'source': 'a', 'checked': '2026-01-31', 'match': {'npm': ['own'], 'commands': ['own']},
         'capabilities': ['payments'], 'private_data': true,
         'tools': {'pay': 'money', 'drop': {'effect': 'delete', 'sql': true, 'since': '1.0.0'}}}
        """;
    String server = "{\"mcpServers\": {\"a\": {\"command\": \"npx own@2.0.0\"}}}";
    assertNothingIsHidden(".blastmark/catalog/own.yaml", entry, Map.of(".mcp.json", server));
  }

  @Test
  void inTheTeamsConfig() throws IOException {
    for (Mistyped variant : Mistyped.unchanged(FullFiles.CONFIG).variants()) {
      try {
        scan(Config.PATH, variant, Map.of());
        assertThat(variant.change()).matches(".* as NULL|.*/(0|id|reason) as (NUMBER|BOOLEAN)");
      } catch (UnusableInput refused) {
        assertThat(refused).hasMessageStartingWith(Config.PATH + ":1: ");
        assertThat(refused).hasMessageNotContaining(Mistyped.WORD);
      }
    }
  }

  private static void assertNothingIsHidden(String path, String text, Map<String, String> others)
      throws IOException {
    Mistyped full = Mistyped.unchanged(text);
    Report whole = scan(path, full, others);
    assertThat(whole.facts().coverage().problems()).isEmpty();
    assertThat(whole.findings()).isNotEmpty();
    List<String> hiding = new ArrayList<>();
    for (Mistyped variant : full.variants()) {
      Report report = scan(path, variant, others);
      assertThat(report.facts().coverage().problems())
          .as(variant.change())
          .allMatch(problem -> problem.location().path().equals(path))
          .noneMatch(problem -> problem.reason().contains(Mistyped.WORD));
      boolean mustShow =
          PART_OF_A_SERVER.matcher(variant.change()).matches()
              || (variant.keepsValue() && showsLess(report, whole));
      if (report.complete() && mustShow && !ALSO_VALID.contains(variant.change())) {
        hiding.add(variant.change());
      }
    }
    assertThat(hiding).isEmpty();
  }

  private static boolean showsLess(Report report, Report whole) {
    return report.findings().size() < whole.findings().size()
        || report.writePaths().size() < whole.writePaths().size()
        || report.facts().inventory().servers().size() < whole.facts().inventory().servers().size()
        || report.facts().agents().size() < whole.facts().agents().size();
  }

  private static Report scan(String path, Mistyped file, Map<String, String> others) {
    Map<String, String> files = new HashMap<>(others);
    files.put(path, file.textFor(path));
    return MemoryScan.of(files);
  }

  @Test
  void aQuotedVersionIsThatVersion() {
    assertThat(
            MemoryScan.of(Map.of(Config.PATH, "version: '1'\nexclude: [docs]"))
                .facts()
                .coverage()
                .excludes())
        .containsExactly("docs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Write", "write."})
  void aMisspeltPermissionOfAWorkflowStillCountsAsWriting(String level) {
    Map<String, String> files =
        Map.of(".github/workflows/a.yml", FullFiles.WORKFLOW.replace("'write'", level));
    assertThat(MemoryScan.of(files).findings())
        .isEqualTo(MemoryScan.of(Map.of(".github/workflows/a.yml", FullFiles.WORKFLOW)).findings());
  }
}
