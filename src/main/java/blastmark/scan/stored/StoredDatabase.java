package blastmark.scan.stored;

import blastmark.common.model.Operation;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.RoleDetails;
import blastmark.scan.model.database.Table;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one role can change in one database.
 *
 * @param credentialColumns null in a report of Blastmark 0.1, which did not look for them
 * @param dropsDatabases null there too, as are the further writes and the other powers
 */
@RegisterForReflection
public record StoredDatabase(
    String role,
    String database,
    String serverVersion,
    String walLevel,
    boolean superuser,
    boolean bypassRls,
    List<StoredRoute> powers,
    List<StoredRoute> createsIn,
    List<String> definerRoutines,
    @Nullable List<StoredRoute> credentialColumns,
    @Nullable List<StoredRoute> dropsDatabases,
    @Nullable List<StoredWrite> furtherWrites,
    @Nullable List<StoredRoute> otherPowers,
    boolean readOnlyByDefault,
    List<String> notes,
    List<StoredTable> tables) {

  /** A power, a schema, a column or a database, and how the role gets it. */
  public record StoredRoute(String name, String route) {
    static <K> List<StoredRoute> all(Map<K, String> routes, Function<K, String> name) {
      return routes.entrySet().stream()
          .map(entry -> new StoredRoute(name.apply(entry.getKey()), entry.getValue()))
          .sorted(Comparator.comparing(StoredRoute::name))
          .toList();
    }
  }

  /** A write that no plain statement makes. */
  public record StoredWrite(String operation, String table, String route) {}

  /** A table that stores rows: each leaf of a partitioned table is one. */
  public record StoredTable(
      String schema,
      String name,
      List<String> can,
      List<String> possible,
      boolean canDrop,
      boolean canAlter,
      List<String> routes,
      @Nullable Long estimatedRows,
      List<String> cascadesTo,
      List<String> triggers,
      boolean undoReady,
      boolean witnessReady,
      @Nullable String partitionRoot,
      List<String> traits,
      double rank) {
    static StoredTable of(Table table) {
      return new StoredTable(
          table.schema(),
          table.name(),
          names(table.can()),
          names(table.possible()),
          table.canDrop(),
          table.canAlter(),
          table.routes(),
          table.estimatedRows(),
          table.cascadesTo(),
          table.triggers(),
          table.undoReady(),
          table.witnessReady(),
          table.partitionRoot(),
          table.traits().stream().map(StoredDatabase::lowerCase).sorted().toList(),
          Math.round(table.rank() * 100) / 100.0);
    }

    private static List<String> names(Set<Operation> operations) {
      return operations.stream().sorted().map(Operation::name).toList();
    }
  }

  static StoredDatabase of(Database database) {
    RoleDetails details = database.details();
    return new StoredDatabase(
        database.role(),
        database.name(),
        database.serverVersion(),
        database.walLevel(),
        database.superuser(),
        database.bypassRls(),
        StoredRoute.all(details.powers(), StoredDatabase::lowerCase),
        StoredRoute.all(details.createsIn(), schema -> schema),
        details.definerRoutines(),
        details.credentials().stream()
            .map(column -> new StoredRoute(column.name(), column.route()))
            .toList(),
        StoredRoute.all(details.otherDatabases(), name -> name),
        details.furtherWrites().stream()
            .map(write -> new StoredWrite(write.operation().name(), write.table(), write.route()))
            .toList(),
        details.otherPowers().stream()
            .map(power -> new StoredRoute(power.name(), power.why()))
            .toList(),
        details.readOnlyByDefault(),
        database.notes(),
        database.tables().stream().map(StoredTable::of).toList());
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
