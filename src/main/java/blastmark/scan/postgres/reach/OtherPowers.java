package blastmark.scan.postgres.reach;

import blastmark.scan.model.database.OtherPower;
import blastmark.scan.postgres.routine.Body;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.Trigger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a login can do whose effects are not followed to each table. */
public final class OtherPowers {
  /** Their privileged routines only read, reset statistics, or check their caller's privileges. */
  private static final Set<String> HARMLESS_EXTENSIONS =
      Set.of(
          ("amcheck hypopg pageinspect pg_background pg_buffercache pg_cron pg_freespacemap pg_prewarm pg_qualstats pg_stat_kcache"
                  + " pg_stat_monitor pg_stat_statements pg_surgery pg_visibility pg_wait_sampling pg_walinspect pgrowlocks pgsodium pgstattuple")
              .split(" "));

  /** Matches net.http_post, extensions.http and aws_lambda.invoke. */
  private static final Pattern SENDS_REQUESTS =
      Pattern.compile(
          ".*\\.(?:http(?:_(?:get|head|post|put|patch|delete))?|curl_easy_perform)|aws_lambda\\.invoke|aws_s3\\.query_export_to_s3");

  /**
   * Matches the password in {@code 'dbname=shop password=x'} and in {@code 'postgres://app:x@db'}.
   */
  private static final Pattern PASSWORD =
      Pattern.compile("password ?= ?[^\\s'%]|://\\w+:[^\\s'@]+@");

  private final Snapshot snapshot;
  private final Rights rights;
  private final Routines routines;
  private final Map<String, OtherPower> found = new TreeMap<>();

  OtherPowers(Snapshot snapshot, Rights rights, Routines routines) {
    this.snapshot = snapshot;
    this.rights = rights;
    this.routines = routines;
  }

  /**
   * @param runAsAnother the routines that the login can cause to run with rights that it lacks
   */
  List<OtherPower> find(Set<Routine> runAsAnother, boolean writesAsReplica) {
    snapshot.serverObjects().forEach(this::addServerObject);
    snapshot.relations().forEach(this::addTriggers);
    for (Routine routine : snapshot.routines().values()) {
      reachBeyondTheDatabase(routine)
          .filter(power -> rights.anIdentityCanCall(routine))
          .ifPresent(power -> found.put(power.name(), power));
    }
    runAsAnother.forEach(this::addOwnersRights);
    for (Routine routine : Detours.attachable(snapshot, rights)) {
      if (!rights.isWithinReach(routine.owner())) {
        addOwnersRights(routine);
        if (routines.body(routine).has(Body.Trait.RUNS_UNKNOWN_SQL) && !routine.fromExtension()) {
          add(
              OtherPower.Kind.UNJUDGED,
              "a trigger of its own that runs " + routine.signature(),
              "its SQL cannot be worked out");
        }
      }
    }
    if (writesAsReplica) {
      add(
          OtherPower.Kind.UNJUDGED,
          ServerObject.REPLICATION_ROLE,
          "its writes skip triggers, rules and foreign keys");
    }
    return List.copyOf(found.values());
  }

  private void add(OtherPower.Kind kind, String name, String why) {
    found.put(name, new OtherPower(kind, name, why));
  }

  private void addServerObject(ServerObject object) {
    String name = object.name();
    switch (object.kind()) {
      case FILE_ROUTINE -> {
        if (rights.anIdentityHas(object.grants(), Privilege.EXECUTE)) {
          add(OtherPower.Kind.SERVER_ACCESS, "EXECUTE on " + name, "it opens the server's files");
        }
      }
      case FOREIGN_SERVER -> {
        if (rights.anIdentityHas(object.grants(), Privilege.USAGE)
            && (rights.isWithinReach(object.role()) || rights.isWithinReach(object.owner()))) {
          add(
              OtherPower.Kind.UNJUDGED,
              "USAGE on foreign server " + name,
              "it logs in there as the mapped user");
        }
      }
      case PARAMETER -> {
        if (rights.anIdentityHas(object.grants(), Privilege.ALTER_SYSTEM)) {
          add(OtherPower.Kind.UNJUDGED, "ALTER SYSTEM on " + name, "it changes the whole server");
        }
      }
      case COLUMN_TYPE -> {
        if (rights.isWithinReach(object.owner())) {
          add(
              OtherPower.Kind.SCHEMA_CHANGE,
              "DROP on type " + name,
              "the columns of that type go with it");
        }
      }
      case CREDENTIAL, REPLICA_BY_DEFAULT -> {}
    }
  }

