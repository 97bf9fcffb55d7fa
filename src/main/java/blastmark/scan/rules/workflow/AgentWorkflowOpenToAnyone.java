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
import org.jspecify.annotations.Nullable;

/** Someone without write access can start a workflow's agent. */
public final class AgentWorkflowOpenToAnyone implements Rule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "agent_workflow_open_to_anyone",
          Severity.HIGH,
          "Anyone can start a workflow's agent",
          "The trigger, the `if` conditions and the action's own gate all let through someone without write access. High, and the grade F, when the agent can run any command outside a sandbox or make a high-class change. High when it can push or send out a valuable secret. Medium when it writes in a narrow way, such as labels and comments, or its reach is unknown. Low when it only reads. At most medium when an environment or an unknown action's own check might still stop them, and one step less in a private repository.",
          "A stranger gets to instruct an agent that runs with the repository's token and secrets, as often as they like.",
          "Check `author_association` in the job's `if`, or trigger on a label that no issue template or workflow applies. If it must stay open, give the agent no shell and a read-only token, and apply its answer in a second job.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Facts facts) {
    return facts.exposures().stream()
        .flatMap(
            exposure ->
                Stream.ofNullable(exposure.opening()).map(opening -> finding(exposure, opening)))
        .toList();
  }

  private static Finding finding(Exposure exposure, Exposure.Opening opening) {
    String message =
        Scale.anyone(exposure)
            + " can start the agent in job "
            + exposure.job()
            + " through `"
            + opening.event()
            + "`"
            + (opening.widenedBy() == null
                ? ""
                : ", since `" + opening.widenedBy() + "` admits them")
            + (opening.labelledAt() == null
                ? ""
                : ", with a label that the step at " + opening.labelledAt() + " applies for them")
            + proviso(opening.unless())
            + ". "
            + Scale.harms(exposure);
    return Scale.finding(
        INFO,
        exposure,
        Scale.whenStarted(exposure),
        Grade.F,
        exposure.worst(),
        message,
        opening.location());
  }

  private static String proviso(Exposure.@Nullable Unseen unless) {
    return unless == null
        ? ""
        : switch (unless) {
          case ENVIRONMENT_REVIEW -> ", unless its environment requires a review";
          case ACTION_GATE -> ", unless the action checks who started it";
        };
  }
}
