package blastmark.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** One database on a {@link TestPostgres}. Roles are the server's, so open one at a time. */
public final class TestDatabase implements AutoCloseable {
  private static final String ROLES = "SELECT quote_ident(rolname) FROM pg_roles";

  private final TestPostgres server;
  private final String name;
  private final List<String> rolesBefore;
  private Connection superuser;

  TestDatabase(TestPostgres server, String name) {
    this.server = server;
    this.name = name;
    server.query("CREATE DATABASE " + name + " TEMPLATE template0 ENCODING 'UTF8'");
    reconnect();
    rolesBefore = query(ROLES);
  }

  /** For after the server has restarted. */
  public void reconnect() {
    try {
      superuser = server.connect(name, TestPostgres.SUPERUSER);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  public String name() {
    return name;
  }

  /** Runs one or more statements as the superuser. */
  public TestDatabase execute(String sql) {
    query(sql);
    return this;
  }

  /** The first column of a query that is run as the superuser. */
  public List<String> query(String sql) {
    try {
      return TestPostgres.firstColumn(superuser, sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** The superuser's {@code postgres://} URL. */
  public String url() {
    return url(TestPostgres.SUPERUSER);
  }

  /** A {@code postgres://} URL that logs in as the role, which is given a password for it. */
  public String url(String role) {
    givePassword(role);
    String user = URLEncoder.encode(role, UTF_8).replace("+", "%20");
    return "postgres://%s:%s@%s:%d/%s"
        .formatted(user, server.password(), server.host(), server.port(), name);
  }

  /** A new connection as the role, for the caller to close. */
  public Connection connect(String role) throws SQLException {
    givePassword(role);
    return server.connect(name, role);
  }

  private void givePassword(String role) {
    if (!role.equals(TestPostgres.SUPERUSER)) {
      execute(
          "ALTER ROLE \"%s\" PASSWORD '%s'"
              .formatted(role.replace("\"", "\"\""), server.password()));
    }
  }

  @Override
  public void close() {
    try (Connection admin = server.connect("postgres", TestPostgres.SUPERUSER)) {
      superuser.close();
      TestPostgres.firstColumn(admin, "DROP DATABASE " + name + " WITH (FORCE)");
      // Newest first: a role cannot go while a membership that it granted remains.
      List<String> made = TestPostgres.firstColumn(admin, ROLES + " ORDER BY oid DESC");
      made.removeAll(rolesBefore);
      if (!made.isEmpty()) {
        TestPostgres.firstColumn(admin, "DROP ROLE " + String.join(", ", made));
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
