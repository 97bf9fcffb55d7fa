package blastmark.common.sql;

import static blastmark.common.sql.Expression.OPAQUE;

import blastmark.common.sql.Expression.Operation;
import blastmark.common.sql.Expression.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the expressions of one write. A comparison with any part that is not read is opaque as a
 * whole, since that part could hide an operator that binds less tightly.
 *
 * @param alias the name that the written table goes by
 */
record Expressions(Values values, String alias) {
  private static final Set<String> COMPARISONS =
      Keywords.words("= <> != < <= > >= is in between like ilike");

  private static final Set<String> FUNCTIONS = Keywords.words("coalesce concat lower round upper");

  /** Bounds the depth of a sum, and so of the calls that work it out. */
  private static final int MOST_TOKENS_IN_A_SUM = 40;

  static Expression and(Expression... parts) {
    return new Operation(Operator.AND, List.of(parts));
  }

  private static Expression not(Expression condition) {
    return of(Operator.NOT, condition);
  }

  private static Expression of(Operator operator, Expression... operands) {
    return of(operator, List.of(operands));
  }

  private static Expression of(Operator operator, List<Expression> operands) {
    return operands.contains(OPAQUE) ? OPAQUE : new Operation(operator, operands);
  }

  Expression condition(List<Token> condition) {
    List<Token> tokens = Tokens.unwrap(condition);
    for (Operator connective : List.of(Operator.OR, Operator.AND)) {
      List<List<Token>> parts = Tokens.split(tokens, connective == Operator.OR ? "or" : "and");
      if (parts.size() > 1) {
        return new Operation(connective, parts.stream().map(this::condition).toList());
      }
    }
    int nots = (int) tokens.stream().takeWhile(token -> token.is("not")).count();
    if (nots == 0) {
      return comparison(tokens);
    }
    Expression rest = condition(Tokens.from(tokens, nots));
    return nots % 2 == 0 ? rest : not(rest);
  }

  private Expression comparison(List<Token> tokens) {
    int at = (int) tokens.stream().takeWhile(token -> !token.in(COMPARISONS)).count();
    if (at == tokens.size()) {
      return value(tokens);
    }
    boolean negated = Tokens.at(tokens, at - 1).is("not");
    Expression compared =
        comparison(
            tokens.subList(0, negated ? at - 1 : at),
            tokens.get(at).text(),
            Tokens.from(tokens, at + 1));
    return negated ? not(compared) : compared;
  }

  private Expression comparison(List<Token> left, String operator, List<Token> right) {
    return switch (operator) {
      case "=" ->
          in(left, isAnyOfArray(right) ? items(right.get(1).inner().get(1)) : List.of(right));
      case "<>", "!=" -> not(in(left, List.of(right)));
      case "in" -> isList(right) ? in(left, items(right.get(0))) : OPAQUE;
      case "<" -> of(Operator.LESS, value(left), value(right));
      case ">" -> of(Operator.LESS, value(right), value(left));
      case "<=" -> not(comparison(left, ">", right));
      case ">=" -> not(comparison(left, "<", right));
      case "between" -> between(left, Tokens.before(right, "and"), Tokens.after(right, "and"));
      case "like" -> of(Operator.LIKE, value(left), value(right));
      case "ilike" -> of(Operator.ILIKE, value(left), value(right));
      default -> is(value(left), right);
    };
  }

  private Expression between(List<Token> sought, List<Token> low, List<Token> high) {
    return of(Operator.AND, comparison(sought, ">=", low), comparison(sought, "<=", high));
  }

  private static Expression is(Expression value, List<Token> test) {
    boolean negated = Tokens.match(test, 0, "not");
    Token word = test.size() == (negated ? 2 : 1) ? test.get(test.size() - 1) : Token.NONE;
    Expression isNull = of(Operator.IS_NULL, value);
    Expression plain = OPAQUE;
    if (word.is("null")) {
      plain = isNull;
    } else if (word.is("true") || word.is("false")) {
      plain = of(Operator.AND, not(isNull), word.is("true") ? value : not(value));
    }
    return negated ? not(plain) : plain;
  }

