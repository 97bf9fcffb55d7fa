package blastmark.scan.client;

import blastmark.common.document.SourceFile;
import blastmark.scan.discovery.PathEnding;
import blastmark.scan.model.ClientConfig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of the paths at which a client loads one kind of file. */
record ClientPath(AgentClient client, ClientFile kind, String ending) {
  private static final List<ClientPath> ALL = Clients.ALL.stream().flatMap(ClientPath::of).toList();
  private static final List<ClientPath> WITH_STAR =
      ALL.stream().filter(path -> path.ending.contains("*")).toList();

  /** Those that need no folder. They are all that most of a repository's files can be. */
  private static final List<ClientPath> ANYWHERE_WITH_STAR =
      WITH_STAR.stream().filter(path -> path.ending.startsWith("*")).toList();

  /** What a file of this name could be, in order. Any other name can only match a star. */
  private static final Map<String, List<ClientPath>> BY_FILE_NAME =
      ALL.stream()
          .map(ClientPath::fixedEnd)
          .distinct()
          .collect(
              Collectors.toMap(
                  name -> name,
                  name -> ALL.stream().filter(path -> name.endsWith(path.fixedEnd())).toList()));

  private static final Set<String> CONFIG_FOLDERS =
      ALL.stream()
          .flatMap(path -> PathEnding.configFolders(path.ending))
          .collect(Collectors.toSet());

  private static Stream<ClientPath> of(AgentClient client) {
    return client.files().stream()
        .flatMap(
            kind ->
                Stream.concat(kind.names().stream(), kind.userFiles().stream())
                    .map(ending -> new ClientPath(client, kind, ending)));
  }

  /** The one that the file at this path is. */
  static Optional<ClientPath> at(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    boolean mayBeInAClientsFolder =
        path.startsWith(".") || path.startsWith("~") || path.contains("/.");
    for (ClientPath candidate :
        BY_FILE_NAME.getOrDefault(name, mayBeInAClientsFolder ? WITH_STAR : ANYWHERE_WITH_STAR)) {
      boolean ofUser = candidate.ending.startsWith("~/") || candidate.ending.startsWith("/");
      if (PathEnding.matches(candidate.ending, path)
          && (!ofUser || path.charAt(0) == candidate.ending.charAt(0))) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  /** The file's name, or what follows its star. */
  private String fixedEnd() {
    return ending.substring(Math.max(ending.indexOf('*'), ending.lastIndexOf('/')) + 1);
  }

  /** The project that a file at this path belongs to: see {@link ClientConfig#project}. */
  String projectOf(SourceFile file) {
    if (!file.inRepository()) {
      return "~";
    }
    List<String> names = List.of(file.path().split("/", -1));
    int depth = (int) PathEnding.configFolders(ending).count();
    int end = names.size() - 1 - depth;
    // A name that says nothing of its folder may still lie one or two levels inside a client's.
    for (int up = 1; depth == 0 && up <= Math.min(2, end); up++) {
      if (isConfigFolder(names.get(end - up))) {
        return String.join("/", names.subList(0, end - up));
      }
    }
    return String.join("/", names.subList(0, end));
  }

  /**
   * Clients that we do not know keep servers in dot folders too. Rules there stay with their own
   * folder, since a copy in {@code .backup} must not pass for a protection of the project above.
   */
  private boolean isConfigFolder(String name) {
    return CONFIG_FOLDERS.contains(name) || (name.startsWith(".") && kind.settings() == null);
  }
}
