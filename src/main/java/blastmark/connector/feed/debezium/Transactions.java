package blastmark.connector.feed.debezium;

import blastmark.connector.feed.FeedRow;
import blastmark.connector.model.ChangeSource;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts events into transactions, and drops those that a restart repeats. */
final class Transactions {
  /** An incomplete transaction stays open for a while, as a restart may repeat it whole. */
  private static final int MOST_OPEN = 128;

  /** Roughly the bytes that are spent on recognising repeats. */
  private static final long MOST_REMEMBERED_BYTES = 16 << 20;

  private record Open(
      long line, Progress progress, ChangeSource.Transaction<? super FeedRow> rows) {}

  private final ChangeSource.Listener<? super FeedRow> listener;
  private final Map<String, Open> open = new LinkedHashMap<>();
  private final Map<String, Progress> whole = new LinkedHashMap<>();
  private long rememberedBytes;

  Transactions(ChangeSource.Listener<? super FeedRow> listener) {
    this.listener = listener;
  }

  void begin(String id, long line) {
    Open known = open.get(id);
    if (whole.containsKey(id)) {
      return;
    } else if (known == null) {
      start(id, line, new Progress(true));
    } else if (known.progress().hasFault()) {
      start(id, line, known.progress().startOver());
    } else {
      known.progress().beginAgain();
    }
  }

  void add(String id, long line, Progress.Step step, @Nullable FeedRow row) {
    Progress earlier = whole.get(id);
    if (earlier != null && !open.containsKey(id) && earlier.hasShown(step)) {
      return;
    }
    Open transaction = find(id, line);
    if (transaction.progress().add(step) && row != null) {
      transaction.rows().add(row);
    }
  }

  void end(String id, ChangeSource.Commit commit, long count, @Nullable Map<String, Long> byTable) {
    if (whole.containsKey(id)) {
      return;
    }
    Open transaction = find(id, commit.position());
    transaction.progress().end(count, byTable);
    if (!transaction.progress().hasFault()) {
      open.remove(id);
      transaction.rows().commit(commit);
      remember(id, transaction.progress());
    }
  }

  /** Call it after the last event. */
  void finish() {
    open.forEach(Transactions::giveUp);
  }

  private Open find(String id, long line) {
    Open known = open.get(id);
    return known == null ? start(id, line, new Progress(false)) : known;
  }

  private Open start(String id, long line, Progress progress) {
    Open started = new Open(line, progress, listener.open(id));
    open.put(id, started);
    if (open.size() > MOST_OPEN) {
      Map.Entry<String, Open> oldest = open.entrySet().iterator().next();
      giveUp(oldest.getKey(), oldest.getValue());
      open.remove(oldest.getKey());
    }
    return started;
  }

  private static void giveUp(String id, Open transaction) {
    transaction
        .rows()
        .incomplete(
            "Transaction "
                + id
                + ", from line "
                + transaction.line()
                + ", "
                + transaction.progress().whyIncomplete()
                + ".",
            transaction.progress().listedTables());
  }

  private void remember(String id, Progress progress) {
    whole.put(id, progress);
    rememberedBytes += bytes(progress);
    Iterator<Progress> oldest = whole.values().iterator();
    while (rememberedBytes > MOST_REMEMBERED_BYTES) {
      rememberedBytes -= bytes(oldest.next());
      oldest.remove();
    }
  }

  private static long bytes(Progress progress) {
    return 400 + 8L * progress.remembered();
  }
}
