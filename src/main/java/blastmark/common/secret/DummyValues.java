package blastmark.common.secret;

import blastmark.common.model.Severity;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a real-looking secret from the dummies that fill test fixtures and templates. */
public final class DummyValues {
  private static final int SHORTEST_SECRET = 7;
  private static final int FEWEST_DISTINCT_CHARACTERS = 5;

  /** Matches not-a-real-key, test1234 and secret123. */
  private static final Pattern MADE_UP =
      Pattern.compile(
          "(?i)test|fake|mock|dummy|sample|demo|secret|passw|local|foo|real|change|12345|abcde|abc123"
              + "|(?<![a-z])dev(?![a-z])");

  /** Matches "ask the team" and random-string-of-32-chars, and not Sunshine2024. */
  private static final Pattern PROSE =
      Pattern.compile("(?:(?:[A-Z]?[a-z]{1,15}+|[A-Z]{1,15}+|\\d{1,3}+)(?:[ _.,-]++|$))++");

  /** Three words or more, such as copper-meadow-violin. */
  private static final Pattern SEVERAL_WORDS =
      Pattern.compile("[A-Za-z]{3,15}+(?:[ _.-][A-Za-z]{3,15}+){2,}+");

  /**
   * The words with which people describe a secret, or ask for one. No passphrase is made of them.
   */
  private static final Pattern DESCRIBES =
      Pattern.compile(
          "(?i)(?<![a-z])(?:the|this|that|and|for|from|with|not|you|some|any|new|own|use|only|must|should|please"
              + "|ask|get|set|put|add|see|run|enter|insert|paste|fill|replace|generated?|choose|provided?|required|optional"
              + "|random|long|short|strong|secure|insecure|unsafe|super|very|unique|valid|invalid|wrong|bad|expired|default|initial"
              + "|example|stub|placeholder|temp|temporary|development|staging|prod|production|shared|private|public"
              + "|keys?|token|string|value|phrase|pass|pwd|salt|hash|hex|chars?|characters|bytes?|credentials?|code"
              + "|api|app|jwt|auth|session|cookie|signing|encryption|access|refresh|admin|user|root|client|server|service|database|webhook)(?![a-z])");

  private static final int FEWEST_WORDS = 4;

  /** Matches a word of "ask the team" or of some-long-random-value, but none of a passphrase. */
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "the|for|from|with|this|that|and|not|use|ask|get|set|put|your|some|very|super|long|strong|secure|random|generated?|replace|example|default|string|value|pass|phrase|key|admin|user|database");

  /** Matches your-key-here and {@code <token>}. */
  private static final Pattern TO_FILL_IN =
      Pattern.compile("(?i)|your[ _-].*|.*[ _-]here|<[^<>]*+>");

  private DummyValues() {}

  /** Whether nobody has filled the value in, so that it is no secret in any file. */
  public static boolean isUnfilled(String value) {
    return TO_FILL_IN.matcher(value).matches();
  }

  /** Whether the value could open something, although it lies where dummies are usual. */
  public static boolean looksReal(String name, String value) {
    if (LiteralSecrets.in(name, value)
        .filter(found -> found.severity() != Severity.LOW)
        .isEmpty()) {
      return false;
    } else if (value.startsWith("-----BEGIN")) {
      return true;
    } else if (value.contains("://") && value.contains("@")) {
      return UrlPasswords.literals(value).anyMatch(DummyValues::looksReal)
          || Placeholders.looksRandom(value);
    }
    return looksReal(value)
        || (name.toUpperCase(Locale.ROOT).contains("PASS") && isPassphrase(value));
  }

  private static boolean isPassphrase(String value) {
    List<String> words = List.of(value.toLowerCase(Locale.ROOT).split("[ _.-]", -1));
    return words.size() >= FEWEST_WORDS
        && !MADE_UP.matcher(value).find()
        && words.stream()
            .allMatch(word -> word.length() > 2 && !INSTRUCTION.matcher(word).matches());
  }

  private static boolean looksReal(String secret) {
    return secret.length() >= SHORTEST_SECRET
        && secret.chars().distinct().count() >= FEWEST_DISTINCT_CHARACTERS
        // Vendors' examples of a token, which otherwise look random, often start this way.
        && !secret.startsWith("123456")
        && (Placeholders.looksRandom(secret)
            || !(MADE_UP.matcher(secret).find() || isProse(secret)));
  }

  private static boolean isProse(String value) {
    boolean isPassphrase =
        SEVERAL_WORDS.matcher(value).matches() && !DESCRIBES.matcher(value).find();
    return PROSE.matcher(value).matches() && !isPassphrase;
  }
}
