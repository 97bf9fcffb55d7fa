package blastmark.connector.feed;

import blastmark.common.sql.Expression;
import blastmark.common.sql.Expression.Column;
import blastmark.common.sql.Expression.Constant;
import blastmark.common.sql.Expression.Operation;
import blastmark.common.sql.Expression.Operator;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.Doubt.Cause;
import blastmark.connector.feed.FeedValue.Form;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works a statement's values out on a row as it was before its change. */
final class Calculation {
  /** How far a few operations on floats may be off, as a share of the largest number in them. */
  private static final BigDecimal SINGLE_ERROR = new BigDecimal("2.5e-7");

  private static final BigDecimal DOUBLE_ERROR = new BigDecimal("1e-14");

  private static final Map<Literal.Kind, Form> FORMS =
      Map.of(
          Literal.Kind.NUMBER,
          Form.NUMBER,
          Literal.Kind.BOOLEAN,
          Form.BOOLEAN,
          Literal.Kind.STRING,
          Form.TEXT);

  private final ValueComparison values;
  private final Function<String, @Nullable FeedValue> columns;
  private final @Nullable Instant now;
  private final List<Doubt> doubts = new ArrayList<>();

  /** The numbers in a sum that came without a schema, and so may be dates or times. */
  private final List<BigDecimal> untypedOperands = new ArrayList<>();

  private BigDecimal largestFloat = BigDecimal.ZERO;
  private boolean readSingle;
  private boolean readDefault;

  /**
   * A step may have gone otherwise in the database, so the result refutes nothing. For example, a
   * string without a schema that was joined to another may have been Base64 or JSON.
   */
  private boolean isUnsure;

  Calculation(
      ValueComparison values,
      Function<String, @Nullable FeedValue> columns,
      @Nullable Instant now) {
    this.values = values;
    this.columns = columns;
    this.now = now;
  }

  ValueComparison values() {
    return values;
  }

  /** The time of the change, if the feed gives it. */
  @Nullable Instant now() {
    return now;
  }

  List<Doubt> doubts() {
    return doubts;
  }

  /** Whether a result so far may differ from the database's. */
  boolean mayBeInexact() {
    return isUnsure
        || largestFloat.signum() > 0
        || untypedOperands.stream().anyMatch(Numbers::isLikeTimestamp);
  }

  /** Two columns may differ in their scale or unit, which only a schema tells. */
  boolean mayBeInOtherUnits(Expression source, FeedValue value) {
    FeedValue read = chosen(source) instanceof Column column ? value(column) : null;
    return read != null
        && (read.isUntyped()
            || !(read.form() == value.form()
                || (read.isNumber() && value.isNumber())
                || (read.isTime() && value.isTime())));
  }

  /** Whether the stored value is the expression's. */
  Agreement gives(Expression formula, FeedValue stored, String column) {
    Expression expression = chosen(formula);
    Literal given = literal(expression);
    if (given == null) {
      return Agreement.UNKNOWN;
    }
    Agreement agreement = values.stored(given, stored, now);
    // Where the feed shows NULL as the default, NULL + 1 looks like a sum that was not stored.
    FeedValue old = columns.apply(column);
    boolean mayBeNull =
        readDefault
            && stored.mayBeDefault()
            && old != null
            && Objects.equals(stored.text(), old.text());
    FeedValue copied = expression instanceof Column source ? value(source) : null;
    boolean isCopy =
        copied != null
            && copied.form() == stored.form()
            && Objects.equals(copied.text(), stored.text());
    if (isCopy || agreement == Agreement.SAME || isRounded(given, stored)) {
      return Agreement.SAME;
    }
    return agreement == Agreement.UNKNOWN
            || mayBeNull
            || isUnsure
            || mayBeInOtherUnits(expression, stored)
            || mayBeSumOfTime(given, stored)
        ? doubt(Cause.NOT_COMPARABLE, new Column(column), null)
        : Agreement.DIFFERENT;
  }

