package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.Client;
import java.util.List;
import java.util.Optional;

/**
 * All that is known about one client. To add one, extend this class, override what differs from
 * {@link Client}'s defaults, and list it in {@link Clients}.
 */
public abstract class AgentClient implements Client {
  private final String id;
  private final String title;
  private final List<ClientFile> files;

  AgentClient(String id, String title, ClientFile... files) {
    this.id = id;
    this.title = title;
    this.files = List.of(files);
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String title() {
    return title;
  }

  /** The files that it loads. Where several match a path, the first counts. */
  public final List<ClientFile> files() {
    return files;
  }

  /** The folders in which it finds skills, slash commands and agents in Markdown. */
  List<ExtensionFolder> extensionFolders() {
    return List.of();
  }

  /** The keys of VS Code's settings that give it power. */
  List<String> editorKeys() {
    return List.of();
  }

  /** Reads VS Code's settings, if they have one of {@link #editorKeys}. */
  void readEditorSettings(Node editor, SettingsBuilder settings) {}

  @Override
  public final boolean loadsInProjects(String path) {
    return !RelativePaths.isInHome(path)
        && ClientPath.at(path).filter(found -> found.client().equals(this)).isPresent();
  }

  /** How its files are edited. */
  ClientEdits edits() {
    return new ClientEdits(this);
  }

  /** How a workflow runs it, if its options are known. */
  public Optional<WorkflowSyntax> inWorkflows() {
    return Optional.empty();
  }

  @Override
  public final String toString() {
    return id;
  }
}
