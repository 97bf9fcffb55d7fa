package blastmark.scan.reach.workflow;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.StepSource;
import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.reach.workflow.Event.Party;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the steps that put a label on what an outsider opens, with no writer's say. */
final class Labellers {
  /** A command or tool such as {@code gh issue edit} or {@code issue_write}. */
  private static final Pattern CAN_LABEL =
      Pattern.compile(
          "gh(?: api.*| (?:issue|pr)(?: edit)?)?|update_issue|issue_write|.*(?:add|update|set).labels?.*");

  /** {@code secrets.BOT_PAT}, but not {@code secrets.GITHUB_TOKEN}. */
  private static final Pattern OWN_SECRET = Pattern.compile("(?i)secrets\\.(?!GITHUB_TOKEN\\b)");

  /** {@code GH_TOKEN}, {@code github-token} or {@code repo-token}. */
  private static final Pattern TOKEN_NAME =
      Pattern.compile("(?i)(?:(?:gh|github|repo)[-_]?)?(?:token|pat)");

  /** The list in {@code "add_labels":{"allowed":["bug"]}}. */
  private static final TextSearch ALLOWED_OUTPUTS =
      new TextSearch("add_labels\\\\?\":\\{\\\\?\"allowed\\\\?\":\\[([^\\]]*+)");

  /** By a workflow's path, the labels that it asks for. */
  private final Map<String, Set<String>> askedFor = new HashMap<>();

  private final Set<String> candidates = new LinkedHashSet<>(List.of(StepLabels.ANOTHER));
  private final StepLabels stepLabels;
  private boolean matter;

  Labellers(List<Workflow> workflows) {
    for (Workflow workflow : workflows) {
      Set<String> labels = new LinkedHashSet<>();
      boolean leadsToAnAgent = false;
      for (Job job : workflow.jobs().values()) {
        leadsToAnAgent |= job.calls() != null || job.agents().findAny().isPresent();
        Stream.concat(Stream.of(job.condition()), job.steps().stream().map(Step::condition))
            .forEach(condition -> addLabels(condition, labels));
        job.agents()
            .flatMap(agent -> agent.prompt().stream())
            .forEach(part -> addLabels(part.value(), labels));
      }
      askedFor.put(workflow.path(), labels);
      candidates.addAll(labels);
      matter |=
          leadsToAnAgent
              && (!labels.isEmpty()
                  || workflow.triggers().stream()
                      .anyMatch(
                          trigger ->
                              trigger.types().contains("labeled")
                                  || (trigger.event().equals("issues")
                                      && trigger.types().isEmpty())));
    }
    stepLabels = new StepLabels(candidates);
  }

  private static void addLabels(Expression expression, Set<String> labels) {
    List<Expression> parts = partsOf(expression);
    if (expression instanceof Expression.Fetched fetched && !fetched.label().isEmpty()) {
      labels.add(fetched.label());
    } else if (!(expression instanceof Expression.All || expression instanceof Expression.Any)
        && within(parts)
            .anyMatch(
                it -> it instanceof Expression.Reference name && name.path().contains("label"))) {
      within(parts)
          .flatMap(
              it ->
                  it instanceof Expression.Literal literal
                      ? StepLabels.split(literal.text())
                      : Stream.empty())
          .forEach(labels::add);
    } else {
      parts.forEach(part -> addLabels(part, labels));
    }
  }

  private static Stream<Expression> within(List<Expression> parts) {
    return parts.stream().flatMap(part -> Stream.concat(Stream.of(part), within(partsOf(part))));
  }

  private static List<Expression> partsOf(Expression expression) {
    if (expression instanceof Expression.All all) {
      return all.operands();
    } else if (expression instanceof Expression.Any any) {
      return any.operands();
    } else if (expression instanceof Expression.Not not) {
      return List.of(not.operand());
    } else if (expression instanceof Expression.Equal equal) {
      return List.of(equal.left(), equal.right());
    }
    return expression instanceof Expression.Call call ? call.arguments() : List.of();
  }

  /** False if no label can make a difference to any agent. */
  boolean matter() {
    return matter;
  }

