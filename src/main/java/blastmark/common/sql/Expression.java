package blastmark.common.sql;

import java.util.List;

/** A condition or a value, as far as the written row alone decides it. */
public sealed interface Expression {
  /** Stands for a subquery, a function, another table's column and anything else not read. */
  Expression OPAQUE = new Opaque();

  /** As in SQL. The first operand of IN is sought among the others. An AND of nothing is true. */
  enum Operator {
    AND,
    OR,
    NOT,
    IS_NULL,
    IN,
    LESS,
    LIKE,
    ILIKE,
    PLUS,
    MINUS,
    TIMES,
    CONCAT,
    LOWER,
    UPPER,
    COALESCE,
    ROUND
  }

  /** A column of the written table, or of another if the statement does not qualify it. */
  record Column(String name) implements Expression {}

  /** A constant, and its spelling. */
  record Constant(Literal value, String sql) implements Expression {}

  /** Other operators are put in terms of these: {@code a <> b} is {@code NOT a IN (b)}. */
  record Operation(Operator operator, List<Expression> operands) implements Expression {}

  /** See {@link #OPAQUE}. */
  record Opaque() implements Expression {}
}
