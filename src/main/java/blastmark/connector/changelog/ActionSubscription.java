package blastmark.connector.changelog;

import blastmark.common.model.Operation;
import blastmark.common.pg.DatabaseUrl;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.ledger.ActionLedger;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    implements Subscription<Subscription.Listener> {

  @Override
  public String publication() {
    return installation.stem();
  }

  @Override
  public Listener open(Connection catalog) throws SQLException {
    Installation now = Installation.in(catalog).orElse(null);
    if (now == null || !now.id().equals(installation.id())) {
      throw new LogHalted("the set-up was removed or replaced; restart the connector");
    }
    if (!now.isOnItsCluster(catalog)) {
      throw new LogHalted(
          "the cluster's identity changed, as after a restore; run `blastmark db init`");
    }
    return new Observer(catalog);
  }

  @Override
  public Optional<String> fault(Connection catalog) throws SQLException {
    return Jdbc.isTrue(catalog, SlotReader.SQL.get("publishes-actions"), publication())
        ? Optional.empty()
        : Optional.of("the publication is gone, or leaves changes out; run `blastmark db init`");
  }

  private final class Observer implements Listener {
    private final Connection catalog;
    private final Map<Long, List<String>> keys = new HashMap<>();
    private @Nullable Observation observation;
    private int xid;

    Observer(Connection catalog) {
      this.catalog = catalog;
    }

    @Override
    public void begin(int xid) {
      this.xid = xid;
    }

    @Override
    public void describe(PgOutput.Relation relation) {
      keys.remove(relation.oid());
    }

    /**
     * The action row is a connector's first write, and only it binds a transaction to an action.
     */
    @Override
    public void take(PgOutput.Change change) throws SQLException {
      if (observation != null) {
        observation.add(change);
      } else if (isActionRow(change) && ledger.id().equals(change.after().get("ledger"))) {
        String action = Objects.requireNonNull(change.after().get("id"));
        if (wanted.test(action)) {
          observation = new Observation(ledger, action, xid, this::keyOf);
        }
      }
    }

    private static boolean isActionRow(PgOutput.Change change) {
      return change.operation() == Operation.INSERT
          && change.relation().schema().equals("blastmark")
          && change.relation().name().equals("actions");
    }

    private List<String> keyOf(PgOutput.Relation relation) throws SQLException {
      List<String> key = keys.get(relation.oid());
      if (key == null) {
        key = Jdbc.texts(catalog, Sessions.SQL.get("row-key"), relation.oid());
        keys.put(relation.oid(), key);
      }
      return key;
    }

    @Override
    public void commit(PgOutput.Commit commit) {
      Observation finished = observation;
      observation = null;
      if (finished != null) {
        witnessed.accept(finished.finish(commit));
      }
    }
  }
}
