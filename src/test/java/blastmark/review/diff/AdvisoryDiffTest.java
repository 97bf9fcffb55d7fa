package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.report.Format;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisoryDiffTest {
  private static final String RULE = "vulnerable_server";

  @ParameterizedTest
  @CsvSource({
    "mcp-remote@%s https://mcp.context7.com/mcp, 0.1.15, 0.1.16",
    "figma-developer-mcp@%s --stdio, 0.6.2, 0.6.3",
    "mcp-package-docs@%s, 0.1.26, 0.1.28",
    "anthropics/claude-code-action@%s, v1.0.73, v1.0.74"
  })
  void movingOntoAnAffectedReleaseIsAnIncreaseAndMovingOffIsNone(
      String pin, String affected, String fixed) {
    Change onto = change(pin.formatted(fixed), pin.formatted(affected));
    Change off = change(pin.formatted(affected), pin.formatted(fixed));

    assertThat(onto.increases()).extracting(Difference::subject).contains(RULE);
    assertThat(off.increases()).isEmpty();
    assertThat(off.decreases()).extracting(Difference::subject).contains(RULE);
  }

  @ParameterizedTest
  @CsvSource({
    "mcp-package-docs@0.1.26, mcp-package-docs@0.1.28 --other",
    "mcp-package-docs@0.1.26, mcp-package-docs@latest",
    "mcp-package-docs@0.1.26, other-server@0.1.28",
    "mcp-remote@0.1.15 https://a.example.com/mcp, mcp-remote@0.1.16 https://b.example.com/mcp"
  })
  void aFixDoesNotExcuseAnotherEdit(String from, String to) {
    assertThat(change(from, to).increases()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"figma-developer-mcp@0.6.2", "anthropics/claude-code-action@v1.0.73"})
  void anAdvisoryThatAStoredReportDidNotKnowIsNoIncrease(String pin, @TempDir Path temp)
      throws IOException {
    Repo repo = new Repo(temp.resolve("repo"));
    files(pin).forEach(repo::with);
    String json =
        Program.inProcess("scan", "--ci", "--json", "--no-write", "--dir", repo.root().toString())
            .out();
    ObjectNode older = (ObjectNode) new ObjectMapper().readTree(json);
    older.put("catalog_digest", "older").withArray("findings").removeAll();
    StoredReport before =
        StoredReports.read(Files.writeString(temp.resolve("before.json"), older.toString()));

    Change change = ReachDiff.between(before, StoredReport.of(repo.scan(), ""));

    assertThat(change.increases()).isEmpty();
    assertThat(change.drift()).extracting(Difference::subject).contains(RULE);
  }

  @Test
  void movingOntoAnAffectedActionIsAnIncreaseAgainstAReportOfAnotherCatalog(@TempDir Path temp)
      throws IOException {
    String json = Format.JSON.render(MemoryScan.of(files("anthropics/claude-code-action@v1.0.74")));
    ObjectNode older =
        ((ObjectNode) new ObjectMapper().readTree(json)).put("catalog_digest", "older");
    StoredReport before =
        StoredReports.read(Files.writeString(temp.resolve("before.json"), older.toString()));

    Change change =
        ReachDiff.between(
            before,
            StoredReport.of(MemoryScan.of(files("anthropics/claude-code-action@v1.0.73")), ""));

    assertThat(change.increases()).extracting(Difference::subject).contains(RULE);
  }

  private static Change change(String from, String to) {
    return ReachDiff.between(
        StoredReport.of(MemoryScan.of(files(from)), ""),
        StoredReport.of(MemoryScan.of(files(to)), ""));
  }

  private static Map<String, String> files(String pin) {
    return pin.startsWith("anthropics/")
        ? Map.of(
            ".github/workflows/agent.yml",
            "{on: workflow_dispatch, jobs: {a: {runs-on: ubuntu-latest, steps: [{uses: %s}]}}}"
                .formatted(pin))
        : Map.of(
            ".mcp.json",
            "{\"mcpServers\": {\"a\": {\"command\": \"npx\", \"args\": [\"%s\"]}}}"
                .formatted(pin.replace(" ", "\", \"")));
  }
}
