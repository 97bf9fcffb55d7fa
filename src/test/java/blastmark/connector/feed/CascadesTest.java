package blastmark.connector.feed;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CascadesTest {
  private static final String ANN = "{'id':7,'parent':null,'login':'ann','status':'on'}";

  /** An UPDATE with its old row shows that the table logs whole ones. */
  private static Feed withOldRows(Feed feed) {
    return feed.begin().update("t", "{'id':0,'n':1}", "{'id':0,'n':2}").end().action("a1");
  }

  private static String result(Feed feed, String sql) {
    return Feed.result(feed.end().judge(sql, 1, "a1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          {'id':8,'parent':7}; ; footprint_unknown
          {'id':8,'parent':6}; ; mismatch
          {'id':8,'mentor':'ann'}; ; footprint_unknown
          {'id':8,'login':'ann','status':'on'}; ; mismatch
          {'id':8,'parent':7}; {'id':8,'parent':null}; footprint_unknown
          {'id':8,'parent':7,'n':1}; {'id':8,'parent':7,'n':2}; mismatch
          """)
  void aDeleteMayCascadeWithinItsOwnTable(String before, @Nullable String after, String result) {
    for (boolean isMySql : new boolean[] {false, true}) {
      Feed feed = withOldRows(isMySql ? Feed.mysql() : Feed.postgres()).delete("t", ANN);
      feed = after == null ? feed.delete("t", before) : feed.update("t", before, after);
      assertThat(result(feed, "DELETE FROM t WHERE id = 7"))
          .isEqualTo(isMySql ? "mismatch" : result);
    }
  }

  @Test
  void aRowThatMeetsTheWhereCountsAsTheStatementsOwn() {
    Feed feed = withOldRows(Feed.postgres()).delete("t", ANN).delete("t", "{'id':8,'parent':7}");
    assertThat(Feed.result(feed.end().judge("DELETE FROM t WHERE id > 6", 2, "a1")))
        .isEqualTo("match");
    assertThat(Feed.result(feed.judge("DELETE FROM t WHERE id > 6", 1, "a1")))
        .isEqualTo("mismatch");
  }

  @ParameterizedTest
  @CsvSource({"reply_to, footprint_unknown", "note, mismatch"})
  void withoutOldRowsOnlyATableThatMayPointAtItselfCascades(String column, String result) {
    String row = "{'id':%d,'" + column + "':null}";
    Feed feed =
        Feed.postgres().action("a1").delete("t", row.formatted(7)).delete("t", row.formatted(8));
    assertThat(result(feed, "DELETE FROM t WHERE id = 7")).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({
    "login, ann, shifts, who, footprint_unknown",
    "login, ann, shifts, login, footprint_unknown",
    "login, ann, t, mentor, footprint_unknown",
    "login, ann, t, login, mismatch",
    "status, on, shifts, status, mismatch"
  })
  void aChangeOfAUniqueColumnMayCascade(
      String set, String old, String table, String column, String result) {
    String row = "{'id':8,'" + column + "':'%s'}";
    Feed feed =
        withOldRows(Feed.postgres())
            .update("t", ANN, ANN.replace("'" + old + "'", "'x'"))
            .update(table, row.formatted(old), row.formatted("x"));
    assertThat(result(feed, "UPDATE t SET " + set + " = 'x' WHERE id = 7")).isEqualTo(result);
  }

  @Test
  void aChangedKeyMayCascadeWithinItsOwnTable() {
    Feed feed =
        withOldRows(Feed.postgres())
            .delete("t", ANN)
            .insert("t", ANN.replace('7', '9'))
            .update("t", "{'id':8,'parent':7}", "{'id':8,'parent':9}");
    assertThat(result(feed, "UPDATE t SET id = 9 WHERE id = 7")).isEqualTo("footprint_unknown");
  }
}
