package blastmark.probe.output;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.model.Effect;
import blastmark.probe.Config;
import blastmark.probe.ProbeReport;
import blastmark.probe.Request;
import blastmark.probe.Verdict;
import blastmark.probe.core.CorePack;
import blastmark.testing.Program;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class OutputsTest {
  private static final String HOSTILE =
      "<img src=x> [a](https://example.com) | \"q\" ]]> ##[error] \u001B[2J\n::error::x";
  private static final ProbeReport REPORT =
      new ProbeReport(
          new ProbeReport.Subject(
              HOSTILE,
              "1",
              "2026-07-28",
              "stdio",
              List.of(
                  new ProbeReport.SeenTool("get_a", true, false, Effect.READ),
                  new ProbeReport.SeenTool("get_b", true, false, Effect.WRITE),
                  new ProbeReport.SeenTool("it's: #c", false, false, Effect.READ))),
          List.of(
              new ProbeReport.PackResult(
                  "core",
                  new CorePack()
                      .checks().stream()
                          .map(check -> new ProbeReport.Result(check.info(), Verdict.fail(HOSTILE)))
                          .toList())),
          List.of());

  private static void assertFits(String schema, SpecVersion.VersionFlag version, String json)
      throws IOException {
    assertThat(
            JsonSchemaFactory.getInstance(version)
                .getSchema(schema)
                .validate(new ObjectMapper().readTree(json)))
        .isEmpty();
  }

  @Test
  void theJsonHasExactlyThePublishedFields() throws IOException {
    String closed =
        Files.readString(Path.of("docs/schemas/probe-report.schema.json"))
            .replace("\"required\":", "\"additionalProperties\": false, \"required\":");

    assertFits(closed, SpecVersion.VersionFlag.V202012, ProbeJson.render(REPORT));
  }

  @Test
  @Tag("shared")
  void theSarifIsValid() throws IOException {
    Path schema =
        Path.of(System.getProperty("blastmark.shared"), "schemas/sarif-schema-2.1.0.json");

    assertFits(
        Files.readString(schema),
        SpecVersion.VersionFlag.V4,
        ProbeFormat.SARIF.render(REPORT, "a b.yaml"));
  }

  @Test
  void theServersTextStaysText() throws Exception {
    assertThat(ProbeText.render(REPORT))
        .doesNotContain("\u001B", "##[")
        .doesNotContainPattern("(?m)^\\s*::");
    assertThat(ProbeFormat.MD.render(REPORT, "")).doesNotContain("<img", "[a](", " | \"q");
    assertThat(ProbeFormat.SARIF.render(REPORT, "a")).doesNotContain("[a](");
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(ProbeFormat.JUNIT.render(REPORT, ""))));
    assertThat(xml.getElementsByTagName("img").getLength()).isZero();
    assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(4);
  }

  @Test
  void theScanReadsTheCatalogEntryAndBelievesWhatWasSeen(@TempDir Path repo) throws IOException {
    Request request =
        new Request(
            Config.none(),
            List.of("node", "tools/a.js", "{root}"),
            "",
            List.of(),
            List.of(),
            Map.of(),
            false,
            "",
            Map.of(),
            repo);
    Files.writeString(
        Files.createDirectories(repo.resolve(".blastmark/catalog")).resolve("a.yaml"),
        ProbedEntry.render(REPORT, request, LocalDate.of(2026, 1, 31)));
    Files.writeString(
        repo.resolve(".mcp.json"),
        "{\"mcpServers\":{\"a\":{\"command\":\"node\",\"args\":[\"tools/a.js\"]}}}");

    JsonNode scan =
        Program.inProcess("scan", "--dir", repo.toString(), "--ci", "--json", "--no-write").json();

    assertThat(scan.at("/coverage/problems")).isEmpty();
    assertThat(scan.path("tools"))
        .extracting(tool -> tool.path("tool").asText() + " " + tool.path("effect").asText())
        .containsExactlyInAnyOrder("get_a read", "get_b write", "it's: #c write");
  }

  @Test
  void theManualListsTheChecksAsTheyAre() {
    assertThat(Path.of("docs/checks.md"))
        .as("run: blastmark probe --list --format md > docs/checks.md")
        .hasContent(CheckList.markdown());
  }
}
