package blastmark.cli.connector;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.CredentialFiles;
import blastmark.connector.db.Credentials;
import blastmark.wrap.StateFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to log in as the roles that {@code db init} made. */
final class RoleOptions {
  @Option(
      names = "--database",
      paramLabel = "NAME",
      description = "Which database, if this account has set up several.")
  @Nullable String database;

  @Option(
      names = "--credentials",
      paramLabel = "FILE",
      description =
          "The file that db init wrote (default: BLASTMARK_AGENT_URL and BLASTMARK_WITNESS_URL if set, else the one in the state folder).")
  @Nullable Path file;

  static CredentialFiles usualFiles() {
    return new CredentialFiles(StateFolder.of(System.getenv()).resolve("databases"));
  }

  /** Whether an option, a variable or a file of this account names a database. */
  boolean areGiven() {
    return file != null
        || database != null
        || System.getenv(Credentials.AGENT_VARIABLE) != null
        || !usualFiles().isEmpty();
  }

  Credentials credentials() throws PostgresFailure {
    String agent = System.getenv().getOrDefault(Credentials.AGENT_VARIABLE, "");
    String witness = System.getenv().getOrDefault(Credentials.WITNESS_VARIABLE, "");
    CredentialChoice choice = new CredentialChoice(database, file);
    if (choice.isMade() || (agent.isEmpty() && witness.isEmpty())) {
      return Credentials.read(choice.fileAmong(RoleOptions::usualFiles));
    }
    if (agent.isEmpty() || witness.isEmpty()) {
      throw new UnusableInput(
          "set both "
              + Credentials.AGENT_VARIABLE
              + " and "
              + Credentials.WITNESS_VARIABLE
              + ", or neither");
    }
    return Credentials.of(agent, witness);
  }
}
