package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Codex CLI. */
final class Codex extends AgentClient {
  Codex() {
    super(
        "codex",
        "Codex CLI",
        ClientFile.named(".codex/hooks.json")
            .orUsers("~/.codex/hooks.json")
            .withSettings(Hooks::parse),
        ClientFile.named(".codex/config.toml")
            .orUsers("~/.codex/config.toml")
            .withServers(new Servers())
            .withSettings(CodexSettings::parse),
        ClientFile.named(".codex/agents/*.toml")
            .orUsers("~/.codex/agents/*.toml")
            .withServers(new Servers())
            .withSettings(new CodexAgent()),
        ClientFile.named(".codex/rules/*.rules")
            .orUsers("~/.codex/rules/*.rules")
            .readWith(file -> Starlark.calls(file.text()))
            .withSettings(CodexRules::parse),
        ClientFile.named(".codex/environments/*.toml").withSettings(Codex::environment));
  }

  /** The app runs these for each worktree. An environment's actions are buttons for a person. */
  private static void environment(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    for (String step : List.of("setup", "cleanup")) {
      Hooks.helper(step, root.get(step, "script"), settings);
      root.get(step)
          .members()
          .values()
          .forEach(system -> Hooks.helper(step, system.get("script"), settings));
    }
  }

  @Override
  ClientEdits edits() {
    return new CodexEdits(this);
  }

  /** It asks only to leave its sandbox, and has no tool that fetches a page. */
  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    boolean reads =
        action instanceof Action.Read || (action instanceof Action.Call call && call.readOnly());
    boolean edits = action instanceof Action.Edit;
    boolean staysInside = action instanceof Action.Run || (edits && sandbox.writes());
    if (reads || (staysInside && mode.reliesOnSandbox())) {
      return Decision.ALLOW;
    }
    return action instanceof Action.Fetch || (edits && mode == Mode.NEVER_ASK)
        ? Decision.DENY
        : Decision.ASK;
  }

  @Override
  public Precedence precedence() {
    return Precedence.STRICTEST_FOR_COMMANDS;
  }

  @Override
  public Mode defaultMode() {
    return Mode.ON_REQUEST;
  }

  @Override
  public Set<Feature> sandboxDefaults() {
    return Set.of(Feature.SANDBOX, Feature.SANDBOX_WRITES);
  }

  @Override
  public Optional<WorkflowSyntax> inWorkflows() {
    return Optional.of(new CodexSteps());
  }

  static final class Servers extends EnabledKey {
    Servers() {
      super("mcp_servers");
    }

    @Override
    public Optional<String> headerHelperKey() {
      return Optional.of("http_headers_helper");
    }

    @Override
    public ToolFilter tools(Node entry) {
      return ToolFilter.of(entry.get("enabled_tools"), entry.get("disabled_tools").texts());
    }
  }
}
