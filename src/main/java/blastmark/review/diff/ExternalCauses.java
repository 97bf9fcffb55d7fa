package blastmark.review.diff;

import blastmark.common.model.Location;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.stored.StoredAccept;
import blastmark.scan.stored.StoredCode;
import blastmark.scan.stored.StoredCode.StoredAction;
import blastmark.scan.stored.StoredReport;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the differences that no edit made: another catalog or release, or a passing date. */
final class ExternalCauses {
  private final Set<ItemKey> editedItems = new HashSet<>();
  private final Set<String> editedAgents = new HashSet<>();
  private final Set<String> editedPaths = new HashSet<>();
  private final Set<ItemKey> serversWithOtherTools = new HashSet<>();

  /** As a finding's key names them: {@code path#action}. */
  private final Set<String> movedActions = new HashSet<>();

  ExternalCauses(ComparedScan before, ComparedScan after, Stream<Moved> differences) {
    differences
        .map(Moved::item)
        .filter(item -> !item.derived && !item.kind.changesJudging())
        .forEach(
            item -> {
              editedItems.add(item.key);
              editedAgents.addAll(item.agents);
              Optional.ofNullable(item.location).map(Location::path).ifPresent(editedPaths::add);
            });
    noteMovedActions(before.report().code(), after.report().code());
    noteOtherTools(before, after);
    noteOtherTools(after, before);
  }

  static boolean haveSameCatalog(StoredReport first, StoredReport second) {
    return first.catalogDigest().equals(second.catalogDigest())
        && first.blastmarkVersion().equals(second.blastmarkVersion());
  }

  /** An action's release is no item of its own, since only an advisory makes a move matter. */
  private void noteMovedActions(@Nullable StoredCode before, @Nullable StoredCode after) {
    if (before == null || after == null) {
      return;
    }
    Set<StoredAction> earlier = new HashSet<>(before.actions());
    Set<String> used = earlier.stream().map(ExternalCauses::nameOf).collect(Collectors.toSet());
    Set<StoredAction> later = new HashSet<>(after.actions());
    Stream.concat(
            later.stream().filter(each -> !earlier.contains(each) && used.contains(nameOf(each))),
            earlier.stream().filter(each -> !later.contains(each)))
        .forEach(each -> movedActions.add(nameOf(each)));
  }

  private static String nameOf(StoredAction action) {
    return action.path() + "#" + action.name();
  }

  private void noteOtherTools(ComparedScan scan, ComparedScan other) {
    scan.all(Kind.TOOL)
        .forEach(
            tool -> {
              DiffItem same = other.items().get(tool.key);
              if (same == null || same.level != tool.level) {
                serversWithOtherTools.addAll(tool.origins);
              }
            });
  }

  /** Whether the catalog or the rules made this difference, as nothing behind it was edited. */
  boolean comesFromCatalog(Moved difference) {
    DiffItem item = difference.item();
    boolean followsEdit =
        item.origins.isEmpty()
            ? item.agents.stream().anyMatch(editedAgents::contains)
                || item.paths().anyMatch(editedPaths::contains)
            : item.origins.stream().anyMatch(editedItems::contains);
    followsEdit |=
        item.kind == Kind.FINDING
            && movedActions.contains(FindingKey.parse(item.key.name()).target());
    // A catalog can remove an approval step only by changing a server's tools.
    return item.derived
        && !followsEdit
        && (item.kind != Kind.APPROVAL_STEP
            || item.origins.stream().anyMatch(serversWithOtherTools::contains));
  }

  static Stream<Moved> expiredAccepts(ComparedScan before, ComparedScan after) {
    Set<String> accepted = idsWith(before, AcceptedRisk.Status.ACCEPTED);
    return idsWith(after, AcceptedRisk.Status.EXPIRED).stream()
        .filter(accepted::contains)
        .map(id -> new ItemKey(Kind.ALLOWANCE, Suppression.Kind.ACCEPT.label() + ":" + id))
        .flatMap(key -> Stream.ofNullable(after.items().get(key)))
        .map(accept -> accept.moved(Move.LOST, "it has expired, and the item counts again"));
  }

  private static Set<String> idsWith(ComparedScan scan, AcceptedRisk.Status status) {
    return scan.report().accepted().stream()
        .filter(risk -> risk.status().equals(status.label()))
        .map(StoredAccept::id)
        .collect(Collectors.toSet());
  }
}
