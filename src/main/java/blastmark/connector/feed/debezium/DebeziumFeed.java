package blastmark.connector.feed.debezium;

import blastmark.common.io.DiskFiles;
import blastmark.common.io.Text;
import blastmark.common.model.Operation;
import blastmark.common.model.UnusableInput;
import blastmark.common.sql.TableName;
import blastmark.connector.feed.ChangeFeed;
import blastmark.connector.feed.ColumnRule;
import blastmark.connector.feed.Dialect;
import blastmark.connector.feed.FeedRow;
import blastmark.connector.feed.FeedValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A dump of one Debezium connector's events, in JSON lines. It can be read once. */
public final class DebeziumFeed implements ChangeFeed {
  private static final String NO_METADATA =
      "The feed's rows name no transaction. Record it with provide.transaction.metadata=true.";

  /** Matches PostgreSQL's {@code 757:26797776}, whose second part changes within a transaction. */
  private static final Pattern XID_AND_LSN = Pattern.compile("(\\d++):\\d++");

  private static final int MOST_NAME_CHARS = 200;

  private final String name;
  private final InputStream bytes;
  private final KnownTables tables = new KnownTables();
  private @Nullable String connector;
  private Predicate<TableName> wantsSnapshot = table -> false;
  private Consumer<FeedRow> snapshot = row -> {};

