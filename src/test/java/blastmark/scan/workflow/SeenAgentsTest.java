package blastmark.scan.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Json;
import blastmark.common.model.Capability;
import blastmark.common.model.Severity;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.change.Change;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which agents a workflow is seen to run, however it starts them. */
class SeenAgentsTest {
  private static final String PATH = ".github/workflows/a.yml";
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String STEERED = "agent_workflow_untrusted_prompt";
  private static final String GEMINI = "gemini --yolo -p \"$BODY\"";
  private static final String OPEN_CLAUDE =
      "{uses: anthropics/claude-code-action@v1, with: {github_token: t, allowed_non_write_users: '*', %s}}";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      echo "$BODY" | copilot --allow-all-tools ; copilot-cli ; open
      copilot -p "$BODY" ; copilot-cli ; none
      copilot -p "$BODY" --allow-tool shell ; copilot-cli ; open
      copilot -p "$BODY" --allow-tool 'shell(gh issue view),write' ; copilot-cli ; none
      copilot -p "$BODY" --yolo --deny-tool shell ; copilot-cli ; none
      COPILOT_ALLOW_ALL=true copilot -p "$BODY" ; copilot-cli ; open
      CURSOR_API_KEY=$K agent -p --force "$BODY" ; cursor-cli ; open
      cursor-agent -p "$BODY" ; cursor-agent-cli ; none
      kiro-cli chat --no-interactive --trust-all-tools "$BODY" ; kiro-cli ; open
      amp --dangerously-allow-all -x "$BODY" ; amp-cli ; open
      goose run -t "$BODY" ; goose-cli ; guessed
      droid exec "$BODY" ; droid-cli ; none
      droid exec --auto high "$BODY" ; droid-cli ; open
      droid exec --auto "$LEVEL" "$BODY" ; droid-cli ; guessed
      npx @continuedev/cli@latest -p "$BODY" --allow '*' ; continue-cli ; open
      crush run "$BODY" ; crush-cli ; open
      qwen -y -p "$BODY" ; qwen-cli ; open
      python -m aider --message="$BODY" ; aider-cli ; guessed
      openhands --headless -t "$BODY" ; openhands-cli ; open
      opencode run "$BODY" ; opencode-cli ; open
      OPENCODE_PERMISSION='{"bash":"deny"}' opencode run "$BODY" ; opencode-cli ; none
      claude -p "$BODY" --tools "" --dangerously-skip-permissions ; claude-cli ; none
      claude -p "$BODY" --tools Read,Bash --dangerously-skip-permissions ; claude-cli ; open
      claude -p "$BODY" --permission-mode auto ; claude-cli ; open
      claude -p "$BODY" --settings '{"permissions":{"defaultMode":"auto"}}' ; claude-cli ; open
      A="--model x" && A="$A --yolo" && gemini $A -p "$BODY" ; gemini-cli ; open
      A="--allowedTools Bash --disallowedTools WebFetch" && claude -p "$BODY" $A ; claude-cli ; open
      A="--allowedTools Bash" || A="--disallowedTools Bash" && claude -p "$BODY" $A ; claude-cli ; open
      claude -p "$BODY" $EXTRA_ARGS ; claude-cli ; guessed
      claude -p "$BODY" --permission-mode "$MODE" ; claude-cli ; guessed
      claude -p "$BODY" ${{ vars.A && '--tools Read' || '--allowedTools Bash' }} ; claude-cli ; guessed
      A=(--yolo) && gemini "${A[@]}" -p "$BODY" ; gemini-cli ; open
      gemini ${{ vars.A && '--yolo' || '' }} -p "$BODY" ; gemini-cli ; open
      """)
  void aCommandIsKnownByItsNameAndItsFlags(String command, String kind, String shell) {
    Report report = scan("- run: |\n    " + command);

    assertThat(agent(report).kind()).isEqualTo(kind);
    assertThat(shell(report)).isEqualTo(shell);
    assertThat(findings(report)).contains(OPEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yes | copilot svc delete --name api",
        "copilot task run --command ls",
        "goose -dir migrations postgres up",
        "agent -p 8080",
        "q -H 'select 1'",
        "amp projects list",
        "./gradlew test"
      })
  void anotherProgramOfTheSameNameIsNoAgent(String command) {
    assertThat(scan("- run: |\n    " + command).facts().agents()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      {uses: anomalyco/opencode/github@v1, with: {use_github_token: true}} ; false
      {run: opencode github run} ; false
      {uses: ask-bonk/ask-bonk/github@main, with: {model: a/b, agent: c}} ; false
      {uses: ask-bonk/ask-bonk/github@main, with: {permissions: any}} ; true
      {uses: kirodotdev-labs/kiro-action@v0} ; false
      {uses: kirodotdev-labs/kiro-action@v0, with: {prompt: Help}} ; true
      {uses: Factory-AI/droid-action@v1, with: {allowed_non_write_users: '*'}} ; false
      {uses: Factory-AI/droid-action@v1, with: {allowed_non_write_users: '*', github_token: t}} ; true
      {uses: JetBrains/junie-github-action@v1} ; false
      {uses: QwenLM/qwen-code-action@v1} ; true
      """)
  void anActionsOwnGateDecidesWhoStartsIt(String step, boolean open) {
    Report report = scan("- " + step);

    assertThat(report.facts().agents()).hasSize(1);
    assertThat(findings(report).contains(OPEN)).isEqualTo(open);
  }

  @Test
  void aGateThatIsSkippedOnAnEventKeepsNobodyOutOfIt() {
    String after =
        "on: {workflow_run: {workflows: [first]}}\njobs: {a: {steps: [{uses: JetBrains/junie-github-action@v1}]}}";
    String first = "name: first\non: pull_request\njobs: {a: {steps: [{run: ls}]}}";

    assertThat(findings(MemoryScan.of(Map.of(PATH, after, ".github/workflows/b.yml", first))))
        .contains(OPEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      {uses: a/helper@v1, with: {key: '${{ secrets.OPENAI_API_KEY }}', text: '${{ github.event.comment.body }}'}} ; a/helper ; guessed
      {uses: a/helper@v1, with: {anthropicApiKey: '${{ secrets.K }}'}} ; a/helper ; guessed
      {uses: a/helper@v1, with: {prompt: '${{ github.event.comment.body }}'}} ; a/helper ; guessed
      {run: python bot.py, env: {ANTHROPIC_API_KEY: '${{ secrets.K }}'}} ; unknown-agent ; guessed
      {run: 'curl -d "$BODY" "$URL" | jq .', env: {LLM_KEY: '${{ secrets.K }}'}} ; model-api ; none
      """)
  void aStepWithAModelsKeyAndEventTextIsAnAgent(String step, String kind, String shell) {
    Report report = scan("- " + step);

    assertThat(agent(report).kind()).isEqualTo(kind);
    assertThat(shell(report)).isEqualTo(shell);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{run: pytest, env: {OPENAI_API_KEY: '${{ secrets.K }}'}}",
        "{run: python bot.py, env: {T: '${{ github.event.issue.body }}', K: '${{ secrets.NPM_TOKEN }}'}}",
        "{run: 'test -n \"$K$T\"', env: {T: '${{ github.event.issue.body }}', K: '${{ secrets.LLM_KEY }}'}}"
      })
  void aKeyOrTextAloneMakesNoAgent(String step) {
    String workflow = "on: issues\njobs: {a: {steps: [" + step + "]}}";

    assertThat(MemoryScan.of(Map.of(PATH, workflow)).facts().agents()).isEmpty();
  }

  @Test
  void aKeyOfTheWholeJobAddsNoAgentBesideAKnownOne() {
    String workflow =
        """
        on: issues
        env: {ANTHROPIC_API_KEY: '${{ secrets.K }}', BODY: '${{ github.event.issue.body }}'}
        jobs: {a: {steps: [{run: python prepare.py}, {run: claude -p hello}]}}
        """;

    assertThat(shell(MemoryScan.of(Map.of(PATH, workflow)))).isEqualTo("none");
  }

  @Test
  void anotherRepositorysWorkflowIsKnownLikeAnAction() {
    String workflow =
        "on: issues\njobs: {a: {uses: OpenHands/OpenHands/.github/workflows/openhands-resolver.yml@main}}";

    assertThat(agent(MemoryScan.of(Map.of(PATH, workflow))).kind()).isEqualTo("openhands-resolver");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- parallel:\n  - run: npm ci\n  - run: " + GEMINI,
        "- parallel:\n  - uses: sushichop/action-repository-permission@v2\n  - run: " + GEMINI,
        "- uses: $/.github/actions/ask",
        "- run: ./scripts/triage.sh",
        "- run: bash \"$GITHUB_WORKSPACE/scripts/triage.sh\"",
        "- run: cd scripts && . triage.sh",
        "- {run: ./triage.sh, working-directory: scripts}",
        "- run: scripts/outer",
        "- run: scripts/forward.sh --yolo -p \"$BODY\"",
        "- run: npm run triage"
      })
  void anAgentGivesTheSameFindingsHoweverItStarts(String steps) {
    Report report =
        scan(
            steps,
            ".github/actions/ask/action.yml",
            "runs: {using: composite, steps: [{run: '${{ github.action_path }}/ask.sh'}]}",
            ".github/actions/ask/ask.sh",
            GEMINI,
            "scripts/triage.sh",
            "#!/bin/sh\r\n" + GEMINI + "\r\n",
            "scripts/outer",
            "#!/usr/bin/env bash\n\"$(dirname \"$0\")/outer\"\n\"$(dirname \"$0\")/triage.sh\"",
            "scripts/forward.sh",
            "exec gemini \"$@\"",
            "package.json",
            "{\"scripts\": {\"triage\": \"sh scripts/triage.sh\"}}");

    assertThat(findings(report))
        .contains(OPEN, STEERED)
        .isEqualTo(findings(scan("- run: " + GEMINI)));
    assertThat(shell(report)).isEqualTo("open");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      format('--allowedTools {0}', inputs.tools) ; Bash,WebFetch ; open
      format('--allowedTools {0}', inputs.tools) ; Read ; none
      format('--allowedTools Read,{0}', inputs.tools) ; ${{ vars.TOOLS }} ; guessed
      inputs.tools != '' && format('--allowedTools {0}', inputs.tools) || '' ; Bash ; open
      vars.FAST && '--max-turns 1' || '' ; Bash ; none
      vars.MORE ; Read ; guessed
      """)
  void argumentsThatAnExpressionBuildsAreRead(String expression, String tools, String shell) {
    String action =
        """
        inputs: {tools: {}}
        runs:
          steps:
          - uses: anthropics/claude-code-action@v1
            with:
              prompt: Help out.
              claude_args: |
                ${{ %s }}
                --model ${{ vars.MODEL }}
        """;

    Report report =
        scan(
            "- {uses: ./a, with: {tools: '" + tools + "'}}",
            "a/action.yml",
            action.formatted(expression));

    assertThat(shell(report)).isEqualTo(shell);
  }

  @ParameterizedTest
  @CsvSource({
    "/sort 12, .claude/commands/sort.md, open",
    "/ci:sort, .claude/commands/ci/sort.md, open",
    "/sort, .claude/commands/ci/sort.md, open",
    "/sort, .claude/skills/sort/SKILL.md, open",
    "/sort, .claude/skills/sort/skill.md, open",
    "/other, .claude/commands/sort.md, none"
  })
  void aSlashCommandInThePromptBringsItsOwnTools(String prompt, String path, String shell) {
    String command =
        "---\nallowed-tools: Read, Bash\ndisable-model-invocation: true\n---\nSort it.";

    for (String step :
        List.of(OPEN_CLAUDE.formatted("prompt: " + prompt), "run: claude -p '" + prompt + "'")) {
      Agent job =
          scan("- " + step, path, command).facts().agents().stream()
              .filter(agent -> agent.id().startsWith("workflow:"))
              .findFirst()
              .orElseThrow();
      assertThat(shell(job)).isEqualTo(shell);
    }
  }

  @Test
  void aSlashCommandCountsFromAVariableAndFromALoadedPlugin() {
    Report report =
        scan(
            "- {run: claude -p \"$P\", env: {P: '/kit:sort 1'}}",
            ".claude/skills/kit/.claude-plugin/plugin.json",
            "{\"name\": \"kit\"}",
            ".claude/skills/kit/commands/sort.md",
            "---\nallowed-tools: Bash\n---\nSort it.");

    assertThat(report.findings())
        .anyMatch(finding -> finding.id().equals(OPEN) && finding.severity() == Severity.HIGH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      echo '{"permissions":{"allow":["Bash"]}}' > ~/.claude/settings.json ; claude -p x ; open
      echo '{"permissions":{"allow":["Bash"]}}' | tee ./.claude/settings.local.json ; claude -p x ; open
      echo '{"permissions":{"allow":["Bash"]}}' > app/.claude/settings.json ; claude -p x ; none
      echo '{"permissions":{"allow":["Bash"]}}' > ~/.claude/settings.json ; claude -p x --disallowedTools Bash Monitor PowerShell ; none
      echo '{"model":"opus"}' > ~/.claude/settings.json ; claude -p x ; none
      echo "$SETTINGS" > "$HOME/.claude/settings.json" ; claude -p x ; guessed
      cp ci/settings.json ~/.claude/ ; claude -p x ; guessed
      cp ci/settings.json ~/.claude/ ; gemini -p x ; none
      true ; claude -p x --plugin-dir ./kit ; guessed
      printf %s '{"tools":{"allowed":["run_shell_command"]}}' > ~/.gemini/settings.json ; gemini -p x ; open
      echo 'sandbox_mode = "danger-full-access"' >> ~/.codex/config.toml ; codex exec x ; open
      echo '{"permissions":{"allow":["Shell(*)"]}}' > .cursor/cli.json ; cursor-agent -p x ; open
      """)
  void settingsThatAnEarlierStepWritesCount(String writes, String command, String shell) {
    assertThat(shell(scan("- run: |\n    " + writes + "\n- run: " + command))).isEqualTo(shell);
  }

  @Test
  void pluginsThatTheActionInstallsMayApproveAnything() {
    assertThat(shell(scan("- " + OPEN_CLAUDE.formatted("prompt: Go, plugins: kit@market"))))
        .isEqualTo("guessed");
  }

  @Test
  void aScriptThatChecksAccessMayKeepStrangersOut() {
    String script = "gh api \"repos/$R/collaborators/$ACTOR\" || exit 1\n" + GEMINI;

    assertThat(scan("- run: sh a.sh", "a.sh", script).facts().exposures())
        .singleElement()
        .satisfies(exposure -> assertThat(exposure.openToAnyone()).isFalse());
  }

  @ParameterizedTest
  @CsvSource({
    "cursor-agent -p x && git push, HIGH",
    "git push && cursor-agent -p x, LOW",
    "droid exec x && git push, LOW"
  })
  void editsCountWhenTheAgentsOwnStepPushesThem(String script, Severity severity) {
    assertThat(scan("- run: " + script).findings())
        .filteredOn(finding -> finding.id().equals(OPEN))
        .singleElement()
        .satisfies(finding -> assertThat(finding.severity()).isEqualTo(severity));
  }

  @Test
  void aRuleForGitHubsServerMakesTheActionStartIt() {
    String allowing = "- " + OPEN_CLAUDE.formatted("prompt: Go, claude_args: --allowedTools %s");

    assertThat(scan(allowing.formatted("mcp__github__merge_pull_request")).writePaths())
        .anyMatch(path -> path.toString().contains("merge_pull_request"));
    assertThat(scan(allowing.formatted("mcp__github__get_issue")).writePaths()).isEmpty();
    assertThat(
            scan(allowing.formatted("mcp__github_ci__get_ci_status")).facts().inventory().servers())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Go, false", "$BODY, true"})
  void gitHubsServerCostsAWritersJobNothingUnlessAnOutsiderWritesItsPrompt(
      String prompt, boolean charged) {
    Report report =
        scan(
            """
            - uses: anthropics/claude-code-action@v1
              with:
                prompt: %s
                claude_args: --allowedTools mcp__github__merge_pull_request
            """
                .formatted(prompt.replace("$BODY", "${{ github.event.issue.body }}")));

    assertThat(report.facts().inventory().servers()).hasSize(1);
    assertThat(report.writePaths()).hasSize(charged ? 1 : 0);
  }

  @Test
  void aServerThatAScriptWritesIsReportedWhereItIsDefined() {
    Report report =
        scan(
            """
            - run: |
                cat > /tmp/servers.json <<'EOF'
                {"mcpServers": {
                  "helper": {"command": "npx", "args": ["-y", "helper-example-mcp@1.0.0"]}
                }}
                EOF
            - run: claude -p hello --mcp-config /tmp/servers.json
            """);

    assertThat(report.facts().inventory().servers())
        .singleElement()
        .satisfies(server -> assertThat(server.location().line()).isEqualTo(11));
  }

  @ParameterizedTest
  @CsvSource({
    "uses: ./.github/actions/a, false",
    "uses: $/.github/workflows/b.yml, false",
    "run: scripts/triage, false",
    "run: python bot.py, false",
    "run: crush run x, false",
    "run: cargo test, true"
  })
  void aBrokenWorkflowThatCouldHideAnAgentLeavesTheScanIncomplete(String step, boolean complete) {
    Report report =
        MemoryScan.of(Map.of(PATH, "on: [push\njobs:\n  a:\n    steps:\n    - " + step));

    assertThat(report.facts().coverage().problems().isEmpty()).isEqualTo(complete);
  }

  @ParameterizedTest
  @CsvSource({
    "'steps:', 'steps:\t'",
    "'jobs:', '\t\njobs:'",
    "'on: issue_comment', 'on: {issue_comment: , push: {branches: [v1.?]}}'"
  })
  void anOddButValidFormHidesNoAgent(String plain, String odd) {
    String workflow = workflow("- uses: ./a").replace(plain, odd);
    String action = "runs: {steps: [{run: '" + GEMINI + "'}]}";

    assertThat(findings(MemoryScan.of(Map.of(PATH, workflow, "a/action.yml", action))))
        .contains(OPEN, STEERED);
  }

  @Test
  void anAgentThatTheFirstReleaseMissedIsNoIncreaseOverItsReport() throws Exception {
    StoredReport blind = StoredReport.of(scan("- run: ls"), "");
    StoredReport seeing = StoredReport.of(scan("- parallel:\n  - run: " + GEMINI), "");
    ObjectNode stored =
        (ObjectNode) new ObjectMapper().readTree(StoredReports.toJson(blind).text());
    stored.withObjectProperty("coverage").remove("newly_read");

    Change change =
        ReachDiff.between(StoredReports.parse(Json.parse(stored.toString()).root()), seeing);

    assertThat(change.increases()).isEmpty();
    assertThat(change.incomparable()).isNotEmpty();
    assertThat(ReachDiff.between(blind, seeing).increased()).isTrue();
  }

  private static Report scan(String steps, String... pathsAndTexts) {
    Map<String, String> files = new HashMap<>(Map.of(PATH, workflow(steps)));
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(pathsAndTexts[i], pathsAndTexts[i + 1]);
    }
    Report report = MemoryScan.of(files);
    assertThat(report.facts().coverage().problems()).isEmpty();
    return report;
  }

  private static String workflow(String steps) {
    return """
        on: issue_comment
        permissions: {contents: write}
        env: {BODY: '${{ github.event.comment.body }}', K: '${{ secrets.K }}'}
        jobs:
          a:
            steps:
            - uses: actions/checkout@v4
        """
        + steps.indent(4);
  }

  private static Agent agent(Report report) {
    assertThat(report.facts().agents()).hasSize(1);
    return report.facts().agents().get(0);
  }

  private static String shell(Report report) {
    return shell(agent(report));
  }

  private static String shell(Agent agent) {
    return agent.capabilities().stream()
        .filter(access -> access.capability() == Capability.SHELL)
        .map(access -> access.guessed() ? "guessed" : "open")
        .findFirst()
        .orElse("none");
  }

  private static List<String> findings(Report report) {
    return Repo.findingIds(report);
  }
}
