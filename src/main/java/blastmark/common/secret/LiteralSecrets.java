package blastmark.common.secret;

import blastmark.common.model.Credential.Kind;
import blastmark.common.model.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds credentials that are written out in a text. It returns their names, never their values. */
public final class LiteralSecrets {
  /**
   * A credential, and the variable, header or flag that names it.
   *
   * @param severity how grave it is that the credential is written down, by what it opens
   */
  public record Found(Kind kind, String name, Severity severity) {
    public static final Comparator<Found> GRAVEST_FIRST = Comparator.comparing(Found::severity);
  }

  /** Matches 4821. Under most names so short a number is a setting. */
  private static final Pattern DIGITS = Pattern.compile("\\d{4,12}+");

  private static final Pattern DEFAULT = Pattern.compile("\\$\\{(\\w++):?[-=]([^{}]++)}");
  private static final Pattern SCHEME =
      Pattern.compile("(?i)^(?:bearer|basic|token|apikey|bot|sentry-bearer)(?:\\s++|$)");

  /**
   * {@code NAME=value}, {@code "name": "value"}, {@code Header: value} and {@code --flag value}.
   */
  private static final Pattern PAIR_UP_TO_VALUE =
      Pattern.compile(
          "(?<![\\w$:{/.-])(?=(?:(--[\\w-]{2,80}+) ++(?!-)|([\\w-]{2,80}+)\\\\?[\"']?(?:=|: *+(?!//)))\\\\?[\"']?((?i:(?:bearer|basic|token) )?))");

  private static final Pattern VALUE =
      Pattern.compile(
          "(?i:(?:bearer|basic|token) )?(?:\\$\\{\\{[^}]{0,200}+}}|<[^<>]{0,80}+>|[^\\s\"'&;,\\\\]){1,400}+");

  /**
   * In {@code token=token=…} each name's value includes all the pairs after it. A pair nested this
   * deep is skipped; otherwise checking a line could cost a hundred times its length.
   */
  private static final int NESTED_VALUES = 6;

  private static final Pattern NOT_A_SECRET =
      Pattern.compile(
          "(?is)(?:[~.]{0,2}[/\\\\]|[a-z]:[/\\\\]|\\w++://).*|\\S+\\.(?:json|pem|key|txt|p12|env|ya?ml)|\\d{1,5}|.*[\\p{IsHan}\\p{IsKatakana}\\p{IsHiragana}\\p{IsHangul}].*|on|off|yes|no|auto|oauth2?|basic|default|disabled?|enabled?|include|omit|\\*\\)?");
  private static final Pattern PLAIN_WORD = Pattern.compile("\\p{L}{1,24}+\\d{0,5}+|\\d++");

  /**
   * A token as a URL's user, as in {@code https://TOKEN@host}. A Sentry address, which ends in a
   * number, is meant to be public and does not count.
   */
  private static final Pattern URL_TOKEN =
      Pattern.compile("https?://([\\w-]{16,500}+)@[\\w.:-]++(?!/\\d++$)");

  /** The address form of Go's MySQL driver, such as {@code user:password@tcp(host)/db}. */
  private static final Pattern GO_DSN =
      Pattern.compile("(?<!\\w)\\w++:([^\\s:]{1,200})@(?:tcp|unix)\\(");

  private LiteralSecrets() {}

  /** The credential in the value of a variable, header or flag. */
  public static Optional<Found> in(String name, String value) {
    return in(name, value, Hosts.NONE_NAMED);
  }

  /** The same, where the settings around the value name these hosts. */
  public static Optional<Found> in(String name, String value, Hosts hosts) {
    if (isSecret(name, value)) {
      Kind kind = vendorIn(name).or(() -> shapeOf(value)).orElse(Kind.OTHER);
      Stream<Found> byName = Stream.of(found(kind, name, value, hosts));
      return gravest(Stream.concat(byName, shapes(value)))
          .map(gravest -> new Found(kind, name, gravest.severity()));
    } else if (!mayHaveAny(value)) {
      return Optional.empty();
    }
    boolean meantToBePublic =
        CredentialNames.words(name, true).stream()
            .anyMatch(Set.of("anon", "public", "publishable")::contains);
    return gravest(
            Stream.concat(in(value, hosts).stream(), defaults(name, value, hosts))
                .filter(
                    found ->
                        !(meantToBePublic
                            && (found.kind() == Kind.OTHER || found.kind() == Kind.GCP))))
        .map(found -> new Found(vendorIn(name).orElse(found.kind()), name, found.severity()));
  }

  /** The credentials in a command line, a URL or any other text. */
  public static List<Found> in(String text) {
    return in(text, Hosts.NONE_NAMED);
  }

  /** The same, where {@code around} applies unless the text names hosts of its own. */
  public static List<Found> in(String text, Hosts around) {
    if (!mayHaveAny(text)) {
      return List.of();
    }
    List<Found> found = new ArrayList<>();
    if (mayHavePairs(text)) {
      Hosts own = Hosts.in(text);
      Hosts hosts = own == Hosts.NONE_NAMED ? around : own;
      found.addAll(inPairs(text, hosts));
      inUserinfo(text, hosts).ifPresent(found::add);
    }
    // A token that no name points to still counts when it is the gravest.
    gravest(Stream.concat(shapes(text), defaults("", text, around)))
        .filter(token -> found.stream().allMatch(other -> isGraver(token, other)))
        .ifPresent(token -> found.add(new Found(token.kind(), "token", token.severity())));
    return found.stream().distinct().toList();
  }

