package blastmark.scan.model.workflow;

import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.model.agent.ComparedGrant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One job. The keys of its maps, and the ids that it needs, are in lower case.
 *
 * @param inEnvironment whether it deploys to an environment, which may ask for a review
 * @param token null when neither it nor its workflow sets {@code permissions}
 * @param calls the path of the reusable workflow of this repository that it runs
 * @param credentials those that its steps are given, apart from the token
 * @param cacheMode its {@code cache-mode}, or its workflow's; empty when neither sets one
 * @param grants what its agents' inputs and options open or guard, apart from their rules
 */
public record Job(
    String id,
    Location location,
    Expression condition,
    List<String> needs,
    boolean inEnvironment,
    @Nullable Token token,
    Map<String, Expression> outputs,
    @Nullable String calls,
    Map<String, Expression> inputs,
    List<Step> steps,
    List<Credential> credentials,
    String cacheMode,
    List<DelegatedAction> delegated,
    List<ComparedGrant> grants) {

  public Stream<AgentRun> agents() {
    return steps.stream().flatMap(step -> step.agents().stream());
  }

  /** The same job, with what its platform adds to it. */
  public Job with(List<Step> otherSteps, List<DelegatedAction> actions) {
    return new Job(
        id,
        location,
        condition,
        needs,
        inEnvironment,
        token,
        outputs,
        calls,
        inputs,
        otherSteps,
        credentials,
        cacheMode,
        actions,
        grants);
  }

  /** The scopes in which {@code GITHUB_TOKEN} may write. */
  public record Token(List<String> writes, Location location) {}
}
