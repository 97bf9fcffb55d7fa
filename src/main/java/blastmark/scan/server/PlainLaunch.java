package blastmark.scan.server;

import blastmark.common.catalog.Catalog;
import blastmark.common.document.Node;
import blastmark.common.launch.Target;
import blastmark.common.model.PackageRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One spelling for all the entries that start the same package, or reach the same service. */
final class PlainLaunch {
  /**
   * Names a release, as {@code @1.2.3}, {@code ==1.2}, {@code :latest} and {@code @sha256:ab12} do.
   * An alias, an address or an archive is other code, and does not match.
   */
  private static final String RELEASE =
      "(?:(?:@|[=>~]=|:)(?:latest|[v^~]?\\d[\\w.+-]*+(?<!\\.tgz|\\.tar|\\.gz)))?(?:@sha256:\\p{XDigit}++)?(?!\\S)";

  /** {@code cmd /c npx -y}, {@code pnpm dlx} or {@code uvx}, with no option that picks a source. */
  private static final Pattern RUNNER =
      Pattern.compile(
          "(?:cmd(?:\\.exe)? /c )?(?:(npx(?:\\.cmd)?|bunx|bun x|pnpx|pnpm dlx|npm exec)|uvx|uv tool run|pipx run)"
              + "(?: (?:-y|--yes|-q|--quiet|--silent|--))*+");

  /** {@code FASTMCP_LOG_LEVEL=ERROR} or {@code --viewport=1440x900}. They give no reach. */
  private static final Pattern COSMETIC =
      Pattern.compile(
          "(?:(?:\\w+_)?(?:LOG_?LEVEL|TIMEOUT(?:_MS)?)|NO_COLOR|PYTHONUNBUFFERED"
              + "|--(?:log-?[lL]evel|viewport(?:-size)?|(?:\\w++-)?timeout(?:-\\w++)?|screenshot-?(?i:format|quality|max-?(?:width|height))))"
              + "=\\w[\\w,]{0,11}|--(?:headless|verbose|quiet|no-usage-statistics)(?:=true|=false)?");

  private PlainLaunch() {}

  /** Without the release of the package, or of the bridge, that it starts. */
  static NarrowedLaunch of(NarrowedLaunch written, @Nullable PackageRef pkg) {
    List<String> words =
        Stream.concat(Stream.of(written.command()), written.args().stream()).toList();
    String url = written.url();
    if (pkg != null) {
      // Only a name with neither a release nor -y may be the project's own program.
      List<String> bare = withoutRelease(words, pkg.name());
      boolean isARelease = !bare.equals(words);
      words = withUsualRunner(bare, pkg.name());
      if (words.size() == 3
          && words.subList(0, 2).equals(List.of("npx", "mcp-remote"))
          && url.isEmpty()) {
        url = words.get(2);
        words = List.of("");
      } else if (isARelease && words.get(0).equals("npx")) {
        words = Stream.concat(Stream.of("npx", "-y"), words.stream().skip(1)).toList();
      }
    }
    return new NarrowedLaunch(
        words.get(0),
        words.subList(1, words.size()),
        address(url),
        written.env(),
        written.headers(),
        written.auth());
  }

  /** What an option of an unknown server does, nobody can say. */
  static NarrowedLaunch withoutCosmetics(NarrowedLaunch launch, Target target) {
    Map<String, Node> env = new HashMap<>(launch.env());
    env.entrySet().removeIf(each -> isCosmetic(each.getKey() + "=" + each.getValue().text()));
    List<String> all = launch.args();
    int own = Math.max(0, all.size() - target.args().size());
    List<String> args = new ArrayList<>(all.subList(0, own));
    for (int i = own; i < all.size(); i++) {
      String word = all.get(i);
      if (word.startsWith("--") && i + 1 < all.size() && isCosmetic(word + "=" + all.get(i + 1))) {
        i++;
      } else if (!word.startsWith("--") || !isCosmetic(word)) {
        args.add(word);
      }
    }
    boolean isUnchanged = args.size() == all.size() && env.size() == launch.env().size();
    return isUnchanged || new Catalog(List.of()).entryFor(target).isEmpty()
        ? launch
        : new NarrowedLaunch(
            launch.command(), args, launch.url(), env, launch.headers(), launch.auth());
  }

  private static boolean isCosmetic(String setting) {
    return COSMETIC.matcher(setting).matches();
  }

  /** Without the {@code /sse} or {@code /mcp} at its end, which only names the transport. */
  static String address(String url) {
    return url.replaceFirst("^(\\w++://[^/?]++[^?]*?)(?:/sse|/mcp)?/?(?=\\?|$)", "$1");
  }

  private static List<String> withoutRelease(List<String> words, String name) {
    Pattern versioned = Pattern.compile("(?<![^\\s=])(" + Pattern.quote(name) + ")" + RELEASE);
    // After the package, these would be its own options.
    List<String> needless = List.of("-y", "--yes", "--package=" + name);
    return Stream.concat(
            words.stream().limit(1),
            words.stream()
                .skip(1)
                .map(word -> versioned.matcher(word).replaceFirst("$1"))
                .dropWhile(needless::contains))
        .toList();
  }

  private static List<String> withUsualRunner(List<String> words, String name) {
    int at = words.indexOf(name);
    Matcher runner = RUNNER.matcher(String.join(" ", words.subList(0, Math.max(0, at))));
    return runner.matches()
        ? Stream.concat(Stream.of(runner.group(1) == null ? "uvx" : "npx"), words.stream().skip(at))
            .toList()
        : words;
  }
}
