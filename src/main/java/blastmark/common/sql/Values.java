package blastmark.common.sql;

import blastmark.common.sql.Footprint.Value;
import java.util.List;
import java.util.Set;

/** Tells the constants of one text from its other expressions. */
record Values(String sql) {
  static final Value OTHER = new Value.Other();

  /** Each returns one value, and the same one for the same arguments within a transaction. */
  private static final Set<String> REPEATABLE_FUNCTIONS =
      Keywords.words(
          """
          abs btrim coalesce concat concat_ws date date_trunc decode encode greatest initcap
          json_build_array json_build_object jsonb_build_array jsonb_build_object least lower
          make_date make_interval make_timestamp make_timestamptz md5 now nullif repeat replace round
          row string_to_array timezone to_char to_date to_json to_jsonb to_timestamp
          transaction_timestamp trim upper""");

  Value of(List<Token> expression) {
    List<Token> tokens = Tokens.unwrap(expression);
    if (tokens.size() == 3 && Tokens.match(tokens, 0, "excluded", ".") && tokens.get(2).isName()) {
      return new Value.Excluded(tokens.get(2).text());
    }
    if (tokens.size() == 1 && tokens.get(0).is("default")) {
      return new Value.Default();
    }
    return !tokens.isEmpty() && isConstant(tokens)
        ? new Value.Constant(spelling(expression))
        : OTHER;
  }

  String spelling(List<Token> expression) {
    return sql.substring(expression.get(0).start(), expression.get(expression.size() - 1).end());
  }

  List<Value> inList(Token list) {
    return Tokens.split(list.inner(), ",").stream().map(this::of).toList();
  }

  private static boolean isConstant(List<Token> tokens) {
    Cursor cursor = new Cursor(tokens);
    while (cursor.more()) {
      if (cursor.accept("::") || cursor.accept("as")) {
        cursor.skipType();
      } else if (!cursor.accept("at", "time", "zone")
          && !cursor.acceptTypedLiteral()
          && !isConstant(cursor.next(), cursor.peek())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isConstant(Token token, Token next) {
    return switch (token.type()) {
      case STRING, ENCODED_STRING, NUMBER, PARAMETER, OPERATOR -> true;
      case PARENTHESES, BRACKETS -> isConstant(token.inner());
      case PUNCTUATION -> token.is(",");
      case WORD ->
          token.in(Keywords.VALUES)
              || token.is("array")
              || token.is("cast")
              || (next.isParentheses() && token.in(REPEATABLE_FUNCTIONS));
      case NAME, NONE -> false;
    };
  }
}
