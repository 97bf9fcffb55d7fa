package blastmark.scan.client;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.workflow.AgentRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An agent in a workflow whose tools follow from the flags in its catalog entry. */
final class CatalogSteps implements WorkflowSyntax {
  @Override
  public AgentRun.@Nullable Tools ofCommand(Flags flags, WorkflowStep step) {
    WrittenSettings.load(step, true);
    CiAgent agent = step.agent();
    CiAgent.ToolFlags known = agent.flags();
    Optional<CiAgent.Flag> opening = flags.firstGiven(known.anyCommand(), step);
    boolean edits = flags.firstGiven(known.edits(), step).isPresent();
    if (flags.firstGiven(known.unknown(), step).isPresent()
        || (opening.isEmpty() && flags.mayBeGiven(known.anyCommand(), step))
        || (opening.isEmpty() && agent.tools() == CiAgent.Tools.UNKNOWN)) {
      return null;
    }
    SettingsBuilder settings = step.newSettings();
    Node here = step.word("");
    List<Node> allowed = rules(known.allow(), flags, step);
    if (opening.isPresent() || agent.tools() == CiAgent.Tools.ANY_COMMAND) {
      String name =
          opening.map(flag -> (flag.name() + " " + flag.value()).strip()).orElse(agent.id());
      settings.mode(Mode.BYPASS, "`" + name + "`", here);
    } else if (edits || agent.tools() == CiAgent.Tools.EDITS) {
      settings.mode(Mode.ACCEPT_EDITS, "`" + agent.id() + "`", here);
    } else if (agent.tools() == CiAgent.Tools.NONE && allowed.isEmpty()) {
      settings.grant(Decision.DENY, ActionPatterns.BUILT_IN_TOOLS, here);
    }
    grant(Decision.ALLOW, allowed, known, settings);
    grant(Decision.DENY, rules(known.deny(), flags, step), known, settings);
    return step.tools(true);
  }

  private static List<Node> rules(List<CiAgent.Flag> options, Flags flags, WorkflowStep step) {
    return step.rules(
        options.stream().flatMap(option -> flags.values(option.name(), step).stream()).toList());
  }

  private static void grant(
      Decision decision, List<Node> rules, CiAgent.ToolFlags known, SettingsBuilder settings) {
    for (Node node : rules) {
      ToolRule.grantInAStep(decision, node, settings, rule -> pattern(rule, decision, known));
    }
  }

  private static ActionPattern pattern(ToolRule rule, Decision decision, CiAgent.ToolFlags known) {
    List<ActionPattern> patterns = new ArrayList<>();
    if (known.shellTools().contains(rule.tool())) {
      String command = rule.argumentOrStar();
      patterns.add(
          command.contains("*")
              ? ActionPatterns.commands(command)
              : ActionPatterns.commandsStarting(command));
    }
    // Denying one of several editors, or some paths, leaves the rest open.
    boolean coversEdits =
        decision == Decision.ALLOW || (rule.isBare() && known.editTools().size() == 1);
    if (known.editTools().contains(rule.tool()) && coversEdits) {
      patterns.add(ActionPatterns.EDITS);
    }
    patterns.add(ActionPatterns.calls(rule.tool(), rule.argumentOrStar()));
    return ActionPatterns.anyOf(patterns.stream());
  }
}