  /**
   * @param name what errors call the feed
   */
  public DebeziumFeed(String name, InputStream bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  @Override
  public void onSnapshotRow(Predicate<TableName> wanted, Consumer<FeedRow> reader) {
    wantsSnapshot = wanted;
    snapshot = reader;
  }

  @Override
  public Dialect dialect() {
    return "mysql".equals(connector) ? Dialect.MYSQL : Dialect.POSTGRESQL;
  }

  @Override
  public String method() {
    return connector == null ? "debezium" : "debezium." + connector;
  }

  @Override
  public Set<TableName> tables() {
    return tables.withRows();
  }

  @Override
  public void read(Listener<? super FeedRow> listener) {
    Transactions transactions = new Transactions(listener);
    try {
      Lines lines = new Lines(Text.reader(bytes));
      try {
        for (String line = lines.next(); line != null; line = lines.next()) {
          take(Event.of(line), lines.number(), transactions, listener);
        }
      } catch (BadLine e) {
        throw new UnusableInput(name + ": line " + lines.number() + ": " + e.getMessage());
      }
    } catch (IOException e) {
      throw new UnusableInput(name + ": " + DiskFiles.cause(e));
    }
    transactions.finish();
  }

  private void take(
      Event event, long line, Transactions transactions, Listener<? super FeedRow> listener) {
    JsonNode value = event.value();
    if (event.isRow()) {
      noteConnector(value);
      takeRow(event, line, transactions, listener);
    } else if (event.isBoundary() && value.path("status").asText().equals("BEGIN")) {
      transactions.begin(transactionId(value), line);
    } else if (event.isBoundary()) {
      transactions.end(
          transactionId(value),
          new Commit(line, time(value)),
          value.path("event_count").asLong(-1),
          countsByTable(value));
    } else if (event.isSchemaChange()) {
      value
          .path("tableChanges")
          .forEach(it -> tables.noteDefinition(it, value.path("ddl").asText()));
    } else if (!event.isEmpty()) {
      throw new BadLine(
          "not an event of Debezium's. Rows must keep their op, source, before and after");
    }
  }

  private static Instant time(JsonNode event) {
    return Instant.ofEpochMilli(event.path("ts_ms").asLong());
  }

  private void noteConnector(JsonNode value) {
    String named = value.path("source").path("connector").asText();
    if (!named.equals("mysql") && !named.equals("postgresql")) {
      throw new BadLine("source.connector is neither mysql nor postgresql");
    } else if (connector != null && !connector.equals(named)) {
      throw new BadLine("a feed must come from one connector");
    }
    connector = named;
  }

  private void takeRow(
      Event event, long line, Transactions transactions, Listener<? super FeedRow> listener) {
    JsonNode value = event.value();
    FeedRow row =
        switch (value.path("op").asText()) {
          case "c" -> row(event, Operation.INSERT);
          case "u" -> row(event, Operation.UPDATE);
          case "d" -> row(event, Operation.DELETE);
          case "t" -> row(event, Operation.TRUNCATE);
          case "r" -> {
            if (wantsSnapshot.test(table(value)) && !value.path("after").isEmpty()) {
              snapshot.accept(row(event, Operation.INSERT));
            } else {
              tables.noteRow(table(value), value);
            }
            yield null;
          }
          case "m" -> null;
          default -> throw new BadLine("op is none of c, u, d, t, r and m");
        };
    JsonNode transaction = value.path("transaction");
    if (transaction.hasNonNull("id")) {
      transactions.add(transactionId(transaction), line, step(value, row), row);
    } else if (row != null) {
      String gtid = value.path("source").path("gtid").asText("");
      Transaction<? super FeedRow> alone =
          listener.open(gtid.isEmpty() ? "of line " + line : checked(gtid, "source.gtid"));
      alone.add(row);
      // MySQL commits a TRUNCATE by itself, with no BEGIN or END.
      if (row.operation() == Operation.TRUNCATE && dialect() == Dialect.MYSQL) {
        alone.commit(new Commit(line, time(value)));
      } else {
        alone.incomplete(NO_METADATA, null);
      }
    }
  }

  private Progress.Step step(JsonNode value, @Nullable FeedRow row) {
    JsonNode source = value.path("source");
    Progress.Position binlog =
        dialect() == Dialect.MYSQL
            ? new Progress.Position(source.path("pos").asLong(), source.path("row").asLong())
            : null;
    int fingerprint =
        Objects.hash(
            binlog,
            source.path("lsn").asLong(),
            source.path("table").asText(),
            value.path("op").asText(),
            row == null ? null : texts(row.before()),
            row == null ? null : texts(row.after()));
    return new Progress.Step(
        value.path("transaction").path("total_order").asLong(-1),
        fingerprint,
        row == null ? null : row.table(),
        binlog);
  }

  private static List<@Nullable String> texts(Map<String, FeedValue> row) {
    return row.values().stream().<@Nullable String>map(FeedValue::text).toList();
  }

  private FeedRow row(Event event, Operation operation) {
    JsonNode value = event.value();
    TableName table = table(value);
    KnownTables.Table known = tables.noteRow(table, value);
    Columns columns = new Columns(event.schema(), known);
    Map<String, FeedValue> before = columns.read(value.path("before"), Map.of());
    Map<String, FeedValue> after = columns.read(value.path("after"), before);
    if (operation != Operation.TRUNCATE
        && (operation == Operation.DELETE ? before : after).isEmpty()) {
      throw new BadLine(
          "a row change without its " + (operation == Operation.DELETE ? "before" : "after"));
    }
    List<String> key = new ArrayList<>();
    event.key().fieldNames().forEachRemaining(key::add);
    // A router adds a field to the key that is no column.
    key.removeIf(column -> !before.containsKey(column) && !after.containsKey(column));
    if (key.isEmpty()) {
      key.addAll(known.key());
    }
    boolean beforeIsWhole =
        !before.isEmpty()
            && (dialect() == Dialect.MYSQL
                || known.hasOldRows()
                || (columns.areKnown() && hasRealValue(before, key)));
    long millis = value.path("source").path("ts_ms").asLong();
    Instant at = millis > 0 ? Instant.ofEpochMilli(millis) : null;
    Map<String, ColumnRule> rules = columns.rules(dialect(), after);
    return new FeedRow(table, operation, key, before, after, beforeIsWhole, rules, at);
  }

  private static boolean hasRealValue(Map<String, FeedValue> before, List<String> key) {
    return !key.isEmpty()
        && before.entrySet().stream()
            .filter(it -> !key.contains(it.getKey()))
            .map(Map.Entry::getValue)
            .anyMatch(it -> (it.isText() || it.isNumber()) && !it.looksLikePlaceholder());
  }

  private TableName table(JsonNode value) {
    JsonNode source = value.path("source");
    String schema = dialect() == Dialect.MYSQL ? "db" : "schema";
    return new TableName(
        checked(source.path(schema).asText(""), "source." + schema),
        checked(source.path("table").asText(""), "source.table"));
  }

  private static String transactionId(JsonNode holder) {
    String id = checked(holder.path("id").asText(""), "the transaction's id");
    Matcher postgres = XID_AND_LSN.matcher(id);
    return postgres.matches() ? postgres.group(1) : id;
  }

  private static String checked(String name, String what) {
    if (name.isEmpty() || name.length() > MOST_NAME_CHARS) {
      throw new BadLine(what + " is missing, or too long");
    }
    return name;
  }

  private static @Nullable Map<String, Long> countsByTable(JsonNode end) {
    Map<String, Long> counts = new HashMap<>();
    for (JsonNode table : end.path("data_collections")) {
      counts.put(table.path("data_collection").asText(), table.path("event_count").asLong(-1));
    }
    return end.path("data_collections").isArray() ? counts : null;
  }
}
