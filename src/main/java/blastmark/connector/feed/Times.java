package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compares dates and times. No feed gives the session's zone, so a time without one is read as UTC.
 * That reading can bear a statement out, and never refutes it.
 */
final class Times {
  /** Matches {@code 2024-01-02}, {@code 2024-01-02 03:04} and {@code 2024-01-02T03:04:05.6+02}. */
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)(Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");

  /** PostgreSQL stamps the start of a transaction, and a feed gives its commit. */
  private static final long LONGEST_TRANSACTION_SECONDS = 600;

  private static final long SLACK_SECONDS = 2;
  private static final long WIDEST_ZONE_SECONDS = 14 * 3600;
  private static final long ZONE_STEP_SECONDS = 900;

  private record Time(LocalDateTime local, boolean isDate, @Nullable ZoneOffset offset) {
    Instant instant() {
      return local.toInstant(offset == null ? ZoneOffset.UTC : offset);
    }
  }

  private Times() {}

  private static @Nullable Time parse(String text) {
    Matcher parts = TIME.matcher(isTimeOfDay(text) ? "1970-01-01 " + text : text);
    if (!parts.matches()) {
      return null;
    }
    try {
      return new Time(
          LocalDateTime.parse(
              parts.group(1) + "T" + Objects.requireNonNullElse(parts.group(2), "00:00")),
          parts.group(2) == null,
          parts.group(3) == null ? null : ZoneOffset.of(parts.group(3)));
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static boolean isTimeOfDay(String text) {
    return text.indexOf(':') == 2;
  }

  /** The sign of the stored time minus the given one; null if it is not known. */
  static @Nullable Integer order(String stored, String given) {
    Time wanted = parse(given);
    Time found = parse(stored);
    if (wanted == null || found == null) {
      return null;
    }
    boolean isKnown =
        isZoneUnknown(wanted, found)
            ? wanted.offset() == null
            : compare(given, stored) != Agreement.UNKNOWN;
    return isKnown ? Integer.valueOf(found.instant().compareTo(wanted.instant())) : null;
  }

  /** Likewise, against the server's clock. */
  static @Nullable Integer order(String stored, @Nullable Clock clock) {
    Time found = parse(stored);
    return found == null || clock == null || isTimeOfDay(stored)
        ? null
        : Integer.valueOf(found.instant().compareTo(clock.time()));
  }

  /** Whether a session in another zone than UTC could order these two differently. */
  static boolean dependsOnZone(FeedValue value, Literal given, @Nullable Instant now) {
    Time found = value.isTime() ? parse(String.valueOf(value.text())) : null;
    Clock clock = Clock.of(given, now);
    if (found != null && clock != null) {
      long slack = LONGEST_TRANSACTION_SECONDS + (found.offset() == null ? WIDEST_ZONE_SECONDS : 0);
      return Duration.between(found.instant(), clock.time()).abs().minus(clock.slack()).toSeconds()
          <= slack;
    }
    Time wanted = parse(given.text());
    return found != null && wanted != null && isZoneUnknown(wanted, found);
  }

  /** Whether the value is what a constant such as {@code now()} came to. */
  static boolean isClock(FeedValue value, Literal given, @Nullable Instant now) {
    Clock clock = Clock.of(given, now);
    if (clock == null) {
      return false;
    }
    return given.kind() == Literal.Kind.NOW
        ? isCurrent(value, clock.time()) == Agreement.SAME
        : value.isTime() && Objects.equals(order(String.valueOf(value.text()), clock), 0);
  }

  /** In any zone that the session may have had. */
  static boolean mayBeLater(FeedValue value, @Nullable Instant now) {
    Time found = parse(String.valueOf(value.text()));
    return found != null
        && now != null
        && found
            .instant()
            .isAfter(now.minusSeconds(found.offset() == null ? WIDEST_ZONE_SECONDS : 0));
  }

  /** Whether the session's zone, which is not in the feed, could account for the difference. */
  private static boolean isZoneUnknown(Time wanted, Time found) {
    return (wanted.offset() == null) != (found.offset() == null)
        && Duration.between(wanted.instant(), found.instant()).abs().toSeconds()
            <= WIDEST_ZONE_SECONDS + (found.isDate() ? 86_400 : 0);
  }

  static Agreement compare(String given, String stored) {
    Time wanted = parse(given);
    Time found = parse(stored);
    // Debezium moves the years below 100 to this century or the last.
    if (wanted == null
        || found == null
        || wanted.local().getYear() < 100
        || isTimeOfDay(given) != isTimeOfDay(stored)) {
      return Agreement.UNKNOWN;
    }
    Duration apart = Duration.between(wanted.instant(), found.instant()).abs();
    if (isZoneUnknown(wanted, found) && !(apart.isZero() && wanted.offset() == null)) {
      // Since 1980, zones have been whole quarters of an hour apart.
      boolean fitsNoZone =
          !found.isDate()
              && wanted.local().getYear() >= 1980
              && Math.floorMod(apart.toSeconds() + 1, ZONE_STEP_SECONDS) > 1;
      return fitsNoZone ? Agreement.DIFFERENT : Agreement.UNKNOWN;
    }
    boolean mayBeRounded =
        !apart.isZero()
            && (found.isDate()
                ? wanted.local().toLocalDate().equals(found.local().toLocalDate())
                : apart.toSeconds() == 0 && given.contains("."));
    return mayBeRounded ? Agreement.UNKNOWN : Agreement.of(apart.isZero());
  }

  /** UNKNOWN if it is that time in some other zone than UTC, or a bare number that may be today. */
  static Agreement isCurrent(FeedValue value, @Nullable Instant now) {
    String text = value.text();
    if (text == null || now == null) {
      return Agreement.DIFFERENT;
    }
    Time time = parse(text);
    if (time != null && time.isDate()) {
      return isToday(time.local().toLocalDate().toEpochDay(), now);
    } else if (text.matches("\\d{5}") && value.isUntyped()) {
      return isToday(Long.parseLong(text), now) == Agreement.DIFFERENT
          ? Agreement.DIFFERENT
          : Agreement.UNKNOWN;
    } else if (time != null && !isTimeOfDay(text)) {
      return isCurrent(time.instant().getEpochSecond(), time.offset() == null, now);
    }
    // Seconds since 1970 have ten digits, and a smaller unit adds three, six or nine.
    return text.matches("\\d{10}(?:\\d{3}){0,3}")
        ? isCurrent(Long.parseLong(text.substring(0, 10)), text.length() > 10, now)
        : Agreement.DIFFERENT;
  }

  private static Agreement isToday(long daysSince1970, Instant now) {
    long apart = Math.abs(daysSince1970 - Math.floorDiv(now.getEpochSecond(), 86_400));
    return apart > 1 ? Agreement.DIFFERENT : Agreement.sameOrUnknown(apart == 0);
  }

  private static Agreement isCurrent(long second, boolean mayBeLocal, Instant now) {
    long age = now.getEpochSecond() + SLACK_SECONDS - second;
    if (age >= 0 && age <= LONGEST_TRANSACTION_SECONDS) {
      return Agreement.SAME;
    }
    return mayBeLocal
            && Math.abs(age) <= WIDEST_ZONE_SECONDS + 60
            && Math.floorMod(age, ZONE_STEP_SECONDS) <= 60
        ? Agreement.UNKNOWN
        : Agreement.DIFFERENT;
  }
}
