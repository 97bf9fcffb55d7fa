package blastmark.review.diff;

import blastmark.common.model.Capability;
import blastmark.common.model.Severity;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredDatabase;
import blastmark.scan.stored.StoredDatabase.StoredTable;
import blastmark.scan.stored.StoredIdentity;
import blastmark.scan.stored.StoredReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a report shows beyond the repository's files: table privileges and cloud actions. */
final class ExternalItems {
  private static final String READ = "SELECT";
  private static final String DROP_DATABASE = "DROP DATABASE";

  /** The database findings that Blastmark 0.1 did not raise. */
  private static final Set<String> NEWER_RULES =
      Set.of(
          "role_can_empty_sensitive_table",
          "role_can_empty_table",
          "role_can_overwrite_table",
          "role_can_drop_other_database",
          "role_can_read_credentials",
          "role_power_not_judged");

  /**
   * Findings that a privilege which Blastmark 0.1 did not see can raise. Their privileges are
   * compared instead.
   */
  private static final Set<String> WIDER_RULES =
      Set.of(
          "role_server_access",
          "role_can_change_schema",
          "role_can_overwrite_sensitive_table",
          "no_primary_key_on_writable_table",
          "read_only_default_only");

  /**
   * The powers that share a finding with others, so that the finding alone would not show a new
   * one.
   */
  private static final Map<String, Severity> POWERS =
      Map.of(
          "own_database",
          Severity.HIGH,
          "create_schemas",
          Severity.MEDIUM,
          "pg_execute_server_program",
          Severity.HIGH,
          "pg_write_server_files",
          Severity.HIGH,
          "pg_read_server_files",
          Severity.HIGH);

  private ExternalItems() {}

  /** Whether the report has a database, but is too old to list credentials and other databases. */
  static boolean hasOlderDatabase(StoredReport report) {
    StoredDatabase database = report.postgres();
    return database != null && database.credentialColumns() == null;
  }

  /** The items of either scan that such an older report would lack, even if they were true then. */
  static Predicate<DiffItem> missingFromOlderDatabase(ComparedScan before, ComparedScan after) {
    Set<ItemKey> keys =
        Stream.of(before, after)
            .flatMap(scan -> scan.all(Kind.TABLE_PRIVILEGE))
            .filter(item -> item.missingFromOlderDatabase)
            .map(item -> item.key)
            .collect(Collectors.toSet());
    boolean seesMore = !keys.isEmpty() || overwritesAnExtensionsTable(after.report());
    return item ->
        item.kind == Kind.FINDING
            ? NEWER_RULES.contains(item.subject) || (seesMore && WIDER_RULES.contains(item.subject))
            : keys.contains(item.key);
  }

  private static boolean overwritesAnExtensionsTable(StoredReport report) {
    return Stream.ofNullable(report.postgres())
        .flatMap(database -> database.tables().stream())
        .filter(table -> table.traits().contains("from_extension"))
        .anyMatch(table -> table.can().contains("UPDATE") || table.possible().contains("UPDATE"));
  }

  static List<DiffItem> of(StoredReport report) {
    return Stream.concat(tables(report), cloudActions(report)).toList();
  }

  static boolean has(StoredReport report, DiffItem.Part part) {
    return switch (part) {
      case FILES -> true;
      case DATABASE -> report.postgres() != null && report.coverage().databaseProblem() == null;
      case CLOUD -> report.aws() != null;
    };
  }

  static DiffItem.Part partOf(String findingId, @Nullable String path) {
    if (findingId.startsWith("cloud_")) {
      return DiffItem.Part.CLOUD;
    }
    return path == null ? DiffItem.Part.DATABASE : DiffItem.Part.FILES;
  }

  private static Stream<DiffItem> cloudActions(StoredReport report) {
    return Stream.ofNullable(report.aws())
        .flatMap(cloud -> cloud.identities().stream())
        .flatMap(identity -> identity.agents().stream().flatMap(agent -> actions(agent, identity)));
  }

  private static Stream<DiffItem> actions(String agent, StoredIdentity identity) {
    List<DiffItem> actions = new ArrayList<>();
    String as = " as " + identity.kind() + " " + identity.name();
    for (StoredIdentity.StoredGrant grant : identity.classes()) {
      int limits = (grant.conditional() ? 1 : 0) + (grant.resourceLimited() ? 1 : 0);
      String detail = grant.id().replace('_', ' ') + (limits > 0 ? ", with limits," : "") + as;
      for (String action : grant.actions().isEmpty() ? List.of(grant.id()) : grant.actions()) {
        actions.add(
            action(agent, identity, action)
                .atLevel(2L - limits, detail)
                .withSeverity(grant.severity()));
      }
    }
    if (!identity.readOnly()) {
      actions.add(action(agent, identity, "writes").atLevel(0, "not read-only" + as));
    }
    return actions.stream();
  }

