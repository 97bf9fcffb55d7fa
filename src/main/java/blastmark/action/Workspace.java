package blastmark.action;

import blastmark.common.io.SafeFiles;
import blastmark.common.io.Writable;
import blastmark.common.model.Location;
import blastmark.common.model.UnusableInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The checkout, and the folder in it that is scanned. A pull request's author controls its content,
 * so no link in it is trusted.
 *
 * @param prefix the path of {@code dir} from the workspace, ending in a slash; empty for the
 *     workspace
 * @param folder what is scanned: {@code dir}, or the repository if that lies below {@code dir}
 * @param checkout the top of the repository
 */
record Workspace(Path root, String prefix, Path folder, Path checkout) {
  /** Where the reports and the badge go, under the scanned folder. */
  static final String OWN_FOLDER = ".blastmark";

  static Workspace open(Map<String, String> env, String dir) {
    String location = env.getOrDefault("GITHUB_WORKSPACE", "");
    if (location.isEmpty()) {
      throw new UnusableInput(
          "GITHUB_WORKSPACE is not set. Outside GitHub Actions, run `blastmark scan --ci`.");
    }
    try {
      Path named = Path.of(location).toAbsolutePath().normalize();
      Path root = named.toRealPath();
      if (isEmpty(root)) {
        throw new UnusableInput("The workspace is empty. Run actions/checkout before this step.");
      }
      String prefix = prefix(named, folder(named, dir));
      Path folder = root.resolve(prefix);
      Path checkout = new Checkouts(root, env).of(folder).orElse(root);
      return new Workspace(root, prefix, checkout.startsWith(folder) ? checkout : folder, checkout);
    } catch (IOException e) {
      throw new UnusableInput(
          "The workspace cannot be read. Run actions/checkout before this step.");
    }
  }

  private static Path folder(Path root, String dir) throws IOException {
    Path folder;
    try {
      folder = root.resolve(dir).normalize();
    } catch (InvalidPathException e) {
      throw Inputs.bad("dir", "is not a path");
    }
    if (!folder.startsWith(root)) {
      throw Inputs.bad("dir", "must be inside the workspace");
    } else if (!Files.isDirectory(folder)) {
      throw Inputs.bad("dir", "names no folder of the checkout");
    } else if (!folder.toRealPath().equals(root.toRealPath().resolve(root.relativize(folder)))) {
      throw Inputs.bad("dir", "leads through a symbolic link; name the folder itself");
    } else if (isEmpty(folder)) {
      throw Inputs.bad(
          "dir", "names an empty folder; a submodule or a sparse checkout may be missing");
    }
    return folder;
  }

  /** A folder with only .git and an earlier step's reports counts as empty. */
  private static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.allMatch(entry -> entry.endsWith(".git") || entry.endsWith(OWN_FOLDER));
    }
  }

  private static String prefix(Path from, Path to) {
    String relative = from.relativize(to).toString().replace(File.separatorChar, '/');
    return relative.isEmpty() ? "" : relative + "/";
  }

  /** The scanned folder's path from the top of the repository, in the form of {@link #prefix}. */
  String prefixInRepository() {
    return prefix(checkout, folder);
  }

  /** The same place, named from the top of the repository as GitHub expects. */
  Location locate(Location location) {
    return new Location(prefixInRepository() + location.path(), location.line());
  }

  /** A path from the top of the repository as the scan names it, if it is in the scanned folder. */
  Optional<String> inFolder(String path) {
    String start = prefixInRepository();
    return path.startsWith(start) ? Optional.of(path.substring(start.length())) : Optional.empty();
  }

  /** The path of {@code dir} from the workspace, with no slash at its end. */
  Optional<String> subfolder() {
    return prefix.isEmpty()
        ? Optional.empty()
        : Optional.of(prefix.substring(0, prefix.length() - 1));
  }

  Optional<Checkouts.Head> checkedOutCommit() {
    return Checkouts.headOf(checkout);
  }

  /** Writes a file of the Action's own folder, and returns its path from the workspace. */
  String write(String path, Writable text) throws IOException {
    Path file = root.resolve(prefix).resolve(path);
    Path parent = root.resolve(prefix + OWN_FOLDER);
    boolean parentIsNew = Files.notExists(parent, LinkOption.NOFOLLOW_LINKS);
    SafeFiles.replace(root, file, text);
    if (parentIsNew) {
      handOver(parent);
    }
    handOver(file);
    return prefix + path;
  }

  /**
   * Gives the file to the workspace's owner. The container runs as root, and root's files would
   * break the runner's next clean-up.
   */
  private void handOver(Path path) {
    try {
      for (String id : List.of("unix:uid", "unix:gid")) {
        Files.setAttribute(path, id, Files.getAttribute(root, id), LinkOption.NOFOLLOW_LINKS);
      }
    } catch (IOException | UnsupportedOperationException notRoot) {
      // Only root can change a file's owner, and only root's files need it.
    }
  }
}
