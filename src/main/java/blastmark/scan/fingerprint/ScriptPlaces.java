package blastmark.scan.fingerprint;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers the scripts that a command names, so that moving or renaming one changes no fingerprint.
 * The extension stays, since it can choose the interpreter.
 *
 * @param named in the order in which the command names them
 */
record ScriptPlaces(List<String> named) {
  /** No path and no command can hold this character. */
  private static final String MARK = "\0";

  /** {@code hooks/check} or {@code check.sh}. A bare word may be an installed program. */
  private static final Pattern PATH = Pattern.compile("(?=.*[./])[\\w.][\\w./-]*+");

  /** What may stand before a script to no effect: {@code ./} or {@code "$CLAUDE_PROJECT_DIR"/}. */
  private static final Pattern FROM_THE_PROJECT =
      Pattern.compile(
          "(?<![^\\s\"'=])(?:\\.|(\"?)\\$\\{?(?:(?:CLAUDE|GEMINI|CURSOR|FACTORY|QWEN)_PROJECT_DIR|PWD|workspaceFolder)}?\\1)/(?=\\x00)");

  /** A script's number in quotes, with the number in group 1. */
  private static final Pattern QUOTED = Pattern.compile("\"(\\x00[\\w.]++)\"");

  static ScriptPlaces in(List<String> texts, Set<String> files) {
    String command = String.join(" ", texts);
    return new ScriptPlaces(
        files.stream()
            .filter(path -> command.contains(path) && !command.contains(MARK))
            .filter(path -> PATH.matcher(path).matches() && positionOf(path, command) >= 0)
            .sorted(Comparator.comparingInt(path -> positionOf(path, command)))
            .toList());
  }

  boolean isAnyNamed() {
    return !named.isEmpty();
  }

  String withoutNames(String text) {
    String result = text;
    for (String path : named) {
      result =
          mention(path).matcher(result).replaceAll("$1" + Matcher.quoteReplacement(numberOf(path)));
    }
    return QUOTED.matcher(FROM_THE_PROJECT.matcher(result).replaceAll("")).replaceAll("$1");
  }

  /**
   * The files in the first script's folder and below are named from there, as they move with it.
   */
  Map<String, String> renamed(Map<String, String> digests) {
    String first = named.isEmpty() ? "" : named.get(0);
    String folder = first.substring(0, first.lastIndexOf('/') + 1);
    Map<String, String> renamed = new TreeMap<>();
    digests.forEach(
        (path, digest) -> {
          boolean isBeside = !folder.isEmpty() && path.startsWith(folder);
          String name = isBeside ? MARK + "/" + path.substring(folder.length()) : path;
          renamed.put(named.contains(path) ? numberOf(path) : name, digest);
        });
    return renamed;
  }

  private String numberOf(String path) {
    int dot = path.lastIndexOf('.');
    return MARK + named.indexOf(path) + (dot > path.lastIndexOf('/') ? path.substring(dot) : "");
  }

  private static int positionOf(String path, String command) {
    Matcher found = mention(path).matcher(command);
    return found.find() ? found.start() : -1;
  }

  /**
   * The path as a word, also as {@code ./a.sh} or {@code "$ROOT"/a.sh}, with its start in group 1.
   */
  private static Pattern mention(String path) {
    return Pattern.compile(
        "(?<![^\\s\"'=])((?:\\./|[^\\s/]*?(?:\\$\\w++|[})])\"?/)?)"
            + Pattern.quote(path)
            + "(?![^\\s\"';&|)])");
  }
}
