package blastmark.scan.postgres.fix;

import blastmark.common.model.Operation;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.postgres.reach.Reach;
import blastmark.scan.postgres.reach.RoleGraph;
import blastmark.scan.postgres.reach.TableReach;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Membership;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The script that narrows a role to what it needs, touching no other role's privileges. */
public final class RoleFix {
  private static final long NEW_ROLE = -1;
  private static final int LONGEST_STEM = 12;
  private static final Set<String> HARMLESS_BUILT_IN_ROLES =
      Set.of(
          "pg_read_all_data",
          "pg_monitor",
          "pg_read_all_settings",
          "pg_read_all_stats",
          "pg_stat_scan_tables",
          "pg_use_reserved_connections");

  private final Snapshot snapshot;
  private final Role checked;
  private final Role role;
  private final RoleGraph roles;
  private final Reach today;
  private final Needs needs;
  private final Excess excess;
  private final Reversal reversal;
  private final Script script = new Script();

  private RoleFix(Snapshot snapshot, Role checked, FixOptions options) {
    this.snapshot = snapshot;
    this.checked = checked;
    // The server's first superuser cannot be demoted, and an application needs its tables.
    boolean staysAsItIs = checked.id() == Role.BOOTSTRAP || (ownsTables() && !options.inPlace());
    role = staysAsItIs ? new Role(NEW_ROLE, freeName("agent"), Set.of(), false) : checked;
    roles = new RoleGraph(snapshot);
    today = Reach.withoutSelfGrants(snapshot, checked);
    needs = new Needs(snapshot, today, options);
    excess = new Excess(snapshot, needs);
    reversal = new Reversal(snapshot, role);
  }

  public static String script(Snapshot snapshot, Role role, FixOptions options) {
    return new RoleFix(snapshot, role, options).write();
  }

  private boolean ownsTables() {
    return snapshot.relations().stream()
        .filter(each -> each.is(Relation.Kind.TABLE) || each.is(Relation.Kind.PARTITIONED))
        .anyMatch(table -> table.owner() == checked.id());
  }

  private String write() {
    script.comment(
        "A least-privilege role for the agent: "
            + name()
            + " in database "
            + Sql.name(snapshot.server().database())
            + ".",
        "Nothing has been run. Read it, then apply it as a superuser in that database:",
        "  psql -v ON_ERROR_STOP=1 -f FILE",
        "Keep the file: it ends with the script that reverses it.");
    script.line("BEGIN;");
    createRole();
    script.section(revocations(), "Take back what the role was granted and does not need.");
    List<Membership> kept = leaveGroups();
    handOverOwnership();
    grantWhatIsMissing(kept);
    dropAttributes();
    putTemporaryObjectsLast();
    suggestPublicRevocations();
    script.line("");
    script.line("COMMIT;");
    noteEventTriggers();
    noteUnjudgedPowers();
    noteSideEffects();
    noteRowSecurity();
    noteCredentials();
    script.reversal(reversal.lines());
    return script.toString();
  }

  private String name() {
    return Sql.name(role.name());
  }

