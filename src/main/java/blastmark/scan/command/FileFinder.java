package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.io.Work;
import blastmark.scan.code.Folders;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the repository's files by their paths or names. */
final class FileFinder {
  private final FileTree tree;
  private final Budget budget;
  private final Map<String, Optional<SourceFile>> files = new HashMap<>();
  private final Map<String, List<SourceFile>> byName = new HashMap<>();
  private @Nullable List<String> listed;
  private long lookUps;

  FileFinder(FileTree tree, Budget budget) {
    this.tree = tree;
    this.budget = budget;
  }

  /** Grows whenever an answer depends on the repository's files. */
  long lookUps() {
    return lookUps;
  }

  /** Notes that an answer may depend on the files, though they were not looked up here. */
  void dependOnFolder() {
    lookUps++;
  }

  Optional<SourceFile> first(List<String> paths) throws UnreadableFile {
    lookUps++;
    for (String path : paths) {
      if (!files.containsKey(path)) {
        budget.spend(Work.PATH, 1);
        files.put(path, path.isEmpty() ? Optional.empty() : tree.file(path));
      }
      Optional<SourceFile> file = files.getOrDefault(path, Optional.empty());
      if (file.isPresent()) {
        return file;
      }
    }
    return Optional.empty();
  }

  /** The files anywhere whose names match a wildcard. */
  List<SourceFile> named(String name) {
    lookUps++;
    return byName.computeIfAbsent(
        name, key -> tree.list(new Named(each -> Wildcard.matches(key, each))).files());
  }

  /** The first of these paths that exists, or where they have a star, all scripts that fit. */
  List<SourceFile> matching(List<String> patterns) throws UnreadableFile {
    if (patterns.stream().noneMatch(pattern -> pattern.contains("*"))) {
      return first(patterns).stream().toList();
    }
    List<SourceFile> found = new ArrayList<>();
    for (int i = 0; i < patterns.size() && found.isEmpty(); i++) {
      String pattern = patterns.get(i);
      for (String path : startingWith(pattern.split("\\*", 2)[0])) {
        if (depth(path) == depth(pattern) && Wildcard.matches(pattern, path)) {
          first(List.of(path)).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static long depth(String path) {
    return path.chars().filter(letter -> letter == '/').count();
  }

  /** The package manifests under a folder. */
  List<String> manifestsUnder(String folder) throws UnreadableFile {
    return startingWith(folder.isEmpty() ? "" : folder + "/").stream()
        .filter(path -> path.endsWith("/package.json"))
        .toList();
  }

  /** The manifests and possible scripts whose paths start this way. Few scans need this walk. */
  List<String> startingWith(String start) throws UnreadableFile {
    lookUps++;
    if (listed == null) {
      listed =
          tree.list(new Named(FileFinder::isScriptOrManifest)).files().stream()
              .map(SourceFile::path)
              .sorted()
              .toList();
    }
    int found = Collections.binarySearch(listed, start);
    List<String> paths =
        listed.subList(found < 0 ? -found - 1 : found, listed.size()).stream()
            .takeWhile(path -> path.startsWith(start))
            .toList();
    budget.spend(Work.SHELL_CHARACTER, paths.size() / 4);
    return paths;
  }

  /** As {@link #startingWith}, but also behind a link to a folder, which the walk passes over. */
  List<String> startingWithOrLinked(String start) throws UnreadableFile {
    String folder = Folders.folderOf(start);
    if (first(List.of(folder)).isEmpty() || !startingWith(folder + "/").isEmpty()) {
      return startingWith(start);
    }
    return byName
        .computeIfAbsent(
            folder + "/", key -> tree.list(new Named(FileFinder::isScriptOrManifest, key)).files())
        .stream()
        .map(SourceFile::path)
        .filter(path -> path.startsWith(start))
        .toList();
  }

  private static boolean isScriptOrManifest(String name) {
    return name.equals("package.json")
        || name.endsWith(".mk")
        || RepositoryFiles.SCRIPT_NAME.matcher(name).matches()
        || Language.ofFile(name).isPresent()
        || Names.guess(name).isPresent();
  }

  /**
   * @param linked a folder, with its slash, that may lie behind links
   */
  private record Named(Predicate<String> wanted, String linked) implements FileTree.Selection {
    Named(Predicate<String> wanted) {
      this(wanted, "");
    }

    @Override
    public Predicate<String> namesThatMayMatterIn(String prefix) {
      return linked.isEmpty() ? wanted : name -> true;
    }

    @Override
    public boolean wantsFile(String path) {
      return wanted.test(path.substring(path.lastIndexOf('/') + 1));
    }

    @Override
    public boolean isConfigFolder(String path) {
      return linked.startsWith(path + "/");
    }
  }
}
