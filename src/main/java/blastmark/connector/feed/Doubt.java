package blastmark.connector.feed;

import org.jspecify.annotations.Nullable;

/**
 * Why an expression could not be worked out.
 *
 * @param column as the statement spells it
 * @param given the constant that the column was to be compared with
 */
record Doubt(Cause cause, @Nullable String column, @Nullable String given) {
  enum Cause {
    /** It takes a database: a subquery, a function or another table. */
    NEEDS_DATABASE,
    /** The feed does not give the column's old value. */
    NO_VALUE,
    /** The value's form or collation keeps it from being compared with the statement's. */
    NOT_COMPARABLE
  }
}
