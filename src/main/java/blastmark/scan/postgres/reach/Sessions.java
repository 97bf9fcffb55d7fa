package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.Outcome.Dependence;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.RoutineUse;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.ViewQuery;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The statements that an actor can start: those on objects that it can name and has a privilege
 * for.
 */
final class Sessions {
  private static final List<Operation> OPERATIONS = List.of(Operation.values());
  private static final List<Set<String>> NO_COLUMNS = List.of(Set.of());

  private final Snapshot snapshot;
  private final Rights rights;
  private final Routines routines;
  private final Shortcuts shortcuts;
  private final List<Routine> entryRoutines;
  private final List<Relation> callingWhenRead;

  private final RelationsByRole concerns;
  private final Drops drops;
  private final NewRows newRows;
  private final Detours detours;

  /**
   * Relations on which one identity has already started the operation, so that another would add
   * nothing.
   */
  private final RelationsByRole.Candidates settled = new RelationsByRole.Candidates();

  Sessions(
      Snapshot snapshot, RoleGraph roles, Rights rights, Routines routines, Shortcuts shortcuts) {
    this.snapshot = snapshot;
    this.rights = rights;
    this.routines = routines;
    this.shortcuts = shortcuts;
    entryRoutines =
        snapshot.routines().values().stream()
            .filter(
                routine ->
                    Routines.carriesRights(routine)
                        && (!routine.triggerOnly() || routine.firesOnDdl()))
            .toList();
    callingWhenRead =
        snapshot.relations().stream().anyMatch(this::callsWhenRead)
            ? snapshot.relations().stream()
                .filter(relation -> relation.is(Relation.Kind.VIEW) || callsWhenRead(relation))
                .toList()
            : List.of();
    concerns = new RelationsByRole(snapshot, rights);
    drops = new Drops(snapshot, rights);
    newRows = new NewRows(roles, rights);
    detours = new Detours(snapshot, roles, rights, routines);
  }

  /**
   * Whether reading the relation runs a routine. Any view may be built on it, so if there is one
   * such relation, every view is worth reading.
   */
  private boolean callsWhenRead(Relation relation) {
    ViewQuery query = relation.viewQuery();
    if (query != null) {
      return query.whole().calls().stream()
          .map(snapshot.routines()::get)
          .anyMatch(routine -> routine != null && Routines.carriesRights(routine));
    }
    return !relation.uses().isEmpty()
        && relation.uses().stream()
            .anyMatch(
                use ->
                    use.place() == RoutineUse.Place.POLICY
                        && Routines.carriesRights(use.routine()));
  }

  void run(Step.Session session, Outcome outcome) {
    Actor actor = session.actor();
    if (session.freedom() == Step.Freedom.DETOURS) {
      detours.start(actor, outcome);
      return;
    }
    startOnRelations(session, outcome);
    entryRoutines.forEach(routine -> startRoutine(session, routine, outcome));
    snapshot
        .wrappedRoutines()
        .forEach(
            routine ->
                routines.addPossibleCall(routine, actor, "an operator, cast or type → ", outcome));
    for (Relation relation : callingWhenRead) {
      if (canStartOn(session, relation)
          && rights.holds(actor, relation, Privilege.SELECT, Set.of())) {
        outcome.leadsTo(Dependence.CHOICE, "", new Step.Read(relation, actor, actor));
      }
    }
  }

  void run(Step.Allowed allowed, Outcome outcome) {
    Step.Acting acting = allowed.actor().acting();
    for (Relation relation : snapshot.relations()) {
      for (Operation operation : Operation.values()) {
        if (!allowed.writes().test(relation, operation)) {
          continue;
        }
        if (operation == Operation.TRUNCATE) {
          outcome.leadsTo(
              Dependence.CHOICE, "", new Step.Truncation(relation, true, allowed.actor()));
          continue;
        }
        List<String> written = allowed.columns().apply(relation, operation);
        for (Set<String> columns : columnChoices(relation, operation, written)) {
          outcome.leadsTo(
              Dependence.CHOICE,
              "",
              new Step.Statement(
                  new Step.Change(relation, operation, columns, false), Actor.ANYONE, acting));
        }
      }
    }
  }

