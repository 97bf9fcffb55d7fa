package blastmark.connector.feed;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each event is from 2023-11-14T22:13:20Z. */
class FeedTimesTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  /** A time that ends in Z is in a column of instants, and any other in one without a zone. */
  private static Feed typed(Feed feed, String time) {
    String type = time.endsWith("Z") ? "ZonedTimestamp" : "IsoTimestamp";
    String schema =
        Feed.json(
            "{'schema':{'fields':[{'field':'after','fields':[{'field':'t','name':'io.debezium.time.%s'}]}]},'payload':"
                .formatted(type));
    return feed.map(line -> schema + line.replace(time, time.replace("Z", "") + "Z") + "}");
  }

  private static Feed updated(String time) {
    String row = "{'id':1,'n':%d,'t':'" + time + "'}";
    return Feed.postgres().begin().update("t", row.formatted(1), row.formatted(2)).end();
  }

  private static Feed inserted(Feed feed, String time) {
    return typed(feed.begin().insert("t", "{'t':'" + time + "'}").end(), time);
  }

  private static void check(Feed feed, String sql, String withoutZone, String inBerlin) {
    assertThat(feed.result(sql, 1)).as("without a zone").isEqualTo(withoutZone);
    assertThat(Feed.result(Feed.judge(feed.bytes(), sql, 1, null, BERLIN))).isEqualTo(inBerlin);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          t >= '2023-11-10' AND t < '2023-11-11'; 2023-11-10T09:30:00Z; value_not_compared; match
          t >= '2023-11-10' AND t < '2023-11-11'; 2023-11-10T23:30:00Z; value_not_compared; mismatch
          t >= '2023-11-10' AND t < '2023-11-11'; 2023-11-10T23:30:00; match; match
          t >= '2023-11-10'; 2023-11-09T23:00:00Z; value_not_compared; match
          t >= '2023-11-10'; 2023-11-10T14:00:00Z; match; match
          t >= '2023-11-10'; 2023-11-08T23:30:00Z; mismatch; mismatch
          t >= '2023-11-10 00:00+00'; 2023-11-09T23:30:00Z; mismatch; mismatch
          t <> '2023-11-10 09:30'; 2023-11-10T09:30:00Z; value_not_compared; match
          t < '2023-10-29 02:30'; 2023-10-29T01:00:00Z; value_not_compared; value_not_compared
          t < now(); 2023-11-14T22:13:00Z; match; match
          t > now(); 2023-11-14T22:00:00Z; value_not_compared; value_not_compared
          t < now(); 2023-11-14T22:00:00; value_not_compared; match
          t > now(); 2023-11-14T22:30:00; value_not_compared; value_not_compared
          t > now(); 2023-11-14T22:00:00; value_not_compared; mismatch
          t < now(); 2023-11-14T01:00:00; match; match
          t < now() - interval '30 days'; 2023-10-01T00:00:00Z; match; match
          t < now() - interval '30 days'; 2023-10-15T21:30:00Z; value_not_compared; mismatch
          t < now() - INTERVAL '30' DAY; 2023-11-01T00:00:00Z; mismatch; mismatch
          t < now() - interval '2 hours'; 2023-11-14T20:00:00Z; match; match
          t < now() - interval '1 day' * 30; 2023-11-01T00:00:00Z; value_not_compared; value_not_compared
          t >= current_date; 2023-11-14T01:00:00Z; value_not_compared; match
          t >= current_date; 2023-11-13T22:30:00Z; value_not_compared; mismatch
          t >= current_date; 2023-11-01T00:00:00Z; mismatch; mismatch
          """)
  void aRowMeetsTheWhereOnlyIfItDoesInEachZoneThatTheSessionMayHaveHad(
      String where, String time, String withoutZone, String inBerlin) {
    check(typed(updated(time), time), "UPDATE t SET n = 2 WHERE " + where, withoutZone, inBerlin);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          '2031-06-01 12:00:00'; 2031-06-01T12:00:00Z; value_not_compared; mismatch
          '2031-06-01 12:00:00'; 2031-06-01T10:00:00Z; value_not_compared; match
          '2031-06-01 12:00:00'; 2031-06-01T12:00:00; match; match
          '2031-06-01 12:00:00+05'; 2031-06-01T07:00:00Z; match; match
          '2031-06-01 12:00:00+05'; 2031-06-01T12:00:00; match; match
          '2031-06-01 12:00:00+05'::timestamptz; 2031-06-01T12:00:00; value_not_compared; mismatch
          TIMESTAMPTZ '2031-06-01 12:00:00+05'; 2031-06-01T09:00:00; value_not_compared; match
          '2023-10-29 02:30'; 2023-10-29T00:30:00Z; value_not_compared; value_not_compared
          '2023-10-29 02:30'; 2023-10-29T01:30:00Z; value_not_compared; value_not_compared
          '2023-03-26 02:30'; 2023-03-26T01:30:00Z; value_not_compared; value_not_compared
          '1890-01-01 12:00'; 1890-01-01T11:40:28Z; value_not_compared; value_not_compared
          now(); 2023-11-14T22:13:20Z; match; match
          localtimestamp; 2023-11-14T22:13:20Z; match; match
          now(); 2023-11-14T22:13:20; match; mismatch
          now(); 2023-11-14T23:13:20; value_not_compared; match
          now(); 2023-11-14T22:43:20; value_not_compared; value_not_compared
          now() + interval '1 hour'; 2023-11-14T23:13:20Z; match; match
          now() + interval '5 minutes'; 2023-11-14T22:13:20Z; value_not_compared; value_not_compared
          now() + interval '1 week'; 2023-11-21T22:13:20Z; value_not_compared; match
          now() + interval '6 months'; 2024-05-14T21:13:20Z; value_not_compared; match
          now() + interval '6 months'; 2024-05-14T22:13:20Z; value_not_compared; mismatch
          current_date; 2023-11-14T00:00:00Z; value_not_compared; mismatch
          current_date; 2023-11-13T23:00:00Z; value_not_compared; match
          current_date; 2023-11-14T00:00:00; value_not_compared; match
          """)
  void aStoredTimeIsComparedOnlyWhereTheZoneIsGivenOrCannotMatter(
      String given, String time, String withoutZone, String inBerlin) {
    String sql = "INSERT INTO t (t) VALUES (" + given + ")";
    check(inserted(Feed.postgres(), time), sql, withoutZone, inBerlin);
  }

  @Test
  void mySqlConvertsATimeWithAnOffsetToTheSessionsZone() {
    String sql = "INSERT INTO t (t) VALUES ('2031-06-01 12:00:00+05:00')";
    check(inserted(Feed.mysql(), "2031-06-01T09:00:00"), sql, "value_not_compared", "match");
    check(inserted(Feed.mysql(), "2031-06-01T12:00:00"), sql, "value_not_compared", "mismatch");
  }

  @Test
  void aStampInTheSessionsZoneNeedsThatZone() {
    Feed feed = Feed.postgres().begin().insert("t", "{'n':1,'created_at':1700003600000}").end();
    String sql = "INSERT INTO t (n) VALUES (1)";
    check(feed, sql, "value_not_compared", "match");
    assertThat(feed.judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("--time-zone"));
  }

  @Test
  void theNotesSayWhatToChange() {
    String sql = "UPDATE t SET n = 2 WHERE t >= '2023-11-10'";
    String time = "2023-11-10T09:30:00Z";
    assertThat(typed(updated(time), time).judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("--time-zone") && it.contains("with an offset"));
    assertThat(updated(time).judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("schemas.enable=true"));
  }

  @ParameterizedTest
  @CsvSource({"now(), 2023-11-14T17:13:20Z", "'''2031-06-01 12:00:00.7''', 2031-06-01T12:00:01"})
  void aZoneThatWasGivenIsNotAskedFor(String given, String stored) {
    byte[] feed = inserted(Feed.postgres(), stored).bytes();
    FeedReport report = Feed.judge(feed, "INSERT INTO t VALUES (" + given + ")", 1, null, BERLIN);
    assertThat(Feed.result(report)).isEqualTo("value_not_compared");
    assertThat(report.verdict().notes()).noneMatch(it -> it.contains("--time-zone"));
  }

  @ParameterizedTest
  @CsvSource({"updated_at, value_not_compared", "paid_at, mismatch"})
  void aTriggerMayStampOverTheTimeThatAnUpdateGives(String column, String result) {
    String now = "2023-11-14T22:13:20Z";
    Feed feed =
        typed(Feed.postgres().begin().update("t", "{'t':null}", "{'t':'" + now + "'}").end(), now)
            .map(line -> line.replace("\"t\":", "\"" + column + "\":"))
            .map(line -> line.replace("\"field\":\"t\"", "\"field\":\"" + column + "\""));
    assertThat(feed.result("UPDATE t SET " + column + " = '2023-11-14 22:13:15+00'", 1))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({"America/New_York, 0", "-04:00, 0", "utc, 1", "Mars/Olympus, 2", "UTC-4, 2", "'', 2"})
  void theZoneIsARegionOrAnOffset(String zone, int exitCode, @TempDir Path folder)
      throws IOException {
    Path feed =
        Files.write(
            folder.resolve("feed"), inserted(Feed.postgres(), "2031-06-01T16:00:00Z").bytes());
    String sql = "INSERT INTO t (t) VALUES ('2031-06-01 12:00')";
    Program.Result result =
        Program.inProcess(
            "witness", "debezium", "--feed", feed.toString(), "--sql", sql, "--time-zone", zone);
    assertThat(result.exitCode()).isEqualTo(exitCode);
    assertThat(result.err().contains("--time-zone must be a region")).isEqualTo(exitCode == 2);
  }
}
