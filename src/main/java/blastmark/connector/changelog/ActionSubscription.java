package blastmark.connector.changelog;

import blastmark.common.model.Operation;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.sql.TableName;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.model.ChangeSource;
import blastmark.connector.model.ChangeSource.Listener;
import blastmark.connector.model.RowImage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Observes the transactions that begin with an action row of one ledger.
 *
 * @param wanted whether an action of the ledger is to be observed
 * @param witnessed takes each observed action, before the slot moves past it
 */
record ActionSubscription(
    ActionLedger ledger,
    Installation installation,
    DatabaseUrl url,
    Predicate<String> wanted,
    Consumer<Witnessed> witnessed)
    implements Subscription<Listener<PgOutput.Change>> {
  private static final TableName ACTIONS = new TableName("blastmark", "actions");

  @Override
  public String publication() {
    return installation.stem();
  }

  @Override
  public Listener<PgOutput.Change> open(Connection catalog) throws SQLException {
    Installation now = Installation.in(catalog).orElse(null);
    if (now == null || !now.id().equals(installation.id())) {
      throw new LogHalted("the set-up was removed or replaced; restart the connector");
    }
    if (!now.isOnItsCluster(catalog)) {
      throw new LogHalted(
          "the cluster's identity changed, as after a restore; run `blastmark db init`");
    }
    RowKeys keys = new RowKeys(catalog);
    return xid -> new Candidate(Integer.parseUnsignedInt(xid), keys);
  }

  @Override
  public Optional<String> fault(Connection catalog) throws SQLException {
    return Jdbc.isTrue(catalog, SlotReader.SQL.get("publishes-actions"), publication())
        ? Optional.empty()
        : Optional.of("the publication is gone, or leaves changes out; run `blastmark db init`");
  }

  /** A transaction that may be an action's. */
  private final class Candidate implements ChangeSource.Transaction<PgOutput.Change> {
    private final int xid;
    private final RowKeys keys;
    private @Nullable Observation observation;

    Candidate(int xid, RowKeys keys) {
      this.xid = xid;
      this.keys = keys;
    }

    /**
     * The action row is a connector's first write, and only it binds a transaction to an action.
     */
    @Override
    public void add(PgOutput.Change change) {
      RowImage row = change.image();
      if (observation != null) {
        observation.add(change);
      } else if (row.operation() == Operation.INSERT
          && change.table().equals(ACTIONS)
          && ledger.id().equals(row.after().get("ledger"))) {
        String action = Objects.requireNonNull(row.after().get("id"));
        if (wanted.test(action)) {
          observation = new Observation(ledger, action, xid, keys);
        }
      }
    }

    @Override
    public void commit(ChangeSource.Commit commit) {
      if (observation != null) {
        witnessed.accept(observation.finish(commit));
      }
    }
  }
}
