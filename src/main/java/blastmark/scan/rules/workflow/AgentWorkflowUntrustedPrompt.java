package blastmark.scan.rules.workflow;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Harm;
import blastmark.scan.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** Text from an outsider goes into the prompt of an agent that has something to lose. */
public final class AgentWorkflowUntrustedPrompt implements Rule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "agent_workflow_untrusted_prompt",
          Severity.HIGH,
          "An outsider's text goes into an agent's prompt",
          "A title, body, comment or branch name that an outsider can write reaches the prompt of an agent that can change something, or whose job has a write token or secrets. That includes issues which it is told to fetch. When anyone can start it, or a schedule has it read any issue, this is as severe as `agent_workflow_open_to_anyone`. When a maintainer must, it is one step less. It is low when the action's own gate keeps the text out.",
          "The model cannot tell that text from your instructions. A maintainer who starts the run may never see it, as in an HTML comment.",
          "Keep the text out of the prompt, or run the agent in a job with a read-only token and no other secrets, and apply its answer in a second job.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Facts facts) {
    return facts.exposures().stream()
        .filter(each -> !each.credentials().isEmpty() || each.worst() != Harm.Level.READING)
        .flatMap(
            exposure -> Stream.ofNullable(exposure.text()).map(text -> finding(exposure, text)))
        .toList();
  }

  private static Finding finding(Exposure exposure, Exposure.OutsiderText text) {
    String message =
        (text.isFetched() ? text.field() : "`" + text.field() + "`")
            + ", which "
            + (exposure.isPrivate() ? "any reader of this private repository" : "an outsider")
            + (text.isFetched()
                ? " can write, is fetched and read by"
                : " can write, goes into the prompt of")
            + " the agent in job "
            + exposure.job()
            + switch (text.arrival()) {
              case ANYONE_STARTS -> ", which they can start. " + Scale.harms(exposure);
              case ON_A_SCHEDULE -> ", which runs on a schedule. " + Scale.harms(exposure);
              case SOMEONE_APPROVES ->
                  (text.isFetched()
                          ? ", once a writer starts the run or picks the issue. "
                          : ", once a writer lets it run. ")
                      + Scale.harms(exposure);
              case GATE_GIVES_WAY ->
                  ". Only the action's own check of who started the run keeps that text out.";
            };
    Severity severity =
        switch (text.arrival()) {
          case ANYONE_STARTS, ON_A_SCHEDULE -> Scale.whenStarted(exposure);
          case SOMEONE_APPROVES ->
              Scale.forReaders(
                  exposure,
                  exposure.worst().severity() == Severity.HIGH ? Severity.MEDIUM : Severity.LOW);
          case GATE_GIVES_WAY -> Scale.forReaders(exposure, Severity.LOW);
        };
    return Scale.finding(
        INFO, exposure, severity, Grade.F, exposure.worst(), message, text.location());
  }
}
