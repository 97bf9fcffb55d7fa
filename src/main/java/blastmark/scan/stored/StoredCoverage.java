package blastmark.scan.stored;

import blastmark.common.model.Problem;
import blastmark.scan.model.Coverage;
import blastmark.scan.model.Limit;
import blastmark.scan.model.NotUnderstood;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What was not seen, and why. */
@RegisterForReflection
public record StoredCoverage(
    boolean complete,
    List<StoredProblem> problems,
    @Nullable String databaseProblem,
    List<String> excludes,
    boolean userConfigs,
    @Nullable List<StoredNotUnderstood> notUnderstood,
    @Nullable List<StoredLimit> limits,
    @Nullable List<StoredPlace> newlyRead) {

  /** A {@link Limit}. */
  public record StoredLimit(
      String agent,
      String path,
      int line,
      String setting,
      String kind,
      boolean minor,
      String fingerprint,
      String partOf,
      List<String> wider) {
    static StoredLimit of(Limit limit) {
      return new StoredLimit(
          limit.agent(),
          limit.location().path(),
          limit.location().line(),
          limit.setting(),
          limit.kind().label(),
          limit.minor(),
          limit.fingerprint(),
          limit.partOf(),
          limit.wider());
    }
  }

  /** A {@link NotUnderstood}. */
  public record StoredNotUnderstood(String path, int line, String key, String fingerprint) {
    static StoredNotUnderstood of(NotUnderstood item) {
      return new StoredNotUnderstood(
          item.location().path(), item.location().line(), item.key(), item.fingerprint());
    }
  }

  /** A line of a file, or without one the whole file. */
  public record StoredPlace(String path, @Nullable Integer line) {}

  /** A file that could not be read. */
  public record StoredProblem(String path, int line, String reason, @Nullable String fingerprint) {
    static StoredProblem of(Problem p) {
      return new StoredProblem(
          p.location().path(), p.location().line(), p.reason(), p.fingerprint());
    }
  }

  /** What kept an incomplete scan from seeing everything. */
  public String firstProblem() {
    return problems.stream()
        .map(problem -> problem.path() + ":" + problem.line() + ": " + problem.reason())
        .findFirst()
        .orElse(Objects.requireNonNullElse(databaseProblem, "no cause is recorded"));
  }

  public StoredCoverage withLimits(List<StoredLimit> others) {
    return new StoredCoverage(
        complete,
        problems,
        databaseProblem,
        excludes,
        userConfigs,
        notUnderstood,
        limits == null ? null : others,
        newlyRead);
  }

  static StoredCoverage of(Coverage coverage) {
    return new StoredCoverage(
        coverage.complete(),
        coverage.problems().stream().map(StoredProblem::of).toList(),
        coverage.databaseProblem(),
        coverage.excludes(),
        coverage.userConfigs(),
        coverage.notUnderstood().stream().map(StoredNotUnderstood::of).toList(),
        coverage.limits().stream().map(StoredLimit::of).toList(),
        coverage.newlyRead().stream()
            .map(place -> new StoredPlace(place.path(), place.line()))
            .toList());
  }
}
