package blastmark.connector.feed.debezium;

import blastmark.common.format.Words;
import blastmark.common.model.UnusableInput;
import blastmark.common.sql.TableName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the feed has shown of its tables so far. */
final class KnownTables {
  private static final int MOST_REMEMBERED = 100_000;

  /**
   * Matches {@code , `twice` int GENERATED ALWAYS AS (} and {@code ADD total decimal(9,2) AS (}.
   */
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?i)(?:[(,]|\\b(?:ADD|MODIFY)(?:\\s++COLUMN)?+\\s)\\s*+(?:`([^`]++)`|(\\w++))\\s++\\w++"
              + "(?:\\s*+\\([\\d, ]*+\\))?(?:\\s++(?!AS\\b)\\w++){0,9}\\s++AS\\s*+\\(");

  private final Map<TableName, Set<String>> generated = new HashMap<>();
  private final Map<TableName, List<String>> keys = new HashMap<>();
  private final Map<TableName, Set<String>> withoutDefault = new HashMap<>();
  private final Set<TableName> withOldRows = new HashSet<>();
  private final Set<TableName> withRows = new HashSet<>();
  private int columns;

  /** Takes one of the {@code tableChanges} of a schema change. */
  void noteDefinition(JsonNode change, String ddl) {
    String[] parts = change.path("id").asText().replace("\"", "").split("\\.", -1);
    if (parts.length != 2 || keys.size() >= MOST_REMEMBERED) {
      return;
    }
    TableName table = new TableName(parts[0], parts[1]);
    List<String> key = new ArrayList<>();
    change.path("table").path("primaryKeyColumnNames").forEach(column -> key.add(column.asText()));
    keys.put(table, key);
    withoutDefault.remove(table);
    noteGenerated(table, ddl, change.path("type").asText().equals("ALTER"));
    for (JsonNode column : change.path("table").path("columns")) {
      if (column.path("defaultValueExpression").isNull()) {
        noteNoDefault(table, column.path("name").asText());
      }
    }
  }

  /** Only the statement's text tells a generated column. An ALTER says nothing of the others. */
  private void noteGenerated(TableName table, String ddl, boolean isAlter) {
    Set<String> names = new HashSet<>(isAlter ? generated(table) : Set.of());
    names.removeIf(ddl::contains);
    for (Matcher column = GENERATED.matcher(ddl); column.find(); ) {
      names.add(column.group(column.group(1) == null ? 2 : 1));
    }
    generated.put(table, Set.copyOf(names));
  }

  Set<String> generated(TableName table) {
    return generated.getOrDefault(table, Set.of());
  }

  void noteRow(TableName table, JsonNode event) {
    if (withRows.add(table) && withRows.size() > MOST_REMEMBERED) {
      throw new UnusableInput("the feed has more than " + Words.count(MOST_REMEMBERED, "table"));
    }
    for (String side : List.of("before", "after")) {
      for (Map.Entry<String, JsonNode> column : event.path(side).properties()) {
        if (column.getValue().isNull()) {
          noteNoDefault(table, column.getKey());
        }
      }
    }
    // PostgreSQL gives an UPDATE its old row only where it logs whole old rows.
    if (event.path("op").asText().equals("u")) {
      if (event.path("before").isEmpty()) {
        withOldRows.remove(table);
      } else {
        withOldRows.add(table);
      }
    }
  }

  private void noteNoDefault(TableName table, String column) {
    if (columns < MOST_REMEMBERED
        && withoutDefault.computeIfAbsent(table, it -> new HashSet<>()).add(column)) {
      columns++;
    }
  }

  List<String> key(TableName table) {
    return keys.getOrDefault(table, List.of());
  }

  /** Unless told otherwise, the JSON converter writes a column's default in place of NULL. */
  Set<String> withoutDefault(TableName table) {
    return withoutDefault.getOrDefault(table, Set.of());
  }

  Set<TableName> withRows() {
    return withRows;
  }

  boolean hasOldRows(TableName table) {
    return withOldRows.contains(table);
  }
}
