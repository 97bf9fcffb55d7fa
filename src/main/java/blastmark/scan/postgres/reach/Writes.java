package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.Outcome.Dependence;
import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.ParsedSql;
import blastmark.scan.postgres.snapshot.Policy;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.RewriteRule;
import blastmark.scan.postgres.snapshot.RewriteRule.Condition;
import blastmark.scan.postgres.snapshot.RoutineUse;
import blastmark.scan.postgres.snapshot.ViewQuery;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the server does with a statement, in its own order: privileges, rules, views, policies. */
final class Writes {
  private final RoleGraph roles;
  private final Rights rights;
  private final Routines routines;
  private final RowChanges rows;
  private final RuleActions rules;

  Writes(RoleGraph roles, Rights rights, Routines routines, RowChanges rows) {
    this.roles = roles;
    this.rights = rights;
    this.routines = routines;
    this.rows = rows;
    rules = new RuleActions(roles, rights, routines);
  }

  static Step.Change change(ParsedSql.Write write) {
    return new Step.Change(write.target(), write.operation(), write.columns(), write.only());
  }

  static Privilege privilege(Operation operation) {
    return switch (operation) {
      case INSERT -> Privilege.INSERT;
      case UPDATE -> Privilege.UPDATE;
      case DELETE -> Privilege.DELETE;
      case TRUNCATE -> Privilege.TRUNCATE;
    };
  }

  void run(Step.Statement statement, Outcome outcome) {
    Step.Change change = statement.change();
    Relation relation = change.relation();
    if (!relation.takesWrites()
        || !isPermitted(statement)
        || (!rights.asReplica() && RuleLoops.startAt(relation, change.operation()))) {
      outcome.refuse();
      return;
    }
    Policy.Test policies =
        isChecked(statement)
            ? RowSecurity.verdict(statement.checkedAs(), relation, privilege(change.operation()))
            : Policy.Test.TRUE;
    addCallsFromExpressions(statement, outcome);
    List<RewriteRule> instead =
        relation.rules().isEmpty() ? List.of() : rules.apply(statement, policies, outcome);
    if (!instead.isEmpty()
        && instead.stream().anyMatch(rule -> rule.condition() == Condition.NONE)) {
      return;
    }
    if (relation.is(Relation.Kind.VIEW)) {
      writeView(statement, !instead.isEmpty(), outcome);
    } else if (instead.isEmpty()) {
      writeTable(statement, policies, "", outcome);
    } else if (instead.stream().noneMatch(RewriteRule::replacesEveryRow)) {
      writeTable(statement, policies, RuleActions.diversion(instead), outcome);
    }
  }

  private static boolean isChecked(Step.Statement statement) {
    return statement.checkedAs() != Actor.ANYONE;
  }

  private boolean isPermitted(Step.Statement statement) {
    Step.Change change = statement.change();
    return !isChecked(statement)
        || rights.holds(
            statement.checkedAs(),
            change.relation(),
            privilege(change.operation()),
            change.columns());
  }

  private void addCallsFromExpressions(Step.Statement statement, Outcome outcome) {
    Relation relation = statement.change().relation();
    for (RoutineUse use : relation.uses()) {
      if (use.place() == RoutineUse.Place.DEFAULT && mayTakeDefault(statement.change(), use)) {
        routines.addPossibleCall(
            use.routine(), statement.acting().now(), "a default of " + relation + " → ", outcome);
      }
    }
    if (isChecked(statement)) {
      addCallsFromPolicies(relation, statement.checkedAs(), statement.acting().now(), outcome);
    }
  }

  private static boolean mayTakeDefault(Step.Change change, RoutineUse use) {
    return change.operation() == Operation.INSERT
        || !Collections.disjoint(change.columns(), use.columns());
  }

  private void addCallsFromPolicies(
      Relation table, Actor checkedAs, Actor caller, Outcome outcome) {
    for (RoutineUse use : table.uses()) {
      if (use.place() == RoutineUse.Place.POLICY && RowSecurity.appliesTo(checkedAs, table)) {
        routines.addPossibleCall(use.routine(), caller, "a policy on " + table + " → ", outcome);
      }
    }
  }

