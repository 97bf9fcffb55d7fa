package blastmark.scan.project;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrdinaryFilesTest {
  @TempDir Path folder;

  static Stream<Arguments> ordinary() {
    return Stream.of(
        Arguments.of(".env.production", "\0GITCRYPT\0\1\2"),
        Arguments.of(".env.swp", "b0VIM 9.0\0\0\0"),
        Arguments.of("._team.mcp.json", "\0\5\26\7"),
        Arguments.of("requirements.txt", "\0GITCRYPT\0\1\2"),
        Arguments.of(
            "requirements.txt",
            "a==1 \\\n" + ("    --hash=sha256:" + "0".repeat(64) + "\n").repeat(15_000)),
        Arguments.of("app/package.json", "{\n <% if (ts) { %>\"types\": \"x\"<% } %>\n}"),
        Arguments.of("app/package.json", "[]"),
        Arguments.of("app/package.json", "{\"dependencies\": \"{{ list }}\"}"),
        Arguments.of("app/pyproject.toml", "[project]\n{% if x %}\na=1\n{% endif %}\n"),
        Arguments.of(
            "app/pyproject.toml",
            "name = \"stripe-agent-toolkit\"\ndependencies = [\n//#if Queue\n \"somequeue\",\n]"));
  }

  @ParameterizedTest(name = "{index} {0}")
  @MethodSource("ordinary")
  void aFileThatSetsNoAgentUpLeavesTheScanComplete(String path, String text) {
    Report report = MemoryScan.of(Map.of(path, text));
    assertThat(report.complete()).isTrue();
    assertThat(report.score().points()).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(strings = {".env", "package.json", "requirements.txt", ".#team.mcp.json"})
  void soDoesADanglingLinkThatIsNoConfig(String name) throws IOException {
    Files.createSymbolicLink(folder.resolve(name), Path.of("missing"));
    assertThat(new Repo(folder).scan().complete()).isTrue();
  }

  static Stream<Arguments> templates() {
    return Stream.of(
        Arguments.of(
            "package.json",
            "{<% x %> \"dependencies\": {\n\"@stripe/agent-toolkit\": \"<%= v %>\"}}"),
        Arguments.of(
            "pyproject.toml", "{% if x %}\ndependencies = [\"stripe-agent-toolkit>=0.6\"]"),
        Arguments.of("pyproject.toml", "{% if x %}\nstripe-agent-toolkit = \"^0.6\""),
        Arguments.of(
            "pyproject.toml", "[project]\ndependencies = [\"\\u0073tripe-agent-toolkit\"]"),
        Arguments.of(
            "pyproject.toml",
            "[tool.poetry]\ndependencies.stripe-agent-toolkit.version = '0.6.1'"));
  }

  @ParameterizedTest
  @MethodSource("templates")
  void anAgentSdkInATemplateOrAnUnusualSpellingStillCounts(String path, String text) {
    Report report = MemoryScan.of(Map.of(path, text));
    assertThat(report.complete()).isTrue();
    assertThat(report.writePaths()).isNotEmpty();
    assertThat(report.facts().inventory().dependencies())
        .singleElement()
        .satisfies(sdk -> assertThat(sdk.location().line()).isEqualTo(2));
  }

  @Test
  void anEncryptedConfigStillMakesTheScanIncomplete() {
    assertThat(MemoryScan.of(Map.of(".mcp.json", "\0GITCRYPT\0")).complete()).isFalse();
  }
}
