package blastmark.connector.feed;

import blastmark.common.format.Words;
import blastmark.common.model.Operation;
import blastmark.common.sql.TableName;
import blastmark.connector.model.Gap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows of other tables that a foreign key may have changed. PostgreSQL logs them after the
 * delete or the key change, and a feed has no foreign keys, so it cannot tell them from a
 * trigger's.
 */
final class Cascades {
  private static final int MOST_VALUES = 100_000;

  /** The hashes of the values that other rows may have referred to, or may now refer to. */
  private final Set<Integer> referred = new HashSet<>();

  private final Map<TableName, Long> rowsByTable = new LinkedHashMap<>();
  private final Claim claim;
  private boolean hasDeleted;
  private @Nullable TableName justDeletedFrom;

  Cascades(Claim claim) {
    this.claim = claim;
  }

  /** Notes a row of the statement's own table. A changed key is a delete and an insert. */
  void follow(FeedRow row) {
    hasDeleted |= claim.dialect() == Dialect.POSTGRESQL && row.operation() == Operation.DELETE;
    if (hasDeleted) {
      (row.operation() == Operation.DELETE ? row.before() : row.after())
          .values().stream()
              .filter(value -> value.text() != null && value.form() != FeedValue.Form.BOOLEAN)
              .takeWhile(value -> referred.size() < MOST_VALUES)
              .forEach(value -> referred.add(Objects.hashCode(value.text())));
    }
  }

  /** Takes the row if a cascade could have changed it. */
  boolean takes(FeedRow row) {
    boolean mayBeCascade = hasDeleted && fits(row);
    justDeletedFrom = mayBeCascade && row.operation() == Operation.DELETE ? row.table() : null;
    if (mayBeCascade) {
      rowsByTable.merge(row.table(), 1L, Long::sum);
      if (row.operation() != Operation.UPDATE) {
        follow(row);
      }
    }
    return mayBeCascade;
  }

  private boolean fits(FeedRow row) {
    return switch (row.operation()) {
      case DELETE ->
          !row.beforeIsWhole() || row.before().values().stream().anyMatch(this::isReferred);
      case UPDATE ->
          row.beforeIsWhole()
              ? changesAReference(row)
              : row.after().values().stream()
                  .anyMatch(now -> now.text() == null || now.mayBeDefault() || isReferred(now));
      // The row's own key holds the reference, and changed with it.
      case INSERT -> !claim.deletes() && row.table().equals(justDeletedFrom);
      case TRUNCATE -> false;
    };
  }

  private boolean changesAReference(FeedRow row) {
    return row.before().entrySet().stream()
        .anyMatch(
            old -> {
              FeedValue now = row.after().get(old.getKey());
              return now != null
                  && !Objects.equals(old.getValue().text(), now.text())
                  && isReferred(old.getValue());
            });
  }

  private boolean isReferred(FeedValue value) {
    return value.text() != null
        && (referred.size() >= MOST_VALUES || referred.contains(value.text().hashCode()));
  }

  void report(Findings findings) {
    rowsByTable.forEach(
        (table, rows) ->
            findings.gap(
                Gap.FOOTPRINT_UNKNOWN,
                "%s of %s changed too. The feed does not show whether a foreign key's cascade did that, or a trigger or the tool. Check that table's foreign keys."
                    .formatted(Words.count(rows, "row"), table)));
  }
}
