package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.RuleText;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A rule in the form {@code Tool} or {@code Tool(argument)}.
 *
 * @param tool empty when the rule is malformed
 * @param argument empty when the rule covers the whole tool
 * @param inBrackets the argument exactly as it is written; null when there are no brackets
 * @param isPadded whether there are spaces around the whole rule
 */
record ToolRule(String tool, String argument, @Nullable String inBrackets, boolean isPadded) {
  ToolRule(String tool, String argument) {
    this(tool, argument, null, false);
  }

  /** Splits a rule, and has its argument searched for secrets. */
  static ToolRule read(Node node, SettingsBuilder settings) {
    String text = node.text().strip();
    boolean isPadded = !text.equals(node.text());
    int open = text.indexOf('(');
    if (open < 0) {
      return new ToolRule(text, "", null, isPadded);
    }
    boolean closed = text.endsWith(")");
    String inBrackets = text.substring(open + 1, text.length() - (closed ? 1 : 0));
    String argument = inBrackets.strip();
    SavedSecrets.inRule(
        argument.endsWith(":*") ? argument.substring(0, argument.length() - 2) : argument,
        node,
        settings);
    return new ToolRule(
        closed ? text.substring(0, open) : "",
        argument.equals("*") ? "" : argument,
        inBrackets,
        isPadded);
  }

  /** Adds a grant for a rule, with the pattern that the client makes of it. */
  static void grant(
      Decision decision,
      String setting,
      Node node,
      SettingsBuilder settings,
      Function<ToolRule, ActionPattern> meaning) {
    ToolRule rule = read(node, settings);
    settings.grant(decision, meaning.apply(rule), node, rule.text(setting, node.text().strip()));
  }

  /** The same for a workflow's rule, whichever input or option has it. */
  static void grantInAStep(
      Decision decision,
      Node node,
      SettingsBuilder settings,
      Function<ToolRule, ActionPattern> meaning) {
    grant(
        decision,
        decision == Decision.DENY ? "denied tools" : "allowed tools",
        node,
        settings,
        meaning);
  }

  /** A rule that is not closed keeps its tool's name, but never passes for a sound one. */
  RuleText text(String setting, String written) {
    return tool.isEmpty()
        ? RuleText.ofTool(setting, written.split("\\(", 2)[0], written)
        : RuleText.ofTool(setting, tool, isBare() ? null : withSpacedStar(argument));
  }

  /** {@code git log:*} is the older spelling of {@code git log *}. */
  private static String withSpacedStar(String argument) {
    return argument.endsWith(":*") ? argument.substring(0, argument.length() - 2) + " *" : argument;
  }

  /** Adds the rules of the lists {@code allow}, {@code ask} and {@code deny}, as far as given. */
  static void grantAll(
      Node permissions,
      List<Decision> lists,
      SettingsBuilder settings,
      BiFunction<ToolRule, Decision, ActionPattern> meaning) {
    for (Decision decision : lists) {
      String setting = "permissions." + decision.label();
      for (Node node : settings.checks().strings(permissions.get(decision.label()), setting)) {
        grant(decision, setting, node, settings, rule -> meaning.apply(rule, decision));
      }
    }
  }

  boolean isBare() {
    return argument.isEmpty();
  }

  /** The argument as a wildcard. */
  String argumentOrStar() {
    return isBare() ? "*" : argument;
  }

  @Override
  public String toString() {
    return "a rule";
  }
}
