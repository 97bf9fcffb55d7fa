package blastmark.scan.model.change;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import java.time.LocalDate;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  /** What {@code init} wrote above an accept in Blastmark 0.1: {@code # medium: The message.} */
  private static final Pattern COMMENT = Pattern.compile("# *+(high|medium|low)[:,].*");

  /** Blastmark 0.1 rated these findings high in every case, so that is what was accepted. */
  private static final Set<String> ALWAYS_HIGH =
      Set.of(
          "approvals_bypassed",
          "plaintext_secret_in_config",
          "role_bypassrls",
          "role_can_combine_roles",
          "role_server_access",
          "role_superuser");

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

  /** Where nothing says that a high finding was accepted, a high one may have come later. */
  public Severity worstAccepted() {
    Matcher comment = COMMENT.matcher(lineAbove);
    if (limit.severity() != null) {
      return limit.severity();
    } else if (comment.matches()) {
      return Labelled.parse(Severity.class, comment.group(1)).orElseThrow();
    }
    return ALWAYS_HIGH.contains(id.split(":", 2)[0]) ? Severity.HIGH : Severity.MEDIUM;
  }

  public boolean appliesOn(LocalDate day) {
    return expires == null || !day.isAfter(expires);
  }
}
