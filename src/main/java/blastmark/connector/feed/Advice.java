package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import blastmark.connector.feed.FeedValue.Form;
import org.jspecify.annotations.Nullable;

/**
 * Says why a value was not compared, and what to change so that it is.
 *
 * @param knowsZone the user gave the session's zone, so it is not asked for
 */
record Advice(boolean knowsZone) {
  static final String CONSTANT = "Give it as a plain constant: only a database can work this out.";

  private static final String UNLIKE_DEFAULT =
      "It is not the default that the feed shows, which may stand for a formula. Check the table's triggers, or give the value in the statement.";

  private static final String NO_DEFAULT =
      "The statement leaves it out, and the feed does not give its default. Record the feed with schemas.enable=true and MySQL's schema changes, or name the column in the statement.";

  private static final String EARLY_STAMP =
      "It may be the start of a long transaction. Set it in the statement.";

  private static final String STAMP =
      "It may be the current time in another zone, or the start of a long transaction. Give the session's zone with --time-zone, or set it in the statement.";

  static final String RESTAMPED =
      "It holds the current time, which a trigger may have put over the statement's. Leave it out of the statement.";

  static final String MASKED = "The feed masks it. Take the column out of column.mask.";

  private static final String ZONE =
      "Give the session's zone with --time-zone, or the time as a constant with an offset such as +02:00. An hour that summer time repeats or skips needs the offset.";

  private static final String GENERATED =
      "It changed, though the statement does not set it, and the feed does not show whether MySQL generates it. Record the feed with MySQL's schema changes.";

  private static final String NOT_SET =
      "It changed, though the statement does not set it, and the feed does not show that the database maintains it. Check the table's triggers, or set it in the statement.";

  private static final String SCHEMAS =
      "Without a schema, it may be a date, a decimal, JSON or a shortened string. Record the feed with schemas.enable=true.";

  private String aboutStamp() {
    return knowsZone ? EARLY_STAMP : STAMP;
  }

  /** For a column that changed, though the UPDATE did not set it. */
  String aboutNotSet(FilledColumns filled, String column) {
    if (filled.isCurrent(column) == Agreement.UNKNOWN && filled.mayBeMaintained(column)) {
      return aboutStamp();
    }
    return filled.mayBeGenerated(column) ? GENERATED : NOT_SET;
  }

  /** For a column that an INSERT leaves out. */
  String aboutFilled(FeedValue stored, ColumnRule rule, Agreement isCurrent) {
    if (stored.isStarred()) {
      return MASKED;
    } else if (isCurrent == Agreement.UNKNOWN) {
      return aboutStamp();
    }
    return rule.fill() == ColumnRule.Fill.UNKNOWN && rule.shownDefault() == null
        ? NO_DEFAULT
        : UNLIKE_DEFAULT;
  }

  /**
   * @param given null where the statement has a formula or another column
   */
  String about(FeedValue stored, @Nullable Literal given) {
    if (given != null && given.kind() == Literal.Kind.UNKNOWN) {
      return CONSTANT;
    } else if (stored.isStarred()) {
      return MASKED;
    } else if (stored.mayHideNull() && given != null && given.kind() == Literal.Kind.NULL) {
      return "The feed may show a column's default in place of NULL. Record it with replace.null.with.default=false.";
    } else if (stored.isText() && given != null && isRespelled(given, stored)) {
      return "The column's collation or type decides whether the two are equal. Spell it as it is stored.";
    } else if (stored.isUntyped() || stored.mayBeCut()) {
      return given != null && given.isClock() && !knowsZone ? SCHEMAS + " " + ZONE : SCHEMAS;
    } else if (stored.form() == Form.OTHER) {
      return "The feed masks or shortens it, or has it in a form that is not read. Check it by eye.";
    } else if (given != null && given.isClock()) {
      return knowsZone
          ? "It is not the time that the commit suggests. A long transaction or the server's clock may account for that. Check it by eye, or give the time as a constant."
          : "It depends on the session's zone or clock. " + ZONE;
    } else if (stored.isTime()) {
      return knowsZone
          ? "The column may round it or spell it otherwise, or summer time repeats or skips that hour. Give it as a constant with the column's precision, and in such an hour with an offset such as +02:00."
          : "The session's zone or the column's type may account for it. " + ZONE;
    } else if (given == null) {
      return CONSTANT;
    }
    return "The column's type or collation may account for the difference. Spell it as it is stored.";
  }

  private static boolean isRespelled(Literal given, FeedValue stored) {
    return given.text().strip().equalsIgnoreCase(String.valueOf(stored.text()).strip());
  }
}
