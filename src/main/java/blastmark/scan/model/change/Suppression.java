package blastmark.scan.model.change;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;

/**
 * Something in the scanned files that makes a scan more lenient, and that a change must therefore
 * not grant itself.
 *
 * @param terms an accept's last day or else empty; for a file or a step, a digest of its content
 * @param limit an accept's; unstated for anything else
 */
public record Suppression(
    Kind kind, String id, String terms, Location location, AcceptLimit limit) {
  public Suppression(Kind kind, String id, String terms, Location location) {
    this(kind, id, terms, location, AcceptLimit.UNSTATED);
  }

  /** Where a repository keeps its approvals unless it says otherwise. */
  public static final String USUAL_APPROVALS = ".blastmark/approvals.json";

  /** What kind of thing it is. */
  public enum Kind implements Labelled {
    ACCEPT,
    EXCLUDE,
    CATALOG,
    APPROVALS,
    CHECK,
    BASE_REPORT
  }
}
