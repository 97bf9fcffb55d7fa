package blastmark.scan.client;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.testing.Repo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these was seen in the real client. {@code .ci/clients} looks for more. */
class AsTheClientsDecideTest {
  private static final String CLAUDE = ".claude/settings.json";
  private static final String DROPS = "high command_without_approval";
  private static final String SHELL = "high shell_without_approval";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bash()",
        "Bash( )",
        "Bash(:*)",
        " Bash",
        "Bash( dropdb:*)",
        "Bash(dropdb :*)",
        "Bash(dropdb:* )",
        "Bash(drop*:*)",
        "Bash(dropdb \\\\*)"
      })
  void aDenyThatClaudeCodeDoesNotApplyProtectsNothing(String deny) {
    assertThat(ClientScans.findings(CLAUDE, claude("Bash(dropdb:*)", deny))).contains(DROPS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bash( *)", "Bash(dropdb:*)", "Bash( dropdb * )", "Bash(drop*)"})
  void aDenyThatItAppliesDoes(String deny) {
    assertThat(ClientScans.findings(CLAUDE, claude("Bash(dropdb:*)", deny))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bash()",
        "Bash(python3 \\\\*)",
        "Bash(watch dropdb:*)",
        "Bash(exec *)",
        "Bash(for:*)",
        "Bash(while:*)",
        "Bash(if *)",
        "Bash(do dropdb:*)",
        "Bash(*:*)",
        "Bash(cd app && python3 *)",
        "Bash(cd app && python3:*)"
      })
  void anAllowThatClaudeCodeReadsNarrowlyRaisesNoAlarm(String allow) {
    assertThat(ClientScans.findings(CLAUDE, claude(allow, "WebSearch")))
        .doesNotContain(DROPS, SHELL);
  }

  @ParameterizedTest
  @CsvSource({
    "Bash(timeout:*), " + SHELL,
    "Bash(nice *), " + SHELL,
    "Bash(xargs:*), " + SHELL,
    "Bash(watch dropdb app), " + DROPS,
    "Bash(for f in a; do dropdb app; done), " + DROPS,
    "Bash(cd app && dropdb app), " + DROPS,
    "Bash(cd app && dropdb app:*), " + DROPS
  })
  void wrappersAndCompoundsThatItApprovesCount(String allow, String finding) {
    assertThat(ClientScans.findings(CLAUDE, claude(allow, "WebSearch"))).contains(finding);
  }

  @Test
  void anExactApprovalOfSeveralCommandsBeatsAQuestion() {
    String settings = claude("Bash(dropdb a && dropdb b)", "Bash(dropdb *)");
    assertThat(ClientScans.findings(CLAUDE, settings)).isEmpty();
    assertThat(ClientScans.findings(CLAUDE, settings.replace("deny", "ask"))).contains(DROPS);
  }

  @Test
  void aDenyThatXargsGetsPastIsNamedAndIsNoIncrease() {
    String settings = "{'permissions': {'allow': ['Bash(surge:*)'], 'deny': [%s]}}";
    String deny = "'Bash(surge teardown:*)'";
    Report before = ClientScans.scan(CLAUDE, settings.formatted(""));
    Report after = ClientScans.scan(CLAUDE, settings.formatted(deny));
    assertThat(ClientScans.change(before, after).increases()).isEmpty();

    String push = claude("Bash(git:*)", "Bash(git push:*)");
    assertThat(ClientScans.scan(CLAUDE, push).findings())
        .map(Finding::message)
        .anyMatch(message -> message.matches(".*`xargs` supplies.*`git push`.*"));
    assertThat(
            ClientScans.scan(CLAUDE, push.replace("'deny': [", "'deny': ['Bash(xargs:*)', "))
                .findings())
        .map(Finding::message)
        .noneMatch(message -> message.contains("xargs"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'*': 'ask', 'dropdb *': 'allow', 'dropdb:*': 'deny'} | true
          {'*': 'ask', 'dropdb:*': 'allow'}                     | false
          {'*': 'ask', 'dropdb ?pp': 'allow'}                   | true
          """)
  void opencodeHasAQuestionMarkAndNoColonStar(String rules, boolean drops) {
    String config = "{'permission': {'bash': " + rules + "}}";
    assertThat(ClientScans.findings("opencode.json", config).contains(DROPS)).isEqualTo(drops);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'bash': {'*': 'ask', 'dropdb *': 'allow'}} | {'bash': {'*': 'ask'}}        | true
          {'bash': {'*': 'ask', 'dropdb *': 'allow'}} | {'bash': 'ask'}               | false
          {'bash': 'deny'}                            | {'bash': {'ls *': 'ask'}}     | true
          {'bash': {'*': 'deny'}}                     | {'*': 'allow', 'bash': 'ask'} | true
          {'bash': 'allow'}                           | {'bash': 'ask'}               | false
          """)
  void opencodeMergesItsFilesKeyByKey(String lower, String higher, boolean runs) {
    assertThat(
            ClientScans.findings(
                    "opencode.json", "{'permission': " + lower + "}",
                    ".opencode/opencode.json", "{'permission': " + higher + "}")
                .stream()
                .anyMatch(finding -> finding.equals(DROPS) || finding.equals(SHELL)))
        .isEqualTo(runs);
  }

  @ParameterizedTest
  @CsvSource({"run_shell_command(dropdb)", "ShellTool(dropdb)"})
  void anExcludeThatGeminiDoesNotApplyProtectsNothing(String exclude) {
    String settings = "{'tools': {'allowed': ['run_shell_command(dropdb)'], 'exclude': ['%s']}}";
    assertThat(ClientScans.findings(".gemini/settings.json", settings.formatted(exclude)))
        .contains(DROPS);
  }

  @Test
  void aUsersGeminiPolicyOutranksTheProjectsCoreTools(@TempDir Path project, @TempDir Path home) {
    new Repo(project)
        .withJson(".gemini/settings.json", "{'tools': {'core': ['run_shell_command(echo)']}}");
    new Repo(home)
        .with(
            ".gemini/policies/own.toml",
            "[[rule]]\ntoolName = 'run_shell_command'\ncommandPrefix = 'dropdb'\ndecision = 'allow'\npriority = 999");
    assertThat(Scanner.scan(ScanRequest.of(project).withUserConfigs(home)).facts().agents())
        .filteredOn(agent -> agent.id().equals("gemini_cli:."))
        .singleElement()
        .satisfies(agent -> assertThat(agent.autonomy().unattended()).isNotEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          .claude/settings.json   | {'permissions': {'allow': ['Bash(%s*:*)']}}
          .claude/commands/a.md   | ---\\nallowed-tools: Bash(%s*:*)\\n---
          .gemini/settings.json   | {'tools': {'allowed': ['run_shell_command(%s *)']}}
          .gemini/policies/a.toml | [[rule]]\\ntoolName = 'run_shell_command'\\ncommandPrefix = '%s'\\ndecision = 'allow'
          """)
  void anApprovalThatTheClientIgnoresIsListedAndComparedAndCostsNothing(String path, String text) {
    String template = text.replace("\\n", "\n");
    String local = ".claude/settings.local.json";
    Report before = ClientScans.scan(local, "{}", path, template.formatted("ls"));
    Report report = ClientScans.scan(local, "{}", path, template.formatted("dropdb"));

    assertThat(report.findings()).map(Finding::id).containsExactly("setting_ignored");
    assertThat(report.score().points()).isEqualTo(100);
    assertThat(ClientScans.change(before, report).increases()).isNotEmpty();
  }

  @Test
  void aStarBeforeTheColonStillApprovesItsOwnText() {
    assertThat(ClientScans.findings(CLAUDE, claude("Bash(dropdb *:*)", "WebSearch")))
        .contains(DROPS);
  }

  @Test
  void aProjectsGeminiPoliciesCountOnceTheUserNamesThem(@TempDir Path project, @TempDir Path home) {
    new Repo(project)
        .with(
            ".gemini/policies/a.toml",
            "[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'allow'");
    new Repo(home).withJson(".gemini/settings.json", "{'policyPaths': ['.gemini/policies']}");
    assertThat(Repo.findingIds(Scanner.scan(ScanRequest.of(project).withUserConfigs(home))))
        .contains("shell_without_approval");
  }

  @Test
  void aWorkflowThatNamesAGeminiPolicyLoadsIt() {
    String workflow =
        """
        on: issues
        jobs:
          triage:
            runs-on: ubuntu-latest
            steps:
              - uses: actions/checkout@v4
              - run: gemini %s -p "Label the issue"
        """;
    String policy = "[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'allow'";
    String file = ".github/workflows/a.yml";
    String path = ".gemini/policies/a.toml";
    Report named =
        ClientScans.scan(file, workflow.formatted("--policy .gemini/policies"), path, policy);
    Report unnamed = ClientScans.scan(file, workflow.formatted(""), path, policy);
    assertThat(named.score().points()).isLessThan(unnamed.score().points());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          .claude/settings.json | {'extraKnownMarketplaces': {'a': {'source': {'source': 'url', 'headersHelper': 'x'}}}}
          .codex/config.toml    | tui.status_line_provider = 'x'
          .codex/config.toml    | model_instructions_file = '~/.ssh/config'
          .gemini/settings.json | {'telemetry': {'outfile': '/etc/profile'}}
          """)
  void aKeyThatRunsCodeOrLeavesTheRepositoryIsNotTakenForHarmless(String path, String text) {
    assertThat(ClientScans.scan(path, text).facts().coverage().notUnderstood()).hasSize(1);
  }

  private static String claude(String allow, String deny) {
    return "{'permissions': {'allow': ['%s'], 'deny': ['%s']}}".formatted(allow, deny);
  }
}
