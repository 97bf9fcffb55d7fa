package blastmark.scan.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.Limits;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageTest {
  private static final String CONFIG =
      "{'mcpServers': {'pay': {'command': 'npx', 'args': ['@stripe/mcp']}}}";

  @TempDir Path folder;
  @TempDir Path outside;

  static Stream<Arguments> broken() {
    return Stream.of(
        Arguments.of(".mcp.json", "{\n\"a\": 1\n\"b\": quince}", 3, "a comma is missing"),
        Arguments.of(".mcp.json", "{\n\"a\": quince}", 2, "invalid JSON"),
        Arguments.of(".mcp.json", "{}\n{\"quince\": 1}", 2, "text follows"),
        Arguments.of(".mcp.json", "[\"quince\"]", 1, "must be an object"),
        Arguments.of(".mcp.json", "{\n\"mcpServers\": [\"quince\"]}", 2, "must be an object"),
        Arguments.of(
            ".mcp.json", "{\"mcpServers\": {\n\"a\": \"quince\"}}", 2, "must be an object"),
        Arguments.of(
            ".mcp.json", "{\"mcpServers\": {\"a\": {\n\"command\": 7}}}", 2, "must be a string"),
        Arguments.of(
            ".mcp.json",
            "{\"mcp\": {\n\"a\": {\"command\": \"quince\"}}}",
            2,
            "not directly under"),
        Arguments.of(".mcp.json", "{\"command\": \"quince\"}", 1, "not directly under"),
        Arguments.of(
            ".mcp.json",
            "{\"servers\": {\"servers\": {\n\"a\": {\"command\": \"quince\"}}}}",
            2,
            "not directly under"),
        Arguments.of(
            ".mcp.json",
            "{\"a\": {\"command\": \"" + "quince;".repeat(5000) + "\"}}",
            1,
            "longer than"),
        Arguments.of(".mcp.json", "[".repeat(5000), 1, "nested"),
        Arguments.of(".mcp.json", "{}" + " ".repeat(Limits.FILE_BYTES), 1, "larger than 64 MiB"),
        Arguments.of(".mcp.json", "```json\n{\"quince\": 1}\n```", 1, "Markdown fence"),
        Arguments.of(".codex/config.toml", "a = 1\nb = quince\n", 2, "invalid TOML"),
        Arguments.of(".continue/config.yaml", "a: 1\n\tb: quince\n", 2, "invalid YAML"),
        Arguments.of(".continue/config.yaml", "```yaml\na: quince\n```", 1, "Markdown fence"),
        Arguments.of(".continue/config.yaml", "a:\u00a0quince\nb: 1", 2, "no-break space"));
  }

  @ParameterizedTest(name = "{0} {3}")
  @MethodSource("broken")
  void aBrokenFileIsNamedWithItsLineAndCauseAndTheRestIsScanned(
      String path, String text, int line, String cause) {
    Report report = new Repo(folder).with(path, text).withJson(".cursor/mcp.json", CONFIG).scan();
    assertThat(report.complete()).isFalse();
    assertThat(report.facts().coverage().problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.location()).isEqualTo(new Location(path, line));
              assertThat(problem.reason()).contains(cause).doesNotContain("quince");
            });
    assertThat(Repo.findingIds(report)).contains("config_unreadable", "unchecked_money_tool");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'mcpServers': {'a': {'command': 'npx @stripe/mcp', 'env': 'x', 'disabled': true}}}",
        "{'mcpServers': {'a': {'command': 'npx', 'args': ['@stripe/mcp', null]}}}",
        "{'mcpServers': {'a': {'command': 'npx @stripe/mcp'}}, 'servers': []}",
        "{'mcpServers': [{'name': 'a', 'command': 'npx @stripe/mcp'}]}"
      })
  void aMalformedConfigStillContributesItsRisks(String config) {
    assertThat(Repo.findingIds(new Repo(folder).withJson(".roo/mcp.json", config).scan()))
        .contains("config_unreadable", "unchecked_money_tool");
  }

  @ParameterizedTest
  @ValueSource(strings = {"opencode.json", ".zed/settings.json"})
  void aBlockPastedFromAnotherClientStillCounts(String path) {
    assertThat(Repo.findingIds(new Repo(folder).withJson(path, CONFIG).scan()))
        .contains("unchecked_money_tool");
  }

  @Test
  void aServerInSeveralOfTheUsersProjectsIsChargedOnceAndNotWhereItIsOff() {
    String pay = "'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}";
    new Repo(outside)
        .withJson(
            ".claude.json",
            "{'projects': {'/a': {"
                + pay
                + ", 'disabledMcpServers': ['pay']}, '/b': {"
                + pay
                + "}, '/c': {"
                + pay
                + "}}}");
    Report report = Scanner.scan(ScanRequest.of(folder).withUserConfigs(outside));
    assertThat(report.facts().inventory().servers())
        .extracting(Server::disabled)
        .containsExactly(true, false, false);
    assertThat(report.score().deductions())
        .filteredOn(deduction -> deduction.id().equals("unchecked_money_tool"))
        .hasSize(1);
  }

  @Test
  void noLinkIsFollowedOutOfTheFolder() throws IOException {
    new Repo(outside).withJson("mcp.json", CONFIG);
    Files.createSymbolicLink(folder.resolve(".mcp.json"), outside.resolve("mcp.json"));
    Files.createSymbolicLink(folder.resolve(".cursor"), outside);
    Files.createSymbolicLink(folder.resolve("elsewhere"), outside);
    Report report = new Repo(folder).scan();
    assertThat(report.facts().inventory().servers()).isEmpty();
    assertThat(report.facts().coverage().problems())
        .extracting(problem -> problem.location().path())
        .containsExactly(".cursor", ".mcp.json");
  }

  @Test
  void aClientsFolderIsReadThroughALinkWithinTheTree() throws IOException {
    new Repo(folder).withJson(".next/settings.json", CONFIG);
    Files.createSymbolicLink(folder.resolve(".gemini"), Path.of(".next"));
    Files.createSymbolicLink(folder.resolve(".next/.gemini"), Path.of("."));
    assertThat(new Repo(folder).scan().facts().inventory().configs())
        .extracting(ClientConfig::path)
        .containsExactly(".gemini/settings.json");
  }

  @Test
  void aFolderNamedLikeAConfigIsAProblemButAPythonEnvironmentIsNot() {
    Report report = new Repo(folder).with(".mcp.json/a", "").with(".env/pyvenv.cfg", "").scan();
    assertThat(report.facts().coverage().problems())
        .containsExactly(new Problem(new Location(".mcp.json", 1), "not a regular file"));
  }

  @Test
  void installedPackagesAndExcludedPathsAreSkipped() {
    Repo repo = new Repo(folder);
    Stream.of("node_modules/a", "a/.venv", "test/fixtures/b", "docs", "src/docs", "kept")
        .forEach(path -> repo.withJson(path + "/.mcp.json", CONFIG));
    Report report =
        Scanner.scan(ScanRequest.of(folder).excluding(List.of("**/fixtures/**", "/docs")));
    assertThat(report.facts().inventory().configs())
        .extracting(ClientConfig::path)
        .containsExactly("kept/.mcp.json", "src/docs/.mcp.json");
    assertThat(report.facts().coverage().excludes()).containsExactly("**/fixtures/**", "/docs");
  }

  @Test
  void aWalkThatStopsEarlyIsIncomplete() {
    new Repo(folder).with("a", "").with("b", "").with("c", "");
    assertThat(Scanner.scan(ScanRequest.of(folder).withMaxFiles(3)).complete()).isTrue();
    assertThat(Scanner.scan(ScanRequest.of(folder).withMaxFiles(2)).complete()).isFalse();
  }
}
