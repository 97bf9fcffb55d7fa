package blastmark.scan.postgres.fix;

import blastmark.scan.postgres.reach.Reach;
import blastmark.scan.postgres.reach.RoleGraph;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grants of privileges that the role needs and would no longer have. */
final class Grants {
  /**
   * One GRANT.
   *
   * @param columns in brackets, or empty for the whole object
   * @param widens whether the role lacks it today, by any route
   */
  record Item(List<Privilege> privileges, String columns, Securable on, boolean widens) {
    String what() {
      return Sql.privileges(privileges, columns) + " ON " + on.name();
    }
  }

  private final Snapshot snapshot;
  private final Set<Long> stillInherited;
  private final Needs needs;
  private final Reach today;
  private final boolean readsAllData;
  private final List<Item> items = new ArrayList<>();

  private Grants(Snapshot snapshot, Set<Long> stillInherited, Needs needs, Reach today) {
    this.snapshot = snapshot;
    this.today = today;
    this.stillInherited = stillInherited;
    this.needs = needs;
    readsAllData =
        stillInherited.stream().anyMatch(id -> snapshot.role(id).name().equals("pg_read_all_data"));
  }

  static List<Item> missing(
      Snapshot snapshot, Set<Long> stillInherited, Needs needs, Reach today, Role checked) {
    return new Grants(snapshot, stillInherited, needs, today).find(checked);
  }

  private List<Item> find(Role checked) {
    if (!remains(snapshot.databaseGrants(), snapshot.databaseOwner(), Privilege.CONNECT)) {
      items.add(
          new Item(
              List.of(Privilege.CONNECT), "", Securable.database(snapshot), !mayConnect(checked)));
    }
    List<Relation> needed = snapshot.relations().stream().filter(needs::touch).toList();
    for (Schema schema : needed.stream().map(Relation::schema).distinct().toList()) {
      if (!readsAllData && !remains(schema.grants(), schema.owner(), Privilege.USAGE)) {
        items.add(
            new Item(List.of(Privilege.USAGE), "", Securable.of(schema), !today.canUse(schema)));
      }
    }
    needed.forEach(this::grantOn);
    return items;
  }

  private boolean mayConnect(Role checked) {
    Set<Long> roles = new HashSet<>(new RoleGraph(snapshot).inherited(List.of(checked.id())));
    roles.addAll(List.of(checked.id(), Grant.PUBLIC));
    return checked.has(Role.Attribute.SUPERUSER)
        || roles.contains(snapshot.databaseOwner())
        || snapshot.databaseGrants().stream()
            .anyMatch(grant -> grant.gives(Privilege.CONNECT) && roles.contains(grant.grantee()));
  }

  private void grantOn(Relation relation) {
    // Revoking SELECT on a table also revokes it on each column, so none is taken to remain.
    boolean hidesColumns = !needs.hiddenColumns(relation, Privilege.SELECT).isEmpty();
    List<String> readable = needs.columns(relation, Privilege.SELECT);
    if (hidesColumns && !readable.isEmpty()) {
      grantOnColumns(relation, Privilege.SELECT, readable);
    }
    List<Privilege> lacking =
        Stream.of(Privilege.values())
            .filter(privilege -> !((readsAllData || hidesColumns) && privilege == Privilege.SELECT))
            .filter(privilege -> !remains(relation.grants(), relation.owner(), privilege))
            .toList();
    lacking.stream()
        .filter(privilege -> needs.onAllOf(relation, privilege))
        .collect(Collectors.groupingBy(privilege -> !today.holds(relation, privilege)))
        .forEach((widens, whole) -> items.add(new Item(whole, "", Securable.of(relation), widens)));
    for (Privilege privilege : lacking) {
      List<String> columns = new ArrayList<>(needs.columns(relation, privilege));
      relation.columns().stream()
          .filter(column -> remains(column.grants(), relation.owner(), privilege))
          .forEach(column -> columns.remove(column.name()));
      if (!columns.isEmpty()) {
        grantOnColumns(relation, privilege, columns);
      }
    }
  }

  private void grantOnColumns(Relation relation, Privilege privilege, List<String> columns) {
    boolean widens =
        !today.holds(relation, privilege)
            && !today.grantedColumns(relation, privilege).containsAll(columns);
    items.add(new Item(List.of(privilege), Sql.columns(columns), Securable.of(relation), widens));
  }

  /**
   * Whether the role will still have the privilege. The owner's own entry does not count, as it is
   * lost with the ownership.
   */
  private boolean remains(List<Grant> grants, long owner, Privilege privilege) {
    return grants.stream()
        .filter(grant -> grant.gives(privilege) && grant.grantee() != owner)
        .anyMatch(
            grant -> grant.grantee() == Grant.PUBLIC || stillInherited.contains(grant.grantee()));
  }
}
