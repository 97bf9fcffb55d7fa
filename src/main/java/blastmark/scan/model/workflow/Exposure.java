package blastmark.scan.model.workflow;

import blastmark.common.model.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How outsiders (people without write access) can reach a workflow's agent, and what it can then do
 * for them.
 *
 * @param agent the agent's id
 * @param job the job's id
 * @param credentials its write token or secrets, in a few words; empty when it has neither
 * @param harms worst first; there is at least one
 * @param servers the keys of the servers that the job's own steps define
 * @param isPrivate whether the repository is private, so that the only outsiders are its readers
 */
public record Exposure(
    String agent,
    String job,
    @Nullable Opening opening,
    @Nullable OutsiderText text,
    @Nullable ForkCheckout fork,
    String credentials,
    List<Harm> harms,
    List<String> servers,
    boolean isPrivate) {
  /** How the ids of workflows' agents begin. */
  public static final String AGENT_PREFIX = "workflow:";

  /** How the kinds of GitHub Agentic Workflows begin. The engine's name follows. */
  public static final String AGENTIC = "gh-aw-";

  /** The kind of Copilot's cloud agent. */
  public static final String COPILOT_CLOUD = "copilot-cloud-agent";

  /** What stands for approval in a workflow, where nobody is there to be asked. */
  public static final String APPROVED = "started by writers";

  /** What holds an agent back from acting unasked, for an agent of any kind. */
  public static String approvalOf(String agentId) {
    return agentId.startsWith(AGENT_PREFIX) ? APPROVED : "asks first";
  }

  /** Whether nothing stands between an outsider and the agent. */
  public boolean openToAnyone() {
    return opening != null && opening.unless() == null;
  }

  /** Whether an outsider can steer it with no writer's say: by starting it, or by what it reads. */
  public boolean needsNoWriter() {
    return openToAnyone() || (text != null && text.arrival() == Arrival.ON_A_SCHEDULE);
  }

  /** Whether only writers start it, with no outsider's text in its prompt and no fork's files. */
  public boolean isWritersAlone() {
    return opening == null && text == null && fork == null;
  }

  public Harm.Level worst() {
    return harms.get(0).level();
  }

  /** Something that could stop an outsider, but cannot be seen in the repository. */
  public enum Unseen {
    ENVIRONMENT_REVIEW,
    ACTION_GATE
  }

  /**
   * A way for an outsider to start the agent.
   *
   * @param widenedBy the input that widens the action's own access check
   * @param labelledAt the step that gives an outsider the label that this takes
   */
  public record Opening(
      String event,
      @Nullable String widenedBy,
      @Nullable Unseen unless,
      @Nullable Location labelledAt,
      Location location) {}

  /**
   * Event text that goes into the prompt.
   *
   * @param field such as {@code github.event.issue.body}, or a phrase for text that is fetched
   */
  public record OutsiderText(String field, Arrival arrival, Location location) {
    public boolean isFetched() {
      return !field.startsWith("github.");
    }
  }

  /**
   * The agent starts among the files of a fork's pull request.
   *
   * @param harm what the fork's author gains by that
   * @param location the step that checks them out
   */
  public record ForkCheckout(String event, Arrival arrival, Harm harm, Location location) {}

  /** What it takes for an outsider's text or files to reach the agent, declared worst first. */
  public enum Arrival {
    ANYONE_STARTS,
    ON_A_SCHEDULE,
    SOMEONE_APPROVES,
    GATE_GIVES_WAY
  }
}
