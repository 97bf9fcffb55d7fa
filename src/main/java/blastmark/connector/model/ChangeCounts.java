package blastmark.connector.model;

import blastmark.common.model.Operation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts a transaction's changes by table and operation, in the order of their first rows. */
public final class ChangeCounts {
  private record Kind(String table, Operation operation) {}

  private final Map<Kind, Long> counts = new LinkedHashMap<>();

  public void add(String table, Operation operation) {
    counts.merge(new Kind(table, operation), 1L, Long::sum);
  }

  public long total() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  public List<Observed.Count> list() {
    return counts.entrySet().stream()
        .map(it -> new Observed.Count(it.getKey().table(), it.getKey().operation(), it.getValue()))
        .toList();
  }
}