  /** An owner can alter its table anyway. */
  private void addTriggers(Relation relation) {
    if (!relation.takesWrites()
        || relation.facts().asInstalled()
        || rights.isWithinReach(relation.owner())) {
      return;
    }
    if (rights.anIdentityHas(relation.grants(), Privilege.TRIGGER)
        && rights.anIdentityCanUse(relation.schema())) {
      add(
          OtherPower.Kind.SCHEMA_CHANGE,
          "TRIGGER on " + relation.partitionRoot(),
          "its trigger runs as whoever writes there");
    }
    for (Trigger trigger : relation.triggers()) {
      Routine routine = trigger.routine();
      if (routine != null && rights.isWithinReach(routine.owner())) {
        add(
            OtherPower.Kind.SCHEMA_CHANGE,
            "ownership of " + routine.signature(),
            "a trigger on another role's table runs it");
      }
    }
  }

  /** What a caller of the routine gets that no privilege in this database bounds. */
  public static Optional<OtherPower> reachBeyondTheDatabase(Routine routine) {
    String extension = routine.extension();
    if (routine.triggerOnly() || (extension != null && HARMLESS_EXTENSIONS.contains(extension))) {
      return Optional.empty();
    } else if (routine.name().equals("dblink_connect_u")) {
      return execute(
          routine,
          OtherPower.Kind.SERVER_ACCESS,
          "it logs in as the server's own user, with no password");
    } else if (extension != null && SENDS_REQUESTS.matcher(routine.qualifiedName()).matches()) {
      return execute(routine, OtherPower.Kind.UNJUDGED, "it sends requests to other hosts");
    } else if (routine.privileged()) {
      return execute(routine, OtherPower.Kind.UNJUDGED, "no privilege limits what its code does");
    } else if (routine.source().contains("dblink")
        && extension == null
        && PASSWORD.matcher(routine.source()).find()) {
      return execute(routine, OtherPower.Kind.UNJUDGED, "it logs in with a stored password");
    }
    return Optional.empty();
  }

  private static Optional<OtherPower> execute(Routine routine, OtherPower.Kind kind, String why) {
    return Optional.of(new OtherPower(kind, "EXECUTE on " + routine.signature(), why));
  }

  private void addOwnersRights(Routine routine) {
    if (routines.body(routine).has(Body.Trait.HAS_UNFOLLOWED_STATEMENT)) {
      add(
          OtherPower.Kind.UNJUDGED,
          "the statements of " + routine.signature(),
          "it grants, alters or schedules something with another role's rights");
    }
    if (routine.securityDefiner()
        && !routine.fromExtension()
        && canHideAName(routine, routine.searchPath(), new HashSet<>())) {
      add(
          OtherPower.Kind.UNJUDGED,
          "the search_path of " + routine.signature(),
          "an object that the role makes can run code as that routine's owner");
    }
  }

  /**
   * Whether the login can make an object that the routine takes for the one it names. Unless the
   * path lists pg_temp, temporary tables and types come first. A routine that it calls keeps its
   * path.
   */
  private boolean canHideAName(Routine routine, @Nullable List<String> path, Set<Routine> seen) {
    if (!seen.add(routine)) {
      return false;
    }
    Body body = routines.body(routine);
    boolean namesATable =
        Stream.concat(body.reads().stream(), body.writes().stream().map(Body.Write::target))
            .anyMatch(
                name ->
                    name.schema() == null
                        && (name.isOpen()
                            || name.name().startsWith("pg_")
                            || snapshot.relationsByName().containsKey(name.name())));
    boolean namesATableOrType = namesATable || body.has(Body.Trait.NAMES_A_BARE_TYPE);
    boolean temporaryComesFirst = path == null || path.indexOf("pg_temp") < path.size() - 1;
    boolean createsOnPath =
        snapshot.schemas().stream()
            .anyMatch(
                schema ->
                    (path == null || path.contains(schema.name()))
                        && rights.anIdentityCanCreateIn(schema));
    return (namesATableOrType && temporaryComesFirst && rights.canCreateTemporaryObjects())
        || (createsOnPath
            && (namesATableOrType || body.calls().stream().anyMatch(name -> name.schema() == null)))
        || body.calls().stream()
            .flatMap(
                name ->
                    routines.named(name).stream()
                        .filter(callee -> name.matchesSchema(callee.schema().name())))
            .filter(callee -> !callee.fromExtension())
            .anyMatch(
                callee ->
                    canHideAName(
                        callee, callee.searchPath() == null ? path : callee.searchPath(), seen));
  }
}
