package blastmark.scan.postgres.reach;

import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The server's privilege checks. A privilege that one of the login's identities could grant to
 * PUBLIC counts as held by every role.
 */
final class Rights {
  static final String COLUMN_GRANT = "a column grant";
  private static final long NO_ROLE = -2;

  private final Snapshot snapshot;
  private final List<Identity> identities;
  private final Actor anyIdentity;
  private final long writeAllData;
  private final long readAllData;
  private final Map<Long, String> grantLabels = new HashMap<>();

  private final boolean asReplica;

  Rights(Snapshot snapshot, List<Identity> identities, boolean asReplica) {
    this.asReplica = asReplica;
    this.snapshot = snapshot;
    this.identities = identities;
    Set<Long> all = new HashSet<>();
    identities.forEach(identity -> identity.actor().grantees().forEach(all::add));
    anyIdentity = new Actor(Actor.ANYONE.role(), all, true);
    writeAllData = snapshot.roleNamed("pg_write_all_data").map(Role::id).orElse(NO_ROLE);
    readAllData = snapshot.roleNamed("pg_read_all_data").map(Role::id).orElse(NO_ROLE);
  }

  /** Whether session_replication_role is replica, which switches off rules and foreign keys. */
  boolean asReplica() {
    return asReplica;
  }

  /** Whether any one of the login's identities has the privilege in this list. */
  boolean anIdentityHas(List<Grant> grants, Privilege privilege) {
    return grantTo(anyIdentity, grants, privilege) != null;
  }

  /** Whether the login has, or can get, all the privileges of this role. */
  boolean isWithinReach(long role) {
    return anyIdentity.hasPrivilegesOf(role) && !snapshot.role(role).has(Role.Attribute.SUPERUSER);
  }

  boolean canCreateTemporaryObjects() {
    return anyIdentity.hasPrivilegesOf(snapshot.databaseOwner())
        || anIdentityHas(snapshot.databaseGrants(), Privilege.TEMPORARY);
  }

  boolean anIdentityCanCreateIn(Schema schema) {
    return canCreateIn(anyIdentity, schema);
  }

  /** Whether one identity can both name the routine and execute it. */
  boolean anIdentityCanCall(Routine routine) {
    return identities.stream()
        .map(Identity::actor)
        .anyMatch(actor -> canExecute(actor, routine) && canUse(actor, routine.schema()));
  }

  /** Whether the actor can read the credential in a system catalog. */
  boolean canRead(Actor actor, ServerObject catalog) {
    return grantTo(actor, catalog.grants(), Privilege.SELECT) != null
        || grantTo(actor, catalog.columns().get(0).grants(), Privilege.SELECT) != null;
  }

  boolean canUse(Actor actor, Schema schema) {
    return writesAllData(actor)
        || actor.hasPrivilegesOf(readAllData)
        || (actor.freeToGrant() && actor.actsAsOwner(schema.owner()))
        || grantTo(actor, schema.grants(), Privilege.USAGE) != null
        || canGrant(anyIdentity, schema.owner(), schema.grants(), Privilege.USAGE);
  }

  /**
   * USAGE is checked only when a statement is parsed, and a prepared statement survives SET ROLE.
   * So it is enough that any one identity has it.
   */
  boolean anIdentityCanUse(Schema schema) {
    return canUse(anyIdentity, schema);
  }

  boolean canCreateIn(Actor actor, Schema schema) {
    return actor.actsAsOwner(schema.owner())
        || grantTo(actor, schema.grants(), Privilege.CREATE) != null;
  }

  boolean canExecute(Actor actor, Routine routine) {
    return actor.isSuperuser()
        || grantTo(actor, routine.grants(), Privilege.EXECUTE) != null
        || canBeGranted(routine.schema(), routine.owner(), routine.grants(), Privilege.EXECUTE);
  }

  boolean readsAllData(Actor actor) {
    return actor.isSuperuser() || actor.hasPrivilegesOf(readAllData);
  }

  boolean writesAllData(Actor actor) {
    return actor.isSuperuser() || actor.hasPrivilegesOf(writeAllData);
  }

