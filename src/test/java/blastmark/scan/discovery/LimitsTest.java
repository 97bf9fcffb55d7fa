package blastmark.scan.discovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Problem;
import blastmark.common.secret.LiteralSecrets;
import blastmark.fuzz.Planted;
import blastmark.scan.MemoryScan;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.client.ServerListReader;
import blastmark.scan.client.SettingsReader;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Past a limit a file is refused by name, and what real users bring is within the limits. */
class LimitsTest {
  private static final String SETTINGS = ".claude/settings.json";

  @TempDir Path folder;

  private static String list(int count, String item) {
    return IntStream.range(0, count)
        .mapToObj(i -> item.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(","));
  }

  static Stream<Arguments> pastALimit() {
    return Stream.of(
        Arguments.of(".mcp.json", "{'servers': {" + list(50_000, "'#': {}") + "}}", "on servers"),
        Arguments.of(
            ".mcp.json",
            "{'a': {'command': 'a', 'env': {" + list(5_000, "'#': 1") + "}}}",
            "on comparing"),
        Arguments.of(
            SETTINGS, "{'permissions': {'deny': [" + list(410_000, "'Read'") + "]}}", "on rules"),
        Arguments.of(
            SETTINGS,
            "{'permissions': {'allow': [" + list(5_000, "'Bash(A=# python:*)'") + "]}}",
            "on comparing"),
        Arguments.of(SETTINGS, "{'hooks': {'Stop': [" + list(41_000, "{}") + "]}}", "on hooks"),
        Arguments.of("requirements.txt", "postgres-mcp\n".repeat(50_000), "limit of work"),
        Arguments.of(
            ".github/workflows/a.yml",
            "{on: [" + list(100, "e#") + "], jobs: {" + list(5_000, "'#': {}") + "}}",
            "on steps"),
        Arguments.of(
            ".github/workflows/a.yml",
            "jobs: {a: {steps: [" + list(2_001, "{run: aider -m a}") + "]}}",
            "on agent runs"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("pastALimit")
  void aFilePastALimitIsRefusedByName(String path, String text, String limit) {
    assertRefused(new Repo(folder).withJson(path, text).scan(), path, limit);
  }

  @Test
  void aTomlFileCountsOnceHoweverManyStepsReferToIt() throws UnreadableFile {
    String text = "a = 1\n#" + "-".repeat(20_000);
    ReadContext context = new ReadContext(MemoryScan.tree(Map.of("pyproject.toml", text)));
    for (int step = 0; step < 1_000; step++) {
      assertThat(context.tree().file("pyproject.toml").orElseThrow().toml().get("a").text())
          .isEqualTo("1");
    }
    assertThat(context.budget().usedShare()).isLessThan(0.01);
  }

  @Test
  void manyFilesJustUnderALimitStopAtTheScansTotal() {
    String broken = "[" + "a".repeat(Limits.FILE_BYTES / 4 - 1);
    Map<String, String> files = new HashMap<>();
    IntStream.rangeClosed(1, 18)
        .forEach(i -> files.put("%02d/.vscode/mcp.json".formatted(i), broken));

    assertThat(MemoryScan.of(files).facts().coverage().problems())
        .filteredOn(problem -> problem.reason().contains("past its limit"))
        .extracting(problem -> problem.location().path())
        .contains("17/.vscode/mcp.json", "18/.vscode/mcp.json")
        .doesNotContain("01/.vscode/mcp.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {".mcp.json", SETTINGS})
  void evenEmptyConfigsStopAtTheScansTotal(String name) {
    Map<String, String> files = new HashMap<>();
    IntStream.rangeClosed(1, 26_000).forEach(i -> files.put((100_000 + i) + "/" + name, "{}"));
    Discovery discovery =
        new Discovery()
            .with(new ServerListReader(), config -> {})
            .with(new SettingsReader(), settings -> {});

    assertThat(discovery.run(MemoryScan.tree(files), null).problems())
        .extracting(problem -> problem.location().path(), Problem::reason)
        .contains(
            tuple(
                "126000/" + name,
                "the scan is past its limit of work, most of it spent on configs and settings files"));
  }

  @Test
  void pastTheTotalTheFirstSettingsAreJudgedAndEveryOtherFileIsNamed() {
    String denies = "{\"permissions\": {\"deny\": [" + list(6_000, "\"mcp__#\"") + "]}}";
    String variables = "A\n".repeat(300_000);
    Report report =
        MemoryScan.of(
            Map.of(
                "a/" + SETTINGS,
                "{\"permissions\": {\"allow\": [\"Bash\"]}}",
                "b/" + SETTINGS,
                denies,
                "c/.env",
                variables,
                "d/.env",
                variables));

    assertThat(report.findings()).extracting(Finding::id).contains("shell_without_approval");
    assertThat(report.facts().coverage().problems())
        .filteredOn(problem -> problem.reason().contains("past its limit of work"))
        .extracting(problem -> problem.location().path())
        .containsExactly("b/" + SETTINGS, "d/.env");
    assertThat(report.facts().coverage().pastALimit()).isTrue();
  }

  @Test
  void filesThatAreReadTogetherAreRefusedTogether() {
    Repo repo = new Repo(folder);
    List.of("a", "b", "c").forEach(name -> repo.with(name + "/.env", "A\n".repeat(200_000)));

    assertThat(repo.scan().facts().coverage().problems())
        .extracting(problem -> problem.location().path())
        .containsExactly("a/.env", "b/.env", "c/.env");
  }

  @Test
  void serversAndRulesThatMultiplyPastTheLimitAreRefused() {
    Repo repo =
        new Repo(folder)
            .withJson(SETTINGS, "{'permissions': {'deny': [" + list(6_000, "'mcp__#'") + "]}}")
            .withJson(".mcp.json", "{" + list(2_000, "'#': {'command': 'a'}") + "}");
    assertRefused(repo.scan(), ".mcp.json", "on comparing");
  }

  @ParameterizedTest
  @CsvSource({"101, on tools", "4000, on comparing"})
  void serversAndAnEntrysToolsThatMultiplyPastALimitAreRefused(int servers, String limit) {
    String entry =
        "{id: big, name: Big, source: a, checked: '2026-01-31', match: {scripts: [big.js]},"
            + " capabilities: [payments], tools: {%s}}";
    Repo repo =
        new Repo(folder)
            .with(".blastmark/catalog/big.yaml", entry.formatted(list(5_000, "t#: write")))
            .withJson(".mcp.json", "{" + list(servers, "'#': {'command': 'node big.js'}") + "}");

    assertRefused(repo.scan(), ".mcp.json", limit);
  }

  /** Asking about every earlier step for each agent took minutes in a larger job. */
  @ParameterizedTest
  @CsvSource({"a, true", "true, false"})
  void aJobOfThousandsOfStepsAndAgentsIsJudged(String lastExitIf, boolean open) {
    String workflow =
        "on: issues\npermissions: write-all\njobs:\n a:\n  steps:\n"
            + "  - {run: exit 1, if: a}\n".repeat(2_000)
            + "  - {run: exit 1, if: %s}\n".formatted(lastExitIf)
            + "  - run: claude -p fix --dangerously-skip-permissions\n".repeat(300);
    Report report = MemoryScan.of(Map.of(".github/workflows/a.yml", workflow));

    assertThat(report.complete()).isTrue();
    assertThat(Repo.findingIds(report).contains("agent_workflow_open_to_anyone")).isEqualTo(open);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ab=", "token="})
  void aSecretAfterThousandsOfNamesInOneWordIsFound(String name) {
    String hook = name.repeat(5_000) + " DB_PASSWORD=" + Planted.SECRET;

    assertThat(LiteralSecrets.in(hook))
        .extracting(LiteralSecrets.Found::name)
        .contains("DB_PASSWORD");
  }

  @Test
  void manyDeniedSpellingsOfACommandDoNotHideAnAllowedOne() {
    String rules =
        "'deny': ['Bash(A=*)'], 'allow': ["
            + list(1_100, "'Bash(A=# python:*)'")
            + ", 'Bash(bin/python:*)']";
    Report report = new Repo(folder).withJson(SETTINGS, "{'permissions': {" + rules + "}}").scan();
    assertThat(Repo.findingIds(report)).contains("shell_without_approval");
  }

  @Test
  void aLongUsedClaudeConfigAndALargeLockFileAreNoProblem(@TempDir Path home) {
    String history = list(100, "{'display': '" + "word ".repeat(200) + "', 'pastedContents': {}}");
    new Repo(home)
        .withJson(
            ".claude.json",
            "{'projects': {"
                + list(200, "'/#': {'history': [" + history + "]}")
                + "}, 'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}}");
    new Repo(folder).with("package-lock.json", " ".repeat(5 * Limits.MIB));
    assertThat(home.resolve(".claude.json").toFile().length()).isGreaterThan(20_000_000);
    Report report = Scanner.scan(ScanRequest.of(folder).withUserConfigs(home));
    assertThat(report.facts().coverage().problems()).isEmpty();
    assertThat(Repo.findingIds(report)).contains("unchecked_money_tool");
  }

  @Test
  void aConfigOfSeveralMebibytesIsRead() {
    String accepts =
        IntStream.range(0, 10_000)
            .mapToObj(i -> "- {id: a" + i + ", reason: " + "word ".repeat(50) + "}\n")
            .collect(Collectors.joining());
    Repo repo =
        new Repo(folder)
            .with(".blastmark/config.yaml", "version: 1\naccept:\n" + accepts + "exclude: [old/]\n")
            .with("old/.mcp.json", "{");

    assertThat(accepts.length()).isGreaterThan(Limits.ALIAS_EXPANSION);
    assertThat(repo.scan().complete()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ".codex/config.toml|# café;[mcp_servers.pay];command = \"npx @stripe/mcp\"",
        ".continue/config.yaml|# café;mcpServers: [{name: pay, command: npx @stripe/mcp}]",
        ".vscode/mcp.json|// café;{\"servers\": {\"pay\": {\"command\": \"npx @stripe/mcp\"}}}"
      })
  void aStrayLatin1ByteInACommentIsNoProblemAndHidesNothing(String path, String lines) {
    Report report =
        new Repo(folder).with(path, lines.replace(';', '\n').getBytes(ISO_8859_1)).scan();

    assertThat(report.complete()).isTrue();
    assertThat(Repo.findingIds(report)).contains("unchecked_money_tool");
  }

  @Test
  void aRepeatedTomlKeyIsRefusedAsItsClientRefusesIt() {
    String path = ".codex/config.toml";
    String text = "[mcp_servers.a]\ncommand = 'a'\ncommand = 'b'\n";
    assertRefused(new Repo(folder).with(path, text).scan(), path, "defined twice");
  }

  @Test
  void aRepeatedYamlKeyIsRefusedAndSoHidesNoServer() {
    String path = ".continue/config.yaml";
    Report report =
        new Repo(folder).with(path, "mcpServers: [{name: a, command: a}]\nmcpServers: []\n").scan();
    assertRefused(report, path, "defined twice");
  }

  private static void assertRefused(Report report, String path, String cause) {
    assertThat(report.complete()).isFalse();
    assertThat(report.facts().coverage().problems())
        .anyMatch(
            problem -> problem.location().path().equals(path) && problem.reason().contains(cause));
  }
}
