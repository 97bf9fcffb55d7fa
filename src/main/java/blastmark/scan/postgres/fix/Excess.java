package blastmark.scan.postgres.fix;

import blastmark.scan.postgres.reach.OtherPowers;
import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.DefaultPrivileges;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every grant in the database, to any role, that goes beyond what the narrowed role should have.
 */
final class Excess {
  private static final Set<Privilege> ROW_WRITES =
      EnumSet.of(Privilege.INSERT, Privilege.UPDATE, Privilege.DELETE);

  /**
   * The privileges of one grant that go too far.
   *
   * @param columns the column in brackets, or empty for the whole object
   * @param schema the object's schema, if its name needs one
   * @param prefix the ALTER DEFAULT PRIVILEGES clause, for a grant on objects that are made later
   */
  record Item(
      Grant grant,
      List<Privilege> privileges,
      String columns,
      Securable on,
      @Nullable Schema schema,
      String prefix) {
    String revoke() {
      return prefix + "REVOKE " + Sql.privileges(privileges, columns) + " ON " + on.name();
    }
  }

  private final Snapshot snapshot;
  private final List<Item> items = new ArrayList<>();
  private final List<Routine> runOnDdl = new ArrayList<>();

  Excess(Snapshot snapshot, Needs needs) {
    this.snapshot = snapshot;
    snapshot.relations().forEach(relation -> addRelation(relation, needs));
    for (Schema schema : snapshot.schemas()) {
      add(schema.grants(), Privilege.CREATE::equals, Securable.of(schema), null, "");
    }
    add(
        snapshot.databaseGrants(),
        Privilege.CREATE::equals,
        Securable.database(snapshot),
        null,
        "");
    Set<Routine> routines = new LinkedHashSet<>(WritingRoutines.definersIn(snapshot));
    snapshot.routines().values().stream()
        .filter(
            routine ->
                OtherPowers.reachBeyondTheDatabase(routine).isPresent() || needs.hides(routine))
        .forEach(routines::add);
    for (Routine routine : routines) {
      if (routine.firesOnDdl()) {
        runOnDdl.add(routine);
        continue;
      }
      add(routine.grants(), Privilege.EXECUTE::equals, Securable.of(routine), routine.schema(), "");
    }
    snapshot.serverObjects().forEach(object -> addServerObject(object, needs));
    snapshot.defaultPrivileges().forEach(defaults -> addDefaults(defaults, needs));
  }

  List<Item> grantedTo(long role) {
    return items.stream().filter(item -> item.grant().grantee() == role).distinct().toList();
  }

  /**
   * The writing routines that event triggers run. They need no grant, so there is none to revoke.
   */
  List<Routine> runOnDdl() {
    return runOnDdl;
  }

  private void addServerObject(ServerObject object, Needs needs) {
    String name = Sql.name(object.name());
    switch (object.kind()) {
      case FILE_ROUTINE -> add(Securable.of("ROUTINE " + object.name(), object), Privilege.EXECUTE);
      case FOREIGN_SERVER -> add(Securable.of("FOREIGN SERVER " + name, object), Privilege.USAGE);
      case PARAMETER -> {
        Securable on = Securable.of("PARAMETER " + name, object);
        add(on, Privilege.ALTER_SYSTEM);
        if (object.name().equals(ServerObject.REPLICATION_ROLE)) {
          add(on, Privilege.SET);
        }
      }
      case CREDENTIAL -> {
        if (needs.hidesCredentials()) {
          Securable on = Securable.of("pg_catalog." + name, object);
          Column column = object.columns().get(0);
          add(on, Privilege.SELECT);
          add(
              column.grants(),
              Privilege.SELECT::equals,
              on,
              null,
              Sql.columns(List.of(column.name())));
        }
      }
      case COLUMN_TYPE, REPLICA_BY_DEFAULT -> {}
    }
  }

  private void addRelation(Relation relation, Needs needs) {
    Predicate<Privilege> unwanted =
        privilege -> privilege != Privilege.SELECT && !needs.onAllOf(relation, privilege);
    Securable on = Securable.of(relation);
    Set<String> hidden = needs.hiddenColumns(relation, Privilege.SELECT);
    add(
        relation.grants(),
        unwanted.or(privilege -> privilege == Privilege.SELECT && !hidden.isEmpty()),
        on,
        relation.schema(),
        "");
    for (Column column : relation.columns()) {
      add(
          column.grants(),
          unwanted
              .and(privilege -> !needs.columns(relation, privilege).contains(column.name()))
              .or(privilege -> privilege == Privilege.SELECT && hidden.contains(column.name())),
          on,
          relation.schema(),
          Sql.columns(List.of(column.name())));
    }
  }

  private void add(Securable on, Privilege unwanted) {
    add(on.grants(), unwanted::equals, on, null, "");
  }

  private void add(
      List<Grant> grants,
      Predicate<Privilege> unwanted,
      Securable on,
      @Nullable Schema schema,
      String columns) {
    for (Grant grant : grants) {
      List<Privilege> privileges = grant.privileges().stream().filter(unwanted).toList();
      if (!privileges.isEmpty()) {
        items.add(new Item(grant, privileges, columns, on, schema, ""));
      }
    }
  }

  private void addDefaults(DefaultPrivileges defaults, Needs needs) {
    Schema schema = defaults.schema();
    String alter =
        "ALTER DEFAULT PRIVILEGES FOR ROLE "
            + Sql.name(snapshot.role(defaults.creator()).name())
            + (schema == null ? "" : " IN SCHEMA " + Sql.name(schema.name()));
    boolean keepsRowWrites = needs.keepsTodaysWrites() && defaults.objects().equals("TABLES");
    for (Grant grant : defaults.grants()) {
      List<Privilege> privileges =
          grant.privileges().stream()
              .filter(
                  privilege ->
                      !Set.of(Privilege.SELECT, Privilege.USAGE, Privilege.EXECUTE)
                          .contains(privilege))
              .filter(privilege -> !(keepsRowWrites && ROW_WRITES.contains(privilege)))
              .toList();
      if (!privileges.isEmpty() && grant.grantee() != defaults.creator()) {
        Securable later =
            new Securable(defaults.objects(), grant.grantor(), defaults.grants(), List.of());
        items.add(new Item(grant, privileges, "", later, null, alter + " "));
      }
    }
  }
}
