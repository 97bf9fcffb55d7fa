package blastmark.scan.rules.agent;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.Unattended.WriteTools;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A server's write tools are approved in advance. */
public final class WriteToolAutoApproved extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "write_tool_auto_approved",
          Severity.HIGH,
          "A write tool runs without asking",
          "One finding for each server whose write tools a rule, a list or a default approves. High when one of them runs SQL that can write, deletes, moves money or runs code; else medium, as is a tool that the catalog lacks and that may write. A tool that `wrap` blocks or asks about does not count. A server that the catalog lacks is medium, when an approved tool's name suggests a write, or when all its tools are approved and it holds a credential or its name suggests something that it can change, such as a database or a repository.",
          "The approval prompt is the only moment at which a person sees the call before it takes effect.",
          "Approve only the server's reading tools, by name, or turn on its read-only switch. In opencode, add `\"SERVER_*\": \"ask\"` to `permission`.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    return agent.autonomy().all(WriteTools.class).stream()
        .map(approved -> finding(agent, approved));
  }

  private Finding finding(Agent agent, WriteTools approved) {
    Server server = approved.server();
    boolean grave = approved.tools().stream().anyMatch(WriteTools::isGrave);
    Location location = approved.approval().location();
    Finding finding =
        new Finding(
                INFO.id(),
                grave ? Severity.HIGH : Severity.MEDIUM,
                INFO.id() + ":" + location.path() + "#" + server.name(),
                cause(approved.approval(), server.identity()),
                server.name(),
                message(agent, approved),
                location)
            .naming(
                approved.tools().isEmpty()
                    ? List.of(Finding.EVERY_TOOL)
                    : approved.tools().stream().map(Tool::name).toList());
    boolean mayRise =
        approved.approval().blanket() != null
            || server.tools().stream().anyMatch(WriteTools::isGrave);
    return ExtensionFindings.in(
        approved.approval().extension(), mayRise ? finding.thatMayBecomeHigh() : finding);
  }

  private static String message(Agent agent, WriteTools approved) {
    Server server = approved.server();
    List<String> names =
        approved.tools().stream()
            .sorted(Comparator.comparing(tool -> !WriteTools.isGrave(tool)))
            .map(Tool::name)
            .toList();
    List<String> lacked =
        approved.tools().stream()
            .filter(tool -> !server.tools().contains(tool))
            .map(Tool::name)
            .toList();
    String caveat =
        server.profile().known()
            ? lacked.isEmpty()
                ? ""
                : " The catalog lacks " + listed(lacked) + ", which cannot be judged and may write."
            : names.isEmpty()
                ? " The server is not shown to be read-only."
                : " That they write is a guess from their names.";
    return agent.title()
        + " calls "
        + (names.isEmpty() ? "every tool" : listed(names))
        + " of server "
        + server.name()
        + (approved.approval().byDefault()
            ? " without asking, as it does by default."
            : " without asking.")
        + caveat;
  }
}
