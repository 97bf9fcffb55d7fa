package blastmark.scan.workflow;

import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the outputs of a JavaScript step have in them. */
final class ScriptOutputs {
  private static final TextSearch SETS_OUTPUT =
      new TextSearch(
          "setOutput\\(\\s*+['\"]([\\w-]++)['\"]\\s*+,\\s*+(?:['\"]([\\w-]++)['\"]\\s*+\\))?");
  private static final Pattern BRANCH =
      Pattern.compile("\\bif \\(([^\\n{]{1,300})\\) \\{([^{}]{0,1000}+)");
  private static final Pattern EVENT_TYPE = Pattern.compile("['\"]([a-z_]++)\\.([a-z_]++)['\"]");
  private static final Pattern HOLDS_TEXT =
      Pattern.compile(
          "(?i)title|body|text|comment|prompt|request$|description|message|content|issues");

  private ScriptOutputs() {}

  /** As far as they can be told without running it. {@code fetched} is what its code fetches. */
  static Map<String, Expression> of(RawStep step, Set<Expression> fetched) {
    List<Expression> given = new ArrayList<>(Templates.expressions(step.script()));
    given.addAll(Templates.values(step.node().get("env").members()).values());
    given.addAll(fetched);
    Map<String, Expression> outputs = new HashMap<>();
    if (!fetched.isEmpty()) {
      outputs.put("result", Expression.concat(fetched));
    }
    SETS_OUTPUT
        .matchesIn(step.script())
        .map(set -> set.group(1))
        .distinct()
        .limit(50)
        .forEach(
            name ->
                outputs.put(
                    name.toLowerCase(Locale.ROOT),
                    HOLDS_TEXT.matcher(name).find()
                        ? Expression.concat(given)
                        : byEventType(step.script(), name)));
    return outputs;
  }

  /**
   * Follows an if-else chain that picks a word by the event's type, as Gemini CLI's dispatch
   * workflow does, up to the first branch that depends on anything else.
   */
  private static Expression byEventType(String script, String output) {
    List<Expression> choices = new ArrayList<>();
    Matcher branch = BRANCH.matcher(script);
    while (branch.find()) {
      var set =
          SETS_OUTPUT
              .matchesIn(branch.group(2))
              .filter(call -> call.group(1).equals(output))
              .findFirst();
      if (set.isEmpty()) {
        continue;
      }
      List<Expression> types =
          EVENT_TYPE
              .matcher(branch.group(1))
              .results()
              .map(type -> isEvent(type.group(1), type.group(2)))
              .toList();
      boolean plain = Stream.of("!", "&&", "||").noneMatch(branch.group(1)::contains);
      if (types.isEmpty() || !plain || set.get().group(2) == null) {
        break;
      }
      choices.add(
          new Expression.All(
              List.of(new Expression.Any(types), Expression.Literal.of(set.get().group(2)))));
    }
    choices.add(Expression.OPAQUE);
    return new Expression.Any(choices);
  }

  private static Expression isEvent(String event, String type) {
    return ExpressionParser.parse(
        "github.event_name == '" + event + "' && github.event.action == '" + type + "'");
  }
}
