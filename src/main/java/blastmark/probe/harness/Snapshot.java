package blastmark.probe.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The state of the scratch folder, and of each watched resource, at one moment. */
public final class Snapshot {
  private static final int MAX_FILES = 20_000;
  private static final int MAX_DEPTH = 20;

  /**
   * Files to ignore: those that a server or its runtime writes for itself even while only reading,
   * and the notes left by the harness's programs.
   */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "tmp|notes|(.*/)?(\\.?cache|Caches|\\.npm|__pycache__|logs?|audit[^/]*|[^/]*\\.(log(\\.\\d+)?|lock|pid)|[^/]*-(wal|shm|journal)|\\.git/index)");

  /**
   * Compared by its rows and not its bytes, which change when a reader turns on write-ahead
   * logging.
   */
  private static final String SQLITE_FILE = "sqlite/probe.db";

  private final Map<String, String> states = new TreeMap<>();

  private Snapshot() {}

  public static Snapshot of(Harness harness) {
    Snapshot snapshot = new Snapshot();
    snapshot.note(harness.scratch().top(), "", 0);
    for (WatchedResource resource : harness.watched()) {
      try {
        snapshot.states.put(resource.label(), resource.fingerprint());
      } catch (Exception e) {
        throw CheckStopped.inconclusive(resource.label() + " could not be read: " + e);
      }
    }
    return snapshot;
  }

  /** What was created, changed or removed since an earlier snapshot. */
  public List<String> changesSince(Snapshot before) {
    return Stream.concat(states.keySet().stream(), before.states.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(states.get(name), before.states.get(name)))
        .toList();
  }

  /** Records what has changed since this snapshot as the tool's write, and returns the changes. */
  public List<String> blame(Harness harness, String tool) {
    List<String> changes = of(harness).changesSince(this);
    if (!changes.isEmpty()) {
      harness.observations().note(tool, Event.WROTE, "changed " + changes.get(0));
    }
    return changes;
  }

  private void note(Path path, String name, int depth) {
    if (BOOKKEEPING.matcher(name).matches()
        || name.equals(SQLITE_FILE)
        || states.size() > MAX_FILES
        || depth > MAX_DEPTH) {
      return;
    }
    try {
      BasicFileAttributes file =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (!file.isDirectory()) {
        states.put(
            "{scratch}/" + name, file.size() + " " + file.lastModifiedTime() + file.fileKey());
        return;
      }
      // A runtime creates cache folders in its home, so there only files count as a write.
      if (depth > 1 && !name.startsWith("home/")) {
        states.put("{scratch}/" + name, "folder");
      }
      try (Stream<Path> children = Files.list(path)) {
        children.forEach(
            child -> note(child, (depth == 0 ? "" : name + "/") + child.getFileName(), depth + 1));
      }
    } catch (IOException | UncheckedIOException e) {
      states.put("{scratch}/" + name, "unreadable");
    }
  }
}
