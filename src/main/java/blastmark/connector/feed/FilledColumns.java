package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.ColumnRule.Fill;
import blastmark.connector.feed.FeedValue.Form;
import java.util.Objects;
import java.util.Set;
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

  Agreement isCurrent(String column) {
    return values.times().isCurrent(stored(column), row.at());
  }

  /** Whether {@link #isMaintained} can be SAME, for this row or another. */
  boolean mayBeMaintained(String column) {
    ColumnRule rule = row.rule(column);
    return rule.isDerived() || rule.stampedOnUpdate() || isNamed(UPDATE_STAMP, column);
  }

  /** For a column that changed, though the UPDATE did not set it. */
  Agreement isMaintained(String column) {
    ColumnRule rule = row.rule(column);
    FeedValue stored = stored(column);
    Agreement isCurrent = isCurrent(column);
    if (rule.isDerived()) {
      return Agreement.SAME;
    } else if (stored.isUntyped() && Encodings.isSearchWords(String.valueOf(stored.text()))) {
      return Agreement.UNKNOWN;
    } else if (isCurrent == Agreement.DIFFERENT && mayBeGenerated(column)) {
      return Agreement.UNKNOWN;
    } else if (rule.stampedOnUpdate() || isCurrent == Agreement.DIFFERENT) {
      return isCurrent;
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
   * Only its definition shows that MySQL generates a column. Such a column has no default, and
   * changes only with another.
   */
  boolean mayBeGenerated(String column) {
    ColumnRule rule = row.rule(column);
    return values.dialect() == Dialect.MYSQL
        && !rule.isDeclared()
        && rule.shownDefault() == null
        && !row.likelyKey().contains(column)
        && !isNamedAsStamp(column)
        && row.columns().stream().anyMatch(it -> !it.equals(column) && row.mayHaveChanged(it));
  }

  /** Whether a trigger may have put the current time over what the statement gave. */
  boolean mayBeRestamped(String column) {
    return row.operation() == Operation.UPDATE
        && isNamed(UPDATE_STAMP, column)
        && isCurrent(column) == Agreement.SAME;
  }

  /** Whether the column has its default. */
  Agreement isDefault(String column) {
    ColumnRule rule = row.rule(column);
    FeedValue stored = stored(column);
    FeedValue shown = rule.shownDefault();
    Agreement asShown = shown == null ? Agreement.UNKNOWN : compare(shown, stored);
    // A stamp's default is shown as 1970, which is not what the database puts there.
    if (asShown == Agreement.SAME && !(rule.fill() == Fill.CLOCK && isNamedAsStamp(column))) {
      return asShown;
    }
    return switch (rule.fill()) {
      case DERIVED -> Agreement.SAME;
      case NEW_ID -> Agreement.sameOrUnknown(stored.text() != null);
      // PostgreSQL's now() + interval '30 days' looks the same as its now().
      case CLOCK -> Agreement.sameOrUnknown(isCurrent(column) == Agreement.SAME);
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
              isNewKey(column)
                  || isStamp(column)
                  || (shown == null
                      && row.operation() == Operation.INSERT
                      && holdsNothing(stored)));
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
    return stored.text() == null || Set.of("", "[]", "{}").contains(stored.text());
  }

  private static boolean isNamedAsStamp(String column) {
    return isNamed(INSERT_STAMP, column) || isNamed(UPDATE_STAMP, column);
  }

  private boolean isStamp(String column) {
    return isNamedAsStamp(column) && isCurrent(column) == Agreement.SAME;
  }

  /** A first column, or one part of a key such as {@code (user_id, role)}, needs a fitting name. */
  private boolean isNewKey(String column) {
    int parts = row.likelyKey().size();
    return row.operation() == Operation.INSERT
        && row.mayBeKey(column)
        && (parts == 1 || column.matches(parts == 0 ? "(?is).*(?:id|key|pk|no)" : "(?i)id"));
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
