package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.Outcome.Dependence;
import blastmark.scan.postgres.routine.Body;
import blastmark.scan.postgres.routine.Body.Trait;
import blastmark.scan.postgres.routine.Name;
import blastmark.scan.postgres.snapshot.ParsedSql;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.Trigger;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What follows when a routine runs or a trigger fires. These effects count as possible, never as
 * certain.
 */
final class Routines {
  private static final Pattern SEARCH_PATH = Pattern.compile("(?i)search_path");
  private static final Pattern DROP = Pattern.compile("(?i)\\bdrop\\b");

  private final Snapshot snapshot;
  private final RoleGraph roles;
  private final Rights rights;

  /**
   * Whether any table forces row security. If so, even a definer routine acts differently during a
   * cascade.
   */
  private final boolean forcesRowSecurity;

  private final Map<Routine, Body> bodies = new ConcurrentHashMap<>();
  private final Map<String, List<Relation>> relationsByName;
  private final Map<String, List<Routine>> routinesByName;

  Routines(Snapshot snapshot, RoleGraph roles, Rights rights) {
    this.snapshot = snapshot;
    this.roles = roles;
    this.rights = rights;
    forcesRowSecurity =
        snapshot.relations().stream()
            .anyMatch(table -> table.facts().rowSecurity() == Relation.RowSecurity.FORCED);
    relationsByName = snapshot.relationsByName();
    routinesByName =
        snapshot.routines().values().stream().collect(Collectors.groupingBy(Routine::name));
  }

  Body body(Routine routine) {
    return bodies.computeIfAbsent(routine, Body::of);
  }

  /**
   * Whether running the routine can do more than its caller could by typing the same statements.
   * That is so if it runs with its owner's rights, or if its names were resolved when it was
   * created.
   */
  static boolean carriesRights(Routine routine) {
    return routine.securityDefiner() || routine.parsedBody() != null;
  }

  boolean dependsOnCaller(Routine routine) {
    Body body = body(routine);
    return (!routine.securityDefiner() || forcesRowSecurity)
        && (!body.writes().isEmpty()
            || !body.drops().isEmpty()
            || body.has(Trait.RUNS_UNKNOWN_SQL)
            || body.has(Trait.HAS_UNFOLLOWED_STATEMENT)
            || body.reads().stream().anyMatch(name -> relationsByName.containsKey(name.name()))
            || body.calls().stream()
                .anyMatch(name -> name.isOpen() || routinesByName.containsKey(name.name())));
  }

  /**
   * A routine that is not SECURITY DEFINER counts too, since inside an expression it may run as the
   * owner of whatever led there.
   */
  boolean mattersInAnExpression(Routine routine) {
    return carriesRights(routine) || dependsOnCaller(routine);
  }

  boolean anyoneMayCall(Routine routine) {
    return rights.canExecute(Actor.ANYONE, routine);
  }

  Step call(Routine routine, Actor caller) {
    return call(routine, caller, true);
  }

  private Step call(Routine routine, Actor caller, boolean anyText) {
    return new Step.Call(
        routine,
        routine.securityDefiner() ? roles.actor(routine.owner()).beneath(caller) : caller,
        anyText);
  }

  /**
   * Whether the text that a routine passes to other routines may come from its caller, or contain a
   * DROP.
   */
  private static boolean mayPassOnAnyText(Step.Call call) {
    return (call.anyText() && call.routine().takesText())
        || DROP.matcher(call.routine().source()).find();
  }

  static String label(Routine routine) {
    return (routine.securityDefiner() ? "SECURITY DEFINER " : "") + routine.qualifiedName() + "()";
  }

  /**
   * Adds a call that may happen in SQL that is already parsed. Such a call needs EXECUTE, but no
   * USAGE on the schema.
   */
  void addPossibleCall(Routine routine, Actor caller, String place, Outcome outcome) {
    if (mattersInAnExpression(routine) && rights.canExecute(caller, routine)) {
      outcome.leadsTo(Dependence.OPTIONAL, place + label(routine), call(routine, caller));
    }
  }

  void addPossibleCalls(ParsedSql sql, Actor caller, String place, Outcome outcome) {
    for (long id : sql.calls()) {
      Routine routine = snapshot.routines().get(id);
      if (routine != null && rights.canExecute(caller, routine)) {
        outcome.leadsTo(Dependence.OPTIONAL, place + label(routine), call(routine, caller));
      }
    }
  }

