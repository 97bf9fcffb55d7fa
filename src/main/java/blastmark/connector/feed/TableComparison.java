package blastmark.connector.feed;

import blastmark.common.format.Words;
import blastmark.common.model.Operation;
import blastmark.common.sql.Expression;
import blastmark.common.sql.Footprint;
import blastmark.common.sql.Footprint.Change;
import blastmark.common.sql.Footprint.Value;
import blastmark.common.sql.Literal;
import blastmark.common.sql.StatementKind;
import blastmark.connector.feed.FeedValue.Form;
import blastmark.connector.model.Expected;
import blastmark.connector.model.Gap;
import blastmark.connector.verdict.RowComparison;
import blastmark.connector.verdict.RowReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares one transaction's rows of one table with the statement's writes to that table. */
final class TableComparison {
  private final Claim claim;
  private final List<Footprint> footprints;
  private final String table;
  private final List<String> key;
  private final Findings findings;
  private final ExpectedWrites writes;
  private final RowComparison comparison;
  private final ValueComparison values;
  private final Map<String, Literal> literals = new HashMap<>();

  private final boolean keyIsNamed;
  private long rows;

  /** Some row is not known to have met the whole WHERE. */
  private boolean goesByCount;

  /** A DELETE that is the first half of a changed key, if an INSERT comes next. */
  private @Nullable FeedRow leaving;

  /**
   * @param first null if the transaction has no row of the table
   */
  TableComparison(
      Claim claim, List<Footprint> footprints, @Nullable FeedRow first, Findings findings) {
    this.claim = claim;
    this.footprints = footprints;
    this.findings = findings;
    table = (first == null ? footprints.get(0).table() : first.table()).toString();
    key = first == null ? List.of("id") : first.likelyKey();
    keyIsNamed = first != null && !first.key().isEmpty();
    writes =
        new ExpectedWrites(claim, table, first == null ? List.of() : first.columns(), findings);
    comparison = new RowComparison(footprints.stream().map(writes::of).toList());
    values = new ValueComparison(claim.dialect());
  }

  void add(FeedRow row) {
    FeedRow left = leaving;
    leaving = null;
    if (left != null && row.operation() == Operation.INSERT && changesKey(left, row)) {
      compare(
          new FeedRow(
              row.table(),
              Operation.UPDATE,
              row.key(),
              left.before(),
              row.after(),
              left.beforeIsWhole() || keepsOtherColumns(left, row),
              row.derived(),
              row.at()));
      return;
    }
    if (left != null) {
      compare(left);
    }
    if (row.operation() == Operation.DELETE
        && !may(StatementKind.DELETE)
        && may(StatementKind.UPDATE)) {
      leaving = row;
    } else {
      compare(row);
    }
  }

  private Stream<Change> changes() {
    return footprints.stream().flatMap(footprint -> footprint.changes().stream());
  }

  private boolean may(StatementKind operation) {
    return changes().anyMatch(change -> change.operation() == operation);
  }

  private Stream<String> setColumns() {
    return changes()
        .filter(change -> change.operation() == StatementKind.UPDATE)
        .flatMap(change -> writes.targets(change).stream());
  }

  private boolean changesKey(FeedRow deleted, FeedRow inserted) {
    return setColumns()
        .filter(column -> key.isEmpty() || key.contains(column))
        .anyMatch(column -> !isUnchanged(deleted, inserted, column));
  }

  /** Then the old row's values are no placeholders. */
  private boolean keepsOtherColumns(FeedRow deleted, FeedRow inserted) {
    List<String> set =
        setColumns()
            .filter(it -> key.isEmpty() ? inserted.mayBeKey(it) : key.contains(it))
            .toList();
    return inserted.columns().stream()
        .filter(column -> !inserted.derived().contains(column))
        .allMatch(column -> set.contains(column) || isUnchanged(deleted, inserted, column));
  }

  private static boolean isUnchanged(FeedRow deleted, FeedRow inserted, String column) {
    FeedValue old = deleted.before().get(column);
    FeedValue now = inserted.after().get(column);
    return old != null && now != null && Objects.equals(old.text(), now.text());
  }

  private void compare(FeedRow row) {
    rows++;
    if (row.operation() == Operation.UPDATE && !row.beforeIsWhole()) {
      noOldRow();
    }
    comparison.add(row.shape(), row.image(), new Reading(row));
  }

  private void noOldRow() {
    findings.gap(
        Gap.OLD_IMAGE_MISSING,
        "The feed does not show that it has the whole old rows of %s. That takes REPLICA IDENTITY FULL."
            .formatted(table));
  }

  private Literal literal(String sql) {
    return literals.computeIfAbsent(sql, Literal::of);
  }

