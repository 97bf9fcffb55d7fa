package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Runs;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.stored.StoredAccept;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredFinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The items of a report's findings. */
final class FindingItems {
  static final String UNREADABLE = "config_unreadable";

  private static final Set<String> JUDGED_BY_COMMANDS =
      Set.of("shell_without_approval", "hook_runs_unattended", "server_runs_downloaded_code");

  private final ReportIndex index;
  private final Map<ItemKey, DiffItem> others;
  private final Map<String, List<DiffItem>> unattendedByPath = new HashMap<>();

  /** The other items are those of the same report. */
  FindingItems(ReportIndex index, Map<ItemKey, DiffItem> others) {
    this.index = index;
    this.others = others;
    for (DiffItem item : others.values()) {
      if (item.kind == Kind.HOOK) {
        Optional.ofNullable(item.location)
            .ifPresent(at -> ReportIndex.add(unattendedByPath, at.path(), item));
      }
    }
    // Two files can approve the same thing, and its one item has the place of the first.
    for (StoredAgent agent : index.report().agents()) {
      for (StoredAgent.StoredPreApproval approval : agent.preApproved()) {
        Optional.ofNullable(others.get(ApprovalItems.keyOf(agent, approval)))
            .ifPresent(item -> ReportIndex.add(unattendedByPath, approval.path(), item));
      }
    }
  }

  /**
   * Accepted findings are included, so that neither an accept nor its expiry looks like a change.
   */
  List<DiffItem> all() {
    List<DiffItem> items = new ArrayList<>();
    for (StoredFinding found : index.report().findings()) {
      items.add(item(found.key(), found.severity(), found.message(), found.path(), found.line()));
    }
    for (StoredAccept risk : index.report().accepted()) {
      if (risk.severity() != null) {
        items.add(
            item(
                risk.id(),
                risk.severity(),
                Objects.toString(risk.message(), ""),
                risk.path(),
                risk.line()));
      }
    }
    // The agent's commands are compared instead: a deny rule can change this finding's key.
    items.removeIf(item -> item.subject.equals("command_without_approval"));
    // So is a policy, whose finding would make an increase of putting a proxy in front of a server.
    items.removeIf(
        item -> item.subject.equals("unknown_tool") && item.key.name().endsWith("/policy"));
    return items;
  }

  private DiffItem item(
      String key, String severity, String message, @Nullable String path, @Nullable Integer line) {
    FindingKey parts = FindingKey.parse(key);
    DiffItem server =
        others.getOrDefault(
            new ItemKey(Kind.SERVER, parts.target()),
            others.get(new ItemKey(Kind.DEPENDENCY, parts.target())));
    List<ItemKey> servers = server == null ? List.of() : List.of(server.key);
    List<String> agents = index.agentsNamedIn(key);
    DiffItem finding =
        new DiffItem(
                Kind.FINDING,
                key,
                parts.rule(),
                path == null ? null : new Location(path, Objects.requireNonNullElse(line, 1)))
            .atLevel(rank(severity), severity)
            .withSeverity(severity)
            .describedAs(severity + ": " + message)
            .summedUpAs(message)
            .from(DiffItem.Origin.SET_UP)
            .ofServers(servers, parts.rule())
            .fromCommands(JUDGED_BY_COMMANDS.contains(parts.rule()))
            .in(ExternalItems.partOf(parts.rule(), path))
            .forAgents(server != null ? server.agents : agents)
            .followingFrom(agents.stream().flatMap(id -> index.pathsOf(id).stream()).toList());
    finding.guessed = parts.rule().equals("unknown_server");
    if (path != null) {
      finding.sumsUp = summedUp(parts, path);
    }
    if (parts.rule().equals("lethal_trifecta")) {
      finding.causedAt =
          agents.stream()
              .flatMap(id -> index.agent(id).stream())
              .flatMap(agent -> agent.legs().stream())
              .map(leg -> new Location(leg.path(), leg.line()))
              .toList();
    }
    if (finding.part == DiffItem.Part.FILES && !parts.rule().equals(UNREADABLE)) {
      finding.derivedFrom(servers);
    }
    return finding;
  }

  /** These findings are named after a file, so they alone would take a moved rule for a new one. */
  private List<ItemKey> summedUp(FindingKey finding, String path) {
    String name =
        finding.target().substring(Math.min(finding.target().length(), path.length() + 1));
    Predicate<DiffItem> belongs =
        switch (finding.rule()) {
          case "shell_without_approval", "approvals_bypassed" ->
              item -> item.runs == Runs.ANY_COMMAND;
          case "write_tool_auto_approved" ->
              item ->
                  item.runs == Runs.NOTHING
                      && item.kind == Kind.APPROVAL_STEP
                      && item.subject.startsWith(name + ".");
          // What a hook leads to can change while the hook does not, so only a local one is summed
          // up.
          case "hook_runs_unattended" ->
              name.equals("local") ? item -> item.kind == Kind.HOOK : null;
          default -> null;
        };
    return belongs == null
        ? List.of()
        : unattendedByPath.getOrDefault(path, List.of()).stream()
            .filter(belongs)
            .map(item -> item.key)
            .distinct()
            .toList();
  }

  private static int rank(String severity) {
    Severity level = Labelled.parse(Severity.class, severity).orElse(Severity.HIGH);
    return (int) Arrays.stream(Severity.values()).filter(level::atLeast).count();
  }
}
