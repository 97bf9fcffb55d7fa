package blastmark.connector.feed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each feed, the action sets {@code n} to 5 in row 1 alone. */
class MissedRowsTest {
  private static final String BOTH = "UPDATE t SET n = 5 WHERE id IN (1, 2)";
  private static final String SECOND = "{'id':2,'n':2}";

  private static Feed snapshot(Feed feed, String row) {
    return feed.alone("r", "t", "null", row);
  }

  private static Feed act(Feed feed) {
    return feed.action("a1").update("t", "{'id':1,'n':1}", "{'id':1,'n':5}").end();
  }

  private static String result(Feed feed, String sql) {
    return Feed.result(feed.judge(sql, 1, "a1"));
  }

  @ParameterizedTest
  @CsvSource({
    "id < 3, footprint_unknown",
    "n > 0, footprint_unknown",
    "n = 1, match",
    "'id IN (1, 3)', match"
  })
  void aRowThatMetTheWhereAndDidNotChangeIsNoMatch(String where, String result) {
    Feed feed = act(snapshot(snapshot(Feed.postgres(), "{'id':1,'n':1}"), SECOND));
    assertThat(result(feed, "UPDATE t SET n = 5 WHERE " + where)).isEqualTo(result);
  }

  @Test
  void theMissedRowsKeyIsShown() {
    assertThat(act(snapshot(Feed.mysql(), SECOND)).judge(BOTH, 1, "a1").uncompared())
        .containsExactly(new FeedReport.Uncompared("shop.t", "id", null, "2"));
  }

  @Test
  void onlyTheRowAsItWasAtTheActionCounts() {
    String sql = "UPDATE t SET n = 5 WHERE n < 3";
    assertThat(result(act(Feed.mysql().begin().insert("t", SECOND).end()), sql))
        .isEqualTo("footprint_unknown");
    assertThat(result(act(Feed.mysql()).begin().insert("t", SECOND).end(), sql)).isEqualTo("match");
    Feed deleted = snapshot(Feed.mysql(), SECOND).begin().delete("t", SECOND).end();
    Feed updated = snapshot(Feed.mysql(), SECOND).begin().update("t", SECOND, "{'id':2,'n':9}");
    Feed truncated = snapshot(Feed.mysql(), SECOND).alone("t", "t", "null", "null");
    assertThat(result(act(deleted), sql)).isEqualTo("match");
    assertThat(result(act(updated.end()), sql)).isEqualTo("match");
    assertThat(result(act(truncated), sql)).isEqualTo("match");
  }

  @Test
  void mySqlNeedNotLogARowThatHadTheNewValues() {
    assertThat(result(act(snapshot(Feed.mysql(), "{'id':2,'n':5}")), BOTH)).isEqualTo("match");
  }

  @Test
  void withoutASnapshotEachRowThatIsPickedByItsKeyAloneMustChange() {
    assertThat(result(act(Feed.postgres()), BOTH)).isEqualTo("footprint_unknown");
    assertThat(result(act(Feed.postgres()), BOTH + " AND n = 1")).isEqualTo("match");
  }

  @Test
  void aDeleteThatLeftItsRowIsNoMatch() {
    Feed feed = snapshot(Feed.postgres(), SECOND).action("a1").end();
    assertThat(Feed.result(feed.judge("DELETE FROM t WHERE id = 2", 0, "a1")))
        .isEqualTo("footprint_unknown");
  }
}
