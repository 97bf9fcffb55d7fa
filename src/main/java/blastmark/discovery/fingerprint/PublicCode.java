package blastmark.discovery.fingerprint;

import blastmark.secret.Redaction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A script without its secrets and its layout. Any word of a program can change what it does, so
 * here words stay unless their name, their place or their look says that they are secret.
 */
final class PublicCode {
  private static final Pattern URL =
      Pattern.compile("(?<![\\w+:.-])[A-Za-z][\\w+:.-]{0,30}://[^\\s\"'`|()<>]{1,2000}+");
  private static final Pattern RUN = Pattern.compile("[A-Za-z0-9]{7,}+");

  /** A word that ends in digits is how people make up a password. */
  private static final Pattern RANDOM =
      Pattern.compile("\\d[A-Za-z]|[A-Za-z]\\d|\\d{8}|(?:[a-z][A-Z]{2}.{0,9}){2}");

  private PublicCode() {}

  static String of(String code) {
    String text = SecretPlaces.emptied(code.replace("\r\n", "\n"));
    text = replace(text, URL, PublicValues::ofUrl);
    text = replace(text, RUN, run -> RANDOM.matcher(run).find() ? PublicValues.HIDDEN : run);
    return text.replace(Redaction.MASK, PublicValues.HIDDEN)
        .lines()
        .map(line -> line.strip().replaceAll("\\s++", " "))
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  private static String replace(String text, Pattern pattern, UnaryOperator<String> with) {
    return pattern.matcher(text).replaceAll(m -> Matcher.quoteReplacement(with.apply(m.group())));
  }
}
