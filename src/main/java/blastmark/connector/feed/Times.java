package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares dates and times. An answer must hold in every zone that the session may have had. */
final class Times {
  /** {@code now()} is when a transaction or a statement began, and a feed gives the commit. */
  private static final long USUAL_TRANSACTION_SECONDS = 600;

  /** Under an hour, so that the next zone's clock is not taken for a transaction's start. */
  private static final long LONGEST_TRANSACTION_SECONDS = 3590;

  /** Any longer, and {@code now()} would pass for {@code now() + interval '5 minutes'}. */
  private static final long SECONDS_BEFORE_AN_INTERVAL = 50;

  private static final long SLACK_SECONDS = 2;
  private static final long WIDEST_ZONE_SECONDS = 14 * 3600;
  private static final int MOST_REMEMBERED = 1000;

  private record Constant(Literal given, boolean inUtc, @Nullable Instant now) {}

  private final SessionZone zone;
  private final Map<Constant, List<LocalDateTime>> remembered = new HashMap<>();

  Times(SessionZone zone) {
    this.zone = zone;
  }

  boolean knowsZone() {
    return zone.id() != null;
  }

  private List<LocalDateTime> readings(Literal given, Time found, @Nullable Instant now) {
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    return remembered.computeIfAbsent(
        new Constant(given, found.isInstant(), now),
        it -> zone.readings(it.given(), it.inUtc(), it.now()));
  }

  /** UNKNOWN unless all the readings agree. */
  private static Agreement inAll(List<LocalDateTime> readings, Predicate<LocalDateTime> test) {
    long passed = readings.stream().filter(test).count();
    return readings.isEmpty() || (passed > 0 && passed < readings.size())
        ? Agreement.UNKNOWN
        : Agreement.of(passed > 0);
  }

  /** For a constant that reads no clock. */
  Agreement compare(Literal given, FeedValue value) {
    Time found = comparable(given, value);
    return found == null
        ? Agreement.UNKNOWN
        : inAll(readings(given, found, null), found.local()::isEqual);
  }

  /** Whether the value is before the constant, or else whether it is after it. */
  Agreement isOrdered(FeedValue value, Literal given, boolean before, @Nullable Instant now) {
    Time found = given.isClock() ? Time.of(value) : comparable(given, value);
    return found == null
        ? Agreement.UNKNOWN
        : inAll(
            readings(given, found, given.isClock() ? now : null),
            before ? found.local()::isBefore : found.local()::isAfter);
  }

  /** The earliest that {@code now()} may have been for a change of this time. */
  static @Nullable Instant earliest(@Nullable Instant now) {
    return now == null ? null : now.minusSeconds(LONGEST_TRANSACTION_SECONDS);
  }

  /** The stored time; null if it is not read, or if rounding may account for its difference. */
  private @Nullable Time comparable(Literal given, FeedValue value) {
    String stored = String.valueOf(value.text());
    Time wanted = Time.parse(given.text());
    Time found = Time.isTimeOfDay(stored) ? Time.parse(stored) : Time.of(value);
    // Debezium moves the years below 100 to this century or the last.
    if (wanted == null
        || found == null
        || wanted.local().getYear() < 100
        || Time.isTimeOfDay(given.text()) != Time.isTimeOfDay(stored)) {
      return null;
    }
    // Before 1980 some zones had odd offsets, on which lists of zones disagree.
    boolean hadOddOffsets =
        wanted.isInstant() != found.isInstant() && wanted.local().getYear() < 1980;
    for (LocalDateTime reading : readings(given, found, null)) {
      Duration apart = Duration.between(reading, found.local()).abs();
      boolean mayBeRounded =
          found.isDate()
              ? reading.toLocalDate().equals(found.local().toLocalDate())
              : apart.toSeconds() == 0 && given.text().contains(".");
      if (!apart.isZero() && (mayBeRounded || (hadOddOffsets && apart.toHours() < 2))) {
        return null;
      }
    }
    return found;
  }

  /** Whether the value is what a constant such as {@code now()} came to. */
  Agreement isClock(FeedValue value, Literal given, @Nullable Instant now) {
    Time found = Time.of(value);
    boolean isNow = given.kind() == Literal.Kind.NOW;
    boolean isPlainNow = isNow && given.text().isEmpty();
    if (found == null || now == null || !(isNow || value.isTime())) {
      return Agreement.UNKNOWN;
    } else if (isPlainNow && (zone.id() == null || found.isInstant())) {
      return Agreement.sameOrUnknown(isCurrent(value, now) == Agreement.SAME);
    }
    long usual = isPlainNow ? USUAL_TRANSACTION_SECONDS : SECONDS_BEFORE_AN_INTERVAL;
    List<LocalDateTime> readings = readings(given, found, now);
    if (inAll(readings, isNow ? it -> isRecent(found, it, usual) : found.local()::isEqual)
        == Agreement.SAME) {
      return Agreement.SAME;
    }
    // Midnight or a change of the clocks may have come during the transaction.
    long longest = isNow ? LONGEST_TRANSACTION_SECONDS : 0;
    boolean isRefuted =
        zone.id() != null
            && value.isTime()
            && readings.stream().noneMatch(it -> isRecent(found, it, longest))
            && readings(given, found, earliest(now)).stream()
                .noneMatch(it -> isRecent(found, it.plusSeconds(longest), longest));
    return isRefuted ? Agreement.DIFFERENT : Agreement.UNKNOWN;
  }

  /**
   * Whether the value is the time of the change, in UTC or in the session's zone. UNKNOWN if a long
   * transaction or an unknown zone may account for it.
   */
  Agreement isCurrent(FeedValue value, @Nullable Instant now) {
    Time found = Time.of(value);
    if (found == null || now == null) {
      return Agreement.DIFFERENT;
    }
    ZoneId own = found.isInstant() ? ZoneOffset.UTC : zone.id();
    LocalDateTime utc = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
    List<LocalDateTime> clocks =
        List.of(utc, own == null ? utc : LocalDateTime.ofInstant(now, own));
    if (clocks.stream().anyMatch(it -> isRecent(found, it, USUAL_TRANSACTION_SECONDS))) {
      return Agreement.SAME;
    }
    long unknown = own == null ? WIDEST_ZONE_SECONDS : 0;
    long longest = 2 * unknown + LONGEST_TRANSACTION_SECONDS;
    return clocks.stream().anyMatch(it -> isRecent(found, it.plusSeconds(unknown), longest))
        ? Agreement.UNKNOWN
        : Agreement.DIFFERENT;
  }

  /** Whether the clock read this, at most so many seconds ago. */
  private static boolean isRecent(Time found, LocalDateTime clock, long seconds) {
    LocalDateTime first = clock.minusSeconds(seconds);
    return !found.local().isBefore(found.isDate() ? first.truncatedTo(ChronoUnit.DAYS) : first)
        && !found.local().isAfter(clock.plusSeconds(SLACK_SECONDS));
  }
}
