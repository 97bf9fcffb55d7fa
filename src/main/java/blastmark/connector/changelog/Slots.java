package blastmark.connector.changelog;

import blastmark.common.mcp.Daemons;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.model.ChangeSource;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * One connector's temporary slots. The server drops them however the connector ends. A slot that is
 * idle, or holds too much WAL, is given up as soon as no write depends on it.
 */
public final class Slots<L extends ChangeSource.Listener<? super PgOutput.Change>>
    implements AutoCloseable {
  private static final Duration SLOT_WAIT = Duration.ofSeconds(15);
  private static final Duration TIDY_EVERY = Duration.ofSeconds(2);

  /** A server has few slots, and an MCP client can stay open for weeks. */
  private static final Duration KEPT_IDLE = Duration.ofMinutes(10);

  private final Subscription<L> subscription;
  private final ActionLedger ledger;
  private final CompletableFuture<Void> closing = new CompletableFuture<>();
  private final CompletableFuture<Void> tidied = new CompletableFuture<>();
  private final Set<Lease> leases = ConcurrentHashMap.newKeySet();

  /** Each reader that is open: the current one, and earlier ones that writes still depend on. */
  private final List<SlotReader<L>> readers = new ArrayList<>();

  private @Nullable SlotReader<L> current;
  private Instant lastUsed = Instant.EPOCH;

  public Slots(Subscription<L> subscription, ActionLedger ledger) {
    this.subscription = subscription;
    this.ledger = ledger;
  }

  /**
   * Call it once. It makes no slot until {@link #prepare} or {@link #lease}.
   *
   * @param chore runs every two seconds, and once more on closing
   */
  public void start(Runnable chore) {
    Daemons.start(
        "witness-tidier",
        () -> {
          try {
            tidyUntilClosed(chore);
          } finally {
            tidied.complete(null);
          }
        });
  }

  /** Starts making the slot, so that the first write need not wait for it. */
  public void prepare() {
    reader();
  }

  /** Call it before the write's transaction begins: a new slot waits for those that are open. */
  public Lease lease() {
    Lease first = newLease();
    boolean wasStreaming = first.reader().streaming().isDone();
    if (first.awaitSlot() || !wasStreaming) {
      return first;
    }
    // The slot was lost since the last write, as when the laptop slept.
    first.close();
    Lease second = newLease();
    second.awaitSlot();
    return second;
  }

  /** A lease of no slot, for a write that cannot be witnessed for another reason. */
  Lease refused(String why) {
    return new Lease(null, why);
  }

  private synchronized Lease newLease() {
    Lease lease = new Lease(reader(), null);
    leases.add(lease);
    return lease;
  }

  private synchronized SlotReader<L> reader() {
    if (current == null || current.ended().isDone()) {
      current = SlotReader.ofNewSlot(subscription, SlotNames.fresh(ledger));
      readers.add(current);
    }
    lastUsed = ledger.now();
    return current;
  }

  private void tidyUntilClosed(Runnable chore) {
    boolean open = true;
    while (open) {
      open = !completes(closing, TIDY_EVERY);
      chore.run();
      if (open) {
        retireCurrentIfDue();
        unneededReaders().forEach(SlotReader::close);
        ledger.checkpoint();
      }
    }
  }

  private void retireCurrentIfDue() {
    SlotReader<L> reader;
    boolean idle;
    synchronized (this) {
      reader = current;
      idle = lastUsed.plus(KEPT_IDLE).isBefore(ledger.now());
    }
    if (reader != null && (idle || (reader.streaming().isDone() && reader.holdsTooMuchWal()))) {
      synchronized (this) {
        current = reader.equals(current) ? null : current;
      }
    }
  }

  private synchronized List<SlotReader<L>> unneededReaders() {
    List<SlotReader<L>> unneeded = new ArrayList<>(readers);
    unneeded.remove(current);
    leases.forEach(lease -> unneeded.remove(lease.reader));
    readers.removeAll(unneeded);
    return unneeded;
  }

  private static boolean completes(CompletableFuture<?> future, Duration limit) {
    try {
      future.get(limit.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  /** Keeps a slot for one write, from before its transaction begins until its verdict. */
  public final class Lease implements AutoCloseable {
    private final @Nullable SlotReader<L> reader;
    private @Nullable String fault;

    private Lease(@Nullable SlotReader<L> reader, @Nullable String fault) {
      this.reader = reader;
      this.fault = fault;
    }

    private SlotReader<L> reader() {
      return Objects.requireNonNull(reader);
    }

    private boolean awaitSlot() {
      if (!completes(CompletableFuture.anyOf(reader().streaming(), reader().ended()), SLOT_WAIT)) {
        fault =
            "the slot for the change log is not made yet, because PostgreSQL first waits for the transactions that were already writing";
      }
      return check().isEmpty();
    }

    /** Only for a lease without a fault. */
    public L listener() {
      return reader().listener();
    }

    /** Why the log would not show the write, as of the last check. */
    public Optional<String> fault() {
      return Optional.ofNullable(fault);
    }

    /** Asks the server again. */
    public Optional<String> check() {
      if (fault == null) {
        fault = reader().fault().orElse(null);
      }
      return fault();
    }

    /** Returns whether the event came, within the limit and while the log was being read. */
    public boolean await(CompletableFuture<?> event, Duration limit) {
      if (fault == null) {
        completes(CompletableFuture.anyOf(event, reader().ended()), limit);
      }
      return event.isDone();
    }

    /** Empty while the log is being read. */
    public Optional<String> whyEnded() {
      return fault().or(() -> Optional.ofNullable(reader().ended().getNow(null)));
    }

    @Override
    public void close() {
      leases.remove(this);
    }
  }

  @Override
  public void close() {
    List<SlotReader<L>> open;
    synchronized (this) {
      open = List.copyOf(readers);
    }
    open.forEach(SlotReader::close);
    closing.complete(null);
    tidied.join();
  }
}
