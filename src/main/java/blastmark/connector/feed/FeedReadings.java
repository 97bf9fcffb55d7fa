package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.Expression;
import blastmark.common.sql.Literal;
import blastmark.connector.model.Expected;
import blastmark.connector.model.Gap;
import blastmark.connector.verdict.RowReading;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one table's rows for the comparison. Whatever it cannot tell, it records as a gap. */
final class FeedReadings {
  private final ExpectedWrites writes;
  private final List<String> set;
  private final ValueComparison values;
  private final Findings findings;
  private final Advice advice;
  private final Map<String, Literal> literals = new HashMap<>();

  /** For each column that an INSERT left to the database, the first row that has a value there. */
  private final Map<String, FeedRow> filledIn = new LinkedHashMap<>();

  /**
   * @param set the columns that the statement sets, in its order
   */
  FeedReadings(ExpectedWrites writes, List<String> set, ValueComparison values, Findings findings) {
    this.writes = writes;
    this.set = set;
    this.values = values;
    this.findings = findings;
    advice = new Advice(values.times().knowsZone());
  }

  RowReading of(FeedRow row) {
    Reading reading = new Reading(row);
    if (row.operation() == Operation.UPDATE && !row.beforeIsWhole()) {
      reading.noOldRow();
    }
    if (row.operation() == Operation.UPDATE) {
      // The stars are the same before and after, whatever was written.
      row.after()
          .forEach(
              (column, value) -> {
                if (value.isStarred() && !set.contains(column)) {
                  reading.notCompared(column, null, value.text(), Advice.MASKED);
                }
              });
    }
    return reading;
  }

  /** Whether the row met the change's WHERE. It records no gap. */
  Agreement isPicked(FeedRow row, Expected change) {
    return new Reading(row).trustedOldRow(change).is(writes.where(change), true);
  }

  /** Call it after the last row, so that the values that make a gap are shown first. */
  void showFilled() {
    if (filledIn.isEmpty()) {
      return;
    }
    FeedRow first = filledIn.values().iterator().next();
    List<String> columns = first.columns().stream().filter(filledIn::containsKey).toList();
    findings.note(
        "Filled by the database, so shown and not compared: %s of %s."
            .formatted(String.join(", ", columns), first.table()));
    for (String column : columns) {
      FeedRow row = Objects.requireNonNull(filledIn.get(column));
      findings.show(row, column, null, Objects.requireNonNull(row.after().get(column)).text());
    }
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
      OldRow old = trustedOldRow(change);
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

    private OldRow trustedOldRow(Expected change) {
      return oldRow(column -> !mayBePlaceholder(column), change.mayChange()::contains);
    }

    private OldRow oldRow(Predicate<String> isTrusted, Predicate<String> mayChange) {
      Function<String, @Nullable FeedValue> columns =
          spelled -> {
            String column = writes.column(spelled);
            if (row.before().isEmpty()) {
              // Without an old row, the key has not changed.
              FeedValue value = row.after().get(column);
              boolean mayHaveChanged =
                  mayChange.test(column)
                      || row.rule(column).isDerived()
                      || (value != null && filled.isCurrent(column) != Agreement.DIFFERENT);
              return row.mayBeKey(column) || !mayHaveChanged ? value : null;
            }
            return isTrusted.test(column) ? row.before().get(column) : null;
          };
      return new OldRow(new Calculation(values, columns, row.at()));
    }

    private boolean mayBePlaceholder(String column) {
      return !row.beforeIsWhole() && !(row.mayBeKey(column) && isUnlikePlaceholder(column));
    }

    private boolean isUnlikePlaceholder(String column) {
      FeedValue value = row.before().get(column);
      return value != null && (row.key().contains(column) || !value.looksLikePlaceholder());
    }

    /** A bare value may be its column's default, so another must show that the row is real. */
    private boolean isLikelyReal(String column) {
      return isUnlikePlaceholder(column) && (row.mayBeKey(column) || row.showsRealOldValue());
    }

    private void reportInWhere(Doubt doubt) {
      String column = columnOf(doubt);
      if (column == null) {
        findings.gap(
            Gap.FOOTPRINT_UNKNOWN,
            "Part of what picks the rows of %s takes a database to work out, so only their count was compared. Pick them by their own columns, such as the key."
                .formatted(row.table()));
      } else if (doubt.cause() == Doubt.Cause.NO_VALUE) {
        noOldRow();
      } else {
        FeedValue value = (row.before().isEmpty() ? row.after() : row.before()).get(column);
        String given = doubt.given();
        notCompared(
            column,
            given,
            value == null ? null : value.text(),
            value == null
                ? Advice.CONSTANT
                : advice.about(value, given == null ? null : literal(given)));
      }
    }

    /** Null unless the doubt is about a column that the feed has. */
    private @Nullable String columnOf(Doubt doubt) {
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
        return isPossible(Agreement.UNKNOWN, column, null, () -> Advice.CONSTANT);
      } else if (wanted.equals(ExpectedWrites.DEFAULT)) {
        return mayBeDefault(column);
      }
      Literal given = literal(wanted);
      if (filled.asksForNextId(column, given)) {
        filledIn.putIfAbsent(column, row);
        return true;
      }
      Agreement agreement = values.stored(given, stored, row.at());
      if (agreement == Agreement.DIFFERENT && filled.mayBeRestamped(column)) {
        return isPossible(Agreement.UNKNOWN, column, wanted, () -> Advice.RESTAMPED);
      }
      return isPossible(agreement, column, wanted, () -> advice.about(stored, given));
    }

