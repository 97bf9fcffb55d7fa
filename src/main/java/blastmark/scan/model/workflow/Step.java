package blastmark.scan.model.workflow;

import java.util.List;
import java.util.Map;

/**
 * One step. The keys of its maps are in lower case.
 *
 * @param outputs the outputs whose values we could trace, and under {@link #OUTCOME} its outcome
 */
public record Step(
    String id,
    Expression condition,
    Map<String, Expression> env,
    Map<String, Expression> outputs,
    Role role,
    List<AgentRun> agents,
    StepSource source) {
  public static final String OUTCOME = "";

  /** The step in which GitHub starts an agent that no file has a step for. */
  public static Step implied(AgentRun agent) {
    return new Step(
        "",
        Expression.TRUE,
        Map.of(),
        Map.of(),
        Role.OTHER,
        List.of(agent),
        StepSource.implied(agent.location()));
  }

  public Step with(Role otherRole, List<AgentRun> otherAgents, StepSource otherSource) {
    return new Step(id, condition, env, outputs, otherRole, otherAgents, otherSource);
  }

  /** What a step means for the steps after it. */
  public enum Role {
    OTHER,
    CHECKS_OUT,
    /** Looks up the actor's access, and gives the answer in all of its outputs. */
    REPORTS_ACCESS,
    /** Looks up the actor's access, and fails the job without it. */
    REQUIRES_ACCESS,
    /** Fails the job whenever it runs. */
    FAILS
  }
}
