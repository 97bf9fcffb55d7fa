package blastmark.scan.client;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.WrittenFile;
import blastmark.scan.server.ServerSyntax;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A workflow's step that runs a client. It collects what the step tells that client. */
public interface WorkflowStep {
  /** What the catalog says of the agent that it runs. */
  CiAgent agent();

  /** The variable of this name in the step's scope. */
  Node variable(String name);

  /** Notes a command or a skill that the prompt starts, named without its slash. */
  void addSlashCommand(String name);

  /** The options in an action's input, noting any that are only known at run time. */
  Flags options(Node input);

  /** An action's input, spelled with hyphens or underscores. */
  Node input(String name);

  boolean has(String input);

  /** What follows the action's {@code @}. */
  String version();

  /** A text that stands at the step's own line. */
  Node word(String text);

  /** An input's text, with variables in place of its expressions. */
  Node text(Node input);

  /** The JSON that a value holds, or that is in the file that it names. */
  Node document(Node value, String what);

  /** Splits lists of rules at the commas and spaces outside their parentheses. */
  List<Node> rules(List<Node> lists);

  /** A further set of settings, which outranks the earlier ones. */
  SettingsBuilder newSettings();

  void addServers(ServerSyntax syntax, Node root);

  boolean definesServer(String name);

  /** Has the step's {@code options} or {@code settings} checked by {@link StepKeys}. */
  void checkKeys(String part, Map<String, Node> given);

  /** What the job's scripts have written before this agent starts. */
  List<WrittenFile> writtenFiles();

  /** Some of the step's settings are only known at run time. */
  void noteUnseen();

  /** All that was collected. See {@link AgentRun.Tools#loadsProject}. */
  AgentRun.Tools tools(boolean loadsProject);

  /** An action's run, with the step's prompt and the agent's gate. See {@link AgentRun#pushes}. */
  AgentRun run(AgentRun.@Nullable Tools tools, boolean pushes);
}
