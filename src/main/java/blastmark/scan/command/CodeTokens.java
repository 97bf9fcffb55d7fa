package blastmark.scan.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits Python, JavaScript or Ruby just far enough to tell code from comments, strings and regular
 * expressions. No text makes it throw.
 */
final class CodeTokens {
  /** In a string's text, stands on both sides of each expression that is filled in. */
  static final String HOLE = "\0";

  /** Ruby's {@code <<~TEXT}, with the closing word in group 1. */
  private static final Pattern HERE_DOCUMENT = Pattern.compile("<<[~-]?['\"]?([A-Z_]++)['\"]?");

  /** Ruby's {@code %w[}, {@code %x(} or {@code %r|}. */
  private static final Pattern PERCENT_LITERAL = Pattern.compile("%([wWiqQrx])([(\\[{|!])");

  enum Kind {
    NAME,
    STRING,
    /** A string that runs as it stands, such as one in Ruby's backticks. */
    COMMAND,
    /** One character of punctuation or a line's end. A regular expression is a slash. */
    SIGN
  }

  /**
   * @param indent for the name that starts a line, how far that is indented; else negative
   */
  record Token(Kind kind, String text, int indent) {
    static final Token NONE = new Token(Kind.SIGN, "\n");

    Token(Kind kind, String text) {
      this(kind, text, -1);
    }

    /** Whether it is a name in a line's first column, and so outside any function. */
    boolean isAtMargin() {
      return indent == 0;
    }

    /** Whether it is this name or sign. */
    boolean is(String code) {
      return (kind == Kind.NAME || kind == Kind.SIGN) && text.equals(code);
    }

    boolean isSignIn(String signs) {
      return kind == Kind.SIGN && signs.contains(text);
    }
  }

  /** Half of all tokens are one of these. */
  private static final List<Token> SIGNS =
      IntStream.range(0, 128)
          .mapToObj(code -> new Token(Kind.SIGN, Character.toString(code)))
          .toList();

  /** What Python puts before a string, as in {@code rf"…"}. */
  private static final Pattern STRING_PREFIX = Pattern.compile("(?i)[rbfu]{1,2}");

  private final String code;
  private final Language language;
  private final List<Token> tokens = new ArrayList<>();
  private int at;

  private CodeTokens(String code, Language language) {
    this.code = code;
    this.language = language;
  }

  static List<Token> of(String code, Language language) {
    CodeTokens reader = new CodeTokens(code.replace(HOLE, " "), language);
    while (reader.at < code.length()) {
      reader.next();
    }
    return reader.tokens;
  }

  private void next() {
    char letter = code.charAt(at);
    boolean isJavaScript = language == Language.JAVASCRIPT;
    if (letter != '\n' && Character.isWhitespace(letter)) {
      at++;
    } else if (code.startsWith(isJavaScript && at > 0 ? "//" : "#", at)
        || (isJavaScript && code.startsWith("//", at))) {
      at = find("\n");
    } else if (isJavaScript && code.startsWith("/*", at)) {
      at = find("*/") + 2;
    } else if (language == Language.RUBY && code.startsWith("=begin", at)) {
      at = find("\n=end");
    } else if (letter == '"' || letter == '\'' || letter == '`') {
      string(letter);
    } else if (Character.isJavaIdentifierPart(letter)) {
      int start = at;
      while (at < code.length() && Character.isJavaIdentifierPart(code.charAt(at))) {
        at++;
      }
      tokens.add(new Token(Kind.NAME, code.substring(start, at), indentOf(start)));
    } else if (letter == '/' && language != Language.PYTHON && startsAValue()) {
      regularExpression();
    } else if (language != Language.RUBY || !rubyLiteral()) {
      at++;
      tokens.add(
          letter < SIGNS.size() ? SIGNS.get(letter) : new Token(Kind.SIGN, String.valueOf(letter)));
    }
  }

