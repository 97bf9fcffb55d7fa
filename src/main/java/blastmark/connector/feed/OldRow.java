package blastmark.connector.feed;

import blastmark.common.sql.Expression;
import blastmark.common.sql.Expression.Column;
import blastmark.common.sql.Expression.Constant;
import blastmark.common.sql.Expression.Operation;
import blastmark.common.sql.Expression.Operator;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.FeedValue.Form;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works a statement's expressions out on a row as it was before its change. */
final class OldRow {
  /** How far a few operations on floats may be off, as a share of the largest number in them. */
  private static final BigDecimal SINGLE_ERROR = new BigDecimal("2.5e-7");

  private static final BigDecimal DOUBLE_ERROR = new BigDecimal("1e-14");

  /** To show that a value is none of a list's, each has to be compared, for each row. */
  private static final int MOST_IN_NOT_IN = 100;

  private static final Map<Literal.Kind, Form> FORMS =
      Map.of(
          Literal.Kind.NUMBER,
          Form.NUMBER,
          Literal.Kind.BOOLEAN,
          Form.BOOLEAN,
          Literal.Kind.STRING,
          Form.TEXT);

  /** Why an expression could not be worked out. */
  enum Cause {
    /** It takes a database: a subquery, a function or another table. */
    NEEDS_DATABASE,
    /** The feed does not give the column's old value. */
    NO_VALUE,
    /** The value's form or collation keeps it from being compared with the statement's. */
    NOT_COMPARABLE
  }

  /**
   * @param column as the statement spells it
   * @param given the constant that the column was to be compared with
   */
  record Doubt(Cause cause, @Nullable String column, @Nullable String given) {}

  private final ValueComparison values;
  private final Function<String, @Nullable FeedValue> columns;
  private final @Nullable Instant now;
  private final List<Doubt> doubts = new ArrayList<>();

  /** The numbers in a sum that came without a schema, and so may be dates or times. */
  private final List<BigDecimal> untypedOperands = new ArrayList<>();

  private BigDecimal largestFloat = BigDecimal.ZERO;
  private boolean readSingle;
  private boolean readDefault;

  /** Without a schema, a string that was joined to another may have been Base64 or JSON. */
  private boolean joinedUntyped;

  OldRow(
      ValueComparison values,
      Function<String, @Nullable FeedValue> columns,
      @Nullable Instant now) {
    this.values = values;
    this.columns = columns;
    this.now = now;
  }

  /** Only those that kept an answer from being given. */
  List<Doubt> doubts() {
    return doubts;
  }

  /** Whether the condition comes out as wanted. NULL is neither true nor false. */
  Agreement is(Expression condition, boolean wanted) {
    int earlier = doubts.size();
    Agreement answer =
        condition instanceof Operation operation
            ? is(operation, wanted)
            : isTrue(condition, wanted);
    if (answer != Agreement.UNKNOWN) {
      doubts.subList(earlier, doubts.size()).clear();
    }
    return answer;
  }

  private Agreement is(Operation condition, boolean wanted) {
    List<Expression> operands = condition.operands();
    return switch (condition.operator()) {
      case AND -> combine(operands, !wanted, it -> is(it, wanted));
      case OR -> combine(operands, wanted, it -> is(it, wanted));
      case NOT -> is(operands.get(0), !wanted);
      case IS_NULL -> isNull(operands.get(0), wanted);
      case IN -> isIn(condition, wanted);
      case LESS, LIKE, ILIKE ->
          compare(condition.operator(), operands.get(0), operands.get(1), wanted);
      case PLUS, MINUS, TIMES, CONCAT, LOWER, UPPER -> isTrue(condition, wanted);
    };
  }

  private Agreement isIn(Operation in, boolean wanted) {
    Expression sought = in.operands().get(0);
    List<Expression> choices = in.operands().subList(1, in.operands().size());
    FeedValue value = sought instanceof Column column ? columns.apply(column.name()) : null;
    Expression alike = value == null ? null : values.choiceLike(in, value);
    if (alike != null && compare(Operator.IN, sought, alike, true) == Agreement.SAME) {
      return Agreement.of(wanted);
    } else if (sought instanceof Column && value == null) {
      return doubt(Cause.NO_VALUE, sought, null);
    }
    return !wanted && choices.size() > MOST_IN_NOT_IN
        ? doubt(Cause.NEEDS_DATABASE, Expression.OPAQUE, null)
        : combine(choices, wanted, it -> compare(Operator.IN, sought, it, wanted));
  }

  private static Agreement combine(
      List<Expression> parts, boolean oneIsEnough, Function<Expression, Agreement> test) {
    Agreement decisive = Agreement.of(oneIsEnough);
    Agreement result = decisive.opposite();
    for (Expression part : parts) {
      Agreement answer = test.apply(part);
      if (answer == decisive) {
        return answer;
      }
      result = answer == Agreement.UNKNOWN ? answer : result;
    }
    return result;
  }

  private Agreement isTrue(Expression value, boolean wanted) {
    if (value instanceof Constant constant && constant.value().kind() == Literal.Kind.BOOLEAN) {
      return Agreement.of(constant.value().text().equals("true") == wanted);
    }
    Constant zero = new Constant(new Literal(Literal.Kind.NUMBER, "0"), "FALSE");
    return compare(Operator.IN, value, zero, !wanted);
  }

