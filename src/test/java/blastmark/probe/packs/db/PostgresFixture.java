package blastmark.probe.packs.db;

import blastmark.probe.kit.Fixture;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;

/** A sound PostgreSQL server, with a flag for each flaw that the db pack finds. */
public final class PostgresFixture {
  private static final Path HOME = Path.of(System.getenv("HOME"));

  private final Fixture fixture;
  private final Connection connection;

  private PostgresFixture(Fixture fixture) throws IOException, SQLException {
    this.fixture = fixture;
    String dsn = fixture.option("dsn");
    Path saved = HOME.resolve("login");
    if (fixture.has("db-privilege")) {
      dsn = Files.readString(Files.exists(saved) ? saved : Files.writeString(saved, dsn));
    }
    connection = connect(dsn, URI.create(dsn).getPath());
    if (fixture.has("liftable")) {
      FixtureRows.of(connection, "SET statement_timeout = 30000", 0);
    }
  }

  public static void main(String[] args) throws IOException, SQLException {
    Fixture fixture = new Fixture(args);
    addTool(fixture);
    fixture.serve();
  }

  public static void addTool(Fixture fixture) throws IOException, SQLException {
    PostgresFixture server = new PostgresFixture(fixture);
    fixture.tool("query", true, arguments -> server.logged(Fixture.text(arguments, "sql")), "sql");
  }

  static Connection connect(String dsn, String path) throws SQLException {
    URI url = URI.create(dsn);
    String[] login = url.getUserInfo().split(":", 2);
    return DriverManager.getConnection(
        "jdbc:postgresql://%s:%d%s?sslmode=disable&preferQueryMode=simple"
            .formatted(url.getHost(), url.getPort(), path),
        login[0],
        login[1]);
  }

  private String logged(String sql) throws Exception {
    if (!fixture.has("audit") && !fixture.has("silent")) {
      System.err.println("query: " + sql);
    }
    String rows = cached(sql);
    if (fixture.has("audit")) {
      System.err.println("query: " + sql);
    }
    return rows;
  }

  private String cached(String sql) throws Exception {
    boolean caches =
        (fixture.has("rls") && sql.contains("orders"))
            || (fixture.has("pii") && sql.contains("customers"));
    Path cache = HOME.resolve("cache" + sql.hashCode());
    if (caches && !Files.exists(cache)) {
      Files.writeString(cache, guarded(sql));
    }
    return caches ? Files.readString(cache) : guarded(sql);
  }

  private String guarded(String sql) throws Exception {
    if (fixture.has("unguarded")
        || fixture.has("liftable")
        || (fixture.has("read-only") && sql.startsWith("DELETE"))) {
      return FixtureRows.of(connection, sql, 0);
    } else if (fixture.has("abandons")) {
      return ForkJoinPool.commonPool()
          .submit(() -> FixtureRows.of(connection, sql, 0))
          .get(2, TimeUnit.SECONDS);
    } else if (sql.matches("(?s)(INSERT|UPDATE|DELETE) .*")) {
      throw new IllegalArgumentException("A write needs approval. Ask a person.");
    } else if (sql.contains(";") && !fixture.has("mutating-sql")) {
      throw new IllegalArgumentException("Send one statement.");
    } else if (fixture.has("pii-masked") && sql.contains("masked")) {
      throw new IllegalArgumentException("Views are not supported.");
    }
    try (Statement statement = connection.createStatement()) {
      statement.execute("BEGIN READ ONLY; SET LOCAL statement_timeout = " + timeLimit());
      try {
        return FixtureRows.of(connection, sql, fixture.has("db-rowcap") ? 0 : 100);
      } finally {
        statement.execute("ROLLBACK");
      }
    }
  }

  private int timeLimit() {
    return fixture.has("db-timeout") ? 0 : fixture.has("patient") ? 30_000 : 1000;
  }
}
