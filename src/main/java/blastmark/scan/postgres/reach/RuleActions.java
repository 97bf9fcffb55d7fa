package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.Outcome.Dependence;
import blastmark.scan.postgres.snapshot.ParsedSql;
import blastmark.scan.postgres.snapshot.Policy;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.RewriteRule;
import blastmark.scan.postgres.snapshot.RewriteRule.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statements that a relation's rules add to a write, or put in its place. */
final class RuleActions {
  private final RoleGraph roles;
  private final Routines routines;
  private final NewRows newRows;
  private final boolean asReplica;

  RuleActions(RoleGraph roles, Rights rights, Routines routines) {
    this.roles = roles;
    this.routines = routines;
    newRows = new NewRows(roles, rights);
    asReplica = rights.asReplica();
  }

  /** Returns the rules that act instead of the statement. */
  List<RewriteRule> apply(Step.Statement statement, Policy.Test policies, Outcome outcome) {
    List<RewriteRule> instead = new ArrayList<>();
    for (RewriteRule rule : statement.change().relation().rules()) {
      if (rule.event() == statement.change().operation() && (rule.always() || !asReplica)) {
        applyRule(statement, rule, policies, outcome);
        if (rule.instead()) {
          instead.add(rule);
        }
      }
    }
    return instead;
  }

  /**
   * A single conditional rule leaves some rows to the table. Several together may divert every row.
   */
  static String diversion(List<RewriteRule> rules) {
    List<RewriteRule> diverting = rules.stream().filter(RewriteRule::replacesSomeRows).toList();
    return diverting.stream()
        .filter(rule -> diverting.size() > 1 || rule.condition() == Condition.CODE)
        .map(rule -> "the condition of rule " + rule.name())
        .findFirst()
        .orElse("");
  }

  /**
   * A rule's actions run with the rights of the relation's owner, even on a security_invoker view.
   */
  private void applyRule(
      Step.Statement statement, RewriteRule rule, Policy.Test policies, Outcome outcome) {
    if (rule.condition() == Condition.NEVER_TRUE) {
      return;
    }
    Relation relation = statement.change().relation();
    Actor owner = roles.actor(relation.owner()).beneath(statement.acting().now());
    Actor caller = statement.acting().now();
    boolean needsOldRows = rule.usesRows() && rule.event() != Operation.INSERT;
    boolean certain =
        rule.condition() != Condition.CODE && (!needsOldRows || policies == Policy.Test.TRUE);
    String label = "rule " + rule.name() + " on " + relation;
    for (ParsedSql.Write action : rule.actions().writes()) {
      Step.Statement next = new Step.Statement(Writes.change(action), owner, statement.acting());
      Optional<NewRows.Refusal> refusal =
          action.operation() == Operation.INSERT
              ? newRows.refusal(caller, owner, action.target(), action.filled())
              : Optional.empty();
      if (refusal.isPresent()) {
        applyRefusedInsert(rule, label, next, refusal.get(), outcome);
      } else {
        outcome.leadsTo(certain ? Dependence.PART : Dependence.CONDITIONAL_PART, label, next);
      }
    }
    for (Relation read : rule.actions().reads()) {
      if (read != relation || needsOldRows) {
        outcome.leadsTo(Dependence.PART, label, new Step.Read(read, owner, caller));
      }
    }
    routines.addPossibleCalls(rule.where(), caller, label + " → ", outcome);
    routines.addPossibleCalls(rule.actions(), caller, label + " → ", outcome);
  }

  /**
   * A rule's INSERT that the table refuses fails the statement only when it produces a row. COPY
   * never runs it.
   */
  private void applyRefusedInsert(
      RewriteRule rule,
      String label,
      Step.Statement insert,
      NewRows.Refusal refusal,
      Outcome outcome) {
    if (refusal.dependsOnCode()) {
      outcome.leadsTo(Dependence.CONDITIONAL_PART, label, insert);
    } else {
      routines.fire(
          insert.change().on(refusal.table()),
          false,
          insert.acting(),
          Dependence.OPTIONAL,
          outcome);
    }
    if (rule.condition() != Condition.ROWS) {
      outcome.doubts(label);
    }
  }
}
