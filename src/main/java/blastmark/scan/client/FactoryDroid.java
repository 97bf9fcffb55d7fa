package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Factory's Droid. */
final class FactoryDroid extends AgentClient {
  /** The vendor's examples of what runs unasked at the level {@code medium}. */
  private static final ActionPattern REVERSIBLE =
      ActionPatterns.anyOf(
          Stream.of("npm install", "pip install", "git commit", "mv", "cp")
              .map(ActionPatterns::commandsStarting));

  private static final Shape SHAPE =
      new Shape(
          """
          sessionDefaultSettings: object
          sessionDefaultSettings autonomyLevel: string
          sessionDefaultSettings autonomyMode: string
          """);

  FactoryDroid() {
    super(
        "factory_droid",
        "Factory Droid",
        ClientFile.named(".factory/settings.json", ".factory/settings.local.json")
            .orUsers("~/.factory/settings.json", "~/.factory/settings.local.json")
            .withSettings(FactoryDroid::parse),
        ClientFile.named(".factory/hooks.json", ".factory/hooks/hooks.json")
            .orUsers("~/.factory/hooks.json", "~/.factory/hooks/hooks.json")
            .withSettings(Hooks::parseEvents),
        ClientFile.named(".factory/mcp.json")
            .orUsers("~/.factory/mcp.json")
            .withServers(new Servers())
            .withSettings((root, settings) -> settings.newlyReadFile()));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(
        this,
        "${NAME}",
        Map.of("autonomyLevel", "off", "subagentAutonomyLevel", "off", "autonomyMode", "normal"));
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    for (Node owner : List.of(root, root.get("sessionDefaultSettings"))) {
      level(owner.get("autonomyLevel").or(owner.get("autonomyMode")), settings);
    }
    level(root.get("subagentAutonomyLevel"), settings.in(Scope.agent("subagents")));
    settings.commandsStarting(Decision.ALLOW, "commandAllowlist", root.get("commandAllowlist"));
    settings.commandsStarting(Decision.ASK, "commandDenylist", root.get("commandDenylist"));
    settings.commandsStarting(Decision.DENY, "commandBlocklist", root.get("commandBlocklist"));
    Hooks.parseEvents(Node.object(root.line(), Map.of("hooks", root.get("hooks"))), settings);
    Node noHooks = root.get("hooksDisabled");
    if (noHooks.isTrue() || noHooks.isFalse()) {
      settings.set(Feature.HOOKS, noHooks.isFalse(), noHooks);
    }
    Hooks.helper("statusLine", root.get("statusLine", "command"), settings);
    for (Node model : root.get("customModels").items()) {
      ModelEndpoints.add("baseUrl", model.get("baseUrl"), settings);
      SavedSecrets.inVariables(model, settings);
    }

    settings.checks().shape(SHAPE, root);
  }

  private static void level(Node name, SettingsBuilder settings) {
    String level = name.text().replaceFirst("^auto-", "");
    if (level.equals("high")) {
      settings.mode(Mode.BYPASS, "the autonomy level `high`", name);
    } else if (level.equals("medium") || level.equals("low")) {
      settings.mode(Mode.ACCEPT_EDITS, "the autonomy level `" + level + "`", name);
    }
    if (level.equals("medium")) {
      settings.grant(Decision.ALLOW, REVERSIBLE, name);
    }
  }

  private record Servers() implements ServerSyntax {
    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      return entry.node().get("disabled").isTrue();
    }

    /** Beside a list of enabled tools, the other list is ignored. */
    @Override
    public ToolFilter tools(Node entry) {
      Node enabled = entry.get("enabledTools");
      return ToolFilter.of(
          enabled, enabled.isList() ? List.of() : entry.get("disabledTools").texts());
    }
  }
}
