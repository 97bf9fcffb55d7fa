package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.Expression;
import blastmark.common.sql.Literal;
import blastmark.connector.model.Expected;
import blastmark.connector.model.Gap;
import blastmark.connector.verdict.RowReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one table's rows for the comparison. Whatever it cannot tell, it records as a gap. */
final class FeedReadings {
  private final ExpectedWrites writes;
  private final List<String> set;
  private final ValueComparison values;
  private final Findings findings;
  private final Map<String, Literal> literals = new HashMap<>();

  /**
   * @param set the columns that the statement sets, in its order
   */
  FeedReadings(ExpectedWrites writes, List<String> set, ValueComparison values, Findings findings) {
    this.writes = writes;
    this.set = set;
    this.values = values;
    this.findings = findings;
  }

  RowReading of(FeedRow row) {
    Reading reading = new Reading(row);
    if (row.operation() == Operation.UPDATE && !row.beforeIsWhole()) {
      reading.noOldRow();
    }
    return reading;
  }

  private final class Reading implements RowReading {
    private final FeedRow row;
    private final FilledColumns filled;

    Reading(FeedRow row) {
      this.row = row;
      this.filled = new FilledColumns(row, values);
    }

    @Override
    public boolean mayBePickedBy(Expected change) {
      if (change.operation() == Operation.INSERT) {
        return true;
      }
      Expression where = writes.where(change);
      OldRow old = oldRow(column -> !mayBePlaceholder(column), change.mayChange()::contains);
      Agreement met = old.is(where, true);
      if (met == Agreement.UNKNOWN && change.rows() != Expected.UNCOUNTED && !row.beforeIsWhole()) {
        // A value that is unlike a placeholder can bear the WHERE out, though not refute it.
        OldRow shown = oldRow(this::isLikelyReal, change.mayChange()::contains);
        Agreement again = shown.is(where, true);
        if (again != Agreement.DIFFERENT) {
          met = again;
          old = shown;
        }
      }
      old.doubts().forEach(this::reportInWhere);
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
                      || row.rule(column).isDerived()
                      || (value != null && Times.isCurrent(value, row.at()) != Agreement.DIFFERENT);
              return row.mayBeKey(column) || !mayHaveChanged ? value : null;
            }
            return isTrusted.test(column) ? row.before().get(column) : null;
          },
          row.at());
    }

    private boolean mayBePlaceholder(String column) {
      return !row.beforeIsWhole() && !(row.mayBeKey(column) && isUnlikePlaceholder(column));
    }

    private boolean isUnlikePlaceholder(String column) {
      FeedValue value = row.before().get(column);
      return value != null && (row.key().contains(column) || !value.looksLikePlaceholder());
    }

    /** A bare value may be its column's default, so most of the row must look real too. */
    private boolean isLikelyReal(String column) {
      FeedValue value = row.before().get(column);
      if (value == null || !isUnlikePlaceholder(column)) {
        return false;
      } else if (row.mayBeKey(column) || !value.mayBeDefault()) {
        return true;
      }
      List<String> others = row.before().keySet().stream().filter(it -> !row.mayBeKey(it)).toList();
      return 2 * others.stream().filter(this::isUnlikePlaceholder).count() > others.size();
    }

    private void reportInWhere(OldRow.Doubt doubt) {
      String column = columnOf(doubt);
      if (column == null) {
        findings.gap(
            Gap.FOOTPRINT_UNKNOWN,
            "Part of what picks the rows of %s takes a database to work out, so only their count was compared."
                .formatted(row.table()));
      } else if (doubt.cause() == OldRow.Cause.NO_VALUE) {
        noOldRow();
      } else {
        FeedValue value = (row.before().isEmpty() ? row.after() : row.before()).get(column);
        notCompared(column, doubt.given(), value == null ? null : value.text());
      }
    }

    /** Null unless the doubt is about a column that the feed has. */
    private @Nullable String columnOf(OldRow.Doubt doubt) {
      String spelled = doubt.column();
      String column = spelled == null ? null : writes.column(spelled);
      return column != null && row.columns().contains(column) ? column : null;
    }

    @Override
    public boolean mayHold(String column, @Nullable String expected, boolean spelledAlike) {
      String wanted = Objects.requireNonNull(expected);
      FeedValue stored = stored(column);
      Expression formula = writes.computed(wanted);
      if (formula != null) {
        return mayBeResultOf(formula, wanted, column);
      } else if (wanted.equals(ExpectedWrites.NOT_KNOWN)) {
        return isPossible(Agreement.UNKNOWN, column, null);
      } else if (wanted.equals(ExpectedWrites.DEFAULT)) {
        return mayBeDefault(column);
      }
      Literal given = literals.computeIfAbsent(wanted, Literal::of);
      if (filled.asksForNextId(column, given)) {
        return true;
      }
      Agreement agreement = values.stored(given, stored, row.at());
      if (agreement == Agreement.UNKNOWN
          && given.kind() == Literal.Kind.NULL
          && !stored.isStarred()) {
        findings.note(
            "The feed may show a column's default in place of NULL. Record it with replace.null.with.default=false.");
      }
      return isPossible(agreement, column, wanted);
    }

    private boolean mayBeDefault(String column) {
      Agreement agreement = filled.isDefault(column);
      if (agreement == Agreement.UNKNOWN
          && stored(column).isUntyped()
          && row.rule(column).equals(ColumnRule.UNKNOWN)) {
        findings.note(
            "Bare values do not show a column's default. Record the feed with schemas.enable=true.");
      }
      return isPossible(agreement, column, ExpectedWrites.DEFAULT);
    }

    private boolean mayBeResultOf(Expression formula, String spelling, String column) {
      // MySQL assigns from left to right, and each value sees those before it.
      List<String> earlier =
          values.dialect() == Dialect.MYSQL ? set.subList(0, set.indexOf(column)) : List.of();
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
      Agreement agreement = old.gives(formula, stored(column), column);
      if (agreement == Agreement.UNKNOWN
          && old.doubts().stream()
              .anyMatch(it -> it.cause() == OldRow.Cause.NO_VALUE && columnOf(it) != null)) {
        noOldRow();
        return true;
      }
      return isPossible(agreement, column, spelling);
    }

    @Override
    public boolean mayBeStamped(String column) {
      Agreement agreement = filled.isMaintained(column);
      if (agreement == Agreement.SAME) {
        findings.note(
            "%s.%s %s."
                .formatted(
                    row.table(),
                    column,
                    row.rule(column).isDerived()
                        ? "is derived from other columns"
                        : "was set to the current time"));
      } else if (agreement == Agreement.UNKNOWN) {
        findings.note(
            "%s.%s changed, though the statement does not set it, and the feed does not show that the database maintains it."
                .formatted(row.table(), column));
      }
      return isPossible(agreement, column, null);
    }

    private FeedValue stored(String column) {
      return Objects.requireNonNull(row.after().get(column));
    }

    /** Shows the new value if it could not be compared. */
    private boolean isPossible(Agreement agreement, String column, @Nullable String given) {
      if (agreement == Agreement.UNKNOWN) {
        notCompared(column, given, stored(column).text());
      }
      return agreement != Agreement.DIFFERENT;
    }

    private void notCompared(String column, @Nullable String given, @Nullable String stored) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "A value of %s.%s is shown, and not compared.".formatted(row.table(), column));
      findings.show(row, column, given, stored);
    }

    private void noOldRow() {
      findings.gap(
          Gap.OLD_IMAGE_MISSING,
          "The feed does not show that it has the whole old rows of %s. That takes REPLICA IDENTITY FULL."
              .formatted(row.table()));
    }
  }
}
