package blastmark.connector.changelog;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.connector.db.ActionTable;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Pause;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import blastmark.connector.ledger.ActionLedger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The slot that a version 1 set-up made, which holds WAL for as long as nobody reads it. It may
 * still hold the row images of a connector's last writes, so it is read before it is dropped.
 */
public final class LastingSlot {
  private static final SqlFile SQL = SlotReader.SQL;
  private static final String OBJECT_IN_USE = "55006";
  private static final long POLL_MILLIS = 50;

  /** An older connector that is still running competes for the slot. */
  private static final int TRIES = 5;

  private final Connection database;
  private final Installation installation;

  public LastingSlot(Connection database, Installation installation) {
    this.database = database;
    this.installation = installation;
  }

  public boolean exists() throws SQLException {
    return Jdbc.isTrue(database, SQL.get("has-slot"), installation.stem());
  }

  /** How many actions it holds that no connector has read. */
  public long unreadActions() throws SQLException {
    return Jdbc.first(database, SQL.get("unread"), row -> row.getLong(1), installation.stem())
        .orElse(0L);
  }

  /**
   * Records in the ledger whatever the slot holds and the ledger lacks, and then drops the slot.
   *
   * @param url logs in as a role with REPLICATION
   */
  public void readAndDrop(ActionLedger ledger, DatabaseUrl url) throws SQLException {
    if (!exists()) {
      return;
    }
    Jdbc.run(database, Sessions.SQL.get("take-turn"));
    List<String> missing =
        new ArrayList<>(ActionTable.matching(database, ledger.id(), it -> !ledger.hasOutcome(it)));
    boolean readable = installation.isOnItsCluster(database);
    for (int tries = 1; readable && !missing.isEmpty(); tries++) {
      Optional<String> failure = read(ledger, url, missing);
      if (failure.isPresent() && tries == TRIES) {
        throw new UnusableInput(
            "the old slot %s holds actions that the ledger lacks, and it cannot be read: %s. To give them up, run `blastmark db init --force`"
                .formatted(installation.stem(), failure.get()));
      }
      readable = failure.isPresent();
    }
    drop();
  }

  /** Reads until nothing is missing or the slot has no more. Returns why it stopped early. */
  private Optional<String> read(ActionLedger ledger, DatabaseUrl url, List<String> missing)
      throws SQLException {
    String end = Jdbc.texts(database, Sessions.SQL.get("log-end")).get(0);
    Jdbc.texts(database, SQL.get("end-reader"), installation.stem());
    ActionSubscription actions =
        new ActionSubscription(
            ledger, installation, url, it -> !ledger.hasOutcome(it), it -> it.saveIn(ledger));
    try (SlotReader<?> reader = SlotReader.ofLastingSlot(actions)) {
      while (!missing.isEmpty()
          && Jdbc.isTrue(database, SQL.get("is-before"), end, installation.stem())) {
        if (reader.ended().isDone() || !Pause.millis(POLL_MILLIS)) {
          return Optional.of(reader.ended().getNow("the reading was interrupted"));
        }
        missing.removeIf(ledger::hasOutcome);
      }
      return Optional.empty();
    }
  }

  /** Gives up whatever it still holds. */
  public void drop() throws SQLException {
    for (int tries = 1; ; tries++) {
      try {
        Jdbc.texts(database, SQL.get("end-reader"), installation.stem());
        Jdbc.texts(database, SQL.get("drop-slot"), installation.stem());
        return;
      } catch (SQLException e) {
        if (!OBJECT_IN_USE.equals(e.getSQLState()) || tries == TRIES) {
          throw e;
        }
      }
    }
  }
}
