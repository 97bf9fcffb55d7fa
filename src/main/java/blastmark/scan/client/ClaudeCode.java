package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Claude Code. */
final class ClaudeCode extends AgentClient {
  ClaudeCode() {
    super(
        "claude_code",
        "Claude Code",
        ClientFile.named(".claude.json").orUsers("~/.claude.json").withServers(new UserServers()),
        ClientFile.named(".mcp.json", "managed-mcp.json")
            .orUsers(
                "/etc/claude-code/managed-mcp.json",
                "/Library/Application Support/ClaudeCode/managed-mcp.json")
            .withServers(new Servers()),
        ClientFile.named(".claude/settings.json", ".claude/settings.local.json")
            .orUsers(
                "~/.claude/settings.json",
                "/etc/claude-code/managed-settings.json",
                "/Library/Application Support/ClaudeCode/managed-settings.json")
            .withSettings(ClaudeSettings::parse),
        ClientFile.named(".claude/launch.json")
            .allowing(Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .withSettings(ClaudeCode::previews));
  }

  /** The desktop app starts these servers to show a preview, once a person has agreed. */
  private static void previews(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    Extension preview =
        new Extension(
            "A preview server",
            settings.source().inProject(".claude/"),
            Extension.Start.PERSON,
            false);
    for (Node server : root.get("configurations").items()) {
      Node program = server.get("runtimeExecutable").or(server.get("program"));
      String folder = server.get("cwd").text().replace("'", "");
      String line =
          String.join(
              " ",
              server.get("runtimeExecutable").isString() ? program.text() : "node",
              Hooks.line(server.get("runtimeArgs")),
              server.get("program").text(),
              Hooks.line(server.get("args")));
      if (program.isString()) {
        Hooks.helper(
            "preview",
            (folder.isEmpty() ? "" : "cd '" + folder + "'\n") + line.strip(),
            program,
            settings.in(new Scope(Scope.Kind.PROGRAM, "preview", preview)));
      }
      SavedSecrets.inVariables(server.get("env"), settings);
      Environment.loadedCode(server.get("env"), settings);
    }
  }

  @Override
  ClientEdits edits() {
    return new ClaudeEdits(this);
  }

  @Override
  List<ExtensionFolder> extensionFolders() {
    return ClaudeExtensions.FOLDERS;
  }

  @Override
  public boolean approvesThroughXargs() {
    return true;
  }

  @Override
  public Set<Feature> sandboxDefaults() {
    return Set.of(Feature.SANDBOX_APPROVES, Feature.SANDBOX_ESCAPE);
  }

  @Override
  public Optional<WorkflowSyntax> inWorkflows() {
    return Optional.of(new ClaudeSteps());
  }

  static class Servers implements ServerSyntax {
    private static final Shape PROJECTS = new Shape("projects: object\nprojects *: object");

    @Override
    public Optional<UnreadableFile> fault(Node root) {
      return PROJECTS.fault(root);
    }

    @Override
    public Optional<String> headerHelperKey() {
      return Optional.of("headersHelper");
    }

    @Override
    public List<String> environmentFiles() {
      return List.of(".claude/settings.json", ".claude/settings.local.json");
    }
  }

  /** Only the user's own file says what is off in a project. */
  private static final class UserServers extends Servers {
    /** What {@code /mcp disable} writes. A user-wide server stays on in every other project. */
    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      return root.get("projects").members().values().stream()
          .filter(project -> project.get("mcpServers", entry.name()).equals(entry.node()))
          .anyMatch(project -> project.get("disabledMcpServers").texts().contains(entry.name()));
    }

    @Override
    public boolean isOfManyProjects() {
      return true;
    }
  }
}
