package blastmark.connector.fhir;

import blastmark.connector.db.Jdbc;
import blastmark.connector.model.ChangeSource;
import blastmark.connector.model.RowChange;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The recent transactions of one slot. A server commits before it answers, so a transaction comes
 * before the call that names it. It waits here for the grace, and only while a call is running.
 * After that it is left unattributed, and forgotten.
 */
final class VersionLog implements ChangeSource.Listener<RowChange> {
  private static final long MOST_WAITING_CHARS = 64L << 20;

  private record Waiting(LoggedTransaction transaction, long sinceNanos) {}

  private final Connection database;
  private final Layout layout;
  private final Duration grace;
  private final Set<Window> windows = new HashSet<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private CompletableFuture<Void> nextCommit = new CompletableFuture<>();
  private long waitingChars;
  private long position;

  VersionLog(Connection database, Layout layout, Duration grace) {
    this.database = database;
    this.layout = layout;
    this.grace = grace;
  }

  Connection database() {
    return database;
  }

  /** Call it before the request is sent. */
  Window watch(String requestId, List<String> types) throws SQLException {
    Window window = new Window(requestId, types);
    synchronized (this) {
      windows.add(window);
    }
    try {
      window.start = mark();
      window.lostSome = false;
      return window;
    } catch (SQLException e) {
      window.close();
      throw e;
    }
  }

  /** A position in the log that every transaction committed so far lies before. */
  long mark() throws SQLException {
    return Jdbc.first(database, VersionTables.SQL.get("mark"), row -> row.getLong(1)).orElseThrow();
  }

  synchronized boolean hasReached(long mark) {
    return position >= mark;
  }

  synchronized CompletableFuture<Void> nextCommit() {
    return nextCommit;
  }

  @Override
  public ChangeSource.Transaction<RowChange> open(String id) {
    return new ChangeSource.Transaction<>() {
      private LoggedTransaction.@Nullable Builder rows;

      @Override
      public void add(RowChange row) {
        synchronized (VersionLog.this) {
          if (!windows.isEmpty()) {
            rows =
                rows != null
                    ? rows
                    : new LoggedTransaction.Builder(layout, VersionLog.this::isWritten);
            rows.add(row);
          }
        }
      }

      @Override
      public void commit(ChangeSource.Commit commit) {
        advance(commit, rows == null ? null : rows.finish(commit));
      }
    };
  }

  /** Whether a running call writes this type. */
  private boolean isWritten(String type) {
    return windows.stream().anyMatch(it -> it.types.contains(type));
  }

  private synchronized void advance(
      ChangeSource.Commit commit, @Nullable LoggedTransaction transaction) {
    if (transaction != null) {
      waiting.add(new Waiting(transaction, System.nanoTime()));
      waitingChars += transaction.chars();
    }
    forgetUnattributed();
    position = commit.position();
    nextCommit.complete(null);
    nextCommit = new CompletableFuture<>();
  }

  private void forgetUnattributed() {
    for (Iterator<Waiting> oldestFirst = waiting.iterator(); oldestFirst.hasNext(); ) {
      Waiting next = oldestFirst.next();
      LoggedTransaction transaction = next.transaction();
      List<Window> open = windows.stream().filter(it -> it.includes(transaction)).toList();
      boolean inGrace = System.nanoTime() - next.sinceNanos() < grace.toNanos();
      if (!open.isEmpty() && inGrace && waitingChars <= MOST_WAITING_CHARS) {
        return;
      }
      if (open.stream().noneMatch(it -> transaction.hasRequestId(it.requestId))) {
        oldestFirst.remove();
        waitingChars -= transaction.chars();
        open.forEach(it -> it.lostSome = true);
      }
    }
  }

  /** The transactions that commit while one call runs. */
  final class Window implements AutoCloseable {
    final String requestId;
    private final List<String> types;
    private volatile long start;
    private volatile boolean lostSome;

    private Window(String requestId, List<String> types) {
      this.requestId = requestId;
      this.types = types;
    }

    private boolean includes(LoggedTransaction transaction) {
      return transaction.commit().position() >= start;
    }

    /** In the order of their commits. */
    List<LoggedTransaction> transactions() {
      synchronized (VersionLog.this) {
        return waiting.stream().map(Waiting::transaction).filter(this::includes).toList();
      }
    }

    /** Whether any was left unattributed, so that finding none proves nothing. */
    boolean lostSome() {
      return lostSome;
    }

    @Override
    public void close() {
      synchronized (VersionLog.this) {
        windows.remove(this);
        forgetUnattributed();
      }
    }
  }
}