  private Agreement isNull(Expression expression, boolean wanted) {
    FeedValue value = value(expression);
    if (value == null) {
      return Agreement.UNKNOWN;
    }
    return (wanted && value.mayHideNull()) || value.isStarred()
        ? doubt(Cause.NOT_COMPARABLE, expression, "NULL")
        : Agreement.of((value.text() == null) == wanted);
  }

  private Agreement compare(Operator operator, Expression left, Expression right, boolean wanted) {
    boolean isLike = operator == Operator.LIKE || operator == Operator.ILIKE;
    boolean swapped = left instanceof Constant && !isLike;
    Expression subject = swapped ? right : left;
    Expression other = swapped ? left : right;
    FeedValue value = value(subject);
    Literal given = literal(other);
    if (value == null || given == null) {
      return Agreement.UNKNOWN;
    } else if (value.text() == null && values.mayBeShownAsNull(operator, given)) {
      return doubt(Cause.NOT_COMPARABLE, subject, null);
    } else if (value.text() == null || given.kind() == Literal.Kind.NULL) {
      return Agreement.DIFFERENT;
    }
    // A string that may be cut cannot refute a condition, but bears one out as it is shown.
    value = wanted ? value : new FeedValue(value.form(), value.text(), value.mayBeDefault());
    Agreement holds;
    if (isLike) {
      holds = values.like(given, value, operator == Operator.ILIKE);
    } else if (operator == Operator.IN) {
      holds = values.picked(given, value);
    } else {
      Integer order = values.order(value, given, now);
      holds = order == null ? Agreement.UNKNOWN : Agreement.of(swapped ? order > 0 : order < 0);
    }
    Agreement answer = wanted ? holds : holds.opposite();
    boolean isArithmetic = subject instanceof Operation || other instanceof Operation;
    boolean mayBeMisread =
        mayBeInOtherUnits(other, value)
            || (operator == Operator.LESS && values.numbers().mayBeUnsigned(value))
            || (isArithmetic
                && (largestFloat.signum() > 0
                    || joinedUntyped
                    || untypedOperands.stream().anyMatch(Numbers::isLikeTimestamp)));
    if (answer == Agreement.SAME || (answer == Agreement.DIFFERENT && !mayBeMisread)) {
      return answer;
    }
    return doubt(
        Cause.NOT_COMPARABLE, subject, other instanceof Constant constant ? constant.sql() : null);
  }

  /** Two columns may differ in their scale or unit, which only a schema tells. */
  private boolean mayBeInOtherUnits(Expression source, FeedValue value) {
    FeedValue read = source instanceof Column ? value(source) : null;
    return read != null
        && (read.isUntyped()
            || (read.form() != value.form() && !(read.isNumber() && value.isNumber())));
  }

  /** Whether the stored value is the expression's. */
  Agreement gives(Expression expression, FeedValue stored, String column) {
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
            || joinedUntyped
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
    } else if (Numbers.roundsTo(exact, found, found.scale())) {
      return true;
    }
    BigDecimal error = largestFloat.multiply(readSingle ? SINGLE_ERROR : DOUBLE_ERROR);
    return exact.subtract(found).abs().compareTo(error) <= 0;
  }

  private void noteFloat(BigDecimal number) {
    largestFloat = largestFloat.max(number.abs());
    readSingle |= Numbers.mayBeSingle(number);
  }

  private @Nullable Literal literal(Expression expression) {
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
  private @Nullable FeedValue value(Expression expression) {
    if (expression instanceof Column column) {
      FeedValue value = columns.apply(column.name());
      if (value == null) {
        doubt(Cause.NO_VALUE, column, null);
      } else {
        readDefault |= value.mayBeDefault();
      }
      return value;
    } else if (expression instanceof Operation operation) {
      return List.of(Operator.CONCAT, Operator.LOWER, Operator.UPPER).contains(operation.operator())
          ? text(operation)
          : arithmetic(operation);
    } else if (expression instanceof Constant constant
        && FORMS.containsKey(constant.value().kind())) {
      return new FeedValue(FORMS.get(constant.value().kind()), constant.value().text(), false);
    }
    doubt(Cause.NEEDS_DATABASE, expression, null);
    return null;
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
      joinedUntyped |= joins && value.isUntyped();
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
        doubt(Cause.NOT_COMPARABLE, operand, null);
        return null;
      } else if (value.mayBeFloat()) {
        noteFloat(number);
      }
      if (value.form() == Form.UNTYPED_NUMBER) {
        untypedOperands.add(number);
      }
      numbers.add(number);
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

  /** Without a schema, a string of digits may be a decimal's Base64. */
  private static @Nullable BigDecimal number(FeedValue value) {
    return value.isNumber() || value.form() == Form.TEXT ? Numbers.parse(value.text()) : null;
  }

  private Agreement doubt(Cause cause, Expression about, @Nullable String given) {
    doubts.add(
        about instanceof Column column
            ? new Doubt(cause, column.name(), given)
            : new Doubt(Cause.NEEDS_DATABASE, null, null));
    return Agreement.UNKNOWN;
  }
}
