package blastmark.connector.changelog;

import blastmark.common.pg.DatabaseUrl;
import blastmark.connector.model.ChangeSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/** What a slot is read for: one publication, and who takes its transactions. */
public interface Subscription<L extends ChangeSource.Listener<? super PgOutput.Change>> {
  /** Logs in as a role with REPLICATION. */
  DatabaseUrl url();

  String publication();

  /**
   * The listener for one slot, which gets one transaction at a time on the reader's thread. It may
   * use the connection for as long as the slot is read.
   */
  L open(Connection catalog) throws SQLException;

  /** Why the publication would not show a write now, with no value or credential. */
  Optional<String> fault(Connection catalog) throws SQLException;
}
