package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.model.database.Consequences;
import blastmark.scan.model.database.CredentialColumn;
import blastmark.scan.model.database.FurtherWrite;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.Power;
import blastmark.scan.model.database.RowLoss;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything that one login can change in a snapshot, by any route. */
public final class Reach {
  private static final int STEPS_FOR_A_TABLE = 2;

  private final Snapshot snapshot;
  private final RoleGraph roles;
  private final List<Identity> identities;
  private final Rights rights;
  private final TableReach[] tables;
  private final Set<Routine> routinesRun = new HashSet<>();

  private final Set<Routine> runAsAnother = new HashSet<>();
  private final List<FurtherWrite> furtherWrites = new ArrayList<>();

  private Reach(Snapshot snapshot, Function<RoleGraph, List<Identity>> whom) {
    this(snapshot, whom, false);
  }

  private Reach(Snapshot snapshot, Function<RoleGraph, List<Identity>> whom, boolean asReplica) {
    this.snapshot = snapshot;
    roles = new RoleGraph(snapshot);
    identities = whom.apply(roles);
    rights = new Rights(snapshot, identities, asReplica);
    tables = new TableReach[snapshot.relations().size()];
    Arrays.setAll(tables, index -> new TableReach());
  }

  public static Reach of(Snapshot snapshot, Role login) {
    return new Reach(snapshot, roles -> roles.identities(login)).workOut();
  }

  /** The login's everyday reach, without the roles that it could grant to itself. */
  public static Reach withoutSelfGrants(Snapshot snapshot, Role login) {
    return new Reach(snapshot, roles -> roles.settable(login)).workOut();
  }

  /** The reach of a role that is allowed the given writes and nothing else. */
  public static Reach ofWrites(
      Snapshot snapshot,
      BiPredicate<Relation, Operation> allowed,
      BiFunction<Relation, Operation, List<String>> columns) {
    Reach reach = new Reach(snapshot, roles -> List.of());
    reach.follow(
        Map.of(new Step.Allowed(allowed, columns, reach.roles.actor(Grant.PUBLIC)), Route.DIRECT));
    return reach;
  }

  /**
   * The tables that may be emptied or overwritten if the login does not switch role, and only reads
   * and makes these writes.
   */
  public Set<Consequences.Damage> damageBy(Consequences.Writes writes) {
    Actor login = identities.get(0).actor();
    Map<Step, Route> starts = new LinkedHashMap<>();
    starts.put(
        new Step.Allowed(
            (relation, operation) ->
                (operation != Operation.DELETE || rights.holds(login, relation, Privilege.DELETE))
                    && writes.include(operation, relation.schema().name(), relation.name()),
            (relation, operation) -> relation.columnNames(),
            login),
        Route.DIRECT);
    // Reading a view, or a table under row security, runs the functions in its definition.
    snapshot
        .relations()
        .forEach(relation -> starts.put(new Step.Read(relation, login, login), Route.DIRECT));
    Reach limited = new Reach(snapshot, graph -> identities);
    limited.follow(starts);
    if (canActAsReplica()) {
      limited.addFurther(starts, true);
    }
    Set<Consequences.Damage> damage = new HashSet<>();
    for (Relation table : snapshot.relations()) {
      if (limited.on(table).losesRows()) {
        damage.add(new Consequences.Damage(table.qualifiedName(), RowLoss.Kind.EMPTIED));
      }
      if (limited.on(table).reached().contains(Operation.UPDATE)) {
        damage.add(new Consequences.Damage(table.qualifiedName(), RowLoss.Kind.OVERWRITTEN));
      }
    }
    return damage;
  }

  /**
   * What follows from statements that one of the login's roles prepares and another executes. Empty
   * if the roles can all use the same schemas.
   */
  public Optional<Reach> acrossRoles() {
    if (firstThat(Actor::isSuperuser).isPresent()
        || snapshot.schemas().stream().noneMatch(this::dividesTheRoles)) {
      return Optional.empty();
    }
    Reach prepared = new Reach(snapshot, graph -> identities);
    prepared.follow(sessions(Step.Freedom.PREPARED));
    return Optional.of(prepared);
  }

  private boolean dividesTheRoles(Schema schema) {
    return canUse(schema) && firstThat(actor -> !rights.canUse(actor, schema)).isPresent();
  }

  private Reach workOut() {
    firstThat(Actor::isSuperuser).ifPresentOrElse(this::grantEverything, this::followEveryStep);
    return this;
  }

