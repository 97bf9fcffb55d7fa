package blastmark.connector.feed;

import static blastmark.connector.feed.Feed.json;
import static blastmark.connector.feed.Feed.result;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.model.UnusableInput;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Verdict;
import blastmark.testing.Program;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebeziumFeedTest {
  private static final String PAY = "UPDATE orders SET status = 'paid' WHERE id IN (7, 8)";

  private static Feed pay(Feed feed, int id) {
    return feed.update(
        "orders",
        "{'id':%d,'status':'new'}".formatted(id),
        "{'id':%d,'status':'paid'}".formatted(id));
  }

  /** BEGIN, the action's row, two updates and END. */
  private static Feed paid(Feed feed) {
    return pay(pay(feed.action("a1"), 7), 8).end();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "VALUE",
        "VALUE\r",
        "{'schema':{'type':'struct'},'payload':VALUE}",
        "{'key':{'id':7},'value':VALUE}",
        "{'key':{'schema':null,'payload':{'id':7}},'value':{'schema':null,'payload':VALUE}}",
        "{'topic':'t','offset':1,'key':null,'payload':QUOTED}",
        "{'topic':'t','key':'{}','value':QUOTED}",
        "{'id':7}\tVALUE",
        "{'id':7} | VALUE",
        "{'id':7}-VALUE",
        "null\tVALUE",
        "null:VALUE",
        "NULL\tVALUE",
        "7:VALUE",
        "order-7\tVALUE",
        "Struct{id=7}|VALUE",
        "{'value':VALUE}",
        "\uFEFFCreateTime:1700000000000\tVALUE",
        "Struct{id=7}\tVALUE",
        "CreateTime:1700000000000\tPartition:0\tOffset:4\tNO_HEADERS\t{'id':7}\tVALUE"
      })
  void everyWayOfDumpingAFeedReadsAlike(String form) {
    Feed feed =
        paid(
            Feed.mysql()
                .line(
                    "{'source':{'connector':'mysql'},'ddl':'CREATE TABLE t (a int)','tableChanges':[]}")
                .alone("r", "orders", "null", "{'id':7,'status':'new'}")
                .line("{'ts_ms':1700000000000}")
                .line("null"));
    Feed dumped =
        feed.map(
                line ->
                    json(form)
                        .replace("QUOTED", new TextNode(line).toString())
                        .replace("VALUE", line))
            .line("")
            .line("{'id':7}\tNULL")
            .line("{'key':{'id':7}}")
            .line("{'id':7}\t");
    assertThat(dumped.result(PAY, 2)).isEqualTo("match");
    assertThat(dumped.result(PAY.replace("paid", "sent"), 2)).isEqualTo("mismatch");
  }

  @Test
  void aByteOrderMarkChangesNothing() {
    String text = String.join("\r\n", paid(Feed.mysql()).lines);
    assertThat(result(Feed.judge(text.getBytes(UTF_16), PAY, 2, null))).isEqualTo("match");
    assertThat(result(Feed.judge(("\uFEFF" + text).getBytes(UTF_8), PAY, 2, null)))
        .isEqualTo("match");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'after':{'password':'hunter2",
        "{'after':{'password':hunter2}}",
        "hunter2",
        "['hunter2']",
        "{'id':1,'password':'hunter2'}",
        "{'hunter2':1,'hunter2':2}",
        "{'op':'hunter2','source':{'connector':'mysql'}}",
        "{'op':'c','source':{'connector':'hunter2'}}",
        "{'op':'c','source':{'connector':'postgresql','schema':'s','table':'t'},'after':{'a':1}}",
        "{'op':'c','source':{'connector':'mysql','db':'s','table':'t'},'after':'hunter2'}",
        "{'status':'BEGIN','id':'a'}{'status':'END','id':'a'}"
      })
  void anUnreadableLineIsNamedByItsNumberAndNeverQuoted(String line) {
    assertThatThrownBy(() -> paid(Feed.mysql()).line(line).result(PAY, 2))
        .isInstanceOf(UnusableInput.class)
        .hasMessageStartingWith("feed: line 6: ")
        .hasMessageNotContaining("hunter2");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 3 4 5, match, match",
    "1 2 3 4 5 1 2 3 4 5, match, match",
    "1 2 3 4 5 4 5, match, match",
    "1 2 3 1 2 3 4 5, match, match",
    "1 2 3 4 3 4 5, match, match",
    "4 5 1 2 3 4 5, match, match",
    "1 2 3 1 4 5, feed_incomplete, match",
    "2 3 4 5, feed_incomplete, feed_incomplete",
    "1 2 3 4, feed_incomplete, feed_incomplete",
    "1 2 3 5, feed_incomplete, feed_incomplete",
    "1 2 4 5, feed_incomplete, feed_incomplete",
    "1 2 4 3 5, feed_incomplete, feed_incomplete",
    "1 2 3 3 5, feed_incomplete, feed_incomplete",
    "1 5 2 3 4, feed_incomplete, feed_incomplete",
    "2 3 4, feed_incomplete, feed_incomplete"
  })
  void onlyAWholeTransactionIsComparedHoweverOftenItIsRepeated(
      String lines, String onMysql, String onPostgres) {
    int[] numbers = Stream.of(lines.split(" ")).mapToInt(Integer::parseInt).toArray();
    for (String action : Arrays.asList("a1", null)) {
      assertThat(result(paid(Feed.mysql()).pick(numbers).judge(PAY, 2, action))).isEqualTo(onMysql);
      Feed postgres = paid(Feed.postgres()).pick(numbers);
      assertThat(result(postgres.judge(PAY, 2, action))).isEqualTo(onPostgres);
      assertThat(result(postgres.judge("DELETE FROM orders", 2, action)))
          .isEqualTo(onPostgres.equals("match") ? "mismatch" : onPostgres);
    }
  }

  @Test
  void aMySqlTransactionThatWasResumedAndNumberedAnewIsIncomplete() {
    Feed startsLate =
        pay(Feed.mysql().begin(), 8).end().map(it -> it.replace("\"row\":0", "\"row\":1"));
    assertThat(startsLate.result(PAY, 1)).isEqualTo("feed_incomplete");

    Feed twice = pay(Feed.mysql().begin(), 7);
    twice.lines.addAll(pay(Feed.mysql().line("").line("").begin(), 8).end().lines);
    FeedReport report = twice.judge(PAY, 1, null);
    assertThat(result(report)).isEqualTo("feed_incomplete");
    assertThat(report.verdict().notes()).anyMatch(it -> it.contains("resumed in the middle"));
  }

  @Test
  void anIncompleteTransactionMattersOnlyIfItCouldBeTheActions() {
    Feed feed = paid(Feed.mysql().begin().insert("logs", "{'id':1}").end());
    assertThat(feed.pick(2, 3, 4, 5, 6, 7, 8).result(PAY, 2)).isEqualTo("match");
    Feed withoutEnd = feed.pick(1, 2, 4, 5, 6, 7, 8);
    assertThat(withoutEnd.result(PAY, 2)).isEqualTo("feed_incomplete");
    assertThat(result(withoutEnd.judge(PAY, 2, "a1"))).isEqualTo("match");
  }

  @Test
  void aFeedWithoutTransactionMetadataGetsThatAdvice() {
    Feed feed =
        Feed.mysql().alone("u", "orders", "{'id':7,'status':'new'}", "{'id':7,'status':'paid'}");
    for (String action : Arrays.asList("a1", null)) {
      Verdict verdict = feed.judge(PAY, 1, action).verdict();
      assertThat(verdict.gaps()).contains(Gap.FEED_INCOMPLETE);
      assertThat(verdict.notes()).anyMatch(it -> it.contains("provide.transaction.metadata=true"));
    }
  }

  @Test
  void theActionsRowKeepsOtherWritersOut() {
    Feed feed = pay(paid(Feed.postgres()).begin(), 9).end();
    assertThat(result(feed.judge(PAY, 2, "a1"))).isEqualTo("match");
    assertThat(result(feed.judge(PAY, 2, "a2"))).isEqualTo("transaction_missing");
    FeedReport anyWriter = feed.judge(PAY, 2, null);
    assertThat(result(anyWriter)).isEqualTo("mismatch");
    assertThat(anyWriter.verdict().notes()).anyMatch(it -> it.startsWith("any_writer"));
    assertThat(result(paid(paid(Feed.postgres())).judge(PAY, 2, "a1"))).isEqualTo("mismatch");
    assertThat(paid(Feed.mysql()).alone("t", "orders", "null", "null").result(PAY, 2))
        .isEqualTo("mismatch");
  }

  @Test
  void theCommandExitsByItsVerdictAndItsJsonFollowsTheSchema(@TempDir Path folder)
      throws IOException {
    Feed feed =
        Feed.mysql()
            .begin()
            .insert(
                "users", "{'id':1,'password':'hunter2','api_token':'aHVudGVyMg==','total':12.34}")
            .end();
    String file = Files.write(folder.resolve("feed.jsonl"), feed.lines).toString();
    var schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(Files.readString(Path.of("docs/schemas/feed-verdict.schema.json")));
    Map<String, Integer> exitCodes =
        Map.of(
            "(password, api_token, total) VALUES ('hunter2', 'aHVudGVyMg==', 12.34)",
            0,
            "(password) VALUES ('hunter3')",
            1,
            "(total, api_token) VALUES (12.34, 'hunter2')",
            3);
    exitCodes.forEach(
        (values, exitCode) -> {
          String sql = "INSERT INTO users " + values;
          Program.Result text =
              Program.inProcess("witness", "debezium", "--feed", file, "--sql", sql);
          Program.Result json =
              Program.inProcess("witness", "debezium", "--feed", file, "--sql", sql, "--json");
          assertThat(List.of(text.exitCode(), json.exitCode())).containsOnly(exitCode);
          assertThat(text.out()).contains("by the feed, not by the database (debezium.mysql)");
          assertThat(text.out() + json.out()).doesNotContain("hunter", "aHVudGVy");
          assertThat(schema.validate(json.json())).isEmpty();
        });
    Program.Result missing =
        Program.inProcess("witness", "debezium", "--feed", file + "2", "--sql", PAY);
    assertThat(missing.exitCode()).isEqualTo(2);
    assertThat(missing.err()).contains("feed.jsonl2: no such file");
    Program.Result garbled =
        Program.inProcess("witness", "debezium", "--feed", file, "--sql", "SET a = 'Zo\uFFFD'");
    assertThat(garbled.exitCode()).isEqualTo(2);
    assertThat(garbled.err()).contains("LC_ALL=C.UTF-8");
  }
}
