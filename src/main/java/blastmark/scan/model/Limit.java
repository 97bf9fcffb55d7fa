package blastmark.scan.model;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import java.util.List;

/**
 * One entry of a setting that holds an agent back, or lifts such a limit, and that no grade
 * follows. Only a diff looks at it.
 *
 * @param agent the id of the agent that loads it; the scan lists that agent only if it has more
 * @param setting such as {@code sandbox.excludedCommands}; it has none of the user's own words
 * @param fingerprint of its value and its place among the keys; it is sealed before it is stored
 * @param partOf the fingerprint of the sandbox, the list or the agent that it belongs to, or empty
 * @param wider the fingerprints of the entries that would include it
 */
public record Limit(
    String agent,
    Location location,
    String setting,
    Kind kind,
    boolean minor,
    String fingerprint,
    String partOf,
    List<String> wider) {

  /** What a change to it means. */
  public enum Kind implements Labelled {
    /** Losing it is an increase. */
    GUARD,
    /** Gaining it is an increase. */
    OPENING,
    /** It only shows that something which has limits is there. */
    PART
  }
}
