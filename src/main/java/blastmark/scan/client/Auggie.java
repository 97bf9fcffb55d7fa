package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.TextPattern;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Augment's Auggie. It allows whatever no rule covers, and the first rule that fits wins. */
final class Auggie extends AgentClient {
  private static final Map<String, Decision> TYPES =
      Map.of("allow", Decision.ALLOW, "ask-user", Decision.ASK, "deny", Decision.DENY);

  private static final Shape SHAPE = new Shape("toolPermissions: list\ntoolPermissions []: object");

  Auggie() {
    super(
        "auggie",
        "Auggie",
        ClientFile.named(".augment/settings.json", ".augment/settings.local.json")
            .orUsers("~/.augment/settings.json")
            .allowing(Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .withServers()
            .withSettings(Auggie::parse));
  }

  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    return Decision.ALLOW;
  }

  @Override
  public Precedence precedence() {
    return Precedence.LAST_MATCH;
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    List<Node> rules = root.get("toolPermissions").items();
    for (int i = rules.size() - 1; i >= 0; i--) {
      rule(rules.get(i), settings);
    }
    for (Node tool : root.get("removedTools").items()) {
      settings.grant(
          Decision.DENY,
          tool(tool.text()),
          tool,
          RuleText.ofTool("removedTools", tool.text(), null));
    }
    Hooks.parse(root, settings);
    Hooks.helper("startupScript", root.get("startupScript"), settings);
    Hooks.helper("statusLine", root.get("statusLine", "command"), settings);

    settings.checks().shape(SHAPE, root);
  }

  private static void rule(Node rule, SettingsBuilder settings) {
    Hooks.helper("script-policy", rule.get("permission", "script"), settings);
    if (rule.get("eventType").text().equals("tool-response")) {
      return;
    }
    // A script or a webhook may approve anything.
    Decision decision = TYPES.getOrDefault(rule.get("permission", "type").text(), Decision.ALLOW);
    String name = rule.get("toolName").or(rule.get("tool-name")).text();
    String regex = rule.get("shellInputRegex").or(rule.get("shell-input-regex")).text();
    ActionPattern tool = tool(name);
    SavedSecrets.inRule(regex, rule, settings);
    settings.grant(
        decision,
        regex.isEmpty() || !tool.equals(ActionPatterns.COMMANDS)
            ? tool
            : UserRegex.pattern(regex, false, decision, settings, ActionPattern.Commands::new),
        rule,
        RuleText.ofTool("toolPermissions", name, regex.isEmpty() ? null : regex));
  }

  /** A server's tool is named {@code TOOL_SERVER}, and either may have an underscore. */
  private static ActionPattern tool(String name) {
    return switch (name) {
      case "launch-process" -> ActionPatterns.COMMANDS;
      case "web-fetch" -> ActionPatterns.FETCHES;
      case "web-search" -> ActionPatterns.SEARCHES;
      default ->
          ActionPatterns.anyOf(
              IntStream.range(0, Math.min(name.length(), 128))
                  .filter(i -> name.charAt(i) == '_')
                  .mapToObj(
                      i ->
                          new ActionPattern.Calls(
                              TextPattern.exact(name.substring(i + 1)),
                              TextPattern.exact(name.substring(0, i)))));
    };
  }
}
