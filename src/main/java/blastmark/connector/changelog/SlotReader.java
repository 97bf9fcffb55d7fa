package blastmark.connector.changelog;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import blastmark.connector.model.ChangeSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads one slot on a thread of its own, until something fails or it is closed. */
final class SlotReader<L extends ChangeSource.Listener<? super PgOutput.Change>>
    implements AutoCloseable {
  static final SqlFile SQL = new SqlFile("changelog");

  private static final int CATALOG_TIMEOUT_MILLIS = 15_000;
  private static final long STOP_MILLIS = 5000;

  private final Subscription<L> subscription;
  private final String slot;
  private final boolean temporary;
  private final Thread thread = new Thread(this::run, "witness");
  private final CompletableFuture<Void> streaming = new CompletableFuture<>();
  private final CompletableFuture<String> ended = new CompletableFuture<>();
  private volatile @Nullable Connection replication;
  private volatile @Nullable Connection catalog;
  private volatile @Nullable L listener;

  private SlotReader(Subscription<L> subscription, String slot, boolean temporary) {
    this.subscription = subscription;
    this.slot = slot;
    this.temporary = temporary;
  }

  /** Makes a slot that the server drops when this reader's connection ends, and reads it. */
  static <L extends ChangeSource.Listener<? super PgOutput.Change>> SlotReader<L> ofNewSlot(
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
    ChangeLog log = ChangeLog.open(connection, slot, subscription.publication());
    streaming.complete(null);
    log.read(listener());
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
