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
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares one transaction's rows of one table with the statement's writes, and their counts. */
final class TableComparison {
  private final Claim claim;
  private final List<Footprint> footprints;
  private final String table;
  private final List<String> key;
  private final Findings findings;
  private final ExpectedWrites writes;
  private final List<Expected> expected;
  private final List<String> set;
  private final Cascades cascades;
  private final RowComparison comparison;
  private final ValueComparison values;
  private final FeedReadings readings;
  private final KeyChanges keyChanges;
  private final RepeatedRows repeats;
  private final boolean keyIsNamed;
  private long rows;

  /**
   * @param first null if the transaction has no row of the table
   */
  TableComparison(
      Claim claim,
      List<Footprint> footprints,
      @Nullable FeedRow first,
      Cascades cascades,
      Findings findings) {
    this.cascades = cascades;
    this.claim = claim;
    this.footprints = footprints;
    this.findings = findings;
    table = (first == null ? footprints.get(0).table() : first.table()).toString();
    key = first == null ? List.of("id") : first.likelyKey();
    keyIsNamed = first != null && !first.key().isEmpty();
    writes =
        new ExpectedWrites(claim, table, first == null ? List.of() : first.columns(), findings);
    expected = footprints.stream().map(writes::of).toList();
    comparison = new RowComparison(expected);
    values = new ValueComparison(claim.dialect(), claim.zone());
    set = writes.setColumns(footprints);
    readings = new FeedReadings(writes, set, values, findings);
    keyChanges =
        new KeyChanges(
            key, may(StatementKind.DELETE) ? List.of() : set, values.times(), this::compare);
    repeats = new RepeatedRows(set, values);
  }

  void add(FeedRow row) {
    keyChanges.add(row);
  }

  private Stream<Change> changes() {
    return footprints.stream().flatMap(footprint -> footprint.changes().stream());
  }

  private boolean may(StatementKind operation) {
    return changes().anyMatch(change -> change.operation() == operation);
  }

  private void compare(FeedRow row) {
    if (cascades.fitsOwnTable(row) && mayBeExtra(row)) {
      cascades.take(row);
      return;
    }
    cascades.noteIdentifiers(row, set);
    rows++;
    repeats.add(row);
    comparison.add(row.shape(), row.image(), readings.of(row));
  }

  /** Whether the statement itself may not have made this DELETE or UPDATE. */
  private boolean mayBeExtra(FeedRow row) {
    boolean isUpdate = row.operation() == Operation.UPDATE;
    if (!may(isUpdate ? StatementKind.UPDATE : StatementKind.DELETE)
        || (isUpdate && set.stream().noneMatch(row::mayHaveChanged))) {
      return true;
    }
    Expected write = expected.get(0);
    boolean hasAllRows = write.rows() != Expected.UNCOUNTED && rows >= write.rows();
    if (changes().count() > 1) {
      return hasAllRows && expected.size() == 1;
    }
    // A row that the statement deletes is gone before any cascade comes to it.
    Agreement picked = readings.isPicked(row, write);
    return picked == Agreement.DIFFERENT
        || (hasAllRows && (isUpdate || picked == Agreement.UNKNOWN));
  }

  /** Call it once, after the last row. */
  void finish() {
    keyChanges.finish();
    readings.showFilled();
    footprints.forEach(this::checkCount);
    repeats.report(findings, changes().anyMatch(change -> !change.computed().isEmpty()));
    if (mayCountUnchangedRows() && comparison.allowFewerRows()) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "The feed shows fewer rows of %s than were claimed. MySQL logs no row that already had the new values, and many tools count those. Claim the changed rows, or keep the others out with the WHERE."
              .formatted(table));
    }
    findings.add(comparison.verdict(rows), comparison.diff());
  }

  private void checkCount(Footprint footprint) {
    long expected = writes.rows(footprint);
    Long claimed = claim.rows();
    Change change = footprint.changes().get(0);
    if (change.operation() == StatementKind.INSERT && change.rows().isEmpty() && rows > 0) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "It takes a database to tell which rows a query gives for %s. List them with VALUES."
              .formatted(table));
    }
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
    } else if (rows == 0 || rows > mostRows(change) || change.operation() == StatementKind.INSERT) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "Only a count could show which rows of %s are the statement's. %s"
              .formatted(
                  table,
                  footprint.outermost()
                      ? "Give it with --rows."
                      : "A write inside WITH has none, so send it by itself."));
    }
  }

  /** For a feed that cannot show whether the rest of {@code id IN (1, 2, 3)} are there. */
  void checkNamedRows() {
    Change change = footprints.get(0).changes().get(0);
    long named = mostRows(change);
    boolean picksByKeyAlone =
        named < Long.MAX_VALUE && changes().count() == 1 && conjuncts(change.where()) == key.size();
    Long claimed = claim.rows();
    if (picksByKeyAlone && rows < named && (claimed == null || claimed == rows)) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "The statement names %s of %s by key, and %d changed. Give a feed with the table's snapshot, which shows whether the others should have."
              .formatted(Words.count(named, "row"), table, rows));
    }
  }

  private static int conjuncts(Expression where) {
    return where instanceof Expression.Operation all && all.operator() == Expression.Operator.AND
        ? all.operands().stream().mapToInt(TableComparison::conjuncts).sum()
        : 1;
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
    Literal set = Literal.of(constant.sql());
    Form form = set.kind() == Literal.Kind.STRING ? Form.UNTYPED_TEXT : Form.NUMBER;
    FeedValue after =
        new FeedValue(form, set.kind() == Literal.Kind.NULL ? null : set.text(), false);
    return condition.values().stream()
        .allMatch(it -> values.picked(Literal.of(it.sql()), after) == Agreement.DIFFERENT);
  }
}
