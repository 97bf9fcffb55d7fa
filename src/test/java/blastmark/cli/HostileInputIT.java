package blastmark.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import blastmark.scan.project.Config;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import blastmark.testing.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One scan, with little memory and no privileges, of a folder that holds every kind of trap. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HostileInputIT {
  private static final String PAY = "{'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}}";
  private static final String TRAPS =
      """
      mkdir fifo folder folder/.mcp.json loop ring zero locked secret unlistable
      mkfifo fifo/.mcp.json fifo/.env
      ln -s .mcp.json loop/.mcp.json
      ln -s .cursor loop/.cursor
      ln -s . ring/.claude
      ln -s . ring/.gemini
      ln -s .. ring/up
      ln -s /dev/zero zero/.mcp.json
      for name in 'caf\\303\\251' 'caf\\303\\250' 'bad\\377' 'bad\\376' 'line\\nbreak' locked secret unlistable; do
        name=$(printf "$name")
        mkdir -p "$name"
        cp good/.mcp.json "$name"
      done
      chmod 000 locked secret/.mcp.json
      chmod 111 unlistable
      """;

  private Path folder;
  private Program.Result run;
  private final Map<String, String> problems = new TreeMap<>();

  static Stream<Arguments> refused() {
    String aliases =
        IntStream.range(1, 30)
            .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
            .collect(Collectors.joining("", "a0: &a0 []\n", ""));
    return Stream.of(
        Arguments.of("deep/.mcp.json", "{'a':".repeat(100_000), "nested more than 100"),
        Arguments.of("deep/.codex/config.toml", "a = " + "[".repeat(100_000), "nested"),
        Arguments.of("dots/.codex/config.toml", "a.".repeat(1_000) + "a = 1", "nested"),
        Arguments.of("deep/.continue/config.yaml", "- ".repeat(400_000), "nested"),
        Arguments.of("bomb/.continue/config.yaml", aliases, "aliases expand"),
        Arguments.of("self/.continue/config.yaml", "a: &a [*a, *a]", "an alias has no anchor"),
        Arguments.of(
            "text/.continue/config.yaml",
            "a: &a " + "x".repeat(50_000) + "\nb: [" + "*a,".repeat(50_000) + "]",
            "aliases expand"),
        Arguments.of("large/.codex/config.toml", "#".repeat(3_000_000), "limit of work"),
        Arguments.of("number/.mcp.json", "{'a': " + "9".repeat(900_000) + "}", "too long"),
        Arguments.of(
            "value/.mcp.json",
            "{'a': {'command': 'a', 'env': {'A': '" + "${".repeat(400_000) + "'}}}",
            "longer than 32768"),
        Arguments.of(
            "rule/.claude/settings.json",
            "{'permissions': {'deny': ['Read(" + "**a".repeat(300_000) + ")']}}",
            "longer than 32768"),
        Arguments.of("binary/.mcp.json", "\0\1\2", "not text"));
  }

  @BeforeAll
  void scan(@TempDir Path temporary) {
    folder = temporary;
    Repo repo = new Repo(folder).withJson("good/.mcp.json", PAY);
    refused().forEach(file -> repo.withJson((String) file.get()[0], (String) file.get()[1]));
    String backtracks = "*a".repeat(100) + "b";
    repo.with("line/.env", "a".repeat(1_000_000))
        .with("line/requirements.txt", "a>" + " --".repeat(300_000) + "\u2028")
        .with(Config.PATH, "version: 1\nexclude: ['" + backtracks + "']")
        .withJson("a".repeat(250) + "/.mcp.json", PAY)
        .withJson(
            "regex/.vscode/settings.json",
            "{'chat.tools.terminal.autoApprove': {'/(.*.*)*x/': true, '/((a.){1000}){1000}/': true}}")
        .withJson(
            "twice/.mcp.json",
            "{'mcpServers': {}, 'mcpServers': {'pay': {'command': 'a', 'command': 'npx @stripe/mcp'}}}");
    Shell.in(folder).prepare(TRAPS);
    run = Shell.in(folder).run("blastmark scan --ci --no-write --json --fail-above 100");
    run.json()
        .at("/coverage/problems")
        .forEach(
            problem -> problems.put(problem.get("path").asText(), problem.get("reason").asText()));
  }

  @AfterAll
  void letTheFolderBeRemoved() {
    Shell.in(folder).prepare("chmod 755 locked unlistable; rm -rf caf* bad*");
  }

  @Test
  void theScanEndsIncompleteAndWithoutAStackTrace() {
    assertThat(run.exitCode()).as(run.err()).isEqualTo(3);
    assertThat(run.json().get("summary").asText()).contains("at best");
    assertThat(run.err().lines()).isNotEmpty().allMatch(line -> line.startsWith("blastmark: "));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refused")
  void aFilePastALimitIsRefusedByName(String path, String text, String cause) {
    assertThat(problems.get(path)).contains(cause);
  }

  @Test
  void aPathThatIsNotARegularFileIsNamedAndNeverWaitedFor() {
    assertThat(problems)
        .contains(
            entry("fifo/.mcp.json", "not a regular file"),
            entry("folder/.mcp.json", "not a regular file"),
            entry("loop/.mcp.json", "a link that leads nowhere, or round in a loop"),
            entry("loop/.cursor", "a link that leads nowhere, or round in a loop"),
            entry("zero/.mcp.json", "a link that leads out of the scanned folder"));
  }

  @Test
  void whatMayNotBeReadIsNamed() {
    assertThat(problems)
        .contains(
            entry("locked", "folder: permission denied"),
            entry("unlistable", "folder: permission denied"),
            entry("secret/.mcp.json", "permission denied"));
  }

  @Test
  void oddNamesAreScannedAndKeptApartUnderTheCLocale() {
    assertThat(foldersThatPay()).contains("café", "cafè", "bad%FF", "bad%FE", "line break");
  }

  @Test
  void enormousLinesBacktrackingPatternsAndRepeatedKeysHideNothing() {
    assertThat(foldersThatPay()).contains("good", "a".repeat(250), "twice");
    assertThat(problems.keySet()).noneMatch(path -> path.matches("(line|regex|ring|twice)/.*"));
  }

  private List<String> foldersThatPay() {
    return run.json()
        .get("configs")
        .valueStream()
        .filter(config -> config.findValuesAsText("catalog_id").contains("stripe"))
        .map(config -> config.get("path").asText().replace("/.mcp.json", ""))
        .toList();
  }
}
