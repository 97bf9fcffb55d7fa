package blastmark.scan.workflow;

import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises the steps that decide whether, or which way, a job goes on. */
final class AccessChecks {
  private static final Set<String> REPORTING_ACTIONS =
      Set.of(
          "actions-cool/check-user-permission",
          "tspascoal/get-user-teams-membership",
          "prince-chrismc/check-actor-permissions-action",
          "scherermichael-oss/action-has-permission",
          "github/command",
          "github/branch-deploy");
  private static final Set<String> REQUIRING_ACTIONS =
      Set.of(
          "lannonbr/repo-permission-check-action", "sushichop/action-repository-permission",
          "prince-chrismc/check-actor-permissions-action", "xt0rted/slash-command-action");

  /** In lower case. */
  private static final List<String> ACCESS_LOOKUPS =
      List.of(
          "getcollaboratorpermissionlevel",
          "checkcollaborator",
          "checkmembershipforuser",
          "getmembershipforuser",
          "/collaborators/",
          "/members/",
          "/memberships/",
          "author_association",
          "authorassociation");

  private static final Pattern ONLY_LOGS =
      Pattern.compile(
          "\\s*+(?:(?:#|//).*|(?:echo|printf|console\\.log|core\\.(?:info|debug))\\b[^>|&;]*+;?)");
  private static final Pattern FAILS =
      Pattern.compile("\\bexit [1-9]|setFailed\\(|\\bthrow |process\\.exit\\([1-9]");
  private static final Pattern BRANCHES = Pattern.compile("\\b(?:if|case|catch)\\b|&&|\\|\\|");
  private static final Pattern SETS_OUTPUT =
      Pattern.compile(
          "setOutput\\(\\s*+['\"]([\\w-]++)['\"]\\s*+,\\s*+(?:['\"]([\\w-]++)['\"]\\s*+\\))?");
  private static final Pattern BRANCH =
      Pattern.compile("\\bif \\(([^\\n{]{1,300})\\) \\{([^{}]{0,1000}+)");
  private static final Pattern EVENT_TYPE = Pattern.compile("['\"]([a-z_]++)\\.([a-z_]++)['\"]");
  private static final Pattern HOLDS_TEXT =
      Pattern.compile("(?i)title|body|text|comment|prompt|request$|description|message|content");

  private AccessChecks() {}

  static Step.Role roleOf(RawStep step) {
    boolean mayFail = !step.node().get("continue-on-error").isTrue();
    if (step.action().equals("actions/checkout")) {
      return Step.Role.CHECKS_OUT;
    }
    if (mayFail
        && (REQUIRING_ACTIONS.contains(step.action())
            || step.input("error-if-missing").text().equals("true"))) {
      return Step.Role.REQUIRES_ACCESS;
    }
    if (REPORTING_ACTIONS.contains(step.action())) {
      return Step.Role.REPORTS_ACCESS;
    }
    if (looksUpAccess(step)) {
      return mayFail && fails(step) ? Step.Role.REQUIRES_ACCESS : Step.Role.REPORTS_ACCESS;
    }
    boolean alwaysFails = mayFail && !BRANCHES.matcher(step.script()).find() && fails(step);
    return alwaysFails ? Step.Role.FAILS : Step.Role.OTHER;
  }

  private static boolean fails(RawStep step) {
    return FAILS.matcher(step.script()).find();
  }

  /** Whether one of the repository's scripts looks up the actor's access, and can stop. */
  static boolean mayRefuse(String script) {
    String code = namesALookup(script) ? withoutLogging(script) : "";
    return namesALookup(code) && code.contains("exit");
  }

  private static boolean namesALookup(String text) {
    return ACCESS_LOOKUPS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
  }

  private static String withoutLogging(String script) {
    return script
        .lines()
        .filter(ONLY_LOGS.asMatchPredicate().negate())
        .collect(Collectors.joining("\n"));
  }

  private static boolean looksUpAccess(RawStep step) {
    String script = step.script();
    return (namesALookup(script) && namesALookup(withoutLogging(script)))
        || step.node().get("env").members().entrySet().stream()
            .filter(variable -> namesALookup(variable.getValue().text()))
            .anyMatch(variable -> withoutLogging(script).contains(variable.getKey()));
  }

  /** The outputs of a JavaScript step, as far as they can be told without running it. */
  static Map<String, Expression> scriptOutputs(RawStep step) {
    List<Expression> given = new ArrayList<>(Templates.expressions(step.script()));
    given.addAll(Templates.values(step.node().get("env").members()).values());
    Map<String, Expression> outputs = new HashMap<>();
    SETS_OUTPUT
        .matcher(step.script())
        .results()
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
              .matcher(branch.group(2))
              .results()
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