  private boolean mayBeSumOfTime(Literal result, FeedValue stored) {
    BigDecimal sum = Numbers.parse(result.text());
    BigDecimal found = stored.form() == Form.UNTYPED_NUMBER ? number(stored) : null;
    return sum != null
        && found != null
        && untypedOperands.stream().anyMatch(it -> values.numbers().mayBeSumOfTime(it, sum, found));
  }

  private boolean isRounded(Literal result, FeedValue stored) {
    BigDecimal exact = result.kind() == Literal.Kind.NUMBER ? Numbers.parse(result.text()) : null;
    BigDecimal found = number(stored);
    if (exact == null || found == null) {
      return false;
    } else if (stored.mayBeFloat()) {
      noteFloat(found);
    } else if (stored.form() != Form.UNROUNDED && Numbers.roundsTo(exact, found, found.scale())) {
      return true;
    }
    BigDecimal error = largestFloat.multiply(readSingle ? SINGLE_ERROR : DOUBLE_ERROR);
    return exact.subtract(found).abs().compareTo(error) <= 0;
  }

  private void noteFloat(BigDecimal number) {
    largestFloat = largestFloat.max(number.abs());
    readSingle |= Numbers.mayBeSingle(number);
  }

  /** Null, with a doubt, if it is not known. */
  @Nullable Literal literal(Expression formula) {
    Expression expression = chosen(formula);
    if (expression instanceof Constant constant) {
      return constant.value();
    }
    FeedValue value = value(expression);
    if (value == null) {
      return null;
    }
    Literal literal = value.literal();
    if (literal.kind() == Literal.Kind.UNKNOWN || value.isStarred()) {
      doubt(Cause.NOT_COMPARABLE, expression, null);
      return null;
    }
    return literal;
  }

  /** Null, with a doubt, if it is not known. */
  @Nullable FeedValue value(Expression formula) {
    Expression expression = chosen(formula);
    if (expression instanceof Column column) {
      FeedValue value = columns.apply(column.name());
      if (value == null) {
        doubt(Cause.NO_VALUE, column, null);
      } else {
        readDefault |= value.mayBeDefault();
      }
      return value;
    } else if (expression instanceof Operation operation) {
      return switch (operation.operator()) {
        case CONCAT, LOWER, UPPER -> text(operation);
        case PLUS, MINUS, TIMES, ROUND -> arithmetic(operation);
        case NOT -> opposite(operation.operands().get(0));
        case AND, OR, IS_NULL, IN, LESS, LIKE, ILIKE, COALESCE -> value(Expression.OPAQUE);
      };
    } else if (expression instanceof Constant constant
        && FORMS.containsKey(constant.value().kind())) {
      return new FeedValue(FORMS.get(constant.value().kind()), constant.value().text(), false);
    }
    doubt(Cause.NEEDS_DATABASE, expression, null);
    return null;
  }

  /** The operand that a COALESCE gives. Any other expression is its own. */
  private Expression chosen(Expression expression) {
    if (!(expression instanceof Operation operation)
        || operation.operator() != Operator.COALESCE
        || operation.operands().isEmpty()) {
      return expression;
    }
    List<Expression> operands = operation.operands();
    for (Expression operand : operands.subList(0, operands.size() - 1)) {
      if (!(operand instanceof Column)) {
        return Expression.OPAQUE;
      }
      FeedValue value = value(operand);
      if (value == null || value.text() != null) {
        isUnsure |= value != null && (value.mayHideNull() || value.isUntyped());
        return operand;
      }
    }
    // The last operand takes the type of the others, and a feed shows a zero date as NULL.
    Expression last = chosen(operands.get(operands.size() - 1));
    isUnsure |= !(last instanceof Constant it && it.value().kind() == Literal.Kind.NUMBER);
    return last;
  }

