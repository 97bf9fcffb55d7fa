package blastmark.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * A real PostgreSQL server for tests. It is the installation whose {@code bin} folder the system
 * property {@code blastmark.postgres.bin} names; else a container, where an engine can supply the
 * image; else the binaries that Maven fetched. If none starts, the test fails.
 *
 * <pre>{@code
 * try (TestDatabase database = TestPostgres.shared().createDatabase()) {
 *   database.execute("CREATE ROLE agent LOGIN; CREATE TABLE orders (id int)");
 *   String url = database.url("agent");
 * }
 * }</pre>
 */
public final class TestPostgres implements AutoCloseable {
  public static final String SUPERUSER = "postgres";

  private static final String IMAGE = "postgres:17";
  private static final String LOG_FILE = "server.log";
  private static final List<String> SETTINGS =
      List.of(
          "fsync=off",
          "wal_level=logical",
          "max_locks_per_transaction=256",
          "logging_collector=on",
          "log_directory=.",
          "log_filename=" + LOG_FILE,
          "log_rotation_size=0",
          "log_line_prefix=%a|");

  private static TestPostgres shared;
  private static TestPostgres sharedWithTls;

  private final Server server;
  private final String password;
  private final AtomicInteger databases = new AtomicInteger();
  private Path certificate;

  /** Where a started server listens, and how to stop it. */
  record Server(String host, int port, Runnable stop, Runnable crash) {}

  private TestPostgres(Server server, String password) {
    this.server = server;
    this.password = password;
  }

  /**
   * One server for the whole test run, with {@code wal_level=logical} and no TLS; it stops with the
   * JVM. No test may change its settings, as the tests' order differs from run to run.
   */
  public static synchronized TestPostgres shared() {
    if (shared == null) {
      shared = start();
      Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
    }
    return shared;
  }

  /** Like {@link #shared}, but a server that also offers TLS, with {@link #certificate}. */
  public static synchronized TestPostgres sharedWithTls() {
    if (sharedWithTls == null) {
      sharedWithTls = start();
      Runtime.getRuntime().addShutdownHook(new Thread(sharedWithTls::close));
      sharedWithTls.enableTls();
    }
    return sharedWithTls;
  }

  /** A server of the caller's own, with extra settings such as {@code wal_level=replica}. */
  public static TestPostgres start(String... extraSettings) {
    List<String> settings = new ArrayList<>(SETTINGS);
    settings.addAll(List.of(extraSettings));
    String password = UUID.randomUUID().toString();
    try {
      return new TestPostgres(startServer(settings, password), password);
    } catch (IOException e) {
      throw new UncheckedIOException("PostgreSQL could not be started", e);
    }
  }

  private static Server startServer(List<String> settings, String password) throws IOException {
    String chosen = System.getProperty("blastmark.postgres.bin", "");
    if (!chosen.isEmpty()) {
      return LocalPostgres.start(Path.of(chosen), settings, password);
    }
    if (System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock"))) {
      try {
        return startContainer(settings, password);
      } catch (RuntimeException e) {
        System.err.println("No " + IMAGE + " container (" + e + "); using embedded binaries.");
      }
    }
    return LocalPostgres.start(EmbeddedBinaries.unpack(), settings, password);
  }

  private static Server startContainer(List<String> settings, String password) {
    List<String> command = new ArrayList<>(List.of("postgres"));
    settings.forEach(setting -> command.addAll(List.of("-c", setting)));
    PostgreSQLContainer container =
        new PostgreSQLContainer(IMAGE)
            .withUsername(SUPERUSER)
            .withPassword(password)
            .withCommand(command.toArray(String[]::new))
            // The log goes to a file, so the default wait for a log line would never end.
            .waitingFor(Wait.forListeningPort());
    container.start();
    return new Server(
        container.getHost(),
        container.getFirstMappedPort(),
        container::stop,
        () -> {
          throw new IllegalStateException("a restart needs -Dblastmark.postgres.bin");
        });
  }

  /** An empty database. Closing it drops it, along with every role made since. */
  public TestDatabase createDatabase() {
    return new TestDatabase(this, "test_" + databases.incrementAndGet());
  }

  /** Stops the server without a checkpoint, and starts it again. Every connection breaks. */
  public void crashAndRestart() {
    server.crash().run();
  }

  public String host() {
    return server.host();
  }

  public int port() {
    return server.port();
  }

  /** The password of the superuser, and of every role that a test logs in as. */
  public String password() {
    return password;
  }

  public int majorVersion() {
    return Integer.parseInt(query("SHOW server_version_num").get(0)) / 10_000;
  }

  /** The server's own log. Each entry starts with its session's application name and a bar. */
  public String log() {
    return query("SELECT pg_read_file('" + LOG_FILE + "')").get(0);
  }

  /** The self-signed certificate of {@link #sharedWithTls}, made out to localhost. */
  public Path certificate() {
    return Objects.requireNonNull(certificate, "this server has no TLS");
  }

  private void enableTls() {
    SelfSignedCertificate made = SelfSignedCertificate.forLocalhost();
    writeOnServer("server.key", made.keyPem());
    writeOnServer("server.crt", made.certificatePem());
    query("ALTER SYSTEM SET ssl = on");
    query("SELECT pg_reload_conf()");
    Patience.until("TLS is on", () -> query("SHOW ssl").equals(List.of("on")));
    certificate = made.writeCertificate();
  }

  private void writeOnServer(String file, String pem) {
    query(
        "COPY (SELECT unnest(string_to_array('%s', chr(10)))) TO PROGRAM 'umask 077; cat > %s'"
            .formatted(pem, file));
  }

  Connection connect(String database, String role) throws SQLException {
    return DriverManager.getConnection(
        "jdbc:postgresql://%s:%d/%s?sslmode=disable".formatted(host(), port(), database),
        role,
        password);
  }

  List<String> query(String sql) {
    try (Connection connection = connect("postgres", SUPERUSER)) {
      return firstColumn(connection, sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<String> firstColumn(Connection connection, String sql) throws SQLException {
    List<String> values = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet rows = statement.getResultSet();
        while (rows.next()) {
          values.add(rows.getString(1));
        }
      }
    }
    return values;
  }

  @Override
  public void close() {
    server.stop().run();
  }
}
