package blastmark.connector.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each event is from the second 1700000000. */
class FilledColumnsTest {
  /** A schema change with this text, and with these facts of one column. */
  private static Feed define(Feed feed, String ddl, String column, String facts) {
    feed.lines.add(
        Feed.json(
                "{'ddl':DDL,'tableChanges':[{'type':'%s','id':'shop.t','table':{'columns':[{'name':'%s'%s}]}}]}"
                    .formatted(
                        ddl.startsWith("CREATE TABLE") ? "CREATE" : "ALTER",
                        column,
                        facts == null ? "" : "," + facts))
            .replace("DDL", new TextNode(ddl).toString()));
    return feed;
  }

  private static String updated(Feed feed, String column, String before, String after) {
    String row = "{'id':1,'n':%d,'%s':%s}";
    return feed.begin()
        .update("t", row.formatted(1, column, before), row.formatted(2, column, after))
        .end()
        .result("UPDATE t SET n = 2 WHERE id = 1", 1);
  }

  @ParameterizedTest
  @CsvSource({
    "updated_at, 0, 1700000000000, match",
    "lastModified, null, 1700000000000000, match",
    "updated_at, 0, 1700003600000, value_not_compared",
    "updated_at, 0, 1699999000, value_not_compared",
    "updated_at, 0, 1600000000000, mismatch",
    "deleted_at, null, 1700000000000, value_not_compared",
    "password_changed_at, 0, 1700000000000, value_not_compared",
    "balance, 0, 1700000000, value_not_compared"
  })
  void withoutADefinitionOnlyAColumnThatIsNamedForItMayBeStamped(
      String column, String before, String after, String result) {
    assertThat(updated(Feed.postgres(), column, before, after)).isEqualTo(result);
    assertThat(updated(Feed.mysql(), column, before, after)).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          seen; datetime(3) DEFAULT now(3) ON UPDATE CURRENT_TIMESTAMP(3); 1700000000000; match
          seen; datetime ON UPDATE now(); 1700003600000; value_not_compared
          seen; datetime ON UPDATE now(); 1600000000000; mismatch
          paid_at; datetime, seen datetime ON UPDATE now(); 1700000000000; mismatch
          paid_at; datetime COMMENT 'not ON UPDATE now(), AS (x)'; 1700000000000; mismatch
          updated_at; datetime; 1700000000000; value_not_compared
          twice; decimal(9, 2) GENERATED ALWAYS AS ((n * 2)) STORED; 4; match
          v; int, w int AS (v * 2); 4; mismatch
          """)
  void mySqlsDefinitionSaysWhichColumnsItMaintains(
      String column, String clause, String after, String result) {
    String create = "CREATE TABLE t (id int, n int, `%s` %s)".formatted(column, clause);
    Feed created = define(Feed.mysql(), create, column, null);
    define(created, "ALTER TABLE t ADD INDEX i (" + column + ")", column, null);
    define(created, "CREATE INDEX j ON t (" + column + " DESC)", column, null);
    assertThat(updated(created, column, "null", after)).isEqualTo(result);

    String alter = "ALTER TABLE t DROP x, ADD COLUMN %s %s".formatted(column, clause);
    assertThat(updated(define(Feed.mysql(), alter, column, null), column, "null", after))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          role; ; null; match
          role; ; ''; match
          role; ; 'admin'; value_not_compared
          admin; ; false; value_not_compared
          created_at; ; 1700000000000; match
          created_at; ; 1600000000000; value_not_compared
          deleted_at; ; 1700000000000; value_not_compared
          doc; 'name':'io.debezium.data.Json','optional':true; '[1]'; value_not_compared
          created_at; 'name':'io.debezium.time.Timestamp','default':0; 0; value_not_compared
          role; 'type':'string','default':'user'; 'user'; match
          role; 'type':'string','default':'user'; 'admin'; mismatch
          role; 'type':'string','default':'user'; null; mismatch
          role; 'type':'string','optional':true; 'admin'; value_not_compared
          role; 'type':'string','optional':true; null; match
          number; 'type':'int32','optional':false; 5; value_not_compared
          admin; 'type':'boolean','default':false; true; value_not_compared
          code; 'type':'string','default':'T-'; 'T-4'; value_not_compared
          owner; 'type':'string','default':'CURRENT_USER'; 'ann'; value_not_compared
          number; 'type':'int32','default':0; 0; match
          number; 'type':'int32','default':0; 5; value_not_compared
          number; 'type':'int32','default':3; 5; mismatch
          joined; 'name':'io.debezium.time.Timestamp','default':0; 1700000000000; match
          joined; 'name':'io.debezium.time.Timestamp','default':0; 1600000000000; value_not_compared
          expires; 'name':'io.debezium.time.Timestamp','default':0; 1702592000000; value_not_compared
          joined; 'name':'io.debezium.time.Date','default':0; 19675; match
          """)
  void aColumnThatAnInsertLeavesOutMustNotGoAgainstItsDefault(
      String column, String field, String stored, String result) {
    Feed feed =
        Feed.postgres()
            .begin()
            .insert("t", "{'id':9,'n':1,'%s':%s}".formatted(column, stored))
            .end();
    if (field != null) {
      String schema =
          "{'schema':{'fields':[{'field':'after','fields':[{'field':'%s',%s}]}]},'payload':";
      feed = feed.map(line -> Feed.json(schema.formatted(column, field)) + line + "}");
    }
    assertThat(feed.result("INSERT INTO t (n) VALUES (1)", 1)).isEqualTo(result);
    assertThat(feed.result("INSERT INTO t VALUES (DEFAULT, 1, DEFAULT)", 1)).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          varchar(9) DEFAULT 'user'; 'user'; 'user'; match
          varchar(9) DEFAULT 'user'; 'user'; 'admin'; mismatch
          int DEFAULT 0; '0'; 5; mismatch
          text; null; 'x'; mismatch
          text; null; '*****'; value_not_compared
          char(36) DEFAULT (uuid()); null; 'x-y'; match
          int DEFAULT (n * 5); null; 5; value_not_compared
          decimal(6,2) DEFAULT 1.5; '1.5','typeName':'DECIMAL','scale':2; 'AJY='; match
          decimal(6,2) DEFAULT 1.5; '1.5','typeName':'DECIMAL','scale':2; 'Dw=='; value_not_compared
          date DEFAULT '2024-01-02'; '2024-01-02','typeName':'DATE'; 19724; match
          date DEFAULT '2024-01-02'; '2024-01-02','typeName':'DATE'; 19725; value_not_compared
          datetime DEFAULT ((now() + interval 30 day)); null; 1702592000000; value_not_compared
          datetime DEFAULT (now() + interval 30 day); null; 1702592000000; value_not_compared
          datetime DEFAULT now(); '1970-01-01 00:00:00'; 1702592000000; value_not_compared
          datetime DEFAULT CURRENT_TIMESTAMP; '1970-01-01 00:00:00'; 1700000000000; match
          datetime DEFAULT CURRENT_TIMESTAMP; '1970-01-01 00:00:00'; 1700003600000; value_not_compared
          """)
  void mySqlsDefinitionGivesTheDefaultsOfBareValues(
      String clause, String constant, String stored, String result) {
    Feed feed =
        define(
            Feed.mysql(),
            "CREATE TABLE t (v " + clause + ")",
            "v",
            "'defaultValueExpression':" + constant);
    feed.begin().insert("t", "{'id':9,'n':1,'v':" + stored + "}").end();
    assertThat(feed.result("INSERT INTO t (n) VALUES (1)", 1)).isEqualTo(result);
  }

  @Test
  void aValueThatNoDefaultExplainsIsShownWithAdvice() {
    String row = "{'id':%d,'n':%d,'status':'new','note':null}";
    FeedReport report =
        Feed.postgres()
            .begin()
            .insert("t", row.formatted(8, 1))
            .insert("t", row.formatted(9, 2))
            .end()
            .judge("INSERT INTO t (n) VALUES (1), (2)", 2, null);
    assertThat(Feed.result(report)).isEqualTo("value_not_compared");
    assertThat(report.verdict().notes())
        .contains("Filled by the database, so shown and not compared: id of shop.t.")
        .anyMatch(it -> it.contains("schemas.enable=true") && it.contains("name the column"));
    assertThat(report.uncompared())
        .containsExactly(
            new FeedReport.Uncompared("shop.t", "status", null, "new"),
            new FeedReport.Uncompared("shop.t", "id", null, "8"));
  }

  @Test
  void notEveryPartOfAKeyIsANewKey() {
    Feed feed = Feed.postgres().begin().insert("t", "{'user_id':9,'role':'admin'}").end();
    Feed keyed = feed.map(line -> Feed.json("{'user_id':9,'role':'admin'}\t") + line);
    assertThat(keyed.result("INSERT INTO t (user_id) VALUES (9)", 1))
        .isEqualTo("value_not_compared");
  }

  @Test
  void theDefaultThatAnUpdateSetsIsAClaim() {
    Feed feed = Feed.postgres().begin().update("t", "{'id':1,'v':'a'}", "{'id':1,'v':'b'}").end();
    assertThat(feed.result("UPDATE t SET v = DEFAULT WHERE id = 1", 1))
        .isEqualTo("value_not_compared");
  }

  @Test
  void aColumnThatMySqlDefinesAsTextIsComparedLetterByLetter() {
    Feed feed = define(Feed.mysql(), "CREATE TABLE t (v varchar(9))", "v", "'typeName':'VARCHAR'");
    feed.begin().insert("t", "{'v':'ann'}").end();
    assertThat(feed.result("INSERT INTO t (v) VALUES ('Ann')", 1)).isEqualTo("mismatch");
  }

  @Test
  void withoutItsDefinitionAMySqlColumnMayBeGenerated() {
    assertThat(updated(Feed.mysql(), "twice", "2", "4")).isEqualTo("value_not_compared");
    assertThat(updated(Feed.postgres(), "twice", "2", "4")).isEqualTo("mismatch");
    Feed defined = define(Feed.mysql(), "CREATE TABLE t (twice int)", "twice", null);
    assertThat(updated(defined, "twice", "2", "4")).isEqualTo("mismatch");
    Feed alone = Feed.mysql().begin().update("t", "{'n':2,'m':2}", "{'n':2,'m':4}").end();
    assertThat(alone.result("UPDATE t SET n = 2", 1)).isEqualTo("mismatch");
  }

  @Test
  void aChangedKeyMayBeStampedToo() {
    Feed feed =
        Feed.postgres()
            .begin()
            .delete("t", "{'id':1,'n':5,'updated_at':1600000000000}")
            .insert("t", "{'id':2,'n':5,'updated_at':1700000000000}")
            .end();
    assertThat(feed.result("UPDATE t SET id = 2 WHERE id = 1", 1)).isEqualTo("match");
  }

  @Test
  void anInsertThatCopiesFromAQueryIsNotCompared() {
    Feed feed = Feed.postgres().begin().insert("t", "{'id':9,'n':1}").end();
    assertThat(feed.result("INSERT INTO t (n) SELECT m FROM u", 1))
        .isEqualTo("footprint_unknown value_not_compared");
    assertThat(feed.result("INSERT INTO t (n) SELECT 1 FROM u", 1)).isEqualTo("footprint_unknown");
    assertThat(feed.result("INSERT INTO t (n) SELECT NULL FROM u", 1)).isNotEqualTo("match");
  }

  @Test
  void onlyAnAutoIncrementReplacesZero() {
    for (String clause : new String[] {"int AUTO_INCREMENT", "int"}) {
      Feed feed = define(Feed.mysql(), "CREATE TABLE t (id " + clause + ")", "id", null);
      assertThat(feed.begin().insert("t", "{'id':9}").end().result("INSERT INTO t VALUES (0)", 1))
          .isEqualTo(clause.equals("int") ? "mismatch" : "match");
    }
  }
}
