package blastmark.cli;

import blastmark.postgres.PostgresFailure;
import blastmark.postgres.connect.DatabaseUrl;
import picocli.CommandLine.Option;

/** How to log in as a role that may set a database up. */
final class AdminOptions {
  @Option(
      names = "--postgres-dsn-env",
      paramLabel = "VAR",
      description =
          "The name of the variable that holds an administrator's Postgres URL (default: DATABASE_URL).")
  String variable = "DATABASE_URL";

  DatabaseUrl url() throws PostgresFailure {
    return DatabaseUrl.parse(ScanOptions.databaseUrl(variable));
  }
}
