package blastmark.scan.workflow;

import blastmark.common.text.TextSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A line of shell, JavaScript or Python, joined with the lines that continue it. */
record CodeLine(String code, int indent, int number) {
  /** A comment, or a line that only prints. */
  private static final Pattern ONLY_LOGS =
      Pattern.compile(
          "(?:#|//).*|(?:echo|printf)\\b[^>|&;]*+;?|(?:print|console\\.\\w++|core\\.(?:info|debug|warning|notice))\\([^;]*+;?");

  /** The end of a line that the next one continues, and the start of one that continues. */
  private static final TextSearch OPEN_END =
      new TextSearch("(?:[\\\\(\\[,=|?]|&&|\\(\\{|\\b(?:or|and))$");

  private static final Pattern CONTINUES =
      Pattern.compile("[)\\]?]|\\.\\w|&&|\\|\\||}\\)|(?:or|and) ");

  /** Without comments and lines that only print. */
  static List<CodeLine> allOf(String script) {
    List<CodeLine> lines = new ArrayList<>();
    int number = 0;
    boolean isOpen = false;
    for (String text : script.lines().toList()) {
      number++;
      String code = text.strip();
      if (code.isEmpty() || code.length() > 2000 || code.startsWith("#") || code.startsWith("//")) {
        continue;
      }
      CodeLine last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
      if (last != null
          && last.code().length() < 2000
          && (isOpen || CONTINUES.matcher(code).lookingAt())) {
        lines.set(
            lines.size() - 1, new CodeLine(last.code() + " " + code, last.indent(), last.number()));
      } else {
        lines.add(new CodeLine(code, text.length() - text.stripLeading().length(), number));
      }
      isOpen = OPEN_END.isIn(code);
    }
    return lines.stream().filter(line -> !ONLY_LOGS.matcher(line.code()).matches()).toList();
  }
}
