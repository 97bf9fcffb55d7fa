package blastmark.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.fuzz.FuzzTarget;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A glob and a path, a line each. Matching ends, and agrees with a regular expression. Brackets and
 * escapes have git as their oracle, in {@link GlobTest}.
 */
public final class GlobFuzz implements FuzzTarget {
  @Override
  public List<String> seeds() {
    return List.of(
        "**/fixtures/**\na/fixtures/b",
        "/docs\ndocs/a",
        "./a/*.js?n\na/b.json",
        "?.*🙂\n🙂.a🙂",
        ".env*/\nx/.env.local/a",
        "a/**/(b)+[c]\\E\na/x/y/(b)+cE",
        "*a".repeat(20) + "b\n" + "a".repeat(60));
  }

  @Override
  public void check(String input) {
    String[] lines = (new String(input.getBytes(UTF_8), UTF_8) + "\n").split("\n", -1);
    Glob glob = new Glob(lines[0]);
    for (String path : List.of(lines[1], lines[0], "a/" + lines[0].replace("*", "b") + "/c")) {
      boolean matched = glob.matches(path);
      boolean isPath = !("/" + path + "/").contains("//");
      if (isPath && !lines[0].contains("[") && !lines[0].contains("\\")) {
        assertThat(matched).as(path).isEqualTo(matches(lines[0], path));
      }
    }
  }

  private static boolean matches(String glob, String path) {
    String body = glob.replaceFirst("/\\z", "");
    String regex =
        Pattern.compile("(?s)(?<![^/])\\*{2,}+(?:/|\\z)|.")
            .matcher(body.contains("/") ? body.replaceFirst("^\\.?/", "") : "**/" + body)
            .results()
            .map(token -> regexOf(token.group()))
            .collect(Collectors.joining());
    return !regex.isEmpty()
        && com.google.re2j.Pattern.matches(
            "(?s)" + regex + (glob.endsWith("/") ? "/.*" : "(?:/.*)?"), path);
  }

  private static String regexOf(String token) {
    return switch (token.replaceAll("\\*{2,}", "**")) {
      case "**/" -> "(?:.*/)?";
      case "**" -> ".+";
      case "*" -> "[^/]*";
      case "?" -> "[^/]";
      default -> com.google.re2j.Pattern.quote(token);
    };
  }
}
