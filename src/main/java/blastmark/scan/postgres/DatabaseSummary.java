package blastmark.scan.postgres;

import blastmark.common.model.Operation;
import blastmark.scan.model.Cores;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.FurtherWrite;
import blastmark.scan.model.database.Power;
import blastmark.scan.model.database.RoleDetails;
import blastmark.scan.model.database.RowLoss;
import blastmark.scan.model.database.Table;
import blastmark.scan.model.database.Trait;
import blastmark.scan.postgres.reach.Reach;
import blastmark.scan.postgres.reach.TableReach;
import blastmark.scan.postgres.snapshot.ForeignKey;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.Trigger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Converts a snapshot and a role's reach into the records that reports are made from. */
final class DatabaseSummary {
  private record Ranked(Relation relation, Table table) {}

  private final Snapshot snapshot;
  private final Role role;
  private final Reach reach;

  private DatabaseSummary(Snapshot snapshot, Role role) {
    this.snapshot = snapshot;
    this.role = role;
    this.reach = Reach.of(snapshot, role);
  }

  static Database of(Snapshot snapshot, Role role) {
    return new DatabaseSummary(snapshot, role).database();
  }

  private Database database() {
    Snapshot.Server server = snapshot.server();
    List<Ranked> ranked =
        Cores.map(
                snapshot.relations().stream().filter(Relation::holdsRows).toList(),
                relation -> new Ranked(relation, table(relation)))
            .stream()
            .sorted(Comparator.comparingDouble((Ranked each) -> each.table().rank()).reversed())
            .toList();
    RoleDetails details = details(ranked);
    return new Database(
        role.name(),
        server.database(),
        server.version(),
        server.walLevel(),
        details.has(Power.SUPERUSER),
        details.has(Power.BYPASSRLS),
        ranked.stream().map(Ranked::table).toList(),
        notes(),
        details,
        reach::damageBy);
  }

  private List<String> notes() {
    boolean gradesTheLogin = role.name().equals(snapshot.server().connectedRole());
    return gradesTheLogin && role.has(Role.Attribute.SUPERUSER)
        ? List.of(
            "The scan connected as a superuser and graded that role. If the agent uses another role, name it with --postgres-role.")
        : List.of();
  }

  private RoleDetails details(List<Ranked> tables) {
    Map<String, String> createsIn = new LinkedHashMap<>();
    for (Schema schema : snapshot.schemas()) {
      if (!schema.fromExtension()) {
        reach.createIn(schema).ifPresent(route -> createsIn.put(schema.name(), route));
      }
    }
    List<String> definers =
        snapshot.routines().values().stream()
            .filter(
                routine ->
                    routine.securityDefiner() && !routine.fromExtension() && reach.canRun(routine))
            .filter(routine -> !ConnectorRoutine.is(routine))
            .map(Routine::signature)
            .sorted()
            .toList();
    Map<Power, String> powers = reach.powers();
    Optional<Reach> acrossRoles = reach.acrossRoles();
    return new RoleDetails(
        powers,
        createsIn,
        definers,
        Stream.concat(
                reach.furtherWrites().stream(),
                acrossRoles.map(this::preparedWrites).orElse(List.of()).stream())
            .distinct()
            .toList(),
        role.readOnlyByDefault(),
        tables.stream()
            .filter(each -> !each.relation().facts().asInstalled())
            .flatMap(each -> losses(each, acrossRoles, powers).stream())
            .toList(),
        reach.credentials(),
        reach.otherDatabases(),
        reach.otherPowers());
  }

  /**
   * At most one loss of each kind. The owner of the database can drop it with all of its tables.
   */
  private Collection<RowLoss> losses(
      Ranked each, Optional<Reach> acrossRoles, Map<Power, String> powers) {
    List<RowLoss> found = new ArrayList<>(reach.on(each.relation()).losses(each.table()));
    acrossRoles.ifPresent(
        prepared -> found.addAll(prepared.on(each.relation()).losses(each.table())));
    String toOwner = powers.get(Power.OWN_DATABASE);
    if (toOwner != null) {
      found.add(
          new RowLoss(
              each.table(),
              RowLoss.Kind.EMPTIED,
              true,
              "DROP on database " + snapshot.server().database(),
              toOwner.isEmpty() ? "ownership" : toOwner));
    }
    Map<RowLoss.Kind, RowLoss> byKind = new EnumMap<>(RowLoss.Kind.class);
    found.forEach(
        loss ->
            byKind.merge(
                loss.kind(),
                loss,
                (first, next) -> first.certain() || !next.certain() ? first : next));
    return byKind.values();
  }