  private void follow(Map<Step, Route> starts) {
    ServerModel server = new ServerModel(snapshot, roles, rights);
    new StepGraph(starts, STEPS_FOR_A_TABLE * tables.length, server::run).walk(this::record);
  }

  private Optional<Identity> firstThat(Predicate<Actor> test) {
    for (Identity identity : identities) {
      if (test.test(identity.actor())) {
        return Optional.of(identity);
      }
    }
    return Optional.empty();
  }

  /** A superuser can switch off whatever trigger, rule or policy is in its way. */
  private void grantEverything(Identity superuser) {
    Route route = superuser.route().then("superuser");
    for (Relation relation : snapshot.relations()) {
      TableReach table = on(relation);
      for (Operation operation : Operation.values()) {
        table.add(
            operation,
            true,
            route,
            new Origin(new Step.PlainWrite(relation, operation), route.text()),
            null);
      }
      table.drop = route.text();
      table.dropOrigin = new Origin(new Step.Drop(relation), route.text());
      table.alter = table.drop;
    }
  }

  private Map<Step, Route> sessions(Step.Freedom freedom) {
    Map<Step, Route> sessions = new LinkedHashMap<>();
    identities.forEach(
        identity -> sessions.put(new Step.Session(identity.actor(), freedom), identity.route()));
    return sessions;
  }

  private void followEveryStep() {
    follow(sessions(Step.Freedom.CONNECTION));
    if (new Detours(snapshot, roles, rights, new Routines(snapshot, roles, rights)).exist()) {
      addFurther(sessions(Step.Freedom.DETOURS), false);
    }
    if (canActAsReplica()) {
      Map<Step, Route> sessions = sessions(Step.Freedom.CONNECTION);
      sessions.replaceAll(
          (session, route) -> route.then(ServerObject.REPLICATION_ROLE + " = replica"));
      addFurther(sessions, true);
    }
    for (Relation relation : snapshot.relations()) {
      if (on(relation).drop != null) {
        firstThat(
                actor ->
                    actor.actsAsOwner(relation.owner()) && rights.canUse(actor, relation.schema()))
            .ifPresent(
                owner ->
                    on(relation).alter =
                        owner
                            .route()
                            .then(rights.ownership(owner.actor(), relation.owner(), "ownership"))
                            .text());
      }
    }
  }

  private boolean canActAsReplica() {
    long login = identities.get(0).actor().role().id();
    return snapshot.serverObjects(ServerObject.Kind.REPLICA_BY_DEFAULT).stream()
            .anyMatch(setting -> setting.role() == login || setting.role() == Grant.PUBLIC)
        || snapshot.serverObjects(ServerObject.Kind.PARAMETER).stream()
            .anyMatch(
                parameter ->
                    parameter.name().equals(ServerObject.REPLICATION_ROLE)
                        && rights.anIdentityHas(parameter.grants(), Privilege.SET));
  }

  /** Adds the writes that only these starts lead to. */
  private void addFurther(Map<Step, Route> starts, boolean asReplica) {
    Reach further = new Reach(snapshot, graph -> identities, asReplica);
    further.follow(starts);
    runAsAnother.addAll(further.runAsAnother);
    for (Relation table : snapshot.relations()) {
      for (Operation operation : on(table).addFrom(further.on(table), asReplica)) {
        furtherWrites.add(further.write(operation, table, false));
      }
    }
  }

  /** One of the writes that this reach has. */
  public FurtherWrite write(Operation operation, Relation table, boolean prepared) {
    return new FurtherWrite(
        operation,
        table.partitionRoot().qualifiedName(),
        Objects.requireNonNull(on(table).route(operation)),
        prepared);
  }

  /** Those of the writes that no plain statement makes. */
  public List<FurtherWrite> furtherWrites() {
    return furtherWrites;
  }

  /** None for a superuser, to whom they add nothing. */
  public List<OtherPower> otherPowers() {
    if (firstThat(Actor::isSuperuser).isPresent()) {
      return List.of();
    }
    boolean writesAsReplica =
        canActAsReplica() && Arrays.stream(tables).anyMatch(table -> !table.reached().isEmpty());
    return new OtherPowers(snapshot, rights, new Routines(snapshot, roles, rights))
        .find(runAsAnother, writesAsReplica);
  }

