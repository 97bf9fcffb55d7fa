package blastmark.common.catalog.ci;

import blastmark.common.model.Labelled;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An action or a command that runs an agent. {@code catalog/ci-agents/schema.json} has the fields.
 */
public record CiAgent(
    String id,
    Names names,
    Gate gate,
    String client,
    boolean loadsProject,
    Tools tools,
    ToolFlags flags,
    Map<String, String> libraryOptions,
    boolean pushes,
    Optional<AppToken> appToken,
    BaseSettings baseSettings) {

  /** How a workflow is seen to run it. */
  public record Names(
      List<String> actions,
      List<String> inActionNames,
      List<String> programs,
      List<String> libraries,
      List<String> startsWith,
      List<String> onlyWith,
      List<String> providers) {}

  /** Whom it lets start it. */
  public record Gate(
      Admits admits, List<Widening> widenedBy, List<Flag> offWith, List<String> skippedOn) {}

  /** Whom it admits by default. */
  public enum Admits implements Labelled {
    ANYONE,
    WRITERS,
    UNKNOWN
  }

  /** An input that lists further users. It is ignored without the input that it needs, if any. */
  public record Widening(String input, String needs) {}

  /** What it can do with no flags. */
  public enum Tools implements Labelled {
    NONE,
    READS,
    EDITS,
    ANY_COMMAND,
    UNKNOWN
  }

  /** The flags that change its tools, and the names of those tools in its rules. */
  public record ToolFlags(
      List<Flag> anyCommand,
      List<Flag> edits,
      List<Flag> allow,
      List<Flag> deny,
      List<Flag> unknown,
      List<String> shellTools,
      List<String> editTools) {}

  /**
   * An option, an action's input or a variable.
   *
   * @param value empty if any value counts
   */
  public record Flag(String name, String value) {}

  /**
   * When it replaces a pull request's settings with those of the base.
   *
   * @param exceptVersions a regular expression for the releases that never do
   */
  public record BaseSettings(List<String> events, String exceptVersions) {
    public boolean areUsed(String version, String event) {
      return events.contains(event) && !version.matches(exceptVersions);
    }
  }

  /** The token that it gets from its GitHub App. */
  public record AppToken(String name, Flag unless) {}
}
