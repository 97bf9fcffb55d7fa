package blastmark.connector.changelog;

import blastmark.common.pg.DatabaseUrl;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/** What a slot is read for: one publication, and who takes its transactions. */
public interface Subscription<L extends Subscription.Listener> {
  /** Logs in as a role with REPLICATION. */
  DatabaseUrl url();

  String publication();

  /** The listener for one slot. It may use the connection for as long as the slot is read. */
  L open(Connection catalog) throws SQLException;

  /** Why the publication would not show a write now, with no value or credential. */
  Optional<String> fault(Connection catalog) throws SQLException;

  /** Takes whole transactions in the order of their commits, on the reader's thread. */
  interface Listener {
    default void begin(int xid) {}

    default void describe(PgOutput.Relation relation) {}

    void take(PgOutput.Change change) throws SQLException;

    /** The slot moves past the transaction once this returns. */
    void commit(PgOutput.Commit commit);
  }
}
