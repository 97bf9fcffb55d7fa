package blastmark.common.pg;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLException;
import org.postgresql.Driver;

/** The scan's one connection, on which the driver adds only BEGIN READ ONLY and ROLLBACK. */
public final class ReadOnlySession {
  private static final String SESSION_OPTIONS =
      "-c default_transaction_read_only=on -c statement_timeout=2s -c lock_timeout=500ms"
          + " -c default_transaction_isolation=repeatable\\ read";
  private static final int SECONDS_FOR_ALL_HOSTS = 7;
  private static final long RETRY_MILLIS = 250;

  /** Work that is done inside the transaction. */
  public interface Reading<T> {
    T from(Connection connection) throws SQLException, PostgresFailure;
  }

  private final PostgresRequest request;
  private final DatabaseUrl url;
  // Kept in a field, because the logging framework forgets the level of a logger that is no longer
  // referenced.
  private final Logger driverLog = Logger.getLogger("org.postgresql");

  private ReadOnlySession(PostgresRequest request) throws PostgresFailure {
    this.request = request;
    this.url = DatabaseUrl.parse(request.url());
  }

  /** Connects, reads in one read-only transaction, rolls back and disconnects. */
  public static <T> T read(PostgresRequest request, Reading<T> reading) throws PostgresFailure {
    return new ReadOnlySession(request).run(reading);
  }

  private <T> T run(Reading<T> reading) throws PostgresFailure {
    // The driver's log lines name the host, the user and the database.
    driverLog.setLevel(Level.OFF);
    try (Connection connection = connectWhenStarted()) {
      connection.setAutoCommit(false);
      connection.setReadOnly(true);
      T result = reading.from(connection);
      connection.rollback();
      return result;
    } catch (SQLException e) {
      throw explain(e, request.inContainer() && url.isLoopback());
    }
  }

  private Connection connectWhenStarted() throws SQLException {
    long start = System.nanoTime();
    while (true) {
      try {
        return connect();
      } catch (SQLException e) {
        boolean waitedEnough = System.nanoTime() - start >= request.waitForStart().toNanos();
        if (waitedEnough || !mayBeStarting(e) || !pause()) {
          throw e;
        }
      }
    }
  }

  private static boolean mayBeStarting(SQLException e) {
    return Condition.CANNOT_CONNECT_NOW.is(e)
        || causedBy(e, SocketException.class)
        || causedBy(e, EOFException.class);
  }

  private static boolean pause() {
    try {
      Thread.sleep(RETRY_MILLIS);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Connection connect() throws SQLException {
    Properties withOptions = properties();
    withOptions.merge("options", SESSION_OPTIONS, (routing, ours) -> routing + " " + ours);
    try {
      return open(withOptions);
    } catch (SQLException e) {
      if (!Condition.PROTOCOL_VIOLATION.is(e) && !Condition.FEATURE_NOT_SUPPORTED.is(e)) {
        throw e;
      }
      // Poolers refuse start-up options, so try without. The first query also sets the limits for
      // the transaction, which stays read-only but runs at the server's default isolation.
      return open(properties());
    }
  }

  private Connection open(Properties properties) throws SQLException {
    return Objects.requireNonNull(new Driver().connect(url.jdbcUrl(), properties));
  }

  private Properties properties() {
    Properties properties = url.properties();
    String password = System.getenv("PGPASSWORD");
    if (password != null) {
      properties.putIfAbsent("password", password);
    }
    properties.setProperty("ApplicationName", "blastmark-scan");
    // Without this the driver sends SET statements of its own.
    properties.setProperty("assumeMinServerVersion", "10");
    // Named prepared statements would outlive the transaction on a pooled connection.
    properties.setProperty("preferQueryMode", "simple");
    properties.setProperty("gssEncMode", "disable");
    // These short limits count only time spent waiting for the server. A limit on the whole login
    // would include our own TLS and SCRAM work, and so blame a healthy server when this machine is
    // busy.
    properties.setProperty(
        "connectTimeout", Integer.toString(Math.max(1, SECONDS_FOR_ALL_HOSTS / url.hostCount())));
    properties.setProperty("sslResponseTimeout", "4000");
    properties.setProperty("socketTimeout", "5");
    properties.setProperty("loginTimeout", "60");
    return properties;
  }

  static PostgresFailure explain(SQLException e, boolean loopbackInContainer) {
    Condition unreachable = Condition.SQLCLIENT_UNABLE_TO_ESTABLISH_SQLCONNECTION;
    if (isTlsFailure(e)) {
      return Condition.CONNECTION_FAILURE.failure(
          "TLS could not be set up. Check that sslrootcert names the server's authority, and that the certificate is for this host.");
    }
    if (causedBy(e, UnknownHostException.class)) {
      return unreachable.failure("The URL's host name is not known here. Check its spelling.");
    }
    if (unreachable.is(e) && loopbackInContainer) {
      return unreachable.failure(
          "Inside a container, localhost is the container itself. Use the database service's name as the host, with the service's own port.");
    }
    return causedBy(e, SocketTimeoutException.class)
        ? unreachable.failure()
        : Condition.failureOf(e);
  }

  private static boolean isTlsFailure(SQLException e) {
    return causedBy(e, SSLException.class)
        || causedBy(e, GeneralSecurityException.class)
        || causedBy(e, FileNotFoundException.class)
        || String.valueOf(e.getMessage()).contains("PgjdbcHostnameVerifier");
  }

  private static boolean causedBy(Throwable thrown, Class<? extends Throwable> kind) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (kind.isInstance(cause)) {
        return true;
      }
    }
    return false;
  }
}
