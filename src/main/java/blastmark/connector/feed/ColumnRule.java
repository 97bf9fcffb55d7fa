package blastmark.connector.feed;

import org.jspecify.annotations.Nullable;

/**
 * What a feed shows of how the database fills a column that a statement leaves alone.
 *
 * @param shownDefault the default that the feed gives, which may only stand in for a formula
 * @param isDeclared the feed has the column's definition, so that it leaves only triggers out
 * @param stampedOnUpdate it has MySQL's ON UPDATE CURRENT_TIMESTAMP
 */
public record ColumnRule(
    Fill fill, @Nullable FeedValue shownDefault, boolean isDeclared, boolean stampedOnUpdate) {
  public static final ColumnRule UNKNOWN = new ColumnRule(Fill.UNKNOWN, null, false, false);

  /** What an INSERT puts there. */
  public enum Fill {
    UNKNOWN,
    NULL,
    /** The shown default. */
    CONSTANT,
    CLOCK,
    /** The next number, or a random UUID. */
    NEW_ID,
    /** Worked out from the other columns, by an UPDATE too. */
    DERIVED
  }

  boolean isDerived() {
    return fill == Fill.DERIVED;
  }
}
