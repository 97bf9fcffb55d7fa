package blastmark.scan.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lists the names that a {@code .env} file assigns. Values are skipped: we read one only to find
 * where a multi-line value ends.
 */
final class EnvNames {
  private static final Pattern ASSIGNMENT =
      Pattern.compile("\\s*+(?:export\\s++)?([A-Za-z_]\\w{0,127}+)\\s*+=\\s*+");

  /** The last line of a Base64 block looks like an assignment of nothing. */
  private static final Pattern BASE64_TAIL = Pattern.compile("(?=.*[a-z])[A-Za-z0-9]++={1,2}");

  private final List<String> lines;
  private int index;

  private EnvNames(List<String> lines) {
    this.lines = lines;
  }

  /** Each name, with the line of its first assignment. */
  static Map<String, Integer> in(String text) {
    return new EnvNames(text.lines().toList()).read();
  }

  private Map<String, Integer> read() {
    Map<String, Integer> names = new LinkedHashMap<>();
    for (; index < lines.size(); index++) {
      String line = lines.get(index);
      Matcher assignment = ASSIGNMENT.matcher(line);
      if (assignment.lookingAt() && !(line.endsWith("=") && BASE64_TAIL.matcher(line).matches())) {
        names.putIfAbsent(assignment.group(1), index + 1);
        skipValue(assignment.end());
      }
    }
    return names;
  }

  /** Moves to the last line of the value that starts at this column. */
  private void skipValue(int column) {
    String line = lines.get(index);
    char quote = column < line.length() ? line.charAt(column) : ' ';
    if (quote == '"' || quote == '\'' || quote == '`') {
      int from = column + 1;
      while (!closes(lines.get(index), from, quote) && index + 1 < lines.size()) {
        index++;
        from = 0;
      }
    } else if (line.startsWith("-----BEGIN", column)) {
      while (!lines.get(index).contains("-----END") && index + 1 < lines.size()) {
        index++;
      }
    } else {
      while (lines.get(index).endsWith("\\") && index + 1 < lines.size()) {
        index++;
      }
    }
  }

  private static boolean closes(String line, int from, char quote) {
    for (int i = from; i < line.length(); i++) {
      if (line.charAt(i) == quote) {
        return true;
      } else if (line.charAt(i) == '\\' && quote == '"') {
        i++;
      }
    }
    return false;
  }
}