  /** Call it once, after the last row. */
  void finish() {
    FeedRow left = leaving;
    if (left != null) {
      compare(left);
    }
    footprints.forEach(this::checkCount);
    if (mayCountUnchangedRows() && comparison.allowFewerRows()) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "The feed shows fewer rows of %s than were claimed. MySQL logs no row that already had the new values, and many tools count those."
              .formatted(table));
    }
    findings.add(comparison.verdict(rows), comparison.diff());
  }

  private void checkCount(Footprint footprint) {
    long expected = writes.rows(footprint);
    Long claimed = claim.rows();
    Change change = footprint.changes().get(0);
    if (expected != Expected.UNCOUNTED) {
      if (footprint.outermost() && claimed != null && claimed != expected) {
        findings.mismatch(
            "The statement lists %s, and %d were claimed."
                .formatted(Words.count(expected, "row"), claimed));
      }
    } else if (footprints.size() == 1 && keyIsNamed && rows > mostRows(change)) {
      findings.mismatch(
          "The statement names %s of %s by key, and the feed shows %d changes."
              .formatted(Words.count(mostRows(change), "row"), table, rows));
    } else if (rows == 0 || rows > mostRows(change) || goesByCount) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "Only a count could show which rows of %s are the statement's. %s"
              .formatted(
                  table,
                  footprint.outermost()
                      ? "Give it with --rows."
                      : "A write inside WITH has none."));
    }
  }

  /** How many keys the WHERE admits. */
  private long mostRows(Change change) {
    double most = key.isEmpty() ? Double.POSITIVE_INFINITY : 1;
    for (String column : key) {
      most *=
          change.conditions().stream()
              .filter(it -> writes.column(it.column()).equals(column))
              .mapToDouble(it -> it.values().size())
              .min()
              .orElse(Double.POSITIVE_INFINITY);
    }
    return (long) most;
  }

  private boolean mayCountUnchangedRows() {
    Change change = footprints.get(0).changes().get(0);
    return claim.dialect() == Dialect.MYSQL
        && change.operation() == StatementKind.UPDATE
        && writes.rows(footprints.get(0)) <= mostRows(change)
        && change.conditions().stream().noneMatch(it -> isOverwritten(it, change));
  }

  /**
   * As in {@code SET status = 'paid' WHERE status = 'new'}, which changes each row that it picks.
   */
  private boolean isOverwritten(Footprint.Condition condition, Change update) {
    int place = update.columns().indexOf(condition.column());
    if (place < 0 || !(update.values().get(place) instanceof Value.Constant constant)) {
      return false;
    }
    Literal set = literal(constant.sql());
    Form form = set.kind() == Literal.Kind.STRING ? Form.UNTYPED_TEXT : Form.NUMBER;
    FeedValue after =
        new FeedValue(form, set.kind() == Literal.Kind.NULL ? null : set.text(), false);
    return condition.values().stream()
        .allMatch(it -> values.picked(literal(it.sql()), after) == Agreement.DIFFERENT);
  }

  /** Answers for one row, and records what it could not tell. */
  private final class Reading implements RowReading {
    private final FeedRow row;

    Reading(FeedRow row) {
      this.row = row;
    }

    @Override
    public boolean mayBePickedBy(Expected change) {
      Expression where = writes.where(change);
      boolean isCounted = change.rows() != Expected.UNCOUNTED;
      OldRow old = oldRow(column -> !mayBePlaceholder(column), change.mayChange()::contains);
      Agreement met = old.is(where, true);
      if (met == Agreement.UNKNOWN && isCounted && !row.beforeIsWhole()) {
        // A value that is unlike a placeholder can bear the WHERE out, though not refute it.
        OldRow shown = oldRow(this::isUnlikePlaceholder, change.mayChange()::contains);
        Agreement again = shown.is(where, true);
        if (again != Agreement.DIFFERENT) {
          met = again;
          old = shown;
        }
      }
      for (OldRow.Doubt doubt : old.doubts()) {
        boolean isLeftToCount = !report(doubt, true);
        goesByCount |= isLeftToCount;
        if (isLeftToCount && isCounted && change.operation() != Operation.INSERT) {
          findings.note(
              "Part of what picks the rows of %s takes a database to work out, so they go by their count."
                  .formatted(table));
        }
      }
      return met != Agreement.DIFFERENT;
    }

    private OldRow oldRow(Predicate<String> isTrusted, Predicate<String> mayChange) {
      return new OldRow(
          values,
          spelled -> {
            String column = writes.column(spelled);
            if (row.before().isEmpty()) {
              // Without an old row, the key has not changed.
              FeedValue value = row.after().get(column);
              boolean mayHaveChanged =
                  mayChange.test(column)
                      || row.derived().contains(column)
                      || (value != null && Times.isCurrent(value, row.at()) != Agreement.DIFFERENT);
              return row.mayBeKey(column) || !mayHaveChanged ? value : null;
            }
            return isTrusted.test(column) ? row.before().get(column) : null;
          },
          row.at());
    }

    private boolean mayBePlaceholder(String column) {
      return !row.beforeIsWhole()
          && !(row.mayBeKey(column) && (keyIsNamed || isUnlikePlaceholder(column)));
    }

    private boolean isUnlikePlaceholder(String column) {
      FeedValue value = row.before().get(column);
      return value != null && (row.key().contains(column) || !value.looksLikePlaceholder());
    }

    /** False if the doubt is no gap, as the feed could not settle it with any setting. */
    private boolean report(OldRow.Doubt doubt, boolean inWhere) {
      String spelled = doubt.column();
      String column = spelled == null ? null : writes.column(spelled);
      if (column == null || !row.columns().contains(column)) {
        return false;
      } else if (doubt.cause() == OldRow.Cause.NO_VALUE) {
        noOldRow();
      } else if (doubt.cause() == OldRow.Cause.NOT_COMPARABLE) {
        show(column, doubt.given(), inWhere);
      } else if (row.likelyKey().contains(column) && isSoughtByEquality(spelled)) {
        show(column, doubt.given(), inWhere);
      } else {
        return false;
      }
      return true;
    }

    private boolean isSoughtByEquality(@Nullable String spelled) {
      return changes()
          .flatMap(change -> change.conditions().stream())
          .anyMatch(it -> it.column().equals(spelled));
    }

    private void show(String column, @Nullable String given, boolean old) {
      FeedValue value = (old && !row.before().isEmpty() ? row.before() : row.after()).get(column);
      notCompared(column, given, value == null ? null : value.text());
    }

    private boolean mayBeResultOf(Expression formula, String column, FeedValue stored) {
      List<String> set = setColumns().toList();
      // MySQL assigns from left to right, and each value sees those before it.
      List<String> earlier =
          claim.dialect() == Dialect.MYSQL ? set.subList(0, set.indexOf(column)) : List.of();
      OldRow old =
          new OldRow(
              values,
              spelled -> {
                String read = writes.column(spelled);
                return earlier.contains(read)
                    ? row.after().get(read)
                    : mayBePlaceholder(read) ? null : row.before().get(read);
              },
              row.at());
      Agreement agreement = old.gives(formula, stored, column);
      if (agreement == Agreement.UNKNOWN
          && old.doubts().stream().anyMatch(doubt -> !report(doubt, false))) {
        writes.noteComputed(column);
      }
      return agreement != Agreement.DIFFERENT;
    }

    @Override
    public boolean mayHold(String column, @Nullable String wanted, boolean spelledAlike) {
      FeedValue stored = Objects.requireNonNull(row.after().get(column));
      Expression formula = writes.computed(Objects.requireNonNull(wanted));
      if (formula != null) {
        return mayBeResultOf(formula, column, stored);
      }
      Literal given = literal(wanted);
      if (asksForNextId(column, given)) {
        return true;
      }
      Agreement agreement = values.stored(given, stored, row.at());
      if (agreement == Agreement.UNKNOWN) {
        notCompared(column, wanted, stored.text());
        if (given.kind() == Literal.Kind.NULL) {
          findings.note(
              "The feed may show a column's default in place of NULL. Record it with replace.null.with.default=false.");
        }
      }
      return agreement != Agreement.DIFFERENT;
    }

    /** MySQL's AUTO_INCREMENT replaces NULL and 0. */
    private boolean asksForNextId(String column, Literal given) {
      return claim.dialect() == Dialect.MYSQL
          && row.operation() == Operation.INSERT
          && (given.kind() == Literal.Kind.NULL
              || given.equals(new Literal(Literal.Kind.NUMBER, "0")))
          && row.mayBeKey(column);
    }

    @Override
    public boolean mayBeStamped(String column) {
      FeedValue stored = Objects.requireNonNull(row.after().get(column));
      if (row.derived().contains(column)) {
        findings.note("%s.%s is derived from other columns.".formatted(table, column));
        return true;
      } else if (stored.isUntyped() && Encodings.isSearchWords(String.valueOf(stored.text()))) {
        notCompared(column, null, stored.text());
        return true;
      }
      Agreement isCurrent = Times.isCurrent(stored, row.at());
      if (isCurrent == Agreement.SAME) {
        findings.note("%s.%s was set to the current time.".formatted(table, column));
      } else if (isCurrent == Agreement.UNKNOWN) {
        notCompared(column, null, stored.text());
      }
      return isCurrent != Agreement.DIFFERENT;
    }

    private void notCompared(String column, @Nullable String given, @Nullable String stored) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "A value of %s.%s is shown, and not compared.".formatted(table, column));
      findings.show(row, column, given, stored);
    }
  }
}
