package blastmark.connector.feed;

import blastmark.common.model.Operation;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A feed shows a changed key as a DELETE and an INSERT. This makes one UPDATE of them again. */
final class KeyChanges {
  private final List<String> key;
  private final List<String> set;
  private final Times times;
  private final Consumer<FeedRow> next;

  /** A DELETE that is the first half of a changed key, if an INSERT comes next. */
  private @Nullable FeedRow leaving;

  /**
   * @param set the columns that the statement sets; empty to pass every row on as it is
   */
  KeyChanges(List<String> key, List<String> set, Times times, Consumer<FeedRow> next) {
    this.key = key;
    this.set = set;
    this.times = times;
    this.next = next;
  }

  void add(FeedRow row) {
    FeedRow left = leaving;
    if (left != null && row.operation() == Operation.INSERT && changesKey(left, row)) {
      leaving = null;
      next.accept(
          new FeedRow(
              row.table(),
              Operation.UPDATE,
              row.key(),
              left.before(),
              row.after(),
              left.beforeIsWhole() || keepsOtherColumns(left, row),
              row.rules(),
              row.at()));
      return;
    }
    finish();
    if (row.operation() == Operation.DELETE && !set.isEmpty()) {
      leaving = row;
    } else {
      next.accept(row);
    }
  }

  /** Passes on the DELETE that is still waiting for its INSERT. */
  void finish() {
    FeedRow left = leaving;
    leaving = null;
    if (left != null) {
      next.accept(left);
    }
  }

  private boolean changesKey(FeedRow deleted, FeedRow inserted) {
    return set.stream()
        .filter(column -> key.isEmpty() || key.contains(column))
        .anyMatch(column -> !isUnchanged(deleted, inserted, column));
  }

  /** Then the old row's values are no placeholders. */
  private boolean keepsOtherColumns(FeedRow deleted, FeedRow inserted) {
    List<String> setKey =
        set.stream()
            .filter(it -> key.isEmpty() ? inserted.mayBeKey(it) : key.contains(it))
            .toList();
    List<String> others =
        inserted.columns().stream()
            .filter(column -> !setKey.contains(column) && !inserted.rule(column).isDerived())
            .toList();
    Predicate<String> restamped = column -> isRestamped(deleted, inserted, column);
    // A row that was reset to NULLs and defaults looks like its own placeholders.
    boolean isReal =
        deleted.showsRealOldValue()
            || others.stream().anyMatch(restamped)
            || others.stream().allMatch(inserted::mayBeKey);
    return isReal
        && others.stream().allMatch(restamped.or(column -> isUnchanged(deleted, inserted, column)));
  }

  /** From one real time to the current one, as a trigger does to {@code updated_at}. */
  private boolean isRestamped(FeedRow deleted, FeedRow inserted, String column) {
    FeedValue old = deleted.before().get(column);
    FeedValue now = inserted.after().get(column);
    return old != null
        && now != null
        && !old.looksLikePlaceholder()
        && times.isCurrent(now, inserted.at()) == Agreement.SAME;
  }

  private static boolean isUnchanged(FeedRow deleted, FeedRow inserted, String column) {
    FeedValue old = deleted.before().get(column);
    FeedValue now = inserted.after().get(column);
    return old != null && now != null && Objects.equals(old.text(), now.text());
  }
}
