package blastmark.scan.postgres.reach;

import blastmark.scan.model.database.CredentialColumn;
import blastmark.scan.postgres.routine.Body;
import blastmark.scan.postgres.snapshot.Lineage;
import blastmark.scan.postgres.snapshot.Lineage.Source;
import blastmark.scan.postgres.snapshot.Policy;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.ViewQuery;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The credentials that a login can SELECT or have a routine return, each with its shortest route.
 */
final class CredentialReads {
  private static final String ROLE_PASSWORDS = "pg_catalog.pg_authid.rolpassword";

  /**
   * A column being read.
   *
   * @param checkedAs {@code ANYONE} beneath a materialized view, whose rows are already stored
   * @param alias the nearest column above that is named as a credential, as in {@code value AS
   *     api_key}
   */
  private record Read(Source column, Actor checkedAs, Actor caller, @Nullable Source alias) {}

  private final Snapshot snapshot;
  private final RoleGraph roles;
  private final Rights rights;
  private final CredentialFlow flow;
  private final Map<Read, Route> routes = new HashMap<>();
  private final Deque<Read> queue = new ArrayDeque<>();
  private final Map<String, String> found = new TreeMap<>();

  private CredentialReads(Snapshot snapshot, RoleGraph roles, Rights rights) {
    this.snapshot = snapshot;
    this.roles = roles;
    this.rights = rights;
    flow = new CredentialFlow(snapshot);
  }

  static List<CredentialColumn> of(
      Snapshot snapshot, RoleGraph roles, Rights rights, List<Identity> identities) {
    CredentialReads reads = new CredentialReads(snapshot, roles, rights);
    identities.forEach(reads::readAs);
    for (Routine routine : snapshot.routines().values()) {
      if (routine.securityDefiner() && !routine.triggerOnly()) {
        identities.stream()
            .filter(
                identity ->
                    rights.canExecute(identity.actor(), routine)
                        && rights.canUse(identity.actor(), routine.schema()))
            .findFirst()
            .ifPresent(
                caller -> reads.readThrough(routine, caller.route().then(Routines.label(routine))));
      }
    }
    return reads.found.entrySet().stream()
        .map(column -> new CredentialColumn(column.getKey(), column.getValue()))
        .toList();
  }

  private void readAs(Identity identity) {
    Actor actor = identity.actor();
    if (rights.readsAllData(actor)) {
      found.putIfAbsent(
          ROLE_PASSWORDS,
          identity.route().then(actor.isSuperuser() ? "superuser" : "pg_read_all_data").text());
    }
    for (ServerObject catalog : snapshot.serverObjects(ServerObject.Kind.CREDENTIAL)) {
      if (!actor.isSuperuser() && rights.canRead(actor, catalog)) {
        found.putIfAbsent(catalog.credentialName(), identity.route().then("a grant").text());
      }
    }
    for (Relation relation : flow.relations()) {
      if (canName(actor, relation)) {
        Route route = identity.route().then(rights.source(actor, relation, Privilege.SELECT));
        flow.columnsOf(relation)
            .forEach(
                column -> add(new Read(new Source(relation, column), actor, actor, null), route));
      }
    }
    followAll();
  }

  private void readThrough(Routine routine, Route route) {
    Actor owner = roles.actor(routine.owner());
    if (Body.of(routine).has(Body.Trait.RUNS_CALLERS_SQL)) {
      readAs(new Identity(owner, route.then("dynamic SQL")));
    }
    CredentialFlow.Returned returned = flow.returnedBy(routine);
    returned.columns().forEach(column -> add(new Read(column, owner, owner, null), route));
    followAll();
    for (ServerObject catalog : returned.catalogs()) {
      if (rights.readsAllData(owner) || rights.canRead(owner, catalog)) {
        found.putIfAbsent(catalog.credentialName(), route.text());
      }
    }
    if (returned.unnamedCatalog()) {
      found.putIfAbsent(routine.signature(), route.text());
    }
  }

