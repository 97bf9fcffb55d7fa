package blastmark.scan.score;

import blastmark.common.model.Effect;
import blastmark.common.model.Operation;
import blastmark.common.model.Protection;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Server;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.Table;
import blastmark.scan.reach.PolicyGaps;
import blastmark.scan.rules.database.DatabaseWriters;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the tables that no agent's server can empty without a policy denying, asking or budgeting.
 */
final class RoutedTables {
  private RoutedTables() {}

  static Predicate<Table> of(Facts facts, Database database) {
    List<Server> servers = DatabaseWriters.servers(facts);
    if (servers.isEmpty()
        || DatabaseWriters.includeAShell(facts)
        || !servers.stream().allMatch(RoutedTables::deletesOnlyByPlainStatements)) {
      return table -> false;
    }
    Set<String> exposed =
        database
            .consequences()
            .emptiedBy(
                (operation, schema, name) ->
                    servers.stream()
                        .anyMatch(server -> letsThrough(server, operation, schema, name)));
    return table ->
        !exposed.contains(table.qualifiedName())
            && servers.stream()
                .noneMatch(
                    server -> letsThrough(server, Operation.DELETE, table.schema(), table.name()));
  }

  /**
   * Whether DML is the server's only unchecked way to remove rows. DDL could rename or drop a
   * table, or empty it through a new function or view.
   */
  private static boolean deletesOnlyByPlainStatements(Server server) {
    Protection policy = server.protection();
    if (policy == null || !server.profile().known()) {
      return server.isRouted();
    }
    return new PolicyGaps(server).writePaths().findAny().isEmpty()
        && server.tools().stream()
            .filter(
                tool ->
                    tool.sql() || tool.effect() == Effect.DELETE || tool.effect() == Effect.EXEC)
            .allMatch(tool -> tool.sql() ? policy.confines(tool) : policy.routes(tool));
  }

  private static boolean letsThrough(
      Server server, Operation operation, String schema, String name) {
    Protection policy = server.protection();
    return policy == null
        || server.tools().stream()
            .anyMatch(tool -> tool.sql() && !policy.restricts(tool, operation, schema, name));
  }
}
