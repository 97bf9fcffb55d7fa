package blastmark.connector.feed;

import blastmark.common.model.Operation;
import blastmark.common.sql.TableName;
import blastmark.connector.model.ChangeSource;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds an action's transaction in a source of row changes, and judges it. */
public final class FeedWitness {
  private static final String ACTION_TABLE = "blastmark_actions";
  private static final TableName CONNECTOR_ACTION_TABLE = new TableName("blastmark", "actions");

  private static final int MOST_COMPARED = 20;
  private static final int MOST_REASONS_FOR_INCOMPLETE = 3;

  /** Most transactions are small and someone else's, so rows wait until they take up this much. */
  private static final long MOST_WAITING_BYTES = 64 << 10;

  private final ChangeFeed source;
  private final Function<Dialect, Claim> claims;
  private final @Nullable String action;
  private final Map<String, TransactionComparison> compared = new LinkedHashMap<>();
  private final Findings missed = new Findings();
  private @Nullable MissedRows missedRows;
  private long transactions;
  private boolean deletes;

  /** Why the transactions that may be the action's are incomplete. */
  private final Set<String> incomplete = new LinkedHashSet<>();

  /** Any incomplete transaction may have lost the action's row. */
  private @Nullable String firstIncomplete;

  private FeedWitness(ChangeFeed source, Function<Dialect, Claim> reader, @Nullable String action) {
    this.source = source;
    this.action = action;
    Map<Dialect, Claim> read = new EnumMap<>(Dialect.class);
    claims = dialect -> read.computeIfAbsent(dialect, reader);
  }

  /**
   * Reads the source to its end.
   *
   * @param rows the count that the tool claimed, if any
   * @param action the id in the action's own row; null to take every writer of the statement's
   *     tables
   * @param zone that of the writer's session; null if it is not known
   */
  public static FeedReport judge(
      ChangeFeed source,
      String sql,
      @Nullable Long rows,
      @Nullable String action,
      @Nullable ZoneId zone) {
    FeedWitness witness =
        new FeedWitness(source, dialect -> Claim.of(sql, rows, zone, dialect), action);
    source.onSnapshotRow(
        table -> witness.missedRows().follows(table), row -> witness.missedRows().add(row, null));
    source.read((ChangeSource.Listener<FeedRow>) id -> witness.new Candidate(id));
    return witness.report();
  }

  private Claim claim() {
    return claims.apply(source.dialect());
  }

  /** The claim cannot be read until the feed has shown its dialect. */
  private MissedRows missedRows() {
    if (missedRows == null) {
      missedRows = new MissedRows(claim());
    }
    return missedRows;
  }

