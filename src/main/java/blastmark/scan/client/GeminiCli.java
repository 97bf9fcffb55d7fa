package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.project.EnvValues;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ToolFilter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gemini CLI. */
final class GeminiCli extends AgentClient {
  private static final String YOLO_IN_EDITOR = "geminicodeassist.agentYoloMode";

  GeminiCli() {
    super(
        "gemini_cli",
        "Gemini CLI",
        ClientFile.named(".gemini/settings.json")
            .orUsers("~/.gemini/settings.json")
            .allowing(Dialect.COMMENTS)
            .withServers(new Servers())
            .withSettings(GeminiSettings::parse),
        ClientFile.named(".gemini/policies/*.toml")
            .orUsers("~/.gemini/policies/*.toml")
            .withSettings(GeminiPolicies::parse),
        ClientFile.named(".gemini/.env")
            .readWith(file -> EnvValues.document(file.text()))
            .withSettings(new GeminiVariables()),
        ClientFile.named("gemini-extension.json")
            .allowing(Dialect.COMMENTS)
            .withServers(new Servers()));
  }

  @Override
  ClientEdits edits() {
    return new GeminiEdits(this);
  }

  @Override
  public List<Grant> inForce(List<Grant> written) {
    return GeminiMerge.inForce(written);
  }

  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    return action instanceof Action.Search
        ? Decision.ALLOW
        : super.byDefault(action, mode, sandbox);
  }

  @Override
  List<ExtensionFolder> extensionFolders() {
    return GeminiExtensions.FOLDERS;
  }

  /** Gemini Code Assist runs this client as its agent. */
  @Override
  List<String> editorKeys() {
    return List.of(YOLO_IN_EDITOR);
  }

  @Override
  void readEditorSettings(Node editor, SettingsBuilder settings) {
    Node yolo = editor.get(YOLO_IN_EDITOR);
    if (yolo.isTrue()) {
      settings
          .in(new Scope(Scope.Kind.PROGRAM, "extension"))
          .mode(Mode.BYPASS, "`" + YOLO_IN_EDITOR + "`", yolo);
      settings.newlyReadFile();
    }
  }

  @Override
  public Set<Feature> sandboxDefaults() {
    return Set.of(Feature.SANDBOX_NETWORK);
  }

  @Override
  public Optional<WorkflowSyntax> inWorkflows() {
    return Optional.of(new GeminiSteps());
  }

  /**
   * @param folder the client's own, such as {@code .gemini}
   */
  record Servers(String folder) implements ServerSyntax {
    Servers() {
      this(".gemini");
    }

    @Override
    public List<Node> lists(Node root) {
      Node command = root.get("mcp", "serverCommand");
      if (command.text().isBlank()) {
        return List.of(root.get("mcpServers"));
      }
      // The client starts this command as a server named `mcp`.
      Node entry = Node.object(command.line(), Map.of("command", command));
      return List.of(root.get("mcpServers"), Node.object(command.line(), Map.of("mcp", entry)));
    }

    @Override
    public List<String> environmentFiles() {
      return List.of(".env", folder + "/.env");
    }

    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      List<String> allowed = root.get("mcp", "allowed").texts();
      return root.get("mcp", "excluded").texts().contains(entry.name())
          || (!allowed.isEmpty() && !allowed.contains(entry.name()));
    }

    @Override
    public ToolFilter tools(Node entry) {
      return ToolFilter.of(entry.get("includeTools"), entry.get("excludeTools").texts());
    }

    @Override
    public boolean defaultsToSse(Node launch, String url) {
      return !launch.get("httpUrl").isPresent();
    }
  }
}
