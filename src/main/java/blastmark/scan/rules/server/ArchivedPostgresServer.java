package blastmark.scan.rules.server;

import blastmark.common.model.Dependency;
import blastmark.common.model.Profile;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.Database;
import blastmark.scan.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The reference Postgres server. A single call can end its read-only transaction and then write.
 */
public final class ArchivedPostgresServer implements Rule {
  private static final String CATALOG_ID = "postgres-reference";

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "archived_postgres_server",
        Severity.HIGH,
        "The archived Postgres server is not read-only",
        "Any version of `@modelcontextprotocol/server-postgres` in a config or a dependency file. High if the checked role can write any table, is a superuser or bypasses row security; medium if no database was checked; low if the role can only read, or behind the SQL guard of `blastmark wrap`.",
        "It was archived on 2025-05-28 and gets no fixes. Datadog Security Labs showed that a stacked `COMMIT;` ends its read-only transaction, after which the agent can do whatever the role can.",
        "Connect it as a role that can only read (`blastmark fix postgres` prints one), and move to a maintained server with its read-only switch on.",
        "no-drop-or-truncate");
  }

  public static boolean covers(Profile profile) {
    return CATALOG_ID.equals(profile.catalogId());
  }

  @Override
  public List<Finding> check(Facts facts) {
    Database database = facts.database();
    Severity severity =
        database == null ? Severity.MEDIUM : database.roleCanWrite() ? Severity.HIGH : Severity.LOW;
    String risk =
        " the archived Postgres server, whose read-only mode a stacked COMMIT ends. "
            + role(database);
    List<Finding> findings =
        facts.inventory().enabledServers().stream()
            .filter(
                server ->
                    covers(server.profile())
                        && server.tools().stream().anyMatch(tool -> tool.effect().isWritePath()))
            .map(
                server ->
                    server.hasSqlGuard()
                        ? about(
                            server,
                            Severity.LOW,
                            "Server "
                                + server.name()
                                + " is the archived Postgres server, behind a SQL guard that refuses stacked statements.")
                        : about(server, severity, "Server " + server.name() + " is" + risk))
            .collect(Collectors.toCollection(ArrayList::new));
    // The dependency and the configured server are the same server, so they share one cause.
    String cause =
        findings.stream()
            .map(Finding::cause)
            .sorted()
            .findFirst()
            .orElse(info().id() + ":" + CATALOG_ID);
    boolean allLow =
        !findings.isEmpty()
            && findings.stream().allMatch(finding -> finding.severity() == Severity.LOW);
    Set<String> paths = new HashSet<>();
    for (Dependency dependency : facts.inventory().dependencies()) {
      String path = dependency.location().path();
      if (covers(dependency.profile()) && paths.add(path)) {
        findings.add(
            new Finding(
                info().id(),
                allLow ? Severity.LOW : severity,
                info().id() + ":" + path,
                cause,
                dependency.pkg().name(),
                "This project depends on" + risk,
                dependency.location()));
      }
    }
    return findings;
  }

  private static String role(@Nullable Database database) {
    if (database == null) {
      return "No database was checked, so its role may be able to write.";
    }
    String reach =
        database.superuser()
            ? "is a superuser"
            : database.bypassRls()
                ? "bypasses row security"
                : database.roleCanWrite() ? "can write" : "can only read";
    return "The checked role, " + database.role() + ", " + reach + ".";
  }
}
