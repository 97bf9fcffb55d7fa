package blastmark.connector.feed;

import blastmark.common.sql.Expression;
import blastmark.common.sql.Expression.Column;
import blastmark.common.sql.Expression.Constant;
import blastmark.common.sql.Expression.Operation;
import blastmark.common.sql.Expression.Operator;
import blastmark.common.sql.Literal;
import blastmark.connector.feed.Doubt.Cause;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Tells whether a row met a statement's conditions before its change. */
final class OldRow {
  /** To show that a value is none of a list's, each has to be compared, for each row. */
  private static final int MOST_IN_NOT_IN = 100;

  private final ValueComparison values;
  private final Calculation calculation;

  OldRow(Calculation calculation) {
    this.calculation = calculation;
    values = calculation.values();
  }

  /** Only those that kept an answer from being given. */
  List<Doubt> doubts() {
    return calculation.doubts();
  }

  /** Whether the condition comes out as wanted. NULL is neither true nor false. */
  Agreement is(Expression condition, boolean wanted) {
    int earlier = doubts().size();
    Agreement answer =
        condition instanceof Operation operation
            ? is(operation, wanted)
            : isTrue(condition, wanted);
    if (answer != Agreement.UNKNOWN) {
      doubts().subList(earlier, doubts().size()).clear();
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
      case PLUS, MINUS, TIMES, CONCAT, LOWER, UPPER, COALESCE, ROUND -> isTrue(condition, wanted);
    };
  }

  private Agreement isIn(Operation in, boolean wanted) {
    Expression sought = in.operands().get(0);
    List<Expression> choices = in.operands().subList(1, in.operands().size());
    FeedValue value = sought instanceof Column ? calculation.value(sought) : null;
    Expression alike = value == null ? null : values.choiceLike(in, value);
    if (alike != null && compare(Operator.IN, sought, alike, true) == Agreement.SAME) {
      return Agreement.of(wanted);
    } else if (sought instanceof Column && value == null) {
      return Agreement.UNKNOWN;
    }
    return !wanted && choices.size() > MOST_IN_NOT_IN
        ? calculation.doubt(Cause.NEEDS_DATABASE, Expression.OPAQUE, null)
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
    FeedValue value = calculation.value(expression);
    if (value == null) {
      return Agreement.UNKNOWN;
    }
    return (wanted && value.mayHideNull()) || value.isStarred()
        ? calculation.doubt(Cause.NOT_COMPARABLE, expression, "NULL")
        : Agreement.of((value.text() == null) == wanted);
  }

  private Agreement compare(Operator operator, Expression left, Expression right, boolean wanted) {
    boolean isLike = operator == Operator.LIKE || operator == Operator.ILIKE;
    boolean swapped = left instanceof Constant && !isLike;
    Expression subject = swapped ? right : left;
    Expression other = swapped ? left : right;
    FeedValue value = calculation.value(subject);
    Literal given = calculation.literal(other);
    if (value == null || given == null) {
      return Agreement.UNKNOWN;
    } else if (value.text() == null && values.mayBeShownAsNull(operator, given)) {
      return calculation.doubt(Cause.NOT_COMPARABLE, subject, null);
    } else if (value.text() == null || given.kind() == Literal.Kind.NULL) {
      return Agreement.DIFFERENT;
    }
    // A string that may be cut cannot refute a condition, but bears one out as it is shown.
    value = wanted ? value : new FeedValue(value.form(), value.text(), value.mayBeDefault());
    Instant now = calculation.now();
    Agreement holds;
    if (isLike) {
      holds = values.like(given, value, operator == Operator.ILIKE);
    } else if (operator == Operator.IN) {
      holds =
          given.kind() == Literal.Kind.TODAY
              ? values.stored(given, value, now)
              : values.picked(given, value);
    } else {
      holds = values.isOrdered(value, given, !swapped, now);
    }
    Agreement answer = wanted ? holds : holds.opposite();
    boolean isArithmetic = subject instanceof Operation || other instanceof Operation;
    boolean mayBeMisread =
        (operator == Operator.LESS
                && given.isClock()
                && holds != values.isOrdered(value, given, !swapped, Times.earliest(now)))
            || calculation.mayBeInOtherUnits(other, value)
            || (operator == Operator.LESS && values.numbers().mayBeUnsigned(value))
            || (isArithmetic && calculation.mayBeInexact());
    if (answer == Agreement.SAME || (answer == Agreement.DIFFERENT && !mayBeMisread)) {
      return answer;
    }
    return calculation.doubt(
        Cause.NOT_COMPARABLE, subject, other instanceof Constant constant ? constant.sql() : null);
  }
}