  /** The names in <code>@cached</code> and <code>} else</code> start their lines too. */
  private int indentOf(int name) {
    int end = name;
    if (code.startsWith("} ", name - 2) || code.startsWith("@", name - 1)) {
      end -= code.charAt(name - 1) == '@' ? 1 : 2;
    }
    int start = end;
    while (start > 0 && (code.charAt(start - 1) == ' ' || code.charAt(start - 1) == '\t')) {
      start--;
    }
    return start == 0 || code.charAt(start - 1) == '\n' ? end - start : -1;
  }

  private int find(String end) {
    int found = code.indexOf(end, at);
    return found < 0 ? code.length() : found;
  }

  private Token last() {
    return tokens.isEmpty() ? Token.NONE : tokens.get(tokens.size() - 1);
  }

  /** Elsewhere a slash divides. */
  private boolean startsAValue() {
    return last().isSignIn("(,=:[!&|?{;>~\n") || last().is("return") || last().is("when");
  }

  private void regularExpression() {
    boolean inClass = false;
    for (at++; at < code.length() && code.charAt(at) != '\n'; at++) {
      char letter = code.charAt(at);
      if (letter == '/' && !inClass) {
        at++;
        break;
      }
      inClass = letter == '[' || (inClass && letter != ']');
      at += letter == '\\' ? 1 : 0;
    }
    tokens.add(new Token(Kind.SIGN, "/"));
  }

  private void string(char quote) {
    String end = String.valueOf(quote);
    String hole = "";
    boolean runs = quote == '`' && (language == Language.RUBY || last().is("$"));
    if (language == Language.PYTHON) {
      end = code.startsWith(end.repeat(3), at) ? end.repeat(3) : end;
      if (last().kind() == Kind.NAME && STRING_PREFIX.matcher(last().text()).matches()) {
        hole =
            tokens.remove(tokens.size() - 1).text().toLowerCase(Locale.ROOT).contains("f")
                ? "{"
                : "";
      }
    } else if (language == Language.RUBY) {
      hole = quote == '\'' ? "" : "#{";
    } else if (quote == '`') {
      hole = "${";
    }
    at += end.length();
    boolean spansLines = end.length() > 1 || quote == '`' || language == Language.RUBY;
    tokens.add(new Token(runs ? Kind.COMMAND : Kind.STRING, textUpTo(end, hole, spansLines)));
  }

  private String textUpTo(String end, String hole, boolean spansLines) {
    StringBuilder text = new StringBuilder();
    while (at < code.length() && !code.startsWith(end, at)) {
      char letter = code.charAt(at);
      if (letter == '\n' && !spansLines) {
        return text.toString();
      } else if (letter == '\\' && at + 1 < code.length()) {
        text.append(code.charAt(at + 1) == 'n' ? '\n' : code.charAt(at + 1));
        at += 2;
      } else if (hole.equals("{") && code.startsWith("{{", at)) {
        text.append('{');
        at += 2;
      } else if (!hole.isEmpty() && code.startsWith(hole, at)) {
        at += hole.length();
        text.append(HOLE).append(expression()).append(HOLE);
      } else {
        text.append(code.charAt(at++));
      }
    }
    at += end.length();
    return text.toString();
  }

  private String expression() {
    int start = at;
    for (int level = 1; at < code.length() && level > 0; at++) {
      level += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
    }
    return code.substring(start, Math.max(start, at - 1));
  }

  private boolean rubyLiteral() {
    Matcher document = HERE_DOCUMENT.matcher(code).region(at, code.length());
    Matcher percent = PERCENT_LITERAL.matcher(code).region(at, code.length());
    if (document.lookingAt()) {
      at = document.end();
      at = find(document.group(1));
      tokens.add(new Token(Kind.STRING, ""));
    } else if (percent.lookingAt()) {
      at = percent.end();
      String end = String.valueOf(")]}|!".charAt("([{|!".indexOf(percent.group(2))));
      Kind kind = percent.group(1).equals("x") ? Kind.COMMAND : Kind.STRING;
      tokens.add(new Token(kind, textUpTo(end, "#{", true)));
    } else {
      return false;
    }
    return true;
  }
}