  /** Fires either the row triggers or the statement triggers of a change. */
  void fire(
      Step.Change change,
      boolean forEachRow,
      Step.Acting acting,
      Dependence dependence,
      Outcome outcome) {
    for (Trigger trigger : change.relation().triggers()) {
      Routine routine = trigger.routine();
      if (routine != null
          && trigger.forEachRow() == forEachRow
          && trigger.firesOn(change.operation(), change.columns())) {
        String label = "trigger " + trigger.name() + " on " + change.relation().qualifiedName();
        Actor actor = trigger.before() || trigger.insteadOf() ? acting.now() : acting.afterwards();
        outcome.leadsTo(dependence, label, call(routine, actor));
        if (forEachRow && trigger.before() && maySkipTheRow(body(routine), change.operation())) {
          outcome.doubts(label);
        }
      }
    }
  }

  /**
   * A trigger that returns NEW in a DELETE, or OLD in any other write, skips the row as returning
   * NULL does.
   */
  private static boolean maySkipTheRow(Body body, Operation operation) {
    boolean returnsTheOtherRow =
        operation == Operation.DELETE
            ? !body.has(Trait.RETURNS_OLD)
            : body.has(Trait.RETURNS_OLD) && !body.has(Trait.RETURNS_NEW);
    return !body.has(Trait.COMPILED) && (body.has(Trait.RETURNS_NULL) || returnsTheOtherRow);
  }

  void run(Step.Call call, Outcome outcome) {
    Routine routine = call.routine();
    Body body = body(routine);
    if (body.has(Trait.RAISES)
        || (body.has(Trait.RUNS_UNKNOWN_SQL) && !call.actor().isSuperuser())) {
      outcome.doubts(label(routine));
    }
    if (body.has(Trait.RUNS_UNKNOWN_SQL)) {
      Step.Freedom freedom =
          body.has(Trait.RUNS_CALLERS_SQL) && call.anyText()
              ? Step.Freedom.CALLERS_SQL
              : Step.Freedom.UNKNOWN_SQL;
      outcome.leadsTo(
          Dependence.OPTIONAL,
          "dynamic SQL",
          new Step.Session(
              roles.freeActor(call.actor().role().id()).beneath(call.actor()), freedom));
    }
    body.writes().forEach(write -> runWrite(call, write, outcome));
    body.reads()
        .forEach(
            name ->
                relations(call, name, outcome)
                    .forEach(relation -> read(relation, call.actor(), outcome)));
    // Unknown SQL already reaches every routine, so skip names that are known only at run time.
    body.calls().stream()
        .filter(name -> !name.isOpen() || !body.has(Trait.RUNS_UNKNOWN_SQL))
        .forEach(name -> runCall(call, name, outcome));
    body.drops().forEach(name -> runDrop(call, name, outcome));
    ParsedSql parsed = routine.parsedBody();
    if (parsed != null) {
      parsed.writes().forEach(write -> write(Writes.change(write), call.actor(), outcome));
      parsed.reads().forEach(relation -> read(relation, call.actor(), outcome));
      addPossibleCalls(parsed, call.actor(), "", outcome);
    }
  }

  private void runWrite(Step.Call call, Body.Write write, Outcome outcome) {
    for (Relation target : relations(call, write.target(), outcome)) {
      if (write.readsTarget() && !rights.holds(call.actor(), target, Privilege.SELECT, Set.of())) {
        outcome.doubts(label(call.routine()));
      }
      for (Set<String> columns : columnChoices(write, target)) {
        write(
            new Step.Change(target, write.operation(), columns, write.only()),
            call.actor(),
            outcome);
      }
    }
  }

  private static List<Set<String>> columnChoices(Body.Write write, Relation target) {
    if (write.operation() != Operation.UPDATE) {
      return List.of(Set.of());
    }
    List<String> all = target.columnNames();
    if (write.columns().isEmpty()) {
      return all.stream().map(Set::of).toList();
    }
    Set<String> named = new LinkedHashSet<>(all);
    named.retainAll(write.columns());
    return named.isEmpty() ? List.of() : List.of(named);
  }

