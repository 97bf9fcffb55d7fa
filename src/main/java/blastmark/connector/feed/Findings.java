package blastmark.connector.feed;

import blastmark.common.format.Words;
import blastmark.common.secret.CredentialValues;
import blastmark.connector.model.DiffRow;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.Verdict;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What has been found so far. Each list keeps only its first entries. */
final class Findings {
  private static final int MOST = Evidence.MAX_DIFF_ROWS;

  private final Set<String> reasons = new LinkedHashSet<>();
  private final Set<Gap> gaps = EnumSet.noneOf(Gap.class);
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<DiffRow> diff = new LinkedHashSet<>();
  private final Set<FeedReport.Uncompared> uncompared = new LinkedHashSet<>();

  private static <T> void keep(Set<T> kept, T item) {
    if (kept.size() < MOST) {
      kept.add(item);
    }
  }

  void mismatch(String reason) {
    keep(reasons, reason);
  }

  void gap(Gap gap, String note) {
    gaps.add(gap);
    note(note);
  }

  void note(String note) {
    keep(notes, note);
  }

  /** Shows a value of the row in place of comparing it. */
  void show(FeedRow row, String column, @Nullable String given, @Nullable String stored) {
    if (uncompared.size() < MOST) {
      boolean namesCredential =
          CredentialValues.namesCredential(FeedRow.texts(row.before()))
              || CredentialValues.namesCredential(FeedRow.texts(row.after()));
      UnaryOperator<String> masked =
          value ->
              Words.shorten(
                  CredentialValues.shown(row.table().name(), column, value, namesCredential), 200);
      uncompared.add(
          new FeedReport.Uncompared(
              row.table().toString(),
              column,
              given == null ? null : masked.apply(given),
              stored == null ? null : masked.apply(stored)));
    }
  }

  void add(Verdict verdict, List<DiffRow> rows) {
    verdict.reasons().forEach(this::mismatch);
    gaps.addAll(verdict.gaps());
    verdict.notes().forEach(this::note);
    rows.forEach(row -> keep(diff, row));
  }

  void add(Findings other) {
    add(other.verdict(Level.L2), other.diff());
    other.uncompared.forEach(value -> keep(uncompared, value));
  }

  Verdict verdict(Level level) {
    return Verdict.of(level, List.copyOf(reasons), gaps, List.copyOf(notes));
  }

  List<DiffRow> diff() {
    return List.copyOf(diff);
  }

  List<FeedReport.Uncompared> uncompared() {
    return List.copyOf(uncompared);
  }
}
