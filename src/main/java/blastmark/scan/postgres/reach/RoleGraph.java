package blastmark.scan.postgres.reach;

import blastmark.scan.postgres.snapshot.Membership;
import blastmark.scan.postgres.snapshot.Role;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Whose privileges each role inherits, and which roles a login can become. */
public final class RoleGraph {
  private static final String DATABASE_OWNER = "pg_database_owner";
  private static final int FIRST_VERSION_WITH_GRANT_OPTIONS = 16;

  private final Snapshot snapshot;
  private final Map<Long, List<Membership>> byMember = new HashMap<>();
  private final Map<Long, Actor> actors = new ConcurrentHashMap<>();
  private final Map<Long, Actor> freeActors = new ConcurrentHashMap<>();

  public RoleGraph(Snapshot snapshot) {
    this.snapshot = snapshot;
    snapshot.memberships().forEach(this::add);
    Role owner = snapshot.role(snapshot.databaseOwner());
    boolean inherits = hasGrantOptions() || owner.has(Role.Attribute.INHERIT);
    snapshot
        .roleNamed(DATABASE_OWNER)
        .ifPresent(
            implicit ->
                add(
                    new Membership(
                        owner.id(), implicit.id(), Role.BOOTSTRAP, false, inherits, true)));
  }

  private void add(Membership membership) {
    byMember.computeIfAbsent(membership.member(), member -> new ArrayList<>()).add(membership);
  }

  private boolean hasGrantOptions() {
    return snapshot.server().majorVersion() >= FIRST_VERSION_WITH_GRANT_OPTIONS;
  }

  /** The role as it acts inside a view, a rule or a routine's fixed statements. */
  Actor actor(long role) {
    return actors.computeIfAbsent(
        role, id -> new Actor(snapshot.role(id), inherited(List.of(id)), false));
  }

  /** The role as it acts when it can run any statement. */
  Actor freeActor(long role) {
    return freeActors.computeIfAbsent(
        role, id -> new Actor(snapshot.role(id), inherited(List.of(id)), true));
  }

  /** The roles, and those whose privileges they inherit. */
  public Set<Long> inherited(Collection<Long> roles) {
    return closure(roles, Membership::inherit);
  }

  /** The role and every role that it is a member of, by any chain and with any options. */
  public Set<Long> memberOf(long role) {
    return closure(List.of(role), membership -> true);
  }

  private Set<Long> closure(Collection<Long> start, Predicate<Membership> follows) {
    Set<Long> found = new LinkedHashSet<>(start);
    List<Long> queue = new ArrayList<>(found);
    for (int i = 0; i < queue.size(); i++) {
      for (Membership membership : membershipsOf(queue.get(i))) {
        if (follows.test(membership) && found.add(membership.role())) {
          queue.add(membership.role());
        }
      }
    }
    return found;
  }

  private List<Membership> membershipsOf(long role) {
    return byMember.getOrDefault(role, List.of());
  }

  /** The login first, then the roles that it can switch to. */
  List<Identity> settable(Role login) {
    return asIdentities(settableRoutes(login));
  }

  private Map<Long, Route> settableRoutes(Role login) {
    Map<Long, Route> routes = new LinkedHashMap<>(Map.of(login.id(), Route.DIRECT));
    addSettable(login.id(), Route.DIRECT, routes);
    return routes;
  }

  private List<Identity> asIdentities(Map<Long, Route> routes) {
    List<Identity> identities = new ArrayList<>();
    routes.forEach((role, route) -> identities.add(new Identity(freeActor(role), route)));
    return identities;
  }

  /**
   * The roles that the login can switch to, followed by those that it must first grant to itself.
   */
  List<Identity> identities(Role login) {
    Map<Long, Route> routes = settableRoutes(login);
    Set<Long> joinable = new LinkedHashSet<>();
    List<Long> queue = new ArrayList<>(routes.keySet());
    for (int i = 0; i < queue.size(); i++) {
      Role granter = snapshot.role(queue.get(i));
      Route toGranter = routes.getOrDefault(granter.id(), Route.DIRECT);
      for (long role : grantableBy(granter)) {
        if (joinable.add(role)) {
          String how =
              joinsAnyRole(granter)
                  ? "CREATEROLE"
                  : "ADMIN OPTION on " + snapshot.role(role).name();
          queue.addAll(addSettable(role, toGranter.then(how), routes));
        }
      }
    }
    List<Identity> identities = asIdentities(routes);
    identities.addAll(widened(identities, joinable));
    return identities;
  }

  private List<Long> addSettable(long from, Route before, Map<Long, Route> routes) {
    List<Long> added = new ArrayList<>();
    for (long role : closure(List.of(from), Membership::set)) {
      if (routes.putIfAbsent(role, before.then("SET ROLE " + snapshot.role(role).name())) == null) {
        added.add(role);
      }
    }
    return added;
  }

  /** Before version 16, CREATEROLE lets a role grant itself others with no ADMIN OPTION. */
  private boolean joinsAnyRole(Role role) {
    return !hasGrantOptions() && role.has(Role.Attribute.CREATEROLE);
  }

  private List<Long> grantableBy(Role granter) {
    Collection<Long> candidates =
        joinsAnyRole(granter)
            ? snapshot.roles().keySet()
            : inherited(List.of(granter.id())).stream()
                .flatMap(role -> membershipsOf(role).stream())
                .filter(Membership::admin)
                .map(Membership::role)
                .toList();
    return candidates.stream().filter(id -> canBeGranted(snapshot.role(id))).toList();
  }

  private static boolean canBeGranted(Role role) {
    return !role.has(Role.Attribute.SUPERUSER) && !role.name().equals(DATABASE_OWNER);
  }

  /**
   * If the login can grant a role freely, it can grant it to any identity that has INHERIT. That
   * role's privileges then combine with the identity's own.
   */
  private List<Identity> widened(List<Identity> identities, Set<Long> joinable) {
    if (joinable.isEmpty()) {
      return List.of();
    }
    boolean canTurnOnInherit =
        hasGrantOptions()
            || identities.stream().anyMatch(identity -> joinsAnyRole(identity.actor().role()));
    Map<Long, Set<Long>> above = new HashMap<>();
    joinable.forEach(role -> above.put(role, memberOf(role)));
    Set<List<Object>> seen = new HashSet<>();
    List<Identity> widened = new ArrayList<>();
    for (Identity identity : identities) {
      Role role = identity.actor().role();
      // The server refuses a grant that would make a role a member of itself.
      List<Long> granted = new ArrayList<>(List.of(role.id()));
      joinable.stream()
          .filter(other -> !above.getOrDefault(other, Set.of()).contains(role.id()))
          .forEach(granted::add);
      Set<Long> privileges = inherited(granted);
      boolean inherits =
          (canTurnOnInherit || role.has(Role.Attribute.INHERIT))
              && !role.name().equals(DATABASE_OWNER);
      if (inherits && seen.add(List.of(privileges, role.has(Role.Attribute.BYPASSRLS)))) {
        widened.add(
            new Identity(
                new Actor(role, privileges, true),
                identity.route().then("granting itself more roles")));
      }
    }
    return widened;
  }
}
