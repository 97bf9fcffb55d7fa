package blastmark.scan.model;

import blastmark.scan.model.change.CheckStep;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The code behind the hooks, servers and workflow agents of one scan, so that a comparison can name
 * what was edited.
 *
 * @param actions those of the workflows that have an agent
 * @param checks the steps that run Blastmark
 */
public record StartedCode(
    Map<Starter, Parts> parts, List<ActionRelease> actions, List<CheckStep> checks) {
  public static final StartedCode NONE = new StartedCode(Map.of(), List.of(), List.of());

  /** Ends the name of a file that is read, and not run. */
  public static final String DATA = "#data file";

  /** A hook or a server. */
  public record Starter(String configPath, String fingerprint) {}

  /**
   * The parts of one fingerprint.
   *
   * @param command the digest of everything but the files
   * @param files the digest of each file, by its path; an entry is named as in {@code
   *     package.json#start}
   */
  public record Parts(String command, Map<String, String> files) {}

  /** A step's {@code uses}, in the file at this path. */
  public record ActionRelease(String path, String name, String version) {}

  /** Empty for a fingerprint that was extended afterwards. */
  public Optional<Parts> of(String configPath, String fingerprint) {
    return Optional.ofNullable(parts.get(new Starter(configPath, fingerprint)));
  }
}