  /** Also {@code (a, b) IN ((1, 2), (3, 4))}. */
  private Expression in(List<Token> sought, List<List<Token>> choices) {
    if (!isList(sought) || items(sought.get(0)).size() == 1) {
      return of(
          Operator.IN,
          Stream.concat(Stream.of(sought), choices.stream()).map(this::value).toList());
    }
    List<Expression> columns = items(sought.get(0)).stream().map(this::value).toList();
    List<Expression> rows = new ArrayList<>();
    for (List<Token> choice : choices) {
      List<List<Token>> row = isList(choice) ? items(choice.get(0)) : List.of();
      if (row.size() != columns.size()) {
        return OPAQUE;
      }
      List<Expression> equalities = new ArrayList<>();
      for (int i = 0; i < row.size(); i++) {
        equalities.add(of(Operator.IN, columns.get(i), value(row.get(i))));
      }
      rows.add(new Operation(Operator.AND, equalities));
    }
    return new Operation(Operator.OR, rows);
  }

  private static boolean isList(List<Token> tokens) {
    return tokens.size() == 1 && tokens.get(0).isParentheses() && !Tokens.isQuery(tokens.get(0));
  }

  private static boolean isAnyOfArray(List<Token> tokens) {
    List<Token> array = Tokens.at(tokens, 1).inner();
    return tokens.size() == 2
        && tokens.get(0).is("any")
        && array.size() == 2
        && array.get(0).is("array")
        && array.get(1).type() == Token.Type.BRACKETS;
  }

  private static List<List<Token>> items(Token list) {
    return Tokens.split(list.inner(), ",");
  }

  Expression value(List<Token> tokens) {
    try {
      return bareValue(Tokens.unwrap(tokens));
    } catch (Unreadable e) {
      return OPAQUE;
    }
  }

  private Expression bareValue(List<Token> tokens) {
    boolean qualified = Tokens.match(tokens, 1, ".") && tokens.get(0).text().equals(alias);
    List<Token> name = qualified ? Tokens.from(tokens, 2) : tokens;
    if (name.size() == 1 && (qualified ? name.get(0).isName() : name.get(0).isIdentifier())) {
      return new Expression.Column(name.get(0).text());
    } else if (tokens.stream().noneMatch(token -> token.in(COMPARISONS))
        && values.of(tokens) instanceof Footprint.Value.Constant constant) {
      return new Expression.Constant(Literal.of(constant.sql()), constant.sql());
    }
    Token function = Tokens.at(tokens, 0);
    if (function.is("not") && tokens.size() == 2) {
      return not(value(Tokens.from(tokens, 1)));
    } else if (function.in(FUNCTIONS) && isList(Tokens.from(tokens, 1))) {
      return apply(
          Operator.valueOf(function.text().toUpperCase(Locale.ROOT)), items(tokens.get(1)));
    } else if (Tokens.contain(tokens, "||")) {
      return apply(Operator.CONCAT, Tokens.split(tokens, "||"));
    }
    return tokens.size() > MOST_TOKENS_IN_A_SUM ? OPAQUE : sum(tokens);
  }

  /** Splits at the operator that is applied last. */
  private Expression sum(List<Token> tokens) {
    for (Set<String> operators : List.of(Set.of("+", "-"), Set.of("*"))) {
      for (int at = tokens.size() - 2; at > 0; at--) {
        Token token = tokens.get(at);
        if (token.in(operators) && Tokens.endsOperand(tokens, at - 1)) {
          Operator operator =
              token.is("*") ? Operator.TIMES : token.is("+") ? Operator.PLUS : Operator.MINUS;
          return apply(operator, List.of(tokens.subList(0, at), Tokens.from(tokens, at + 1)));
        }
      }
    }
    return OPAQUE;
  }

  private Expression apply(Operator operator, List<List<Token>> operands) {
    List<Expression> read = operands.stream().map(this::value).toList();
    return read.stream().anyMatch(Expressions::isUnknown) ? OPAQUE : of(operator, read);
  }

  private static boolean isUnknown(Expression operand) {
    return operand instanceof Expression.Constant constant
        && constant.value().kind() == Literal.Kind.UNKNOWN;
  }
}