  /** The step whose label this workflow asks for, or else the first that labels at all. */
  Optional<Location> behind(Workflow workflow, List<OwnLabels.Applied> applied) {
    Set<String> wanted = askedFor.getOrDefault(workflow.path(), Set.of());
    return applied.stream()
        .min(Comparator.comparing(each -> Collections.disjoint(each.names(), wanted)))
        .map(OwnLabels.Applied::location);
  }

  /** What the job's scripts and actions apply. */
  List<OwnLabels.Applied> in(Job job, List<Run> runs) {
    List<OwnLabels.Applied> applied = new ArrayList<>();
    for (Step step : job.steps()) {
      Set<String> names = stepLabels.of(step);
      for (Run run : names.isEmpty() ? List.<Run>of() : runs) {
        Party actor = actorOf(step.source());
        if (run.event().isSetOffByOutsider()
            && run.reaches(job, step)
            && !run.passesEnvironment(job)
            && (actor != null || mayLabel(run.token(job)))) {
          applied.addAll(on(run.event().name(), names, actor, step));
        }
      }
    }
    return applied;
  }

  /** An agent that outsiders steer applies whichever label they ask for, if it can apply any. */
  List<OwnLabels.Applied> by(
      Job job, Step step, AgentRun agent, Abilities abilities, Set<String> events) {
    Stream<String> means =
        Stream.of(
                abilities.commands().stream()
                    .filter(use -> use.effect().severity().atLeast(Severity.MEDIUM))
                    .map(use -> use.effect().isAnyCommand() ? "gh" : use.name()),
                abilities.servers().stream()
                    .flatMap(server -> server.tools().stream())
                    .map(tool -> tool.name()))
            .flatMap(names -> names);
    Party actor = agent.credentials().isEmpty() ? actorOf(step.source()) : Party.BEHIND_AN_APP;
    boolean can =
        (agent.tools() == null
                || agent.tools().partlyUnseen()
                || means.anyMatch(CAN_LABEL.asMatchPredicate()))
            && (actor != null || mayLabel(Optional.ofNullable(job.token())));
    boolean asks =
        job.delegated().stream().anyMatch(each -> CAN_LABEL.matcher(each.use().name()).matches());
    Set<String> names = can ? candidates : asks ? allowedOutputs(job) : Set.of();
    return events.stream()
        .filter(event -> !names.isEmpty())
        .flatMap(event -> on(event, names, can ? actor : null, step).stream())
        .toList();
  }

  /** A safe output may list the labels that it allows. */
  private Set<String> allowedOutputs(Job job) {
    return job.steps().stream()
        .flatMap(
            step ->
                Stream.concat(
                    Stream.of(step.source().script()), step.source().env().values().stream()))
        .flatMap(text -> ALLOWED_OUTPUTS.matchesIn(text))
        .findFirst()
        .map(list -> stepLabels.mentionedIn(list.group(1)))
        .orElse(candidates);
  }

  private static List<OwnLabels.Applied> on(
      String event, Set<String> names, @Nullable Party actor, Step step) {
    Stream<String> subjects =
        event.equals("issues")
            ? Stream.of("issue")
            : event.startsWith("pull_request")
                ? Stream.of("pull_request")
                : event.startsWith("discussion")
                    ? Stream.of("discussion")
                    : Stream.of("issue", "pull_request");
    return subjects
        .map(subject -> new OwnLabels.Applied(subject, names, actor, step.source().location()))
        .toList();
  }

  private static boolean mayLabel(Optional<Job.Token> token) {
    return token.isEmpty()
        || !Collections.disjoint(
            token.get().writes(), Set.of("issues", "pull-requests", "discussions"));
  }

  private static @Nullable Party actorOf(StepSource step) {
    String tokens =
        Stream.concat(step.env().entrySet().stream(), step.inputs().entrySet().stream())
            .filter(each -> TOKEN_NAME.matcher(each.getKey()).matches())
            .map(Map.Entry::getValue)
            .collect(Collectors.joining(" "));
    return OWN_SECRET.matcher(tokens).find()
        ? Party.BEHIND_A_USER
        : tokens.contains(".outputs.") ? Party.BEHIND_AN_APP : null;
  }
}