    private Literal literal(String sql) {
      return literals.computeIfAbsent(sql, Literal::of);
    }

    /** An UPDATE's DEFAULT is a value that it states, and an INSERT's is not. */
    private boolean mayBeDefault(String column) {
      if (row.operation() != Operation.INSERT) {
        return isPossible(
            filled.isDefault(column), column, ExpectedWrites.DEFAULT, () -> Advice.CONSTANT);
      }
      Agreement agreement = filled.isDefault(column);
      if (agreement == Agreement.SAME && stored(column).text() != null) {
        filledIn.putIfAbsent(column, row);
      }
      return isPossible(
          agreement,
          column,
          null,
          () -> advice.aboutFilled(stored(column), row.rule(column), filled.isCurrent(column)));
    }

    private boolean mayBeResultOf(Expression formula, String spelling, String column) {
      // MySQL assigns from left to right, and each value sees those before it.
      List<String> earlier =
          values.dialect() == Dialect.MYSQL ? set.subList(0, set.indexOf(column)) : List.of();
      Calculation old =
          new Calculation(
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
              .anyMatch(it -> it.cause() == Doubt.Cause.NO_VALUE && columnOf(it) != null)) {
        noOldRow();
        return true;
      }
      boolean needsDatabase =
          old.doubts().stream().anyMatch(it -> it.cause() == Doubt.Cause.NEEDS_DATABASE);
      return isPossible(
          agreement,
          column,
          spelling,
          () -> needsDatabase ? Advice.CONSTANT : advice.about(stored(column), null));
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
      }
      return isPossible(agreement, column, null, () -> advice.aboutNotSet(filled, column));
    }

    private FeedValue stored(String column) {
      return Objects.requireNonNull(row.after().get(column));
    }

    /** Shows the new value if it could not be compared. */
    private boolean isPossible(
        Agreement agreement, String column, @Nullable String given, Supplier<String> why) {
      if (agreement == Agreement.UNKNOWN) {
        notCompared(column, given, stored(column).text(), why.get());
      }
      return agreement != Agreement.DIFFERENT;
    }

    private void notCompared(
        String column, @Nullable String given, @Nullable String stored, String why) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "A value of %s.%s is shown, and not compared. %s".formatted(row.table(), column, why));
      findings.show(row, column, given, stored);
    }

    private void noOldRow() {
      findings.gap(
          Gap.OLD_IMAGE_MISSING,
          "The feed does not show that it has the whole old rows of %s. Set the table's REPLICA IDENTITY FULL, and record the feed with schemas.enable=true."
              .formatted(row.table()));
    }
  }
}
