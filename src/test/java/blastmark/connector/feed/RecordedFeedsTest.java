package blastmark.connector.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the feeds that {@code .ci/feeds} has the Debezium engine record. */
@Tag("matrix")
@EnabledIfSystemProperty(named = "blastmark.feeds", matches = ".+")
class RecordedFeedsTest {
  private static final JsonMapper JSON = new JsonMapper();
  private static final String RESUMED =
      "INSERT INTO resumed VALUES (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (9, 1), (10, 1)";
  private static final Map<String, byte[]> FEEDS = new HashMap<>();

  private static String recorded(String file) {
    try {
      return Files.readString(Path.of(System.getProperty("blastmark.feeds"), file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As recorded: keys and values with schemas, from before and after the restart. */
  private static byte[] withSchemas(String kind) {
    return FEEDS.computeIfAbsent(
        kind,
        it -> (recorded(kind + ".feed") + recorded(kind + ".restarted.feed")).getBytes(UTF_8));
  }

  private static byte[] bare(String kind) throws IOException {
    if (!FEEDS.containsKey("bare " + kind)) {
      StringBuilder values = new StringBuilder();
      for (String line : new String(withSchemas(kind), UTF_8).lines().toList()) {
        values
            .append(JSON.readTree(line.substring(line.indexOf('\t'))).get("payload"))
            .append('\n');
      }
      FEEDS.put("bare " + kind, values.toString().getBytes(UTF_8));
    }
    return FEEDS.get("bare " + kind);
  }

  static List<Arguments> writes() throws IOException {
    List<Arguments> all = new ArrayList<>();
    for (String kind : List.of("mysql", "postgresql")) {
      Properties claims = new Properties();
      claims.load(new StringReader(recorded(kind + ".claims")));
      Path writes = Path.of("src/test/resources/blastmark/connector/feed", kind + "-writes.txt");
      for (String line : Files.readAllLines(writes)) {
        if (!line.startsWith("#")) {
          String[] fields = line.split(" \\| ", 4);
          int rows = Integer.parseInt(claims.getProperty(fields[0]));
          all.add(Arguments.of(kind, fields[0], fields[1], fields[2], fields[3], rows));
        }
      }
    }
    return all;
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("writes")
  void eachWriteGetsItsVerdict(
      String kind, String action, String typed, String untyped, String sql, int rows)
      throws IOException {
    FeedReport report = Feed.judge(withSchemas(kind), sql, rows, action);
    assertThat(Feed.result(report)).as("%s %s: %s", kind, action, report.lines()).isEqualTo(typed);
    assertThat(report.method()).isEqualTo("debezium." + kind);
    report = Feed.judge(bare(kind), sql, rows, action);
    assertThat(Feed.result(report))
        .as("bare %s %s: %s", kind, action, report.lines())
        .isEqualTo(untyped);
    assertThat(Feed.result(Feed.judge(bare(kind), sql, rows + 1, action))).isNotEqualTo("match");
  }

  static List<Arguments> writesFromIndia() throws IOException {
    return writes().stream().filter(it -> it.get()[1].toString().startsWith("india_")).toList();
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("writesFromIndia")
  void aWriteFromAnotherZoneMatchesInThatZoneAlone(
      String kind, String action, String typed, String untyped, String sql, int rows) {
    byte[] feed = withSchemas(kind);
    assertThat(Feed.result(Feed.judge(feed, sql, rows, action, ZoneId.of("Asia/Kolkata"))))
        .isEqualTo("match");
    assertThat(Feed.result(Feed.judge(feed, sql, rows, action, ZoneOffset.UTC)))
        .isEqualTo(typed.equals("match") ? "match" : "mismatch");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "postgresql"})
  void aTriggersThreeHundredRowsAreNamed(String kind) {
    String sql = "UPDATE orders SET status = 'cancelled' WHERE id = 5";
    assertThat(Feed.judge(withSchemas(kind), sql, 1, "trigger").verdict().reasons())
        .singleElement()
        .asString()
        .matches("UPDATE of 300 rows in \\w+\\.items that the statement did not ask for\\.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql", "postgresql"})
  void aTransactionThatARestartSplitsIsWholeOnlyWithBothParts(String kind) {
    assertThat(
            new String(withSchemas(kind), UTF_8)
                .lines()
                .filter(it -> it.contains("\"after\":{\"id\":6,\"round\"")))
        .as("a row that the restart repeated")
        .hasSize(2);
    assertThat(Feed.result(Feed.judge(withSchemas(kind), RESUMED, 10, null))).isEqualTo("match");
    for (String part : List.of(".feed", ".restarted.feed")) {
      assertThat(Feed.result(Feed.judge(recorded(kind + part).getBytes(UTF_8), RESUMED, 6, null)))
          .isEqualTo("feed_incomplete");
    }
  }
}
