package blastmark.scan.postgres.snapshot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that the scan knows of a database.
 *
 * @param otherDatabaseOwners by the name of each of the server's other databases
 * @param relationsByName by their names without a schema
 * @param wrappedRoutines the routines behind an operator, a cast, an aggregate or a domain
 */
public record Snapshot(
    Server server,
    long databaseOwner,
    List<Grant> databaseGrants,
    Map<String, Long> otherDatabaseOwners,
    Map<Long, Role> roles,
    List<Membership> memberships,
    List<Schema> schemas,
    List<Relation> relations,
    Map<String, List<Relation>> relationsByName,
    Map<Long, Routine> routines,
    List<Routine> wrappedRoutines,
    List<DefaultPrivileges> defaultPrivileges,
    List<ServerObject> serverObjects) {

  /** The session that the snapshot was read in. */
  public record Server(
      String connectedRole, String database, String version, int majorVersion, String walLevel) {}

  public List<ServerObject> serverObjects(ServerObject.Kind kind) {
    return serverObjects.stream().filter(object -> object.kind() == kind).toList();
  }

  public Optional<Role> roleNamed(String name) {
    return roles.values().stream().filter(role -> role.name().equals(name)).findFirst();
  }

  /** A role that was dropped between two catalog reads gets its number as its name. */
  public Role role(long id) {
    Role role = roles.get(id);
    return role != null ? role : new Role(id, Long.toString(id), Set.of(), false);
  }
}
