package blastmark.postgres.reach;

import blastmark.model.database.Operation;
import blastmark.postgres.reach.Outcome.Tie;
import blastmark.postgres.snapshot.Column;
import blastmark.postgres.snapshot.ForeignKey;
import blastmark.postgres.snapshot.Relation;
import blastmark.postgres.snapshot.Routine;
import blastmark.postgres.snapshot.RoutineUse;
import blastmark.postgres.snapshot.Trigger;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** What follows when rows change: partitions, children, row triggers and foreign keys' actions. */
final class RowChanges {
  private static final int FIRST_TO_MOVE_A_ROW_AS_AN_UPDATE = 15;
  private static final int FIRST_TO_KEEP_THE_ROLE_FOR_AFTER_TRIGGERS = 18;

  private static final int FEW_KEYS = 4;

  private final int version;
  private final RoleGraph roles;
  private final Rights rights;
  private final Routines routines;
  private final Shortcuts shortcuts;

  RowChanges(int version, RoleGraph roles, Rights rights, Routines routines, Shortcuts shortcuts) {
    this.rights = rights;
    this.version = version;
    this.roles = roles;
    this.routines = routines;
    this.shortcuts = shortcuts;
  }

  Step.Rows step(Step.Change change, boolean moved, Step.Acting acting) {
    return new Step.Rows(
        change, moved, shortcuts.actorMatters(change.relation()) ? acting : Actor.ANYONE.acting());
  }

  /**
   * A statement's own rows. They get a step, which other statements can share, only if much follows
   * from them; for most tables that would only double the graph.
   */
  void reach(Step.Change change, Step.Acting acting, Outcome outcome) {
    Step.Rows rows = step(change, false, acting);
    Relation table = change.relation();
    if (table.children().isEmpty() && table.referencedBy().size() <= FEW_KEYS) {
      run(rows, outcome);
    } else {
      outcome.leadsTo(Tie.PART, "", rows);
    }
  }

  void run(Step.Rows rows, Outcome outcome) {
    Step.Change change = rows.change();
    Relation table = change.relation();
    if (table.is(Relation.Kind.PARTITIONED)) {
      reachPartitions(rows, outcome);
      return;
    }
    outcome.changes(table, change.operation());
    routines.fire(change, true, rows.acting(), Tie.MAYBE, outcome);
    if (change.operation() != Operation.DELETE && !table.uses().isEmpty()) {
      table.uses().stream()
          .filter(use -> use.place() == RoutineUse.Place.CHECK)
          .forEach(
              use ->
                  routines.offer(
                      use.routine(), rows.acting().now(), "a check on " + table + " → ", outcome));
    }
    if (change.operation() != Operation.INSERT) {
      for (ForeignKey key : table.referencedBy()) {
        followKey(rows, key, outcome);
      }
      if (!change.only()) {
        for (Relation child : table.children()) {
          outcome.leadsTo(
              Tie.EACH_ROW, "parent table " + table, step(change.on(child), false, rows.acting()));
        }
      }
    }
    addDerivedColumns(rows, table, outcome);
  }

  private void reachPartitions(Step.Rows rows, Outcome outcome) {
    Step.Change change = rows.change();
    Relation parent = change.relation();
    if (change.only() && change.operation() != Operation.INSERT) {
      return;
    }
    for (Relation partition : parent.children()) {
      outcome.leadsTo(
          Tie.EACH_ROW,
          "partitioned table " + parent,
          step(change.on(partition), rows.moved(), rows.acting()));
    }
    if (movesRows(change)) {
      for (Operation half : new Operation[] {Operation.DELETE, Operation.INSERT}) {
        outcome.leadsTo(
            Tie.EACH_ROW,
            "updating the partition key",
            step(new Step.Change(parent, half, Set.of(), false), true, rows.acting()));
      }
    }
  }

  private static boolean movesRows(Step.Change change) {
    return !Collections.disjoint(change.columns(), change.relation().partitionKey())
        && change.relation().children().stream().filter(RowChanges::hasALeaf).count() > 1;
  }

