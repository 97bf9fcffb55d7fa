package blastmark.connector.setup;

import blastmark.common.io.PrivateFiles;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.Credentials;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.SqlFile;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * The pair of roles that a connector logs in as. The first pair holds the grants. A person's own
 * pair inherits them, and has passwords that can change without locking anyone else out.
 *
 * @param person null for the first pair
 */
record Login(Installation installation, @Nullable String person) {
  private static final SqlFile SQL = TargetDatabase.SQL;
  private static final int PASSWORD_BYTES = 24;

  Login {
    if (person != null && !person.matches("[a-z0-9_]{1,30}")) {
      throw new UnusableInput("--login takes up to 30 lower-case letters, digits and underscores");
    }
  }

  /** Each person who has a pair of roles, or half of one. */
  static List<Login> ofPeople(Connection admin, Installation installation) throws SQLException {
    return Jdbc.texts(admin, SQL.get("people"), installation.loginPrefix()).stream()
        .map(person -> new Login(installation, person))
        .toList();
  }

  String agentRole() {
    return person == null
        ? installation.agentRole()
        : installation.loginPrefix() + person + "_agent";
  }

  String witnessRole() {
    return person == null
        ? installation.witnessRole()
        : installation.loginPrefix() + person + "_witness";
  }

  List<String> existingRoles(Connection admin) throws SQLException {
    return Jdbc.texts(admin, SQL.get("roles"), agentRole(), witnessRole());
  }

  /** A dump of one database holds no roles, so a restored set-up can lack them. */
  List<String> missingRoles(Connection admin) throws SQLException {
    List<String> roles = new ArrayList<>(List.of(agentRole(), witnessRole()));
    roles.removeAll(existingRoles(admin));
    return roles;
  }

  /** Only a superuser can see that, so for anyone else it is false. */
  boolean isKnownToLackPassword(Connection admin) throws SQLException {
    return Jdbc.isTrue(admin, SQL.get("may-read-passwords"))
        && Jdbc.isTrue(admin, SQL.get("lacks-password"), agentRole(), witnessRole());
  }

  boolean needsPasswords(Connection admin) throws SQLException {
    return !missingRoles(admin).isEmpty() || isKnownToLackPassword(admin);
  }

  /** The options of {@code db init} that give this pair new passwords. */
  String rotateOptions() {
    return (person == null ? "" : " --login " + person) + " --rotate-passwords";
  }

  String rotateOptionsIfNew(Connection admin) throws SQLException {
    return needsPasswords(admin) ? rotateOptions() : "";
  }

  /** Runs in the caller's transaction. The server gets SCRAM verifiers, so it logs no password. */
  void setPasswords(Connection admin, DatabaseUrl url, Path file) throws SQLException {
    requireNotAnothersFile(admin, file);
    String lines =
        "%s='%s'\n%s='%s'\n"
            .formatted(
                Credentials.AGENT_VARIABLE,
                url.textFor(agentRole(), setPassword(admin, agentRole())),
                Credentials.WITNESS_VARIABLE,
                url.textFor(witnessRole(), setPassword(admin, witnessRole())));
    save(file, lines);
  }

  static void save(Path file, String lines) {
    try {
      PrivateFiles.createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      PrivateFiles.write(file, lines);
    } catch (IOException e) {
      throw new UnusableInput(
          file
              + ": the passwords cannot be written there, so nothing was changed; name another file with --credentials");
    }
  }

  /** Replacing it would lose the only copy of another pair's passwords. */
  private void requireNotAnothersFile(Connection admin, Path file) throws SQLException {
    String role = roleIn(file);
    boolean isAnothers = !role.equals(agentRole()) && installation.isAgentLogin(role);
    if (isAnothers && !Jdbc.texts(admin, SQL.get("roles"), role, role).isEmpty()) {
      throw new UnusableInput(
          "%s holds the passwords of %s, and this would set those of %s. Nothing was changed; check --login, or name another file with --credentials"
              .formatted(file, role, agentRole()));
    }
  }

  private static String roleIn(Path file) {
    try {
      return Credentials.read(file).agent().properties().getProperty("user", "");
    } catch (UnusableInput | PostgresFailure missingOrNotOurs) {
      return "";
    }
  }

  static String setPassword(Connection admin, String role) throws SQLException {
    byte[] bytes = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(bytes);
    String password = HexFormat.of().formatHex(bytes);
    admin
        .unwrap(PGConnection.class)
        .alterUserPassword(role, password.toCharArray(), "scram-sha-256");
    return password;
  }
}
