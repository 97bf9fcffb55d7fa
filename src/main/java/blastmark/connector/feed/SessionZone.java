package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out each time that a constant may have come to in the writer's session. For a column of
 * instants, those are in UTC.
 *
 * @param id null unless the user gave it: no feed does
 */
record SessionZone(@Nullable ZoneId id, Dialect dialect) {
  /** Since 1980, each zone has been whole quarters of an hour from UTC. */
  private static final int MOST_QUARTERS = 14 * 4;

  private Stream<ZoneId> possible() {
    return id != null
        ? Stream.of(id)
        : IntStream.rangeClosed(-MOST_QUARTERS, MOST_QUARTERS)
            .mapToObj(quarters -> ZoneOffset.ofTotalSeconds(quarters * 900));
  }

  /** Empty if it is no time, or reads the clock and the feed does not give the change's time. */
  List<LocalDateTime> readings(Literal given, boolean inUtc, @Nullable Instant now) {
    if (given.isClock()) {
      return now == null
          ? List.of()
          : possible().flatMap(zone -> clock(given, now, zone, inUtc)).distinct().toList();
    }
    Time time = Time.parse(given.text());
    if (time == null) {
      return List.of();
    }
    ZoneOffset offset = time.offset();
    if (offset == null) {
      return inUtc
          ? possible().flatMap(zone -> inUtc(time.local(), zone)).toList()
          : List.of(time.local());
    } else if (!inUtc && dialect == Dialect.POSTGRESQL && !given.isInstant()) {
      // PostgreSQL drops the offset of a plain string, where MySQL converts the time.
      return List.of(time.local());
    }
    return (inUtc ? Stream.<ZoneId>of(ZoneOffset.UTC) : possible())
        .map(zone -> LocalDateTime.ofInstant(time.local().toInstant(offset), zone))
        .toList();
  }

  private Stream<LocalDateTime> clock(Literal given, Instant now, ZoneId zone, boolean inUtc) {
    String[] added = (given.text().isEmpty() ? "0 second" : given.text()).split(" ", -1);
    long amount = Long.parseLong(added[0]);
    ChronoUnit unit = ChronoUnit.valueOf(added[1].toUpperCase(Locale.ROOT) + "S");
    if (given.isInstant() && unit.isTimeBased()) {
      return Stream.of(
          LocalDateTime.ofInstant(now.plus(amount, unit), inUtc ? ZoneOffset.UTC : zone));
    }
    // Days and months are added on the session's calendar.
    LocalDateTime start = LocalDateTime.ofInstant(now, zone);
    LocalDateTime local =
        (given.kind() == Literal.Kind.TODAY ? start.truncatedTo(ChronoUnit.DAYS) : start)
            .plus(amount, unit);
    if (!inUtc) {
      return Stream.of(local);
    }
    // An unknown zone's summer time may begin or end in between.
    return (id == null && amount != 0 ? Stream.of(-1, 0, 1) : Stream.of(0))
        .flatMap(hours -> inUtc(local.plusHours(hours), zone));
  }

  /** A time that a change of the clocks repeats or skips has two readings. */
  private static Stream<LocalDateTime> inUtc(LocalDateTime local, ZoneId zone) {
    ZoneOffsetTransition change = zone.getRules().getTransition(local);
    return (change == null
            ? Stream.of(zone.getRules().getOffset(local))
            : Stream.of(change.getOffsetBefore(), change.getOffsetAfter()))
        .map(offset -> local.minusSeconds(offset.getTotalSeconds()));
  }
}
