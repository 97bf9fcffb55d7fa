package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.RoutineUse;
import blastmark.scan.postgres.snapshot.ViewQuery;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether an INSERT can make a row that the table accepts, using only the columns that grants and
 * views let it name. If a rule or a trigger takes over the row, we assume that it is accepted.
 *
 * <p>A domain's NOT NULL does not make a column required, since COPY can leave the column out. A
 * NOT NULL on one partition alone is not looked at.
 */
final class NewRows {
  /**
   * A table that refuses every row that the statement can give it.
   *
   * @param unfilled the NOT NULL column that is left empty; null if a default fails instead
   */
  record Refusal(Relation table, @Nullable String unfilled) {
    /** Whether a trigger or other code may still fill in the column, or send the row elsewhere. */
    boolean dependsOnCode() {
      return unfilled != null && hasCodeBeforeChecks(table, Operation.INSERT, Set.of());
    }
  }

  private final RoleGraph roles;
  private final Rights rights;

  NewRows(RoleGraph roles, Rights rights) {
    this.roles = roles;
    this.rights = rights;
  }

  Optional<Refusal> refusal(Actor caller, Relation named) {
    return refusal(caller, caller, named, named.columnNames());
  }

  /**
   * Why the table refuses an INSERT that can fill only these columns and has the author's
   * privileges, if it does.
   */
  Optional<Refusal> refusal(Actor caller, Actor author, Relation named, Collection<String> filled) {
    Set<String> given = new HashSet<>(filled);
    Set<String> defaulted = Set.of();
    Set<Relation> seen = new HashSet<>();
    Actor checkedAs = author;
    boolean defaultFails = false;
    for (Relation relation = named; seen.add(relation) && !isTakenOver(relation); ) {
      if (!rights.holds(checkedAs, relation, Privilege.INSERT)) {
        List<String> granted = rights.grantedColumns(checkedAs, relation, Privilege.INSERT);
        if (granted.isEmpty()) {
          break;
        }
        given.retainAll(granted);
      }
      given.addAll(defaulted);
      defaultFails |= cannotRunADefault(caller, relation, given);
      ViewQuery query = relation.viewQuery();
      if (query == null) {
        return refusalBy(relation, given, defaultFails);
      }
      Relation base = query.base();
      if (base == null) {
        break;
      }
      defaulted = beneath(query, withDefaults(relation, defaulted));
      given = beneath(query, given);
      checkedAs = relation.facts().securityInvoker() ? caller : roles.actor(relation.owner());
      relation = base;
    }
    return Optional.empty();
  }

  /** COPY ignores rules, so the table's own demands decide. */
  boolean refusesCopy(Actor actor, Relation table) {
    Set<String> given =
        Set.copyOf(
            rights.holds(actor, table, Privilege.INSERT)
                ? table.columnNames()
                : rights.grantedColumns(actor, table, Privilege.INSERT));
    return refusalBy(table, given, cannotRunADefault(actor, table, given))
        .filter(refusal -> !refusal.dependsOnCode())
        .isPresent();
  }

  private static Optional<Refusal> refusalBy(
      Relation table, Set<String> given, boolean defaultFails) {
    if (defaultFails) {
      return Optional.of(new Refusal(table, null));
    }
    return table.columns().stream()
        .filter(
            column -> column.notNull() && !column.hasDefault() && !given.contains(column.name()))
        .findFirst()
        .map(column -> new Refusal(table, column.name()));
  }

  private static boolean isTakenOver(Relation relation) {
    return relation.is(Relation.Kind.FOREIGN)
        || relation.hasRuleOn(Operation.INSERT)
        || relation.hasInsteadOfTrigger(Operation.INSERT);
  }

  /** A default runs as the caller, even inside a view or a rule. */
  private boolean cannotRunADefault(Actor caller, Relation relation, Set<String> given) {
    return !caller.isStandIn()
        && (lacksASequence(caller, relation, given) || lacksARoutine(caller, relation, given));
  }

  private boolean lacksARoutine(Actor caller, Relation relation, Set<String> given) {
    return relation.uses().stream()
        .filter(use -> use.place() == RoutineUse.Place.DEFAULT && use.alwaysCalled())
        .filter(use -> !given.containsAll(use.columns()))
        .anyMatch(use -> !rights.canExecute(caller, use.routine()));
  }

  private boolean lacksASequence(Actor caller, Relation relation, Set<String> given) {
    return relation.sequences().stream()
        .filter(use -> use.alwaysDrawn() && !given.containsAll(use.columns()))
        .anyMatch(
            use ->
                !rights.holds(caller, use.sequence(), Privilege.USAGE)
                    && !rights.holds(caller, use.sequence(), Privilege.UPDATE));
  }

  private static Set<String> withDefaults(Relation view, Set<String> columns) {
    Set<String> all = new HashSet<>(columns);
    view.columns().stream().filter(Column::hasDefault).forEach(column -> all.add(column.name()));
    return all;
  }

  private static Set<String> beneath(ViewQuery query, Set<String> columns) {
    Set<String> beneath = new HashSet<>();
    query
        .baseColumns()
        .forEach(
            (column, baseColumn) -> {
              if (columns.contains(column)) {
                beneath.add(baseColumn);
              }
            });
    return beneath;
  }

  /**
   * A partition's own triggers count too. So does a foreign partition, since this server checks
   * nothing for it.
   */
  static boolean hasCodeBeforeChecks(Relation table, Operation operation, Set<String> updated) {
    return table.is(Relation.Kind.FOREIGN)
        || table.triggers().stream()
            .anyMatch(
                trigger ->
                    trigger.before() && trigger.forEachRow() && trigger.firesOn(operation, updated))
        || (table.is(Relation.Kind.PARTITIONED)
            && table.children().stream()
                .anyMatch(child -> hasCodeBeforeChecks(child, operation, updated)));
  }
}