  private boolean canName(Step.Session session, Schema schema) {
    boolean itself = rights.canUse(session.actor(), schema);
    return session.freedom() == Step.Freedom.PREPARED
        ? !itself && rights.anIdentityCanUse(schema)
        : itself;
  }

  /** Under row security, a prepared statement is parsed again for each role. */
  private boolean canStartOn(Step.Session session, Relation relation) {
    return canName(session, relation.schema())
        && (session.freedom() != Step.Freedom.PREPARED
            || relation.facts().rowSecurity() == Relation.RowSecurity.OFF);
  }

  /**
   * TRUNCATE cannot be prepared, since it looks its table up each time. Nor can COPY, which is the
   * only way past rules that loop.
   */
  private static boolean canBePrepared(Relation relation, Operation operation) {
    return operation != Operation.TRUNCATE && !RuleLoops.startAt(relation, operation);
  }

  private void startRoutine(Step.Session session, Routine routine, Outcome outcome) {
    Actor actor = session.actor();
    if (routine.firesOnDdl()) {
      outcome.leadsTo(
          Dependence.OPTIONAL,
          "event trigger → " + Routines.label(routine),
          routines.call(routine, actor));
    } else if (!routine.triggerOnly() && canName(session, routine.schema())) {
      routines.addPossibleCall(routine, actor, "", outcome);
    }
  }

  private void startOnRelations(Step.Session session, Outcome outcome) {
    RelationsByRole.Candidates candidates = concerns.of(session.actor());
    BitSet any = (BitSet) candidates.toDrop.clone();
    for (Operation operation : OPERATIONS) {
      candidates.to(operation).andNot(settled.to(operation));
      any.or(candidates.to(operation));
    }
    for (int index = any.nextSetBit(0); index >= 0; index = any.nextSetBit(index + 1)) {
      Relation relation = snapshot.relations().get(index);
      if (relation.takesWrites()) {
        startOn(session, relation, candidates, outcome);
      }
    }
  }

  private void startOn(
      Step.Session session,
      Relation relation,
      RelationsByRole.Candidates candidates,
      Outcome outcome) {
    Actor actor = session.actor();
    if (candidates.toDrop.get(relation.index())
        && session.freedom() != Step.Freedom.UNKNOWN_SQL
        && !relation.is(Relation.Kind.VIEW)) {
      drops.start(actor, relation, outcome);
    }
    if (!canStartOn(session, relation)) {
      return;
    }
    for (int i = 0; i < OPERATIONS.size(); i++) {
      if (candidates.to(OPERATIONS.get(i)).get(relation.index())) {
        start(session, relation, OPERATIONS.get(i), outcome);
      }
    }
  }

  private void start(
      Step.Session session, Relation relation, Operation operation, Outcome outcome) {
    boolean prepared = session.freedom() == Step.Freedom.PREPARED;
    if (prepared && !canBePrepared(relation, operation)) {
      return;
    }
    Actor actor = session.actor();
    boolean whole = rights.holds(actor, relation, Writes.privilege(operation));
    if (operation != Operation.TRUNCATE) {
      startWrite(actor, relation, operation, whole, outcome);
    } else if (whole && !relation.is(Relation.Kind.VIEW)) {
      startTruncate(actor, relation, outcome);
    }
    if (whole
        && (prepared || session.freedom() == Step.Freedom.CONNECTION)
        && isAlikeForAll(relation, operation)) {
      settled.to(operation).set(relation.index());
    }
  }

  private boolean isAlikeForAll(Relation relation, Operation operation) {
    return !shortcuts.actorMatters(relation)
        && (operation == Operation.TRUNCATE
            ? relation.children().isEmpty() && relation.referencedBy().isEmpty()
            : relation.facts().rowSecurity() == Relation.RowSecurity.OFF);
  }

