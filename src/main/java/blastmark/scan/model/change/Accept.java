package blastmark.scan.model.change;

import blastmark.common.model.Location;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a config's {@code accept} list.
 *
 * @param id the key of a finding, a write path or a coverage problem
 * @param expires the last day on which it applies, in UTC
 * @param lineAbove all that says what an accept of Blastmark 0.1 was for, if it is a comment
 * @param inBase its finding as the base of a change has it: unstated if the base has no such
 *     finding, and null if no base is known
 */
public record Accept(
    String id,
    String reason,
    @Nullable LocalDate expires,
    Location location,
    AcceptLimit limit,
    String lineAbove,
    @Nullable AcceptLimit inBase) {
  public Accept(
      String id,
      String reason,
      @Nullable LocalDate expires,
      Location location,
      AcceptLimit limit,
      String lineAbove) {
    this(id, reason, expires, location, limit, lineAbove, null);
  }

  public Accept seenInBaseAs(AcceptLimit found) {
    return new Accept(id, reason, expires, location, limit, lineAbove, found);
  }

  public boolean appliesOn(LocalDate day) {
    return expires == null || !day.isAfter(expires);
  }
}
