package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Resources;
import blastmark.common.io.UnreadableFile;
import blastmark.common.text.Glob;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** The keys and files that each client is known to have, from {@code clients/known.yaml}. */
final class KnownSettings {
  /**
   * A folder that belongs to a client.
   *
   * @param harmless the files in it that set nothing up
   */
  record Folder(String name, List<Glob> harmless) {}

  private static final Node TABLE = load("clients/known.yaml");

  static final List<Folder> FOLDERS =
      TABLE.get("folders").members().entrySet().stream()
          .map(
              folder ->
                  new Folder(
                      folder.getKey() + "/",
                      globs(TABLE.get("harmless anywhere"), folder.getValue().get("harmless"))))
          .toList();

  private KnownSettings() {}

  /**
   * The keys of a kind of file, which the table lists under any of its names; missing if it has
   * none.
   */
  static Node keysOf(ClientFile kind) {
    return kind.names().stream()
        .map(name -> TABLE.get("keys", name))
        .filter(Node::isPresent)
        .findFirst()
        .orElse(Node.missing(1));
  }

  /** One name of a kind may have keys of its own. */
  static Node keysOf(ClientPath path) {
    return TABLE.get("keys", path.ending()).or(keysOf(path.kind()));
  }

  /** What a workflow's step may tell this client, or {@code any} agent. */
  static Node ofSteps(String client) {
    return TABLE.get("steps", client);
  }

  /** For a file of which only the servers are checked, such as a subagent's. */
  static Node ofServersAnywhere() {
    return TABLE.get("shared", "servers anywhere");
  }

  private static List<Glob> globs(Node... lists) {
    return Stream.of(lists).flatMap(list -> list.texts().stream()).map(Glob::new).toList();
  }

  static Node load(String path) {
    try {
      return new SourceFile(path, () -> Resources.text(path).getBytes(StandardCharsets.UTF_8))
          .yaml();
    } catch (UnreadableFile e) {
      throw new IllegalStateException(path + " is damaged", e);
    }
  }
}
