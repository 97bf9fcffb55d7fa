package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.Scope;
import java.util.List;

/** Windsurf, and the Devin agent that loads the same servers. */
final class Windsurf extends AgentClient {
  private static final Shape SHAPE = new Shape("permissions: object");

  Windsurf() {
    super(
        "windsurf",
        "Windsurf/Devin",
        ClientFile.named("mcp_config.json", "mcp_config.local.json")
            .orUsers(
                "~/.codeium/windsurf/mcp_config.json",
                "~/.codeium/mcp_config.json",
                "~/.config/devin/mcp_config.json",
                "~/AppData/Roaming/devin/mcp_config.json")
            .withServers(DisabledKeys.SERVERS_AND_TOOLS),
        ClientFile.named(".devin/config.json", ".devin/config.local.json")
            .orUsers("~/.config/devin/config.json", "~/AppData/Roaming/devin/config.json")
            .allowing(Dialect.COMMENTS)
            .withSettings(Windsurf::devinSettings),
        ClientFile.named(".windsurf/hooks.json")
            .orUsers("~/.codeium/windsurf/hooks.json")
            .withSettings(Hooks::parse),
        ClientFile.named(".devin/hooks.v1.json").withSettings(Hooks::parseEvents));
  }

  @Override
  ClientEdits edits() {
    return new ClientEdits(this, "${env:NAME}", "disabledTools");
  }

  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    return action instanceof Action.Edit ? Decision.ALLOW : super.byDefault(action, mode, sandbox);
  }

  /** Devin's rules do not bind Windsurf's older agent. */
  private static void devinSettings(Node root, SettingsBuilder settings) {
    ToolRule.grantAll(
        root.get("permissions"),
        List.of(Decision.values()),
        settings.in(new Scope(Scope.Kind.PROGRAM, "devin")),
        (rule, decision) -> pattern(rule));
    settings.checks().shape(SHAPE, root);
    Hooks.parse(root, settings);
  }

  private static ActionPattern pattern(ToolRule rule) {
    String argument = rule.argumentOrStar();
    return switch (rule.tool()) {
      case "Exec", "exec" -> ActionPatterns.commandsStarting(argument);
      case "Fetch" ->
          ActionPatterns.hosts(
              argument.replaceFirst("^(?:domain:|https?://)", "").replaceFirst("/.*", ""));
      default ->
          rule.tool().startsWith("mcp__")
              ? ClaudeRules.tools(rule.tool())
              : ActionPatterns.unevaluated(rule.argument());
    };
  }
}
