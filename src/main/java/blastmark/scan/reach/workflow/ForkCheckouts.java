package blastmark.scan.reach.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Harm;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.StepSource;
import blastmark.scan.model.workflow.Workflow;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which agents of a job start among the files of a fork's pull request, and to what end. */
final class ForkCheckouts {
  /**
   * Matches refs/pull/7/head and github.event.pull_request.head.sha. A branch's name alone is
   * looked up in the repository itself, so it is no fork's.
   */
  private static final Pattern FORK_COMMIT =
      Pattern.compile(
          "(?i)\\bpull/|pull_request\\.(?:head\\.sha|merge_commit_sha)"
              + "|workflow_run\\.(?:head_sha|head_commit\\.id)|\\.head\\.sha"
              + "|outputs\\.(?:(?:head|pr|merge)[-_]?)?sha\\b");

  /** Matches github.event.pull_request.head.repo.full_name and steps.pr.outputs.head_repo. */
  private static final Pattern FORK_REPOSITORY = Pattern.compile("(?i)head[._-]?repo|fork");

  /** Matches isCrossRepository and head.repo.full_name !== …, by which a script refuses forks. */
  private static final Pattern TESTS_FOR_A_FORK =
      Pattern.compile("isCrossRepository|repo\\??\\.fork\\b|repo\\??\\.full_name\\s*+[!=]=");

  /** Matches --bare and --setting-sources user, which keep a project's settings out. */
  private static final Pattern IGNORES_THE_PROJECT =
      Pattern.compile(
          "--bare\\b|--safe-mode\\b|--setting-sources[ =](?:[\"']?user(?![,\\w])|\"\"|'')");

  /** Matches .claude and .gemini/settings.json. */
  private static final Pattern SETTINGS_FOLDER =
      Pattern.compile("(?:\\./)?\\.(?:claude|gemini)(?:/(?:settings.*)?)?");

  private static final Set<String> DISPATCHED = Set.of("workflow_dispatch", "repository_dispatch");

  /**
   * Matches github.event.pull_request.head.sha, which is empty where the event has no such part.
   * One that falls back on a step's result is not matched, since that step looks the same thing up.
   */
  private static final Pattern PAYLOAD =
      Pattern.compile(
          "(?i)github\\.event\\.(pull_request|workflow_run)\\.[\\w.]*+"
              + "(?!\\s*+\\|\\|\\s*+(?:steps|needs|env)\\.)");

  /** Matches pull/${{ }}, whose number the event lacks. */
  private static final String NO_PULL_REQUEST = "pull/\\$\\{\\{\\s*+}}";

  /**
   * A step that checks out a fork's files.
   *
   * @param on the events on which what it names can be a fork's
   * @param earlier the fork's checkout that stays in the folder if this step is skipped
   */
  private record Checkout(
      Step step, Predicate<Event> on, boolean settingsReplaced, @Nullable Checkout earlier) {}

  private final Job job;
  private final IdentityHashMap<Step, Checkout> byAgentStep = new IdentityHashMap<>();
  private boolean testsForAFork;

  ForkCheckouts(Job job, Workflow workflow) {
    this.job = job;
    Map<String, Checkout> byFolder = new HashMap<>();
    for (Step step : job.steps()) {
      String folder = folder(step.source().folder());
      if (step.source().action().equals("actions/checkout")) {
        String path = folder(step.source().input("path"));
        Predicate<Event> on =
            names(FORK_COMMIT, step.source().input("ref"))
                .or(names(FORK_REPOSITORY, step.source().input("repository")));
        if (on.test(Event.UNSEEN)) {
          byFolder.put(path, new Checkout(step, on, false, byFolder.get(path)));
        } else if (isUnconditional(step.condition())) {
          byFolder.remove(path);
        }
      } else {
        followScript(step, folder, byFolder);
      }
      Checkout checkout = byFolder.get(folder);
      if (checkout != null && !step.agents().isEmpty()) {
        byAgentStep.put(step, checkout);
      }
    }
    if (!byAgentStep.isEmpty()) {
      testsForAFork =
          Stream.concat(
                  Stream.of(job),
                  job.needs().stream().flatMap(id -> Stream.ofNullable(workflow.jobs().get(id))))
              .flatMap(each -> each.steps().stream())
              .anyMatch(step -> TESTS_FOR_A_FORK.matcher(step.source().script()).find());
    }
  }

