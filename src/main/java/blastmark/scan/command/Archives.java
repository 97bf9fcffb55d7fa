package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.Programs;
import java.util.List;
import java.util.Set;

/** Follows a download that is unpacked or moved before it is run. */
final class Archives {
  /** Stands for the folder that a script runs in. */
  private static final String HERE = "\0here";

  private static final Set<String> UNPACK = Set.of("tar", "bsdtar", "unzip");
  private static final Set<String> MOVE = Set.of("mv", "cp", "install", "ln");

  private final Search search;
  private final Trail trail;

  Archives(Search search, Trail trail) {
    this.search = search;
    this.trail = trail;
  }

  static boolean isHandledBy(String program) {
    return UNPACK.contains(program) || MOVE.contains(program);
  }

  void note(String program, List<String> arguments, Input input) throws UnreadableFile {
    if (!isHandledBy(program) || !(input.isDownloaded() || search.hasDownloads())) {
      return;
    }
    List<String> paths = arguments.stream().filter(word -> !word.startsWith("-")).toList();
    if (MOVE.contains(program) && paths.size() > 1 && isDownloaded(paths.get(paths.size() - 2))) {
      String name = Programs.fileName(paths.get(paths.size() - 2));
      String target = paths.get(paths.size() - 1);
      // A folder of programs has others than this one.
      boolean isFolder = target.matches("(?s).*(?:/|/bin|^\\.)");
      search.unpacked(isFolder ? target.replaceFirst("/?$", "/") + name : target);
    } else if (UNPACK.contains(program)
        && (input.isDownloaded() || paths.stream().anyMatch(search::isDownloaded))) {
      int option = arguments.indexOf(program.equals("unzip") ? "-d" : "-C");
      String folder =
          option < 0 || option + 1 == arguments.size() ? "." : arguments.get(option + 1);
      boolean isOwn = folder.matches("\\./?|\\$\\{?(?:PWD|CLAUDE_PROJECT_DIR)}?");
      search.unpacked(isOwn ? HERE : folder);
    }
  }

  /** Where an archive was unpacked in place, that is any plain path that the repository lacks. */
  boolean isDownloaded(String path) throws UnreadableFile {
    return search.isDownloaded(path)
        || (search.isDownloaded(HERE)
            && path.matches("(?:\\./)?(?!node_modules|venv|vendor)\\w[\\w./-]*+")
            && search.files().finder().first(WrittenPaths.candidates(path, trail)).isEmpty());
  }
}
