package blastmark.scan.rules.agent;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hook runs by itself. */
public final class HookRunsUnattended extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "hook_runs_unattended",
          Severity.HIGH,
          "A hook runs without asking",
          "Low, once for each file with hooks, naming the programs and libraries that could not be judged. Hooks that change something outside the checkout, by their own line or through the repository's scripts and their libraries, are medium or high as in `command_without_approval`. One that runs downloaded code, or the tool call that it is handed, counts as any command.",
          "A hook runs with its user's rights and no prompt, on the machine of everyone who opens the project.",
          "Keep hooks to local checks and formatting, and leave pushing, deploying and sending to a person or to CI.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    return agent.autonomy().hooks().stream()
        .sorted(Comparator.comparing(Hook::location))
        .collect(Collectors.groupingBy(HookRunsUnattended::key, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(group -> finding(agent, group.getKey(), group.getValue(), facts));
  }

  private static String key(Hook hook) {
    return INFO.id()
        + ":"
        + (hook.uses().isEmpty()
            ? minorPlace(hook.extension(), hook.location()) + "#local"
            : hook.location().path() + "#outward");
  }

  private static String notJudged(List<Hook> hooks) {
    List<String> names = hooks.stream().flatMap(hook -> hook.unknown().stream()).toList();
    return names.isEmpty() ? "" : " Could not be judged: " + listed(names) + ".";
  }

  private static Finding finding(Agent agent, String key, List<Hook> hooks, Facts facts) {
    String events = listed(hooks.stream().map(Hook::event).toList());
    List<CommandUse> uses =
        hooks.stream()
            .flatMap(hook -> hook.uses().stream())
            .sorted(CommandUse.WORST_FIRST)
            .toList();
    if (uses.isEmpty()) {
      String count = hooks.size() == 1 ? "a hook" : hooks.size() + " hooks";
      String owners =
          hooks.get(0).extension().isPresent()
              ? ExtensionFindings.titles(hooks.stream().map(Hook::extension))
              : "";
      String message =
          owners
              + agent.title()
              + " runs "
              + count
              + " without asking, on "
              + events
              + "."
              + notJudged(hooks);
      return new Finding(
          INFO.id(), Severity.LOW, key, key, agent.title(), message, hooks.get(0).location());
    }
    CommandUse worst = uses.get(0);
    Hook hook =
        hooks.stream().filter(each -> each.uses().contains(worst)).findFirst().orElseThrow();
    String message =
        "On "
            + events
            + ", a hook of "
            + agent.title()
            + " runs "
            + CommandWords.withoutAsking(uses, facts.database());
    Finding finding =
        new Finding(
                INFO.id(),
                worst.effect().severity(),
                key,
                key,
                agent.title(),
                message,
                hook.location())
            .naming(CommandWords.names(uses.stream(), Severity.LOW))
            .thatMayBecomeHigh();
    return ExtensionFindings.in(
        hook.extension(),
        worst.effect().isAnyCommand() ? finding.allowingAtBest(Grade.D) : finding);
  }
}
