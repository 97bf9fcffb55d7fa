package blastmark.scan.rules.agent;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.Unattended.UnknownTools;
import java.util.List;
import java.util.stream.Stream;

/** A rule or a policy allows a tool that its server's catalog entry lacks. */
public final class UnknownTool extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "unknown_tool",
          Severity.INFO,
          "An approved tool is not in the catalog",
          "A rule approves a tool by name, and its server's catalog entry lacks that tool. It costs no points. If the name suggests a write, or says nothing and the server's other tools write, the finding is `write_tool_auto_approved` instead. A `wrap` policy is reported too, when a name, a pattern or its default allows such a tool. If that tool may write, the server stays a write path.",
          "The server may have added the tool, and then the scan cannot tell what it does.",
          "Remove the rule if the tool is gone. If it writes, add it to the server's entry in `.blastmark/catalog/`. In a policy, allow by `effects`, with `default: ask`.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    return agent.autonomy().all(UnknownTools.class).stream().map(UnknownTool::finding);
  }

  private static Finding finding(UnknownTools approved) {
    Location location = approved.approval().location();
    String server = approved.server().name();
    String key =
        INFO.id() + ":" + location.path() + "#" + server + (approved.byPolicy() ? "/policy" : "");
    List<String> names = approved.tools().stream().map(Tool::name).toList();
    String message =
        (approved.byPolicy()
                ? "The policy of server %s allows %s without asking. A tool that its catalog entry lacks can pass that way, and cannot be judged."
                : "The catalog's entry for server %s lacks %s, so that approval cannot be judged.")
            .formatted(server, listed(names));
    return new Finding(INFO.id(), Severity.INFO, key, key, server, message, location);
  }
}
