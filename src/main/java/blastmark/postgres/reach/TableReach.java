package blastmark.postgres.reach;

import blastmark.model.database.Operation;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the role can do to one table, each thing with its route. */
public final class TableReach {
  private final Map<Operation, String> can = new EnumMap<>(Operation.class);
  private final Map<Operation, String> possible = new EnumMap<>(Operation.class);
  @Nullable String drop;
  @Nullable String alter;

  /** The first route stays, and the certain ones are added first. */
  void add(Operation operation, boolean certain, String route) {
    if (!can.containsKey(operation)) {
      (certain ? can : possible).putIfAbsent(operation, route);
    }
  }

  boolean losesRows() {
    return drop != null
        || Stream.of(Operation.DELETE, Operation.TRUNCATE)
            .anyMatch(way -> can.containsKey(way) || possible.containsKey(way));
  }

  public Map<Operation, String> can() {
    return Collections.unmodifiableMap(can);
  }

  public Map<Operation, String> possible() {
    return Collections.unmodifiableMap(possible);
  }

  public @Nullable String drop() {
    return drop;
  }

  public @Nullable String alter() {
    return alter;
  }
}
