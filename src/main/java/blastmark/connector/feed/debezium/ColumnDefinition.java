package blastmark.connector.feed.debezium;

import blastmark.common.format.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column, as MySQL's schema changes define it.
 *
 * @param type such as {@code BIGINT UNSIGNED}; empty if it is not given
 * @param constant its default, which is 1970 for the current time
 * @param encoded a DECIMAL's or a DATE's default, as a bare value spells it
 * @param isNullByDefault going by Debezium, which takes a formula for no default
 * @param isAutomatic Debezium's one flag for AUTO_INCREMENT and for ON UPDATE
 */
record ColumnDefinition(
    String type,
    @Nullable String constant,
    @Nullable String encoded,
    boolean isNullByDefault,
    boolean isAutomatic,
    Clause clause) {
  static final ColumnDefinition NONE = of(MissingNode.getInstance(), Clause.NOT_SEEN);

  private static final int MOST_CHARS = 200;

  /** Matches {@code 'it''s'} and comments, which may hold commas and parentheses. */
  private static final Pattern QUOTED =
      Pattern.compile("(?s)'(?:[^'\\\\]++|\\\\.)*+'|/\\*(?!!).*?(?:\\*/|\\z)|(?:--\\s|#)[^\\n]*+");

  /** Matches {@code , `total` }, {@code ADD COLUMN total } and {@code CHANGE old total }. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)(?:[(,]\\s*+(?!(?:ADD|MODIFY|ALTER|CHANGE)\\b)|\\b(?:ADD|MODIFY|ALTER(?!\\s++TABLE\\b))(?:\\s++COLUMN\\b)?+\\s++"
              + "|\\bCHANGE(?:\\s++COLUMN\\b)?+\\s++(?:`[^`]++`|\\w++)\\s++)(?:`([^`]++)`|(\\w++))\\s");

  /** Matches what follows a column's name without defining it, as in an index. */
  private static final Pattern NO_DEFINITION =
      Pattern.compile("(?i)\\s*+(?:ASC|DESC|SET\\s++(?:IN)?VISIBLE)?\\s*+");

  /** What only the statement's text tells. */
  enum Clause {
    NOT_SEEN(null),
    GENERATED("\\bAS\\s*+\\("),
    ON_UPDATE_CLOCK("\\bON\\s++UPDATE\\s++(?:CURRENT_TIMESTAMP|NOW|LOCALTIME)"),
    NEW_ID("\\bAUTO_INCREMENT\\b|\\bDEFAULT\\s*+\\((?:uuid_to_bin\\()?uuid(?:_short)?\\(\\)"),
    DEFAULT_CLOCK(
        "\\bDEFAULT\\s*+\\(*+(?:now|curdate|current_date|current_timestamp|utc_timestamp)\\b"
            + "(?:\\(\\d?\\))?+(?!\\s*+[+-])"),
    DEFAULT_FORMULA("\\bDEFAULT\\s*+\\("),
    PLAIN("");

    private final @Nullable Pattern shownBy;

    Clause(@Nullable String shownBy) {
      this.shownBy = shownBy == null ? null : Pattern.compile("(?i)" + shownBy);
    }

    static Clause of(String text) {
      return Stream.of(values())
          .filter(it -> it.shownBy != null && it.shownBy.matcher(text).find())
          .findFirst()
          .orElseThrow();
    }
  }

  /**
   * The columns of one of a schema change's {@code tableChanges}, by their names in lower case.
   *
   * @param earlier an ALTER's text says nothing of the columns that it leaves alone
   */
  static Map<String, ColumnDefinition> allOf(
      JsonNode change, String ddl, Map<String, ColumnDefinition> earlier) {
    Map<String, Clause> clauses = clauses(ddl);
    Map<String, ColumnDefinition> all = new HashMap<>();
    for (JsonNode column : change.path("table").path("columns")) {
      String name = column.path("name").asText().toLowerCase(Locale.ROOT);
      all.put(
          name, of(column, clauses.getOrDefault(name, earlier.getOrDefault(name, NONE).clause())));
    }
    if (all.isEmpty()) {
      clauses.forEach((name, clause) -> all.put(name, of(MissingNode.getInstance(), clause)));
    }
    return all;
  }

  private static ColumnDefinition of(JsonNode column, Clause clause) {
    JsonNode constant = column.path("defaultValueExpression");
    String text =
        constant.isTextual() && constant.asText().length() <= MOST_CHARS ? constant.asText() : null;
    return new ColumnDefinition(
        Words.shorten(column.path("typeName").asText().toUpperCase(Locale.ROOT), MOST_CHARS),
        text,
        text == null ? null : encoded(column, text),
        constant.isNull() && column.path("optional").asBoolean(true),
        column.path("autoIncremented").asBoolean(),
        clause);
  }

  private static @Nullable String encoded(JsonNode column, String constant) {
    int scale = column.path("scale").asInt();
    if (column.path("typeName").asText().matches("(?i)(?:DECIMAL|NUMERIC).*")
        && constant.matches("-?\\d++(?:\\.\\d++)?")
        && scale >= 0
        && scale <= MOST_CHARS) {
      BigDecimal number = new BigDecimal(constant).setScale(scale, RoundingMode.HALF_UP);
      return Base64.getEncoder().encodeToString(number.unscaledValue().toByteArray());
    }
    try {
      return column.path("typeName").asText().equalsIgnoreCase("DATE")
          ? String.valueOf(LocalDate.parse(constant).toEpochDay())
          : null;
    } catch (DateTimeException e) {
      // Such as MySQL's zero date.
      return null;
    }
  }

  private static Map<String, Clause> clauses(String ddl) {
    String text = QUOTED.matcher(ddl).replaceAll(" ");
    Map<String, Clause> clauses = new HashMap<>();
    Matcher name = NAME.matcher(text);
    int at = 0;
    while (name.find(at)) {
      at = endOfClause(text, name.end());
      String clause = text.substring(name.end(), at);
      if (!NO_DEFINITION.matcher(clause).matches()) {
        clauses.putIfAbsent(
            name.group(name.group(1) == null ? 2 : 1).toLowerCase(Locale.ROOT), Clause.of(clause));
      }
    }
    return clauses;
  }

  private static int endOfClause(String text, int from) {
    int depth = 0;
    for (int at = from; at < text.length(); at++) {
      char c = text.charAt(at);
      if (depth == 0 && (c == ',' || c == ')')) {
        return at;
      }
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
    }
    return text.length();
  }

  boolean isStampedOnUpdate() {
    return clause == Clause.ON_UPDATE_CLOCK || (isAutomatic && type.contains("TIME"));
  }
}
