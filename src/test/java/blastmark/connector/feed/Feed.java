package blastmark.connector.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.connector.feed.debezium.DebeziumFeed;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Verdict;
import java.io.ByteArrayInputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds a feed's lines. JSON is written with single quotes. */
final class Feed {
  final List<String> lines = new ArrayList<>();
  private final String connector;
  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private int transaction;
  private int order;

  private Feed(String connector) {
    this.connector = connector;
  }

  static Feed mysql() {
    return new Feed("mysql");
  }

  static Feed postgres() {
    return new Feed("postgresql");
  }

  static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  Feed line(String text) {
    lines.add(json(text));
    return this;
  }

  private String id() {
    return connector.equals("mysql")
        ? "3e11-9e33:" + transaction
        : transaction + ":" + (1000 + lines.size());
  }

  Feed begin() {
    transaction++;
    order = 0;
    counts.clear();
    return line("{'status':'BEGIN','id':'%s','event_count':null}".formatted(id()));
  }

  Feed action(String id) {
    return begin().insert("blastmark_actions", "{'id':'" + id + "'}");
  }

  Feed end() {
    String tables =
        counts.entrySet().stream()
            .map(
                it ->
                    "{'data_collection':'shop.%s','event_count':%d}"
                        .formatted(it.getKey(), it.getValue()))
            .collect(Collectors.joining(","));
    return line(
        "{'status':'END','id':'%s','event_count':%d,'data_collections':[%s]}"
            .formatted(id(), order, tables));
  }

  Feed insert(String table, String after) {
    return row("c", table, "null", after);
  }

  Feed update(String table, String before, String after) {
    return row("u", table, before, after);
  }

  Feed delete(String table, String before) {
    return row("d", table, before, "null").line("null");
  }

  private Feed row(String op, String table, String before, String after) {
    order++;
    counts.merge(table, 1, Integer::sum);
    return event(op, table, before, after, "{'id':'%s','total_order':%d}".formatted(id(), order));
  }

  /** An event outside any transaction. */
  Feed alone(String op, String table, String before, String after) {
    return event(op, table, before, after, "null");
  }

  private Feed event(String op, String table, String before, String after, String within) {
    return line(
        ("{'before':%s,'after':%s,'source':{'connector':'%s','db':'shop','schema':'shop','table':'%s',"
                + "'ts_ms':1700000000000,'pos':%d,'row':0},'transaction':%s,'op':'%s'}")
            .formatted(before, after, connector, table, 100 * lines.size(), within, op));
  }

  /** The lines with these numbers, from 1. */
  Feed pick(int... numbers) {
    Feed picked = new Feed(connector);
    Arrays.stream(numbers).forEach(number -> picked.lines.add(lines.get(number - 1)));
    return picked;
  }

  Feed map(UnaryOperator<String> change) {
    Feed mapped = new Feed(connector);
    lines.forEach(line -> mapped.lines.add(change.apply(line)));
    return mapped;
  }

  FeedReport judge(String sql, @Nullable Integer rows, @Nullable String action) {
    return judge(bytes(), sql, rows, action);
  }

  byte[] bytes() {
    return String.join("\n", lines).getBytes(UTF_8);
  }

  static FeedReport judge(
      byte[] feed, String sql, @Nullable Integer rows, @Nullable String action) {
    return judge(feed, sql, rows, action, null);
  }

  static FeedReport judge(
      byte[] feed,
      String sql,
      @Nullable Integer rows,
      @Nullable String action,
      @Nullable ZoneId zone) {
    return FeedWitness.judge(
        new DebeziumFeed("feed", new ByteArrayInputStream(feed)),
        sql,
        rows == null ? null : Long.valueOf(rows),
        action,
        zone);
  }

  /** match, mismatch, or the gaps of an unverifiable verdict. */
  static String result(FeedReport report) {
    Verdict verdict = report.verdict();
    return verdict.result() == Verdict.Result.UNVERIFIABLE
        ? verdict.gaps().stream().map(Gap::label).collect(Collectors.joining(" "))
        : verdict.result().label();
  }

  String result(String sql, @Nullable Integer rows) {
    return result(judge(sql, rows, null));
  }
}
