package blastmark.scan.model.permission;

import blastmark.common.io.Wildcard;
import blastmark.common.text.Glob;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A rule's pattern for a command line, a path, a host or a name. Its text may hold a secret, so it
 * never prints it. It is a class, not a record, only to keep its compiled form.
 */
public final class TextPattern {
  public static final TextPattern ANY = new TextPattern(Form.ANY, "*", false, text -> true);

  /** How the text is read. */
  public enum Form {
    ANY,
    EXACT,
    /** Each {@code *} is any run of characters, and everything else stands for itself. */
    WILDCARD,
    /** A path in the manner of {@code .gitignore}. */
    GLOB,
    /** A regular expression in RE2's syntax, which may be found anywhere in the text. */
    REGEX
  }

  private final Form form;
  private final String text;
  private final boolean ignoresCase;
  private final Predicate<String> matcher;

  private TextPattern(Form form, String text, boolean ignoresCase, Predicate<String> matcher) {
    this.form = form;
    this.text = text;
    this.ignoresCase = ignoresCase;
    this.matcher = matcher;
  }

  public static TextPattern exact(String text) {
    return new TextPattern(Form.EXACT, text, false, text::equals);
  }

  /** A lone star has the form {@code ANY}, and a text without one the form {@code EXACT}. */
  public static TextPattern wildcard(String text) {
    if (text.equals("*")) {
      return ANY;
    }
    return text.contains("*")
        ? new TextPattern(Form.WILDCARD, text, false, other -> Wildcard.matches(text, other))
        : exact(text);
  }

  public static TextPattern wildcardInAnyCase(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return new TextPattern(
        Form.WILDCARD,
        text,
        true,
        other -> Wildcard.matches(lower, other.toLowerCase(Locale.ROOT)));
  }

  public static TextPattern glob(String text) {
    return new TextPattern(Form.GLOB, text, false, new Glob(text)::matches);
  }

  /** Compiles an expression, or throws {@link com.google.re2j.PatternSyntaxException}. */
  public static TextPattern regex(String text, boolean ignoresCase) {
    com.google.re2j.Pattern compiled =
        com.google.re2j.Pattern.compile(ignoresCase ? "(?i)" + text : text);
    return new TextPattern(Form.REGEX, text, ignoresCase, other -> compiled.matcher(other).find());
  }

  public Form form() {
    return form;
  }

  /** For comparing only: it must reach no report, message or log. */
  public String text() {
    return text;
  }

  public boolean ignoresCase() {
    return ignoresCase;
  }

  public boolean matches(String other) {
    return matcher.test(other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextPattern that
        && form == that.form
        && text.equals(that.text)
        && ignoresCase == that.ignoresCase;
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return form.name();
  }
}
