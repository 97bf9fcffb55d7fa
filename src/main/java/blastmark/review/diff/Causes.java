package blastmark.review.diff;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.review.diff.DiffItem.Origin;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Difference;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.workflow.Exposure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the differences that follow from one edit, so that a reviewer reads one row for it. */
final class Causes {
  /** Each list starts with the difference that stands for it. */
  private final Map<Object, List<Moved>> byId = new LinkedHashMap<>();

  private final Map<ItemKey, List<Moved>> byMember = new HashMap<>();
  private final Map<Location, List<Moved>> byLine = new HashMap<>();
  private final Map<ItemKey, List<Moved>> byServer = new HashMap<>();
  private final Map<String, List<Moved>> worstByAgent = new HashMap<>();
  private final Map<String, Severity> worstSeverityByAgent = new HashMap<>();
  private final Map<Location, Set<String>> rulesByLine = new HashMap<>();
  private final Map<String, List<Moved>> lostRulesByAgent = new HashMap<>();
  private final Map<String, List<Moved>> lostReadRulesByAgent = new HashMap<>();
  private final Set<String> wholeAgents;

  private Causes(List<Moved> differences) {
    wholeAgents =
        differences.stream()
            .map(Moved::item)
            .filter(item -> item.kind == Kind.AGENT)
            .map(item -> item.key.name())
            .collect(Collectors.toSet());
  }

  /** The differences in the order in which a reviewer should read them, each with its cause. */
  static List<Difference> of(Stream<Moved> found) {
    return of(found, false);
  }

  static List<Difference> ofDecreases(Stream<Moved> found) {
    return of(found, true);
  }

  private static List<Difference> of(Stream<Moved> found, boolean areDecreases) {
    List<Moved> all =
        found
            .sorted(
                Comparator.comparing((Moved each) -> each.item().kind)
                    .thenComparing(each -> each.item().shownKey.name()))
            .toList();
    Causes causes = new Causes(all);
    all.stream().sorted(Comparator.comparingInt(causes::turn)).forEach(causes::add);
    Map<DiffItem, Cause> byItem = new HashMap<>();
    for (List<Moved> members : causes.byId.values()) {
      Cause cause = CauseWords.of(members, areDecreases);
      members.forEach(each -> byItem.put(each.item(), cause));
    }
    return all.stream()
        .map(each -> each.toDifference(Objects.requireNonNull(byItem.get(each.item()))))
        .toList();
  }

  /** What can be a cause comes before what can only follow from one. */
  private int turn(Moved difference) {
    DiffItem item = difference.item();
    if (item.kind == Kind.SERVER || item.kind == Kind.DEPENDENCY || isJob(item)) {
      return 0;
    } else if (item.origin == Origin.WRITTEN) {
      return 1;
    } else if (item.origin == Origin.LINE && !isDefaultOfWholeAgent(difference)) {
      return difference.severity() == Severity.HIGH ? 2 : 3;
    }
    return item.kind == Kind.TOOL
        ? 4
        : item.kind == Kind.AGENT ? 5 : item.kind == Kind.TRIFECTA ? 7 : 6;
  }

  private static boolean isJob(DiffItem item) {
    return item.kind == Kind.AGENT && item.subject.startsWith(Exposure.AGENT_PREFIX);
  }

  private boolean isDefaultOfWholeAgent(Moved difference) {
    DiffItem item = difference.item();
    return difference.severity() == Severity.LOW
        && item.runs == DiffItem.Runs.NOTHING
        && item.agents.stream().anyMatch(wholeAgents::contains);
  }

  private void add(Moved difference) {
    DiffItem item = difference.item();
    List<Moved> cause =
        wholeOf(item)
            .or(() -> sourceOf(difference))
            .orElseGet(() -> byId.computeIfAbsent(ownId(difference), any -> new ArrayList<>()));
    cause.add(difference);
    byMember.put(item.key, cause);
    if (difference.isLostGuard() && item.kind == Kind.POLICY) {
      item.agents.forEach(agent -> lostRulesByAgent.putIfAbsent(agent, cause));
      if (item.guardsReading) {
        item.agents.forEach(agent -> lostReadRulesByAgent.putIfAbsent(agent, cause));
      }
    }
    // A lost guard's line is that of the base, where something else may stand now.
    if (item.location != null
        && !difference.isLostGuard()
        && (item.origin != Origin.SET_UP || cause.size() == 1)) {
      byLine.putIfAbsent(item.location, cause);
      if (item.isAllowRule) {
        rulesByLine
            .computeIfAbsent(item.location, any -> new HashSet<>())
            .add(item.subject + item.fingerprint);
      }
    }
    item.servers.forEach(server -> byServer.putIfAbsent(server, cause));
    for (String agent : item.agents) {
      Severity worst = worstSeverityByAgent.get(agent);
      if (worst == null || !worst.atLeast(difference.severity())) {
        worstSeverityByAgent.put(agent, difference.severity());
        worstByAgent.put(agent, cause);
      }
    }
  }

