package blastmark.common.sql;

import java.util.List;
import java.util.Map;

/**
 * What one INSERT, UPDATE, DELETE or MERGE should change. A statement has one for itself, and one
 * for each write in its WITH.
 *
 * @param changes what may happen to a row: an upsert has an INSERT and then an UPDATE, and a MERGE
 *     has a change for each WHEN
 * @param outermost the server's row count is this write's; it gives none for a write in a WITH
 * @param maySkipRows it has ON CONFLICT, so a row of its VALUES may not be inserted
 * @param conflictColumns the columns that ON CONFLICT lists, if it lists nothing else
 */
public record Footprint(
    TableName table,
    List<Change> changes,
    boolean outermost,
    boolean maySkipRows,
    List<String> conflictColumns) {

  /** For an INSERT whose one row of VALUES calls a function that returns a set. */
  public Footprint forAnyNumberOfRows() {
    List<Change> unlisted = changes.stream().map(Change::forAnyNumberOfRows).toList();
    return new Footprint(table, unlisted, outermost, maySkipRows, conflictColumns);
  }

  /**
   * One kind of change to a row.
   *
   * @param operation INSERT, UPDATE or DELETE
   * @param columns the columns that an UPDATE sets or an INSERT lists; empty for a DELETE, and for
   *     an INSERT with no list, whose values go to the table's columns in order
   * @param values what every row gets in those columns; empty if that is not known
   * @param rows the rows of an INSERT's VALUES
   * @param conditions conjuncts of the WHERE, which every changed row met before the change
   * @param where all that picks the rows; a join is an opaque part of it
   * @param computed by column, the values of an UPDATE that the old row alone decides
   */
  public record Change(
      StatementKind operation,
      List<String> columns,
      List<Value> values,
      List<List<Value>> rows,
      List<Condition> conditions,
      Expression where,
      Map<String, Computed> computed) {

    public Change(
        StatementKind operation,
        List<String> columns,
        List<Value> values,
        List<List<Value>> rows,
        List<Condition> conditions) {
      this(operation, columns, values, rows, conditions, Expression.OPAQUE, Map.of());
    }

    /** An INSERT whose one row of VALUES stands for any number of rows, as in a MERGE. */
    Change forAnyNumberOfRows() {
      return rows.isEmpty()
          ? this
          : new Change(operation, columns, rows.get(0), List.of(), conditions);
    }
  }

  /** A value such as {@code n + 1}, and its spelling. */
  public record Computed(Expression value, String sql) {}

  /** {@code column = value} or {@code column IN (values)}. */
  public record Condition(String column, List<Value.Constant> values) {}

  /** A value as the statement spells it. */
  public sealed interface Value {
    /** Reads one expression, such as a column's default. */
    static Value of(String expression) {
      try {
        return new Values(expression).of(Nesting.of(Lexer.tokens(expression)));
      } catch (Unreadable e) {
        return new Other();
      }
    }

    /**
     * An expression that has one value throughout a transaction and is safe to evaluate again, such
     * as {@code 1.50}, {@code $1::jsonb}, {@code NULL} or {@code now() + interval '1 day'}.
     */
    record Constant(String sql) implements Value {}

    /** {@code EXCLUDED.column} in an upsert. */
    record Excluded(String column) implements Value {}

    /** The word DEFAULT. */
    record Default() implements Value {}

    /** An expression that depends on a row, a query or the moment. */
    record Other() implements Value {}
  }
}
