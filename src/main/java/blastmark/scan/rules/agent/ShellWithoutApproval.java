package blastmark.scan.rules.agent;

import blastmark.common.model.CommandEffect;
import blastmark.common.model.Grade;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.agent.Unattended.Commands;
import blastmark.scan.model.agent.Unattended.Shell;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Any command is approved in advance, or a program that can run any command is. */
public final class ShellWithoutApproval extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "shell_without_approval",
          Severity.HIGH,
          "An agent runs commands without asking",
          "A rule, or a client's default, approves any command outside a closed sandbox. So does a rule for an interpreter or a runner with free arguments (`python`, `npx`, `sudo`, `docker run`), and one that leads to a script which runs its arguments or a download. A sandbox that the agent may leave is not closed. In a slash command, which a person has to start, it is a plain high finding.",
          "A shell reaches every file, credential and host that its user can, and rules about reading files do not bind a script.",
          "Approve exact commands, such as `Bash(npm test)`, or turn on the client's sandbox and close its way out (`allowUnsandboxedCommands: false` in Claude Code). In opencode, set `permission.bash` to `ask`.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    Map<String, List<Unattended>> byFile =
        agent.autonomy().unattended().stream()
            .filter(
                work ->
                    work instanceof Shell
                        || (work instanceof Commands rule && rule.runsAnyCommand()))
            .collect(
                Collectors.groupingBy(
                    work -> work.approval().location().path(), TreeMap::new, Collectors.toList()));
    return byFile.values().stream().map(inFile -> finding(agent, inFile, facts));
  }

  /** A shell comes before the single rules, and stands for them. */
  private Finding finding(Agent agent, List<Unattended> inFile, Facts facts) {
    Unattended first = inFile.get(0);
    Location location = first.approval().location();
    String what = first instanceof Shell shell ? anyCommand(shell) : programs(inFile, facts);
    Finding finding =
        new Finding(
                INFO.id(),
                Severity.HIGH,
                INFO.id() + ":" + location.path(),
                commandsCause(agent, first.approval()),
                agent.title(),
                agent.title() + " runs " + what,
                location)
            .naming(inFile.stream().flatMap(ShellWithoutApproval::names).toList())
            .allowingAtBest(Grade.D);
    return ExtensionFindings.in(first.approval().extension(), finding);
  }

  /** With its route, since a script that passes its arguments on is not the same as a shell. */
  private static Stream<String> names(Unattended work) {
    return work instanceof Commands rule
        ? rule.uses().stream().filter(use -> use.effect().isAnyCommand()).map(CommandUse::route)
        : Stream.of(CommandUse.ANY_COMMAND.name());
  }

  private static String anyCommand(Shell shell) {
    return "any command without asking"
        + (shell.approval().byDefault() ? ": that is its default, and no rule changes it." : ".")
        + (shell.sandboxed() ? " It has a sandbox, but may retry a command outside it." : "");
  }

  private static String programs(List<Unattended> inFile, Facts facts) {
    List<Commands> rules = inFile.stream().map(Commands.class::cast).toList();
    List<CommandUse> worst = rules.stream().map(rule -> rule.uses().get(0)).toList();
    boolean downloads =
        worst.stream().allMatch(use -> use.effect() == CommandEffect.RUNS_DOWNLOADED_CODE);
    // Only a program has arguments: a route may also end in `any program` or `a download`.
    boolean namesAProgram = worst.stream().anyMatch(use -> !use.name().matches("an?y? .*"));
    boolean isUnknown =
        worst.stream().allMatch(use -> use.detail() == CommandUse.Detail.UNKNOWN_ARGUMENTS);
    String how =
        downloads
            ? " on downloaded code and"
            : isUnknown
                ? " with arguments that cannot be worked out, and"
                : " with any arguments and";
    List<String> routes = worst.stream().map(CommandUse::route).distinct().toList();
    return (routes.equals(List.of(CommandUse.ANY_PROGRAM))
            ? "a program of its own choice"
            : listed(routes))
        + (namesAProgram ? how : "")
        + " without asking, which amounts to any command."
        + CommandWords.atStake(
            rules.stream().flatMap(rule -> rule.uses().stream()), facts.database());
  }
}
