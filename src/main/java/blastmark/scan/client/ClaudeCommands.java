package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.text.Characters;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.IgnoredApproval;
import blastmark.scan.model.permission.TextPattern;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What stands between the brackets of Claude Code's {@code Bash(…)}, as the real client reads it.
 */
final class ClaudeCommands {
  /**
   * Matches {@code watch *}, {@code flock . make:*} and {@code do:*}. Only an exact rule approves
   * these.
   */
  private static final Pattern ALWAYS_ASKED =
      Pattern.compile(
          "(?s)(?:watch|setsid|ionice|flock|exec|for|while|until|do|if|then|else|case)[ :].*");

  /**
   * Matches {@code cd app && make *}: several commands, with no quote that could hide the joint.
   */
  private static final Pattern COMPOUND = Pattern.compile("(?=.*(?:&&|[;|]))[^'\"`\\\\(\\n]*+");

  private static final ActionPattern JOINED =
      ActionPatterns.anyOf(Stream.of("*&&*", "*;*", "*|*").map(ActionPatterns::commands));

  /** Our patterns cannot escape a star. To a shell, this one stands for file names too. */
  private static final String LITERAL_STAR = "?";

  private static final Pattern BLANKS = Pattern.compile("[ \\t]++");

  private ClaudeCommands() {}

  /** Notes an approval such as {@code Bash(git *:*)}. */
  static void noteIgnoredStar(Node rule, SettingsBuilder settings) {
    String text = rule.text().strip();
    if (text.startsWith("Bash(") && text.endsWith(":*)") && text.indexOf('*') < text.length() - 2) {
      settings.ignored(IgnoredApproval.STAR_IN_CLAUDE_PREFIX, rule);
    }
  }

  /** Takes the text as it is written, with any spaces around it. */
  static ActionPattern pattern(String text, Decision decision) {
    ActionPattern lines = lines(text, decision);
    // An exact approval of several commands is looked at before a question about one of them.
    return decision == Decision.ASK && text.contains("*") && !lines.equals(ActionPatterns.COMMANDS)
        ? new ActionPattern.Except(lines, JOINED)
        : lines;
  }

  private static ActionPattern lines(String text, Decision decision) {
    boolean hasStar = text.replace("\\*", "").contains("*");
    if (!hasStar) {
      return isPaddedOrEmpty(text) ? ActionPatterns.NOTHING : exactly(text);
    } else if (decision == Decision.ALLOW && ALWAYS_ASKED.matcher(text).matches()) {
      return ActionPatterns.NOTHING;
    } else if (text.endsWith(":*")) {
      String start = text.substring(0, text.length() - 2);
      // No program has a star in its name.
      return start.split(" ", 2)[0].contains("*") ? ActionPatterns.NOTHING : prefix(start);
    }
    // A wildcard is matched against each command of a line, and never against the whole.
    return isCompound(text)
        ? ActionPatterns.NOTHING
        : new ActionPattern.Commands(
            TextPattern.wildcard(text.strip().replace("\\*", LITERAL_STAR)));
  }

  /** Before {@code :*}, a star is no wildcard, and several commands take no further arguments. */
  private static ActionPattern prefix(String text) {
    if (isPaddedOrEmpty(text)) {
      return ActionPatterns.NOTHING;
    }
    String words = BLANKS.matcher(text.replace("*", LITERAL_STAR)).replaceAll(" ");
    return isCompound(words)
        ? exactly(words)
        : new ActionPattern.Commands(TextPattern.wildcard(words + " *"));
  }

  private static boolean isCompound(String text) {
    return Characters.hasAny(text, "&;|") && COMPOUND.matcher(text).matches();
  }

  private static ActionPattern exactly(String line) {
    return new ActionPattern.Commands(TextPattern.exact(line));
  }

  private static boolean isPaddedOrEmpty(String text) {
    return text.isEmpty() || !text.equals(text.strip());
  }
}
