package blastmark.scan.reach.workflow;

import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Plugins;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.DelegatedAction;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Harm;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.reach.AgentPowers;
import blastmark.scan.reach.Ranking;
import blastmark.scan.reach.Weights;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One job that runs agents: who reaches them, and what they have. */
final class AgentJob {
  private static final int MAX_CREDENTIALS_NAMED = 3;

  private final String id;
  private final Job job;
  private final JobTools tools;
  private final List<Credential> credentials;
  private final IdentityHashMap<AgentRun, Abilities> abilities = new IdentityHashMap<>();
  private final Audience audience;

  AgentJob(Workflow workflow, Job job, List<Run> runs, JobTools tools) {
    this.job = job;
    this.tools = tools;
    id = Exposure.AGENT_PREFIX + workflow.path() + "#" + job.id();
    credentials =
        Stream.of(
                job.credentials().stream(),
                JobToken.of(job, runs).stream(),
                job.agents().flatMap(agent -> agent.credentials().stream()))
            .flatMap(Function.identity())
            .toList();
    boolean checkedOut = job.steps().stream().anyMatch(step -> step.role() == Step.Role.CHECKS_OUT);
    job.agents().forEach(agent -> abilities.put(agent, tools.of(agent, checkedOut)));
    audience = new Audience(job, runs, new ForkCheckouts(job, workflow), this::abilitiesOf);
  }

  private Abilities abilitiesOf(AgentRun agent) {
    return abilities.getOrDefault(agent, Abilities.NONE);
  }

  boolean isOpen() {
    return audience.opening().isPresent();
  }

  /** The labels that outsiders can have its agents apply. */
  Stream<OwnLabels.Applied> labels(Labellers labellers) {
    return job.steps().stream()
        .flatMap(
            step ->
                step.agents().stream()
                    .flatMap(
                        agent ->
                            labellers
                                .by(job, step, agent, abilitiesOf(agent), audience.steeredOn(agent))
                                .stream()));
  }

  /**
   * @param labelledAt the step whose label lets outsiders in, if nothing else does
   */
  Exposure exposure(
      OutputRoutes outputs, CacheRoutes caches, boolean isPrivate, @Nullable Location labelledAt) {
    JobSecrets secrets = new JobSecrets(job, credentials);
    JobHarms harms = new JobHarms(secrets);
    Optional<Exposure.ForkCheckout> fork = audience.fork().map(found -> weighed(found, secrets));
    if (audience.opening().isPresent() || audience.text().isPresent()) {
      addAgents(harms);
      outputs
          .answerRunAt(job)
          .ifPresent(
              step ->
                  harms.addAnyCommand(
                      "run any command, as the step at " + step + " runs its answer as code"));
      if (job.agents()
          .anyMatch(agent -> audience.reaches(agent) && abilitiesOf(agent).editsFiles())) {
        outputs.addUploadedEdits(job, harms);
      }
      fork.filter(found -> found.arrival() == Exposure.Arrival.ANYONE_STARTS)
          .ifPresent(found -> harms.add(found.harm()));
    }
    if (audience.opening().isPresent() && harms.runsAnyCommand()) {
      caches.from(job).ifPresent(harms::add);
    }
    return new Exposure(
        id,
        job.id(),
        audience
            .opening()
            .map(
                way ->
                    new Exposure.Opening(
                        way.event(), way.widenedBy(), way.unless(), labelledAt, way.location()))
            .orElse(null),
        audience.text().orElse(null),
        fork.orElse(null),
        summary(),
        harms.worstFirst(),
        job.agents()
            .flatMap(agent -> Stream.ofNullable(agent.tools()))
            .flatMap(tools -> tools.servers().stream())
            .map(AgentRun.ServerUse::key)
            .toList(),
        isPrivate);
  }

  /** With a writer's say in it and only a model's key to lose, a fork gains little. */
  private static Exposure.ForkCheckout weighed(Exposure.ForkCheckout fork, JobSecrets secrets) {
    return fork.arrival() == Exposure.Arrival.ANYONE_STARTS || secrets.hasMoreThanAModelKey()
        ? fork
        : new Exposure.ForkCheckout(
            fork.event(),
            fork.arrival(),
            new Harm(Harm.Level.NARROW, fork.harm().phrase()),
            fork.location());
  }