  private void followAll() {
    while (!queue.isEmpty()) {
      follow(queue.remove());
    }
    routes.clear();
  }

  /**
   * One role can prepare a SELECT that another executes, unless row security has it parsed again.
   */
  private boolean canName(Actor actor, Relation relation) {
    return rights.canUse(actor, relation.schema())
        || (relation.facts().rowSecurity() == Relation.RowSecurity.OFF
            && rights.anIdentityCanUse(relation.schema()));
  }

  private void add(Read read, Route route) {
    Source column = read.column();
    boolean permitted =
        read.checkedAs() == Actor.ANYONE
            || rights.holds(
                read.checkedAs(), column.relation(), Privilege.SELECT, Set.of(column.column()));
    if (permitted && routes.putIfAbsent(read, route) == null) {
      queue.add(read);
    }
  }

  private void follow(Read read) {
    Source column = read.column();
    Relation relation = column.relation();
    Route route = Objects.requireNonNull(routes.get(read));
    Source credential = flow.isNamed(column) ? column : read.alias();
    Lineage lineage = relation.lineage().get(column.column());
    if (lineage == null) {
      Policy.Test rows = visibleRows(read.checkedAs(), relation);
      if (rows != Policy.Test.FALSE) {
        record(
            credential,
            rows == Policy.Test.TRUE ? route : route.then("a row security policy on " + relation));
      }
      return;
    }
    Actor beneath = checkedBeneath(read);
    if (!canRun(relation, beneath)) {
      return;
    }
    if (lineage.showsServerCredential()
        || (lineage.hasUnseenSource()
            && lineage.sources().stream().noneMatch(this::showsCredential))) {
      record(credential, route);
    }
    String kind = relation.is(Relation.Kind.VIEW) ? "view " : "materialized view ";
    Route further = route.then(kind + relation + " (" + column.column() + ")");
    // A column that is made from a credential is reported as that credential, not under its alias.
    boolean madeFromCredential = lineage.sources().stream().anyMatch(this::showsCredential);
    for (Source source : lineage.sources()) {
      if (!madeFromCredential || showsCredential(source)) {
        add(new Read(source, beneath, read.caller(), credential), further);
      }
    }
  }

  private boolean showsCredential(Source column) {
    return flow.columnsOf(column.relation()).contains(column.column());
  }

  private Actor checkedBeneath(Read read) {
    Relation view = read.column().relation();
    if (read.checkedAs() == Actor.ANYONE || view.is(Relation.Kind.MATERIALIZED_VIEW)) {
      return Actor.ANYONE;
    }
    return view.facts().securityInvoker() ? read.caller() : roles.actor(view.owner());
  }

  /** The server refuses a view if any relation in its query is closed, whichever column is read. */
  private boolean canRun(Relation view, Actor checkedAs) {
    ViewQuery query = view.viewQuery();
    return query == null
        || checkedAs == Actor.ANYONE
        || query.whole().reads().stream()
            .allMatch(read -> rights.holds(checkedAs, read, Privilege.SELECT, Set.of()));
  }

  /** An owner that can run any statement can also switch row security off. */
  private static Policy.Test visibleRows(Actor actor, Relation table) {
    boolean exempt =
        actor == Actor.ANYONE
            || !RowSecurity.appliesTo(actor, table)
            || (actor.freeToGrant() && actor.actsAsOwner(table.owner()));
    return exempt ? Policy.Test.TRUE : RowSecurity.oldRows(actor, table, Privilege.SELECT);
  }

  /** Partitions are named after their root, so that a new one is no new credential. */
  private void record(@Nullable Source credential, Route route) {
    if (credential != null) {
      found.putIfAbsent(
          credential.relation().partitionRoot() + "." + credential.column(),
          route.isDirect() ? "a grant" : route.text());
    }
  }
}
