package blastmark.scan.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.scan.client.WorkflowSyntax;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises the actions that run a coding agent. */
final class AgentActions {
  /** An ending that says nothing about the action, as in {@code opencode/github}. */
  private static final Pattern GENERIC_ENDING =
      Pattern.compile("(?:/(?:github|action|base-action)|\\.ya?ml)$");

  private static final Pattern ONLY_INSTALLS = Pattern.compile("setup|install");

  /** An input such as {@code prompt}, {@code custom_instructions} or {@code claude_args}. */
  private static final Pattern PROMPT_INPUT =
      Pattern.compile(
          "(?i).*(?:prompt|instruction).*|task|message|input|custom.context|.*[_-]args|allowed.tools");

  private AgentActions() {}

  static Optional<AgentRun> in(RawStep step, ToolSetup.Context context) {
    Optional<CiAgent> agent = CiAgents.ofAction(step.action());
    if (agent.isPresent()) {
      context.keys().readInputs(step.node().get("with"));
      return agent.map(
          known -> WorkflowSyntax.of(known).ofAction(new ToolSetup(known, context, step)));
    }
    return namesAnAgent(step.action())
        ? Optional.of(UnknownAgents.run(step.action(), step, context, prompt(step, context)))
        : Optional.empty();
  }

  /** An agent's repository may hold other actions too, so the action's own name decides. */
  static boolean namesAnAgent(String action) {
    String folder = GENERIC_ENDING.matcher(action).replaceFirst("");
    String name = folder.substring(folder.lastIndexOf('/') + 1);
    return CiAgents.ofAction(action).isPresent()
        || (!LocalActions.isLocal(action) && CiAgents.isInActionName(name) && !onlyInstalls(name));
  }

  static boolean onlyInstalls(String action) {
    return ONLY_INSTALLS.matcher(action).find();
  }

  /** A prompt also hands over the variables and files that it tells the agent to read. */
  static List<AgentRun.PromptPart> prompt(RawStep step, ToolSetup.Context context) {
    List<AgentRun.PromptPart> parts = new ArrayList<>();
    for (String name : step.node().get("with").members().keySet()) {
      if (PROMPT_INPUT.matcher(name).matches()) {
        Node input = step.input(name);
        Set<Expression> sources = context.flow().in(context.flow().withSlots(input.text()));
        step.env().keySet().stream()
            .filter(variable -> mentions(input.text(), variable))
            .forEach(variable -> sources.addAll(context.flow().variable(variable)));
        sources.addAll(context.flow().askedFor(input.text()));
        context
            .flow()
            .withListings(sources)
            .forEach(
                source -> parts.add(new AgentRun.PromptPart(source, context.file().at(input))));
      }
    }
    return parts;
  }

  /** A plain word such as TITLE counts only as {@code $TITLE}. */
  private static boolean mentions(String prompt, String variable) {
    return variable.contains("_") && prompt.contains(variable);
  }
}