  private void writeView(Step.Statement statement, boolean diverted, Outcome outcome) {
    Step.Change change = statement.change();
    Relation view = change.relation();
    if (view.hasInsteadOfTrigger(change.operation())) {
      routines.fire(change, false, statement.acting(), Dependence.MAYBE, outcome);
      routines.fire(change, true, statement.acting(), Dependence.MAYBE, outcome);
      return;
    }
    ViewQuery query = view.viewQuery();
    Relation base = query == null ? null : query.base();
    if (query == null || base == null || diverted || !canSet(query, change)) {
      outcome.refuse();
      return;
    }
    Actor caller = statement.acting().now();
    Actor checkedAs = checkedBeneath(view, caller);
    Set<String> columns = change.columns().isEmpty() ? Set.of() : behind(query, change.columns());
    if (!columns.isEmpty() && anyTakesOnlyDefault(base, columns)) {
      outcome.refuse();
      return;
    }
    Step.Change beneath = new Step.Change(base, change.operation(), columns, query.only());
    outcome.leadsTo(
        Dependence.PART,
        "view " + view,
        new Step.Statement(beneath, checkedAs, statement.acting()));
    if (change.operation() != Operation.INSERT) {
      for (Relation read : query.filterReads()) {
        if (read != base) {
          outcome.leadsTo(Dependence.PART, "view " + view, new Step.Read(read, checkedAs, caller));
        }
      }
      routines.addPossibleCalls(query.whole(), caller, "view " + view + " → ", outcome);
    }
  }

  private static Set<String> behind(ViewQuery query, Set<String> columns) {
    Set<String> behind = new LinkedHashSet<>(2 * columns.size());
    columns.forEach(column -> behind.add(query.baseColumns().get(column)));
    return behind;
  }

  /**
   * A view turns SET ... = DEFAULT into its own default or NULL, which a column that accepts only
   * DEFAULT refuses.
   */
  private static boolean anyTakesOnlyDefault(Relation base, Set<String> columns) {
    for (Column column : base.columns()) {
      if (column.takesOnlyDefault() && columns.contains(column.name())) {
        return true;
      }
    }
    return false;
  }

  private static boolean canSet(ViewQuery query, Step.Change change) {
    return change.operation() == Operation.DELETE
        || (!query.baseColumns().isEmpty()
            && query.baseColumns().keySet().containsAll(change.columns()));
  }

  /** A security_invoker view is checked as the current user, even inside an ordinary view. */
  private Actor checkedBeneath(Relation view, Actor caller) {
    return view.facts().securityInvoker() ? caller : roles.actor(view.owner()).beneath(caller);
  }

  private void writeTable(
      Step.Statement statement, Policy.Test policies, String diversion, Outcome outcome) {
    Step.Change change = statement.change();
    routines.fire(change, false, statement.acting(), Dependence.MAYBE, outcome);
    if (policies == Policy.Test.TRUE && diversion.isEmpty()) {
      rows.reach(change, statement.acting(), outcome);
      return;
    }
    Step next = rows.step(change, false, statement.acting());
    boolean insert = change.operation() == Operation.INSERT;
    if (policies == Policy.Test.TRUE) {
      outcome.leadsTo(Dependence.MAYBE, diversion, next);
    } else if (policies == Policy.Test.DEPENDS) {
      String label = "a row security policy on " + change.relation();
      outcome.leadsTo(Dependence.MAYBE, label, next);
      // A policy only hides rows from a DELETE, but it fails a statement whose new row it rejects.
      if (change.operation() != Operation.DELETE) {
        outcome.doubts(label);
      }
    } else if (insert || rejectsVisibleRows(statement)) {
      outcome.refuse();
    }
  }

  private static boolean rejectsVisibleRows(Step.Statement statement) {
    return statement.change().operation() == Operation.UPDATE
        && RowSecurity.oldRows(
                statement.checkedAs(), statement.change().relation(), Privilege.UPDATE)
            != Policy.Test.FALSE;
  }

  void read(Step.Read read, Outcome outcome) {
    Relation relation = read.relation();
    if (!rights.holds(read.checkedAs(), relation, Privilege.SELECT, Set.of())) {
      outcome.refuse();
      return;
    }
    addCallsFromPolicies(relation, read.checkedAs(), read.caller(), outcome);
    ViewQuery query = relation.viewQuery();
    if (query != null) {
      Actor checkedAs = checkedBeneath(relation, read.caller());
      query
          .whole()
          .reads()
          .forEach(
              beneath ->
                  outcome.leadsTo(
                      Dependence.PART,
                      "view " + relation,
                      new Step.Read(beneath, checkedAs, read.caller())));
      routines.addPossibleCalls(query.whole(), read.caller(), "view " + relation + " → ", outcome);
    }
  }
}
