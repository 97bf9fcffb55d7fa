package blastmark.scan.reach.workflow;

import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The runs that each workflow can have, by its own triggers and through its callers. */
final class Runs {
  private static final int MAX_NESTING = 10;

  private final List<Workflow> workflows;
  private final OwnLabels labels;
  private final boolean isPrivate;
  private final Map<String, List<Run>> byPath = new HashMap<>();

  Runs(List<Workflow> workflows, OwnLabels labels, boolean isPrivate) {
    this.workflows = workflows;
    this.labels = labels;
    this.isPrivate = isPrivate;
  }

  List<Run> of(Workflow workflow) {
    return of(workflow, 0);
  }

  private List<Run> of(Workflow workflow, int nesting) {
    // The empty entry ends a cycle of calls, which GitHub refuses to run.
    List<Run> known = byPath.putIfAbsent(workflow.path(), List.of());
    if (known != null) {
      return known;
    }
    List<Run> runs = new ArrayList<>();
    List<Job> order = JobOrder.of(workflow);
    for (Workflow.Trigger trigger : workflow.triggers()) {
      if (trigger.event().equals("workflow_call")) {
        runs.addAll(called(workflow, order, nesting));
      } else {
        Events.of(trigger, workflows, labels)
            .forEach(event -> runs.add(new Run(workflow, order, event, labels, isPrivate, null)));
      }
    }
    byPath.put(workflow.path(), runs);
    return runs;
  }

  private List<Run> called(Workflow workflow, List<Job> order, int nesting) {
    List<Run> runs = new ArrayList<>();
    boolean hasCaller = false;
    for (Workflow other : nesting < MAX_NESTING ? workflows : List.<Workflow>of()) {
      for (Job job : other.jobs().values()) {
        if (workflow.path().equals(job.calls())) {
          hasCaller = true;
          // One run for each event keeps the count from multiplying at every level.
          Set<List<Object>> seen = new HashSet<>();
          of(other, nesting + 1).stream()
              .filter(
                  run ->
                      run.starts(job) && seen.add(List.of(run.event(), run.passesEnvironment(job))))
              .forEach(
                  run ->
                      runs.add(
                          new Run(
                              workflow,
                              order,
                              run.event(),
                              labels,
                              isPrivate,
                              new Run.Caller(run, job))));
        }
      }
    }
    return hasCaller
        ? runs
        : List.of(new Run(workflow, order, Event.UNSEEN, labels, isPrivate, null));
  }
}
