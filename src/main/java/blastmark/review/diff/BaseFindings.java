package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Severity;
import blastmark.scan.Suppressions;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.stored.StoredAccept;
import blastmark.scan.stored.StoredReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Ties each accept to its finding in the base, so that a change cannot put a worse one under it.
 */
public final class BaseFindings {
  private BaseFindings() {}

  /**
   * For a base whose files were scanned just now, against today's database and cloud.
   *
   * @param saved an earlier report, which shows what those two were like
   */
  public static Suppressions bind(
      Suppressions granted, StoredReport files, @Nullable StoredReport saved) {
    Map<String, AcceptLimit> found = new HashMap<>();
    files.accepted().forEach(each -> found.put(each.id(), limitOf(each)));
    if (saved != null && hasTodaysSeverities(saved)) {
      Map<String, AcceptLimit> earlier = new HashMap<>();
      saved.findings().forEach(each -> earlier.put(each.key(), limitOf(each.severity(), null)));
      saved.accepted().forEach(each -> earlier.put(each.id(), limitOf(each)));
      for (StoredAccept each : files.accepted()) {
        DiffItem.Part part = ExternalItems.partOf(FindingKey.parse(each.id()).rule(), each.path());
        if (each.kind() != null && part != DiffItem.Part.FILES && ExternalItems.has(saved, part)) {
          found.put(each.id(), earlier.getOrDefault(each.id(), AcceptLimit.UNSTATED));
        }
      }
    }
    return bind(granted, found);
  }

  /** For a base of which only a saved report is known. */
  public static Suppressions bind(Suppressions granted, StoredReport saved) {
    Map<String, AcceptLimit> found = new HashMap<>();
    if (hasTodaysSeverities(saved)) {
      saved.accepted().forEach(each -> found.put(each.id(), limitOf(each)));
    }
    return bind(granted, found);
  }

  private static Suppressions bind(Suppressions granted, Map<String, AcceptLimit> found) {
    return granted.withEachAccept(
        accept ->
            Optional.ofNullable(found.get(accept.id())).map(accept::seenInBaseAs).orElse(accept));
  }

  /** Formula 1 rated many findings lower, so against it an unchanged one would seem worse. */
  private static boolean hasTodaysSeverities(StoredReport report) {
    return report.score().formulaVersion() > 1;
  }

  private static AcceptLimit limitOf(StoredAccept accept) {
    return limitOf(accept.severity(), accept.covers());
  }

  private static AcceptLimit limitOf(@Nullable String severity, @Nullable List<String> covers) {
    return new AcceptLimit(
        Labelled.parse(Severity.class, Objects.toString(severity, "")).orElse(null), covers);
  }
}