  /** MySQL's booleans are numbers. */
  private @Nullable FeedValue opposite(Expression operand) {
    FeedValue value = value(operand);
    if (value == null || value.text() == null) {
      return value;
    }
    boolean isBoolean = value.form() == Form.BOOLEAN;
    if (!isBoolean && !(value.isNumber() && value.text().matches("\\d++"))) {
      return value(Expression.OPAQUE);
    }
    boolean wasFalse = value.text().equals(isBoolean ? "false" : "0");
    return new FeedValue(Form.BOOLEAN, String.valueOf(wasFalse), false);
  }

  private @Nullable FeedValue text(Operation operation) {
    boolean joins = operation.operator() == Operator.CONCAT;
    boolean mayBeCut = false;
    StringBuilder joined = new StringBuilder();
    for (Expression operand : operation.operands()) {
      FeedValue value = value(operand);
      if (value == null) {
        return null;
      }
      // What becomes of NULL, of CHAR's padding and of the case of other letters is the server's.
      String text = value.text();
      if (text == null
          || !value.isText()
          || value.mayBeMasked()
          || (operand instanceof Column && text.endsWith(" "))
          || (!joins && text.chars().anyMatch(c -> c > 127))) {
        return value(Expression.OPAQUE);
      }
      isUnsure |= joins && value.isUntyped();
      mayBeCut |= value.mayBeCut();
      joined.append(text);
    }
    String text = joined.toString();
    String result =
        joins
            ? text
            : operation.operator() == Operator.LOWER
                ? text.toLowerCase(Locale.ROOT)
                : text.toUpperCase(Locale.ROOT);
    return new FeedValue(Form.TEXT, result, false, mayBeCut);
  }

  private @Nullable FeedValue arithmetic(Operation operation) {
    List<BigDecimal> numbers = new ArrayList<>();
    for (Expression operand : operation.operands()) {
      FeedValue value = value(operand);
      if (value == null || value.text() == null) {
        return value;
      }
      BigDecimal number = number(value);
      if (number == null) {
        doubt(Cause.NOT_COMPARABLE, chosen(operand), null);
        return null;
      } else if (value.mayBeFloat()) {
        noteFloat(number);
      }
      if (value.form() == Form.UNTYPED_NUMBER) {
        untypedOperands.add(number);
      }
      numbers.add(number);
    }
    if (operation.operator() == Operator.ROUND) {
      return rounded(numbers);
    }
    BigDecimal left = numbers.get(0);
    BigDecimal right = numbers.get(1);
    BigDecimal result =
        operation.operator() == Operator.TIMES
            ? left.multiply(right)
            : left.add(operation.operator() == Operator.MINUS ? right.negate() : right);
    largestFloat = largestFloat.signum() > 0 ? largestFloat.max(result.abs()) : largestFloat;
    return new FeedValue(Form.NUMBER, result.toPlainString(), false);
  }

  private @Nullable FeedValue rounded(List<BigDecimal> operands) {
    String places = operands.size() == 2 ? operands.get(1).toString() : "0";
    if (operands.isEmpty() || operands.size() > 2 || !places.matches("\\d\\d?")) {
      return value(Expression.OPAQUE);
    }
    // A float's half is rounded to the even digit, and a feed may show a float as a whole number.
    BigDecimal result = operands.get(0).setScale(Integer.parseInt(places), RoundingMode.HALF_UP);
    isUnsure |=
        largestFloat.signum() > 0
            || result.compareTo(operands.get(0).setScale(result.scale(), RoundingMode.HALF_EVEN))
                != 0;
    return new FeedValue(Form.NUMBER, result.toPlainString(), false);
  }

  /** Without a schema, a string of digits may be a decimal's Base64. */
  private static @Nullable BigDecimal number(FeedValue value) {
    return value.isNumber() || value.form() == Form.TEXT ? Numbers.parse(value.text()) : null;
  }

  Agreement doubt(Cause cause, Expression about, @Nullable String given) {
    doubts.add(
        about instanceof Column column
            ? new Doubt(cause, column.name(), given)
            : new Doubt(Cause.NEEDS_DATABASE, null, null));
    return Agreement.UNKNOWN;
  }
}
