package blastmark.connector.undo;

import blastmark.common.pg.PostgresFailure;
import blastmark.connector.Connector;
import blastmark.connector.Receipt;
import blastmark.connector.Refusal;
import blastmark.connector.Transaction;
import blastmark.connector.Write;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.ActionLimits;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Plan;
import blastmark.connector.model.SensitiveColumn;
import blastmark.connector.model.TableShape;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes actions back, as the agent role. Each method throws {@link UndoRefused} if it will not. */
public final class Undo {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  /**
   * An undo that reached its COMMIT.
   *
   * @param overridden the columns in which a trigger put its own value in place of the old one
   * @param stamped the columns in which a stamp did, which is expected
   */
  public record Applied(Receipt receipt, List<String> overridden, List<String> stamped) {}

  private final Connector connector;
  private final ActionLedger ledger;
  private final List<SensitiveColumn> sensitive;

  /** The given columns are sensitive as well as those that were when the action ran. */
  public Undo(Connector connector, List<SensitiveColumn> sensitive) {
    this.connector = connector;
    this.ledger = connector.ledger();
    this.sensitive = sensitive;
  }

  /** With a reason, triggers and rules are allowed to run. */
  public UndoPlan plan(String action, @Nullable String reason) throws PostgresFailure {
    History history = ledger.find(action);
    if (history.outcome().isEmpty()
        || ledger.undosOf(history.action()).stream().anyMatch(it -> it.outcome().isEmpty())) {
      connector.reconcile();
    }
    try {
      UndoPlan plan =
          connector.read(
              TIMEOUT,
              it -> {
                UndoPlan read = readPlan(it, history.action(), reason, false);
                new CurrentRows(it, ledger).requireAsWritten(read.steps(), read.hidden(), false);
                return read;
              });
      if (plan.isWorthATrial()) {
        // Nobody should be asked to sign an undo that a cascade will stop.
        connector.write(
            limits(plan.recorded()),
            TIMEOUT,
            restore(plan, List.of(), new TriggerValues()),
            uncommitted -> false);
      }
      return plan;
    } catch (SQLException e) {
      throw refusal(e);
    } catch (Refusal e) {
      throw refusal(e);
    }
  }

  /** Applies the plan that was shown, if it is still the plan once the rows are locked. */
  public Applied apply(UndoPlan shown, List<Signer> signers) throws PostgresFailure {
    TriggerValues values = new TriggerValues();
    try {
      Receipt receipt =
          connector.write(limits(shown.recorded()), TIMEOUT, restore(shown, signers, values));
      if (receipt.state() == History.State.ABORTED) {
        throw Reason.DATABASE_REFUSED.because("the connection broke before the COMMIT; try again");
      }
      return new Applied(receipt, values.overriddenColumns(), values.stampedColumns());
    } catch (SQLException e) {
      throw refusal(e);
    } catch (Refusal e) {
      throw refusal(e);
    }
  }

  private Write restore(UndoPlan shown, List<Signer> signers, TriggerValues values) {
    return (transaction, limits) -> {
      // An undo is in the ledger before its transaction ends, so one that waited here sees it.
      Jdbc.texts(
          transaction.connection(), Statements.SQL.get("wait-for-other-undos"), shown.action());
      UndoPlan plan = readPlan(transaction, shown.action(), shown.reason(), true);
      CurrentRows current = new CurrentRows(transaction, ledger);
      List<CurrentRows.NewerStamp> stamps =
          current.requireAsWritten(plan.steps(), plan.hidden(), true);
      requireSame(plan, shown.digest());
      List<Step> done = new Restoration(plan, current, values).run();
      current.requireStampedAgain(stamps, plan.hidden());
      return new Write.Done(
          "UNDO " + plan.action(),
          (long) plan.rows(),
          new Plan(null, List.of(), new Footprint(ledger, limits).of(done), false),
          new Entry.Undo(
              plan.action(), signers.stream().map(Signer::label).toList(), plan.reason()),
          Entry.Actor.ofThisAccount(
              "blastmark undo",
              signers.isEmpty() ? null : signers.get(signers.size() - 1).label()));
    };
  }

  static void requireSame(UndoPlan plan, String signed) {
    if (!plan.digest().equals(signed)) {
      throw Reason.PLAN_CHANGED.because(
          "the plan is no longer the one that was signed; start again");
    }
  }

  private UndoPlan readPlan(
      Transaction transaction, String action, @Nullable String reason, boolean lock)
      throws SQLException {
    Recorded recorded = Recorded.read(ledger, connector.installation(), action);
    transaction.useOutputSettings();
    Jdbc.run(transaction.connection(), Statements.SQL.get("settings"));
    if (lock) {
      // The tables are read again below, when nobody can alter them any more.
      for (LiveTable table : tables(transaction, recorded)) {
        Jdbc.run(
            transaction.connection(), Statements.SQL.get("lock").formatted(table.target().name()));
      }
    }
    return new UndoPlan(
        transaction, recorded, tables(transaction, recorded), limits(recorded), reason);
  }

  private List<LiveTable> tables(Transaction transaction, Recorded recorded) throws SQLException {
    List<LiveTable> tables = new ArrayList<>();
    for (TableShape shape : recorded.evidence().tables()) {
      tables.add(LiveTable.read(transaction.connection(), connector.installation(), shape));
    }
    return tables;
  }

  /** The agent's max_rows does not apply, as an undo is limited by its plan. */
  private ActionLimits limits(Recorded recorded) {
    ActionLimits then = recorded.intent().terms();
    return new ActionLimits(
        2L * Evidence.MAX_IMAGES * Restoration.ROUNDS,
        then.strictTriggers(),
        Stream.concat(then.sensitive().stream(), sensitive.stream()).distinct().toList());
  }

  /** The connector's own words are for an agent, so only their first sentence is kept. */
  private static UndoRefused refusal(Refusal e) {
    return Reason.DATABASE_REFUSED.because(
        String.valueOf(e.getMessage()).replaceFirst("(?s)\\.( .*)?$", ""));
  }

  private static UndoRefused refusal(SQLException e) throws PostgresFailure {
    if (Sessions.said(e) == null) {
      throw Sessions.failure(e);
    }
    return UndoRefused.byServer(e);
  }

  /** Needs no database, as an account that only runs {@code fhir serve} has none. */
  public static void requireSqlAction(History action) {
    if (action.isFhir()) {
      throw Reason.FHIR_WRITE.because(
          "there is no undo for a FHIR write. The server's history has the earlier versions, and `blastmark ledger show --json` names the resources");
    }
  }
}
