package blastmark.scan.code;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.FolderNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks up the repository's own code and manifests, each once. Threads share this. */
public final class SourceFiles {
  /** {@code node_modules/a/b.js}: installed, and in no commit. */
  private static final Pattern INSTALLED =
      Pattern.compile("(?:^|/)(?:node_modules|site-packages)/");

  private interface Parser<T> {
    T parse(SourceFile file) throws UnreadableFile;
  }

  private final FileTree tree;
  private final Budget budget;
  private final Predicate<String> isCode;
  private final Map<String, Optional<SourceFile>> files = new HashMap<>();
  private @Nullable NavigableSet<String> code;
  private @Nullable Map<String, List<String>> pathsByName;

  /**
   * @param isCode which names of files {@link #under} lists, besides manifests
   */
  public SourceFiles(FileTree tree, Budget budget, Predicate<String> isCode) {
    this.isCode = isCode;
    this.tree = tree;
    this.budget = budget;
  }

  public synchronized Optional<SourceFile> find(String path) throws UnreadableFile {
    budget.spend(Work.COMPARISON, 1);
    Optional<SourceFile> file = files.get(path);
    if (file == null) {
      budget.spend(Work.PATH, 1);
      file = INSTALLED.matcher(path).find() ? Optional.empty() : tree.file(path);
      files.put(path, file);
    }
    return file;
  }

  public Optional<SourceFile> first(List<String> paths) throws UnreadableFile {
    for (String path : paths) {
      Optional<SourceFile> file = find(path);
      if (file.isPresent()) {
        return file;
      }
    }
    return Optional.empty();
  }

  /** In this folder, or else in the nearest one above it. */
  public Optional<SourceFile> nearest(String folder, String name) throws UnreadableFile {
    Optional<SourceFile> file = find(in(folder, name));
    return file.isPresent() || folder.isEmpty() ? file : nearest(folderOf(folder), name);
  }

  public Node json(String path) throws UnreadableFile {
    Optional<SourceFile> file = find(path);
    return file.isEmpty()
        ? Node.missing(1)
        : read(file.get(), found -> found.json().root(), Node.missing(1));
  }

  public Node toml(SourceFile file) throws UnreadableFile {
    return read(file, SourceFile::toml, Node.missing(1));
  }

  public Node yaml(SourceFile file) throws UnreadableFile {
    return read(file, SourceFile::yaml, Node.missing(1));
  }

  public String text(SourceFile file) throws UnreadableFile {
    return read(file, SourceFile::text, "");
  }

  /** A broken manifest starts nothing. Only a limit hides what would be started. */
  private synchronized <T> T read(SourceFile file, Parser<T> parser, T otherwise)
      throws UnreadableFile {
    try {
      return parser.parse(file);
    } catch (UnreadableFile e) {
      if (e.isTooLarge() || budget.isSpent()) {
        throw e;
      }
      return otherwise;
    }
  }

  /** Without its tests. */
  public List<SourceFile> goPackage(String folder) throws UnreadableFile {
    String start = Folders.normal(folder);
    return all(
        under(start).stream()
            .filter(path -> path.endsWith(".go") && !path.endsWith("_test.go"))
            .filter(path -> folderOf(path).equals(start))
            .toList());
  }

  public List<SourceFile> all(List<String> paths) throws UnreadableFile {
    List<SourceFile> found = new ArrayList<>();
    for (String path : paths) {
      find(path).ifPresent(found::add);
    }
    return found;
  }

  /** The paths of the code and the manifests in a folder and below it. */
  public synchronized Set<String> under(String folder) throws UnreadableFile {
    // A zero is the character after a slash.
    Set<String> paths = folder.isEmpty() ? code() : code().subSet(folder + "/", folder + "0");
    budget.spend(Work.SCRIPT_CHARACTER, 10L * paths.size());
    return paths;
  }

  /** The paths of those with this name. */
  public synchronized List<String> named(String name, String folder) throws UnreadableFile {
    if (pathsByName == null) {
      pathsByName = code().stream().collect(Collectors.groupingBy(FolderNames::last));
    }
    List<String> paths = pathsByName.getOrDefault(name, List.of());
    budget.spend(Work.COMPARISON, paths.size());
    return paths.stream()
        .filter(path -> folder.isEmpty() || path.startsWith(folder + "/"))
        .toList();
  }

  public void countComparisons(int count) throws UnreadableFile {
    budget.spend(Work.COMPARISON, count);
  }

  /** Few scans need this walk. */
  private NavigableSet<String> code() {
    if (code == null) {
      code =
          tree.list(new Code()).files().stream()
              .map(SourceFile::path)
              .collect(Collectors.toCollection(TreeSet::new));
    }
    return code;
  }

  private final class Code implements FileTree.Selection {
    @Override
    public boolean wantsFile(String path) {
      String name = FolderNames.last(path);
      return !name.contains(".")
          || name.equals("package.json")
          || name.equals("pyproject.toml")
          || isCode.test(name);
    }

    @Override
    public boolean isConfigFolder(String path) {
      return false;
    }
  }
}
