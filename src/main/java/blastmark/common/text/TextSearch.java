package blastmark.common.text;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression that is searched for in long texts. Java tries every alternative at every
 * character. This remembers which first three characters can begin a match, and tries only there.
 * It finds what {@link Matcher#find} would, for a pattern that matches one character or more.
 */
public final class TextSearch {
  private static final int ASCII = 128;
  private static final int OPENING_LENGTH = 3;

  /**
   * What may follow some first characters, by the next one, as far as it has been worked out. It
   * needs no lock: threads that race write the same answer, and a lost one is worked out again.
   */
  private static final class Opening {
    static final Opening IMPOSSIBLE = new Opening();
    static final Opening POSSIBLE = new Opening();

    final @Nullable Opening[] next = new Opening[ASCII];
  }

  private final Pattern pattern;
  private final Opening start = new Opening();

  public TextSearch(String regex) {
    if (regex.contains("(?<=")) {
      throw new IllegalArgumentException("an opening does not show what lies behind it: " + regex);
    }
    pattern = Pattern.compile(regex);
  }

  public boolean isIn(String text) {
    return firstFrom(0, text, null) != null;
  }

  public Stream<MatchResult> matchesIn(String text) {
    Matcher matcher = matcherOf(text);
    return Stream.iterate(
        resultFrom(0, text, matcher),
        Objects::nonNull,
        last -> resultFrom(last.end(), text, matcher));
  }

  private @Nullable MatchResult resultFrom(int from, String text, Matcher matcher) {
    return firstFrom(from, text, matcher) == null ? null : matcher.toMatchResult();
  }

  /** Most texts have no possible opening, and then need no matcher. */
  private @Nullable Matcher firstFrom(int from, String text, @Nullable Matcher made) {
    Matcher matcher = made;
    for (int at = from; at < text.length(); at++) {
      if (mayBeginAt(text, at)) {
        matcher = matcher == null ? matcherOf(text) : matcher;
        if (matcher.region(at, text.length()).lookingAt()) {
          return matcher;
        }
      }
    }
    return null;
  }

  private Matcher matcherOf(String text) {
    return pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
  }

  private boolean mayBeginAt(String text, int at) {
    Opening known = start;
    for (int i = at; i < text.length() && known != Opening.POSSIBLE; i++) {
      char letter = text.charAt(i);
      if (letter >= ASCII) {
        return true;
      }
      Opening next = known.next[letter];
      if (next == null) {
        next = workOut(text.substring(at, i + 1));
        known.next[letter] = next;
      }
      if (next == Opening.IMPOSSIBLE) {
        return false;
      }
      known = next;
    }
    return true;
  }

  /** It is tried at the start of a text and after a letter, since {@code \b} tells those apart. */
  private Opening workOut(String opening) {
    if (!mayMatch("", opening) && !mayMatch("a", opening)) {
      return Opening.IMPOSSIBLE;
    }
    return opening.length() == OPENING_LENGTH ? Opening.POSSIBLE : new Opening();
  }

  private boolean mayMatch(String before, String opening) {
    Matcher matcher = matcherOf(before + opening);
    return matcher.region(before.length(), matcher.regionEnd()).lookingAt() || matcher.hitEnd();
  }
}
