package blastmark.common.sql;

import java.util.List;
import java.util.Set;

/** A constant's value, as far as it can be told without a server. */
public record Literal(Kind kind, String text) {
  /** What the constant is. A BOOLEAN's text is {@code true} or {@code false}. */
  public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    /** The current time. */
    NOW,
    /** A parameter, or an expression that only a server can work out. */
    UNKNOWN
  }

  private static final Literal UNKNOWN = new Literal(Kind.UNKNOWN, "");

  private static final Set<String> PLAIN_CASTS =
      Keywords.words("text varchar uuid json jsonb date timestamp timestamptz");

  private static final Set<String> CLOCKS =
      Keywords.words("now current_timestamp localtimestamp transaction_timestamp");

  public static Literal of(String sql) {
    try {
      return of(sql, Tokens.unwrap(Nesting.of(Lexer.tokens(sql))));
    } catch (Unreadable e) {
      return UNKNOWN;
    }
  }

  private static Literal of(String sql, List<Token> tokens) {
    Token first = Tokens.at(tokens, 0);
    Token second = Tokens.at(tokens, 1);
    if (first.in(CLOCKS) && tokens.size() == (second.isParentheses() ? 2 : 1)) {
      return new Literal(Kind.NOW, "");
    } else if (tokens.size() == 1) {
      return of(sql, first);
    } else if (tokens.size() == 2 && first.is("-") && second.type() == Token.Type.NUMBER) {
      return new Literal(Kind.NUMBER, "-" + second.text());
    } else if (tokens.size() == 2 && second.isString() && keeps(first, second)) {
      return of(sql, second);
    }
    boolean isCast = tokens.size() == 3 && second.is("::") && keeps(tokens.get(2), first);
    return isCast && (first.isString() || first.is("null")) ? of(sql, first) : UNKNOWN;
  }

  /** Whether a cast leaves a string's meaning as it is. One may drop a time of day or a zone. */
  private static boolean keeps(Token type, Token string) {
    return type.in(PLAIN_CASTS)
        && !(type.is("date") && string.text().contains(":"))
        && !(type.is("timestamp") && string.text().matches("(?s).*:.*[-+Zz].*"));
  }

  private static Literal of(String sql, Token token) {
    // Without a prefix such as E, a backslash in a standard string is only a backslash.
    if (token.type() == Token.Type.STRING
        || (token.isString() && sql.charAt(token.start()) == '\'')) {
      return new Literal(Kind.STRING, token.text());
    } else if (token.type() == Token.Type.NUMBER) {
      return new Literal(Kind.NUMBER, token.text());
    } else if (token.is("true") || token.is("false")) {
      return new Literal(Kind.BOOLEAN, token.text());
    }
    return token.is("null") ? new Literal(Kind.NULL, "") : UNKNOWN;
  }
}
