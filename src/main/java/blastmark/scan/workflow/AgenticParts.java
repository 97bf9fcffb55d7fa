package blastmark.scan.workflow;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Location;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.DelegatedAction;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Expression;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the source and the lock file of a GitHub Agentic Workflow have in common. */
final class AgenticParts {
  /** The tools of the gateway that only read, or that stay inside their own container. */
  private static final Set<String> HARMLESS_SERVERS =
      Set.of(
          "github",
          "safeoutputs",
          "safe_outputs",
          "agenticworkflows",
          "agentic_workflows",
          "playwright",
          "serena",
          "qmd");

  /** The safe outputs that only leave a note in the run's own report. */
  private static final Set<String> NOTES =
      Set.of(
          "noop",
          "missing_tool",
          "missing_data",
          "report_incomplete",
          "create_report_incomplete_issue",
          "create_missing_tool_issue",
          "create_missing_data_issue",
          "upload_artifact");

  /**
   * Matches create_issue and add_labels, but not the settings beside them, such as max_patch_size.
   */
  private static final Pattern OUTPUT =
      Pattern.compile(
          "(?:add|remove|replace|create|update|close|hide|link|assign|unassign|set|submit|reply|resolve|dismiss|mark|push|merge|dispatch|call|upload|autofix|approve|comment)_[a-z_]++");

  /** Matches needs.activation.outputs.text and steps.sanitized.outputs.body. */
  private static final Pattern EVENT_TEXT =
      Pattern.compile("(?:needs\\.activation|steps\\.sanitized)\\.outputs\\.(?:text|title|body)");

  private AgenticParts() {}

  static AgentRun run(
      String engine,
      Location location,
      AgentRun.Gate gate,
      List<AgentRun.PromptPart> prompt,
      HostedTools tools) {
    String name = engine.matches("[a-z][a-z-]{0,19}") ? engine : "custom";
    List<AgentRun.PromptPart> read = new ArrayList<>(prompt);
    if (tools.firewall() != HostedTools.Firewall.CLOSED) {
      // Each of them has GitHub's tools for reading issues.
      read.add(
          new AgentRun.PromptPart(
              new Expression.Fetched(Expression.Fetched.What.BY_CHOICE, ""), location));
    }
    return new AgentRun(
        Exposure.AGENTIC + name, location, gate, read, tools.at(location), false, List.of());
  }

  /** Everyone has the role {@code read} in a public repository. */
  static boolean admitsAnyone(Stream<String> roles) {
    return roles.map(String::strip).anyMatch(role -> role.matches("all|read|none|.*\\$\\{\\{.*"));
  }

  /**
   * The expressions of a prompt's text. Sanitising leaves an outsider's instructions as they are.
   */
  static Stream<AgentRun.PromptPart> prompt(String text, Location location) {
    return Templates.sources(text).stream()
        .flatMap(
            source ->
                EVENT_TEXT.matcher(source).find()
                    ? Stream.of("comment", "review", "issue", "pull_request", "discussion")
                        .map(subject -> "github.event." + subject + ".body")
                    : Stream.of(source))
        .map(source -> new AgentRun.PromptPart(ExpressionParser.parse(source), location));
  }

  /** The safe outputs among the keys of their configuration. */
  static Stream<DelegatedAction> safeOutputs(Collection<String> keys, Location location) {
    return keys.stream()
        .map(key -> key.replace('-', '_'))
        .filter(name -> OUTPUT.matcher(name).matches() && !NOTES.contains(name))
        .map(
            name ->
                action(
                    "safe output " + name.replace('_', '-'),
                    effectOf(name),
                    name.matches(".*(?:pull_request|workflow|release|repository).*")
                        ? Capability.SOURCE_CONTROL
                        : Capability.ISSUES,
                    location));
  }

  /** The other keys of a compiled configuration, which name the repository's own handlers. */
  static Stream<DelegatedAction> customOutputs(Collection<String> keys, Location location) {
    return keys.stream()
        .map(key -> key.replace('-', '_'))
        .filter(name -> !OUTPUT.matcher(name).matches() && !NOTES.contains(name))
        .filter(name -> !name.equals("mentions") && !name.startsWith("max_"))
        .map(name -> unknown("safe output " + name, location));
  }

  /** A new pull request, or a commit to one, still waits for someone to merge it. */
  private static CommandEffect effectOf(String output) {
    if (output.startsWith("merge_")) {
      return CommandEffect.MERGES;
    } else if (output.startsWith("dispatch_")
        || output.startsWith("call_")
        || output.equals("approve_workflow_run")) {
      return CommandEffect.RUNS_REMOTELY;
    }
    return output.endsWith("_release") ? CommandEffect.PUBLISHES : CommandEffect.CHANGES;
  }

  /** The gateway runs its servers outside the firewall, with secrets of their own. */
  static Stream<DelegatedAction> servers(Collection<String> names, Location location) {
    return names.stream()
        .filter(name -> !HARMLESS_SERVERS.contains(name))
        .map(name -> unknown("server " + name, location));
  }

  static DelegatedAction unknown(String name, Location location) {
    return action(name, CommandEffect.UNKNOWN, Capability.WEB, location);
  }

  static DelegatedAction action(
      String name, CommandEffect effect, Capability system, Location location) {
    return new DelegatedAction(
        new CommandUse(name, List.of(), effect, system, false, effect == CommandEffect.UNKNOWN),
        location);
  }
}
