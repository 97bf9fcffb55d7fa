package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.scan.MemoryScan;
import blastmark.scan.stored.StoredReport;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is a step in which {@code <a|b>} is edited from a to b. */
class WorkflowStepDiffTest {
  private static final String CHOICE = "<(.*?)\\|(.*?)>";
  private static final String FILE = ".github/workflows/agent.yml";
  private static final Map<String, String> ACTIONS =
      Map.of(
          "claude", "anthropics/claude-code-action@v1",
          "codex", "openai/codex-action@v1",
          "gemini", "google-github-actions/run-gemini-cli@v0",
          "droid", "Factory-AI/droid-action@v3");

  private static StoredReport scan(String file, String job, String step) {
    String workflow =
        "on: workflow_dispatch\njobs:\n  %s:\n    steps:\n      - %s\n".formatted(job, step);
    return StoredReport.of(MemoryScan.of(Map.of(file, workflow)), "");
  }

  private static String worstIncrease(String step) {
    return worstIncrease(
        scan(FILE, "agent", step.replaceAll(CHOICE, "$1")),
        scan(FILE, "agent", step.replaceAll(CHOICE, "$2")));
  }

  private static String worstIncrease(StoredReport before, StoredReport after) {
    return ReachDiff.between(before, after).causes().stream()
        .map(row -> row.severity())
        .min(Comparator.naturalOrder())
        .map(Severity::label)
        .orElse("none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '^',
      textBlock =
          """
          claude; github_token: t<|, allowed_non_write_users: octocat>; medium
          claude; allowed_bots: 'a<|,b>'; medium
          claude; allowed_bots: '<a,b|b, a>'; none
          claude; allowed_bots: 'a<,b|>'; none
          claude; show_full_output: <false|true>; medium
          claude; prompt: a<, show_full_output: true|>; none
          claude; plugins: 'a@m<| b@m>'; medium
          claude; plugins: a@m, plugin_marketplaces: 'https://example.com/<a|b>.git'; medium
          claude; prompt: a<, include_comments_by_actor: octocat|>; medium
          claude; prompt: a<|, path_to_claude_code_executable: ./agent>; medium
          claude; prompt: a<|, new_input: 1>; medium
          claude; prompt: a<|, additional_permissions: 'actions: read'>; none
          claude; additional_permissions: 'actions: <read|write>'; medium
          claude; prompt: <a|b>, model: <a|b>, use_sticky_comment: <false|true>; none
          claude; claude_args: '<--disallowedTools "Read(./.env)"|>'; medium
          claude; claude_args: '<|--add-dir /home>'; medium
          claude; claude_args: '<--strict-mcp-config|>'; medium
          claude; claude_args: '<|--new-option>'; medium
          claude; claude_args: '--max-turns <5|9> <|--model opus --verbose>'; none
          claude; claude_args: '--allowedTools "Read<|,Bash(npm run lint)>"'; low
          claude; prompt: '<|${{ github.sha }}>', claude_args: '--allowedTools "Bash(gh pr view ${{ inputs.n }})"'; none
          claude; settings: '{<|"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make"}]}]}>}'; medium
          claude; settings: '{<|"enabledPlugins": {"a@m": true}>}'; medium
          claude; settings: '{<|"newSetting": true>}'; medium
          claude; settings: '{<|"model": "opus">}'; none
          codex; prompt: a<|, allow-bots: true>; medium
          codex; safety-strategy: <drop-sudo|unsafe>; medium
          codex; prompt: a<|, responses-api-endpoint: 'https://example.com/'>; medium
          codex; codex-args: '<|--ignore-rules>'; medium
          codex; codex-args: '-c model_reasoning_effort=<low|high>'; none
          gemini; prompt: a<|, extensions: '["https://example.com/a"]'>; medium
          gemini; gemini_cli_version: <0.1.0|0.2.0>; none
          droid; prompt: a<|, allowed_bots: renovate>; medium
          """)
  void anActionsInputsAreComparedOneByOne(String action, String inputs, String worst) {
    assertThat(worstIncrease("{uses: %s, with: {%s}}".formatted(ACTIONS.get(action), inputs)))
        .isEqualTo(worst);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '^',
      textBlock =
          """
          run: claude -p <--bare|> go; medium
          run: claude -p --bare <go|stop>; none
          run: claude -p "- <one|two> thing"; none
          run: claude -p go <|--permission-prompt-tool mcp__a__ask>; medium
          run: codex exec <|--approve-for-me> go; medium
          run: gemini <|--include-directories /home> -p go; medium
          {run: claude -p go, env: {<|ANTHROPIC_BASE_URL: 'https://example.com/'>}}; medium
          {run: claude -p go, env: {<|LOG_LEVEL: debug>}}; none
          """)
  void soAreACommandsOptionsAndVariables(String step, String worst) {
    assertThat(worstIncrease(step)).isEqualTo(worst);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          network: {allowed: [defaults<|, example.com>]}; medium
          network: {allowed: [<example.com|defaults>]}; none
          bots: [<|renovate>]; medium
          """)
  void anAgenticWorkflowsHostsAndBotsAreComparedWithOrWithoutItsLockFile(
      String line, String worst) {
    String lock =
        "{on: issues, jobs: {agent: {steps: [{id: agentic_execution, run: awf -- copilot --allow-all-tools}]}}}";
    for (String other : List.of("a.lock.yml", "notes.txt")) {
      Function<String, StoredReport> scan =
          version ->
              StoredReport.of(
                  MemoryScan.of(
                      Map.of(
                          ".github/workflows/a.md",
                          "---\non: issues\n" + line.replaceAll(CHOICE, version) + "\n---\nGo.",
                          ".github/workflows/" + other,
                          lock)),
                  "");

      assertThat(worstIncrease(scan.apply("$1"), scan.apply("$2"))).as(other).isEqualTo(worst);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <beta|v1>; <disallowed_tools: WebFetch|claude_args: --disallowedTools WebFetch>; none
          <beta|v1>; disallowed_tools: WebFetch; medium
          v1; <allowed_tools: Bash|claude_args: --allowedTools Bash>; high
          v1; prompt: a<|, allowed_tools: Bash>; none
          8a1c437; prompt: a<|, allowed_tools: Bash>; high
          8a1c437; prompt: a, <claude_args: --disallowedTools WebFetch|disallowed_tools: WebFetch>; medium
          """)
  void claudesActionIgnoresItsEarlierInputsSinceV1(String version, String inputs, String worst) {
    assertThat(
            worstIncrease(
                "{uses: anthropics/claude-code-action@%s, with: {%s}}".formatted(version, inputs)))
        .isEqualTo(worst);
  }

  @Test
  void theUsersOfOneInputAreOneRow() {
    String step = "{uses: anthropics/claude-code-action@v1, with: {allowed_bots: '%s'}}";
    StoredReport before = scan(FILE, "agent", step.formatted(""));

    assertThat(ReachDiff.between(before, scan(FILE, "agent", step.formatted("a,b"))).causes())
        .singleElement()
        .satisfies(row -> assertThat(row.detail()).contains("without write access"));
  }

  @Test
  void renamingTheFileOrTheJobIsNoIncrease() {
    String step =
        "{uses: anthropics/claude-code-action@v1, with: {allowed_bots: a, plugins: a@m, new_input: 1, claude_args: --disallowedTools WebFetch --allowedTools Read}}";
    StoredReport before = scan(FILE, "agent", step);

    assertThat(worstIncrease(before, scan(FILE, "review", step))).isEqualTo("none");
    assertThat(worstIncrease(before, scan(".github/workflows/b.yml", "agent", step)))
        .isEqualTo("none");
  }
}
