package blastmark.connector.feed;

import blastmark.common.format.Words;
import blastmark.common.model.Operation;
import blastmark.common.sql.TableName;
import blastmark.connector.model.Gap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a foreign key may have changed. PostgreSQL logs them after the statement's own, and
 * a feed has no foreign keys, so it cannot tell them from a trigger's.
 */
final class Cascades {
  private static final int MOST_VALUES = 100_000;

  /** Matches {@code thread_id}, {@code replyTo} and {@code manager}. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?s)(?i:.*(?:_(?:id|uuid|key|code|ref|to|of|by)|parent.*|manager|mgr|boss|supervisor))|.*[a-z](?:I[dD]|To|Of|By)");

  /** The hashes of the values that other rows may have referred to, or may now refer to. */
  private final Set<Integer> referred = new HashSet<>();

  /** What identified the deleted rows. */
  private final References deleted = new References();

  /** The old and new values of the columns that an UPDATE set, and that may be unique. */
  private final References renamed = new References();

  private boolean lacksOldIdentifier;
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

  /**
   * Notes what identified a row that the statement or a cascade changed. Here a changed key is one
   * UPDATE.
   *
   * @param set the columns that the statement sets
   */
  void noteIdentifiers(FeedRow row, List<String> set) {
    if (claim.dialect() != Dialect.POSTGRESQL) {
      return;
    } else if (row.operation() == Operation.DELETE) {
      row.before()
          .forEach(
              (column, value) -> {
                if (row.mayBeKey(column)
                    || (!value.isNumber() && References.isNamedAsIdentifier(column))) {
                  deleted.add(column, value);
                }
              });
    } else if (row.operation() == Operation.UPDATE) {
      for (String column : set) {
        if (row.mayHaveChanged(column) && mayBeUnique(row, column)) {
          renamed.add(column, row.after().get(column));
          renamed.add(
              column,
              row.mayBeKey(column) || row.beforeIsWhole() ? row.before().get(column) : null);
          lacksOldIdentifier |= row.before().isEmpty() && References.isNamedAsIdentifier(column);
        }
      }
    }
  }

  private static boolean mayBeUnique(FeedRow row, String column) {
    FeedValue now = row.after().get(column);
    return row.mayBeKey(column)
        || References.isNamedAsIdentifier(column)
        || (now != null
            && now.isText()
            && !Encodings.isTime(String.valueOf(now.text()))
            && row.rule(column).shownDefault() == null);
  }

  /** Whether a key such as {@code parent_id} could have changed a row of the statement's table. */
  boolean fitsOwnTable(FeedRow row) {
    boolean isDelete = row.operation() == Operation.DELETE;
    Map<String, FeedValue> shown = isDelete ? row.before() : row.after();
    // Without the old row, a reference that may be NULL is shown as NULL.
    boolean mayHideReference =
        !deleted.isEmpty()
            && !row.beforeIsWhole()
            && shown.entrySet().stream()
                .anyMatch(
                    it -> it.getValue().text() == null && REFERENCE.matcher(it.getKey()).matches());
    return switch (row.operation()) {
      case DELETE ->
          mayHideReference
              || shown.entrySet().stream()
                  .filter(it -> !it.getKey().equalsIgnoreCase("id"))
                  .anyMatch(it -> deleted.mayPointAt(it.getKey(), it.getValue(), true));
      case UPDATE ->
          mayHideReference || repoints(row, deleted, true) || repoints(row, renamed, true);
      case INSERT, TRUNCATE -> false;
    };
  }

  private static boolean repoints(FeedRow row, References targets, boolean inSameTable) {
    return !targets.isEmpty()
        && row.columns().stream()
            .filter(row::mayHaveChanged)
            .filter(column -> !row.before().isEmpty() || !row.mayBeKey(column))
            .anyMatch(
                column ->
                    targets.mayPointAt(column, row.before().get(column), inSameTable)
                        || targets.mayPointAt(column, row.after().get(column), inSameTable));
  }

  /** Counts a row as one that a cascade may have changed. */
  void take(FeedRow row) {
    rowsByTable.merge(row.table(), 1L, Long::sum);
    noteIdentifiers(row, List.of());
  }

  /** Takes a row of another table if a cascade could have changed it. */
  boolean takes(FeedRow row) {
    boolean mayBeCascade = (hasDeleted && fits(row)) || followsRenaming(row);
    justDeletedFrom = mayBeCascade && row.operation() == Operation.DELETE ? row.table() : null;
    if (mayBeCascade) {
      take(row);
      if (row.operation() != Operation.UPDATE) {
        follow(row);
      }
    }
    return mayBeCascade;
  }

  /** ON UPDATE CASCADE, for a key that points at a unique column outside the primary key. */
  private boolean followsRenaming(FeedRow row) {
    return switch (row.operation()) {
      case UPDATE -> repoints(row, renamed, false);
      // The first half of a changed key, which holds the reference.
      case DELETE ->
          row.before().entrySet().stream()
              .filter(it -> !it.getKey().equalsIgnoreCase("id"))
              .filter(it -> row.likelyKey().isEmpty() || row.mayBeKey(it.getKey()))
              .anyMatch(
                  it ->
                      lacksOldIdentifier || renamed.mayPointAt(it.getKey(), it.getValue(), false));
      case INSERT, TRUNCATE -> false;
    };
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
