package blastmark.scan.postgres.fix;

import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Membership;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The statements that put every privilege back as it was before the script was applied. */
final class Reversal {
  private final Snapshot snapshot;
  private final String role;
  private final List<String> revocations = new ArrayList<>();
  private final List<String> newRoles = new ArrayList<>();
  private final List<Membership> left = new ArrayList<>();
  private final Regrants regrants;
  private final Regrants toPublic;
  private final List<String> routines = new ArrayList<>();
  private final List<String> attributes = new ArrayList<>();

  Reversal(Snapshot snapshot, Role role) {
    this.snapshot = snapshot;
    this.role = Sql.name(role.name());
    regrants = new Regrants(snapshot, role.id());
    toPublic = new Regrants(snapshot, Grant.PUBLIC);
  }

  /** DROP OWNED would be shorter, but it would drop whatever the role has made since. */
  void createdRole() {
    newRoles.add("DROP ROLE " + role + ";");
  }

  void revoked(Excess.Item item) {
    regrants.add(item);
  }

  void suggestedRevoking(Excess.Item item) {
    toPublic.add(item);
  }

  void left(Membership membership) {
    left.add(membership);
  }

  void handedOverTo(String owner) {
    newRoles.add("REASSIGN OWNED BY " + owner + " TO " + role + ";");
    newRoles.add("DROP ROLE " + owner + ";");
  }

  void granted(Grants.Item item) {
    revocations.add("REVOKE " + item.what() + " FROM " + role + " CASCADE;");
    // That REVOKE also takes what the role had on single columns before.
    regrants.add(item.on(), item.privileges());
  }

  void altered(String asBefore) {
    routines.add(asBefore);
  }

  void dropped(Set<Role.Attribute> dropped) {
    attributes.add(
        dropped.stream()
            .map(Role.Attribute::name)
            .collect(Collectors.joining(" ", "ALTER ROLE " + role + " ", ";")));
  }

  /**
   * Empty if the script changes nothing. Attributes come last, since the server records a
   * superuser's grants as the owner's.
   */
  List<String> lines() {
    List<String> suggested = toPublic.statements();
    List<String> lines =
        Stream.of(
                revocations,
                newRoles,
                memberships(),
                regrants.statements(),
                routines,
                attributes,
                suggested.isEmpty()
                    ? List.<String>of()
                    : List.of("-- If you revoked from PUBLIC, uncomment:"),
                suggested.stream().map(grant -> "-- " + grant).toList())
            .flatMap(List::stream)
            .toList();
    return lines.isEmpty()
        ? lines
        : Stream.of(List.of("BEGIN;"), lines, List.of("COMMIT;")).flatMap(List::stream).toList();
  }

  private List<String> memberships() {
    return Regrants.inGrantingOrder(left, snapshot.memberships(), Membership::admin, this::passesOn)
        .stream()
        .map(this::grant)
        .toList();
  }

  private boolean passesOn(Membership one, Membership other) {
    return Sql.hasMembershipOptions(snapshot)
        && one.admin()
        && other.role() == one.role()
        && other.grantor() == one.member();
  }

  private String grant(Membership membership) {
    String options =
        Sql.hasMembershipOptions(snapshot)
            ? " WITH ADMIN %s, INHERIT %s, SET %s"
                .formatted(membership.admin(), membership.inherit(), membership.set())
            : membership.admin() ? " WITH ADMIN OPTION" : "";
    // Before version 16, a membership outlives its grantor.
    boolean grantorExists = snapshot.roles().containsKey(membership.grantor());
    return "GRANT %s TO %s%s%s;"
        .formatted(
            nameOf(membership.role()),
            nameOf(membership.member()),
            options,
            grantorExists ? " GRANTED BY " + nameOf(membership.grantor()) : "");
  }

  private String nameOf(long id) {
    return Sql.name(snapshot.role(id).name());
  }
}