  private String nameOf(long other) {
    return Sql.name(snapshot.role(other).name());
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int number = 2; snapshot.roleNamed(name).isPresent(); number++) {
      name = wanted + number;
    }
    return name;
  }

  private void createRole() {
    if (role.id() != NEW_ROLE) {
      return;
    }
    script.section(
        List.of("CREATE ROLE " + name() + " LOGIN;"),
        nameOf(checked.id())
            + (checked.id() == Role.BOOTSTRAP
                ? " is the server's first superuser, which must stay as it is."
                : " owns tables, as an application's login does, so it stays as it is (see --in-place)."),
        "Set the new role's password with psql's \\password, and put the role in the agent's URL.");
    reversal.createdRole();
  }

  private List<String> revocations() {
    List<String> statements = new ArrayList<>();
    for (Excess.Item item : excess.grantedTo(role.id())) {
      if (item.on().owner() != role.id()) {
        statements.add(revocation(item, name()));
        reversal.revoked(item);
      }
    }
    return statements;
  }

  private String revocation(Excess.Item item, String grantee) {
    Grant grant = item.grant();
    String revoke =
        item.revoke() + " FROM " + grantee + (grant.grantable().isEmpty() ? ";" : " CASCADE;");
    return Sql.asGrantor(snapshot, grant.grantor(), item.on(), revoke);
  }

  private void grantWhatIsMissing(List<Membership> kept) {
    List<Grants.Item> missing =
        Grants.missing(snapshot, inheritedThrough(kept), needs, today, checked);
    script.section(
        grantStatements(missing.stream().filter(item -> !item.widens())),
        "Grant it directly what it has today and is to keep.");
    script.section(
        grantStatements(missing.stream().filter(Grants.Item::widens)),
        "MORE THAN TODAY: the role lacks these now, and needs them for what you asked.");
    missing.forEach(reversal::granted);
  }

  private List<String> grantStatements(Stream<Grants.Item> items) {
    return items.map(item -> "GRANT " + item.what() + " TO " + name() + ";").toList();
  }

  /**
   * Returns the memberships that are kept, since row security policies for reading may rely on
   * them.
   */
  private List<Membership> leaveGroups() {
    List<Membership> kept = new ArrayList<>();
    List<String> statements = new ArrayList<>();
    for (Membership membership : snapshot.memberships()) {
      if (membership.member() == role.id() && isHarmless(membership)) {
        kept.add(membership);
      } else if (membership.member() == role.id()) {
        String grantedBy =
            Sql.hasMembershipOptions(snapshot) ? " GRANTED BY " + nameOf(membership.grantor()) : "";
        statements.add(
            "REVOKE "
                + nameOf(membership.role())
                + " FROM "
                + name()
                + grantedBy
                + (membership.admin() ? " CASCADE;" : ";"));
        reversal.left(membership);
      }
    }
    script.section(statements, "Leave the roles that lead to more than it needs.");
    return kept;
  }

  private boolean isHarmless(Membership membership) {
    return !membership.admin()
        && roles.memberOf(membership.role()).stream()
            .map(snapshot::role)
            .allMatch(this::isHarmless);
  }

  private boolean isHarmless(Role group) {
    return attributesToDrop(group).isEmpty()
        && (!group.name().startsWith("pg_") || HARMLESS_BUILT_IN_ROLES.contains(group.name()))
        && !(needs.hidesCredentials() && group.name().equals("pg_read_all_data"))
        && !ownsAnything(group)
        && excess.grantedTo(group.id()).isEmpty()
        && snapshot.memberships().stream()
            .noneMatch(membership -> membership.member() == group.id() && membership.admin());
  }

  private Set<Long> inheritedThrough(List<Membership> kept) {
    Set<Long> inherited = new HashSet<>(Set.of(role.id()));
    inherited.addAll(
        roles.inherited(kept.stream().filter(Membership::inherit).map(Membership::role).toList()));
    return inherited;
  }

  private boolean ownsAnything(Role owner) {
    long id = owner.id();
    return snapshot.databaseOwner() == id
        || snapshot.otherDatabaseOwners().containsValue(id)
        || snapshot.schemas().stream().anyMatch(schema -> schema.owner() == id)
        || snapshot.relations().stream()
            .anyMatch(relation -> relation.owner() == id || relation.facts().extensionOwner() == id)
        || snapshot.relations().stream()
            .flatMap(relation -> relation.typeOwners().stream())
            .anyMatch(type -> type.owner() == id)
        || snapshot.serverObjects().stream().anyMatch(object -> object.owner() == id)
        || snapshot.routines().values().stream().anyMatch(routine -> routine.owner() == id);
  }

  private void handOverOwnership() {
    if (ownsAnything(role)) {
      // A name has at most 63 bytes. Twelve characters of up to four bytes each leave room for the
      // rest.
      String stem =
          role.name()
              .codePoints()
              .limit(LONGEST_STEM)
              .mapToObj(Character::toString)
              .collect(Collectors.joining());
      String owner = Sql.name(freeName(stem + "_owner"));
      script.section(
          List.of(
              "CREATE ROLE " + owner + " NOLOGIN;",
              "REASSIGN OWNED BY " + name() + " TO " + owner + ";"),
          "An owner can alter, drop and grant, so a new role takes over what this one owns here, and",
          "any database that it owns. Run migrations as the new role from now on. Views and definer",
          "routines will have its rights: grant it whatever they use that it does not own.");
      reversal.handedOverTo(owner);
    }
  }

  private static Set<Role.Attribute> attributesToDrop(Role role) {
    Set<Role.Attribute> attributes = EnumSet.complementOf(EnumSet.of(Role.Attribute.INHERIT));
    attributes.retainAll(role.attributes());
    return attributes;
  }

  /** This comes last, so that a superuser can apply the script to its own role. */
  private void dropAttributes() {
    String dropped =
        attributesToDrop(role).stream()
            .map(attribute -> " NO" + attribute)
            .collect(Collectors.joining());
    if (!dropped.isEmpty()) {
      script.section(
          List.of("ALTER ROLE " + name() + dropped + ";"),
          "Give up the role's special powers, in every database of the server.");
      reversal.dropped(attributesToDrop(role));
    }
  }

  /**
   * A routine with no search_path of its own is left alone, since its callers' paths are not known.
   */
  private void putTemporaryObjectsLast() {
    List<String> statements = new ArrayList<>();
    for (Routine routine : snapshot.routines().values()) {
      List<String> path = routine.searchPath();
      if (routine.securityDefiner()
          && routine.triggerOnly()
          && !routine.fromExtension()
          && path != null
          && !path.contains("pg_temp")) {
        String asToday = Sql.setSearchPath(routine, path);
        statements.add(asToday + ", pg_temp;");
        reversal.altered(asToday + ";");
      }
    }
    script.section(
        statements,
        "Keep a temporary table or type from standing in for one that these trigger functions name.");
  }

  private void suggestPublicRevocations() {
    Set<Schema> needed =
        snapshot.relations().stream()
            .filter(needs::touch)
            .map(Relation::schema)
            .collect(Collectors.toSet());
    List<String> suggestions = new ArrayList<>();
    for (Excess.Item item : excess.grantedTo(Grant.PUBLIC)) {
      Schema schema = item.schema();
      if (schema == null
          || needed.contains(schema)
          || today.canUse(schema)
          || item.grant().gives(Privilege.EXECUTE)) {
        suggestions.add(revocation(item, "PUBLIC"));
        reversal.suggestedRevoking(item);
      }
    }
    script.remarks(
        suggestions,
        "NOT CLOSED: these are granted to PUBLIC, so the role keeps them. Revoking them takes them",
        "from every other role too. Grant them to those that need them, then uncomment:");
  }

  private void noteEventTriggers() {
    script.remarks(
        excess.runOnDdl().stream().map(routine -> "  " + routine.signature()).toList(),
        "NOT CLOSED: event triggers run these with their owners' rights on any role's DDL, even on a",
        "temporary table, and they may write:");
  }

  private void noteUnjudgedPowers() {
    script.remarks(
        today.otherPowers().stream()
            .filter(power -> power.kind() == OtherPower.Kind.UNJUDGED)
            .map(power -> "  " + power.text())
            .toList(),
        "NOT CLOSED, unless a statement above closes it: the role has these powers today.",
        "Scan again after the script, to see which are left:");
  }

  private void noteSideEffects() {
    Reach after = Reach.ofWrites(snapshot, this::isNeeded, needs::writtenColumns);
    List<String> effects = new ArrayList<>();
    for (Relation table : snapshot.relations()) {
      TableReach reached = after.on(table);
      for (Operation operation : Operation.values()) {
        String route = reached.route(operation);
        if (route != null
            && !isNeeded(table, operation)
            && !isNeeded(table.partitionRoot(), operation)) {
          effects.add("  " + operation + " on " + table + " via " + route);
        }
      }
    }
    script.remarks(effects, "The writes that it keeps can also cause:");
  }

  private boolean isNeeded(Relation relation, Operation operation) {
    Privilege privilege = Privilege.valueOf(operation.name());
    return needs.onAllOf(relation, privilege) || !needs.columns(relation, privilege).isEmpty();
  }

  private void noteCredentials() {
    if (!needs.hidesCredentials()) {
      script.remarks(
          today.credentials().stream().map(column -> "  " + column.name()).toList(),
          "NOT CLOSED: the role reads these credentials today, and the script keeps its reads.",
          "Add --hide-credentials to take them away:");
    }
  }

  private void noteRowSecurity() {
    script.remarks(
        snapshot.relations().stream()
            .filter(
                relation ->
                    needs.touch(relation)
                        && relation.facts().rowSecurity() != Relation.RowSecurity.OFF)
            .map(relation -> "  " + relation)
            .toList(),
        "Row security applies to the role on these tables. It sees only what a policy gives it:");
  }
}
