package blastmark.connector;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.changelog.Witness;
import blastmark.connector.db.Credentials;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.model.ActionLimits;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Plan;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.postgresql.util.ServerErrorMessage;

/**
 * Runs writes on one database, each in one witnessed, recorded transaction. It is safe to call from
 * several threads, and beside other processes that use the same ledger.
 */
public final class Connector implements AutoCloseable {
  static final SqlFile SQL = new SqlFile("connector");

  private static final Duration SETUP_TIMEOUT = Duration.ofSeconds(30);

  /** Further writes wait, so that a burst cannot commit faster than the witness records it. */
  private static final int MOST_WITHOUT_VERDICT = 8;

  /** A read in a transaction that cannot write. */
  public interface Read<T> {
    T from(Transaction transaction) throws SQLException;
  }

  private record Commit(String action, Entry.Intent intent, Plan plan, boolean acknowledged) {}

  private final ActionLedger ledger;
  private final Installation installation;
  private final Credentials credentials;
  private final AgentSessions sessions;
  private final Witness witness;
  private final boolean allowsUnwitnessed;
  private final Semaphore turns = new Semaphore(MOST_WITHOUT_VERDICT, true);

  private Connector(
      ActionLedger ledger,
      Installation installation,
      Credentials credentials,
      boolean allowsUnwitnessed) {
    this.allowsUnwitnessed = allowsUnwitnessed;
    this.ledger = ledger;
    this.installation = installation;
    this.credentials = credentials;
    this.sessions = new AgentSessions(credentials.agent());
    this.witness = Witness.start(ledger, installation, credentials.witness());
  }

  /** A connector that refuses a write which it cannot witness. */
  public static Connector open(Credentials credentials, ActionLedger ledger)
      throws PostgresFailure {
    return open(credentials, ledger, false);
  }

  /** The caller closes the ledger, after the connector. */
  public static Connector open(
      Credentials credentials, ActionLedger ledger, boolean allowsUnwitnessed)
      throws PostgresFailure {
    Installation installation = Recovery.atStart(ledger, credentials.witness());
    Connector connector = new Connector(ledger, installation, credentials, allowsUnwitnessed);
    try {
      connector.checkAgentRole();
      ledger.pruneHourly();
      return connector;
    } catch (PostgresFailure | RuntimeException e) {
      connector.close();
      throw e;
    }
  }

  private void checkAgentRole() throws PostgresFailure {
    try {
      List<String> login =
          read(
              SETUP_TIMEOUT,
              it -> Jdbc.texts(it.connection(), SQL.get("ordinary-login"), installation.id()));
      if (login.stream().noneMatch(installation::isAgentLogin)) {
        throw new UnusableInput(
            "the agent's URL must log in as %s or a role from `db init --login`, which must be no superuser, on the witness's database"
                .formatted(installation.agentRole()));
      }
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  public ActionLedger ledger() {
    return ledger;
  }

  public Installation installation() {
    return installation;
  }

  /** Starts making the slot now, so that the first write need not wait for it. */
  public void prepareToWrite() {
    witness.prepare();
  }

  public <T> T read(Duration timeout, Read<T> read) throws SQLException, PostgresFailure {
    return sessions.transaction(true, timeout, it -> read.from(new Transaction(it)));
  }

  /**
   * Commits the write with its action row, and waits for the verdict.
   *
   * @throws SQLException if the server refused a statement or the COMMIT, so that nothing changed
   * @throws Refusal if it does more than the limits allow, or could not be witnessed or recorded
   */
  public Receipt write(ActionLimits limits, Duration timeout, Write write)
      throws SQLException, PostgresFailure {
    return write(limits, timeout, write, uncommitted -> true).orElseThrow();
  }

  /** The same, but empty if {@code beforeCommit} has the write rolled back. */
  public Optional<Receipt> write(
      ActionLimits limits, Duration timeout, Write write, Write.BeforeCommit beforeCommit)
      throws SQLException, PostgresFailure {
    turns.acquireUninterruptibly();
    try (Witness.Watch watch = witness.watch()) {
      ledger.pruneHourly();
      requireWitness(watch.fault());
      return sessions
          .transaction(false, timeout, it -> commit(it, watch, limits, write, beforeCommit))
          .map(
              commit ->
                  new Outcomes(ledger)
                      .await(
                          watch,
                          commit.action(),
                          commit.acknowledged(),
                          () -> readBack(commit, timeout)));
    } finally {
      turns.release();
    }
  }

  private void requireWitness(Optional<String> fault) {
    if (fault.isPresent() && !allowsUnwitnessed) {
      throw new Refusal(
          "Nothing was written, because the write could be neither witnessed nor undone: %s. Try once more; if it is refused again, tell the user."
              .formatted(fault.get()));
    }
  }

  private Optional<Commit> commit(
      Connection connection,
      Witness.Watch watch,
      ActionLimits limits,
      Write write,
      Write.BeforeCommit beforeCommit)
      throws SQLException {
    String action = UUID.randomUUID().toString();
    long xid =
        Long.parseLong(Jdbc.texts(connection, SQL.get("record"), action, ledger.id()).get(0));
    ActionLimits extended = SensitiveColumns.extend(connection, limits);
    Transaction transaction = new Transaction(connection);
    CommitCheck check = new CommitCheck(transaction, installation, allowsUnwitnessed);
    Write.Done done = write.run(transaction, extended);
    Uncommitted counted = check.finish(done, extended, watch);
    requireWitness(counted.witnessFault());
    if (!beforeCommit.shouldCommit(counted)) {
      return Optional.empty();
    }
    if (counted.objection() != null) {
      throw Refusal.rolledBack(counted.objection(), counted.impact());
    }
    requireWitness(watch.check());
    Locks locks = counted.locks();
    Plan plan = counted.plan();
    Entry.Intent intent =
        new Entry.Intent(
            installation.id(),
            installation.database(),
            xid,
            ProcessHandle.current().pid(),
            done.statement(),
            done.rows(),
            extended,
            locks.unwatchedNames(),
            locks.ddl(),
            done.undo(),
            counted.impact().changes().stream().map(Impact.Change::table).distinct().toList(),
            done.actor(),
            null);
    try {
      ledger.append(action, intent, plan);
    } catch (UnusableInput e) {
      throw new Refusal(
          "Nothing was written, because %s. Do not retry; tell the user."
              .formatted(e.getMessage()));
    }
    watch.expect(action);
    try {
      connection.commit();
      return Optional.of(new Commit(action, intent, plan, true));
    } catch (SQLException e) {
      if (!isRollback(e)) {
        return Optional.of(new Commit(action, intent, plan, false));
      }
      ledger.append(action, Entry.Outcome.aborted(), null);
      throw e;
    }
  }

  /** An error that ends the session, such as 57P01, can also come after the commit was written. */
  private static boolean isRollback(SQLException e) {
    ServerErrorMessage said = Sessions.said(e);
    return said != null && !String.valueOf(said.getSQLState()).matches("(08|53|57P|58|XX|25P).*");
  }

  private ReadBack readBack(Commit commit, Duration timeout) {
    try {
      return read(timeout, it -> ReadBack.of(it, commit.intent(), commit.plan(), ledger));
    } catch (SQLException | PostgresFailure e) {
      return ReadBack.NONE;
    }
  }

  /** Settles every action of this database that has no outcome. */
  public Recovery.Settled reconcile() throws PostgresFailure {
    try (Connection connection = Sessions.forCatalog(credentials.witness(), "reconcile")) {
      return new Recovery(ledger, installation, connection).reconcile();
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  @Override
  public void close() {
    witness.close();
    sessions.close();
  }
}