  private static DiffItem action(String agent, StoredIdentity identity, String action) {
    return new DiffItem(
            Kind.CLOUD_ACTION, agent + "/" + identity.arn() + "/" + action, action, null)
        .in(DiffItem.Part.CLOUD)
        .forAgents(List.of(agent));
  }

  private static Stream<DiffItem> tables(StoredReport report) {
    List<String> agents =
        report.agents().stream()
            .filter(ExternalItems::mayReachDatabase)
            .map(StoredAgent::id)
            .toList();
    return Stream.ofNullable(report.postgres())
        .flatMap(ExternalItems::privileges)
        .map(item -> item.in(DiffItem.Part.DATABASE).forAgents(agents));
  }

  private static boolean mayReachDatabase(StoredAgent agent) {
    String database = Capability.DATABASE.label();
    return agent.capabilities().stream().anyMatch(access -> access.capability().equals(database))
        || agent.credentials().stream().anyMatch(credential -> credential.kind().equals(database));
  }

  private static Stream<DiffItem> privileges(StoredDatabase database) {
    List<DiffItem> further =
        listed(database.furtherWrites())
            .map(
                write ->
                    privilege(write.operation(), write.table())
                        .atLevel(1, "possible")
                        .describedAs("possible, via " + write.route()))
            .toList();
    Set<ItemKey> furtherKeys = further.stream().map(item -> item.key).collect(Collectors.toSet());
    return Stream.of(
            Stream.concat(
                    further.stream(), database.tables().stream().flatMap(ExternalItems::privileges))
                .map(item -> furtherKeys.contains(item.key) ? newer(item) : item),
            database.createsIn().stream()
                .map(
                    schema ->
                        privilege("CREATE", "schema " + schema.name())
                            .describedAs("via " + schema.route())),
            database.powers().stream()
                .filter(power -> POWERS.containsKey(power.name()))
                .map(
                    power ->
                        power(power.name())
                            .describedAs("a power of the role")
                            .withSeverity(POWERS.getOrDefault(power.name(), Severity.HIGH))),
            listed(database.otherPowers())
                .map(power -> newer(power(power.name()).describedAs(power.route()))),
            database.definerRoutines().stream()
                .map(
                    routine ->
                        privilege("EXECUTE", routine)
                            .describedAs("it runs with its owner's rights")),
            privileges(READ, database.credentialColumns(), "a credential, via "),
            privileges(DROP_DATABASE, database.dropsDatabases(), "via "))
        .flatMap(items -> items);
  }

  private static Stream<DiffItem> privileges(
      String operation, @Nullable List<StoredDatabase.StoredRoute> objects, String beforeRoute) {
    return listed(objects)
        .map(
            object ->
                newer(
                    privilege(operation, object.name()).describedAs(beforeRoute + object.route())));
  }

  private static <T> Stream<T> listed(@Nullable List<T> items) {
    return Stream.ofNullable(items).flatMap(List::stream);
  }

  private static DiffItem newer(DiffItem item) {
    item.missingFromOlderDatabase = true;
    return item;
  }

  private static DiffItem power(String name) {
    return new DiffItem(Kind.TABLE_PRIVILEGE, name, name, null);
  }

  private static Stream<DiffItem> privileges(StoredTable table) {
    // Partitions are named after their root, so that adding one is no new privilege.
    String name =
        Objects.requireNonNullElse(table.partitionRoot(), table.schema() + "." + table.name());
    List<String> certain = new ArrayList<>(table.can());
    if (table.canDrop()) {
      certain.add("DROP");
    }
    if (table.canAlter()) {
      certain.add("ALTER");
    }
    return Stream.concat(
        certain.stream().map(operation -> privilege(operation, name).atLevel(2, "allowed")),
        table.possible().stream()
            .map(operation -> privilege(operation, name).atLevel(1, "possible")));
  }

  private static DiffItem privilege(String operation, String table) {
    return new DiffItem(
        Kind.TABLE_PRIVILEGE, table + "/" + operation, operation + " on " + table, null);
  }
}
