package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import blastmark.common.model.Capability;
import blastmark.common.model.Credential;
import blastmark.common.model.Problem;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.report.Format;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkflowAgentsTest {
  private static final String PATH = ".github/workflows/a.yml";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      {uses: anthropics/claude-code-action@v1} | none
      {uses: anthropics/claude-code-action@v1, with: {claude_args: '--model x --allowedTools "Read,Bash(git diff:*)"'}} | none
      {uses: anthropics/claude-code-action@v1, with: {claude_args: '--allowed-tools Read Bash(python3 *)'}} | open
      {uses: anthropics/claude-code-action@v1, with: {claude_args: '--allowedTools Bash --disallowedTools Bash'}} | none
      {uses: anthropics/claude-code-action@v1, with: {settings: '{"permissions":{"defaultMode":"bypassPermissions"}}'}} | open
      {uses: anthropics/claude-code-action@beta, with: {allowed_tools: 'Edit,Bash'}} | open
      {uses: anthropics/claude-code-action@v1, with: {claude_args: --allowedTools Bash, disallowed_tools: Bash}} | open
      {uses: anthropics/claude-code-action@v1, with: {claude_args: '${{ vars.ARGS }}'}} | guessed
      {uses: google-github-actions/run-gemini-cli@v0} | open
      {uses: google-github-actions/run-gemini-cli@v0, with: {settings: '{"a":${{ vars.A != 0 }},"tools":{"core":["run_shell_command(echo)"]}}'}} | none
      {uses: openai/codex-action@v1} | sandboxed
      {uses: openai/codex-action@v1, with: {sandbox: danger-full-access}} | open
      {uses: openai/codex-action@v1, with: {codex-args: '["-c","sandbox_mode=danger-full-access"]'}} | open
      {uses: anomalyco/opencode/github@latest} | open
      {run: claude -p hello} | none
      {run: timeout 10m claude -p hello --permission-mode=bypassPermissions} | open
      {run: gemini -p hello} | none
      {run: gemini -y -p hello} | open
      {run: codex exec --full-auto hello} | sandboxed
      {run: codex exec --yolo hello} | open
      """)
  void aStepsSettingsDecideWhatShellItsAgentHas(String step, String expected) {
    String shell =
        agent(scan("push", step)).capabilities().stream()
            .filter(access -> access.capability() == Capability.SHELL)
            .map(access -> access.guessed() ? "guessed" : access.sandboxed() ? "sandboxed" : "open")
            .findFirst()
            .orElse("none");
    assertThat(shell).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "npm install -g @anthropic-ai/claude-code",
        "claude --version",
        "case $A in claude|gemini) ls;; esac",
        "case $A in\\n claude | codex) ls;;\\nesac",
        "docker run --name claude -p 80:80 nginx",
        "docker exec claude ls",
        "sudo -u claude mkdir -p x",
        "bash -c 'claude --version'",
        "echo 'claude -p x' # gemini -p x",
        "cat <<EOF\\ncodex exec x\\nEOF",
        "claude plugin validate ."
      })
  void aScriptThatOnlyMentionsAnAgentRunsNone(String script) {
    assertThat(scan("issues", "{run: \"" + script + "\"}").facts().agents()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo \"$BODY\" | claude",
        "bash -c 'gemini -p \"$BODY\"'",
        "sudo -u runner claude -p \"$BODY\"",
        "npm exec -- claude -p \"$BODY\"",
        "op run -- codex exec \"$BODY\"",
        "docker run --rm image claude -p \"$BODY\"",
        "docker run image sh -c 'claude -p \"$BODY\"'"
      })
  void anOpenAgentIsFoundHoweverItsScriptStartsIt(String script) {
    String workflow =
        """
        on: issues
        env: {BODY: '${{ github.event.issue.body }}', KEY: '${{ secrets.KEY }}'}
        jobs:
          a:
            steps:
            - run: |
                %s
        """;

    assertThat(Repo.findingIds(new Repo(dir).with(PATH, workflow.formatted(script)).scan()))
        .contains("agent_workflow_open_to_anyone", "agent_workflow_untrusted_prompt");
  }

  @ParameterizedTest
  @CsvSource({"echo $ROLE, true", "test $ROLE = OWNER, false"})
  void aStepThatOnlyLogsTheAuthorsRoleIsNoGate(String line, boolean open) {
    String check =
        "{env: {ROLE: '${{ github.event.issue.author_association }}'}, run: \""
            + line
            + "\\ntest $? = 0 || exit 1\"}";

    assertThat(
            Repo.findingIds(scan("issues", check + ", {run: claude -p go}"))
                .contains("agent_workflow_open_to_anyone"))
        .isEqualTo(open);
  }

  @Test
  void anInlineServerIsAtItsOwnLine() {
    String workflow =
        """
        on: push
        jobs:
          a:
            steps:
            - uses: google-github-actions/run-gemini-cli@v0
              with:
                settings: >-
                  {"mcpServers": {
                  "one": {"command": "two"},
                  "two": {"command": "x"}}}
            - uses: anthropics/claude-code-action@v1
              with:
                claude_args: |
                  --allowedTools mcp__three
                  --mcp-config '{"mcpServers": {"three": {"command": "x"}}}'
        """;

    assertThat(new Repo(dir).with(PATH, workflow).scan().facts().inventory().servers())
        .extracting(Server::name, server -> server.location().line())
        .containsExactlyInAnyOrder(tuple("one", 9), tuple("two", 10), tuple("three", 15));
  }

  @Test
  void aLocalActionThatMultipliesItselfIsAGap() {
    String step = "{uses: ./loop}";
    new Repo(dir).with("loop/action.yml", "runs:\n  steps:\n" + ("  - " + step + "\n").repeat(100));
    assertThat(scan("push", step).facts().coverage().problems())
        .extracting(Problem::reason)
        .containsExactly(
            "the scan is past its limit of work, most of it spent on steps of workflows");
  }

  @Test
  void aTriggerThatOnlyWritersPullCountsAsApproval() {
    String step = "{run: gemini --yolo -p hello}";
    Report gated = scan("workflow_dispatch", step);
    assertThat(gated.score().points()).isEqualTo(100);
    assertThat(agent(gated).id()).isEqualTo("workflow:.github/workflows/a.yml#a");
    assertThat(agent(gated).score().value() * 3)
        .isLessThan(agent(scan("issues", step)).score().value());
  }

  @Test
  void secretsAndWriteScopesAreCredentialsAndTheJobsPermissionsWin() {
    Report report =
        new Repo(dir)
            .with(
                PATH,
                """
        on: push
        permissions: write-all
        env: {A: '${{ secrets.NPM_TOKEN }}'}
        jobs:
          other: {steps: [{run: 'echo ${{ secrets.ELSEWHERE }}'}]}
          a:
            permissions: {contents: read, issues: write}
            steps:
              - run: claude -p hello
                env: {B: "${{ secrets['ANTHROPIC_API_KEY'] }}", C: '${{ secrets.GITHUB_TOKEN }}'}
        """)
            .scan();
    assertThat(agent(report).credentials())
        .extracting(
            Credential::name, Credential::severity, credential -> credential.location().line())
        .containsExactly(
            tuple("NPM_TOKEN", Severity.HIGH, 3),
            tuple("GITHUB_TOKEN (issues: write)", Severity.MEDIUM, 7),
            tuple("ANTHROPIC_API_KEY", Severity.LOW, 10));
  }

  @Test
  void anInlineServerHasOnlyTheToolsThatItsStepAllows() {
    String step =
        """
        {uses: anthropics/claude-code-action@v1, with: {prompt: go, claude_args: --allowedTools mcp__hub__%s,
                  mcp_config: '{"mcpServers":{"hub":{"command":"docker","args":["run","ghcr.io/github/github-mcp-server:v1.0.0"],
                    "env":{"GITHUB_PERSONAL_ACCESS_TOKEN":"${{ secrets.PAT }}"}}}}'}}""";
    Report report =
        scan("push", step.formatted("merge_pull_request") + ", " + step.formatted("get_me"));
    assertThat(report.facts().inventory().servers())
        .extracting(Server::name, server -> server.tools().stream().map(Tool::name).toList())
        .containsExactly(
            tuple("hub", List.of("merge_pull_request")), tuple("hub (2)", List.of("get_me")));
    assertThat(Repo.findingIds(report)).doesNotContain("plaintext_secret_in_config");
  }

  @Test
  void aCheckedOutProjectsRulesBindTheAgent() {
    new Repo(dir).withJson(".claude/settings.json", "{'permissions':{'deny':['Bash']}}");
    String step = "{run: claude -p go --allowedTools Bash}";
    assertThat(agent(scan("push", step)).capabilities())
        .extracting(Access::capability)
        .contains(Capability.SHELL);
    assertThat(agent(scan("push", "{uses: actions/checkout@v5}, " + step)).capabilities())
        .extracting(Access::capability)
        .doesNotContain(Capability.SHELL);
  }

  @Test
  void anAgentInsideALocalActionIsFound() {
    new Repo(dir)
        .with(
            ".github/actions/ask/action.yml",
            "runs: {using: composite, steps: [{run: 'claude -p \"${{ inputs.text }}\"'}]}");
    assertThat(
            Repo.findingIds(
                scan(
                    "issues",
                    "{uses: ./.github/actions/ask, with: {text: '${{ github.event.issue.body }}'}}")))
        .contains("agent_workflow_untrusted_prompt");
  }

  @Test
  void aBrokenWorkflowIsAGapOnlyIfItMentionsAnAgent() {
    Report report =
        new Repo(dir)
            .with(".github/workflows/build.yml", "jobs: [\n  run: make")
            .with(PATH, "jobs: [\n  uses: openai/codex-action@v1")
            .scan();
    assertThat(report.facts().coverage().problems())
        .extracting(problem -> problem.location().path())
        .containsExactly(PATH);
  }

  @Test
  void brokenInlineSettingsAreAGapAndKeepTheAgent() {
    Report report =
        scan("push", "{uses: google-github-actions/run-gemini-cli@v0, with: {settings: '{oops'}}");
    assertThat(report.facts().coverage().problems())
        .singleElement()
        .extracting(Problem::reason)
        .asString()
        .contains("`settings`", "invalid JSON")
        .doesNotContain("oops");
    assertThat(report.facts().agents()).hasSize(1);
  }

  @Test
  void noLiteralOfAWorkflowReachesAReportOrAFingerprint() {
    String step =
        "{if: \"vars.X != '%1$s'\", env: {DB_PASSWORD: %1$s}, run: 'claude -p %1$s --allowedTools \"Bash(mysql --password=%1$s:*)\"'}";
    String secret = "qv7" + "Lm2x";
    Report report = scan("issues", step.formatted(secret));
    assertThat(Repo.findingIds(report)).contains("plaintext_secret_in_config");
    assertThat(Format.values())
        .allSatisfy(format -> assertThat(format.render(report)).doesNotContain(secret));
    assertThat(Format.SARIF.render(scan("issues", step.formatted("zk4" + "Tr9w"))))
        .isEqualTo(Format.SARIF.render(report));
  }

  private Report scan(String on, String steps) {
    return new Repo(dir).with(PATH, "on: " + on + "\njobs: {a: {steps: [" + steps + "]}}").scan();
  }

  private static Agent agent(Report report) {
    assertThat(report.facts().coverage().problems()).isEmpty();
    return report.facts().agents().stream()
        .filter(agent -> agent.id().startsWith("workflow:"))
        .findFirst()
        .orElseThrow();
  }
}
