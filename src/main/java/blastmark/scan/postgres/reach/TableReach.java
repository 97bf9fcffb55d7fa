package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.model.database.RowLoss;
import blastmark.scan.model.database.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the role can do to one table, each thing with its route. */
@SuppressWarnings("EnumOrdinal") // Routes are kept by ordinal, as in an EnumMap, to avoid two maps
// for every table.
public final class TableReach {
  private static final List<Operation> OPERATIONS = List.of(Operation.values());

  /** Every set of operations, indexed by the bit mask of their ordinals. */
  private static final List<Set<Operation>> SETS =
      IntStream.range(0, 1 << OPERATIONS.size()).mapToObj(TableReach::operationsIn).toList();

  private final @Nullable Route[] routes = new Route[OPERATIONS.size()];
  private final @Nullable String[] doubts = new String[OPERATIONS.size()];
  private final @Nullable Origin[] origins = new Origin[OPERATIONS.size()];
  private int can;
  private int possible;
  @Nullable String drop;
  @Nullable Origin dropOrigin;
  @Nullable String alter;

  private static Set<Operation> operationsIn(int bits) {
    Set<Operation> operations = EnumSet.allOf(Operation.class);
    operations.removeIf(operation -> (bits & bit(operation)) == 0);
    return Collections.unmodifiableSet(operations);
  }

  private static int bit(Operation operation) {
    return 1 << operation.ordinal();
  }

  /** The first route to an operation is kept, so add the certain ones first. */
  void add(
      Operation operation, boolean certain, Route route, Origin origin, @Nullable String doubt) {
    if (routes[operation.ordinal()] == null) {
      routes[operation.ordinal()] = route;
      doubts[operation.ordinal()] = doubt;
      origins[operation.ordinal()] = origin;
      can |= certain ? bit(operation) : 0;
      possible |= certain ? 0 : bit(operation);
    }
  }

  /** Adds the writes that only the other has, and returns them. */
  Set<Operation> addFrom(TableReach other, boolean onlyPossible) {
    int added = (other.can | other.possible) & ~(can | possible);
    for (Operation operation : SETS.get(added)) {
      routes[operation.ordinal()] = other.routes[operation.ordinal()];
      doubts[operation.ordinal()] = other.doubts[operation.ordinal()];
      origins[operation.ordinal()] = other.origins[operation.ordinal()];
    }
    can |= onlyPossible ? 0 : added & other.can;
    possible |= added & ~can;
    return SETS.get(added);
  }

  boolean losesRows() {
    return drop != null
        || reached().contains(Operation.DELETE)
        || reached().contains(Operation.TRUNCATE);
  }

  /** The most certain way in which the table is emptied, and the way in which it is overwritten. */
  public List<RowLoss> losses(Table table) {
    List<RowLoss> losses = new ArrayList<>(2);
    if (dropOrigin != null) {
      losses.add(loss(table, RowLoss.Kind.EMPTIED, true, dropOrigin));
    } else {
      boolean truncates =
          can().contains(Operation.TRUNCATE) || !reached().contains(Operation.DELETE);
      addLoss(
          losses, table, RowLoss.Kind.EMPTIED, truncates ? Operation.TRUNCATE : Operation.DELETE);
    }
    addLoss(losses, table, RowLoss.Kind.OVERWRITTEN, Operation.UPDATE);
    return losses;
  }

  private void addLoss(List<RowLoss> losses, Table table, RowLoss.Kind kind, Operation operation) {
    Origin origin = origins[operation.ordinal()];
    if (origin != null) {
      losses.add(loss(table, kind, can().contains(operation), origin));
    }
  }

  private static RowLoss loss(Table table, RowLoss.Kind kind, boolean certain, Origin origin) {
    return new RowLoss(table, kind, certain, origin.privilege(), origin.through());
  }

  public Set<Operation> can() {
    return SETS.get(can);
  }

  public Set<Operation> possible() {
    return SETS.get(possible);
  }

  /** What is certain or possible. */
  public Set<Operation> reached() {
    return SETS.get(can | possible);
  }

  /** Null if nothing leads to the operation. */
  public @Nullable String route(Operation operation) {
    Route route = routes[operation.ordinal()];
    if (route == null) {
      return null;
    }
    String how = route.isDirect() ? "a grant" : route.text();
    String doubt = doubts[operation.ordinal()];
    return doubt == null ? how : how + ", unless " + doubt + " stops it";
  }

  public @Nullable String drop() {
    return drop;
  }

  public @Nullable String alter() {
    return alter;
  }
}
