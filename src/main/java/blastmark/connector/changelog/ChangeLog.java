package blastmark.connector.changelog;

import blastmark.connector.model.ChangeSource;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.replication.LogSequenceNumber;
import org.postgresql.replication.PGReplicationStream;

/** One slot's transactions, whole and in the order of their commits. Their ids are xids. */
final class ChangeLog implements ChangeSource<PgOutput.Change> {
  private final PGReplicationStream stream;
  private final PgOutput decoder = new PgOutput();
  private @Nullable Transaction<? super PgOutput.Change> open;

  private ChangeLog(PGReplicationStream stream) {
    this.stream = stream;
  }

  /**
   * While nothing watched changes, the automatic flush follows the server's keepalives, so other
   * traffic holds no WAL back. That is safe because a keepalive is read only after every commit
   * before it has been handed over.
   */
  static ChangeLog open(Connection replication, String slot, String publication)
      throws SQLException {
    return new ChangeLog(
        replication
            .unwrap(PGConnection.class)
            .getReplicationAPI()
            .replicationStream()
            .logical()
            .withSlotName(slot)
            .withSlotOption("proto_version", 1)
            .withSlotOption("publication_names", publication)
            .withSlotOption("messages", true)
            .withAutomaticFlush(true)
            .withStatusInterval(1, TimeUnit.SECONDS)
            .start());
  }

  @Override
  public void read(Listener<? super PgOutput.Change> listener) {
    try {
      for (ByteBuffer message = stream.read(); message != null; message = stream.read()) {
        take(decoder.decode(message), listener);
      }
    } catch (SQLException e) {
      throw new LogHalted(e);
    }
  }

  private void take(PgOutput.Event event, Listener<? super PgOutput.Change> listener) {
    if (event instanceof PgOutput.Begin begin) {
      open = listener.open(Integer.toUnsignedString(begin.xid()));
    } else if (event instanceof PgOutput.Changes changes) {
      changes.all().forEach(Objects.requireNonNull(open)::add);
    } else if (event instanceof PgOutput.End end) {
      Objects.requireNonNull(open).commit(new Commit(end.lsn(), end.at()));
      open = null;
      confirm(LogSequenceNumber.valueOf(end.endLsn()));
    } else if (open == null) {
      // Until a message outside any transaction is confirmed, the automatic flush stands still.
      confirm(stream.getLastReceiveLSN());
    }
  }

  private void confirm(LogSequenceNumber position) {
    stream.setAppliedLSN(position);
    stream.setFlushedLSN(position);
  }
}
