package blastmark.connector.feed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each event is from 2023-11-14T22:13:20Z. */
class FeedTimesTest {
  private static Feed zoned(Feed feed) {
    String schema =
        Feed.json(
            "{'schema':{'fields':[{'field':'after','fields':[{'field':'t','name':'io.debezium.time.ZonedTimestamp'}]}]},'payload':");
    return feed.map(line -> schema + line + "}");
  }

  private static Feed updated(String time) {
    String row = "{'id':1,'n':%d,'t':'" + time + "'}";
    return Feed.postgres().begin().update("t", row.formatted(1), row.formatted(2)).end();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          t >= '2023-11-10' AND t < '2023-11-11'; 2023-11-10T09:30:00Z; match
          t >= '2023-11-10'; 2023-11-09T23:30:00Z; value_not_compared
          t >= '2023-11-10'; 2023-11-08T23:30:00Z; mismatch
          t >= '2023-11-10 00:00+00'; 2023-11-09T23:30:00Z; mismatch
          t <> '2023-11-10 09:30'; 2023-11-10T09:30:00Z; value_not_compared
          t < now(); 2023-11-14T22:13:00Z; match
          t > now(); 2023-11-14T22:13:00Z; value_not_compared
          t < now() - interval '30 days'; 2023-10-01T00:00:00Z; match
          t < now() - INTERVAL '30' DAY; 2023-11-01T00:00:00Z; mismatch
          t < now() - interval '1 month'; 2023-10-15T00:00:00Z; value_not_compared
          t < now() - interval '1 day' * 30; 2023-11-01T00:00:00Z; value_not_compared
          t >= current_date; 2023-11-14T01:00:00Z; match
          t >= current_date; 2023-11-13T23:00:00Z; value_not_compared
          t >= current_date; 2023-11-01T00:00:00Z; mismatch
          """)
  void aTimeThatHoldsInUtcBearsTheWhereOutAndOneThatAZoneMayExplainRefutesNothing(
      String where, String time, String result) {
    assertThat(zoned(updated(time)).result("UPDATE t SET n = 2 WHERE " + where, 1))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          '2031-06-01 12:00:00'; 2031-06-01T12:00:00Z; match
          '2031-06-01 12:00:00'; 2031-06-01T10:00:00Z; value_not_compared
          now() + interval '1 week'; 2023-11-21T22:13:20Z; match
          now() + interval '1 week'; 2023-11-14T22:13:20Z; value_not_compared
          current_date; 2023-11-14T00:00:00Z; match
          current_date; 2023-11-14T22:13:20Z; value_not_compared
          """)
  void aStoredTimeIsReadAsUtc(String given, String time, String result) {
    Feed feed = zoned(Feed.postgres().begin().insert("t", "{'t':'" + time + "'}").end());
    assertThat(feed.result("INSERT INTO t (t) VALUES (" + given + ")", 1)).isEqualTo(result);
  }

  @Test
  void theNotesSayWhatWasAssumedAndWhatToChange() {
    String sql = "UPDATE t SET n = 2 WHERE t >= '2023-11-10'";
    assertThat(zoned(updated("2023-11-10T09:30:00Z")).judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("compared in UTC"));
    assertThat(zoned(updated("2023-11-09T23:30:00Z")).judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("with an offset"));
    assertThat(updated("2023-11-10T09:30:00Z").judge(sql, 1, null).verdict().notes())
        .anyMatch(it -> it.contains("schemas.enable=true"));
  }
}
