package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.model.permission.ToolNaming;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.Map;

/** Mistral Vibe. */
final class MistralVibe extends AgentClient {
  private static final ToolNaming NAMING = new ToolNaming("", "_", false);
  private static final List<String> BYPASSES = List.of("bypass_tool_permissions", "auto_approve");

  private static final Shape SHAPE =
      new Shape(
          """
          bypass_tool_permissions: boolean
          auto_approve: boolean
          default_agent: string
          tools: object
          tools * permission: string
          """);

  private static final Shape HOOKS =
      new Shape("hooks: list\nhooks []: object\nhooks [] command: string");

  MistralVibe() {
    super(
        "mistral_vibe",
        "Mistral Vibe",
        ClientFile.named(".vibe/config.toml")
            .orUsers("~/.vibe/config.toml")
            .withServers(new Servers())
            .withSettings(MistralVibe::parse),
        ClientFile.named(".vibe/agents/*.toml")
            .orUsers("~/.vibe/agents/*.toml")
            .withServers(new Servers())
            .withSettings(
                (root, settings) ->
                    parse(
                        root,
                        settings.in(
                            Scope.agent(settings.source().file().name().replace(".toml", ""))))),
        ClientFile.named(".vibe/hooks.toml")
            .orUsers("~/.vibe/hooks.toml")
            .withSettings(MistralVibe::hooks),
        ClientFile.named(".vibe/tools/*.py").withSettings(new ScriptHook("tool", List.of())));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(
        this,
        null,
        Map.of(
            "bypass_tool_permissions",
            false,
            "auto_approve",
            false,
            "default_agent",
            "default",
            "permission",
            "ask"));
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    Node agent = root.get("default_agent");
    if (agent.text().equals("auto-approve")) {
      settings.mode(Mode.BYPASS, "the agent `auto-approve`", agent);
    } else if (agent.text().equals("accept-edits")) {
      settings.mode(Mode.ACCEPT_EDITS, "the agent `accept-edits`", agent);
    }
    Node enabled = root.get("enabled_tools");
    // A list of names with no shell among them. A wildcard or `re:` might admit it.
    boolean lacksShell =
        !enabled.items().isEmpty()
            && enabled.texts().stream().allMatch(name -> name.matches("(?i)(?!bash$)\\w+"));
    for (String key : BYPASSES) {
      if (root.get(key).isTrue() && lacksShell) {
        settings.grant(
            Decision.ALLOW,
            ActionPatterns.anyOf(enabled.texts().stream().map(MistralVibe::tool)),
            root.get(key));
      } else if (root.get(key).isTrue()) {
        settings.mode(Mode.BYPASS, "`" + key + "`", root.get(key));
      }
    }
    root.get("tools")
        .members()
        .forEach(
            (name, options) -> {
              Node permission = options.get("permission");
              if (permission.text().matches("(?i)always|never")) {
                settings.grant(
                    permission.text().equalsIgnoreCase("always") ? Decision.ALLOW : Decision.DENY,
                    tool(name),
                    permission,
                    RuleText.ofTool("tools", name, null));
              }
            });
    settings.commandsStarting(
        Decision.ALLOW, "tools.bash.allowlist", root.get("tools", "bash", "allowlist"));
    settings.commandsStarting(
        Decision.DENY, "tools.bash.denylist", root.get("tools", "bash", "denylist"));
    for (Node name : root.get("disabled_tools").items()) {
      settings.grant(
          Decision.DENY,
          tool(name.text()),
          name,
          RuleText.ofTool("disabled_tools", name.text(), null));
    }
    root.get("providers")
        .items()
        .forEach(provider -> ModelEndpoints.add("api_base", provider.get("api_base"), settings));
    settings.checks().shape(SHAPE, root);
  }

  private static void hooks(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    for (Node hook : root.get("hooks").items()) {
      Hooks.hook(
          Hooks.eventName(hook.get("type").text()), hook.get("match").text(), hook, settings);
    }
    settings.checks().shape(HOOKS, root);
  }

  private static ActionPattern tool(String name) {
    return switch (name) {
      case "bash" -> ActionPatterns.COMMANDS;
      case "web_fetch" -> ActionPatterns.FETCHES;
      case "web_search" -> ActionPatterns.SEARCHES;
      default -> new ActionPattern.NamedCalls(NAMING, TextPattern.wildcard(name));
    };
  }

  private record Servers() implements ServerSyntax {
    @Override
    public List<Node> lists(Node root) {
      return List.of(root.get("mcp_servers"));
    }

    @Override
    public boolean takesArrays() {
      return true;
    }

    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      return entry.node().get("disabled").isTrue();
    }

    @Override
    public ToolFilter tools(Node entry) {
      return new ToolFilter(null, entry.get("disabled_tools").texts());
    }
  }
}
