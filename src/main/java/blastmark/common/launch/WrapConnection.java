package blastmark.common.launch;

import blastmark.common.io.Resources;
import blastmark.common.secret.Placeholders;
import blastmark.common.shell.Options;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says why a {@code blastmark wrap} would not reach its server, as a clause. */
public final class WrapConnection {
  /** Matches {@code Authorization=TOKEN}: a header, and the variable that has its value. */
  public static final Pattern HEADER = Pattern.compile("([\\w-]++)[=:]([A-Za-z_]\\w*+)");

  /** Matches what {@code --connector} takes, such as {@code shop-db}, or nothing. */
  public static final Pattern NAME = Pattern.compile("(?:[A-Za-z0-9][\\w.-]{0,63})?");

  /**
   * Matches {@code https://example.com/mcp}, but not a URL with a password or of another scheme.
   */
  private static final Pattern USABLE_URL =
      Pattern.compile("(?i)https?://[^/?#@\\s]++(?:[/?#]\\S*+)?");

  private static final List<String> CLOSED_SIGN_IN =
      List.of(
          Resources.text("clients/closed-sign-in.txt")
              .replaceAll("#.*", "")
              .strip()
              .split("\\s++", -1));

  private WrapConnection() {}

  static Optional<String> obstacle(Options options, Collection<String> headers) {
    List<String> urls = options.values("--url");
    List<String> given = options.values("--header-env");
    boolean hasOneServer = urls.size() + (options.rest().isEmpty() ? 0 : 1) == 1;
    if (!hasOneServer
        || (urls.isEmpty() && !given.isEmpty())
        || options.values("--lock").size() > 1
        || options.values("--connector").size() > 1
        || !options.values("--connector").stream().allMatch(name -> mayMatch(NAME, name))
        || !given.stream().allMatch(header -> mayMatch(HEADER, header))
        || !urls.stream().allMatch(url -> mayMatch(USABLE_URL, url))) {
      return Optional.of("it would refuse its options, and never connect");
    }
    return urls.stream().findFirst().flatMap(url -> obstacle(url, headers));
  }

  /** For a server at this URL, to which these headers are sent. */
  public static Optional<String> obstacle(String url, Collection<String> headers) {
    Endpoint endpoint = new Endpoint(url);
    if (endpoint.path().endsWith("/sse")) {
      return Optional.of("it cannot connect to a URL of the older HTTP+SSE transport");
    }
    boolean closed = CLOSED_SIGN_IN.contains(endpoint.host());
    return closed && headers.stream().noneMatch("Authorization"::equalsIgnoreCase)
        ? Optional.of(
            "it cannot connect without an `Authorization` header, as that server's sign-in takes no new clients")
        : Optional.empty();
  }

  /**
   * What the proxy must be given for an entry's command, since it splits none: {@code npx -y a} is
   * three words. Empty if that is in doubt, as with quotes or a path with spaces.
   */
  public static List<String> wordsOf(String command) {
    return command.matches("\\S++|[\\w.-]++(?: ++[^\\s'\"\\\\;&|<>`$]++)++")
        ? List.of(command.split(" ++", -1))
        : List.of();
  }

  private static boolean mayMatch(Pattern pattern, String word) {
    return Placeholders.hasVariable(word) || pattern.matcher(word).matches();
  }
}
