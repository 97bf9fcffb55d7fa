package blastmark.connector.model;

import blastmark.common.model.Operation;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.postgresql.replication.LogSequenceNumber;

/**
 * A transaction as the log shows it.
 *
 * @param digest SHA-256 over every change, in order, whether or not its image was kept
 * @param allImagesKept false beyond {@link Evidence#MAX_IMAGES} rows or the limit on their size
 */
@RegisterForReflection
public record Observed(
    String commitLsn,
    String committedAt,
    List<Count> counts,
    String digest,
    boolean allImagesKept) {
  /** A TRUNCATE counts once, since the log does not say how many rows went. */
  @RegisterForReflection(targets = {Count.class, Operation.class})
  public record Count(String table, Operation operation, long rows) {}

  public static Observed of(
      ChangeSource.Commit commit, ChangeCounts counts, String digest, boolean allImagesKept) {
    return new Observed(
        LogSequenceNumber.valueOf(commit.position()).asString(),
        commit.at().toString(),
        counts.list(),
        digest,
        allImagesKept);
  }

  public long rows() {
    return counts.stream().mapToLong(Count::rows).sum();
  }

  public boolean heldTruncate() {
    return counts.stream().anyMatch(count -> count.operation() == Operation.TRUNCATE);
  }
}
