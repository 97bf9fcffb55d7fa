package blastmark.scan.tree.git;

import blastmark.common.text.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One line of a .gitignore. */
record IgnoreRule(Glob glob, boolean negated) {
  static List<IgnoreRule> parse(String text) {
    return text.lines()
        .map(IgnoreRule::withoutTrailingSpaces)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        // To git, ./name matches nothing.
        .filter(line -> !line.startsWith("./") && !line.startsWith("!./"))
        .map(line -> new IgnoreRule(new Glob(line.replaceFirst("^!", "")), line.startsWith("!")))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Whether the last rule that matches ignores the path; empty if none matches. */
  static Optional<Boolean> ignores(List<IgnoreRule> rules, String path, boolean isFolder) {
    return rules.stream()
        .filter(rule -> rule.glob.matchesExactly(path, isFolder))
        .reduce((earlier, later) -> later)
        .map(rule -> !rule.negated);
  }

  /** A space after a backslash is kept. */
  private static String withoutTrailingSpaces(String line) {
    String stripped = line.stripTrailing();
    return stripped.endsWith("\\") && line.startsWith(stripped + " ") ? stripped + " " : stripped;
  }
}
