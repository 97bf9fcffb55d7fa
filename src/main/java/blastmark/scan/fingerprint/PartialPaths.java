package blastmark.scan.fingerprint;

import static blastmark.scan.code.Folders.folderOf;

import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.tree.FolderNames;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files behind a path of which a script writes out only the end. */
final class PartialPaths {
  /** {@code /tests/} or {@code /__tests__/}. */
  private static final Pattern TESTS = Pattern.compile("/(?:__)?tests?(?:__)?/");

  private PartialPaths() {}

  /**
   * A file fits if the script names every folder on the way to it, from its own or one above. With
   * a star for its name, it must lie in the folder that is written before the star. Failing that,
   * it must lie in the script's own folder or below, and in no folder of tests, or {@code *.py}
   * would take in the whole project.
   *
   * @param folder the script's
   * @param names those that the script has in its text
   */
  static List<String> find(String end, String folder, Set<String> names, SourceFiles files)
      throws UnreadableFile {
    String name = FolderNames.last(end);
    int star = name.indexOf('*');
    Stream<String> candidates =
        star < 0
            ? files.named(name, "").stream().filter(path -> ("/" + path).endsWith("/" + end))
            : inReach(folderOf(end), folder, files)
                .filter(path -> FolderNames.last(path).startsWith(name.substring(0, star)))
                .filter(path -> path.endsWith(name.substring(name.lastIndexOf('*') + 1)));
    List<String> starts = Folders.upFrom(folder);
    return candidates
        .filter(
            path ->
                Folders.upFrom(folderOf(path)).stream()
                    .takeWhile(above -> !starts.contains(above))
                    .map(FolderNames::last)
                    .allMatch(names::contains))
        .toList();
  }

  private static Stream<String> inReach(String written, String own, SourceFiles files)
      throws UnreadableFile {
    if (!written.isEmpty()) {
      return files.under("").stream()
          .filter(path -> ("/" + folderOf(path)).endsWith("/" + written));
    }
    return own.isEmpty()
        ? Stream.empty()
        : files.under(own).stream()
            .filter(path -> !TESTS.matcher(path.substring(own.length())).find());
  }
}
