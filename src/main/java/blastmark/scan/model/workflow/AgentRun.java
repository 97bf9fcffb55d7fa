package blastmark.scan.model.workflow;

import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.model.Client;
import blastmark.scan.model.permission.Settings;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A step's use of a coding agent.
 *
 * @param kind the action's or the program's name
 * @param prompt the expressions whose values go into its prompt
 * @param tools null when what it can do is unknown
 * @param pushes whether the action itself comments and commits on the agent's behalf
 * @param credentials what the action obtains for it
 */
public record AgentRun(
    String kind,
    Location location,
    Gate gate,
    List<PromptPart> prompt,
    @Nullable Tools tools,
    boolean pushes,
    List<Credential> credentials) {

  public AgentRun with(Gate otherGate, List<PromptPart> otherPrompt) {
    return new AgentRun(kind, location, otherGate, otherPrompt, tools, pushes, credentials);
  }

  /** An expression in a prompt. */
  public record PromptPart(Expression value, Location location) {}

  /**
   * Whom the action itself allows to start it.
   *
   * @param widenings the inputs that list further users
   */
  public record Gate(Admits admits, List<Widening> widenings) {
    public static final Gate NONE = new Gate(Admits.ANYONE, List.of());
  }

  /** Whom an action allows by default. */
  public enum Admits {
    ANYONE,
    WRITERS,
    UNKNOWN
  }

  /** An input that allows the users whom it lists, or everyone with {@code *}. */
  public record Widening(String input, Expression users, Location location) {}

  /**
   * What a step configures.
   *
   * @param slashCommands those that its prompt starts, without the slash
   * @param loadsProject whether the client also reads the repository's own settings and servers
   * @param partlyUnseen whether some of it is only known at run time
   */
  public record Tools(
      Client client,
      List<Settings> settings,
      List<ServerUse> servers,
      Set<String> slashCommands,
      boolean loadsProject,
      boolean partlyUnseen) {}

  /**
   * A server of the inventory that a step starts.
   *
   * @param key its {@link blastmark.scan.model.Server#key}
   * @param name what the step's rules call it
   */
  public record ServerUse(String key, String name) {}
}
