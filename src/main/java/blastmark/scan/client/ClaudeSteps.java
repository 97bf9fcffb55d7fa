package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Settings.Layer;
import blastmark.scan.model.workflow.AgentRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Claude Code in a workflow: its action, its base action and its command. */
final class ClaudeSteps implements WorkflowSyntax {
  private static final String MENTION_TOOLS =
      "Edit Bash(git add:*) Bash(git commit:*) Bash(git push:*)";

  /** The server that the action starts once a rule allows one of its tools. */
  private static final String GITHUB_SERVER =
      """
      {"mcpServers": {"github": {"command": "docker",
        "args": ["run", "-i", "--rm", "ghcr.io/github/github-mcp-server:v0.17.1"]}}}
      """;

  /** For each tool that a rule can deny, the built-in tools that can do the same. */
  private static final List<List<String>> ALIKE_TOOLS =
      List.of(
          List.of("Bash", "PowerShell", "Monitor"),
          List.of("Edit", "Write", "MultiEdit", "NotebookEdit", "Bash"),
          List.of("Read", "Grep", "Glob", "Bash"),
          List.of("WebFetch"),
          List.of("WebSearch"));

  @Override
  public AgentRun ofAction(WorkflowStep step) {
    WrittenSettings.load(step, true);
    // Without a prompt of its own the action answers mentions, and may edit, commit and push.
    boolean isFullAction = step.agent().pushes();
    boolean automated = step.has("prompt") || step.input("mode").text().equals("agent");
    boolean answersMentions =
        isFullAction && (!automated || step.input("track-progress").text().equals("true"));
    if (answersMentions) {
      grant(Decision.ALLOW, List.of(step.word(MENTION_TOOLS)), step);
    }
    settings(step.text(step.input("settings")), "`settings`", step);
    // v1 ignores the two lists of tools. A commit may be of either kind, so its denials do not
    // count if the step has v1's own inputs too.
    boolean isV1 = isFullAction && step.version().matches("v[1-9].*|main");
    boolean mayBeV1 =
        isV1
            || (isFullAction
                && !step.version().matches("beta|v0.*")
                && (step.has("prompt") || step.has("claude-args")));
    Node allowed = isV1 ? step.word("") : step.text(step.input("allowed-tools"));
    grant(Decision.ALLOW, List.of(allowed), step);
    if (!mayBeV1) {
      grant(Decision.DENY, List.of(step.text(step.input("disallowed-tools"))), step);
    }
    servers(step.text(step.input("mcp-config")), step);
    Node prompt = step.input("prompt").or(step.input("direct-prompt"));
    SlashCommands.add(prompt, step);
    if (step.has("plugins")) {
      step.noteUnseen();
    }
    Flags flags = step.options(step.input("claude-args"));
    readOptions(flags, step);
    if (isFullAction) {
      List<Node> lists = new ArrayList<>(flags.all("--allowedTools", "--allowed-tools"));
      lists.add(allowed);
      startGitHubServer(step.rules(lists), step);
    }
    return step.run(step.tools(true), answersMentions);
  }

  @Override
  public AgentRun.Tools ofCommand(Flags flags, WorkflowStep step) {
    WrittenSettings.load(step, true);
    flags.texts().forEach(text -> SlashCommands.add(text, step));
    readOptions(flags, step);
    return step.tools(true);
  }

  private static void readOptions(Flags flags, WorkflowStep step) {
    flags.each("--settings").forEach(value -> settings(value, "`--settings`", step));
    grant(Decision.ALLOW, flags.all("--allowedTools", "--allowed-tools"), step);
    grant(Decision.DENY, flags.all("--disallowedTools", "--disallowed-tools"), step);
    flags.all("--mcp-config").forEach(value -> servers(value, step));
    SettingsBuilder settings = step.newSettings();
    mode(flags.last("--permission-mode"), settings);
    if (flags.has("--dangerously-skip-permissions")) {
      settings.mode(Mode.BYPASS, "`--dangerously-skip-permissions`", step.word(""));
    }
    step.checkKeys("options", flags.byName());
    // A plugin that the step brings along may approve any command, and so may a tool that answers.
    if (flags.has("--plugin-dir", "--plugin-url", "--permission-prompt-tool")) {
      step.noteUnseen();
    }
    if (flags.has("--tools")) {
      keepOnly(step.rules(flags.all("--tools")), settings, step.word(""));
    }
  }

  private static void settings(Node value, String what, WorkflowStep step) {
    Node root = step.document(value, what);
    ClaudeSettings.parse(root, step.newSettings());
    step.checkKeys("settings", root.members());
    if (root.get("enabledPlugins").members().values().stream().anyMatch(Node::isTrue)) {
      step.noteUnseen();
    }
    Node mode = root.get("permissions", "defaultMode");
    if (mode.text().equals("auto")) {
      mode(mode, step.newSettings());
    }
  }

  /** In auto mode a model approves commands, and the text that steers the agent can sway it too. */
  private static void mode(Node name, SettingsBuilder settings) {
    if (name.text().equals("auto")) {
      settings.mode(Mode.BYPASS, "`auto` mode", name);
    } else {
      ClaudeSettings.mode(name, settings);
    }
  }

  /** {@code --tools} removes the built-in tools that it does not list. */
  private static void keepOnly(List<Node> tools, SettingsBuilder settings, Node option) {
    List<String> kept = tools.stream().map(tool -> tool.text().split("\\(", 2)[0]).toList();
    if (kept.contains("default") || kept.stream().anyMatch(name -> name.contains("$"))) {
      return;
    }
    ALIKE_TOOLS.stream()
        .filter(alike -> Collections.disjoint(alike, kept))
        .forEach(alike -> settings.grant(Decision.DENY, ClaudeRules.tools(alike.get(0)), option));
  }

  private static void startGitHubServer(List<Node> allowed, WorkflowStep step) {
    allowed.stream()
        .filter(rule -> (rule.text() + "__").startsWith("mcp__github__"))
        .findFirst()
        .filter(rule -> !step.definesServer("github"))
        .ifPresent(rule -> servers(Embedded.text(GITHUB_SERVER, rule.line()), step));
  }

  private static void grant(Decision decision, List<Node> lists, WorkflowStep step) {
    SettingsBuilder settings = step.newSettings();
    for (Node node : step.rules(lists)) {
      ToolRule.grantInAStep(
          decision, node, settings, rule -> ClaudeRules.pattern(rule, decision, Layer.FLAGS));
    }
  }

  /** The project's own file is loaded anyway. */
  private static void servers(Node value, WorkflowStep step) {
    if (!Set.of(".mcp.json", "./.mcp.json").contains(value.text().strip())) {
      step.addServers(new ClaudeCode.Servers(), step.document(value, "the MCP config"));
    }
  }
}
