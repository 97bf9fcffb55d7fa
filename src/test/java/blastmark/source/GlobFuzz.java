package blastmark.source;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.fuzz.FuzzTarget;
import blastmark.fuzz.ReferenceMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A glob and a path, a line each. Matching agrees with a plain matcher. */
public final class GlobFuzz implements FuzzTarget {
  @Override
  public List<String> seeds() {
    return List.of(
        "**/fixtures/**\na/fixtures/b",
        "/docs\ndocs/a",
        "./a/*.js?n\na/b.json",
        ".env*/\nx/.env.local",
        "a/**/(b)+[c]\\E\na/x/y/(b)+[c]\\E",
        "*a".repeat(20) + "b\n" + "a".repeat(60));
  }

  @Override
  public void check(String input) {
    // The reference counts chars, so a character of two is replaced.
    String[] lines = (input.replaceAll("[^\\x00-\\ud7ff]", "é") + "\n").split("\n", -1);
    Glob glob = new Glob(lines[0]);
    for (String path : List.of(lines[1], lines[0], "a/" + lines[0].replace("*", "b") + "/c")) {
      assertThat(glob.matches(path)).as(path).isEqualTo(matches(lines[0], path));
    }
  }

  private static boolean matches(String glob, String path) {
    ReferenceMatcher matcher = new ReferenceMatcher(path);
    String body = glob.replaceFirst("/\\z", "");
    if (!body.contains("/")) {
      matcher.folders();
    }
    Pattern.compile("(?s)\\*\\*/?|.")
        .matcher(body.replaceFirst("^\\.?/", ""))
        .results()
        .forEach(token -> step(matcher, token.group()));
    return IntStream.rangeClosed(0, path.length())
        .anyMatch(end -> matcher.endsAt(end) && (end == path.length() || path.charAt(end) == '/'));
  }

  private static void step(ReferenceMatcher matcher, String token) {
    switch (token) {
      case "**/" -> matcher.folders();
      case "**" -> matcher.many(found -> true);
      case "*" -> matcher.many(found -> found != '/');
      case "?" -> matcher.one(found -> found != '/');
      default -> matcher.one(found -> found == token.charAt(0));
    }
  }
}
