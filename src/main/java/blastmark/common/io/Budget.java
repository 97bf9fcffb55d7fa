package blastmark.common.io;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * The bytes and the work that one scan has used. The file that passes either total is refused, and
 * so is every later one. Threads share a budget.
 */
public final class Budget {
  private final Map<Work, Long> workByKind = new EnumMap<>(Work.class);
  private final long workLimit;
  private long work;
  private long bytes;

  public Budget() {
    this(Limits.WORK);
  }

  private Budget(long workLimit) {
    this.workLimit = workLimit;
  }

  /**
   * A report spells out far more values than its scan read, and an approvals file keeps many
   * reports.
   */
  public static Budget forStoredFile() {
    return new Budget(30 * Limits.WORK);
  }

  public synchronized boolean isSpent() {
    return bytes > Limits.TOTAL_BYTES || work > workLimit;
  }

  /** How much of the nearer total is used: 1 at the limit. */
  public synchronized double usedShare() {
    return Math.max((double) bytes / Limits.TOTAL_BYTES, (double) work / workLimit);
  }

  public synchronized void spendBytes(long count) throws UnreadableFile {
    bytes += count;
    check();
  }

  /** Call this before doing the work. */
  public synchronized void spend(Work kind, long count) throws UnreadableFile {
    checkRoom(kind, count);
    add(kind, count);
    check();
  }

  /**
   * As {@link #spend}, for a caller that cannot throw. If it is false, the work must be left
   * undone, and the next {@link #check} refuses the file.
   */
  public synchronized boolean affords(Work kind, long count) {
    if (!isSpent()) {
      add(kind, count);
    }
    return !isSpent();
  }

  private void add(Work kind, long count) {
    work += count * kind.cost;
    workByKind.merge(kind, count * kind.cost, Long::sum);
  }

  /**
   * Refuses what would not fit even an unused budget. It is not counted, so that one absurd file
   * does not stop the others from being read.
   */
  public synchronized void checkRoom(Work kind, long count) throws UnreadableFile {
    check();
    if (count > workLimit / kind.cost) {
      throw UnreadableFile.tooLarge("past the limit of work, on " + kind.description);
    }
  }

  /** Refuses the file in hand if a total has been passed. */
  public synchronized void check() throws UnreadableFile {
    if (bytes > Limits.TOTAL_BYTES) {
      throw new UnreadableFile(
          1, "the scan is past its limit of " + Limits.TOTAL_BYTES / Limits.MIB + " MiB in all");
    } else if (work > workLimit) {
      Work most = Collections.max(workByKind.entrySet(), Map.Entry.comparingByValue()).getKey();
      throw new UnreadableFile(
          1, "the scan is past its limit of work, most of it spent on " + most.description);
    }
  }
}
