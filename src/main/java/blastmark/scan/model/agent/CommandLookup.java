package blastmark.scan.model.agent;

import blastmark.common.model.Location;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.TextPattern;
import java.util.List;

/** Says what commands lead to, in one repository. It leaves out all that is harmless. */
public interface CommandLookup {
  /** One thing that a rule admits, and command lines that do it. */
  record Example(List<Action.Run> lines, CommandUse use) {}

  /**
   * An example of each thing that a rule admits, to put to the agent's other rules.
   *
   * @param otherRules how many those are, which counts towards the scan's limit of work
   */
  List<Example> ofRule(TextPattern rule, String project, Location location, int otherRules);

  /** Whether the scan has passed its limit of work, and so has failed. */
  boolean isPastALimit();

  /** The first words of a command, as far as they are common knowledge and so no secret. */
  List<String> knownStart(List<String> words);

  /** What a hook's command does, given that it is handed the agent's tool call. */
  List<CommandUse> ofHook(String command, String project, Location location);

  /** What another fixed shell text does, such as a server's command. */
  List<CommandUse> ofText(String text, String project, Location location);
}
