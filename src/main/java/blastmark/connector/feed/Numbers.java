package blastmark.connector.feed;

import blastmark.connector.feed.FeedValue.Form;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a statement's number with a feed's. */
record Numbers(Dialect dialect) {
  private static final BigDecimal TWO_TO_THE_64 = BigDecimal.valueOf(2).pow(64);

  /** Matches {@code -12}, {@code .5} and {@code 1.5e10}, with few enough digits to work with. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d{1,400}(?:\\.\\d{0,400})?|\\.\\d{1,400})(?:[eE][+-]?\\d{1,3})?");

  /** Matches {@code 20240102}, which MySQL takes for a date, and a feed counts in days. */
  private static final Pattern DATE = Pattern.compile("(?:19|20)\\d\\d[01]\\d[0-3]\\d(?:\\d{6})?");

  static @Nullable BigDecimal parse(@Nullable String text) {
    return text != null && NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
  }

  Agreement compare(String given, FeedValue value) {
    BigDecimal wanted = parse(given);
    BigDecimal found = parse(value.text());
    if (wanted == null || found == null) {
      return Agreement.UNKNOWN;
    }
    boolean wrapped = mayBeUnsigned(value) && found.add(TWO_TO_THE_64).compareTo(wanted) == 0;
    if (wanted.compareTo(found) == 0) {
      return Agreement.SAME;
    }
    // A decimal that is sent as a double has lost its scale.
    int scale = value.mayBeFloat() ? found.stripTrailingZeros().scale() : found.scale();
    boolean mayBeRounded = roundsTo(wanted, found, scale) || isSameFloat(wanted, found, value);
    return wrapped || mayBeRounded || mayBeDate(wanted, found, value)
        ? Agreement.UNKNOWN
        : Agreement.DIFFERENT;
  }

  /** The sign of the value minus the number; null if it is not known. */
  @Nullable Integer order(FeedValue value, String given) {
    BigDecimal wanted = parse(given);
    BigDecimal found = parse(value.text());
    if (wanted == null || found == null || mayBeDate(wanted, found, value)) {
      return null;
    }
    boolean isBetweenFloats =
        isSameFloat(wanted, found, value)
            && (!Float.isFinite(wanted.floatValue())
                || new BigDecimal(wanted.floatValue()).compareTo(wanted) != 0);
    return isBetweenFloats ? null : Integer.valueOf(found.compareTo(wanted));
  }

  /** Whether a negative number may stand for one in the upper half of an unsigned BIGINT. */
  boolean mayBeUnsigned(FeedValue value) {
    return dialect == Dialect.MYSQL
        && (value.form() == Form.BIGINT || value.form() == Form.UNTYPED_NUMBER)
        && String.valueOf(value.text()).startsWith("-")
        && !value.mayBeFloat();
  }

  private static boolean isSameFloat(BigDecimal wanted, BigDecimal found, FeedValue value) {
    return value.mayBeFloat()
        && (mayBeSingle(found)
            ? Float.compare(wanted.floatValue(), found.floatValue()) == 0
            : Double.compare(wanted.doubleValue(), found.doubleValue()) == 0);
  }

  /** Whether a four-byte float could print like this. Some feeds call those doubles too. */
  static boolean mayBeSingle(BigDecimal number) {
    MathContext digits = new MathContext(number.stripTrailingZeros().precision());
    return Float.isFinite(number.floatValue())
        && new BigDecimal(number.floatValue()).round(digits).compareTo(number) == 0;
  }

  static boolean roundsTo(BigDecimal exact, BigDecimal rounded, int scale) {
    return exact.setScale(Math.max(0, scale), RoundingMode.HALF_UP).compareTo(rounded) == 0;
  }

  /**
   * Whether a sum may have come out as this bare number because its operand is a date or a time.
   * MySQL adds to the digits, as in {@code 20240102 + 100}, and a feed counts from 1970 or
   * midnight.
   */
  boolean mayBeSumOfTime(BigDecimal operand, BigDecimal sum, BigDecimal stored) {
    if (isLikeTimestamp(operand) || isLikeTimestamp(stored)) {
      return true;
    }
    BigDecimal added = sum.subtract(operand);
    return dialect == Dialect.MYSQL
        && Stream.<LongUnaryOperator>of(Numbers::dateDigits, Numbers::timeDigits)
            .map(it -> it.applyAsLong(stored.longValue()) - it.applyAsLong(operand.longValue()))
            .anyMatch(apart -> apart != 0 && added.compareTo(BigDecimal.valueOf(apart)) == 0);
  }

  /** In milliseconds since 1970, that is any time after 1973. */
  static boolean isLikeTimestamp(BigDecimal number) {
    return number.abs().compareTo(BigDecimal.valueOf(100_000_000_000L)) >= 0;
  }

  private static long dateDigits(long days) {
    LocalDate date = LocalDate.ofEpochDay(days);
    return date.getYear() * 10_000L + date.getMonthValue() * 100L + date.getDayOfMonth();
  }

  private static long timeDigits(long micros) {
    long seconds = micros / 1_000_000;
    return seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60;
  }

  /** MySQL also stores 99 in a YEAR as 1999. */
  private boolean mayBeDate(BigDecimal wanted, BigDecimal found, FeedValue value) {
    if (dialect != Dialect.MYSQL
        || (value.form() != Form.UNTYPED_NUMBER && value.form() != Form.YEAR)) {
      return false;
    }
    String century = found.subtract(wanted).toString();
    return DATE.matcher(wanted.toString()).matches()
        || (wanted.precision() <= 2 && century.equals(wanted.intValue() < 70 ? "2000" : "1900"));
  }
}
