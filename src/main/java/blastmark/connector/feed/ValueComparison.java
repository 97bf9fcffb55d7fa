package blastmark.connector.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.sql.Expression;
import blastmark.common.sql.Expression.Operator;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.FeedValue.Form;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.math.BigInteger;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compares a statement's constant with a feed's value. Two values differ only if no type of column
 * that the feed allows would have stored the one as the other.
 */
final class ValueComparison {
  private static final ObjectReader JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .reader();

  /** Matches folded text, such as {@code abc} or {@code петр}, that no collation respells. */
  private static final Pattern PLAIN_LETTERS =
      Pattern.compile("[\\t-~\\p{IsCyrillic}\\p{IsGreek}\\p{IsHan}\\p{IsHangul}]*+");

  private static final Pattern UUID =
      Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){4}\\p{XDigit}{8}");

  private static final Set<String> TRUE = Set.of("1", "t", "true", "y", "yes", "on");
  private static final Set<String> FALSE = Set.of("0", "f", "false", "n", "no", "off");

  private static final int MOST_PATTERNS = 100;

  private final Dialect dialect;
  private final Times times;
  private final Map<String, com.google.re2j.Pattern> patterns = new HashMap<>();
  private final IdentityHashMap<Expression, Map<String, Expression>> choices =
      new IdentityHashMap<>();

  ValueComparison(Dialect dialect, @Nullable ZoneId zone) {
    this.dialect = dialect;
    times = new Times(new SessionZone(zone, dialect));
  }

  /** The IN's constant that is spelled like the value, which spares a search through its list. */
  @Nullable Expression choiceLike(Expression.Operation in, FeedValue value) {
    return choices.computeIfAbsent(in, it -> byText(in.operands())).get(value.text());
  }

  private static Map<String, Expression> byText(List<Expression> operands) {
    Map<String, Expression> byText = new HashMap<>();
    for (Expression operand : operands.subList(1, operands.size())) {
      if (operand instanceof Expression.Constant constant) {
        byText.put(constant.value().text(), constant);
      }
    }
    return byText;
  }

  /** For a value that the statement stored. */
  Agreement stored(Literal given, FeedValue value, @Nullable Instant now) {
    String text = value.text();
    return switch (given.kind()) {
      case UNKNOWN -> Agreement.UNKNOWN;
      case NOW, TODAY -> times.isClock(value, given, now);
      case NULL -> value.mayHideNull() ? Agreement.UNKNOWN : Agreement.of(text == null);
      case BOOLEAN, NUMBER, STRING -> {
        if (text != null) {
          yield compare(given, value, text);
        }
        yield mayBeShownAsNull(Operator.IN, given) ? Agreement.UNKNOWN : Agreement.DIFFERENT;
      }
    };
  }

  /** A feed shows MySQL's zero dates, and decimals that are not finite, as null. */
  boolean mayBeShownAsNull(Operator operator, Literal given) {
    return operator == Operator.LESS
        ? dialect == Dialect.MYSQL && (given.isClock() || Encodings.isTime(given.text()))
        : given.text().matches("(?is)\\d{4}-(?:00-|\\d\\d-00).*|nan|[+-]?infinity");
  }

  /** For {@code column = given} in a WHERE, where the column's collation decides. */
  Agreement picked(Literal given, FeedValue value) {
    if (given.kind() == Literal.Kind.NULL) {
      return Agreement.DIFFERENT;
    }
    Agreement exact = stored(given, value, null);
    String text = value.text();
    if (exact == Agreement.SAME || text == null || !value.isText()) {
      return exact;
    } else if (given.kind() == Literal.Kind.NUMBER && Numbers.parse(text) != null) {
      Agreement asNumbers =
          numbers().compare(given.text(), new FeedValue(Form.NUMBER, text, false));
      return asNumbers == Agreement.SAME ? asNumbers : exact;
    }
    boolean mayBeStart = value.mayBeCut() && folded(given.text()).startsWith(folded(text));
    return mayBeStart || mayCollateAlike(given.text(), text) ? Agreement.UNKNOWN : exact;
  }

  private boolean mayCollateAlike(String one, String other) {
    return folded(one).equals(folded(other))
        || (dialect == Dialect.MYSQL && !isPlain(folded(one + other)));
  }

  /** For {@code column LIKE pattern}. */
  Agreement like(Literal pattern, FeedValue value, boolean ignoresCase) {
    String text = value.text();
    String wanted = pattern.text();
    if (text == null
        || pattern.kind() != Literal.Kind.STRING
        || wanted.contains("\\")
        || !(value.isText() || value.form() == Form.LABEL)) {
      return Agreement.UNKNOWN;
    } else if (ignoresCase
        ? isLike(text.toLowerCase(Locale.ROOT), wanted.toLowerCase(Locale.ROOT))
        : isLike(text, wanted)) {
      return Agreement.SAME;
    }
    boolean mayBeLike =
        isLike(folded(text), folded(wanted))
            || (wanted.contains("_") && text.chars().anyMatch(c -> c > 127))
            || (dialect == Dialect.MYSQL && !isPlain(folded(text + wanted)))
            || (value.isUntyped() && Encodings.isTime(text))
            || value.mayBeMasked()
            || (value.mayBeCut() && mayStartLike(folded(text), folded(wanted)));
    return mayBeLike ? Agreement.UNKNOWN : Agreement.DIFFERENT;
  }

  /** Whether a longer text that starts with this one could be like the pattern. */
  private boolean mayStartLike(String start, String pattern) {
    int wildcard = pattern.indexOf('%');
    int fixed = Math.min(start.length(), wildcard < 0 ? pattern.length() : wildcard);
    return (wildcard >= 0 || pattern.length() > start.length())
        && isLike(start.substring(0, fixed), pattern.substring(0, fixed));
  }

  private boolean isLike(String text, String pattern) {
    // A pattern can come from a column, so there may be one for each row.
    if (patterns.size() > MOST_PATTERNS) {
      patterns.clear();
    }
    return patterns.computeIfAbsent(pattern, ValueComparison::regex).matches(text);
  }

  private static com.google.re2j.Pattern regex(String pattern) {
    StringBuilder regex = new StringBuilder("(?s)");
    pattern
        .codePoints()
        .forEach(c -> regex.append(c == '%' ? ".*" : c == '_' ? "." : "\\x{%x}".formatted(c)));
    // This library's time is linear, however many wildcards there are.
    return com.google.re2j.Pattern.compile(regex.toString());
  }

  /** Whether the value is less than the constant, or else whether it is greater. */
  Agreement isOrdered(FeedValue value, Literal given, boolean less, @Nullable Instant now) {
    if (value.isTime()) {
      return times.isOrdered(value, given, less, now);
    }
    boolean isNumeric =
        value.isNumber() || (value.form() == Form.TEXT && given.kind() == Literal.Kind.NUMBER);
    Integer order = isNumeric ? numbers().order(value, given.text()) : null;
    return order == null ? Agreement.UNKNOWN : Agreement.of(less ? order < 0 : order > 0);
  }

  private static boolean isPlain(String folded) {
    return PLAIN_LETTERS.matcher(folded).matches();
  }

  private static String folded(String text) {
    return Normalizer.normalize(text.stripTrailing(), Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .toUpperCase(Locale.ROOT);
  }

  Dialect dialect() {
    return dialect;
  }

  Times times() {
    return times;
  }

  Numbers numbers() {
    return new Numbers(dialect);
  }

  private Agreement compare(Literal given, FeedValue value, String stored) {
    String wanted = given.text();
    if (given.kind() == Literal.Kind.BOOLEAN && dialect == Dialect.MYSQL) {
      return compare(
          new Literal(Literal.Kind.NUMBER, wanted.equals("true") ? "1" : "0"), value, stored);
    }
    boolean isString = given.kind() == Literal.Kind.STRING;
    return switch (value.form()) {
      case BOOLEAN -> booleans(wanted.strip().toLowerCase(Locale.ROOT), stored);
      case NUMBER, UNROUNDED, BIGINT, FLOAT, YEAR, UNTYPED_NUMBER ->
          numbers().compare(wanted, value);
      case TEXT, UNTYPED_TEXT, LABEL -> texts(given, value, stored);
      case LOCAL_TIME, INSTANT -> times.compare(given, value);
      case JSON -> json(wanted, stored);
      case SET ->
          isString && Numbers.parse(wanted) == null
              ? Agreement.of(
                  Encodings.members(folded(wanted)).equals(Encodings.members(folded(stored))))
              : Agreement.UNKNOWN;
      case BITS -> bits(given, stored);
      case BYTES -> isString ? bytes(wanted, stored) : Agreement.UNKNOWN;
      case OTHER -> Agreement.UNKNOWN;
    };
  }

  private Agreement bits(Literal given, String stored) {
    boolean isMySql = dialect == Dialect.MYSQL;
    return given.kind() == (isMySql ? Literal.Kind.NUMBER : Literal.Kind.STRING)
            && given.text().matches(isMySql ? "\\d{1,20}" : "[01]{1,400}")
        ? Agreement.of(new BigInteger(given.text(), isMySql ? 10 : 2).toString().equals(stored))
        : Agreement.UNKNOWN;
  }

  private Agreement bytes(String wanted, String stored) {
    boolean isHex = wanted.matches("\\\\x\\p{XDigit}*+") && wanted.length() % 2 == 0;
    byte[] bytes = isHex ? HexFormat.of().parseHex(wanted.substring(2)) : wanted.getBytes(UTF_8);
    String encoded = Base64.getEncoder().encodeToString(bytes);
    // BINARY pads with zeros, which Base64 spells as A.
    boolean mayBePadded =
        stored.replaceAll("[A=]++$", "").equals(encoded.replaceAll("[A=]++$", ""));
    return !encoded.equals(stored) && (mayBePadded || (!isHex && wanted.contains("\\")))
        ? Agreement.UNKNOWN
        : Agreement.of(encoded.equals(stored));
  }

  private static Agreement booleans(String wanted, String stored) {
    return TRUE.contains(wanted) || FALSE.contains(wanted)
        ? Agreement.of(TRUE.contains(wanted) == stored.equals("true"))
        : Agreement.UNKNOWN;
  }

  private Agreement texts(Literal given, FeedValue value, String stored) {
    String wanted = given.text();
    boolean isLabel = value.form() == Form.LABEL;
    boolean isUuid =
        dialect == Dialect.POSTGRESQL
            && value.form() != Form.TEXT
            && UUID.matcher(stored).matches();
    if (wanted.equals(stored)
        || (isLabel && dialect == Dialect.MYSQL && folded(wanted).equals(folded(stored)))
        || (isUuid && wanted.replaceAll("[{}-]", "").equalsIgnoreCase(stored.replace("-", "")))) {
      return Agreement.SAME;
    }
    // A number in a column of text is printed anew, and MySQL takes one for an enum's place.
    boolean mayBeRespelled =
        (isLabel && Numbers.parse(wanted) != null)
            || (given.kind() == Literal.Kind.NUMBER
                && numbers().compare(wanted, value) != Agreement.DIFFERENT)
            || new Encodings(dialect).mayBeRespelled(wanted, value, stored);
    return mayBeRespelled ? Agreement.UNKNOWN : Agreement.DIFFERENT;
  }

  private Agreement json(String wanted, String stored) {
    try {
      JsonNode given = JSON.readTree(wanted);
      JsonNode found = JSON.readTree(stored);
      if (given.equals(byValue(false), found)) {
        return Agreement.SAME;
      }
      return dialect == Dialect.MYSQL && given.equals(byValue(true), found)
          ? Agreement.UNKNOWN
          : Agreement.DIFFERENT;
    } catch (JsonProcessingException | NumberFormatException e) {
      return Agreement.UNKNOWN;
    }
  }

  /**
   * @param asDoubles as MySQL stores JSON's fractions and huge integers, a last digit or two off
   */
  private static Comparator<JsonNode> byValue(boolean asDoubles) {
    return (a, b) -> {
      if (!a.isNumber() || !b.isNumber()) {
        return a.equals(b) ? 0 : 1;
      }
      boolean mayBeRounded =
          asDoubles
              && !(a.isIntegralNumber() && a.bigIntegerValue().bitLength() <= Long.SIZE)
              && Math.abs(a.doubleValue() - b.doubleValue()) <= 4 * Math.ulp(a.doubleValue());
      return mayBeRounded ? 0 : a.decimalValue().compareTo(b.decimalValue());
    };
  }
}
