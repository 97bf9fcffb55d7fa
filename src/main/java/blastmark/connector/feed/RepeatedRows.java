package blastmark.connector.feed;

import blastmark.common.io.Digest;
import blastmark.connector.model.Gap;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a row that was changed twice, as by a tool that runs {@code SET n = n + 1} again: each of
 * the two changes fits the statement. A row is known by the columns that the statement leaves
 * alone.
 */
final class RepeatedRows {
  /** Each takes eight bytes. */
  private static final int MOST_ROWS = 2_000_000;

  private final List<String> set;
  private final ValueComparison values;
  private final LongStream.Builder digests = LongStream.builder();
  private @Nullable FeedRow first;
  private List<String> kept = List.of();
  private long rows;

  RepeatedRows(List<String> set, ValueComparison values) {
    this.set = set;
    this.values = values;
  }

  void add(FeedRow row) {
    if (set.isEmpty() || row.after().isEmpty() || ++rows > MOST_ROWS) {
      return;
    } else if (first == null) {
      first = row;
      FilledColumns filled = new FilledColumns(row, values);
      kept =
          row.columns().stream()
              .filter(it -> !set.contains(it) && (row.mayBeKey(it) || !filled.mayBeMaintained(it)))
              .toList();
    }
    List<String> parts =
        kept.stream()
            .map(row.after()::get)
            .map(it -> it == null || it.text() == null ? "-" : it.text().length() + ":" + it.text())
            .toList();
    digests.add(HexFormat.fromHexDigitsToLong(Digest.ofJoined(parts), 0, 16));
  }

  /**
   * Call it once, after the last row.
   *
   * @param hasFormula a second run of the statement would store other values
   */
  void report(Findings findings, boolean hasFormula) {
    if (first == null) {
      return;
    }
    long[] sorted = digests.build().sorted().toArray();
    boolean repeats = IntStream.range(1, sorted.length).anyMatch(i -> sorted[i] == sorted[i - 1]);
    boolean keepsKey = !first.likelyKey().isEmpty() && kept.containsAll(first.likelyKey());
    if (repeats && keepsKey && !first.key().isEmpty()) {
      findings.mismatch(
          "A row of %s was changed more than once, which one statement does not do."
              .formatted(first.table()));
    } else if ((repeats && keepsKey) || (hasFormula && (repeats || rows > MOST_ROWS))) {
      findings.gap(
          Gap.FOOTPRINT_UNKNOWN,
          "A row of %s may have been changed more than once. Record the feed with its keys, or change fewer rows at a time."
              .formatted(first.table()));
    }
  }
}