  private FeedReport report() {
    Claim claim = claim();
    Findings findings = new Findings();
    findings.note(
        action == null
            ? "any_writer: without --action, every transaction that touches the statement's tables is taken for the action's."
            : "The action's row is not authenticated: whoever can write its table can name any action.");
    if (source.dialect() == Dialect.MYSQL && (deletes || claim.deletes())) {
      findings.note(
          "MySQL does not log the rows that a foreign key's cascade changes, so a delete or a key change may have changed more than the feed shows.");
    }
    if (claim.unknown() != null) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "The statement was not compared: %s. Send it as one plain INSERT, UPDATE or DELETE in standard SQL."
              .formatted(claim.unknown()));
    } else if (transactions > 1) {
      findings.mismatch(
          "%d transactions %s, and one statement makes one."
              .formatted(
                  transactions,
                  action == null ? "touched the statement's tables" : "hold the action's row"));
      if (action == null) {
        findings.note("To leave the other writers out, name the transaction with --action.");
      }
    }
    if (claim.hasMarkers()) {
      findings.gap(
          Gap.VALUE_NOT_COMPARED,
          "The statement has a ?, whose value is not known. Give it with its values.");
    }
    noteMissing(findings);
    compared
        .values()
        .forEach(
            transaction ->
                findings.add(transaction.finish(source.tables(), missedRows().hasSnapshot())));
    if (transactions == 1) {
      findings.add(missed);
    }
    return new FeedReport(
        source.method(),
        action,
        claim.rows(),
        findings.verdict(transactions == 0 ? Level.L0 : Level.L2),
        transactions,
        compared.entrySet().stream()
            .map(it -> new FeedReport.Transaction(it.getKey(), it.getValue().counts()))
            .toList(),
        findings.diff(),
        findings.uncompared());
  }

  private void noteMissing(Findings findings) {
    incomplete.forEach(reason -> findings.gap(Gap.FEED_INCOMPLETE, reason));
    if (!incomplete.isEmpty()) {
      findings.note("Give a feed that has the whole transaction, from BEGIN to END and in order.");
    }
    if (transactions > 0 || !incomplete.isEmpty()) {
      return;
    }
    if (action != null && firstIncomplete != null) {
      findings.gap(Gap.FEED_INCOMPLETE, firstIncomplete);
    }
    findings.gap(
        Gap.TRANSACTION_MISSING,
        action == null
            ? "No transaction of the feed touches the statement's tables. To check a write that changed none of their rows, name its transaction with --action."
            : "No transaction of the feed inserts this action's id into "
                + ACTION_TABLE
                + ". Insert it in the write's transaction, and include that table in the feed.");
  }

  /** A transaction that may turn out to be the action's. */
  private final class Candidate implements ChangeSource.Transaction<FeedRow> {
    private final String id;
    private final List<FeedRow> waiting = new ArrayList<>();
    private long waitingBytes;
    private @Nullable TransactionComparison comparison;
    private boolean isTheAction;
    private boolean hasDelete;

    Candidate(String id) {
      this.id = id;
    }

    @Override
    public void add(FeedRow row) {
      if (isActionRow(row)) {
        isTheAction |= action != null;
        return;
      }
      missedRows().add(row, id);
      isTheAction |= action == null && claim().mayWrite(row.table());
      hasDelete |= row.operation() == Operation.DELETE;
      waiting.add(row);
      waitingBytes += row.size();
      if (waitingBytes > MOST_WAITING_BYTES) {
        compareWaiting();
      }
    }

    private boolean isActionRow(FeedRow row) {
      boolean inActionTable =
          row.table().name().equalsIgnoreCase(ACTION_TABLE)
              || row.table().equals(CONNECTOR_ACTION_TABLE);
      if (!inActionTable || row.operation() != Operation.INSERT) {
        return false;
      }
      return action == null
          ? claim().writesTo(row.table()).isEmpty()
          : row.after().entrySet().stream()
              .anyMatch(
                  it -> it.getKey().equalsIgnoreCase("id") && action.equals(it.getValue().text()));
    }

    private TransactionComparison compareWaiting() {
      if (comparison == null) {
        comparison = new TransactionComparison(claim());
      }
      waiting.forEach(comparison::add);
      waiting.clear();
      waitingBytes = 0;
      return comparison;
    }

    @Override
    public void commit(ChangeSource.Commit commit) {
      if (isTheAction && !compared.containsKey(id)) {
        transactions++;
        deletes |= hasDelete;
        if (compared.size() < MOST_COMPARED) {
          compared.put(id, compareWaiting());
        }
        if (transactions == 1) {
          missedRows().report(id, missed);
        }
      }
    }

    @Override
    public void incomplete(String reason, @Nullable Set<String> tables) {
      if (firstIncomplete == null) {
        firstIncomplete = reason;
      }
      boolean mayBeTheAction =
          isTheAction
              || compared.containsKey(id)
              || (action == null
                  && (tables == null || tables.stream().anyMatch(claim()::mayWriteOneNamed)));
      if (mayBeTheAction && incomplete.size() < MOST_REASONS_FOR_INCOMPLETE) {
        incomplete.add(reason);
      }
    }
  }
}
