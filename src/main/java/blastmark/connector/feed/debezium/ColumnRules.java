package blastmark.connector.feed.debezium;

import blastmark.connector.feed.ColumnRule;
import blastmark.connector.feed.ColumnRule.Fill;
import blastmark.connector.feed.Dialect;
import blastmark.connector.feed.FeedValue;
import blastmark.connector.feed.FeedValue.Form;
import blastmark.connector.feed.debezium.ColumnDefinition.Clause;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads how a column is filled from its definition and its default in the event's schema. For a
 * default that is a function, Debezium gives the type's zero.
 */
final class ColumnRules {
  /** Matches {@code 1970-01-01}, {@code 1970-01-01 00:00:00} and {@code 1970-01-01T00:00Z}. */
  private static final Pattern ZERO_TIME = Pattern.compile("1970-01-01(?:[ T][0:.]++Z?)?");

  private static final String ZERO_UUID = "00000000-0000-0000-0000-000000000000";

  /** Matches {@code 0.00}, {@code false}, {@code CURRENT_USER} and {@code a'::text || (b}. */
  private static final Pattern MAY_BE_POSTGRES_FORMULA =
      Pattern.compile(
          "(?s)[0.:]*+|false|\\{}|(?:CURRENT|SESSION)_\\w++|USER|.*(?:::|\\|\\||\\().*");

  /** Finds {@code \n}, {@code 0x61}, and the {@code ?} that MySQL prints for an emoji. */
  private static final Pattern MAY_BE_MYSQL_ESCAPE = Pattern.compile("[\\\\?]|^0x");

  private ColumnRules() {}

  /**
   * @param inSchema null if the event has no schema, or the column no default there
   */
  static ColumnRule of(Dialect dialect, ColumnDefinition definition, @Nullable FeedValue inSchema) {
    String constant = definition.constant();
    FeedValue shown = inSchema;
    if (shown == null && constant != null) {
      shown =
          new FeedValue(
              constant.matches("true|false") && !definition.type().contains("CHAR")
                  ? Form.BOOLEAN
                  : Form.TEXT,
              constant,
              false);
    }
    if (shown != null && dialect == Dialect.MYSQL && shown.text() != null) {
      // Debezium leaves the quotes in MySQL's default doubled.
      shown = new FeedValue(shown.form(), shown.text().replace("''", "'"), false);
    }
    return new ColumnRule(
        fill(dialect, definition, shown == null ? null : shown.text()),
        shown,
        definition.clause() != Clause.NOT_SEEN,
        definition.isStampedOnUpdate());
  }

  private static Fill fill(Dialect dialect, ColumnDefinition definition, @Nullable String shown) {
    if (definition.isAutomatic() && !definition.isStampedOnUpdate()) {
      return Fill.NEW_ID;
    }
    return switch (definition.clause()) {
      case GENERATED -> Fill.DERIVED;
      case NEW_ID -> Fill.NEW_ID;
      case DEFAULT_CLOCK -> Fill.CLOCK;
      case DEFAULT_FORMULA -> Fill.UNKNOWN;
      case PLAIN ->
          shown == null && definition.isNullByDefault() ? Fill.NULL : fill(dialect, shown);
      case ON_UPDATE_CLOCK, NOT_SEEN -> fill(dialect, shown);
    };
  }

  private static Fill fill(Dialect dialect, @Nullable String shown) {
    if (shown == null) {
      return Fill.UNKNOWN;
    } else if (ZERO_TIME.matcher(shown).matches()) {
      return Fill.CLOCK;
    } else if (dialect == Dialect.MYSQL) {
      return MAY_BE_MYSQL_ESCAPE.matcher(shown).find() ? Fill.UNKNOWN : Fill.CONSTANT;
    } else if (shown.equals(ZERO_UUID)) {
      return Fill.NEW_ID;
    }
    return MAY_BE_POSTGRES_FORMULA.matcher(shown).matches() ? Fill.UNKNOWN : Fill.CONSTANT;
  }
}
