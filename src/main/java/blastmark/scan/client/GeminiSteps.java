package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.workflow.AgentRun;
import java.util.HashMap;
import java.util.Map;

/** Gemini CLI in a workflow: its action and its command. */
final class GeminiSteps implements WorkflowSyntax {
  /** The action always passes {@code --yolo}, and writes its settings over the project's. */
  @Override
  public AgentRun ofAction(WorkflowStep step) {
    Node root =
        step.document(
            step.text(step.input("settings").or(step.input("settings-json"))), "`settings`");
    WrittenSettings.load(step, !root.isPresent());
    GeminiSettings.parse(root, step.newSettings());
    step.checkKeys("settings", root.members());
    step.addServers(new GeminiCli.Servers(), root);
    step.newSettings().mode(Mode.BYPASS, "`--yolo`", step.word(""));
    return step.run(step.tools(!root.isPresent()), false);
  }

  @Override
  public AgentRun.Tools ofCommand(Flags flags, WorkflowStep step) {
    WrittenSettings.load(step, true);
    step.checkKeys("options", flags.byName());
    Node here = step.word("");
    Map<String, Node> tools = new HashMap<>();
    tools.put("allowed", Node.list(here.line(), step.rules(flags.all("--allowed-tools"))));
    tools.put("approvalMode", flags.last("--approval-mode"));
    if (flags.has("--sandbox", "-s")) {
      tools.put("sandbox", flags.word("true"));
    }
    SettingsBuilder settings = step.newSettings();
    Node policies = Node.list(here.line(), step.rules(flags.each("--policy", "--admin-policy")));
    GeminiSettings.parse(
        Node.object(
            here.line(), Map.of("tools", Node.object(here.line(), tools), "policyPaths", policies)),
        settings);
    if (flags.has("--yolo", "-y") || flags.last("--approval-mode").text().equals("yolo")) {
      settings.mode(Mode.BYPASS, "`--yolo`", here);
    }
    return step.tools(true);
  }
}
