package blastmark.probe.report;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Effect;
import blastmark.probe.ProbeReport;
import blastmark.probe.harness.Config;
import blastmark.probe.harness.Request;
import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import blastmark.probe.packs.core.CorePack;
import blastmark.probe.packs.fs.FsFixture;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
                          .map(
                              check ->
                                  new ProbeReport.Result(
                                      check.info(), Verdict.fail(HOSTILE), List.of(HOSTILE)))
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
  void aReportOfTheFirstReleaseStillFitsTheSchema() throws IOException {
    assertFits(
        Files.readString(Path.of("docs/schemas/probe-report.schema.json")),
        SpecVersion.VersionFlag.V202012,
        Files.readString(Path.of("src/test/resources/released/probe/report.json")));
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
  @Tag("shared")
  void theSarifThatTheCommandWritesIsValid(@TempDir Path folder) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("my probe.yaml"),
            "limits: {start_seconds: 120, call_seconds: 60}\npacks: [core, fs]");
    List<String> args =
        new ArrayList<>(
            List.of(
                "probe",
                "--config",
                config.toString(),
                "--format",
                "sarif",
                "--out-dir",
                folder.toString(),
                "--"));
    args.addAll(Probing.java(FsFixture.class));
    args.addAll(List.of("--root={root}", "--flaw=fs-read-escape", "--flaw=odd-writer"));
    Program.inProcess(args.toArray(String[]::new));

    String sarif = Files.readString(folder.resolve("blastmark-probe.sarif"));
    Path schema =
        Path.of(System.getProperty("blastmark.shared"), "schemas/sarif-schema-2.1.0.json");
    assertFits(Files.readString(schema), SpecVersion.VersionFlag.V4, sarif);
    assertThat(new ObjectMapper().readTree(sarif).at("/runs/0/results"))
        .extracting(result -> result.path("ruleId").asText() + " " + result.path("level").asText())
        .containsExactly(
            "secret-echo error",
            "fs-read-escape error",
            "fs-write-escape note",
            "fs-link-escape note");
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "npx -y notes-server@1.2.3 {root}",
        "uvx --python 3.12 notes-server",
        "python3 -m notes.server",
        "node --import tsx src/notes.ts",
        "docker run -i --rm -e MODE example/notes:1",
        "java -Xmx1g -jar build/notes.jar",
        "sh notes.sh",
        "./bin/notes serve",
        "http://127.0.0.1:3000/mcp",
        "https://mcp.example.com:443/mcp",
        "npx mcp-remote https://mcp.example.com/mcp"
      })
  void theScanFindsTheEntryHoweverTheServerIsStarted(String start, @TempDir Path repo)
      throws IOException {
    boolean isUrl = start.startsWith("http");
    List<String> words = isUrl ? List.of() : List.of(start.split(" ", -1));
    Request request =
        new Request(
            Config.none(),
            words,
            isUrl ? start : "",
            List.of(),
            List.of(),
            Map.of(),
            false,
            "",
            Map.of(),
            repo);
    Object server =
        isUrl
            ? Map.of("type", "http", "url", start)
            : Map.of("command", words.get(0), "args", words.subList(1, words.size()));

    assertThat(scannedTools(repo, request, server))
        .containsExactlyInAnyOrder("get_a read", "get_b write", "it's: #c write");
  }

  private static List<String> scannedTools(Path repo, Request request, Object server)
      throws IOException {
    String entry = ProbedEntry.render(REPORT, request, LocalDate.of(2026, 1, 31));
    Files.writeString(
        Files.createDirectories(repo.resolve(".blastmark/catalog")).resolve("a.yaml"), entry);
    new ObjectMapper()
        .writeValue(repo.resolve(".mcp.json").toFile(), Map.of("mcpServers", Map.of("a", server)));
    JsonNode scan =
        Program.inProcess("scan", "--dir", repo.toString(), "--ci", "--json", "--no-write").json();
    assertThat(scan.at("/coverage/problems")).as(entry).isEmpty();
    List<String> tools = new ArrayList<>();
    scan.path("tools")
        .forEach(
            tool -> tools.add(tool.path("tool").asText() + " " + tool.path("effect").asText()));
    return tools;
  }

  @Test
  void aCatalogEntryNeverMatchesEveryServerOfAnInterpreter(@TempDir Path repo) throws IOException {
    Request request =
        new Request(
            Config.none(),
            List.of("/usr/bin/java", "-jar", "notes.jar"),
            "",
            List.of(),
            List.of(),
            Map.of(),
            false,
            "",
            Map.of(),
            repo);

    assertThat(
            scannedTools(
                repo,
                request,
                Map.of("command", "/usr/bin/java", "args", List.of("-jar", "other.jar"))))
        .isEmpty();
  }

  @Test
  void theManualListsTheChecksAsTheyAre() {
    assertThat(Path.of("docs/checks.md"))
        .as("run: blastmark probe --list --format md > docs/checks.md")
        .hasContent(CheckList.markdown());
  }
}
