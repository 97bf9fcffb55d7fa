package blastmark.scan.reach.workflow;

import blastmark.common.model.Location;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.TemplateLabels;
import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.reach.UsableServer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The agents of a repository's workflows: one for each job that runs any. */
public record WorkflowAgents(
    List<Agent> agents, List<UsableServer> servers, List<Exposure> exposures) {
  private static final int MAX_ROUNDS = 5;

  /**
   * What is known of a repository's side on GitHub.
   *
   * @param templates its issue and discussion templates that apply labels
   */
  public record Repository(
      List<Workflow> workflows, List<TemplateLabels> templates, boolean isPrivate) {}

  /** Judges the workflows. A job that checks the repository out also loads its {@code settings}. */
  public static WorkflowAgents of(
      Repository repository, Inventory inventory, List<Settings> settings, CommandLookup lookup) {
    List<Workflow> workflows = repository.workflows();
    if (workflows.stream().noneMatch(workflow -> jobsWithAgents(workflow).findAny().isPresent())) {
      return new WorkflowAgents(List.of(), List.of(), List.of());
    }
    Labellers labellers = new Labellers(workflows);
    Set<OwnLabels.Applied> applied = new LinkedHashSet<>();
    Round first = new Round(repository, List.of(), new JobTools(inventory, settings, lookup));
    Round round = first;
    // A label may start a workflow that applies the next.
    for (int i = 0;
        i < MAX_ROUNDS && labellers.matter() && applied.addAll(round.labels(labellers));
        i++) {
      round =
          new Round(repository, List.copyOf(applied), new JobTools(inventory, settings, lookup));
    }
    CacheRoutes caches = new CacheRoutes(workflows, lookup);
    OutputRoutes outputs = new OutputRoutes(workflows);
    List<Agent> agents = new ArrayList<>();
    List<Exposure> exposures = new ArrayList<>();
    for (Workflow workflow : workflows) {
      for (Job job : jobsWithAgents(workflow).toList()) {
        Location labelledAt =
            first.judged(job).isOpen()
                ? null
                : labellers.behind(workflow, List.copyOf(applied)).orElse(null);
        AgentJob judged = round.judged(job);
        Exposure exposure = judged.exposure(outputs, caches, repository.isPrivate(), labelledAt);
        exposures.add(exposure);
        agents.add(judged.agent(exposure));
      }
    }
    return new WorkflowAgents(agents, round.tools.usableServers(), exposures);
  }

  private static Stream<Job> jobsWithAgents(Workflow workflow) {
    return workflow.jobs().values().stream().filter(job -> job.agents().findAny().isPresent());
  }

  /** The jobs, judged with the labels that outsiders are so far known to get. */
  private static final class Round {
    private final List<Workflow> workflows;
    private final Runs runs;
    private final JobTools tools;
    private final IdentityHashMap<Job, AgentJob> jobs = new IdentityHashMap<>();

    Round(Repository repository, List<OwnLabels.Applied> applied, JobTools tools) {
      this.tools = tools;
      workflows = repository.workflows();
      runs =
          new Runs(
              workflows, new OwnLabels(repository.templates(), applied), repository.isPrivate());
      for (Workflow workflow : workflows) {
        jobsWithAgents(workflow)
            .forEach(job -> jobs.put(job, new AgentJob(workflow, job, runs.of(workflow), tools)));
      }
    }

    AgentJob judged(Job job) {
      return Objects.requireNonNull(jobs.get(job));
    }

    List<OwnLabels.Applied> labels(Labellers labellers) {
      List<OwnLabels.Applied> applied = new ArrayList<>();
      for (Workflow workflow : workflows) {
        workflow
            .jobs()
            .values()
            .forEach(job -> applied.addAll(labellers.in(job, runs.of(workflow))));
        jobsWithAgents(workflow)
            .flatMap(job -> judged(job).labels(labellers))
            .forEach(applied::add);
      }
      return applied;
    }
  }
}
