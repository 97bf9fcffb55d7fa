package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.io.Limits;
import blastmark.scan.model.workflow.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with {@code ${{ }}} expressions in it. */
final class Templates {
  private static final String OPEN = "${{";
  private static final int MAX_LENGTH = Limits.MIB;

  /** The only plain values that decide anything. Any other could be a secret, and is dropped. */
  private static final Set<String> KEPT = Set.of("", "*", "true", "false");

  /** A quoted string, which is passed over, or {@code inputs.tools}. */
  private static final Pattern STRING_OR_INPUT =
      Pattern.compile("'[^']*+'|(?<![\\w.])inputs\\.([\\w-]++)");

  private Templates() {}

  /** Replaces each expression, given its source. Growth stops at the size limit of a file. */
  static String replace(String text, UnaryOperator<String> replacement) {
    if (!text.contains(OPEN)) {
      return text;
    }
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (int start = text.indexOf(OPEN);
        start >= 0 && result.length() < MAX_LENGTH;
        start = text.indexOf(OPEN, done)) {
      int end = closing(text, start);
      if (end < 0) {
        break;
      }
      result
          .append(text, done, start)
          .append(replacement.apply(text.substring(start + OPEN.length(), end).strip()));
      done = end + 2;
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Writes out the expressions that are just a member of a context, such as {@code env.NAME}. */
  static String inline(String text, String context, Map<String, Node> members) {
    return replace(
        text,
        source -> {
          Node member =
              source.startsWith(context + ".")
                  ? members.get(source.substring(context.length() + 1))
                  : null;
          return member == null ? OPEN + " " + source + " }}" : member.text();
        });
  }

  /** Puts an action's inputs in place, inside larger expressions too. */
  static String withInputs(String text, Map<String, Node> inputs) {
    return replace(
        text,
        source -> {
          Matcher whole = STRING_OR_INPUT.matcher(source);
          if (whole.matches() && whole.group(1) != null && inputs.containsKey(whole.group(1))) {
            return inputs.get(whole.group(1)).text();
          }
          Matcher part = STRING_OR_INPUT.matcher(source);
          StringBuilder result = new StringBuilder(OPEN + " ");
          while (result.length() < MAX_LENGTH && part.find()) {
            Node input = part.group(1) == null ? null : inputs.get(part.group(1));
            part.appendReplacement(
                result,
                input == null ? "$0" : Matcher.quoteReplacement(asExpression(input.text())));
          }
          return part.appendTail(result).append(" }}").toString();
        });
  }

  /** The source of an expression that has this text's value. */
  private static String asExpression(String text) {
    List<String> sources = new ArrayList<>();
    String marked =
        replace(
            text,
            source -> {
              sources.add(source);
              return "\0" + (sources.size() - 1) + "\0";
            });
    String quoted = "'" + marked.replace("'", "''") + "'";
    if (sources.isEmpty()) {
      return quoted;
    } else if (sources.size() == 1 && isOnlyExpressions(text)) {
      return "(" + sources.get(0) + ")";
    }
    String template =
        quoted.replace("{", "{{").replace("}", "}}").replaceAll("\0(\\d++)\0", "{$1}");
    return "format(" + template + ", " + String.join(", ", sources) + ")";
  }

  static List<String> sources(String text) {
    List<String> sources = new ArrayList<>();
    replace(
        text,
        source -> {
          sources.add(source);
          return "";
        });
    return sources;
  }

  static List<Expression> expressions(String text) {
    return sources(text).stream().map(ExpressionParser::parse).toList();
  }

  static Expression value(Node node) {
    String text = node.text().strip();
    List<Expression> expressions = expressions(text);
    if (expressions.isEmpty()) {
      return KEPT.contains(text)
          ? new Expression.Literal(text, !text.isEmpty() && !node.isFalse())
          : Expression.OPAQUE;
    }
    return expressions.size() == 1 && isOnlyExpressions(text)
        ? expressions.get(0)
        : Expression.concat(expressions);
  }

  static Map<String, Expression> values(Map<String, Node> members) {
    Map<String, Expression> values = new HashMap<>();
    members.forEach((name, node) -> values.put(name.toLowerCase(Locale.ROOT), value(node)));
    return values;
  }

  /** An {@code if}. With other text around an expression it is a string, and so always true. */
  static Expression condition(Node node) {
    if (node.text().isBlank()) {
      return Expression.TRUE;
    }
    return node.text().contains(OPEN) ? value(node) : ExpressionParser.parse(node.text());
  }

  static boolean isOnlyExpressions(String text) {
    return text.contains(OPEN) && replace(text, source -> "").isBlank();
  }

  private static int closing(String text, int start) {
    boolean quoted = false;
    for (int i = start; i < text.length(); i++) {
      quoted ^= text.charAt(i) == '\'';
      if (!quoted && text.startsWith("}}", i)) {
        return i;
      }
    }
    return -1;
  }
}
