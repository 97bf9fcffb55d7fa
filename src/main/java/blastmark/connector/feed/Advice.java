package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import blastmark.connector.feed.FeedValue.Form;
import org.jspecify.annotations.Nullable;

/** Says why a value was not compared, and what to change so that it is. */
final class Advice {
  static final String CONSTANT = "Give it as a plain constant: only a database can work this out.";

  static final String UNLIKE_DEFAULT =
      "It is not the default that the feed shows, which may stand for a formula. Check the table's triggers, or give the value in the statement.";

  static final String NOT_SET =
      "It changed, though the statement does not set it, and the feed does not show that the database maintains it. Check the table's triggers, or set it in the statement.";

  private static final String SCHEMAS =
      "Without a schema, it may be a date, a decimal, JSON or a shortened string. Record the feed with schemas.enable=true.";

  private Advice() {}

  /**
   * @param given null where the statement has a formula or another column
   */
  static String about(FeedValue stored, @Nullable Literal given) {
    if (given != null && given.kind() == Literal.Kind.UNKNOWN) {
      return CONSTANT;
    } else if (stored.isStarred()) {
      return "The feed masks it. Take the column out of column.mask.";
    } else if (stored.mayHideNull() && given != null && given.kind() == Literal.Kind.NULL) {
      return "The feed may show a column's default in place of NULL. Record it with replace.null.with.default=false.";
    } else if (stored.isText() && given != null && isRespelled(given, stored)) {
      return "The column's collation or type decides whether the two are equal. Spell it as it is stored.";
    } else if (stored.isUntyped() || stored.mayBeCut()) {
      return SCHEMAS;
    } else if (stored.form() == Form.OTHER) {
      return "The feed masks or shortens it, or has it in a form that is not read. Check it by eye.";
    } else if (given == null) {
      return CONSTANT;
    } else if (given.isClock()) {
      return "It does not fit the time of the change in UTC. Run the session in UTC, or give the time as a constant.";
    } else if (stored.form() == Form.INSTANT) {
      return "The feed does not give the session's zone. Give the time as it is stored, with an offset such as +02:00.";
    }
    return "The column's type or collation may account for the difference. Spell it as it is stored.";
  }

  private static boolean isRespelled(Literal given, FeedValue stored) {
    return given.text().strip().equalsIgnoreCase(String.valueOf(stored.text()).strip());
  }
}
