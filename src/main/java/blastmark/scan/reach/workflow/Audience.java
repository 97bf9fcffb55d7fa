package blastmark.scan.reach.workflow;

import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Exposure.Arrival;
import blastmark.scan.model.workflow.Exposure.Opening;
import blastmark.scan.model.workflow.Exposure.OutsiderText;
import blastmark.scan.model.workflow.Exposure.Unseen;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Who can start a job's agents, and whose text reaches them. */
final class Audience {
  private final Job job;
  private final List<Opening> openings = new ArrayList<>();
  private final List<OutsiderText> texts = new ArrayList<>();
  private final Set<TrifectaPart> inputs = new LinkedHashSet<>();

  private final List<Exposure.ForkCheckout> forks = new ArrayList<>();
  private final Set<AgentRun> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<AgentRun, Set<String>> steeredOn = new IdentityHashMap<>();
  private final ForkCheckouts checkouts;
  private final Function<AgentRun, Abilities> abilities;

  Audience(
      Job job, List<Run> runs, ForkCheckouts checkouts, Function<AgentRun, Abilities> abilities) {
    this.job = job;
    this.checkouts = checkouts;
    this.abilities = abilities;
    for (Step step : job.steps()) {
      for (AgentRun agent : step.agents()) {
        runs.stream().filter(run -> run.reaches(job, step)).forEach(run -> visit(run, step, agent));
      }
    }
  }

  Optional<Opening> opening() {
    return openings.stream().min(Comparator.comparing(opening -> opening.unless() != null));
  }

  Optional<OutsiderText> text() {
    return texts.stream()
        .min(Comparator.comparing(OutsiderText::arrival).thenComparing(OutsiderText::isFetched));
  }

  Optional<Exposure.ForkCheckout> fork() {
    return forks.stream()
        .min(
            Comparator.comparing((Exposure.ForkCheckout fork) -> fork.harm().level())
                .thenComparing(Exposure.ForkCheckout::arrival));
  }

  /** Whether this agent works on what an outsider wrote, in any run. */
  boolean reaches(AgentRun agent) {
    return reached.contains(agent);
  }

  /** The events on which an outsider can steer this agent with no writer's say. */
  Set<String> steeredOn(AgentRun agent) {
    return steeredOn.getOrDefault(agent, Set.of());
  }

  /** The events on which the agent works with what outsiders wrote. */
  List<TrifectaPart> inputs() {
    return List.copyOf(inputs);
  }

  private void visit(Run run, Step step, AgentRun agent) {
    Event event = run.event();
    Optional<Opening> opening =
        event.isSetOffByOutsider() ? throughGate(run, step, agent) : Optional.empty();
    opening.ifPresent(openings::add);
    if (opening.filter(way -> way.unless() != Unseen.ENVIRONMENT_REVIEW).isPresent()) {
      steeredOn.computeIfAbsent(agent, key -> new LinkedHashSet<>()).add(event.name());
    }
    Arrival arrival =
        !event.isSetOffByOutsider()
            ? Arrival.SOMEONE_APPROVES
            : opening
                .map(way -> way.unless() == null ? Arrival.ANYONE_STARTS : Arrival.SOMEONE_APPROVES)
                .orElse(Arrival.GATE_GIVES_WAY);
    boolean getsText = false;
    for (AgentRun.PromptPart part : agent.prompt()) {
      String field = run.value(part.value(), job, step.env()).outsiderField();
      if (field != null) {
        boolean nobodyIsAsked =
            event.name().equals("schedule")
                && field.equals(FetchedValues.OF_ANYONE)
                && !run.passesEnvironment(job);
        texts.add(
            new OutsiderText(
                field, nobodyIsAsked ? Arrival.ON_A_SCHEDULE : arrival, part.location()));
        getsText = true;
        if (nobodyIsAsked) {
          steeredOn.computeIfAbsent(agent, key -> new LinkedHashSet<>()).add(event.name());
        }
      }
    }
    if (arrival == Arrival.GATE_GIVES_WAY) {
      return;
    }
    checkouts.of(run, step, agent, abilities.apply(agent), arrival).ifPresent(forks::add);
    if (getsText || !event.outsiders().isEmpty()) {
      reached.add(agent);
      inputs.add(
          new TrifectaPart(
              TrifectaPart.Kind.UNTRUSTED_INPUT,
              event.name().isEmpty() ? "its callers' events" : "`" + event.name() + "` events",
              agent.location(),
              false));
    }
  }

  private Optional<Opening> throughGate(Run run, Step step, AgentRun agent) {
    AgentRun.Admits admits = agent.gate().admits();
    Unseen unless =
        run.passesEnvironment(job)
            ? Unseen.ENVIRONMENT_REVIEW
            : admits == AgentRun.Admits.UNKNOWN ? Unseen.ACTION_GATE : null;
    // To the action, a label that is applied with a user's token comes from a writer.
    if (admits != AgentRun.Admits.WRITERS || !run.event().lacksAccess(false)) {
      return Optional.of(new Opening(run.event().name(), null, unless, null, agent.location()));
    }
    return agent.gate().widenings().stream()
        .filter(
            widening ->
                listsAnyone(run.value(widening.users(), job, step.env()))
                    || (run.event().isRelayed() && widening.input().contains("bot")))
        .findFirst()
        .map(
            widening ->
                new Opening(
                    run.event().name(), widening.input(), unless, null, widening.location()));
  }

  private static boolean listsAnyone(Value users) {
    return users == Value.Symbol.STRANGER || users.equals(Value.of("*"));
  }
}
