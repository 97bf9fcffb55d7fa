package blastmark.review.diff;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds the items of one scan that already include an item of the other. */
final class WiderGrants {
  private final ComparedScan scan;
  private final ComparedScan other;

  /** A grant that has left its skill or command may have moved to another. */
  private final Map<ItemKey, DiffItem> leftTheirFile = new HashMap<>();

  WiderGrants(ComparedScan scan, ComparedScan other) {
    this.scan = scan;
    this.other = other;
    for (DiffItem item : scan.items().values()) {
      if (item.keyInAnyFile != null && !other.has(item.key)) {
        leftTheirFile.putIfAbsent(item.keyInAnyFile, item);
      }
    }
  }

  boolean include(DiffItem item) {
    return hasMoved(item) || including(item).findAny().isPresent();
  }

  boolean hasMoved(DiffItem item) {
    return leftTheirFile.containsKey(item.keyInAnyFile);
  }

  Stream<DiffItem> including(DiffItem item) {
    String path = item.location == null ? "" : item.location.path();
    return item.coveredBy.stream()
        .flatMap(
            key ->
                Stream.of(
                    scan.items().get(key),
                    scan.items().get(key.inFile(path)),
                    leftTheirFile.get(key)))
        .filter(Objects::nonNull)
        // A bare Read is rated as a rule for the checkout, so it must not hide one for ~/.ssh.
        .filter(
            wider -> !wider.isAllowRule || item.guessed || wider.severity.atLeast(item.severity))
        // A rule that asks does not stand in for one that denies.
        .filter(wider -> !item.protects || wider.level <= item.level)
        // A mode can be overruled or ignored, and a rule beside it then still holds.
        .filter(wider -> !(wider.turnsApprovalsOff && other.has(wider.key)));
  }
}
