package blastmark.common.document;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text that the YAML library is given. GitHub takes control characters, punctuation in an
 * anchor's name and {@code [:a]}, and the library does not. Each such character is swapped for a
 * private-use one, and swapped back in the values that come out, so no line or value changes.
 */
record YamlSource(String text, boolean isMasked) {
  private static final int MASK = 0xF700;

  /** A private-use character of our range, written out or as an escape. */
  private static final Pattern OWN_MASK =
      Pattern.compile("[\\x{F700}-\\x{F7FF}]|\\\\(?:u|U0000)[fF]7");

  /** The {@code a.b} of {@code &a.b} or {@code *a.b}. It does no harm where that is plain text. */
  private static final Pattern ANCHOR_NAME =
      Pattern.compile("(?<=[&*])(?<![^\\s\\[{,].)[^\\s,\\[\\]{}\\\\\"']++");

  /** The {@code [:} of {@code [:a]}. */
  private static final Pattern LEADING_COLON = Pattern.compile("[\\[{,]\\s*+:(?=[^\\s,\\[\\]{}])");

  /** Spaces, then a tab, then text that is no key or item: the next line of a plain value. */
  private static final Pattern TAB_BEFORE_MORE_TEXT =
      Pattern.compile("( ++)\\t\\s*+((?!-\\s)(?:[^:]++|:(?=\\S))++)");

  static YamlSource asWritten(String text) {
    return new YamlSource(text, false);
  }

  /**
   * @param masksAnchors needed only once the library has refused the text, which it does for every
   *     anchor's name that it cannot read
   */
  static YamlSource lenient(String text, boolean masksAnchors) {
    String masked = hasControl(text) ? masked(text, YamlSource::isControl) : text;
    if (hasLeadingColon(masked)) {
      masked = masked(masked, LEADING_COLON, ":");
    }
    if (masksAnchors) {
      masked = masked(masked, ANCHOR_NAME, "./*&");
    }
    return masked.equals(text) || OWN_MASK.matcher(text).find()
        ? asWritten(text)
        : new YamlSource(masked, true);
  }

  /**
   * The text without the tab that starts this line of a plain value, where YAML ignores it and the
   * library stops. Only the library can tell such a line from one in a block, whose tab counts.
   */
  static Optional<String> withoutTabAt(String text, int line) {
    String[] lines = text.split("\n", -1);
    Matcher found = TAB_BEFORE_MORE_TEXT.matcher(line <= lines.length ? lines[line - 1] : "");
    if (!found.matches()) {
      return Optional.empty();
    }
    lines[line - 1] = found.group(1) + found.group(2);
    return Optional.of(String.join("\n", lines));
  }

  /** A value as the file has it. */
  String original(String value) {
    return isMasked
        ? mapped(value, c -> (c & ~0xFF) != MASK ? c : (c & 0xFF) >= 0xFE ? c | 0xFF00 : c & 0xFF)
        : value;
  }

  private static boolean hasControl(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isControl(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Far quicker than a search for {@link #LEADING_COLON}, which few files have. */
  private static boolean hasLeadingColon(String text) {
    for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
      int before = colon - 1;
      while (before >= 0 && text.charAt(before) <= ' ') {
        before--;
      }
      if (before >= 0 && "[{,".indexOf(text.charAt(before)) >= 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean isControl(int c) {
    return c >= 0xFFFE || (Character.isISOControl(c) && c != '\t' && c != '\n' && c != '\r');
  }

  private static String masked(String text, Pattern places, String characters) {
    return places
        .matcher(text)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(masked(place.group(), c -> characters.indexOf(c) >= 0)));
  }

  private static String masked(String text, IntPredicate which) {
    return mapped(text, c -> which.test(c) ? MASK | (c & 0xFF) : c);
  }

  private static String mapped(String text, IntUnaryOperator change) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = (char) change.applyAsInt(characters[i]);
    }
    return new String(characters);
  }
}
