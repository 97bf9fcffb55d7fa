package blastmark.review.diff;

import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredSuppression;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of the two scans of a comparison.
 *
 * @param parts what it covered
 * @param hasOlderDatabase whether its database part was stored by Blastmark 0.1
 */
record ComparedScan(
    StoredReport report,
    Map<ItemKey, DiffItem> items,
    Set<DiffItem.Part> parts,
    boolean hasOlderDatabase) {
  static ComparedScan of(StoredReport report) {
    return new ComparedScan(
        report,
        DiffItems.of(report),
        Arrays.stream(DiffItem.Part.values())
            .filter(part -> ExternalItems.has(report, part))
            .collect(Collectors.toSet()),
        ExternalItems.hasOlderDatabase(report));
  }

  /** This scan with one part taken from another. */
  ComparedScan withPart(DiffItem.Part part, ComparedScan source) {
    Map<ItemKey, DiffItem> merged = new LinkedHashMap<>(items);
    merged.values().removeIf(item -> item.part == part);
    source.items.values().stream()
        .filter(item -> item.part == part)
        .forEach(item -> merged.put(item.key, item));
    Set<DiffItem.Part> covered = new HashSet<>(parts);
    covered.add(part);
    return new ComparedScan(
        report,
        merged,
        covered,
        part == DiffItem.Part.DATABASE ? source.hasOlderDatabase : hasOlderDatabase);
  }

  ComparedScan with(List<Suppression> suppressions) {
    Map<ItemKey, DiffItem> merged = new LinkedHashMap<>(items);
    for (Suppression suppression : suppressions) {
      DiffItem item = DiffItems.suppression(StoredSuppression.of(suppression));
      merged.put(item.key, item);
    }
    return new ComparedScan(report, merged, parts, hasOlderDatabase);
  }

  ComparedScan withItems(Map<ItemKey, DiffItem> others) {
    return new ComparedScan(report, others, parts, hasOlderDatabase);
  }

  ComparedScan without(Predicate<DiffItem> unwanted) {
    Map<ItemKey, DiffItem> kept = new LinkedHashMap<>(items);
    kept.values().removeIf(unwanted);
    return withItems(kept);
  }

  boolean has(ItemKey key) {
    return items.containsKey(key);
  }

  boolean hasAgent(String id) {
    return has(new ItemKey(Kind.AGENT, id));
  }

  Stream<DiffItem> all(Kind kind) {
    return items.values().stream().filter(item -> item.kind == kind);
  }
}
