package blastmark.scan.rules.agent;

import blastmark.common.model.Location;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.rules.Rule;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule that checks each agent. If several agents load the same file, its finding is reported
 * once.
 */
abstract class AgentRule implements Rule {
  private static final int MAX_LISTED = 6;

  abstract Stream<Finding> check(Agent agent, Facts facts);

  @Override
  public final List<Finding> check(Facts facts) {
    Map<String, Finding> byKey = new LinkedHashMap<>();
    facts.agents().stream()
        .sorted(Comparator.comparing(Agent::id))
        .flatMap(agent -> check(agent, facts))
        .forEach(finding -> byKey.merge(finding.key(), finding, AgentRule::worse));
    return List.copyOf(byKey.values());
  }

  /**
   * The cause under which a finding is charged. Everything that one mode or default approves shares
   * a cause; any other finding gets the cause {@code own}.
   */
  final String cause(Unattended.Approval approval, String own) {
    return approval.blanket() == null ? info().id() + ":" + own : "approvals:" + approval.blanket();
  }

  /** All the commands that a project's settings approve are one cause, charged at the worst. */
  static String commandsCause(Agent agent, Unattended.Approval approval) {
    String path = approval.location().path();
    Extension extension = approval.extension();
    String folder =
        extension.isPresent() ? extension.group() : path.substring(0, path.lastIndexOf('/') + 1);
    return approval.blanket() == null
        ? "commands:" + agent.kind() + ":" + folder
        : "approvals:" + approval.blanket();
  }

  /** Low findings come once for each settings file, and once for all of a folder's extensions. */
  static String minorPlace(Extension extension, Location location) {
    return extension.isPresent() ? extension.group() : location.path();
  }

  static String listed(List<String> given) {
    List<String> names = given.stream().distinct().toList();
    String shown =
        names.stream()
            .limit(MAX_LISTED)
            .map(name -> name.equals(CommandUse.ANY_PROGRAM) ? name : "`" + name + "`")
            .collect(Collectors.joining(", "));
    return names.size() > MAX_LISTED
        ? shown + " and " + (names.size() - MAX_LISTED) + " more"
        : shown;
  }

  private static Finding worse(Finding first, Finding second) {
    return second.bestGrade().isBelow(first.bestGrade())
        ? second.naming(first.names())
        : first.naming(second.names());
  }
}
