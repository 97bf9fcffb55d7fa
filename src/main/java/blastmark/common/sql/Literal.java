package blastmark.common.sql;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A constant's value, as far as it can be told without a server.
 *
 * @param isInstant its own type is {@code timestamptz}, whatever the column's is
 */
public record Literal(Kind kind, String text, boolean isInstant) {
  public Literal(Kind kind, String text) {
    this(kind, text, false);
  }

  /** What the constant is. A BOOLEAN's text is {@code true} or {@code false}. */
  public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    /** The current time. The text is empty, or what is added to it, such as {@code -30 day}. */
    NOW,
    /** The current date, with a text like that of NOW. */
    TODAY,
    /** A parameter, or an expression that only a server can work out. */
    UNKNOWN
  }

  private static final Literal UNKNOWN = new Literal(Kind.UNKNOWN, "");

  private static final Set<String> PLAIN_CASTS =
      Keywords.words("text varchar uuid json jsonb date timestamp timestamptz");

  private static final Set<String> CLOCKS =
      Keywords.words("now current_timestamp localtimestamp transaction_timestamp");

  /** Matches {@code 30 days} and {@code 1 hour}. */
  private static final Pattern INTERVAL =
      Pattern.compile("(\\d{1,6}) +(second|minute|hour|day|week|month|year)s?");

  public boolean isClock() {
    return kind == Kind.NOW || kind == Kind.TODAY;
  }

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
    if (first.in(CLOCKS)) {
      Literal now = clock(Kind.NOW, Tokens.from(tokens, second.isParentheses() ? 2 : 1));
      return new Literal(now.kind, now.text, !first.is("localtimestamp"));
    } else if (first.is("current_date")) {
      return clock(Kind.TODAY, Tokens.from(tokens, 1));
    } else if (tokens.size() == 1) {
      return of(sql, first);
    } else if (tokens.size() == 2 && first.is("-") && second.type() == Token.Type.NUMBER) {
      return new Literal(Kind.NUMBER, "-" + second.text());
    } else if (tokens.size() == 2 && second.isString() && keeps(first, second)) {
      return of(sql, second).castTo(first);
    }
    boolean isCast = tokens.size() == 3 && second.is("::") && keeps(tokens.get(2), first);
    return isCast && (first.isString() || first.is("null"))
        ? of(sql, first).castTo(tokens.get(2))
        : UNKNOWN;
  }

  private Literal castTo(Token type) {
    return new Literal(kind, text, type.is("timestamptz"));
  }

  /** What follows may be {@code - INTERVAL '30 days'} or {@code + INTERVAL '1' HOUR}. */
  private static Literal clock(Kind kind, List<Token> rest) {
    if (rest.isEmpty()) {
      return new Literal(kind, "");
    }
    Token sign = rest.get(0);
    if (rest.size() > 4
        || !(sign.is("+") || sign.is("-"))
        || !Tokens.match(rest, 1, "interval")
        || !Tokens.at(rest, 2).isString()) {
      return UNKNOWN;
    }
    String amount = rest.get(2).text() + (rest.size() == 4 ? " " + rest.get(3).text() : "");
    Matcher parts = INTERVAL.matcher(amount.toLowerCase(Locale.ROOT));
    return parts.matches()
        ? new Literal(kind, sign.text() + parts.group(1) + " " + parts.group(2))
        : UNKNOWN;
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
