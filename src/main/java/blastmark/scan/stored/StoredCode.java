package blastmark.scan.stored;

import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.Report;
import blastmark.scan.model.StartedCode;
import blastmark.scan.model.StartedCode.Parts;
import blastmark.scan.model.StartedCode.Starter;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * As much of {@link StartedCode} as a comparison of saved reports needs to find an edit's cause.
 */
@RegisterForReflection
public record StoredCode(
    List<StoredAction> actions, List<StoredStarter> shared, List<StoredCheck> checks) {
  /** Past this, the files of a folder share one fingerprint. */
  private static final int MAX_FILES = 50;

  /** An action in a workflow that has an agent. */
  public record StoredAction(String path, String name, String version) {}

  /**
   * A hook or a server that shares files with another.
   *
   * @param rest the fingerprint of its command and of the files that it does not share
   */
  public record StoredStarter(
      String path, String fingerprint, String rest, List<StoredFile> files) {}

  /** A file or a folder. */
  public record StoredFile(String path, String fingerprint) {}

  static StoredCode of(Report report) {
    StartedCode code = report.code();
    Stream<Starter> hooks =
        report.facts().agents().stream()
            .flatMap(agent -> agent.autonomy().hooks().stream())
            .map(hook -> new Starter(hook.location().path(), hook.fingerprint()));
    Stream<Starter> servers =
        report.facts().inventory().enabledServers().stream()
            .map(server -> new Starter(server.location().path(), server.fingerprint()));
    List<Starter> starters =
        Stream.concat(hooks, servers).filter(code.parts()::containsKey).toList();
    Map<String, Integer> users = new HashMap<>();
    starters.forEach(
        each ->
            partsOf(each, code)
                .files()
                .keySet()
                .forEach(path -> users.merge(path, 1, Integer::sum)));
    return new StoredCode(
        code.actions().stream()
            .map(each -> new StoredAction(each.path(), each.name(), each.version()))
            .toList(),
        starters.stream()
            .distinct()
            .flatMap(each -> sharing(each, partsOf(each, code), users))
            .toList(),
        code.checks().stream().map(StoredCheck::of).toList());
  }

  private static Parts partsOf(Starter starter, StartedCode code) {
    return code.of(starter.configPath(), starter.fingerprint()).orElseThrow();
  }

  private static Stream<StoredStarter> sharing(
      Starter starter, Parts parts, Map<String, Integer> users) {
    List<String> rest = new ArrayList<>(List.of(parts.command()));
    Map<String, List<String>> shared = new TreeMap<>();
    parts
        .files()
        .forEach(
            (path, digest) -> {
              if (users.getOrDefault(path, 0) > 1) {
                shared.put(path, List.of(path + digest));
              } else {
                rest.add(path + digest);
              }
            });
    if (shared.isEmpty()) {
      return Stream.empty();
    }
    List<StoredFile> files =
        fewEnough(shared).entrySet().stream()
            .map(file -> new StoredFile(file.getKey(), Fingerprint.ofPrivate(file.getValue())))
            .toList();
    return Stream.of(
        new StoredStarter(
            starter.configPath(), starter.fingerprint(), Fingerprint.ofPrivate(rest), files));
  }

  private static Map<String, List<String>> fewEnough(Map<String, List<String>> byPath) {
    if (byPath.size() <= MAX_FILES) {
      return byPath;
    }
    Map<String, List<String>> byFolder = new TreeMap<>();
    byPath.forEach(
        (path, digests) ->
            byFolder
                .computeIfAbsent(
                    path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".",
                    any -> new ArrayList<>())
                .addAll(digests));
    return fewEnough(byFolder);
  }

  /** The shared files alone, with all else as a part of each command. */
  public StartedCode sharedCode() {
    Map<Starter, Parts> parts = new HashMap<>();
    for (StoredStarter each : shared) {
      Map<String, String> files =
          each.files().stream()
              .collect(
                  Collectors.toMap(
                      StoredFile::path, StoredFile::fingerprint, String::concat, TreeMap::new));
      parts.put(new Starter(each.path(), each.fingerprint()), new Parts(each.rest(), files));
    }
    return new StartedCode(parts, List.of(), List.of());
  }
}
