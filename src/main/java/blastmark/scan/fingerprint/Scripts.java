package blastmark.scan.fingerprint;

import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.model.StartedCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Finds the scripts that one config's commands start, and those that they start or import in turn.
 */
public final class Scripts {
  private final ScriptFiles files;
  private final String configPath;
  private final Consumer<UnreadableFile> refuse;

  /** A script whose calls and imports are still to be looked up. */
  private record Pending(ScriptFiles.Found script, String workingFolder) {}

  /** Past a limit the config is refused, since its fingerprints no longer follow what it runs. */
  public Scripts(ScriptFiles files, String configPath, Consumer<UnreadableFile> refuse) {
    this.files = files;
    this.configPath = configPath;
    this.refuse = refuse;
  }

  void remember(String fingerprint, StartedCode.Parts parts) {
    files.started().put(new StartedCode.Starter(configPath, fingerprint), parts);
  }

  /**
   * The digest of each script and data file by its path, looked for from each of the given folders.
   */
  Map<String, String> startedBy(Calls calls, List<String> folders) {
    Map<String, String> digests = new TreeMap<>();
    Set<ScriptFiles.Found> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Pending> pending = new ArrayDeque<>();
    List<DataFiles.Reader> readers =
        new ArrayList<>(
            List.of(new DataFiles.Reader(calls, folders.isEmpty() ? "" : folders.get(0))));
    try {
      for (String folder : new TreeSet<>(folders)) {
        files.calledBy(calls, folder).forEach(found -> pending.add(new Pending(found, folder)));
        files
            .partlyNamedBy(calls.withoutWildcards(), folder)
            .forEach(found -> pending.add(new Pending(found, folder)));
      }
      while (!pending.isEmpty()) {
        Pending next = pending.remove();
        ScriptFiles.Found script = next.script();
        if (seen.add(script) && !DataFiles.isImportedContent(script.name())) {
          digests.putIfAbsent(script.name(), script.digest());
          readers.add(new DataFiles.Reader(script.calls(), script.folder()));
          Set<String> from = new TreeSet<>(folders);
          from.add(next.workingFolder());
          files
              .importedBy(script, from)
              .forEach(found -> pending.add(new Pending(found, next.workingFolder())));
          files
              .partlyNamedBy(script.calls(), script.folder())
              .forEach(found -> pending.add(new Pending(found, next.workingFolder())));
          Set<String> starts = new TreeSet<>(folders);
          starts.addAll(List.of(script.folder(), next.workingFolder()));
          for (String start : List.copyOf(starts)) {
            script.calls().folders().stream()
                .map(folder -> Folders.normal(Folders.in(start, folder)))
                .filter(folder -> !folder.startsWith(".."))
                .forEach(starts::add);
          }
          for (String folder : starts) {
            files
                .calledBy(script.calls(), folder)
                .forEach(found -> pending.add(new Pending(found, folder)));
          }
        }
      }
      files
          .data
          .readBy(readers, folders)
          .forEach(
              (path, digest) -> {
                if (!digests.containsKey(path)) {
                  digests.put(path + StartedCode.DATA, digest);
                }
              });
    } catch (UnreadableFile pastALimit) {
      refuse.accept(pastALimit);
    }
    return digests;
  }
}
