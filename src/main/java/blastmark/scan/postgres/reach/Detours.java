package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.routine.Body;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.List;
import java.util.Set;

/**
 * The ways around plain statements. COPY ignores a table's rules, and a role can put a SECURITY
 * DEFINER trigger function on a table of its own, and fire it with any row.
 */
final class Detours {
  private final Snapshot snapshot;
  private final Rights rights;
  private final Routines routines;
  private final NewRows newRows;
  private final List<Relation> withInsertRules;
  private final List<Routine> attachable;

  Detours(Snapshot snapshot, RoleGraph roles, Rights rights, Routines routines) {
    this.snapshot = snapshot;
    this.rights = rights;
    this.routines = routines;
    newRows = new NewRows(roles, rights);
    withInsertRules =
        snapshot.relations().stream()
            .filter(relation -> !relation.rules().isEmpty() && relation.hasRuleOn(Operation.INSERT))
            .toList();
    attachable = attachable(snapshot, rights).stream().filter(this::isWorthFollowing).toList();
  }

  /** The definer trigger functions that the login can put on a table of its own. */
  static List<Routine> attachable(Snapshot snapshot, Rights rights) {
    boolean makesTables =
        rights.canCreateTemporaryObjects()
            || snapshot.schemas().stream().anyMatch(rights::anIdentityCanCreateIn);
    return snapshot.routines().values().stream()
        .filter(
            routine ->
                makesTables
                    && routine.securityDefiner()
                    && routine.triggerOnly()
                    && !routine.firesOnDdl())
        .filter(rights::anIdentityCanCall)
        .toList();
  }

  /**
   * Most such functions only add to a log, which destroys nothing. What unknown SQL does is not
   * guessed at.
   */
  private boolean isWorthFollowing(Routine routine) {
    Body body = routines.body(routine);
    return !body.has(Body.Trait.RUNS_UNKNOWN_SQL)
        && (!body.drops().isEmpty()
            || body.writes().stream().anyMatch(this::mayDoMoreThanInsert)
            || body.calls().stream().anyMatch(name -> !routines.named(name).isEmpty()));
  }

  private boolean mayDoMoreThanInsert(Body.Write write) {
    return write.operation() != Operation.INSERT
        || snapshot.relationsByName().getOrDefault(write.target().name(), List.of()).stream()
            .anyMatch(target -> !target.triggers().isEmpty() || !target.rules().isEmpty());
  }

  boolean exist() {
    return !withInsertRules.isEmpty() || !attachable.isEmpty();
  }

  void start(Actor actor, Outcome outcome) {
    for (Relation relation : withInsertRules) {
      if (rights.canUse(actor, relation.schema())
          && rights.holds(actor, relation, Privilege.INSERT, Set.of())
          && !newRows.refusesCopy(actor, relation)) {
        startCopy(actor, relation, rights.source(actor, relation, Privilege.INSERT), outcome);
      }
    }
    for (Routine routine : attachable) {
      if (rights.canUse(actor, routine.schema())) {
        routines.addPossibleCall(routine, actor, "a trigger on a table of its own → ", outcome);
      }
    }
  }

  /**
   * COPY ignores rules. It is refused under row security, and works on a view only through a
   * trigger.
   */
  void startCopy(Actor actor, Relation relation, String source, Outcome outcome) {
    Step.Acting acting = actor.acting();
    Step.Change insert = new Step.Change(relation, Operation.INSERT, Set.of(), false);
    if (relation.hasInsteadOfTrigger(Operation.INSERT)) {
      routines.fire(insert, true, acting, Outcome.Dependence.OPTIONAL, outcome);
    } else if (relation.is(Relation.Kind.VIEW) || RowSecurity.appliesTo(actor, relation)) {
      return;
    } else {
      outcome.leadsTo(
          Outcome.Dependence.CHOICE,
          Route.DIRECT.then(source).then("COPY").text(),
          new Step.Rows(insert, false, acting));
    }
    routines.fire(insert, false, acting, Outcome.Dependence.OPTIONAL, outcome);
  }
}
