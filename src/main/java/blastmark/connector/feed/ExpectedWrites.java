package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.Expression;
import blastmark.common.sql.Footprint;
import blastmark.common.sql.Footprint.Change;
import blastmark.common.sql.Footprint.Value;
import blastmark.common.sql.StatementKind;
import blastmark.connector.model.Expected;
import blastmark.connector.model.Gap;
import blastmark.connector.model.SideEffects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns footprints into what a feed should show of one table. With no database to ask, a value is
 * expected as the statement spells it, and the columns are those of the table's first row.
 */
final class ExpectedWrites {
  /** Expected of a column that is left to the database. No constant is spelled like this. */
  static final String DEFAULT = "DEFAULT";

  /** Expected of a column whose value takes a database to work out, as a subquery's does. */
  static final String NOT_KNOWN = "";

  private final Claim claim;
  private final String table;
  private final List<String> columns;
  private final Findings findings;
  private final IdentityHashMap<Expected, Expression> wheres = new IdentityHashMap<>();
  private final Map<String, Expression> computed = new HashMap<>();

  ExpectedWrites(Claim claim, String table, List<String> columns, Findings findings) {
    this.claim = claim;
    this.table = table;
    this.columns = columns;
    this.findings = findings;
  }

  Expected of(Footprint footprint) {
    List<Expected> all =
        footprint.changes().stream().map(change -> expected(footprint, change)).toList();
    Expected first = all.get(0).with(all.subList(1, all.size()), SideEffects.NONE);
    wheres.put(first, where(all.get(0)));
    return first;
  }

  Expression where(Expected expected) {
    return Objects.requireNonNull(wheres.get(expected));
  }

  /** Null if the expected value is a constant. */
  @Nullable Expression computed(String sql) {
    return computed.get(sql);
  }

  /** The feed's spelling of a column's name. */
  String column(String spelled) {
    return columns.stream().filter(it -> claim.isSameName(spelled, it)).findFirst().orElse(spelled);
  }

  long rows(Footprint footprint) {
    if (Claim.listed(footprint) > 0 && !footprint.maySkipRows()) {
      return Claim.listed(footprint);
    }
    Long claimed = claim.rows();
    return footprint.outermost() && claimed != null ? claimed : Expected.UNCOUNTED;
  }

  private Expected expected(Footprint footprint, Change change) {
    Operation operation = Operation.valueOf(change.operation().name());
    Map<String, @Nullable String> values = ofEveryRow(change);
    Expression where = change.where();
    List<Expected.Row> named = List.of();
    if (operation == Operation.INSERT) {
      named = listedRows(change, column -> true);
    } else if (footprint.maySkipRows()) {
      Change insert = footprint.changes().get(0);
      Predicate<String> copied = column -> isCopied(change, column);
      ofEveryRow(insert)
          .forEach(
              (column, value) -> {
                if (copied.test(column)) {
                  values.put(column, value);
                }
              });
      // The row that an upsert updates is one that conflicts with a row of its VALUES.
      Predicate<String> conflicting =
          column ->
              footprint.conflictColumns().contains(column) && !change.columns().contains(column);
      named = listedRows(insert, copied.or(conflicting));
      boolean showsConflict =
          !insert.rows().isEmpty()
              && !footprint.conflictColumns().isEmpty()
              && footprint.conflictColumns().stream().allMatch(copied.or(conflicting));
      where =
          showsConflict
              ? where
              : new Expression.Operation(
                  Expression.Operator.AND, List.of(where, Expression.OPAQUE));
    }
    Expected expected =
        new Expected(
            table,
            List.of(0L),
            false,
            operation,
            rows(footprint),
            Map.of(),
            operation == Operation.UPDATE ? targets(change) : List.of(),
            values,
            named);
    wheres.put(expected, where);
    return expected;
  }

  /** What does not differ from row to row. */
  private Map<String, @Nullable String> ofEveryRow(Change change) {
    Map<String, @Nullable String> values = constants(change, change.values());
    if (change.operation() != StatementKind.INSERT) {
      return values;
    }
    boolean isDefaultValues = change.rows().equals(List.of(List.<Value>of()));
    List<String> listed = isDefaultValues ? List.of() : targets(change);
    for (String column : columns) {
      if (!listed.contains(column)) {
        values.put(column, DEFAULT);
      } else if (change.rows().isEmpty()) {
        values.putIfAbsent(column, NOT_KNOWN);
      }
    }
    return values;
  }

  private static boolean isCopied(Change update, String column) {
    int place = update.columns().indexOf(column);
    return place >= 0 && update.values().get(place).equals(new Value.Excluded(column));
  }

  private List<Expected.Row> listedRows(Change insert, Predicate<String> compared) {
    List<Expected.Row> rows = new ArrayList<>();
    for (List<Value> row : insert.rows()) {
      Map<String, @Nullable String> values = constants(insert, row);
      values.keySet().removeIf(compared.negate());
      rows.add(new Expected.Row(Map.of(), values));
    }
    return rows;
  }

  /** The columns that any UPDATE of these footprints sets, in the statement's order. */
  List<String> setColumns(List<Footprint> footprints) {
    return footprints.stream()
        .flatMap(footprint -> footprint.changes().stream())
        .filter(change -> change.operation() == StatementKind.UPDATE)
        .flatMap(change -> targets(change).stream())
        .toList();
  }

  private List<String> targets(Change change) {
    return change.operation() == StatementKind.INSERT && change.columns().isEmpty()
        ? columns
        : change.columns().stream().map(this::column).toList();
  }

  private Map<String, @Nullable String> constants(Change change, List<Value> row) {
    Map<String, @Nullable String> values = new HashMap<>();
    if (columns.isEmpty() || row.isEmpty()) {
      return values;
    }
    if (change.columns().isEmpty() && row.size() != columns.size()) {
      // A feed can leave columns out, so the places may have shifted.
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "The INSERT lists no columns, and the feed's rows of %s have another number of them. List them."
              .formatted(table));
      return values;
    }
    List<String> targets = targets(change);
    for (int i = 0; i < Math.min(targets.size(), row.size()); i++) {
      String column = targets.get(i);
      Footprint.Computed formula =
          change.columns().isEmpty() ? null : change.computed().get(change.columns().get(i));
      if (!columns.contains(column)) {
        findings.gap(
            Gap.VALUE_NOT_COMPARED,
            "The feed has no column %s.%s. Include it in the feed.".formatted(table, column));
      } else if (row.get(i) instanceof Value.Constant constant) {
        values.put(column, constant.sql());
      } else if (formula != null) {
        values.put(column, formula.sql());
        computed.put(formula.sql(), formula.value());
      } else if (!row.get(i).equals(new Value.Excluded(column))) {
        values.put(column, row.get(i) instanceof Value.Default ? DEFAULT : NOT_KNOWN);
      }
    }
    return values;
  }
}
