package blastmark.connector.changelog;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.connector.db.Installation;
import blastmark.connector.ledger.ActionLedger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the change log for one connector, through a temporary slot of its own. The server drops
 * that slot however the connector ends, and a connector that is frozen holds up no other.
 *
 * <p>It records every action of its ledger that it sees, so the last write of a connector that was
 * killed keeps its row images if another is running.
 */
public final class Witness implements AutoCloseable {
  /** What became of an action whose COMMIT was sent. */
  public sealed interface Report {}

  /** The log showed it. {@code whyNotSaved} is null if the ledger took the outcome. */
  public record Seen(Witnessed action, @Nullable String whyNotSaved) implements Report {}

  /** The log did not show it. */
  public record NotSeen(String why) implements Report {}

  private final ActionLedger ledger;
  private final Slots<?> slots;
  private final Map<String, Watch> awaited = new ConcurrentHashMap<>();

  /** Outcomes that the ledger refused. No new write is witnessed until it has taken them. */
  private final Set<Witnessed> unsaved = ConcurrentHashMap.newKeySet();

  private Witness(ActionLedger ledger, Installation installation, DatabaseUrl url) {
    this.ledger = ledger;
    this.slots =
        new Slots<>(
            new ActionSubscription(ledger, installation, url, this::isWanted, this::take), ledger);
  }

  /** It makes no slot until {@link #prepare} or {@link #watch}. */
  public static Witness start(ActionLedger ledger, Installation installation, DatabaseUrl url) {
    Witness witness = new Witness(ledger, installation, url);
    witness.slots.start(witness::saveAgain);
    return witness;
  }

  /** Starts making the slot, so that the first write need not wait for it. */
  public void prepare() {
    slots.prepare();
  }

  /** Call it before the write's transaction begins: a new slot waits for those that are open. */
  public Watch watch() {
    return new Watch(
        saveAgain()
            .<Slots<?>.Lease>map(
                why -> slots.refused("an earlier outcome is not recorded yet: " + why))
            .orElseGet(slots::lease));
  }

  private boolean isWanted(String action) {
    return awaited.containsKey(action) || !ledger.hasOutcome(action);
  }

  private void take(Witnessed action) {
    String whyNotSaved = save(action).orElse(null);
    Watch watch = awaited.get(action.action());
    if (watch != null) {
      if (whyNotSaved != null) {
        unsaved.add(action);
      }
      watch.seen.complete(new Seen(action, whyNotSaved));
    }
  }

  /** Returns why the ledger did not take it. */
  private Optional<String> save(Witnessed action) {
    try {
      action.saveIn(ledger);
      return Optional.empty();
    } catch (UnusableInput e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** Returns why the ledger still refuses an earlier outcome. */
  private Optional<String> saveAgain() {
    for (Witnessed action : List.copyOf(unsaved)) {
      Optional<String> refusal = save(action);
      if (refusal.isPresent()) {
        return refusal;
      }
      unsaved.remove(action);
    }
    return Optional.empty();
  }

  /** The witnessing of one write, from before its transaction begins until its verdict. */
  public final class Watch implements AutoCloseable {
    private final Slots<?>.Lease lease;
    private final CompletableFuture<Seen> seen = new CompletableFuture<>();

    private Watch(Slots<?>.Lease lease) {
      this.lease = lease;
    }

    /** Why the log would not show the write, as of the last check. */
    public Optional<String> fault() {
      return lease.fault();
    }

    /** Asks the server again. Call it just before COMMIT. */
    public Optional<String> check() {
      return lease.check();
    }

    /** Call it before COMMIT is sent. */
    public void expect(String action) {
      awaited.put(action, this);
    }

    public Report await(Duration limit) {
      return lease.await(seen, limit)
          ? seen.join()
          : new NotSeen(lease.whyEnded().orElse("the log had not shown the action in time"));
    }

    @Override
    public void close() {
      awaited.values().remove(this);
      lease.close();
    }
  }

  @Override
  public void close() {
    slots.close();
  }
}
