package blastmark.connector.feed;

import static blastmark.connector.feed.Feed.result;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeedComparisonTest {
  private static Feed paid(Feed feed) {
    return feed.action("a1")
        .update("orders", "{'id':7,'status':'new','n':1}", "{'id':7,'status':'paid','n':1}");
  }

  @Test
  void aTriggersRowsAreAMismatchWithAShortDiff() {
    Feed feed = paid(Feed.mysql());
    for (int id = 0; id < 300; id++) {
      feed.update("items", "{'id':%d,'n':1}".formatted(id), "{'id':%d,'n':2}".formatted(id));
    }
    FeedReport report = feed.end().judge("UPDATE orders SET status = 'paid' WHERE id = 7", 1, "a1");
    assertThat(report.verdict().reasons())
        .containsExactly("UPDATE of 300 rows in shop.items that the statement did not ask for.");
    assertThat(report.diff()).hasSize(20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          UPDATE orders SET status = 'paid' WHERE id = 7; 1; match; match
          UPDATE orders SET status = 'paid' WHERE id = 7; ; match; match
          UPDATE shop.orders o SET status = 'paid' /* why */ WHERE o.id = '7' -- it's; 1; match; match
          UPDATE orders SET status = 'paid', n = n * 1 WHERE id > 3; 1; match; match
          UPDATE orders SET status = 'paid' WHERE id > 3; ; match; match
          UPDATE orders SET status = 'paid' WHERE id % 2 = 1; ; footprint_unknown; footprint_unknown
          UPDATE orders SET status = 'paid' WHERE id = 8; 1; mismatch; mismatch
          UPDATE orders SET status = 'paid' WHERE status = 'old'; 1; mismatch; mismatch
          UPDATE orders SET status = 'sent' WHERE id = 7; 1; mismatch; mismatch
          UPDATE orders SET n = 1 WHERE id = 7; 1; mismatch; mismatch
          UPDATE orders SET status = 'paid' WHERE id = 7; 0; mismatch; mismatch
          UPDATE orders SET status = 'paid' WHERE id = 7; 2; mismatch; mismatch
          UPDATE orders SET status = 'paid' WHERE status = 'new'; 2; mismatch; mismatch
          UPDATE orders SET status = 'paid' WHERE id IN (7, 8); 2; value_not_compared; mismatch
          UPDATE orders SET status = 'paid', absent = 1 WHERE id = 7; 1; value_not_compared; value_not_compared
          UPDATE orders SET status = lower('PAID') WHERE id = 7; 1; value_not_compared; value_not_compared
          UPDATE orders SET status = ? WHERE id = 7; 1; value_not_compared; value_not_compared
          UPDATE orders SET status = 'paid' WHERE id = $1; 1; footprint_unknown; value_not_compared
          UPDATE orders SET status = next_status() WHERE id = 7; 1; footprint_unknown; footprint_unknown
          DELETE FROM orders WHERE id = 7; 1; mismatch; mismatch
          UPDATE other.orders SET status = 'paid' WHERE id = 7; 1; transaction_missing; transaction_missing
          UPDATE orders SET status = "n" WHERE id = 7; 1; footprint_unknown; value_not_compared
          """)
  void aStatementIsComparedByItsKeysValuesColumnsAndCount(
      String sql, Integer rows, String onMysql, String onPostgres) {
    assertThat(paid(Feed.mysql()).end().result(sql, rows)).isEqualTo(onMysql);
    assertThat(paid(Feed.postgres()).end().result(sql, rows)).isEqualTo(onPostgres);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE `orders` SET status = 'paid' WHERE id = 7",
        "UPDATE orders SET status = 'paid' WHERE id = 7 LIMIT 1",
        "UPDATE IGNORE orders SET status = 'paid'",
        "UPDATE orders SET status = \"sent\" WHERE id = 7",
        "UPDATE orders SET status = 'p\\aid' WHERE id = 7",
        "UPDATE orders SET status = 'pa' || 'id' WHERE id = 7",
        "UPDATE orders SET status = 'pa'\n'id' WHERE id = 7",
        "UPDATE orders SET status = N'paid' WHERE id = 7",
        "UPDATE orders SET status = 'paid' /*! , n = 5 */ WHERE id = 7",
        "UPDATE orders SET status = 'paid' /*M! , n = 5 */ WHERE id = 7",
        "UPDATE orders SET status = 'paid' /* /* */ , n = 5 /* */ */ WHERE id = 7",
        "UPDATE orders SET status = 'paid', n = 1--4\nWHERE id = 7",
        "UPDATE orders SET status = 'x' -- \r, status = 'paid'\nWHERE id = 7",
        "UPDATE orders SET status = 'paid' WHERE id = 7 # why",
        "UPDATE orders SET status = 'paid' WHERE id = 7 AND n = 1 XOR n = 2",
        "UPDATE orders SET status = 'paid' WHERE id = @id",
        "UPDATE orders SET orders.status = 'sent' WHERE id = 7",
        "UPDATE orders SET status = 'x', status = 'paid' WHERE id = 7",
        "UPDATE orders JOIN items USING (id) SET status = 'paid'",
        "UPDATE orders, items SET status = 'paid'",
        "DELETE FROM orders USING orders JOIN items",
        "DELETE o FROM orders o",
        "INSERT INTO orders SET id = 7",
        "INSERT INTO orders (id) VALUE (7)",
        "INSERT INTO orders (id) VALUES ROW(7)",
        "INSERT INTO orders (id) VALUES (7) ON DUPLICATE KEY UPDATE status = 'paid'",
        "REPLACE INTO orders (id) VALUES (7)"
      })
  void whatMySqlAloneHasOrReadsDifferentlyIsNeverCompared(String sql) {
    assertThat(paid(Feed.mysql()).end().result(sql, 1)).isEqualTo("footprint_unknown");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          'a || `b` # /*! c'; 'a || `b` # /*! c'; ; match
          'a'; 'b'; ; mismatch
          'a'; null; ; mismatch
          NULL; null; ; match
          NULL; 'null'; 'type':'string'; mismatch
          -5; -5; ; match
          5; 6; ; mismatch
          1.50; 1.5; ; match
          9007199254740993; 9007199254740992; ; mismatch
          18446744073709551615; -1; ; value_not_compared
          18446744073709551615; -1; 'parameters':{'__debezium.source.column.type':'BIGINT UNSIGNED'}; match
          -1; -1; 'parameters':{'__debezium.source.column.type':'BIGINT UNSIGNED'}; mismatch
          18446744073709551615; -1; 'parameters':{'__debezium.source.column.type':'BIGINT'}; mismatch
          'long text'; 'lon'; ; value_not_compared
          'long text'; 'lon'; 'type':'string'; mismatch
          'secret'; '*****'; ; value_not_compared
          'secret'; 'af62dd5d234acfc6731e'; ; value_not_compared
          NULL; '*****'; 'type':'string','parameters':{'masked':'true'}; value_not_compared
          TRUE; 1; ; match
          TRUE; 0; ; mismatch
          0; false; ; match
          12.34; 'BNI='; ; value_not_compared
          99.99; 'BNI='; ; value_not_compared
          '2024-01-02'; 19724; ; value_not_compared
          '2024-01-02 03:04:05'; '2024-01-02T03:04:05Z'; ; value_not_compared
          '[1,  2]'; '[1, 2]'; ; value_not_compared
          12.34; 'BNI='; 'name':'connect.data.Decimal','parameters':{'scale':'2'}; match
          1234; 'BNI='; 'name':'connect.data.Decimal','parameters':{'scale':'2'}; mismatch
          12.339; 'BNI='; 'name':'connect.data.Decimal','parameters':{'scale':'2'}; value_not_compared
          '2024-01-02'; 19724; 'name':'io.debezium.time.Date'; match
          '2024-01-03'; 19724; 'name':'io.debezium.time.Date'; mismatch
          '2024-01-02 03:04:05'; '2024-01-02T01:04:05Z'; 'name':'io.debezium.time.ZonedTimestamp'; value_not_compared
          '[1,  2.0]'; '[1, 2]'; 'name':'io.debezium.data.Json'; match
          '[1,  3]'; '[1, 2]'; 'name':'io.debezium.data.Json'; mismatch
          NULL; 'none'; 'type':'string','default':'none'; value_not_compared
          1000000.01; 1000000.02; ; mismatch
          16777217; 1.6777216E7; ; value_not_compared
          2.5; 3.0; 'type':'double'; value_not_compared
          99; 1999; ; value_not_compared
          2006; 2007; 'name':'io.debezium.time.Year'; mismatch
          2049; 'AQg='; 'name':'io.debezium.data.Bits'; match
          264; 'AQg='; 'name':'io.debezium.data.Bits'; mismatch
          'b,A'; 'a,b'; 'name':'io.debezium.data.EnumSet'; match
          'a'; 'a,b'; 'name':'io.debezium.data.EnumSet'; mismatch
          'abd'; 'YWJj'; 'type':'bytes'; mismatch
          'abc'; '616263'; 'type':'string'; value_not_compared
          '1.5'; '1.500'; 'type':'string'; value_not_compared
          '7'; '007'; 'type':'string'; mismatch
          'abc'; '*****'; 'type':'string','parameters':{'masked':'true'}; value_not_compared
          'abcd'; 'abc'; 'type':'string','parameters':{'truncateLength':'3'}; value_not_compared
          '02:00:00'; 3600000000; 'name':'io.debezium.time.MicroTime'; mismatch
          '2024-01-02'; '2024-01-02Z'; 'name':'io.debezium.time.IsoDate'; match
          '0044-03-15'; 27102; 'name':'io.debezium.time.Date'; value_not_compared
          '2024-01-02 03:04:05'; '2024-01-02T03:10:05Z'; 'name':'io.debezium.time.ZonedTimestamp'; mismatch
          '2024-01-02 03:04:05+0200'; '2024-01-02T01:04:05Z'; 'name':'io.debezium.time.ZonedTimestamp'; match
          now(); 1700000000000; ; match
          now(); 1600000000000; ; value_not_compared
          """)
  void aValueIsComparedOnlyAsFarAsItsTypeIsKnown(
      String given, String stored, String field, String result) {
    Feed feed = Feed.mysql().begin().insert("t", "{'id':1,'V':" + stored + "}").end();
    if (field != null) {
      String schema =
          Feed.json(
              "{'schema':{'fields':[{'field':'after','fields':[{'field':'V',"
                  + field
                  + "}]}]},'payload':");
      feed = feed.map(line -> schema + line + "}");
    }
    FeedReport report = feed.judge("INSERT INTO t (id, v) VALUES (1, " + given + ")", 1, null);
    assertThat(result(report)).isEqualTo(result);
    assertThat(report.uncompared()).hasSize(result.equals("value_not_compared") ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          '10.0.0.1/32'; '10.0.0.1'; value_not_compared
          '10.0.0.2'; '10.0.0.1'; mismatch
          '[1,5]'; '[1,6)'; value_not_compared
          'NaN'; 'NAN'; value_not_compared
          '{A0EEBC999C0B4EF8BB6D6BB9BD380A11}'; 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'; match
          '1 day'; 'P0Y0M1DT0H0M0S'; value_not_compared
          """)
  void whatPostgresPrintsAnewIsNoMismatch(String given, String stored, String result) {
    Feed feed = Feed.postgres().begin().insert("t", "{'v':" + stored + "}").end();
    assertThat(feed.result("INSERT INTO t (v) VALUES (" + given + ")", 1)).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          id > 3 AND id <= 7 AND NOT id <> 7; match; match
          id > 7; mismatch; mismatch
          8 <= id; mismatch; mismatch
          id = 1 OR id = 2; mismatch; mismatch
          id = 1 OR name = 'Ann' AND n BETWEEN 1 AND 5; match; match
          id NOT BETWEEN 7 AND 9; mismatch; mismatch
          id NOT IN (1, 2); match; match
          id NOT IN (1, 7); mismatch; mismatch
          id NOT IN (1, NULL); mismatch; mismatch
          (id, n) IN ((7, 6), (8, 5)); mismatch; mismatch
          (id, n) IN ((7, 5), (8, 6)); match; match
          id = ANY (ARRAY[1, 2]); footprint_unknown; mismatch
          gone IS NULL AND name IS NOT NULL; match; match
          gone IS NOT NULL; mismatch; mismatch
          gone < '2020-01-01'; value_not_compared; mismatch
          gone <> 1; mismatch; mismatch
          (gone = 1) IS NULL; footprint_unknown; footprint_unknown
          gone = 1 IS NULL; footprint_unknown; footprint_unknown
          NOT live; mismatch; mismatch
          live AND live IS NOT FALSE AND 1 = 1 AND TRUE; match; match
          name LIKE 'A_n%'; match; match
          name LIKE 'B%'; mismatch; mismatch
          name LIKE 'A.n'; mismatch; mismatch
          name = 'ANN'; value_not_compared; value_not_compared
          lower(name) = 'bob'; mismatch; mismatch
          name = 'Пётр'; mismatch; mismatch
          n * 2 - 1 > 9; mismatch; mismatch
          debt < 0; match; match
          debt > 5; value_not_compared; mismatch
          day < '2020-01-01'; value_not_compared; value_not_compared
          day > now(); value_not_compared; value_not_compared
          day < '2020-01-01' OR id = 7; match; match
          id IN (SELECT id FROM others); footprint_unknown; footprint_unknown
          id = 7 AND length(name) > 9; footprint_unknown; footprint_unknown
          id = 7 AND left_out = 1; footprint_unknown; footprint_unknown
          id = 7 OR id IN (SELECT id FROM others); match; match
          name = 'Annette'; value_not_compared; value_not_compared
          name LIKE '%ette'; value_not_compared; value_not_compared
          name NOT LIKE '%ette'; match; match
          id IN (SELECT id FROM others) AND n < 5; mismatch; mismatch
          """)
  void aChangedRowMustHaveMetTheWhere(String where, String onMysql, String onPostgres) {
    String row = "{'id':7,'name':'Ann','n':5,'gone':null,'live':true,'debt':-2,'day':19724,'v':%d}";
    Function<Feed, String> result =
        feed ->
            feed.begin()
                .update("t", row.formatted(1), row.formatted(2))
                .end()
                .result("UPDATE t SET v = 2 WHERE " + where, 1);
    assertThat(result.apply(Feed.mysql())).isEqualTo(onMysql);
    assertThat(result.apply(Feed.postgres())).isEqualTo(onPostgres);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          UPDATE orders SET status = 'paid' FROM items WHERE items.id = orders.id; footprint_unknown
          MERGE INTO orders o USING items i ON o.id = i.id WHEN MATCHED THEN UPDATE SET status = 'paid'; footprint_unknown
          INSERT INTO orders (id, status) VALUES (7, 'paid') ON CONFLICT (id) DO UPDATE SET status = EXCLUDED.status; match
          INSERT INTO orders (id) VALUES (7) ON CONFLICT (id) DO UPDATE SET status = 'paid' WHERE orders.n = 2; mismatch
          INSERT INTO orders (id) VALUES (8) ON CONFLICT ON CONSTRAINT k DO UPDATE SET status = 'paid'; footprint_unknown
          INSERT INTO orders (id, n) VALUES (7, 1) ON CONFLICT (id) DO UPDATE SET status = EXCLUDED.n; value_not_compared
          """)
  void aCountAloneMakesNoMatch(String sql, String result) {
    assertThat(paid(Feed.postgres()).end().result(sql, 1)).isEqualTo(result);
  }

  @Test
  void aStringIsNotTakenForCutOnceTheFeedHasShownALongerOne() {
    Feed feed =
        Feed.postgres().begin().update("t", "{'id':1,'v':'other'}", "{'id':1,'v':'lon'}").end();
    assertThat(feed.result("UPDATE t SET v = 'long' WHERE id = 1", 1)).isEqualTo("mismatch");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          v + 1; 10; 11; match; match
          v + 1; 10; 1010; mismatch; mismatch
          v - 3 * v - 1; 10; -21; match; match
          v + 1; 1704164645000; 1704164646000; value_not_compared; value_not_compared
          v + 100; 19724; 19755; value_not_compared; mismatch
          v + 1; 3600000000; 3601000000; value_not_compared; mismatch
          coalesce(v, 0) + 1; 10; 99; value_not_compared; value_not_compared
          coalesce(v, 0) + 1; 10; 11; match; match
          coalesce(v, 0) + 1; null; 1; match; match
          coalesce(v, 0) + 1; null; 2; mismatch; mismatch
          round(v * 0.9); 13; 12; match; match
          round(v * 0.9); 13; 11; mismatch; mismatch
          round(v * 0.5); 5; 2; value_not_compared; value_not_compared
          NOT v; true; false; match; match
          NOT v; true; null; mismatch; mismatch
          NOT v; null; null; match; match
          (SELECT max(v) FROM others); 10; 99; value_not_compared; value_not_compared
          v * 1.15; 10; 12; match; match
          v + 0.2; 0.1; 0.30000000000000004; match; match
          v - 1; 1.1; 0.100000024; match; match
          v + 1; 1000000.01; 1000002.01; mismatch; mismatch
          v + 1; null; 1; mismatch; mismatch
          v + n; 10; 12; match; mismatch
          v + n; 10; 11; mismatch; match
          v + 1; 'BNI='; 'BTY='; value_not_compared; value_not_compared
          upper(v); 'ann'; 'ANN'; match; match
          upper(v); 'ann'; 'BOB'; mismatch; mismatch
          concat(v, '!'); 'ann'; 'ann!'; match; match
          concat(v, '!'); 'ann'; 'bob'; value_not_compared; value_not_compared
          """)
  void aValueThatTheOldRowDecidesIsWorkedOut(
      String formula, String before, String after, String onMysql, String onPostgres) {
    Function<Feed, String> result =
        feed ->
            feed.begin()
                .update(
                    "t", "{'id':1,'n':1,'v':" + before + "}", "{'id':1,'n':2,'v':" + after + "}")
                .end()
                .result("UPDATE t SET n = 2, v = " + formula + " WHERE id = 1", 1);
    assertThat(result.apply(Feed.mysql())).isEqualTo(onMysql);
    assertThat(result.apply(Feed.postgres())).isEqualTo(onPostgres);
  }

  @Test
  void aColumnThatIsOnlyTakenForTheKeyMayRepeat() {
    String row = "{'tenant':%d,'id':1,'n':%d}";
    Feed feed =
        Feed.mysql()
            .begin()
            .update("t", row.formatted(1, 1), row.formatted(1, 2))
            .update("t", row.formatted(2, 1), row.formatted(2, 2))
            .end();
    assertThat(feed.result("UPDATE t SET n = 2 WHERE id = 1", null)).isEqualTo("footprint_unknown");
    assertThat(feed.result("UPDATE t SET n = 2 WHERE id = 1", 2)).isEqualTo("match");
  }

  @Test
  void aValueInPlaceOfNullIsAMismatchUnlessItMayBeTheColumnsDefault() {
    String sql = "UPDATE t SET v = NULL WHERE id = 1";
    Function<Feed, String> result =
        feed ->
            feed.begin().update("t", "{'id':1,'v':'a'}", "{'id':1,'v':'b'}").end().result(sql, 1);
    assertThat(result.apply(Feed.mysql())).isEqualTo("value_not_compared");
    assertThat(result.apply(Feed.mysql().alone("r", "t", "null", "{'id':2,'v':null}")))
        .isEqualTo("mismatch");
    String defined =
        "{'tableChanges':[{'id':'shop.t','table':{'columns':[{'name':'v','defaultValueExpression':null}]}}]}";
    assertThat(result.apply(Feed.mysql().line(defined))).isEqualTo("mismatch");
  }

  @Test
  void placeholdersInAPostgresDeleteProveNothing() {
    Feed feed = Feed.postgres().begin().delete("t", "{'id':1,'n':0}").end();
    assertThat(feed.result("DELETE FROM t WHERE id = 1", null)).isEqualTo("match");
    assertThat(feed.result("DELETE FROM t WHERE id = 2", 1)).isEqualTo("mismatch");
    assertThat(feed.result("DELETE FROM t WHERE n = 5", 1)).isEqualTo("old_image_missing");
    assertThat(feed.result("DELETE FROM t WHERE n < 5", 1)).isEqualTo("old_image_missing");
    assertThat(feed.result("DELETE FROM t WHERE id > 1 AND n < 5", 1)).isEqualTo("mismatch");
    Feed defaulted = Feed.postgres().begin().delete("t", "{'id':1,'state':'new'}").end();
    assertThat(defaulted.result("DELETE FROM t WHERE state = 'new'", 1))
        .isEqualTo("old_image_missing");
    assertThat(feed.result("DELETE FROM t WHERE n = 0", null)).isEqualTo("old_image_missing");
  }

  @Test
  void withoutOldRowsNeitherAStampNorAPlaceholderRefutesAStatement() {
    Feed stamped =
        Feed.postgres().begin().update("t", "null", "{'id':1,'n':2,'at':1700000000000}").end();
    assertThat(stamped.result("UPDATE t SET n = 2 WHERE at < 5", 1)).isEqualTo("old_image_missing");
    Feed moved =
        Feed.postgres()
            .begin()
            .delete("t", "{'id':1,'n':null}")
            .insert("t", "{'id':2,'n':4}")
            .end();
    assertThat(moved.result("UPDATE t SET id = 2, n = n + 1 WHERE n = 3", 1))
        .isEqualTo("old_image_missing");
    assertThat(
            moved
                .map(it -> it.replace(":4}", ":null}"))
                .result("UPDATE t SET id = 2 WHERE id = 1", 1))
        .isEqualTo("old_image_missing");
  }

  @Test
  void aStatementThatRanTwiceIsNoMatch() {
    Feed feed =
        Feed.mysql()
            .begin()
            .update("t", "{'id':1,'n':1}", "{'id':1,'n':2}")
            .update("t", "{'id':1,'n':2}", "{'id':1,'n':3}")
            .end();
    Feed keyed = feed.map(line -> Feed.json("{'id':1}\t") + line);
    String sql = "UPDATE t SET n = n + 1 WHERE n > 0";
    assertThat(feed.result(sql, 2)).isEqualTo("footprint_unknown");
    assertThat(keyed.result(sql, 2)).isEqualTo("mismatch");
    assertThat(keyed.result(sql, null)).isEqualTo("mismatch");
  }

  @Test
  void aNumericWithoutAScaleRoundsNothing() {
    String row = "{'id':1,'v':{'scale':0,'value':'Cg=='}}";
    String schema =
        Feed.json(
            "{'schema':{'fields':[{'field':'after','fields':[{'field':'v','name':'io.debezium.data.VariableScaleDecimal'}]}]},'payload':");
    Feed feed = Feed.postgres().begin().update("t", row, row).end().map(it -> schema + it + "}");
    assertThat(feed.result("UPDATE t SET v = v + 0.4 WHERE id = 1", 1))
        .isEqualTo("value_not_compared");
  }

  @Test
  void aMaskedColumnMayHaveChanged() {
    String row = "{'id':1,'n':%d,'pin':'****'}";
    Feed feed = Feed.mysql().begin().update("t", row.formatted(1), row.formatted(2)).end();
    assertThat(feed.result("UPDATE t SET n = 2 WHERE id = 1", 1)).isEqualTo("value_not_compared");
  }

  @Test
  void eachListedRowMustBeInsertedOnce() {
    String sql = "INSERT INTO t (id, v) VALUES (1, 'a'), (2, 'b')";
    Function<String, Feed> second =
        row -> Feed.postgres().begin().insert("t", "{'id':2,'v':'b'}").insert("t", row).end();
    assertThat(second.apply("{'id':1,'v':'a'}").result(sql, null)).isEqualTo("match");
    assertThat(second.apply("{'id':1,'v':'a'}").result(sql, 3)).isEqualTo("mismatch");
    assertThat(second.apply("{'id':2,'v':'b'}").result(sql, 2)).isEqualTo("mismatch");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          {'id':1,'order_id':7}; ; footprint_unknown
          {'id':1,'order_id':8}; ; mismatch
          {'id':1,'order_id':7}; {'id':1,'order_id':null}; footprint_unknown
          {'id':1,'order_id':7,'n':2}; {'id':1,'order_id':7,'n':3}; mismatch
          ; {'id':1,'order_id':7}; mismatch
          """)
  void whatMayBeACascadeOnPostgresIsNeitherAMatchNorAMismatch(
      @Nullable String before, @Nullable String after, String result) {
    UnaryOperator<Feed> deleting =
        feed -> {
          // An UPDATE with its old row shows that the table logs whole ones.
          feed.begin().update("lines", "{'id':2,'order_id':3}", "{'id':2,'order_id':4}").end();
          feed.action("a1").delete("orders", "{'id':7,'status':'new'}");
          return before == null
              ? feed.insert("lines", after)
              : after == null ? feed.delete("lines", before) : feed.update("lines", before, after);
        };
    String sql = "DELETE FROM orders WHERE id = 7";

    assertThat(deleting.apply(Feed.postgres()).end().result(sql, 1)).isEqualTo(result);
    assertThat(deleting.apply(Feed.mysql()).end().result(sql, 1)).isEqualTo("mismatch");
  }

  @ParameterizedTest
  @CsvSource({"0.12345678901234567890123, value_not_compared", "0.1234567890123, mismatch"})
  void mySqlMayRoundANumberInJson(String given, String onMysql) {
    String schema =
        "{'schema':{'fields':[{'field':'after','fields':[{'field':'j','name':'io.debezium.data.Json'}]}]},'payload':";
    Function<Feed, String> result =
        feed ->
            feed.begin()
                .insert("t", "{'j':'[0.12345678901234568]'}")
                .end()
                .map(line -> Feed.json(schema) + line + "}")
                .result("INSERT INTO t (j) VALUES ('[" + given + "]')", 1);

    assertThat(result.apply(Feed.mysql())).isEqualTo(onMysql);
    assertThat(result.apply(Feed.postgres())).isEqualTo("mismatch");
  }

  @Test
  void mySqlDeletesAndKeyChangesSayThatCascadesAreNotLogged() {
    Function<Feed, Feed> deleted = feed -> feed.begin().delete("t", "{'id':1,'n':1}");
    Predicate<FeedReport> matchesWithNote =
        report ->
            result(report).equals("match")
                && report.verdict().notes().toString().contains("cascade");
    assertThat(deleted.apply(Feed.mysql()).end().judge("DELETE FROM t WHERE id = 1", 1, null))
        .matches(matchesWithNote);
    Feed moved = deleted.apply(Feed.mysql()).insert("t", "{'id':2,'n':1}").end();
    assertThat(moved.judge("UPDATE t SET id = 2 WHERE id = 1", 1, null)).matches(matchesWithNote);
    assertThat(
            deleted.apply(Feed.postgres()).end().judge("DELETE FROM t", 1, null).verdict().notes())
        .noneMatch(it -> it.contains("cascade"));

    Feed replaced = deleted.apply(Feed.mysql()).insert("t", "{'id':1,'n':2}").end();
    assertThat(replaced.result("UPDATE t SET n = 2 WHERE id = 1", 1)).isEqualTo("mismatch");
  }

  @Test
  void aTableThatTheFeedNeverShowsIsNotJudged() {
    String sql = "DELETE FROM t WHERE id = 1";
    assertThat(result(Feed.mysql().action("a1").end().judge(sql, 1, "a1")))
        .isEqualTo("table_unwatched");
    Feed shown = Feed.mysql().alone("r", "t", "null", "{'id':1}").action("a1").end();
    assertThat(result(shown.judge(sql, 1, "a1"))).isEqualTo("mismatch");
    assertThat(result(shown.judge("DELETE FROM t WHERE id = 2", 0, "a1"))).isEqualTo("match");
  }
}
