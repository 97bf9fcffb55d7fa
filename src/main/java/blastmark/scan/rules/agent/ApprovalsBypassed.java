package blastmark.scan.rules.agent;

import blastmark.common.model.Grade;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.Unattended;
import java.util.stream.Stream;

/** Approvals are switched off altogether. */
public final class ApprovalsBypassed extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "approvals_bypassed",
          Severity.HIGH,
          "An agent never asks",
          "A setting turns a client's approvals off: Claude Code's `bypassPermissions`, VS Code's global auto-approval, Codex's `never` without a sandbox, an overall `allow` in Zed or opencode, or the like in another client. It counts as any command. What only this setting approves raises no finding of its own.",
          "Every command and every tool runs the moment that the model picks it, whoever planted the idea.",
          "Remove the setting, and allow the few commands and tools that you want unattended by name.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    return agent.autonomy().all(Unattended.Bypass.class).stream()
        .map(
            bypass -> {
              Location location = bypass.approval().location();
              Finding finding =
                  new Finding(
                          INFO.id(),
                          Severity.HIGH,
                          INFO.id() + ":" + location.path(),
                          commandsCause(agent, bypass.approval()),
                          agent.title(),
                          agent.title()
                              + " runs commands and tools without asking, because of "
                              + bypass.setting()
                              + "."
                              + releasesThatObey(location),
                          location)
                      .allowingAtBest(Grade.D);
              return ExtensionFindings.in(bypass.approval().extension(), finding);
            });
  }

  /** Empty for a setting that every release obeys. */
  private static String releasesThatObey(Location location) {
    String path = location.path();
    boolean ofSubagent = path.contains(".claude/agents/");
    if (!ofSubagent && !(location.inRepository() && path.contains(".claude/settings"))) {
      return "";
    }
    return " Releases before "
        + (ofSubagent ? "2.1.267 obey this in a subagent" : "2.1.257 obey this in a project's file")
        + ", and later ones ignore it. It counts, since the file does not decide which release runs.";
  }
}