  private static boolean hasALeaf(Relation table) {
    return table.holdsRows() || table.children().stream().anyMatch(RowChanges::hasALeaf);
  }

  /** A generated column or a BEFORE trigger may change a key that the statement does not name. */
  private void addDerivedColumns(Step.Rows rows, Relation table, Outcome outcome) {
    Step.Change change = rows.change();
    if (change.operation() != Operation.UPDATE || !mayDeriveColumns(table)) {
      return;
    }
    Set<String> columns = new LinkedHashSet<>(change.columns());
    for (Column column : table.columns()) {
      if (column.generated() && shortcuts.isTelling(column.name())) {
        columns.add(column.name());
      }
    }
    for (Trigger trigger : table.triggers()) {
      Routine routine = trigger.routine();
      if (routine != null
          && trigger.before()
          && trigger.forEachRow()
          && trigger.firesOn(Operation.UPDATE, change.columns())) {
        routines.body(routine).assignedColumns().stream()
            .filter(shortcuts::isTelling)
            .forEach(columns::add);
      }
    }
    if (!columns.equals(change.columns())) {
      Step.Change wider = new Step.Change(table, Operation.UPDATE, columns, true);
      outcome.leadsTo(
          Tie.OPTIONAL, "a computed column of " + table, step(wider, false, rows.acting()));
    }
  }

  private static boolean mayDeriveColumns(Relation table) {
    return table.hasGeneratedColumn() || !table.triggers().isEmpty();
  }

  private void followKey(Step.Rows rows, ForeignKey key, Outcome outcome) {
    Step.Change change = rows.change();
    boolean delete = change.operation() == Operation.DELETE;
    ForeignKey.Action action = delete ? key.onDelete() : key.onUpdate();
    Set<String> columns = delete ? key.clearedOnDelete() : key.columns();
    if (action == ForeignKey.Action.NONE
        || (delete ? seenAsAnUpdate(rows, key) : Collections.disjoint(change.columns(), key.key()))
        || (action == ForeignKey.Action.SET_NULL && anyNotNull(key.referencing(), columns))) {
      return;
    }
    Relation target = key.referencing();
    boolean only = !target.is(Relation.Kind.PARTITIONED);
    Step.Change caused =
        delete && action == ForeignKey.Action.CASCADE
            ? new Step.Change(target, Operation.DELETE, Set.of(), only)
            : new Step.Change(target, Operation.UPDATE, columns, only);
    String label =
        "ON "
            + change.operation()
            + " "
            + action.name().replace('_', ' ')
            + " from "
            + key.referenced();
    if (!ownerMayRun(caused)) {
      outcome.refuse();
    }
    outcome.leadsTo(
        Tie.EACH_ROW,
        label,
        new Step.Statement(caused, Actor.ANYONE, underCascade(target, rows.acting())));
  }

  /** An action ignores the caller's grants, but it is a statement of the table's owner. */
  private boolean ownerMayRun(Step.Change action) {
    Relation table = action.relation();
    Actor owner = roles.actor(table.owner());
    return rights.canUse(owner, table.schema())
        && rights.holds(owner, table, Writes.privilege(action.operation()), action.columns());
  }

  private boolean seenAsAnUpdate(Step.Rows rows, ForeignKey key) {
    return rows.moved()
        && version >= FIRST_TO_MOVE_A_ROW_AS_AN_UPDATE
        && key.referenced().is(Relation.Kind.PARTITIONED);
  }

  private static boolean anyNotNull(Relation table, Set<String> columns) {
    return table.columns().stream()
        .anyMatch(column -> column.notNull() && columns.contains(column.name()));
  }

  private Step.Acting underCascade(Relation referencing, Step.Acting acting) {
    if (!shortcuts.actorMatters(referencing)) {
      return Actor.ANYONE.acting();
    }
    Actor owner = roles.actor(referencing.owner()).inCascade();
    return new Step.Acting(
        owner, version >= FIRST_TO_KEEP_THE_ROLE_FOR_AFTER_TRIGGERS ? owner : acting.afterwards());
  }
}
