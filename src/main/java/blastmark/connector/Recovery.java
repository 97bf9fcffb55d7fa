package blastmark.connector;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.changelog.LastingSlot;
import blastmark.connector.changelog.SlotNames;
import blastmark.connector.db.ActionTable;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Pause;
import blastmark.connector.db.Sessions;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Verdict;
import blastmark.connector.verdict.RowComparison;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Settles, from the action table, the actions that a crash or a lost slot left open. */
public final class Recovery {
  private static final long POLL_MILLIS = 50;
  private static final Duration WAIT_AT_START = Duration.ofSeconds(2);

  /** Longer than the server keeps the slot of a reader that is frozen. */
  private static final Duration WAIT_IN_RECONCILE = Duration.ofSeconds(45);

  /**
   * What a reconciliation did.
   *
   * @param settled the actions that had no outcome and now have one
   * @param open the actions that still have none, each with the reason
   */
  public record Settled(List<History> settled, Map<String, String> open) {}

  private final ActionLedger ledger;
  private final Installation installation;
  private final Connection database;
  private final Map<String, String> open = new LinkedHashMap<>();

  public Recovery(ActionLedger ledger, Installation installation, Connection database) {
    this.ledger = ledger;
    this.installation = installation;
    this.database = database;
  }

  /** What a connector does before its first write. Returns the database's set-up. */
  static Installation atStart(ActionLedger ledger, DatabaseUrl witness) throws PostgresFailure {
    try (Connection database = Sessions.forCatalog(witness, "witness")) {
      Installation installation = Installation.required(database);
      String owner = installation.ledger();
      if (installation.version() == 1) {
        owner = Jdbc.texts(database, ActionTable.SQL.get("claim"), ledger.id()).get(0);
        if (!owner.equals(ledger.id())) {
          throw new UnusableInput(
              "an older Blastmark set this database up for ledger %s alone, and %s is ledger %s. Name the other's folder with --ledger, or run `blastmark db init`, after which each person can have a ledger"
                  .formatted(owner, ledger.folder(), ledger.id()));
        }
      }
      if (ledger.id().equals(owner)) {
        new LastingSlot(database, installation).readAndDrop(ledger, witness);
      }
      new Recovery(ledger, installation, database).settleOrphans();
      return installation;
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  /** Settles what connectors that no longer run left open, or else marks it as unknown. */
  public void settleOrphans() throws SQLException {
    Instant deadline = Instant.now().plus(WAIT_AT_START);
    for (History history : ledger.unsettled(installation.id())) {
      if (!hasLiveOwner(history)) {
        settle(history, deadline);
        markUnknown(ledger, history);
      }
    }
  }

  /** The FHIR writes that no running connector will settle. Nothing else can, either. */
  public static List<History> markFhirOrphans(ActionLedger ledger) {
    ledger.unsettled(Entry.Intent.FHIR).stream()
        .filter(history -> !hasLiveOwner(history))
        .forEach(history -> markUnknown(ledger, history));
    return ledger.unsettled(Entry.Intent.FHIR).stream()
        .filter(history -> history.state() == History.State.UNKNOWN)
        .toList();
  }

  /** The ledger ignores this if the action has an outcome by now. */
  private static void markUnknown(ActionLedger ledger, History history) {
    if (history.state() == History.State.PENDING) {
      ledger.append(
          history.action(),
          new Entry.Unknown("The connector ended before it saw the outcome."),
          null);
    }
  }

  /** A process that started after the intent has only inherited its number. */
  private static boolean hasLiveOwner(History history) {
    return ProcessHandle.of(history.intent().orElseThrow().pid())
        .filter(
            process ->
                !process.info().startInstant().orElse(Instant.MIN).isAfter(history.startedAt()))
        .isPresent();
  }

  /** Settles every open action, and records the action rows that the ledger lacks. */
  Settled reconcile() throws SQLException {
    Instant deadline = Instant.now().plus(WAIT_IN_RECONCILE);
    Set<String> actions = new LinkedHashSet<>();
    for (History history : ledger.unsettled(installation.id())) {
      actions.add(history.action());
      settle(history, deadline);
    }
    for (String action :
        ActionTable.matching(
            database, ledger.id(), it -> !ledger.hasOutcome(it) && ledger.history(it).isEmpty())) {
      actions.add(action);
      settleCommitted(action, RowComparison.unannounced(), deadline);
    }
    actions.removeAll(open.keySet());
    return new Settled(actions.stream().flatMap(it -> ledger.history(it).stream()).toList(), open);
  }

  /** The order matters: a transaction that is over and left no row did not commit. */
  private void settle(History history, Instant deadline) throws SQLException {
    String action = history.action();
    long xid = history.intent().orElseThrow().xid();
    if (Jdbc.isTrue(database, ActionTable.SQL.get("is-running"), xid)) {
      open.put(action, "its transaction is still running");
    } else if (ActionTable.has(database, action)) {
      settleCommitted(action, history.verdict().orElseGet(Recovery::unwitnessed), deadline);
    } else if (history.verdict().isPresent()) {
      // It was seen to commit, so the database has since been restored to an earlier time.
      ledger.append(action, new Entry.Outcome(true, history.verdict().get(), null), null);
    } else if (installation.isOnItsCluster(database)) {
      ledger.append(action, Entry.Outcome.aborted(), null);
    } else {
      open.put(action, "the cluster's identity changed, so a missing action row proves nothing");
    }
  }

  private static Verdict unwitnessed() {
    return Verdict.unseen(
        Gap.DECODER_HALTED,
        "The action table shows that it committed. Its slot was gone before the outcome was recorded, so its rows are not known and it cannot be undone.");
  }

  /** A running connector may be about to record the row images, so it gets the first chance. */
  private void settleCommitted(String action, Verdict withoutLog, Instant deadline)
      throws SQLException {
    String end = Jdbc.texts(database, Sessions.SQL.get("log-end")).get(0);
    while (!ledger.hasOutcome(action) && aReaderIsBefore(end)) {
      if (Instant.now().isAfter(deadline) || !Pause.millis(POLL_MILLIS)) {
        open.put(action, "it committed, and a running connector has not yet read it from the log");
        return;
      }
    }
    ledger.append(action, new Entry.Outcome(true, withoutLog, null), null);
  }

  private boolean aReaderIsBefore(String position) throws SQLException {
    return Jdbc.isTrue(
        database, ActionTable.SQL.get("reader-is-before"), SlotNames.prefix(ledger), position);
  }
}
