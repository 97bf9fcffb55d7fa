package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.model.permission.ToolNaming;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.stream.Stream;

/** Crush. */
final class Crush extends AgentClient {
  private static final ToolNaming NAMING = new ToolNaming("mcp_", "_", false);

  private static final Shape SHAPE =
      new Shape(
          """
          permissions: object
          lsp: object
          lsp *: object
          lsp * command: string
          """);

  Crush() {
    super(
        "crush",
        "Crush",
        ClientFile.named("crush.json", ".crush.json")
            .orUsers("~/.config/crush/crush.json", "~/.local/share/crush/crush.json")
            .onlyWith(
                "https://charm.land/crush.json",
                "mcp",
                "lsp",
                "permissions",
                "providers",
                "models",
                "hooks",
                "env")
            .withServers(new Servers())
            .withSettings(
                (root, settings) -> {
                  parse(root, settings);
                  Stream.of("providers", "mcp", "lsp", "env")
                      .forEach(key -> substitutions(root.get(key), settings));
                }),
        ClientFile.named("crushrc", ".crushrc")
            .orUsers("~/.config/crush/crushrc")
            .readWith(file -> CrushScript.asSettings(file.text()))
            .withServers(new Servers())
            .withSettings(
                (root, settings) -> {
                  parse(root, settings);
                  Hooks.helper(
                      "crushrc", "bash " + ScriptHook.word(settings.source()), root, settings);
                }));
  }

  @Override
  ClientEdits edits() {
    return new ClientEdits(this, "$NAME", "disabled_tools");
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    for (Node tool :
        settings.checks().strings(root.get("permissions", "allowed_tools"), "allowed_tools")) {
      // A rule may add the tool's one action, as in `bash:execute`.
      String name = tool.text().replaceFirst(":(?:execute|write|read|fetch|download)$", "");
      settings.grant(
          Decision.ALLOW, tool(name), tool, RuleText.ofTool("allowed_tools", name, null));
    }
    for (Node tool : root.get("options", "disabled_tools").items()) {
      // Editing and fetching each have several tools, so losing one of them stops neither.
      settings.grant(
          Decision.DENY,
          tool.text().equals("bash")
              ? ActionPatterns.COMMANDS
              : ActionPatterns.unevaluated(tool.text()),
          tool,
          RuleText.ofTool("disabled_tools", tool.text(), null));
    }
    Hooks.parse(root, settings);
    ApprovingHooks.parse(
        root.get("hooks"),
        settings,
        name -> name.equals("*") ? ClaudeRules.tools(name) : tool(name));
    root.get("lsp").members().values().stream()
        .filter(server -> !server.get("disabled").isTrue())
        .forEach(server -> Hooks.program("lsp", server, settings));
    for (Node provider : root.get("providers").members().values()) {
      ModelEndpoints.add("base_url", provider.get("base_url"), settings);
      Hooks.helper("aws_auth_refresh", provider.get("aws_auth_refresh"), settings);
      SavedSecrets.inVariables(provider, settings);
    }
    SavedSecrets.inVariables(root.get("env"), settings);
    Environment.loadedCode(root.get("env"), settings);
    settings.checks().shape(SHAPE, root);
  }

  private static ActionPattern tool(String name) {
    return switch (name) {
      case "bash" -> ActionPatterns.COMMANDS;
      case "view" -> ActionPatterns.READS;
      case "edit", "multiedit", "write" -> ActionPatterns.EDITS;
      case "fetch", "agentic_fetch", "download" -> ActionPatterns.FETCHES;
      default -> new ActionPattern.NamedCalls(NAMING, TextPattern.exact(name));
    };
  }

  /** The client runs each {@code $(…)} in a value as it loads the file. */
  private static void substitutions(Node value, SettingsBuilder settings) {
    int start = value.text().indexOf("$(");
    int end = value.text().lastIndexOf(')');
    if (start >= 0 && end > start) {
      Hooks.helper(
          "substitution",
          "value=\"" + value.text().substring(start, end + 1) + "\"",
          value,
          settings);
    }
    value.items().forEach(item -> substitutions(item, settings));
    value.members().values().forEach(member -> substitutions(member, settings));
  }

  private record Servers() implements ServerSyntax {
    @Override
    public List<Node> lists(Node root) {
      return List.of(root.get("mcp"));
    }

    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      return entry.node().get("disabled").isTrue();
    }

    @Override
    public ToolFilter tools(Node entry) {
      Node enabled = entry.get("enabled_tools");
      return ToolFilter.of(
          enabled.items().isEmpty() ? Node.missing(entry.line()) : enabled,
          entry.get("disabled_tools").texts());
    }
  }
}
