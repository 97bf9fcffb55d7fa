package blastmark.review.diff;

import blastmark.common.model.Location;
import blastmark.common.text.Glob;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.ScanGap;
import blastmark.scan.model.change.ScanGap.Cause;
import blastmark.scan.stored.StoredCoverage;
import blastmark.scan.stored.StoredReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What one report could not see, and the other could. */
final class BlindSpots {
  private final boolean userFiles;
  private final Set<String> unreadable;
  private final Set<String> excludes;
  private final List<Glob> globs;
  private final Set<DiffItem.Part> parts;
  private final Map<String, Boolean> hiddenPaths = new HashMap<>();

  /** Their tools are not listed, as when a lock file no longer states each one's effect. */
  private final Set<ItemKey> unknownServers = new HashSet<>();

  /** Unreadable files that hide nothing, since the change did more than repair them. */
  private final Set<String> rewritten = new LinkedHashSet<>();

  /** The earlier scan's blind spots, given which of its unreadable files were only repaired. */
  BlindSpots(ComparedScan before, ComparedScan after, Predicate<String> isOnlyRepaired) {
    this(before, after);
    // A tool that is known for the first time still counts as new.
    unknownServers.clear();
    unreadable.stream().filter(isOnlyRepaired.negate()).forEach(rewritten::add);
    unreadable.removeAll(rewritten);
  }

  BlindSpots(ComparedScan scan, ComparedScan other) {
    StoredCoverage coverage = scan.report().coverage();
    StoredCoverage otherCoverage = other.report().coverage();
    userFiles = !coverage.userConfigs() && otherCoverage.userConfigs();
    unreadable = without(unreadable(scan.report()), unreadable(other.report()));
    excludes = without(coverage.excludes(), otherCoverage.excludes());
    globs = excludes.stream().map(Glob::new).toList();
    parts = without(other.parts(), scan.parts());
    scan.all(Kind.SERVER)
        .filter(item -> item.serverEdit != null && item.serverEdit.server().catalogId() == null)
        .forEach(item -> unknownServers.add(item.key));
  }

  boolean lacks(DiffItem.Part part) {
    return parts.contains(part);
  }

  /** An exclude or an accept is never hidden, or it could hide itself. */
  boolean hides(DiffItem item) {
    return lacks(item.part)
        || (item.kind == Kind.TOOL && item.servers.stream().anyMatch(unknownServers::contains))
        || (item.kind != Kind.ALLOWANCE
            && item.paths().anyMatch(path -> hiddenPaths.computeIfAbsent(path, this::hides)));
  }

  private boolean hides(String path) {
    return (userFiles && !new Location(path, 1).inRepository())
        || globs.stream().anyMatch(glob -> glob.matches(path))
        || unreadable.contains(".")
        || Stream.iterate(path, at -> !at.isEmpty(), BlindSpots::parent)
            .anyMatch(unreadable::contains);
  }

  private static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /**
   * A sentence for each blind spot.
   *
   * @param scan what the sentences call this report
   */
  List<ScanGap> describe(String scan) {
    List<ScanGap> gaps = new ArrayList<>();
    if (lacks(DiffItem.Part.DATABASE)) {
      gaps.add(new ScanGap(Cause.DATABASE, "The database: " + scan + " did not see it."));
    }
    if (lacks(DiffItem.Part.CLOUD)) {
      gaps.add(new ScanGap(Cause.CLOUD, "Cloud identities: " + scan + " had no IAM export."));
    }
    if (userFiles) {
      gaps.add(
          new ScanGap(Cause.USER_CONFIGS, "User-level configs: " + scan + " did not read them."));
    }
    for (String glob : excludes) {
      gaps.add(new ScanGap(Cause.EXCLUDED, glob + ": " + scan + " excluded it."));
    }
    for (String path : unreadable) {
      gaps.add(new ScanGap(Cause.UNREADABLE, path + ": " + scan + " could not read it."));
    }
    for (String path : rewritten) {
      gaps.add(
          new ScanGap(
              Cause.UNREADABLE,
              path
                  + ": "
                  + scan
                  + " could not read it. The change is not shown to be a repair alone, so all that the file gives counts as new."));
    }
    return gaps;
  }

  private static List<String> unreadable(StoredReport report) {
    String accepted = AcceptedRisk.Kind.COVERAGE_PROBLEM.label();
    return Stream.concat(
            report.coverage().problems().stream().map(StoredCoverage.StoredProblem::path),
            report.accepted().stream()
                .filter(risk -> accepted.equals(risk.kind()))
                .flatMap(risk -> Stream.ofNullable(risk.path())))
        .toList();
  }

  private static <T> Set<T> without(Collection<T> items, Collection<T> others) {
    Set<T> rest = new LinkedHashSet<>(items);
    others.forEach(rest::remove);
    return rest;
  }
}
