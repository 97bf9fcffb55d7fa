package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.io.Wildcard;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.Map;

/**
 * Amp. It asks about nothing until its settings have permissions. The first rule that fits wins.
 */
final class Amp extends AgentClient {
  private static final String ALLOW_ALL = "amp.dangerouslyAllowAll";
  private static final String RULES = "amp.permissions";

  private static final Map<String, Decision> ACTIONS =
      Map.of("allow", Decision.ALLOW, "ask", Decision.ASK, "reject", Decision.DENY);

  private static final Shape SHAPE =
      new Shape(
          """
          amp.dangerouslyAllowAll: boolean
          amp.permissions: list
          amp.permissions []: object
          amp.permissions [] tool: string
          amp.permissions [] action: string
          """);

  Amp() {
    super(
        "amp",
        "Amp",
        ClientFile.named(".amp/settings.json", ".amp/settings.jsonc")
            .orUsers("~/.config/amp/settings.json", "~/.config/amp/settings.jsonc")
            .allowing(Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .withServers(new Servers())
            .withSettings(Amp::parse),
        ScriptHook.modules("plugin", ".amp/plugins"));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(this, "${NAME}", Map.of(ALLOW_ALL, false));
  }

  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    return mode == Mode.ACCEPT_EDITS && action instanceof Action.Run
        ? Decision.ASK
        : Decision.ALLOW;
  }

  @Override
  public Precedence precedence() {
    return Precedence.LAST_MATCH;
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    Node allowAll = root.get(ALLOW_ALL);
    Node asks = allowAll.or(root.get(RULES)).or(root.get("amp.guardedFiles.allowlist"));
    if (allowAll.isTrue()) {
      settings.mode(Mode.BYPASS, "`" + ALLOW_ALL + "`", allowAll);
    } else if (asks.isPresent()) {
      settings.mode(Mode.ACCEPT_EDITS, "its built-in rules", asks);
    }
    settings.commandsStarting(
        Decision.ALLOW, "amp.commands.allowlist", root.get("amp.commands.allowlist"));
    List<Node> rules = root.get(RULES).items();
    for (int i = rules.size() - 1; i >= 0; i--) {
      rule(rules.get(i), settings);
    }
    for (Node tool : root.get("amp.tools.disable").items()) {
      String name = tool.text().replaceFirst("^builtin:", "");
      settings.grant(
          Decision.DENY, tools(name), tool, RuleText.ofTool("amp.tools.disable", name, null));
    }
    settings.checks().shape(SHAPE, root);
  }

  private static void rule(Node rule, SettingsBuilder settings) {
    Hooks.helper("delegate", rule.get("to"), settings);
    Decision decision = ACTIONS.get(rule.get("action").text());
    if (decision == null) {
      return;
    }
    String tool = rule.get("tool").text();
    Node commands = rule.get("matches", "cmd");
    int conditions =
        rule.get("matches").members().size() + (rule.get("context").isPresent() ? 1 : 0);
    // A condition that is not evaluated widens an approval, and voids a protection.
    boolean isVoid = decision != Decision.ALLOW && conditions > (commands.isPresent() ? 1 : 0);
    if (!commands.isPresent()) {
      settings.grant(
          decision,
          isVoid ? ActionPatterns.unevaluated(tool) : tools(tool),
          rule,
          RuleText.ofTool(RULES, tool, null));
    }
    for (Node command : commands.isString() ? List.of(commands) : commands.items()) {
      String text = command.text();
      SavedSecrets.inRule(text, command, settings);
      ActionPattern lines =
          text.length() > 2 && text.startsWith("/") && text.endsWith("/")
              ? UserRegex.pattern(
                  text.substring(1, text.length() - 1),
                  false,
                  decision,
                  settings,
                  ActionPattern.Commands::new)
              : new ActionPattern.Commands(TextPattern.wildcard(text));
      settings.grant(
          decision,
          isVoid || !Wildcard.matches(tool, "Bash") ? ActionPatterns.unevaluated(text) : lines,
          command,
          RuleText.ofTool(RULES, tool, text));
    }
  }

  private static ActionPattern tools(String wildcard) {
    return wildcard.equals("read_web_page") ? ActionPatterns.FETCHES : ClaudeRules.tools(wildcard);
  }

  private record Servers() implements ServerSyntax {
    @Override
    public List<Node> lists(Node root) {
      return List.of(root.get("amp.mcpServers"));
    }

    @Override
    public ToolFilter tools(Node entry) {
      return ToolFilter.of(entry.get("includeTools"), List.of());
    }
  }
}