  /** An agent that no outsider reaches adds nothing, though it shares the job. */
  private void addAgents(JobHarms harms) {
    List<Step> steps = job.steps();
    boolean edited = false;
    for (int i = 0; i < steps.size(); i++) {
      for (AgentRun agent : steps.get(i).agents()) {
        if (audience.reaches(agent)) {
          harms.add(steps.get(i), agent, abilitiesOf(agent));
          if (!edited && abilitiesOf(agent).editsFiles()) {
            edited = true;
            OutputRoutes.addEdits(steps.subList(i, steps.size()), harms);
          }
        }
      }
    }
    job.delegated().forEach(harms::add);
  }

  Agent agent(Exposure exposure) {
    AgentRun first = job.agents().findFirst().orElseThrow();
    return Ranking.agent(
        id,
        first.kind(),
        id,
        first.location(),
        exposure.needsNoWriter() ? powers() : approved(powers()),
        exposure.openToAnyone(),
        new Autonomy(
            List.of(),
            List.of(),
            literalSecrets(),
            List.of(),
            Plugins.NONE,
            tools.compared(job, job.agents().flatMap(this::commandsOf).toList())));
  }

  private Stream<Autonomy.JobCommand> commandsOf(AgentRun agent) {
    Abilities own = abilitiesOf(agent);
    Map<String, Location> lines = new HashMap<>();
    own.powers().accesses().forEach(access -> lines.putIfAbsent(access.via(), access.location()));
    return own.commands().stream()
        .map(
            use ->
                new Autonomy.JobCommand(
                    use, lines.getOrDefault("`" + use.program() + "` commands", agent.location())));
  }

  private AgentPowers powers() {
    List<Access> delegated = job.delegated().stream().map(AgentJob::access).toList();
    AgentPowers powers =
        job.agents()
            .map(agent -> abilitiesOf(agent).powers())
            .reduce(new AgentPowers(delegated, credentials, audience.inputs()), AgentPowers::plus);
    boolean shell =
        powers.accesses().stream().anyMatch(access -> access.isOpenShell() && !access.guessed());
    List<TrifectaPart> secrets =
        worthTaking()
            .filter(credential -> shell)
            .limit(1)
            .map(
                credential ->
                    new TrifectaPart(
                        TrifectaPart.Kind.PRIVATE_DATA,
                        "credential " + credential.name(),
                        credential.location(),
                        false))
            .toList();
    return powers.plus(new AgentPowers(List.of(), List.of(), secrets));
  }

  private static Access access(DelegatedAction action) {
    CommandUse use = action.use();
    return Weights.access(
        use.system(), use.name(), action.location(), true, false, use.guessed(), false);
  }

  /** Starting a run that only writers can start is the approval of all that it does. */
  private static AgentPowers approved(AgentPowers powers) {
    return new AgentPowers(
        powers.accesses().stream()
            .map(
                access ->
                    Weights.access(
                        access.capability(),
                        access.via(),
                        access.location(),
                        access.writes(),
                        true,
                        access.guessed(),
                        access.sandboxed()))
            .toList(),
        powers.credentials(),
        powers.legs().stream()
            .map(leg -> new TrifectaPart(leg.kind(), leg.via(), leg.location(), true))
            .toList());
  }

  private List<Credential> literalSecrets() {
    Stream<Credential> inSettings =
        job.agents()
            .flatMap(agent -> Stream.ofNullable(agent.tools()))
            .flatMap(tools -> tools.settings().stream())
            .flatMap(settings -> settings.entries().stream())
            .flatMap(
                entry ->
                    entry instanceof Setting.SavedSecret saved
                        ? Stream.of(saved.credential())
                        : Stream.empty());
    return Stream.concat(job.credentials().stream().filter(Credential::plaintext), inSettings)
        .toList();
  }

  private String summary() {
    List<String> names = worthTaking().map(Credential::name).distinct().toList();
    int named = Math.min(MAX_CREDENTIALS_NAMED, names.size());
    return String.join(", ", names.subList(0, named))
        + (names.size() > named ? " and " + (names.size() - named) + " more" : "");
  }

  /** The gravest comes first. */
  private Stream<Credential> worthTaking() {
    return credentials.stream()
        .filter(
            each ->
                !JobToken.isToken(each) || JobToken.access(each) != JobSecrets.GitHubAccess.NONE)
        .sorted(Comparator.comparing(Credential::severity));
  }
}
