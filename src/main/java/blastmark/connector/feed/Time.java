package blastmark.connector.feed;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date or a time, as it is written. A time of day is on the first day of 1970.
 *
 * @param offset null if it has no zone
 */
record Time(LocalDateTime local, boolean isDate, @Nullable ZoneOffset offset) {
  /** Matches {@code 2024-01-02}, {@code 2024-01-02 03:04} and {@code 2024-01-02T03:04:05.6+02}. */
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)(Z|[+-]\\d\\d(?::?\\d\\d)?)?)?");

  static @Nullable Time parse(String text) {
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

  /** Null for a time of day. An instant comes in UTC, and a number is counted from 1970. */
  static @Nullable Time of(FeedValue value) {
    String text = String.valueOf(value.text());
    if (value.isUntyped() && text.matches("\\d{5}")) {
      return new Time(LocalDate.ofEpochDay(Long.parseLong(text)).atStartOfDay(), true, null);
    } else if (text.matches("\\d{10}(?:\\d{3}){0,3}")) {
      // Seconds since 1970 have ten digits, and a smaller unit adds three, six or nine.
      long second = Long.parseLong(text.substring(0, 10));
      return new Time(
          LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC),
          false,
          text.length() > 10 ? null : ZoneOffset.UTC);
    }
    Time time = isTimeOfDay(text) ? null : parse(text);
    return time == null || time.offset == null
        ? time
        : new Time(time.local.minusSeconds(time.offset.getTotalSeconds()), false, ZoneOffset.UTC);
  }

  static boolean isTimeOfDay(String text) {
    return text.indexOf(':') == 2;
  }

  boolean isInstant() {
    return offset != null;
  }
}
