package blastmark.scan.discovery;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads one kind of file. Several readers may claim one file, which is still parsed once. Threads
 * share a reader.
 *
 * @param <T> what it finds
 */
public interface FileReader<T> {
  /**
   * The ends of the paths that it reads in a repository, as {@link PathEnding} matches them. The
   * walk passes over a file with any other extension, unless its name starts with a dot. Outside
   * dot folders, it passes over any other name.
   */
  List<String> names();

  /** Whether it reads the repository's file at this path. It is asked often, so keep it cheap. */
  default boolean claims(String path) {
    return names().stream().anyMatch(name -> PathEnding.matches(name, path));
  }

  /** Whether a link at this path may lead to a folder of its files. One to nowhere is no fault. */
  default boolean followsLink(String path) {
    return false;
  }

  /**
   * The files that it reads outside the repository: {@code ~/…}, or absolute paths. A file's name
   * may be a glob.
   */
  default List<String> userFiles() {
    return List.of();
  }

  /** Hands over what the file has. What was handed over before a failure is kept. */
  void read(SourceFile file, ReadContext context, Consumer<T> found) throws UnreadableFile;
}
