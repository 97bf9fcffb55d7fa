package blastmark.review.evidence;

import blastmark.review.approval.Approval;
import blastmark.review.approval.ApprovalStatus;
import blastmark.review.approval.Assessment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** What the approvals file shows about each agent in use. */
record ApprovalChecks(PackSources sources) {
  private static final int YEAR = 365;

  List<Observation> reachApproved() {
    return each(ApprovalChecks::standing);
  }

  List<Observation> reviewedYearly() {
    return each(
        (agent, assessment) ->
            assessment.approval().ageInDays(sources.day()) > YEAR
                ? Observation.breach(
                    agent + " was last approved on " + assessment.approval().approvedOn())
                : standing(agent, assessment));
  }

  private static Observation standing(String agent, Assessment assessment) {
    Approval approval = assessment.approval();
    if (assessment.status().isValid()) {
      return Observation.support(
          "%s has gained nothing since %s approved it on %s, until %s"
              .formatted(
                  agent, approval.approvedBy(), approval.approvedOn(), approval.validUntil()));
    }
    String text =
        "%s: %s (%s)"
            .formatted(agent, assessment.status().words(), assessment.reasons().get(0).text());
    return assessment.status().failsGate() ? Observation.breach(text) : Observation.doubt(text);
  }

  private List<Observation> each(BiFunction<String, Assessment, Observation> judge) {
    if (sources.review().isEmpty()) {
      return List.of();
    }
    List<Observation> seen = new ArrayList<>();
    for (AgentProfile agent : sources.agents()) {
      List<Assessment> approvals = sources.approvalsOf(agent);
      if (approvals.isEmpty()) {
        seen.add(Observation.lack(sources.name(agent) + " is in use with no approval"));
      }
      approvals.forEach(assessment -> seen.add(judge.apply(sources.name(agent), assessment)));
    }
    for (Assessment assessment : sources.review().orElseThrow().assessments()) {
      if (assessment.status() == ApprovalStatus.VERIFY) {
        seen.add(
            Observation.doubt(
                "the approval of " + assessment.entry().system() + " could not be verified"));
      }
    }
    return seen;
  }
}
