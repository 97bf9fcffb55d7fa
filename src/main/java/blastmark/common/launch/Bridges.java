package blastmark.common.launch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Programs that relay stdio to a remote server, or to another command. */
final class Bridges {
  static final Set<String> NAMES = Set.of("mcp-remote", "mcp-proxy", "supergateway");

  private Bridges() {}

  /** {@code fastmcp run} relays when it is given a URL, and otherwise runs a script. */
  static boolean relays(String name, List<String> args) {
    return NAMES.contains(name)
        || (name.equals("fastmcp")
            && args.size() > 1
            && args.get(0).equals("run")
            && args.get(1).matches("(?is)https?://.*"));
  }

  static List<Target> unwrap(String name, List<String> args, Target target, Launchers next) {
    int stdio = args.indexOf("--stdio");
    if (stdio >= 0 && stdio + 1 < args.size()) {
      return ShellLaunchers.line(args.get(stdio + 1), target, next);
    } else if (name.equals("mcp-proxy") && args.contains("--")) {
      return next.run(args.subList(args.indexOf("--") + 1, args.size()), target);
    }
    Map<String, String> headers = new LinkedHashMap<>();
    String url = null;
    for (int i = 0; i < args.size(); i++) {
      String word = args.get(i);
      if (word.equals("--header") && i + 1 < args.size()) {
        String[] header = args.get(++i).split(":", 2);
        if (header.length == 2) {
          headers.put(header[0].strip(), header[1].strip());
        }
      } else if ((word.equals("--headers") || word.equals("-H")) && i + 2 < args.size()) {
        headers.put(args.get(++i), args.get(++i));
      } else if (url == null
          && word.matches("(?is)https?://.*")
          && (i == 0 || !args.get(i - 1).equals("--resource"))) {
        url = word;
      }
    }
    return List.of(url == null ? target.running(name, args) : target.reaching(url, headers));
  }
}
