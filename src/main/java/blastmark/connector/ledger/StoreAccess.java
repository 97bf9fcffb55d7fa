package blastmark.connector.ledger;

import blastmark.connector.db.Jdbc;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** Gives the store's connection to one thread at a time, and words its failures. */
record StoreAccess(Path folder, Connection connection) {
  interface Work<T> {
    T run() throws SQLException, IOException;
  }

  synchronized <T> T reading(Work<T> work) {
    try {
      return work.run();
    } catch (SQLException | IOException e) {
      throw Store.failure(folder, e);
    }
  }

  /** In one transaction, which also keeps other processes from writing. */
  <T> T writing(Work<T> work) {
    return reading(
        () -> {
          Jdbc.run(connection, "BEGIN IMMEDIATE");
          try {
            T result = work.run();
            Jdbc.run(connection, "COMMIT");
            return result;
          } catch (SQLException | IOException | RuntimeException e) {
            rollBack(e);
            throw e;
          }
        });
  }

  /** After a full disk, SQLite has rolled back already. */
  private void rollBack(Exception cause) {
    try {
      Jdbc.run(connection, "ROLLBACK");
    } catch (SQLException e) {
      cause.addSuppressed(e);
    }
  }

  synchronized void checkpoint() {
    try {
      Jdbc.run(connection, "PRAGMA wal_checkpoint(PASSIVE)");
    } catch (SQLException e) {
      // The records are safe in the log, and the next call tries again.
      return;
    }
  }

  synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw Store.failure(folder, e);
    }
  }
}
