package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.ColumnRule.Fill;
import blastmark.connector.feed.FeedValue.Form;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a value that the statement did not give is the one that the database itself would
 * put there. No feed shows a trigger, so a column that the feed does not define is taken for a time
 * stamp only if its name says that it is one.
 */
record FilledColumns(FeedRow row, ValueComparison values) {
  private static final String STAMP =
      "(?i)(?:row|record|sys|db|gmt|date|dt|time)?(?:last)?(?:%s)(?:at|on|date|time|datetime|timestamp|ts|dt)?(?:utc)?";

  /** Matches {@code updatedat} and {@code lastmodified}, and not {@code passwordchangedat}. */
  private static final Pattern UPDATE_STAMP =
      Pattern.compile(STAMP.formatted("updated?|modif(?:y|ied|ication)|changed?|edited|mtime"));

  /** Matches {@code createdat} and {@code dateadded}. */
  private static final Pattern INSERT_STAMP =
      Pattern.compile(STAMP.formatted("created?|creation|inserted|insert|added|ctime"));

  private FeedValue stored(String column) {
    return Objects.requireNonNull(row.after().get(column));
  }

  private static boolean isNamed(Pattern stamp, String column) {
    return stamp.matcher(column.replace("_", "")).matches();
  }

  /** For a column that changed, though the UPDATE did not set it. */
  Agreement isMaintained(String column) {
    ColumnRule rule = row.rule(column);
    FeedValue stored = stored(column);
    Agreement isCurrent = Times.isCurrent(stored, row.at());
    if (rule.isDerived()) {
      return Agreement.SAME;
    } else if (stored.isUntyped() && Encodings.isSearchWords(String.valueOf(stored.text()))) {
      return Agreement.UNKNOWN;
    } else if (rule.stampedOnUpdate() || isCurrent == Agreement.DIFFERENT) {
      return Agreement.of(isCurrent != Agreement.DIFFERENT);
    } else if (isNamed(UPDATE_STAMP, column)) {
      return Agreement.sameOrUnknown(isCurrent == Agreement.SAME && !rule.isDeclared());
    }
    // A plain column that goes from NULL to now records an event, as deleted_at does.
    FeedValue old = row.before().get(column);
    return rule.isDeclared() && old != null && old.text() == null
        ? Agreement.DIFFERENT
        : Agreement.UNKNOWN;
  }

  /**
   * A column that an INSERT leaves to the database is no claim of the statement's, so SAME only
   * means that the value goes against no default that the feed shows.
   */
  Agreement mayBeFilled(String column) {
    Agreement isDefault = isDefault(column);
    return isDefault == Agreement.UNKNOWN
        ? Agreement.sameOrUnknown(!isUnlikeDefault(column))
        : isDefault;
  }

  /** The default that the feed shows may stand for a formula, so this is no proof. */
  private boolean isUnlikeDefault(String column) {
    ColumnRule rule = row.rule(column);
    FeedValue stored = stored(column);
    FeedValue shown = rule.shownDefault();
    return switch (rule.fill()) {
      case DERIVED -> false;
      case NEW_ID -> stored.text() == null;
      // PostgreSQL's now() + interval '30 days' looks the same as its now().
      case CLOCK -> rule.isDeclared() || !Times.mayBeLater(stored, row.at());
      case NULL -> !stored.isStarred();
      case CONSTANT, UNKNOWN -> shown != null && compare(shown, stored) == Agreement.DIFFERENT;
    };
  }

  /** Whether the column has its default. */
  Agreement isDefault(String column) {
    ColumnRule rule = row.rule(column);
    FeedValue stored = stored(column);
    FeedValue shown = rule.shownDefault();
    Agreement asShown = shown == null ? Agreement.UNKNOWN : compare(shown, stored);
    if (asShown == Agreement.SAME) {
      return asShown;
    }
    return switch (rule.fill()) {
      case DERIVED -> Agreement.SAME;
      case NEW_ID -> Agreement.sameOrUnknown(stored.text() != null);
      // The feed does not say in which zone the server's clock runs.
      case CLOCK ->
          Agreement.sameOrUnknown(Times.isCurrent(stored, row.at()) != Agreement.DIFFERENT);
      case CONSTANT ->
          isNewKey(column) || mayBeGarbled(shown, stored) ? Agreement.UNKNOWN : asShown;
      case NULL -> {
        if (!rule.isDeclared()) {
          yield Agreement.sameOrUnknown(stored.text() == null || isStamp(column));
        }
        yield stored.mayHideNull() || isStamp(column)
            ? Agreement.UNKNOWN
            : Agreement.of(stored.text() == null);
      }
      case UNKNOWN ->
          Agreement.sameOrUnknown(
              isNewKey(column) || isStamp(column) || (shown == null && holdsNothing(stored)));
    };
  }

  private Agreement compare(FeedValue shown, FeedValue stored) {
    // CHAR pads its default.
    return String.valueOf(shown.text())
                .stripTrailing()
                .equals(String.valueOf(stored.text()).stripTrailing())
            && stored.text() != null
        ? Agreement.SAME
        : values.stored(shown.literal(), stored, null);
  }

  /**
   * Debezium takes PostgreSQL's {@code 'T-' || nextval('s')} for the constant {@code T-}, and may
   * read a time in another zone than the server does.
   */
  private boolean mayBeGarbled(@Nullable FeedValue shown, FeedValue stored) {
    return stored.form() == Form.INSTANT
        || (shown != null
            && values.dialect() == Dialect.POSTGRESQL
            && stored.form() == Form.TEXT
            && String.valueOf(stored.text()).contains(String.valueOf(shown.text())));
  }

  /** No feed shows an array's default, which is usually an empty one. */
  private static boolean holdsNothing(FeedValue stored) {
    return stored.text() == null || stored.text().equals("[]") || stored.text().equals("{}");
  }

  private boolean isStamp(String column) {
    return (isNamed(INSERT_STAMP, column) || isNamed(UPDATE_STAMP, column))
        && Times.isCurrent(stored(column), row.at()) == Agreement.SAME;
  }

  /** A first column is taken for the key only if its name ends as a key's does. */
  private boolean isNewKey(String column) {
    return row.operation() == Operation.INSERT
        && row.mayBeKey(column)
        && (!row.likelyKey().isEmpty() || column.matches("(?is).*(?:id|key|pk|no)"));
  }

  /** MySQL's AUTO_INCREMENT replaces NULL and 0. */
  boolean asksForNextId(String column, Literal given) {
    ColumnRule rule = row.rule(column);
    return values.dialect() == Dialect.MYSQL
        && row.operation() == Operation.INSERT
        && (given.kind() == Literal.Kind.NULL
            || given.equals(new Literal(Literal.Kind.NUMBER, "0")))
        && stored(column).isNumber()
        && (rule.fill() == Fill.NEW_ID || (!rule.isDeclared() && isNewKey(column)));
  }
}