  private void startTruncate(Actor actor, Relation table, Outcome outcome) {
    String source = rights.source(actor, table, Privilege.TRUNCATE);
    outcome.leadsTo(Dependence.CHOICE, source, new Step.Truncation(table, true, actor));
    if (table.holdsRows() && !table.children().isEmpty()) {
      outcome.leadsTo(Dependence.CHOICE, source, new Step.Truncation(table, false, actor));
    }
  }

  private void startWrite(
      Actor actor, Relation relation, Operation operation, boolean whole, Outcome outcome) {
    Privilege privilege = Writes.privilege(operation);
    List<String> granted = whole ? List.of() : rights.grantedColumns(actor, relation, privilege);
    if (!whole && granted.isEmpty()) {
      return;
    }
    String source = rights.source(actor, relation, privilege);
    if (whole && Shortcuts.isPlain(relation, operation)) {
      outcome.leadsTo(Dependence.CHOICE, source, new Step.PlainWrite(relation, operation));
      return;
    }
    if (operation == Operation.INSERT
        && startHinderedInsert(actor, relation, whole, source, outcome)) {
      return;
    }
    Step.Acting acting = actor.acting();
    for (Set<String> columns :
        columnChoices(relation, operation, whole ? relation.columnNames() : granted)) {
      Step.Change change = new Step.Change(relation, operation, columns, false);
      outcome.leadsTo(Dependence.CHOICE, source, new Step.Statement(change, actor, acting));
      if (relation.holdsRows() && !relation.children().isEmpty()) {
        outcome.leadsTo(
            Dependence.CHOICE,
            source,
            new Step.Statement(new Step.Change(relation, operation, columns, true), actor, acting));
      }
      // A statement that matches no row passes every policy, and still fires statement triggers.
      if (RowSecurity.appliesTo(actor, relation)) {
        routines.fire(change, false, acting, Dependence.OPTIONAL, outcome);
      }
    }
  }

  /**
   * Starts the ways round an obstacle to INSERT. If there is no obstacle, starts nothing and
   * returns false.
   */
  private boolean startHinderedInsert(
      Actor actor, Relation relation, boolean whole, String source, Outcome outcome) {
    if (RuleLoops.startAt(relation, Operation.INSERT)) {
      detours.startCopy(actor, relation, source, outcome);
      return true;
    }
    if (whole && !relation.is(Relation.Kind.VIEW)) {
      return false;
    }
    Optional<NewRows.Refusal> refusal = newRows.refusal(actor, relation);
    refusal.ifPresent(refused -> startRefusedInsert(actor, relation, refused, outcome));
    return refusal.isPresent();
  }

  private void startRefusedInsert(
      Actor actor, Relation relation, NewRows.Refusal refusal, Outcome outcome) {
    Step.Acting acting = actor.acting();
    Step.Change insert = new Step.Change(relation, Operation.INSERT, Set.of(), false);
    if (refusal.dependsOnCode()) {
      outcome.leadsTo(
          Dependence.OPTIONAL,
          "a trigger that fills in " + refusal.unfilled(),
          new Step.Statement(insert, actor, acting));
    } else {
      // An INSERT of no rows still fires statement triggers.
      routines.fire(insert.on(refusal.table()), false, acting, Dependence.OPTIONAL, outcome);
    }
  }

  /**
   * Tries each column alone, since a trigger that refuses a change to one column may allow the
   * others.
   */
  private List<Set<String>> columnChoices(
      Relation relation, Operation operation, List<String> columns) {
    if (operation != Operation.UPDATE) {
      return NO_COLUMNS;
    }
    List<Set<String>> choices = new ArrayList<>(2);
    boolean hasAPlainOne = false;
    for (String column : columns) {
      boolean plain = !relation.is(Relation.Kind.VIEW) && !shortcuts.isSignificant(column);
      if (!plain || !hasAPlainOne) {
        choices.add(Set.of(column));
      }
      hasAPlainOne |= plain;
    }
    return choices;
  }
}
