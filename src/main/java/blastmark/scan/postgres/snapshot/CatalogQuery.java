package blastmark.scan.postgres.snapshot;

import blastmark.common.io.Resources;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.stream.Collectors;

/** Every statement that a scan sends, in order. None takes a parameter or reads a user's table. */
public enum CatalogQuery {
  SESSION,
  ROLES,
  DATABASE,
  MEMBERSHIPS,
  SCHEMAS,
  SERVER_OBJECTS,
  PARAMETERS,
  RELATIONS,
  RULES,
  COLUMNS,
  KEYS,
  TYPES,
  INHERITANCE,
  FOREIGN_KEYS,
  ROUTINES,
  TRIGGERS,
  POLICIES,
  USES,
  DEFAULT_PRIVILEGES;

  private static final int FIRST_VERSION_WITH_PARAMETER_GRANTS = 15;

  public boolean isSentTo(int majorVersion) {
    return this != PARAMETERS || majorVersion >= FIRST_VERSION_WITH_PARAMETER_GRANTS;
  }

  /** The caller closes the rows. */
  ResultSet run(Connection connection) throws SQLException {
    Statement statement = connection.createStatement();
    statement.setEscapeProcessing(false);
    statement.closeOnCompletion();
    return statement.executeQuery(sql());
  }

  /** The statement on one line and without comments, as it will appear in the server's log. */
  public String sql() {
    return Resources.text("postgres/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".sql")
        .lines()
        .map(String::strip)
        .filter(line -> !line.startsWith("--"))
        .collect(Collectors.joining(" "));
  }
}
