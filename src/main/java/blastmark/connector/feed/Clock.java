package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a constant such as {@code now() - interval '1 day'} came to, going by the time of the change
 * in UTC.
 *
 * @param slack how far off that may be for a session in another zone
 */
record Clock(Instant time, Duration slack) {

  /** Null if the constant reads no clock, or the feed does not give the time of the change. */
  static @Nullable Clock of(Literal given, @Nullable Instant at) {
    if (at == null || !given.isClock()) {
      return null;
    }
    boolean isDate = given.kind() == Literal.Kind.TODAY;
    OffsetDateTime time = (isDate ? at.truncatedTo(ChronoUnit.DAYS) : at).atOffset(ZoneOffset.UTC);
    Duration slack = Duration.ofDays(isDate ? 2 : 0);
    if (given.text().isEmpty()) {
      return new Clock(time.toInstant(), slack);
    }
    String[] added = given.text().split(" ", -1);
    ChronoUnit unit = ChronoUnit.valueOf(added[1].toUpperCase(Locale.ROOT) + "S");
    // Months differ in length, and summer time moves a day by an hour.
    return new Clock(
        time.plus(Long.parseLong(added[0]), unit).toInstant(),
        unit.compareTo(ChronoUnit.MONTHS) >= 0 ? slack.plusDays(4) : slack.plusHours(1));
  }
}
