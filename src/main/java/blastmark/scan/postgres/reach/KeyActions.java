package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.Outcome.Dependence;
import blastmark.scan.postgres.snapshot.ForeignKey;
import blastmark.scan.postgres.snapshot.ParsedSql;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.RewriteRule;
import java.util.Collections;
import java.util.Set;

/** What a foreign key does to the referencing table when a referenced row is deleted or changed. */
final class KeyActions {
  private static final int FIRST_TO_MOVE_A_ROW_AS_AN_UPDATE = 15;
  private static final int FIRST_TO_KEEP_THE_ROLE_FOR_AFTER_TRIGGERS = 18;

  private final int version;
  private final RoleGraph roles;
  private final Rights rights;
  private final Routines routines;
  private final Shortcuts shortcuts;

  KeyActions(int version, RoleGraph roles, Rights rights, Routines routines, Shortcuts shortcuts) {
    this.version = version;
    this.roles = roles;
    this.rights = rights;
    this.routines = routines;
    this.shortcuts = shortcuts;
  }

  void follow(Step.Rows rows, ForeignKey key, Outcome outcome) {
    Step.Change change = rows.change();
    boolean delete = change.operation() == Operation.DELETE;
    ForeignKey.Action action = delete ? key.onDelete() : key.onUpdate();
    Set<String> columns = delete ? key.clearedOnDelete() : key.columns();
    if (action == ForeignKey.Action.NONE
        || rights.asReplica()
        || (delete
            ? seenAsAnUpdate(rows, key)
            : Collections.disjoint(change.columns(), key.key()))) {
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
    Step.Acting acting = underCascade(target, rows.acting());
    Step next = new Step.Statement(caused, Actor.ANYONE, acting);
    if (!ownerMayRun(caused, key) || isRewrittenAway(caused)) {
      if (mayDoWithoutTheAction(change, key)) {
        outcome.doubts("the foreign key of " + target);
      } else {
        outcome.refuse();
      }
    } else if (!emptiesARequiredColumn(action, caused)) {
      outcome.leadsTo(Dependence.EACH_ROW, label, next);
    } else if (NewRows.hasCodeBeforeChecks(target, Operation.UPDATE, columns)
        || target.hasRuleOn(Operation.UPDATE)) {
      outcome.leadsTo(Dependence.OPTIONAL, label, next);
    } else {
      routines.fire(caused, false, acting, Dependence.OPTIONAL, outcome);
    }
  }

  /**
   * Whether the statement can change something without starting the key's action. The action runs
   * only when a row of the table itself loses a key that has no NULL in it.
   */
  private static boolean mayDoWithoutTheAction(Step.Change change, ForeignKey key) {
    Relation table = change.relation();
    boolean update = change.operation() == Operation.UPDATE;
    return !key.key().containsAll(change.columns())
        || table.columns().stream()
            .anyMatch(column -> !column.notNull() && key.key().contains(column.name()))
        || (!change.only() && !table.children().isEmpty())
        || table.hasRuleOn(change.operation())
        || table.triggers().stream()
            .filter(trigger -> update || trigger.before() || !trigger.forEachRow())
            .anyMatch(trigger -> trigger.firesOn(change.operation(), change.columns()));
  }

  /** A key's action ignores the caller's grants, but runs with those of the table's owner. */
  private boolean ownerMayRun(Step.Change action, ForeignKey key) {
    Relation table = action.relation();
    Actor owner = roles.actor(table.owner());
    return rights.canUse(owner, table.schema())
        && rights.holds(owner, table, Privilege.SELECT, key.columns())
        && rights.holds(owner, table, Writes.privilege(action.operation()), action.columns());
  }

  /** The server raises an error if rules leave no statement of the action's own kind. */
  private static boolean isRewrittenAway(Step.Change action) {
    boolean replaced = false;
    for (RewriteRule rule : action.relation().rules()) {
      if (rule.event() == action.operation()) {
        replaced |= rule.instead() && rule.condition() == RewriteRule.Condition.NONE;
        for (ParsedSql.Write write : rule.actions().writes()) {
          if ((rule.instead() && write.operation() == action.operation()) || mayBeReplaced(write)) {
            return false;
          }
        }
      }
    }
    return replaced;
  }

  private static boolean mayBeReplaced(ParsedSql.Write write) {
    return write.target().is(Relation.Kind.VIEW) || write.target().hasRuleOn(write.operation());
  }

  private boolean seenAsAnUpdate(Step.Rows rows, ForeignKey key) {
    return rows.moved()
        && version >= FIRST_TO_MOVE_A_ROW_AS_AN_UPDATE
        && key.referenced().is(Relation.Kind.PARTITIONED);
  }

  private static boolean emptiesARequiredColumn(ForeignKey.Action action, Step.Change caused) {
    return action != ForeignKey.Action.CASCADE
        && caused.relation().columns().stream()
            .filter(column -> action == ForeignKey.Action.SET_NULL || !column.hasDefault())
            .anyMatch(column -> column.notNull() && caused.columns().contains(column.name()));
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
