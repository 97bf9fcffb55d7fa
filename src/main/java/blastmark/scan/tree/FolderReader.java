package blastmark.scan.tree;

import blastmark.common.io.DiskFiles;
import blastmark.common.io.FileNames;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Lists one folder with few system calls. Finding out whether an entry is a folder takes a stat
 * call, and those are most of a walk's cost, so they stop once all the subfolders have been found.
 * Names only decide which entries are tried first. Threads may share one reader.
 */
final class FolderReader {
  /** What an entry means to the walk. */
  enum Kind {
    FOLDER,
    LINKED_CONFIG_FOLDER,
    OTHER
  }

  record Entry(String path, Path location, Kind kind, boolean wanted) {}

  /**
   * The entries that matter in order of name, and how many other files there are.
   *
   * @param isCheckout whether the folder has a {@code .git}
   */
  record Contents(
      List<Entry> entries, int otherFiles, List<Problem> problems, boolean isCheckout) {}

  private final FileTree.Selection selection;
  private final Exclusions exclusions;
  private final LinkCounts linkCounts;

  FolderReader(FileTree.Selection selection, Exclusions exclusions, LinkCounts linkCounts) {
    this.selection = selection;
    this.exclusions = exclusions;
    this.linkCounts = linkCounts;
  }

  /** Reads a folder whose entries' paths start with the prefix. */
  Contents read(Path folder, String prefix) {
    List<Problem> problems = new ArrayList<>();
    Deque<Child> children = likelyFoldersFirst(folder, prefix, problems);
    // Counted after the listing, so that a folder made meanwhile cannot make us stop early.
    int missingFolders = children.size() > 1 ? linkCounts.subfolders(folder) : LinkCounts.UNKNOWN;
    List<Entry> entries = new ArrayList<>();
    int otherFiles = 0;
    boolean isCheckout = false;
    for (Child child : children) {
      isCheckout |= child.name().equals(".git");
      try {
        Kind kind = missingFolders > 0 || isConfigFolder(child) ? kindOf(child) : Kind.OTHER;
        missingFolders -= kind == Kind.FOLDER ? 1 : 0;
        boolean wanted = isWanted(child);
        if (wanted || kind != Kind.OTHER) {
          entries.add(new Entry(child.path(), child.location(), kind, wanted));
        } else {
          otherFiles++;
        }
      } catch (IOException e) {
        if (!(e instanceof NoSuchFileException)
            && !exclusions.skipsFolder(child.path())
            && !FolderNames.isInstalled(child.name())) {
          problems.add(problem(child.path(), DiskFiles.cause(e)));
        }
      }
    }
    entries.sort(Comparator.comparing(Entry::location));
    problems.sort(Comparator.comparing(problem -> problem.location().path()));
    return new Contents(entries, otherFiles, problems, isCheckout);
  }

  /** Most are plain files, whose path is never needed. */
  private record Child(String prefix, String name, Path location, boolean mayMatter) {
    String path() {
      return prefix.concat(name);
    }
  }

  private Deque<Child> likelyFoldersFirst(Path folder, String prefix, List<Problem> problems) {
    Deque<Child> children = new ArrayDeque<>();
    Predicate<String> mayMatter = selection.namesThatMayMatterIn(prefix);
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path location : stream) {
        String name = FileNames.last(location);
        Child child = new Child(prefix, name, location, mayMatter.test(name));
        if (name.lastIndexOf('.') > 0) {
          children.addLast(child);
        } else {
          children.addFirst(child);
        }
      }
    } catch (IOException e) {
      problems.add(unreadable(prefix, e));
    } catch (DirectoryIteratorException e) {
      problems.add(unreadable(prefix, Objects.requireNonNull(e.getCause())));
    }
    return children;
  }

  private Kind kindOf(Child child) throws IOException {
    BasicFileAttributes attributes =
        Files.readAttributes(
            child.location(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (attributes.isDirectory()) {
      return Kind.FOLDER;
    }
    return attributes.isSymbolicLink() && isConfigFolder(child)
        ? Kind.LINKED_CONFIG_FOLDER
        : Kind.OTHER;
  }

  private boolean isConfigFolder(Child child) {
    return child.mayMatter() && selection.isConfigFolder(child.path());
  }

  /** A folder named like a config is reported, except .env, which may be a Python environment. */
  private boolean isWanted(Child child) {
    return child.mayMatter()
        && selection.wantsFile(child.path())
        && !(child.path().contains(".env") && Files.isDirectory(child.location()))
        && !exclusions.excludes(child.path());
  }

  private static Problem unreadable(String prefix, IOException e) {
    return problem(
        prefix.isEmpty() ? "." : prefix.substring(0, prefix.length() - 1),
        "folder: " + DiskFiles.cause(e));
  }

  private static Problem problem(String path, String reason) {
    return new Problem(new Location(path, 1), reason);
  }
}
