package blastmark.scan.command;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a shell script that run only when it is started, and not when it is sourced. */
record SourceGuard(int first, int last) {
  /** {@code [[ "${BASH_SOURCE[0]}" == "$0" ]] && main}, with the operator in group 2 or 3. */
  private static final Pattern TEST =
      Pattern.compile(
          "(if )?\\[\\[? ++(?:\\S*BASH_SOURCE\\S*+ ++([!=]?=) ++\"?\\$\\{?0}?\"?"
              + "|\"?\\$\\{?0}?\"? ++([!=]?=) ++\\S*BASH_SOURCE\\S*+) ++]]?+ *+(.*)");

  static SourceGuard in(String script) {
    List<String> lines = script.contains("BASH_SOURCE") ? script.lines().toList() : List.of();
    for (int i = 0; i < lines.size(); i++) {
      Matcher test = TEST.matcher(lines.get(i));
      if (lines.get(i).length() > CodeOutline.MAX_TOKENS || !test.matches()) {
        continue;
      }
      boolean isStarted = !"!=".equals(test.group(2)) && !"!=".equals(test.group(3));
      String rest = test.group(4);
      if (test.group(1) != null && isStarted && !rest.contains("else") && !rest.contains("||")) {
        int end = i;
        while (end < lines.size() - 1
            && !rest.matches(".*\\bfi")
            && !lines.get(end + 1).matches("(?:fi|else|elif)\\b.*")) {
          end++;
        }
        return new SourceGuard(i + 1, end + 1);
      } else if (rest.startsWith(isStarted ? "|| return" : "&& return")) {
        return new SourceGuard(i + 1, lines.size());
      } else if (test.group(1) == null && rest.matches((isStarted ? "&&" : "\\|\\|") + "[^|;]*+")) {
        return new SourceGuard(i + 1, i + 1);
      }
    }
    return new SourceGuard(0, -1);
  }

  boolean covers(int line) {
    return line >= first && line <= last;
  }
}
