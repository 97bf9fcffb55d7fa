package blastmark.scan.tree.git;

import blastmark.common.document.SourceFile;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import blastmark.scan.tree.DiskTree;
import blastmark.scan.tree.Exclusions;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.FolderFilter;
import blastmark.scan.tree.FolderNames;
import blastmark.scan.tree.GitObjects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A folder on disk, seen with git's help: whatever is tracked is read, even if a sparse checkout
 * left it out, and untracked build output is passed over. It need not be in a repository.
 */
public final class WorkTree implements FileTree {
  private static final String SPARSE_AND_UNREADABLE =
      "git's index is damaged, so the files that this sparse checkout left out are unknown: run `git reset`";

  /**
   * What one repository says about its folders.
   *
   * @param tracked the folders that may hold a tracked file, by their path in the repository
   */
  private record Repository(Mount mount, Predicate<String> tracked, IgnoredPaths ignored) {}

  private final DiskTree disk;
  private final Path root;
  private final Exclusions exclusions;
  private final Predicate<String> skipsIfIgnored;
  private final Optional<LocalRepository> outermost;
  private final boolean isSparse;
  private final Map<String, Optional<Repository>> repositoriesByPrefix = new LinkedHashMap<>();
  private final List<LeftOutFiles> leftOut = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * @param skipsIfIgnored the ignored and untracked folders to pass over, besides those named like
   *     build output
   */
  public WorkTree(DiskTree disk, Predicate<String> skipsIfIgnored) {
    this.disk = disk;
    this.root = disk.root();
    this.exclusions = disk.exclusions();
    this.skipsIfIgnored = skipsIfIgnored;
    this.outermost = repositoryAround(root);
    this.isSparse = outermost.filter(LocalRepository::isSparse).isPresent();
  }

  /** Whether git can say what is tracked in this folder. */
  public static boolean isCheckout(Path folder) {
    return repositoryAround(folder).isPresent();
  }

  private static Optional<LocalRepository> repositoryAround(Path folder) {
    try {
      return LocalRepository.around(folder);
    } catch (GitObjects.Unavailable leadsNowhere) {
      return Optional.empty();
    }
  }

  @Override
  public synchronized Listing list(Selection selection) {
    Listing onDisk = disk.list(selection, new Filter(repositoryAt(root, ""), selection));
    if (leftOut.isEmpty() && problems.isEmpty()) {
      return onDisk;
    }
    Map<String, SourceFile> files = new TreeMap<>();
    List<Problem> allProblems = new ArrayList<>(problems);
    List<Listing> listings = new ArrayList<>();
    leftOut.forEach(part -> listings.add(part.list(selection)));
    listings.add(onDisk);
    for (Listing listing : listings) {
      listing.files().forEach(file -> files.put(file.path(), file));
      allProblems.addAll(listing.problems());
    }
    return new Listing(List.copyOf(files.values()), List.copyOf(allProblems));
  }

  @Override
  public Optional<SourceFile> file(String path) {
    return disk.file(path).or(() -> leftOutFile(path));
  }

  private synchronized Optional<SourceFile> leftOutFile(String path) {
    if (isSparse) {
      repositoryAt(root, "");
    }
    return leftOut.stream().flatMap(part -> part.file(path).stream()).findFirst();
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  private Optional<Repository> repositoryAt(Path folder, String prefix) {
    return repositoriesByPrefix.computeIfAbsent(
        prefix,
        first ->
            (prefix.isEmpty() ? outermost : repositoryAround(folder))
                .flatMap(git -> read(git, new Mount(git.pathOf(folder), prefix))));
  }

  private Optional<Repository> read(LocalRepository git, Mount mount) {
    IgnoredPaths ignored = git.ignoredPaths();
    Index index = Index.of(git).orElse(null);
    if (index == null) {
      if (git.isSparse()) {
        problems.add(new Problem(new Location(mount.prefix() + ".git", 1), SPARSE_AND_UNREADABLE));
      }
      // Anything may be tracked, so only ignored packages, whose configs are free, are left out.
      return Optional.of(
          new Repository(
              mount,
              folder ->
                  !("/" + folder).endsWith("/node_modules") || !ignored.contains(folder, true),
              ignored));
    }
    if (index.entries().stream().anyMatch(Index.Entry::isLeftOut)) {
      leftOut.add(new LeftOutFiles(git, index.entries(), mount, exclusions));
    }
    TrackedFolders tracked = new TrackedFolders(index.entries());
    // A folder that merely lies in a repository, such as a download, is no checkout of it.
    return mount.folder().isEmpty() || tracked.contains(mount.folder())
        ? Optional.of(new Repository(mount, tracked::contains, ignored))
        : Optional.empty();
  }

  private final class Filter implements FolderFilter {
    private final Optional<Repository> repository;
    private final Selection selection;

    Filter(Optional<Repository> repository, Selection selection) {
      this.repository = repository;
      this.selection = selection;
    }

    @Override
    public FolderFilter inCheckoutAt(Path folder, String prefix) {
      return new Filter(repositoryAt(folder, prefix), selection);
    }

    @Override
    public boolean enters(String path) {
      if (repository.isEmpty()) {
        return FolderFilter.byName().enters(path);
      }
      Repository git = repository.get();
      return entersUntracked(git, path) || git.tracked().test(git.mount().inRepository(path));
    }

    private boolean entersUntracked(Repository git, String path) {
      boolean installed = false;
      boolean generated = false;
      boolean ofClient = false;
      StringBuilder walked = new StringBuilder(git.mount().prefix());
      for (String name : path.substring(walked.length()).split("/", -1)) {
        if (selection.isConfigFolder(walked.append(name).toString())) {
          ofClient = true;
          installed = false;
        }
        installed |= FolderNames.isInstalled(name);
        generated |= FolderNames.isOftenGenerated(name);
        walked.append('/');
      }
      return !installed
          && (ofClient
              || !(generated || skipsIfIgnored.test(path))
              || !git.ignored().contains(git.mount().inRepository(path), true));
    }
  }
}
