package blastmark.common.policy;

import blastmark.common.io.Wildcard;
import java.util.Locale;

/** A tool's name in which {@code *} stands for any run of characters. */
record ToolPattern(String text) {
  /** Patterns may not contain this private-use character, so only a {@code *} matches it. */
  static final String ANY_NAME = "\uE000";

  Match match(String tool) {
    return Wildcard.matches(text, tool)
        ? Match.YES
        : Wildcard.matches(fold(text), fold(tool.strip())) ? Match.MAYBE : Match.NO;
  }

  /**
   * A representative name: any pattern that matches it also matches every name that this pattern
   * does.
   */
  String example() {
    return text.replace("*", ANY_NAME);
  }

  /** Whether evidently no name matches both, as with {@code get_*} and {@code delete_*}. */
  boolean excludes(ToolPattern other) {
    if (!text.contains("*") || !other.text.contains("*")) {
      return match(other.text) == Match.NO && other.match(text) == Match.NO;
    }
    String start = fold(text.split("\\*", 2)[0].strip());
    String otherStart = fold(other.text.split("\\*", 2)[0].strip());
    return !start.startsWith(otherStart) && !otherStart.startsWith(start);
  }

  /** Upper case first, so that the long s and the Kelvin sign fold as they do in Go. */
  static String fold(String name) {
    return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }
}
