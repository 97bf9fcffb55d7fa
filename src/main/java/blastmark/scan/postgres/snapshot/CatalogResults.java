package blastmark.scan.postgres.snapshot;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * The results of every query but the session query. A background thread sends the queries one by
 * one on the single connection, so the server works on the next while the caller reads the last.
 */
final class CatalogResults implements AutoCloseable {
  interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private final ExecutorService sender = Executors.newSingleThreadExecutor();
  private final Map<CatalogQuery, Future<ResultSet>> results = new EnumMap<>(CatalogQuery.class);

  /** Only the sending thread touches it. */
  private @Nullable SQLException firstFailure;

  CatalogResults(Connection connection, int majorVersion) {
    for (CatalogQuery query : EnumSet.complementOf(EnumSet.of(CatalogQuery.SESSION))) {
      if (query.isSentTo(majorVersion)) {
        results.put(query, sender.submit(() -> send(query, connection)));
      }
    }
  }

  /** A failure aborts the transaction, so later queries are not sent and get the same failure. */
  private ResultSet send(CatalogQuery query, Connection connection) throws SQLException {
    if (firstFailure != null) {
      throw firstFailure;
    }
    try {
      return query.run(connection);
    } catch (SQLException e) {
      firstFailure = e;
      throw e;
    }
  }

  void each(CatalogQuery query, RowReader reader) throws SQLException {
    try (ResultSet rows = await(query)) {
      while (rows.next()) {
        reader.read(rows);
      }
    }
  }

  private ResultSet await(CatalogQuery query) throws SQLException {
    try {
      return Objects.requireNonNull(results.remove(query)).get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SQLException failure) {
        throw failure;
      }
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SQLException(e);
    }
  }

  @Override
  public void close() {
    sender.shutdownNow();
  }
}
