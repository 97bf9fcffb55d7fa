package blastmark.scan.workflow;

import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  private static final TextSearch BRANCHES = new TextSearch("\\b(?:if|case|catch)\\b|&&|\\|\\|");

  /** {@code issue.user.login} or {@code pull_request.author_association}. */
  private static final TextSearch THE_AUTHOR =
      new TextSearch("(?:issue|pull_request|discussion)\\??\\.(?:user|author_association)");

  /** {@code github.actor}, {@code GITHUB_ACTOR}, {@code sender.login} or {@code comment.user}. */
  private static final TextSearch THE_ACTOR =
      new TextSearch("(?i)actor|sender|(?:comment|review)\\??\\.(?:user|author_association)");

  /**
   * What one step means for those after it.
   *
   * @param answers by name, the outputs and variables that depend on someone's access
   */
  record Check(Step.Role role, Map<String, Expression> answers) {}

  private final boolean startsOnComments;
  private final Map<List<Object>, AccessFlow> flows;

  /** The outputs of the job's steps so far that have an answer, as a script would name them. */
  private final Set<String> earlierAnswers = new HashSet<>();

  /**
   * For the steps of one job.
   *
   * @param flows those worked out so far, by all that they depend on, since many steps run one
   *     script
   */
  AccessChecks(boolean startsOnComments, Map<List<Object>, AccessFlow> flows) {
    this.startsOnComments = startsOnComments;
    this.flows = flows;
  }

  /**
   * @param scripts by name, those of the repository that the step runs
   */
  Check of(RawStep step, Map<String, String> scripts) {
    boolean mayFail = !step.node().get("continue-on-error").isTrue();
    String outputs = "steps." + step.node().get("id").text() + ".outputs.";
    if (step.action().equals("actions/checkout")) {
      return new Check(Step.Role.CHECKS_OUT, Map.of());
    } else if (mayFail
        && (REQUIRING_ACTIONS.contains(step.action())
            || step.input("error-if-missing").text().equals("true"))) {
      return new Check(Step.Role.REQUIRES_ACCESS, Map.of());
    } else if (REPORTING_ACTIONS.contains(step.action())) {
      earlierAnswers.add(outputs);
      return new Check(Step.Role.REPORTS_ACCESS, Map.of());
    }
    Optional<AccessFlow> own = flowOf(step.script(), step, scripts);
    if (own.isEmpty()) {
      boolean alwaysFails =
          mayFail && AccessFlow.FAILS.isIn(step.script()) && !BRANCHES.isIn(step.script());
      return new Check(alwaysFails ? Step.Role.FAILS : Step.Role.OTHER, Map.of());
    }
    boolean ofAuthor = isOfTheAuthor(step.script() + scripts.values(), step);
    Map<String, Expression> answers = new HashMap<>();
    Stream.concat(
            scripts.values().stream().flatMap(text -> flowOf(text, step, Map.of()).stream()),
            own.stream())
        .forEach(
            flow ->
                flow.handedOn()
                    .forEach(
                        (name, value) ->
                            answers.put(name, new Expression.AccessAnswer(ofAuthor, value))));
    answers.keySet().forEach(name -> earlierAnswers.add(outputs + name));
    if (own.get().fails()) {
      answers.put(Step.OUTCOME, new Expression.AccessAnswer(ofAuthor, Optional.of("failure")));
    }
    return new Check(
        mayFail && own.get().fails() ? Step.Role.REQUIRES_ACCESS : Step.Role.OTHER, answers);
  }

  /** A check of an issue's author does not keep out whoever comments on that issue. */
  Optional<AccessFlow> ofTheActor(String script, RawStep step, Map<String, String> scripts) {
    return flowOf(script, step, scripts)
        .filter(flow -> !startsOnComments || !isOfTheAuthor(script + scripts.values(), step));
  }

  private Optional<AccessFlow> flowOf(String script, RawStep step, Map<String, String> scripts) {
    Set<String> answers = new HashSet<>(earlierAnswers);
    Set<String> failing = new HashSet<>();
    step.env()
        .forEach(
            (name, value) -> {
              if (AccessFlow.namesALookup(value.text())
                  || (!earlierAnswers.isEmpty()
                      && earlierAnswers.stream().anyMatch(value.text()::contains))) {
                answers.add(name);
              }
            });
    for (Map.Entry<String, String> called : scripts.entrySet()) {
      Optional<AccessFlow> flow = flowOf(called.getValue(), step, Map.of());
      if (flow.isPresent()) {
        String name = called.getKey().substring(called.getKey().lastIndexOf('/') + 1);
        (flow.get().fails() ? failing : answers).add(name);
      }
    }
    boolean mayCheck =
        AccessFlow.namesALookup(script)
            || Stream.concat(answers.stream(), failing.stream()).anyMatch(script::contains);
    return mayCheck
        ? Optional.of(
            flows.computeIfAbsent(
                List.of(script, answers, failing), key -> new AccessFlow(script, answers, failing)))
        : Optional.empty();
  }

  private static boolean isOfTheAuthor(String script, RawStep step) {
    String text =
        script
            + step.env().entrySet().stream()
                .filter(variable -> script.contains(variable.getKey()))
                .map(variable -> variable.getValue().text())
                .toList();
    return THE_AUTHOR.isIn(text) && !THE_ACTOR.isIn(text);
  }
}
