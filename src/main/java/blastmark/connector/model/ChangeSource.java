package blastmark.connector.model;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A source of row changes, which it groups into transactions: a Postgres change log, whether of the
 * connector's database or of a FHIR server's, or a Debezium feed.
 *
 * @param <R> its rows, which may tell more than every source's do
 */
public interface ChangeSource<R extends RowChange> {
  /** Hands every transaction over, without its repeats, until the source ends. */
  void read(Listener<? super R> listener);

  /** What a source hands its transactions to. Several may be open at a time. */
  interface Listener<R extends RowChange> {
    Transaction<R> open(String id);
  }

  /** Takes rows in their order. Nothing may be concluded from them before {@link #commit}. */
  interface Transaction<R extends RowChange> {
    void add(R row);

    /** Every row has been added. The source may forget the transaction once this returns. */
    void commit(Commit commit);

    /**
     * Rows are missing, or may be, though the source goes on.
     *
     * @param reason a sentence that quotes no row
     * @param tables the bare names of those that the missing rows may be in; null for any
     */
    default void incomplete(String reason, @Nullable Set<String> tables) {}
  }

  /**
   * Where and when a transaction ended.
   *
   * @param position grows with each commit: a place in the WAL, or a line of a feed
   */
  record Commit(long position, Instant at) {}
}
