package blastmark.connector.feed;

import blastmark.common.format.Words;
import blastmark.common.model.Operation;
import blastmark.common.sql.Footprint;
import blastmark.common.sql.Footprint.Change;
import blastmark.common.sql.Footprint.Value;
import blastmark.common.sql.Literal;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import blastmark.connector.model.Gap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows that an UPDATE or a DELETE should have changed and did not, among those that the
 * feed showed before. That is no mismatch: the statement may not have seen another writer's row,
 * and a feed misses MySQL's cascades.
 */
final class MissedRows {
  private static final int MOST_ROWS = 10_000;
  private static final int MOST_KEY_BYTES = 2000;

  private record Key(TableName table, Map<String, @Nullable String> values) {}

  /**
   * @param row with only its key
   * @param transaction the last to change it; null for the snapshot
   */
  private record Picked(FeedRow row, @Nullable String transaction) {}

  private final Claim claim;
  private final ValueComparison values;

  /** Null unless the statement is one plain UPDATE or DELETE. */
  private final @Nullable Change change;

  /** The rows that the statement would change if it ran at this point of the feed. */
  private final Map<Key, Picked> picked = new LinkedHashMap<>();

  private boolean hasSnapshot;

  MissedRows(Claim claim) {
    this.claim = claim;
    values = new ValueComparison(claim.dialect(), claim.zone());
    List<Change> all = claim.footprints().stream().flatMap(it -> it.changes().stream()).toList();
    change = all.size() == 1 && all.get(0).operation() != StatementKind.INSERT ? all.get(0) : null;
  }

  /** Then a row of the statement's table that the feed does not show is not there. */
  boolean hasSnapshot() {
    return hasSnapshot;
  }

  boolean follows(TableName table) {
    return change != null && claim.mayWrite(table);
  }

  /**
   * @param transaction null for a row of the snapshot
   */
  void add(FeedRow row, @Nullable String transaction) {
    if (change == null || !follows(row.table())) {
      return;
    } else if (row.operation() == Operation.TRUNCATE) {
      picked.keySet().removeIf(it -> it.table().equals(row.table()));
      return;
    }
    hasSnapshot |= transaction == null;
    picked.remove(new Key(row.table(), FeedRow.texts(key(row, row.before()))));
    Map<String, FeedValue> key = key(row, row.after());
    Key now = new Key(row.table(), FeedRow.texts(key));
    picked.remove(now);
    if (!key.isEmpty() && picked.size() < MOST_ROWS && wouldChange(change, row.after())) {
      FeedRow kept =
          new FeedRow(
              row.table(), Operation.INSERT, List.of(), Map.of(), key, false, Map.of(), null);
      if (kept.size() <= MOST_KEY_BYTES) {
        picked.put(now, new Picked(kept, transaction));
      }
    }
  }

  private static Map<String, FeedValue> key(FeedRow row, Map<String, FeedValue> side) {
    Map<String, FeedValue> key = new LinkedHashMap<>(side);
    key.keySet().retainAll(row.likelyKey());
    return key;
  }

  /** The statement's time is not known yet, so a condition on the clock picks nothing. */
  private boolean wouldChange(Change change, Map<String, FeedValue> row) {
    Calculation calculation = new Calculation(values, spelled -> value(row, spelled), null);
    if (new OldRow(calculation).is(change.where(), true) != Agreement.SAME) {
      return false;
    } else if (change.operation() == StatementKind.DELETE || claim.dialect() != Dialect.MYSQL) {
      return true;
    }
    // MySQL logs no row that already had the new values.
    for (int i = 0; i < Math.min(change.columns().size(), change.values().size()); i++) {
      String column = change.columns().get(i);
      FeedValue old = value(row, column);
      Footprint.Computed formula = change.computed().get(column);
      Agreement hadIt = Agreement.UNKNOWN;
      if (old != null && change.values().get(i) instanceof Value.Constant constant) {
        hadIt = values.stored(Literal.of(constant.sql()), old, null);
      } else if (old != null && formula != null) {
        hadIt = calculation.gives(formula.value(), old, column);
      }
      if (hadIt != Agreement.SAME) {
        return true;
      }
    }
    return false;
  }

  private @Nullable FeedValue value(Map<String, FeedValue> row, String spelled) {
    return row.entrySet().stream()
        .filter(it -> claim.isSameName(spelled, it.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  /** Call it when the action's transaction commits. */
  void report(String transaction, Findings findings) {
    List<FeedRow> missed =
        picked.values().stream()
            .filter(it -> !transaction.equals(it.transaction()))
            .map(Picked::row)
            .toList();
    if (missed.isEmpty()) {
      return;
    }
    findings.gap(
        Gap.FOOTPRINT_UNKNOWN,
        "At least %s of %s met the WHERE earlier in the feed, and did not change. The tool may have left rows out, or another writer, a cascade or row security may account for it. Look the shown keys up in the database."
            .formatted(Words.count(missed.size(), "row"), missed.get(0).table()));
    for (FeedRow row : missed) {
      row.after().forEach((column, value) -> findings.show(row, column, null, value.text()));
    }
  }
}
