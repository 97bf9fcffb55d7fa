package blastmark.connector.feed;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Values that a foreign key may point at, as hashes, by the column that held them. */
final class References {
  private static final int MOST_VALUES = 100_000;

  /** Matches {@code sku}, {@code room_code} and {@code userId}, and not {@code paid}. */
  private static final Pattern IDENTIFIER =
      Pattern.compile(
          "(?s)(?i:(?:.*_)?(?:id|no|nr|num|ref)|.*(?:code|key|number|name|slug|email|sku|uid|login|handle|isbn|symbol|tag))|.*[a-z]I[dD]");

  private final Map<String, Set<Integer>> byColumn = new HashMap<>();
  private int size;

  static boolean isNamedAsIdentifier(String column) {
    return IDENTIFIER.matcher(column).matches();
  }

  void add(String column, @Nullable FeedValue value) {
    if (value != null
        && value.text() != null
        && size < MOST_VALUES
        && byColumn.computeIfAbsent(column, it -> new HashSet<>()).add(value.text().hashCode())) {
      size++;
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  /**
   * Whether the column may point at one of them. No column points at itself, and one that has the
   * name of another table's, as {@code status} may, is a copy unless that name is an identifier's.
   */
  boolean mayPointAt(String column, @Nullable FeedValue value, boolean inSameTable) {
    if (value == null || value.text() == null) {
      return false;
    }
    int hash = value.text().hashCode();
    boolean mayShareName = !inSameTable && isNamedAsIdentifier(column);
    return byColumn.entrySet().stream()
        .filter(it -> mayShareName || !it.getKey().equals(column))
        .anyMatch(it -> size >= MOST_VALUES || it.getValue().contains(hash));
  }
}
