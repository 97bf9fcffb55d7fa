package blastmark.review.diff;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.StartedCode;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.stored.StoredCode;
import blastmark.scan.stored.StoredReport;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the hooks and servers of which only the code was edited. Their config is not in the change,
 * so their row names the edited files, and is one for all that run them.
 */
public record CodeEdits(Tree earlier, Tree later) {
  static final CodeEdits UNKNOWN = new CodeEdits(Tree.NONE, Tree.NONE);

  /** The files before or after a change. */
  public record Tree(StartedCode code, Function<String, Optional<SourceFile>> files) {
    private static final Tree NONE = new Tree(StartedCode.NONE, path -> Optional.empty());

    private Optional<StartedCode.Parts> partsOf(DiffItem item) {
      return Optional.ofNullable(item.location)
          .filter(at -> item.kind == Kind.HOOK || item.kind == Kind.SERVER)
          .flatMap(at -> code.of(at.path(), item.fingerprint));
    }

    private Optional<Object[]> linesOf(String path) {
      try {
        Optional<SourceFile> file = files.apply(path);
        return file.isEmpty() ? Optional.empty() : Optional.of(file.get().text().lines().toArray());
      } catch (UnreadableFile notText) {
        return Optional.of(new Object[0]);
      }
    }
  }

  /**
   * The files behind one item, with the one that the most items share first.
   *
   * @param line the first that differs in that file; the item's own if the file is gone
   */
  record Edit(List<String> paths, Location line, boolean isOnlyData) {}

  /** A saved report says which files its hooks and servers share, but does not hold them. */
  static CodeEdits ofSaved(
      StoredReport before, StoredReport after, Function<String, Optional<SourceFile>> laterFiles) {
    return new CodeEdits(
        new Tree(sharedCode(before), path -> Optional.empty()),
        new Tree(sharedCode(after), laterFiles));
  }

  private static StartedCode sharedCode(StoredReport report) {
    return Optional.ofNullable(report.code()).map(StoredCode::sharedCode).orElse(StartedCode.NONE);
  }

  void markIn(Differences found, ComparedScan before, ComparedScan after) {
    Map<List<Object>, DiffItem> olderByCommand = new HashMap<>();
    for (DiffItem old : before.items().values()) {
      if (old.kind == Kind.SERVER || !after.has(old.key)) {
        earlier.partsOf(old).ifPresent(parts -> olderByCommand.put(identity(old, parts), old));
      }
    }
    Map<DiffItem, List<String>> edited = new LinkedHashMap<>();
    Map<String, Integer> users = new HashMap<>();
    Set<DiffItem> replaced = new HashSet<>();
    for (Moved increase : found.increases) {
      DiffItem now = increase.item();
      Optional<StartedCode.Parts> parts = later.partsOf(now).filter(any -> !increase.isLostGuard());
      DiffItem old = parts.map(each -> olderByCommand.get(identity(now, each))).orElse(null);
      List<String> paths =
          old == null
              ? List.of()
              : differing(earlier.partsOf(old).orElseThrow(), parts.orElseThrow());
      if (!paths.isEmpty()) {
        edited.put(now, paths);
        replaced.add(old);
        paths.forEach(path -> users.merge(path, 1, Integer::sum));
      }
    }
    found.decreases.removeIf(lost -> replaced.contains(lost.item()));
    Map<String, Optional<Location>> lines = new HashMap<>();
    edited.forEach(
        (item, paths) -> {
          List<String> sorted =
              paths.stream()
                  .sorted(Comparator.comparing(path -> -users.getOrDefault(path, 0)))
                  .map(name -> name.split("#", 2)[0])
                  .distinct()
                  .toList();
          boolean isOnlyData = paths.stream().allMatch(name -> name.endsWith(StartedCode.DATA));
          Location own = Objects.requireNonNull(item.location);
          item.codeEdit =
              new Edit(
                  sorted,
                  lines.computeIfAbsent(sorted.get(0), this::firstEdit).orElse(own),
                  isOnlyData);
        });
    // The catalog vouches for a known server's own code, and not for what now runs with it.
    found.increases.replaceAll(
        each -> {
          Edit edit = each.item().codeEdit;
          return edit != null && !edit.isOnlyData() && each.severity() == Severity.LOW
              ? each.rated(Severity.MEDIUM)
              : each;
        });
  }

  private static List<Object> identity(DiffItem item, StartedCode.Parts parts) {
    return List.of(Objects.requireNonNullElse(item.group, item.key), parts.command());
  }

  /** Files that were edited come first, since those that came or went mostly follow from them. */
  private static List<String> differing(StartedCode.Parts before, StartedCode.Parts after) {
    Map<String, String> old = before.files();
    Map<String, String> now = after.files();
    return Stream.concat(now.keySet().stream(), old.keySet().stream())
        .filter(name -> !Objects.equals(old.get(name), now.get(name)))
        .sorted(Comparator.comparing(name -> !(old.containsKey(name) && now.containsKey(name))))
        .distinct()
        .toList();
  }

  boolean isEdited(String path) {
    return !Arrays.equals(earlier.linesOf(path).orElse(null), later.linesOf(path).orElse(null));
  }

  private Optional<Location> firstEdit(String path) {
    Object[] old = earlier.linesOf(path).orElse(new Object[0]);
    return later
        .linesOf(path)
        .map(now -> Math.min(Arrays.mismatch(old, now) + 1, now.length))
        .map(line -> new Location(path, Math.max(1, line)));
  }
}
