package blastmark.common.secret;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says whether a pattern matches at the start of any word, much faster than a search. Few words
 * begin like a credential, so it caches which three-letter openings the pattern can match and skips
 * the rest.
 */
final class WordStartMatcher {
  private static final int ASCII = 128;
  private static final byte POSSIBLE = 1;
  private static final byte IMPOSSIBLE = 2;

  private final Pattern pattern;

  /**
   * By the first two letters, then by the third. It needs no lock: threads that race here write the
   * same answer, and one that is lost is worked out again.
   */
  private final byte[][] openings = new byte[ASCII * ASCII][];

  /** The pattern must match three characters or more, and not look behind. */
  WordStartMatcher(Pattern pattern) {
    this.pattern = pattern;
  }

  boolean matchesAWord(String text) {
    Matcher matcher = null;
    for (int i = 0; i + 2 < text.length(); i++) {
      boolean startsWord = i == 0 || !isAlphanumeric(text.charAt(i - 1));
      if (startsWord && canOpen(text.charAt(i), text.charAt(i + 1), text.charAt(i + 2))) {
        matcher = matcher == null ? pattern.matcher(text) : matcher;
        if (matcher.region(i, text.length()).lookingAt()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean canOpen(char first, char second, char third) {
    if (first >= ASCII || second >= ASCII || third >= ASCII) {
      return true;
    }
    int pair = first * ASCII + second;
    byte[] answers = openings[pair];
    if (answers == null) {
      answers = new byte[ASCII];
      openings[pair] = answers;
    }
    if (answers[third] == 0) {
      Matcher opening = pattern.matcher(String.valueOf(new char[] {first, second, third}));
      answers[third] = opening.lookingAt() || opening.hitEnd() ? POSSIBLE : IMPOSSIBLE;
    }
    return answers[third] != IMPOSSIBLE;
  }

  private static boolean isAlphanumeric(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }
}