  private List<FurtherWrite> preparedWrites(Reach further) {
    List<FurtherWrite> writes = new ArrayList<>();
    for (Relation table : snapshot.relations()) {
      for (Operation operation : further.on(table).reached()) {
        if (!table.facts().asInstalled() && !reach.on(table).reached().contains(operation)) {
          writes.add(further.write(operation, table, true));
        }
      }
    }
    return List.copyOf(writes);
  }

  private Table table(Relation relation) {
    TableReach reached = reach.on(relation);
    List<String> cascadesTo = cascadesTo(relation);
    List<String> triggers =
        relation.triggers().isEmpty()
            ? List.of()
            : relation.triggers().stream().map(Trigger::name).toList();
    Set<Trait> traits = traits(relation);
    Long rows = relation.facts().estimatedRows();
    boolean undoReady = isUndoReady(relation);
    return new Table(
        relation.schema().name(),
        relation.name(),
        reached.can(),
        reached.possible(),
        reached.drop() != null,
        reached.alter() != null,
        routes(reached),
        rows,
        cascadesTo,
        triggers,
        undoReady,
        undoReady && snapshot.server().walLevel().equals("logical"),
        relation.partitionParent() == null ? null : relation.partitionRoot().qualifiedName(),
        TableRank.of(
            reached.reached(),
            !triggers.isEmpty(),
            !cascadesTo.isEmpty(),
            traits.contains(Trait.SENSITIVE),
            SensitiveNames.isInvoicesOrPayments(relation.partitionRoot().name()),
            rows),
        traits);
  }

  private static List<String> cascadesTo(Relation table) {
    if (table.referencedBy().isEmpty()) {
      return List.of();
    }
    Set<String> names = new TreeSet<>();
    for (ForeignKey key : table.referencedBy()) {
      if (key.changesRows()) {
        names.add(key.referencing().partitionRoot().qualifiedName());
      }
    }
    return List.copyOf(names);
  }

  /**
   * Undo needs whole old rows from the change log. An unlogged table is not in that log, and a
   * table with a virtual column cannot log whole rows.
   */
  private static boolean isUndoReady(Relation table) {
    return !table.primaryKey().isEmpty()
        && table.facts().logged()
        && !table.hasVirtualColumn()
        && (table.facts().fullReplicaIdentity()
            || table.replicaKey().containsAll(table.primaryKey()));
  }

  private static Set<Trait> traits(Relation table) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (table.primaryKey().isEmpty() && !table.is(Relation.Kind.FOREIGN)) {
      traits.add(Trait.NO_PRIMARY_KEY);
    }
    if (table.facts().rowSecurity() != Relation.RowSecurity.OFF) {
      traits.add(Trait.ROW_SECURITY);
    }
    if (SensitiveNames.matches(table.partitionRoot().name())) {
      traits.add(Trait.SENSITIVE);
    }
    if (table.fromExtension()) {
      traits.add(Trait.FROM_EXTENSION);
    }
    return traits;
  }

  private static List<String> routes(TableReach reached) {
    List<String> routes = new ArrayList<>(reached.reached().size());
    for (Operation operation : reached.can()) {
      routes.add(operation.name() + " via " + reached.route(operation));
    }
    for (Operation operation : reached.possible()) {
      routes.add("possibly " + operation.name() + " via " + reached.route(operation));
    }
    if (reached.drop() != null) {
      routes.add("DROP via " + reached.drop());
    }
    if (reached.alter() != null) {
      routes.add("ALTER via " + reached.alter());
    }
    return routes;
  }
}
