package blastmark.scan.tree;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import blastmark.common.text.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The paths that a scan leaves out of any tree: the user's globs, and version control's files. */
public final class Exclusions {
  private final List<Glob> globs;

  private final long globLetters;

  /** Apart from the scan's budget, since the walk ends before any file is read. */
  private final Budget budget = new Budget();

  private volatile @Nullable UnreadableFile pastTheLimit;

  private final boolean skipsInstalled;

  public Exclusions(List<String> globs) {
    this(
        globs.stream().map(Glob::new).toList(),
        globs.stream().mapToLong(String::length).sum(),
        false);
  }

  private Exclusions(List<Glob> globs, long globLetters, boolean skipsInstalled) {
    this.globs = globs;
    this.globLetters = globLetters;
    this.skipsInstalled = skipsInstalled;
  }

  /** For a commit that is compared with a folder in which nothing says what is tracked. */
  public Exclusions andInstalledFolders() {
    return new Exclusions(globs, globLetters, true);
  }

  /** Whether a file, or a folder above it, is excluded. */
  public boolean covers(String file) {
    return matches(file, glob -> glob.matches(file));
  }

  /** Also if everything in the folder is excluded, as by {@code docs/**}. */
  boolean skipsFolder(String path) {
    String contents = path + "/";
    return FolderNames.isVersionControl(FolderNames.last(path))
        || (skipsInstalled && !FolderFilter.byName().enters(path))
        || matches(
            path, glob -> glob.matchesExactly(path, true) || glob.matchesExactly(contents, false));
  }

  /** For a file whose folder is not skipped. */
  boolean excludes(String path) {
    return matches(path, glob -> glob.matchesExactly(path, false));
  }

  private boolean matches(String path, Predicate<Glob> test) {
    if (globs.isEmpty()) {
      return false;
    }
    try {
      budget.spend(Work.EXCLUDE_CHARACTER, globLetters * (1 + path.length() / 32));
      return globs.stream().anyMatch(test);
    } catch (UnreadableFile refused) {
      pastTheLimit = refused;
      return true;
    }
  }

  /** The limits that a finished walk ran into, as coverage problems. */
  List<Problem> stops(int seen, int maxFiles) {
    List<Problem> stops = new ArrayList<>();
    if (seen > maxFiles) {
      String reason =
          "the walk stopped after " + maxFiles + " files: raise --max-files, or exclude folders";
      stops.add(new Problem(new Location(".", 1), reason));
    }
    UnreadableFile refused = pastTheLimit;
    if (refused != null) {
      stops.add(refused.in("."));
    }
    return stops;
  }
}
