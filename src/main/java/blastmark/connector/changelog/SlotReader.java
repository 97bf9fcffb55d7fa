package blastmark.connector.changelog;

import blastmark.common.model.Operation;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.replication.LogSequenceNumber;
import org.postgresql.replication.PGReplicationStream;

/** Reads one slot on a thread of its own, until something fails or it is closed. */
final class SlotReader<L extends Subscription.Listener> implements AutoCloseable {
  static final SqlFile SQL = new SqlFile("changelog");

  private static final int CATALOG_TIMEOUT_MILLIS = 15_000;
  private static final long STOP_MILLIS = 5000;

  private final Subscription<L> subscription;
  private final String slot;
  private final boolean temporary;
  private final Thread thread = new Thread(this::run, "witness");
  private final CompletableFuture<Void> streaming = new CompletableFuture<>();
  private final CompletableFuture<String> ended = new CompletableFuture<>();
  private final PgOutput decoder = new PgOutput();
  private volatile @Nullable Connection replication;
  private volatile @Nullable Connection catalog;
  private volatile @Nullable L listener;
  private boolean inTransaction;

  private SlotReader(Subscription<L> subscription, String slot, boolean temporary) {
    this.subscription = subscription;
    this.slot = slot;
    this.temporary = temporary;
  }

  /** Makes a slot that the server drops when this reader's connection ends, and reads it. */
  static <L extends Subscription.Listener> SlotReader<L> ofNewSlot(
      Subscription<L> subscription, String slot) {
    return new SlotReader<>(subscription, slot, true).start();
  }

  static SlotReader<?> ofLastingSlot(Subscription<?> subscription) {
    return new SlotReader<>(subscription, subscription.publication(), false).start();
  }

  private SlotReader<L> start() {
    thread.setDaemon(true);
    thread.start();
    return this;
  }

  /** Completes once every transaction that starts later will be seen. */
  CompletableFuture<Void> streaming() {
    return streaming;
  }

  /** Completes with the reason, which holds no value or credential. */
  CompletableFuture<String> ended() {
    return ended;
  }

  /** Asks the server, because a reader does not notice a connection that was cut in silence. */
  Optional<String> fault() {
    try {
      if (!ended.isDone()) {
        if (Jdbc.isTrue(catalog(), SQL.get("is-read"), slot)) {
          subscription.fault(catalog()).ifPresent(this::end);
        } else {
          end("the server has dropped the slot for the change log");
        }
      }
    } catch (SQLException e) {
      end(Sessions.failure(e).getMessage());
    }
    return Optional.ofNullable(ended.getNow(null));
  }

  /** As when the reader cannot keep up, or another's transaction has been open for long. */
  boolean holdsTooMuchWal() {
    try {
      return Jdbc.isTrue(catalog(), SQL.get("holds-too-much"), slot);
    } catch (SQLException e) {
      return true;
    }
  }

  /** There is one once it is streaming. */
  L listener() {
    return Objects.requireNonNull(listener);
  }

  private Connection catalog() {
    return Objects.requireNonNull(catalog);
  }

  private void run() {
    try {
      read();
      end("the server stopped sending the change log");
    } catch (LogHalted | UnusableInput | PostgresFailure e) {
      end(e.getMessage());
    } catch (SQLException e) {
      end(Sessions.failure(e).getMessage());
    } catch (RuntimeException | OutOfMemoryError e) {
      // Its message could quote a row.
      end("the decoder failed with " + e.getClass().getSimpleName());
    }
  }

  /** Blocks. The driver's other way to read polls, and over TLS looks only once a second. */
  private void read() throws SQLException, PostgresFailure {
    catalog = Sessions.forCatalog(subscription.url(), "witness");
    catalog().setNetworkTimeout(Runnable::run, CATALOG_TIMEOUT_MILLIS);
    listener = subscription.open(catalog());
    Connection connection = Sessions.forReplication(subscription.url());
    replication = connection;
    if (ended.isDone()) {
      return;
    }
    Jdbc.run(connection, SQL.get("time-limits"));
    if (temporary) {
      Jdbc.texts(connection, SQL.get("create-slot"), slot);
    }
    PGReplicationStream stream = stream(connection);
    streaming.complete(null);
    for (ByteBuffer message = stream.read(); message != null; message = stream.read()) {
      take(decoder.decode(message), stream);
    }
  }

  /**
   * While nothing watched changes, the automatic flush follows the server's keepalives, so other
   * traffic holds no WAL back. That is safe because this thread reads a keepalive only after it has
   * handed over every commit before it.
   */
  private PGReplicationStream stream(Connection connection) throws SQLException {
    return connection
        .unwrap(PGConnection.class)
        .getReplicationAPI()
        .replicationStream()
        .logical()
        .withSlotName(slot)
        .withSlotOption("proto_version", 1)
        .withSlotOption("publication_names", subscription.publication())
        .withSlotOption("messages", true)
        .withAutomaticFlush(true)
        .withStatusInterval(1, TimeUnit.SECONDS)
        .start();
  }

  private void take(PgOutput.Event event, PGReplicationStream stream) throws SQLException {
    if (event instanceof PgOutput.Begin begin) {
      inTransaction = true;
      listener().begin(begin.xid());
    } else if (event instanceof PgOutput.Relation relation) {
      listener().describe(relation);
    } else if (event instanceof PgOutput.Change change) {
      listener().take(change);
    } else if (event instanceof PgOutput.Truncate truncate) {
      for (PgOutput.Relation table : truncate.relations()) {
        listener().take(new PgOutput.Change(table, Operation.TRUNCATE, Map.of(), Map.of(), false));
      }
    } else if (event instanceof PgOutput.Commit commit) {
      inTransaction = false;
      listener().commit(commit);
      confirm(stream, LogSequenceNumber.valueOf(commit.endLsn()));
    } else if (!inTransaction) {
      // Until a message outside any transaction is confirmed, the automatic flush stands still.
      confirm(stream, stream.getLastReceiveLSN());
    }
  }

  private static void confirm(PGReplicationStream stream, LogSequenceNumber position) {
    stream.setAppliedLSN(position);
    stream.setFlushedLSN(position);
  }

  /** Closing the connections ends the thread, and makes the server drop a temporary slot. */
  void end(@Nullable String reason) {
    ended.complete(String.valueOf(reason));
    Jdbc.discard(replication);
    Jdbc.discard(catalog);
  }

  /** Waits for the thread, so that the ledger can be closed next. */
  @Override
  public void close() {
    end("the connector is closing");
    try {
      thread.join(STOP_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
