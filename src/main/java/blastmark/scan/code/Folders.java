package blastmark.scan.code;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Paths within the repository, whose own folder is the empty text. */
public final class Folders {
  private Folders() {}

  public static String in(String folder, String path) {
    return folder.isEmpty() || path.isEmpty() ? folder + path : folder + "/" + path;
  }

  /** A folder and those above it, up to the top. */
  public static List<String> upFrom(String folder) {
    return Stream.concat(
            Stream.iterate(normal(folder), each -> !each.isEmpty(), Folders::folderOf),
            Stream.of(""))
        .toList();
  }

  public static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String normal(String folder) {
    try {
      return Path.of(folder).normalize().toString().replace('\\', '/');
    } catch (InvalidPathException e) {
      return folder;
    }
  }
}