  /** The server or the workflow's job that came, went or changed with all that belongs to it. */
  private Optional<List<Moved>> wholeOf(DiffItem item) {
    Stream<ItemKey> jobs =
        item.agents.stream()
            .filter(id -> id.startsWith(Exposure.AGENT_PREFIX) && item.agents.size() == 1)
            .map(id -> new ItemKey(Kind.AGENT, id));
    return first(Stream.concat(item.servers.stream(), jobs), byId);
  }

  private Optional<List<Moved>> sourceOf(Moved difference) {
    DiffItem item = difference.item();
    Stream<Location> line = Stream.ofNullable(item.location);
    if (item.kind == Kind.CREDENTIAL
        && item.origin == Origin.WRITTEN
        && item.part == DiffItem.Part.FILES
        && item.servers.isEmpty()) {
      // A file such as .env comes into reach when the rule against reading it goes.
      return first(item.agents.stream(), lostReadRulesByAgent);
    } else if (item.part != DiffItem.Part.FILES || item.origin == Origin.WRITTEN) {
      return Optional.empty();
    } else if (item.origin == Origin.LINE && !isDefaultOfWholeAgent(difference)) {
      return rulesByLine.containsKey(item.location) || byLine.containsKey(item.location)
          ? first(line.filter(at -> rulesByLine.getOrDefault(at, Set.of()).size() <= 1), byLine)
          : lostRulesBehind(item);
    }
    boolean isOwnEdit =
        item.kind == Kind.TOOL
            || (item.causedAt.isEmpty() && difference.severity().atLeast(Severity.MEDIUM))
            || (item.kind == Kind.FINDING && item.agents.isEmpty());
    return first(item.sumsUp.stream(), byMember)
        .or(() -> first(item.servers.stream(), byServer))
        .or(
            () ->
                first(
                    item.causedAt.isEmpty()
                        ? line.filter(at -> item.kind != Kind.AGENT && item.kind != Kind.TRIFECTA)
                        : item.causedAt.stream(),
                    byLine))
        .or(() -> item.kind == Kind.CAPABILITY ? lostRulesBehind(item) : Optional.empty())
        .or(() -> isOwnEdit ? Optional.empty() : first(item.agents.stream(), worstByAgent));
  }

  /** What an old allow rule or a default lets through once the rules against it are gone. */
  private Optional<List<Moved>> lostRulesBehind(DiffItem item) {
    boolean mayBeAnotherEdit = item.turnsApprovalsOff || item.runs == DiffItem.Runs.SCRIPT;
    return mayBeAnotherEdit ? Optional.empty() : first(item.agents.stream(), lostRulesByAgent);
  }

  /**
   * Clients that read the same file share a cause. So does all that one role or identity may do.
   */
  private static Object ownId(Moved difference) {
    DiffItem item = difference.item();
    if (item.part != DiffItem.Part.FILES) {
      return item.part == DiffItem.Part.DATABASE ? item.part : List.of(item.part, item.agents);
    } else if (item.codeEdit != null) {
      return item.codeEdit.paths().get(0);
    } else if (item.kind == Kind.SERVER || item.kind == Kind.DEPENDENCY || isJob(item)) {
      return item.key;
    } else if (item.location != null && difference.isLostGuard()) {
      // Guards that go from one file have no lines left to tell them apart.
      return List.of(item.kind, item.location.path());
    }
    return item.isAllowRule
        ? Arrays.asList(item.kind, item.location)
        : Arrays.asList(
            item.kind, item.location, item.subject, item.isOpening ? "" : item.fingerprint);
  }

  private static <K> Optional<List<Moved>> first(
      Stream<? extends K> keys, Map<K, List<Moved>> causes) {
    return keys.flatMap(key -> Stream.ofNullable(causes.get(key))).findFirst();
  }
}
