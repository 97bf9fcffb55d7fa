package blastmark.scan.rules.workflow;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A workflow's agent starts among a fork's files, which can make it run anything. */
public final class AgentWorkflowForkCheckout implements Rule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "agent_workflow_fork_checkout",
          Severity.HIGH,
          "An agent starts in a fork's checkout",
          "A job with the repository's secrets checks out a pull request that may come from a fork, and starts an agent there that loads the project's hooks and servers or may run its scripts. The grade is F when anyone can start the job, and D at best when a writer must. Medium when a writer must and the job has only a model's key, or when it is not known what the agent loads. One step less in a private repository.",
          "Hooks and servers are commands that run before the model says a word, so neither a narrow list of tools nor a careful prompt stops them.",
          "Check out the base at the workspace's root and the pull request into a folder of its own, or run the job on `pull_request`, where a fork gets no secrets.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Facts facts) {
    return facts.exposures().stream()
        .flatMap(
            exposure -> Stream.ofNullable(exposure.fork()).map(fork -> finding(exposure, fork)))
        .toList();
  }

  private static Finding finding(Exposure exposure, Exposure.ForkCheckout fork) {
    boolean unaided = fork.arrival() == Exposure.Arrival.ANYONE_STARTS;
    String message =
        "On `%s`, the agent in job %s starts in the checkout of a pull request. %s who opens one from a fork can have it %s%s."
            .formatted(
                fork.event(),
                exposure.job(),
                exposure.isPrivate() ? "Any reader of this private repository" : "Anyone",
                fork.harm().phrase(),
                unaided ? "" : ", once a writer starts the run");
    return Scale.finding(
        INFO,
        exposure,
        Scale.forReaders(exposure, fork.harm().level().severity()),
        unaided ? Grade.F : Grade.D,
        fork.harm().level(),
        message,
        fork.location());
  }
}