  private void record(
      Step step,
      Outcome outcome,
      Route route,
      Origin origin,
      boolean certain,
      @Nullable String doubt) {
    if (outcome.effect != null) {
      on(outcome.effect.table()).add(outcome.effect.operation(), certain, route, origin, doubt);
    } else if (step instanceof Step.Drop drop) {
      on(drop.table()).drop = route.text();
      on(drop.table()).dropOrigin = origin;
    } else if (step instanceof Step.Call call) {
      routinesRun.add(call.routine());
      if (!rights.isWithinReach(call.actor().role().id())) {
        runAsAnother.add(call.routine());
      }
    }
  }

  public TableReach on(Relation table) {
    return tables[table.index()];
  }

  /**
   * Each power that the login has or can get, with its route. The route is empty if the login has
   * the power directly.
   */
  public Map<Power, String> powers() {
    Map<Power, String> powers = new EnumMap<>(Power.class);
    for (Power power : Power.values()) {
      firstThat(hasPower(power)).ifPresent(identity -> powers.put(power, identity.route().text()));
    }
    return powers;
  }

  private Predicate<Actor> hasPower(Power power) {
    return switch (power) {
      case SUPERUSER, BYPASSRLS, REPLICATION, CREATEROLE, CREATEDB ->
          actor -> actor.role().has(Role.Attribute.valueOf(power.name()));
      case PG_EXECUTE_SERVER_PROGRAM, PG_WRITE_SERVER_FILES, PG_READ_SERVER_FILES -> {
        Optional<Role> role = snapshot.roleNamed(power.name().toLowerCase(Locale.ROOT));
        yield actor -> role.isPresent() && actor.hasPrivilegesOf(role.get().id());
      }
      case OWN_DATABASE -> actor -> actor.actsAsOwner(snapshot.databaseOwner());
      case CREATE_SCHEMAS ->
          actor ->
              actor.actsAsOwner(snapshot.databaseOwner())
                  || Rights.grantTo(actor, snapshot.databaseGrants(), Privilege.CREATE) != null;
    };
  }

  public List<CredentialColumn> credentials() {
    return CredentialReads.of(snapshot, roles, rights, identities);
  }

  /** The server's other databases that the login can drop, each with its route. */
  public Map<String, String> otherDatabases() {
    Map<String, String> routes = new LinkedHashMap<>();
    snapshot
        .otherDatabaseOwners()
        .forEach(
            (name, owner) ->
                firstThat(actor -> actor.actsAsOwner(owner))
                    .ifPresent(
                        identity ->
                            routes.put(
                                name,
                                identity
                                    .route()
                                    .then(rights.ownership(identity.actor(), owner, "ownership"))
                                    .text())));
    return routes;
  }

  /** The route by which the login can create objects in the schema. */
  public Optional<String> createIn(Schema schema) {
    return firstThat(actor -> rights.canCreateIn(actor, schema))
        .map(identity -> identity.route().then(createSource(identity.actor(), schema)).text());
  }

  private String createSource(Actor actor, Schema schema) {
    Grant grant =
        actor.actsAsOwner(schema.owner())
            ? null
            : Rights.grantTo(actor, schema.grants(), Privilege.CREATE);
    if (grant == null) {
      return rights.ownership(actor, schema.owner(), "ownership");
    }
    return grant.grantee() == actor.role().id() ? "a grant" : rights.source(actor, grant);
  }

  public boolean canUse(Schema schema) {
    return firstThat(actor -> rights.canUse(actor, schema)).isPresent();
  }

  /** Whether the login can call the routine, by its name or through an expression. */
  public boolean canRun(Routine routine) {
    return !routine.triggerOnly()
        && firstThat(
                actor ->
                    rights.canExecute(actor, routine)
                        && (routinesRun.contains(routine)
                            || rights.canUse(actor, routine.schema())))
            .isPresent();
  }

  /** Whether a statement that names the relation has the privilege on the whole relation. */
  public boolean holds(Relation relation, Privilege privilege) {
    return firstThat(
            actor ->
                rights.holds(actor, relation, privilege) && rights.canUse(actor, relation.schema()))
        .isPresent();
  }

  /** The columns on which the login has a usable grant of the privilege. */
  public List<String> grantedColumns(Relation relation, Privilege privilege) {
    return identities.stream()
        .map(Identity::actor)
        .filter(actor -> rights.canUse(actor, relation.schema()))
        .flatMap(actor -> rights.grantedColumns(actor, relation, privilege).stream())
        .distinct()
        .toList();
  }
}