  private static void followScript(Step step, String folder, Map<String, Checkout> byFolder) {
    String text = step.source().shellScript();
    if (!text.contains("git ") && !text.contains("gh ") && !byFolder.containsKey(folder)) {
      return;
    }
    Predicate<Event> on =
        names(
            FORK_COMMIT,
            Stream.concat(Stream.of(text), usedVariables(step.source()))
                .collect(Collectors.joining("\n")));
    boolean namesAFork = on.test(Event.UNSEEN);
    for (Command command : Script.read(text, Dialect.WORKFLOW).commands()) {
      List<String> words = Word.texts(command.invocation().words());
      String start = String.join(" ", words.subList(0, Math.min(3, words.size()))) + " ";
      boolean switches = start.matches("git (?:checkout|switch|merge|reset|pull|restore) (?s:.*)");
      if (words.stream().anyMatch(SETTINGS_FOLDER.asMatchPredicate())) {
        if (switches || start.startsWith("rm ") || start.startsWith("mv ")) {
          byFolder.computeIfPresent(
              folder, (key, fork) -> new Checkout(fork.step(), fork.on(), true, fork.earlier()));
        }
      } else if (start.equals("gh pr checkout ")) {
        byFolder.put(folder, new Checkout(step, event -> true, false, byFolder.get(folder)));
      } else if (switches && namesAFork) {
        byFolder.put(folder, new Checkout(step, on, false, byFolder.get(folder)));
      }
    }
  }

  /** The events on which the text names a fork, leaving out what their payload lacks. */
  private static Predicate<Event> names(Pattern fork, String text) {
    Map<String, Boolean> byEvent = new HashMap<>();
    return event ->
        byEvent.computeIfAbsent(event.name(), name -> fork.matcher(leftOn(event, text)).find());
  }

  private static String leftOn(Event event, String text) {
    return PAYLOAD
        .matcher(text)
        .replaceAll(part -> event.has(part.group(1).toLowerCase(Locale.ROOT)) ? "$0" : "")
        .replaceAll(NO_PULL_REQUEST, "");
  }

  private static boolean isUnconditional(Expression condition) {
    return condition instanceof Expression.All all
        ? all.operands().stream().allMatch(ForkCheckouts::isUnconditional)
        : condition.equals(Expression.TRUE);
  }

  private static Stream<String> usedVariables(StepSource step) {
    return step.env().entrySet().stream()
        .filter(variable -> step.script().contains(variable.getKey()))
        .map(Map.Entry::getValue);
  }

  /** The checkout that an agent starts in, if in this run it may be a fork's. */
  Optional<Exposure.ForkCheckout> of(
      Run run, Step step, AgentRun agent, Abilities abilities, Exposure.Arrival arrival) {
    Checkout checkout = mayBeAboutAFork(run.event()) ? byAgentStep.get(step) : null;
    boolean replaced = false;
    for (; checkout != null; checkout = checkout.earlier()) {
      replaced |= checkout.settingsReplaced();
      Step by = checkout.step();
      if (checkout.on().test(run.event()) && run.value(by.condition(), job, by.env()).admits()) {
        return harm(
                agent, abilities, replaced || keepsTheForksSettingsOut(step.source(), run.event()))
            .map(
                harm ->
                    new Exposure.ForkCheckout(
                        run.event().name(), arrival, harm, by.source().location()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Harm> harm(AgentRun agent, Abilities abilities, boolean ownSettings) {
    AgentRun.Tools tools = agent.tools();
    if (tools != null && tools.loadsProject() && !ownSettings) {
      return Optional.of(new Harm(Harm.Level.GRAVE, "load the fork's hooks and servers"));
    } else if (abilities.buildsTheCheckout()
        || abilities.has(it -> it.isOpenShell() && !it.guessed())) {
      return Optional.of(new Harm(Harm.Level.GRAVE, "run the fork's scripts"));
    }
    return tools == null && !ownSettings
        ? Optional.of(
            new Harm(Harm.Level.UNKNOWN, "load the fork's settings, for all that is known"))
        : Optional.empty();
  }

  /** The payload of the first two says whether it is a fork; for the others a script must ask. */
  private boolean mayBeAboutAFork(Event event) {
    boolean outsidersThread = event.outsiders().contains(Event.Party.THREAD);
    return switch (event.name()) {
      case "pull_request_target", "workflow_run" -> outsidersThread;
      case "issue_comment" -> outsidersThread && !testsForAFork;
      default -> DISPATCHED.contains(event.name()) && !testsForAFork;
    };
  }

  private static boolean keepsTheForksSettingsOut(StepSource step, Event event) {
    boolean restores =
        CiAgents.ofAction(step.action())
            .filter(agent -> agent.baseSettings().areUsed(step.version(), event.name()))
            .isPresent();
    return restores
        || IGNORES_THE_PROJECT.matcher(step.script() + step.input("claude_args")).find();
  }

  private static String folder(String written) {
    return written
        .strip()
        .replaceFirst("^(?:\\$\\{\\{ *+github\\.workspace *+}}|\\.(?=/|$))/?", "")
        .replaceFirst("/$", "");
  }
}
