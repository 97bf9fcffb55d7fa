package blastmark.connector.feed.debezium;

import blastmark.common.format.Words;
import blastmark.common.model.UnusableInput;
import blastmark.common.sql.TableName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the feed has shown of its tables so far. */
final class KnownTables {
  /** Of tables, of their columns' definitions, and of the columns whose values were seen. */
  private static final int MOST_REMEMBERED = 100_000;

  /** What a column's values have shown since its table was last defined. */
  private static final class Seen {
    boolean hasNull;
    int longest;
  }

  /** One table. */
  static final class Table {
    private List<String> key = List.of();
    private Map<String, ColumnDefinition> definitions = Map.of();
    private final Map<String, Seen> seen = new HashMap<>();
    private boolean hasOldRows;

    List<String> key() {
      return key;
    }

    boolean hasOldRows() {
      return hasOldRows;
    }

    ColumnDefinition definition(String column) {
      return definitions.getOrDefault(column.toLowerCase(Locale.ROOT), ColumnDefinition.NONE);
    }

    /** Unless told otherwise, the JSON converter writes a column's default in place of NULL. */
    boolean showsNull(String column) {
      Seen values = seen.get(column);
      return (values != null && values.hasNull) || definition(column).isNullByDefault();
    }

    /** Then the feed did not cut this one short. */
    boolean hasLonger(String column, String text) {
      Seen values = seen.get(column);
      return values != null && values.longest > text.length();
    }
  }

  private final Map<TableName, Table> tables = new HashMap<>();
  private final Set<TableName> withRows = new HashSet<>();
  private int definedColumns;
  private int seenColumns;

  /** Takes one of the {@code tableChanges} of a schema change. */
  void noteDefinition(JsonNode change, String ddl) {
    String[] parts = change.path("id").asText().replace("\"", "").split("\\.", -1);
    TableName name = parts.length == 2 ? new TableName(parts[0], parts[1]) : null;
    if (name == null || (tables.size() >= MOST_REMEMBERED && !tables.containsKey(name))) {
      return;
    }
    Table table = tables.computeIfAbsent(name, it -> new Table());
    List<String> key = new ArrayList<>();
    change.path("table").path("primaryKeyColumnNames").forEach(column -> key.add(column.asText()));
    table.key = key;
    seenColumns -= table.seen.size();
    table.seen.clear();
    definedColumns -= table.definitions.size();
    boolean isAlter = change.path("type").asText().equals("ALTER");
    table.definitions =
        definedColumns >= MOST_REMEMBERED
            ? Map.of()
            : ColumnDefinition.allOf(change, ddl, isAlter ? table.definitions : Map.of());
    definedColumns += table.definitions.size();
  }

  Table noteRow(TableName name, JsonNode event) {
    if (withRows.add(name) && withRows.size() > MOST_REMEMBERED) {
      throw new UnusableInput("the feed has more than " + Words.count(MOST_REMEMBERED, "table"));
    }
    Table table = tables.computeIfAbsent(name, it -> new Table());
    for (String side : List.of("before", "after")) {
      for (Map.Entry<String, JsonNode> column : event.path(side).properties()) {
        Seen seen = seen(table, column.getKey());
        JsonNode value = column.getValue();
        if (seen != null) {
          seen.hasNull |= value.isNull();
          seen.longest = Math.max(seen.longest, value.isTextual() ? value.asText().length() : 0);
        }
      }
    }
    // PostgreSQL gives an UPDATE its old row only where it logs whole old rows.
    if (event.path("op").asText().equals("u")) {
      table.hasOldRows = !event.path("before").isEmpty();
    }
    return table;
  }

  private @Nullable Seen seen(Table table, String column) {
    if (seenColumns < MOST_REMEMBERED && !table.seen.containsKey(column)) {
      table.seen.put(column, new Seen());
      seenColumns++;
    }
    return table.seen.get(column);
  }

  Set<TableName> withRows() {
    return withRows;
  }
}
