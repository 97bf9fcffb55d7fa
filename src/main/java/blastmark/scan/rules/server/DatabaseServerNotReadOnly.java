package blastmark.scan.rules.server;

import blastmark.common.model.Capability;
import blastmark.common.model.Profile;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.Server;
import blastmark.scan.model.database.Database;
import blastmark.scan.rules.Rule;
import java.util.List;

/** A database server that still has its writing tools. */
public final class DatabaseServerNotReadOnly implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "database_server_not_read_only",
        Severity.MEDIUM,
        "A database server can write",
        "A known database server runs without a working read-only switch. Low when it may reach the checked Postgres database and the checked role can only read, and low behind the SQL guard of `blastmark wrap`, or a policy that checks each write to a FHIR server.",
        "The agent can change or delete whatever its database user can.",
        "Turn on the server's read-only switch, and connect it as a user that can only read.",
        "no-drop-or-truncate");
  }

  @Override
  public List<Finding> check(Facts facts) {
    Database database = facts.database();
    return facts.inventory().enabledServers().stream()
        .filter(DatabaseServerNotReadOnly::writesData)
        .map(
            server -> {
              String message = "Server " + server.name() + " can write to its database.";
              if (database != null
                  && !database.roleCanWrite()
                  && server.profile().mayReachPostgres()) {
                return about(
                    server,
                    Severity.LOW,
                    message + " The checked role, " + database.role() + ", can only read.");
              }
              if (server.hasSqlGuard()) {
                return about(server, Severity.LOW, message + " A SQL guard checks its statements.");
              }
              if ("fhir".equals(server.profile().database()) && server.isRouted()) {
                return about(server, Severity.LOW, message + " A policy checks each write.");
              }
              String advice = server.profile().readOnlySwitch();
              return about(
                  server,
                  Severity.MEDIUM,
                  advice == null ? message : message + " To make it read-only, " + advice + ".");
            })
        .toList();
  }

  private static boolean writesData(Server server) {
    Profile profile = server.profile();
    if (!profile.known()
        || profile.database() == null
        || server.readOnly()
        || ArchivedPostgresServer.covers(profile)) {
      return false;
    }
    // A hosting platform's server also has write tools that touch no data.
    boolean platform =
        profile.capabilities().contains(Capability.CLOUD) && profile.mayReachPostgres();
    return server.tools().stream()
        .anyMatch(
            tool ->
                tool.effect().isWritePath()
                    && (!platform || tool.sql() || tool.power().contains("sql")));
  }
}
