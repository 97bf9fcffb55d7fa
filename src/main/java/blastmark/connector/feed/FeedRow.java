package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.TableName;
import blastmark.connector.model.RowChange;
import blastmark.connector.model.RowImage;
import blastmark.connector.model.TableShape;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row's change, or a table's TRUNCATE. Columns are in the table's order.
 *
 * @param key the primary key's columns; empty if the source does not name them
 * @param before empty for an INSERT, and where the database logged no old row
 * @param beforeIsWhole false if its values outside the key may only be placeholders
 * @param rules for the columns of which anything is known
 * @param at when the database made or committed the change
 */
public record FeedRow(
    TableName table,
    Operation operation,
    List<String> key,
    Map<String, FeedValue> before,
    Map<String, FeedValue> after,
    boolean beforeIsWhole,
    Map<String, ColumnRule> rules,
    @Nullable Instant at)
    implements RowChange {

  List<String> columns() {
    return List.copyOf((after.isEmpty() ? before : after).keySet());
  }

  ColumnRule rule(String column) {
    return rules.getOrDefault(column, ColumnRule.UNKNOWN);
  }

  /** The key, or else a column named {@code id}. */
  List<String> likelyKey() {
    return key.isEmpty() ? columns().stream().filter("id"::equalsIgnoreCase).toList() : key;
  }

  /** With no key to go by, the first column is the likeliest. */
  boolean mayBeKey(String column) {
    return likelyKey().isEmpty() ? columns().indexOf(column) == 0 : likelyKey().contains(column);
  }

  /** For an UPDATE. */
  boolean mayHaveChanged(String column) {
    FeedValue old = before.get(column);
    FeedValue now = after.get(column);
    return now != null && (old == null || !Objects.equals(old.text(), now.text()));
  }

  /** Whether an old value outside the key is no placeholder, so that none of them is. */
  boolean showsRealOldValue() {
    return before.entrySet().stream()
        .filter(it -> !mayBeKey(it.getKey()))
        .map(Map.Entry::getValue)
        .anyMatch(it -> !it.looksLikePlaceholder() && !it.mayBeDefault() && !it.isStarred());
  }

  /** Roughly the bytes that it takes up. */
  long size() {
    return size(before) + size(after) + 100L * rules.size();
  }

  private static long size(Map<String, FeedValue> row) {
    long size = 200;
    for (FeedValue value : row.values()) {
      size += 100 + String.valueOf(value.text()).length();
    }
    return size;
  }

  TableShape shape() {
    return new TableShape(
        0, Objects.requireNonNullElse(table.schema(), ""), table.name(), List.of(), likelyKey());
  }

  @Override
  public RowImage image() {
    boolean complete = operation != Operation.UPDATE || beforeIsWhole;
    return new RowImage(0, operation, texts(before), texts(after), complete);
  }

  static Map<String, @Nullable String> texts(Map<String, FeedValue> row) {
    Map<String, @Nullable String> texts = new LinkedHashMap<>();
    row.forEach((column, value) -> texts.put(column, value.text()));
    return texts;
  }
}