  private void write(Step.Change change, Actor actor, Outcome outcome) {
    Relation target = change.relation();
    if (change.operation() != Operation.TRUNCATE) {
      outcome.leadsTo(Dependence.MAYBE, "", new Step.Statement(change, actor, actor.acting()));
    } else if (rights.holds(actor, target, Privilege.TRUNCATE)) {
      outcome.leadsTo(Dependence.MAYBE, "", new Step.Truncation(target, !change.only(), actor));
    } else {
      outcome.doubts("a missing privilege");
    }
  }

  private static void read(Relation relation, Actor actor, Outcome outcome) {
    outcome.leadsTo(Dependence.MAYBE, "", new Step.Read(relation, actor, actor));
  }

  /** The routines of this name, in any schema. */
  List<Routine> named(Name name) {
    return name.isOpen()
        ? snapshot.routines().values().stream()
            .filter(routine -> name.matchesName(routine.name()))
            .toList()
        : routinesByName.getOrDefault(name.name(), List.of());
  }

  private void runCall(Step.Call call, Name name, Outcome outcome) {
    for (Routine callee : visible(call, name, named(name), Routine::schema, outcome)) {
      if (!rights.canExecute(call.actor(), callee)) {
        outcome.doubts(label(callee));
      } else if (!callee.triggerOnly()) {
        outcome.leadsTo(
            Dependence.MAYBE, label(callee), call(callee, call.actor(), mayPassOnAnyText(call)));
      }
    }
  }

  private void runDrop(Step.Call call, Name name, Outcome outcome) {
    for (Relation table : relations(call, name, outcome)) {
      if (call.actor().actsAsOwner(table.owner())
          || call.actor().actsAsOwner(table.schema().owner())) {
        outcome.leadsTo(Dependence.OPTIONAL, "", new Step.Drop(table));
      }
    }
  }

  private List<Relation> relations(Step.Call call, Name name, Outcome outcome) {
    List<Relation> named =
        name.isOpen()
            ? snapshot.relations().stream()
                .filter(relation -> name.matchesName(relation.name()))
                .toList()
            : relationsByName.getOrDefault(name.name(), List.of());
    List<Relation> visible = visible(call, name, named, Relation::schema, outcome);
    return name.schema() == null && !name.isOpen() ? firstOnPath(call, visible) : visible;
  }

  /** A table hides other tables of the same name that come later on the routine's search_path. */
  private static List<Relation> firstOnPath(Step.Call call, List<Relation> visible) {
    List<String> path = fixedPath(call);
    return path == null
        ? visible
        : visible.stream()
            .min(Comparator.comparingInt(relation -> path.indexOf(relation.schema().name())))
            .stream()
            .toList();
  }

  /** Null if the routine has no search_path of its own, or its body may set another. */
  private static @Nullable List<String> fixedPath(Step.Call call) {
    List<String> path = call.routine().searchPath();
    if (path == null || SEARCH_PATH.matcher(call.routine().source()).find()) {
      return null;
    }
    return path.stream()
        .map(schema -> schema.equals("$user") ? call.actor().role().name() : schema)
        .toList();
  }

  /** If the routine sets no search_path, its caller chooses one, so a name may mean any schema. */
  private <T> List<T> visible(
      Step.Call call, Name name, List<T> named, Function<T, Schema> schemaOf, Outcome outcome) {
    List<T> meant =
        named.stream().filter(object -> mayMean(call, name, schemaOf.apply(object))).toList();
    List<T> usable =
        meant.stream()
            .filter(object -> rights.canUse(call.actor(), schemaOf.apply(object)))
            .toList();
    if (usable.isEmpty() && !meant.isEmpty()) {
      outcome.doubts(label(call.routine()));
      return keptParsed(call.routine(), meant, schemaOf);
    }
    return usable;
  }

  /**
   * A body's statements stay parsed. Once it has run as a role that can name an object, every later
   * caller reaches that object too.
   */
  private <T> List<T> keptParsed(Routine routine, List<T> meant, Function<T, Schema> schemaOf) {
    return routine.securityDefiner()
        ? List.of()
        : meant.stream().filter(object -> rights.anIdentityCanUse(schemaOf.apply(object))).toList();
  }

  private static boolean mayMean(Step.Call call, Name name, Schema schema) {
    List<String> path = fixedPath(call);
    if (name.schema() != null || path == null || name.isOpen()) {
      return name.matchesSchema(schema.name());
    }
    return path.contains(schema.name());
  }
}
