package blastmark.scan.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import java.util.List;
import java.util.stream.Stream;

/**
 * What could be done about one cause of a finding.
 *
 * @param finding the finding's key
 * @param choices the one that costs the least convenience comes first
 */
public record Proposal(String finding, List<Edit> choices) {
  static Proposal of(String finding, Stream<Edit> choices) {
    return new Proposal(finding, choices.filter(edit -> !edit.changes().isEmpty()).toList());
  }

  static Proposal single(
      String key, String kind, Element cause, String reason, List<Change> changes) {
    return of(key, Stream.of(Edit.of(kind, cause, "", reason, changes)));
  }

  /** The id of the finding with this key. */
  public static String idOf(String key) {
    return key.split(":", 2)[0];
  }
}
