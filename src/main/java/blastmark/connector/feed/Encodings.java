package blastmark.connector.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.connector.feed.FeedValue.Form;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether a feed's string may be another spelling of the statement's. */
record Encodings(Dialect dialect) {
  /** Matches what starts like {@code 2024-01-02}, {@code 03:04:05} or {@code P0Y0M1DT}. */
  private static final Pattern TIME =
      Pattern.compile("[+-]?\\d{4,}-\\d\\d-\\d\\d|\\d\\d:\\d\\d:\\d\\d|P-?\\d+Y-?\\d+M");

  /**
   * Matches PostgreSQL's range {@code [1,6)}, and its addresses {@code ::1} and {@code 0a:1b:2c}.
   */
  private static final Pattern RANGE_OR_ADDRESS =
      Pattern.compile(
          "(?s)[\\[(].*,.*[\\])]|empty|\\p{XDigit}{0,4}(?::[\\p{XDigit}.]*+){2,7}(?:/\\d+)?");

  private static final Pattern NOT_FINITE =
      Pattern.compile("(?i)nan|(?:[+-]|positive_|negative_)?inf(?:inity)?");

  /** Matches the search words {@code 'new':1 'film':2}. */
  private static final Pattern TSVECTOR = Pattern.compile("(?:'[^']++'(?::[\\dA-D,]++)? ?)++");

  /** A plain string is also what PostgreSQL's rarer types and some settings of a feed give. */
  boolean mayBeRespelled(String wanted, FeedValue value, String stored) {
    byte[] bytes = wanted.getBytes(UTF_8);
    return wanted.stripTrailing().equals(stored.stripTrailing())
        || value.mayBeMasked()
        || (value.mayBeCut() && startsWith(wanted, stored))
        || mayBeDecimalText(wanted, stored)
        || HexFormat.of().formatHex(bytes).equals(stored)
        || Base64.getEncoder().encodeToString(bytes).equals(stored)
        || Base64.getUrlEncoder().encodeToString(bytes).equals(stored)
        || (dialect == Dialect.POSTGRESQL && mayBePrintedAnew(wanted, stored))
        || (value.form() == Form.UNTYPED_TEXT && mayBeOfAnyType(wanted, stored));
  }

  /** Bytes are cut before they are put in Base64, whose last digit may then be another. */
  private static boolean startsWith(String wanted, String stored) {
    return wanted.startsWith(stored)
        || (stored.length() >= 4
            && Base64.getEncoder()
                .encodeToString(wanted.getBytes(UTF_8))
                .startsWith(stored.replaceFirst(".=++$", "")));
  }

  private boolean mayBeDecimalText(String wanted, String stored) {
    BigDecimal found = Numbers.parse(stored);
    String amount = wanted.replaceAll("[\\p{Sc},\\s]", "");
    return found != null
        && found.toPlainString().equals(stored)
        && Numbers.parse(amount) != null
        && new Numbers(dialect).compare(amount, new FeedValue(Form.NUMBER, stored, false))
            != Agreement.DIFFERENT;
  }

  private static boolean mayBePrintedAnew(String wanted, String stored) {
    return wanted.startsWith("\\x")
        || wanted.equals(stored + "/32")
        || stored.equals(wanted + "/32")
        || (NOT_FINITE.matcher(wanted).matches() && NOT_FINITE.matcher(stored).matches())
        || (RANGE_OR_ADDRESS.matcher(stored).matches() && wanted.matches("(?s).*[,:.-].*"));
  }

  /** Without a schema: a decimal, a time, JSON, a SET, a UUID or search words. */
  private boolean mayBeOfAnyType(String wanted, String stored) {
    boolean isDecimal =
        Numbers.parse(wanted.replaceAll("[\\p{Sc},\\s]", "")) != null
            && stored.length() % 4 == 0
            && stored.matches("[A-Za-z0-9+/]++={0,2}");
    return isDecimal
        || isTime(stored)
        || (startsLikeJson(wanted) && startsLikeJson(stored))
        || (dialect == Dialect.MYSQL
            ? members(wanted).equals(members(stored))
            : isSearchWords(stored) || (wanted.contains("=>") && startsLikeJson(stored)));
  }

  static boolean isTime(String stored) {
    return TIME.matcher(stored).lookingAt();
  }

  static boolean isSearchWords(String stored) {
    return TSVECTOR.matcher(stored).matches();
  }

  private static boolean startsLikeJson(String text) {
    return Stream.of("{", "[", "\"").anyMatch(text.stripLeading()::startsWith);
  }

  static Set<String> members(String set) {
    return Set.copyOf(List.of(set.toLowerCase(Locale.ROOT).split(",", -1)));
  }
}