  /** Whether the actor holds the privilege on the whole relation. */
  boolean holds(Actor actor, Relation relation, Privilege privilege) {
    return actor.isSuperuser()
        || grantTo(actor, relation.grants(), privilege) != null
        || holdsEverywhere(actor, privilege)
        || (actor.freeToGrant()
            && actor.actsAsOwner(relation.owner())
            && canUse(actor, relation.schema()))
        || canBeGranted(relation.schema(), relation.owner(), relation.grants(), privilege);
  }

  private boolean holdsEverywhere(Actor actor, Privilege privilege) {
    return privilege != Privilege.TRUNCATE
        && privilege != Privilege.USAGE
        && actor.hasPrivilegesOf(privilege == Privilege.SELECT ? readAllData : writeAllData);
  }

  /** With no columns named, any one column is enough, as for INSERT DEFAULT VALUES. */
  boolean holds(Actor actor, Relation relation, Privilege privilege, Set<String> columns) {
    if (holds(actor, relation, privilege)) {
      return true;
    }
    List<String> granted = grantedColumns(actor, relation, privilege);
    return !granted.isEmpty() && granted.containsAll(columns);
  }

  List<String> grantedColumns(Actor actor, Relation relation, Privilege privilege) {
    if (relation.columnsWithGrants().isEmpty()) {
      return List.of();
    }
    List<String> granted = new ArrayList<>();
    for (Column column : relation.columnsWithGrants()) {
      if (grantTo(actor, column.grants(), privilege) != null
          || canBeGranted(relation.schema(), NO_ROLE, column.grants(), privilege)) {
        granted.add(column.name());
      }
    }
    return granted;
  }

  /** A quick test, which may say yes wrongly but never no. */
  boolean anIdentityMayGrantOn(Relation relation, List<Grant> grants) {
    for (Grant grant : grants) {
      if (!grant.grantable().isEmpty() && anyIdentity.hasPrivilegesOf(grant.grantee())) {
        return true;
      }
    }
    return anyIdentity.hasPrivilegesOf(relation.owner());
  }

  private boolean canBeGranted(Schema schema, long owner, List<Grant> grants, Privilege privilege) {
    return canGrant(anyIdentity, owner, grants, privilege)
        && identities.stream()
            .map(Identity::actor)
            .anyMatch(actor -> canGrant(actor, owner, grants, privilege) && canUse(actor, schema));
  }

  private static boolean canGrant(
      Actor actor, long owner, List<Grant> grants, Privilege privilege) {
    for (Grant grant : grants) {
      if (grant.grantable().contains(privilege) && actor.hasPrivilegesOf(grant.grantee())) {
        return true;
      }
    }
    return actor.hasPrivilegesOf(owner);
  }

  /** Prefers the role's own grant, as that makes the shortest route. */
  static @Nullable Grant grantTo(Actor actor, List<Grant> grants, Privilege privilege) {
    Grant found = null;
    for (int i = 0; i < grants.size(); i++) {
      Grant grant = grants.get(i);
      if (grant.gives(privilege)
          && actor.hasPrivilegesOf(grant.grantee())
          && (found == null || grant.grantee() == actor.role().id())) {
        found = grant;
      }
    }
    return found;
  }

  /** Where the actor's privilege comes from. Empty if it was granted to the actor directly. */
  String source(Actor actor, Relation relation, Privilege privilege) {
    if (actor.actsAsOwner(relation.owner())) {
      return ownership(actor, relation.owner(), "ownership");
    }
    Grant grant = grantTo(actor, relation.grants(), privilege);
    if (grant != null) {
      return source(actor, grant);
    }
    if (holdsEverywhere(actor, privilege)) {
      return privilege == Privilege.SELECT ? "pg_read_all_data" : "pg_write_all_data";
    }
    return holds(actor, relation, privilege) ? "a GRANT from another of its roles" : COLUMN_GRANT;
  }

  String source(Actor actor, Grant grant) {
    if (grant.grantee() == actor.role().id()) {
      return "";
    }
    return grantLabels.computeIfAbsent(
        grant.grantee(),
        grantee ->
            "a grant to " + (grantee == Grant.PUBLIC ? "PUBLIC" : snapshot.role(grantee).name()));
  }

  String ownership(Actor actor, long owner, String what) {
    if (actor.isSuperuser()) {
      return "superuser";
    }
    return owner == actor.role().id()
        ? what
        : what + " as a member of " + snapshot.role(owner).name();
  }
}
