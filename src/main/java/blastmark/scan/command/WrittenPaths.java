package blastmark.scan.command;

import blastmark.common.shell.AbsolutePaths;
import blastmark.scan.code.Folders;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the paths that commands spell into paths in the repository. */
final class WrittenPaths {
  /** All up to the last variable, as in {@code $(dirname "$0")/} or {@code ${ROOT:-.}/}. */
  private static final Pattern UNKNOWN_FOLDER = Pattern.compile("(?s)^.*(?:[)}`%]|\\$[\\w:]++)/++");

  private WrittenPaths() {}

  /**
   * The paths in the repository that a written path may mean. One that starts with a variable is
   * tried from the file that it is written in, and from each folder above that. An absolute one is
   * tried by its endings.
   */
  static List<String> candidates(String written, Trail trail) {
    String path = Marks.withoutInput(written).replace('\\', '/');
    List<String> endings = AbsolutePaths.endings(path);
    if (!endings.isEmpty()) {
      return endings.stream()
          .flatMap(
              end ->
                  Stream.concat(trail.folders().stream(), Stream.of(""))
                      .map(folder -> join(folder, end)))
          .filter(Objects::nonNull)
          .distinct()
          .toList();
    }
    Matcher unknown = UNKNOWN_FOLDER.matcher(path);
    boolean fromVariable = unknown.find();
    String rest = fromVariable ? path.substring(unknown.end()) : path;
    if (rest.startsWith("/") || rest.startsWith("~") || rest.contains("$") || rest.contains(":")) {
      return List.of();
    }
    Stream<String> beside = Folders.upFrom(Folders.folderOf(trail.file())).stream();
    Stream<String> folders =
        fromVariable
            ? Stream.concat(beside, trail.folders().stream())
            : Stream.concat(trail.folders().stream(), trail.isDirect() ? Stream.empty() : beside);
    return folders.map(folder -> join(folder, rest)).filter(Objects::nonNull).distinct().toList();
  }

  /** Null if the path leaves the repository. */
  static @Nullable String join(String folder, String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : (folder + "/" + path).split("/", -1)) {
      if (name.equals("..") && names.pollLast() == null) {
        return null;
      } else if (!name.isEmpty() && !name.equals(".") && !name.equals("..")) {
        names.addLast(name);
      }
    }
    return String.join("/", names);
  }
}