  /** Most texts are plain words, which this rules out at little cost. */
  private static boolean mayHaveAny(String text) {
    return mayHavePairs(text) || text.contains("${") || !SecretShapes.in(text).isEmpty();
  }

  private static boolean mayHavePairs(String text) {
    return text.contains("=") || text.contains(":") || text.contains("--");
  }

  private static Optional<Kind> vendorIn(String name) {
    return CredentialNames.kindOf(name).filter(kind -> kind != Kind.OTHER);
  }

  private static boolean isGraver(Found one, Found other) {
    return Found.GRAVEST_FIRST.compare(one, other) < 0;
  }

  private static Optional<Found> gravest(Stream<Found> found) {
    return found.min(Found.GRAVEST_FIRST);
  }

  private static Found found(Kind kind, String name, String value, Hosts hosts) {
    return new Found(kind, name, SecretSeverity.of(kind, name, value, hosts));
  }

  private static List<Found> inPairs(String text, Hosts hosts) {
    List<Found> found = new ArrayList<>();
    List<Integer> openEnds = new ArrayList<>();
    Matcher pair = PAIR_UP_TO_VALUE.matcher(text);
    Matcher value = VALUE.matcher(text);
    while (pair.find()) {
      String name = pair.group(1) != null ? pair.group(1) : pair.group(2);
      boolean hasScheme = pair.end(3) > pair.start(3);
      openEnds.removeIf(end -> end <= pair.start(3));
      if (openEnds.size() < NESTED_VALUES
          && (hasScheme || CredentialNames.holdsSecret(name) || CredentialNames.isPin(name))
          && value.region(pair.start(3), text.length()).lookingAt()) {
        openEnds.add(value.end());
        if (isSecret(name, value.group())) {
          Optional<Kind> kind = shapeOf(value.group()).or(() -> CredentialNames.kindOf(name));
          found.add(found(kind.orElse(Kind.OTHER), name, value.group(), hosts));
        }
      }
    }
    return found;
  }

  private static Stream<Found> defaults(String name, String value, Hosts hosts) {
    if (!value.contains("${")) {
      return Stream.empty();
    }
    return DEFAULT
        .matcher(value)
        .results()
        .flatMap(
            match ->
                Stream.of(name, match.group(1))
                    .filter(label -> isSecret(label, match.group(2)))
                    .flatMap(
                        label ->
                            CredentialNames.kindOf(label).stream()
                                .map(kind -> found(kind, label, match.group(2), hosts))));
  }

  private static boolean isSecret(String name, String value) {
    String bare = SCHEME.matcher(value.strip()).replaceFirst("");
    if (DIGITS.matcher(bare).matches()
        && (CredentialNames.isPin(name)
            || (CredentialNames.isPassword(name) && CredentialNames.holdsSecret(name)))) {
      return true;
    }
    if (!CredentialNames.holdsSecret(name)) {
      return bare.length() < value.strip().length()
          && !bare.contains(" ")
          && Placeholders.looksRandom(bare)
          && Placeholders.isLiteral(bare);
    }
    boolean setting = !CredentialNames.isUnmistakable(name) && isPlainWords(bare);
    boolean harmless = NOT_A_SECRET.matcher(bare).matches() && !isBase64Key(bare);
    return bare.length() >= 4 && Placeholders.isLiteral(bare) && !setting && !harmless;
  }

  private static boolean isPlainWords(String value) {
    return CredentialNames.words(value, false).stream().allMatch(PLAIN_WORD.asMatchPredicate())
        && !value.contains(":");
  }

  /** One AWS secret key in 64 starts with a slash, and must not be mistaken for a path. */
  private static boolean isBase64Key(String value) {
    return value.matches("[A-Za-z0-9+/]{40}")
        && Placeholders.looksRandom(value.replaceAll("[+/]", ""));
  }

  private static Optional<Kind> shapeOf(String text) {
    return shapes(text).map(Found::kind).findFirst();
  }

  /** The tokens in the text that have a vendor's form. */
  private static Stream<Found> shapes(String text) {
    return SecretShapes.in(text).stream()
        .flatMap(
            match ->
                Stream.of(text.substring(match.start(), match.end()))
                    .filter(token -> !Placeholders.isBlank(token))
                    .map(token -> found(match.kind(), "token", token, Hosts.NONE_NAMED)));
  }

  /** The gravest password or token before the {@code @} of an address. */
  private static Optional<Found> inUserinfo(String text, Hosts hosts) {
    if (!text.contains("@")) {
      return Optional.empty();
    }
    Kind kind = DatabaseUrls.targets(text).isEmpty() ? Kind.OTHER : Kind.DATABASE;
    Stream<String> tokens =
        URL_TOKEN
            .matcher(text)
            .results()
            .map(url -> url.group(1))
            .filter(Placeholders::looksRandom);
    Stream<String> ofGoDriver =
        text.contains("(")
            ? GO_DSN
                .matcher(Placeholders.withBareReferences(text))
                .results()
                .map(dsn -> dsn.group(1))
                .filter(Placeholders::isLiteral)
            : Stream.empty();
    return Stream.of(UrlPasswords.literals(text), tokens, ofGoDriver)
        .flatMap(passwords -> passwords)
        .map(password -> SecretSeverity.of(kind, "password", password, hosts))
        .min(Comparator.naturalOrder())
        .map(severity -> new Found(kind, "password in a URL", severity));
  }
}
