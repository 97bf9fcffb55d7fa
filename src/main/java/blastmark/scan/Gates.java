package blastmark.scan;

import blastmark.common.format.Words;
import blastmark.common.io.ExitCode;
import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.report.view.AgentNames;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions that a report must meet. A null one is off. */
public record Gates(
    @Nullable Grade failUnder,
    @Nullable Severity failOnSeverity,
    @Nullable Integer failAbove,
    boolean allowIncomplete,
    @Nullable Severity failOnIncrease) {
  public Gates(
      @Nullable Grade failUnder,
      @Nullable Severity failOnSeverity,
      @Nullable Integer failAbove,
      boolean allowIncomplete) {
    this(failUnder, failOnSeverity, failAbove, allowIncomplete, null);
  }

  public Gates failingOnIncrease(@Nullable Severity from) {
    return new Gates(failUnder, failOnSeverity, failAbove, allowIncomplete, from);
  }

  /**
   * Applies the grade and the severity gates to the parts that could not be compared with a base.
   */
  public Verdict judgeUncompared(Report report) {
    Uncompared part = Uncompared.of(report);
    List<String> reasons =
        Stream.of(grade(part.grade(), ""), severity(part.findings()))
            .flatMap(Optional::stream)
            .map(
                reason ->
                    part.name()
                        + " could not be compared with the base, and is judged as it stands. "
                        + reason)
            .toList();
    return new Verdict(reasons.isEmpty() ? ExitCode.DONE : ExitCode.FAILED, reasons);
  }

  public Verdict judge(Report report) {
    return verdict(
        Stream.of(
            database(report),
            grade(report.score().grade(), report.complete() ? "" : " at best"),
            severity(report.findings()),
            agents(report)),
        report.comparison(),
        report.complete());
  }

  /** Judges a comparison alone, given whether its later scan is complete. */
  public Verdict judge(Comparison comparison, boolean complete) {
    return verdict(Stream.of(), comparison, complete);
  }

  private Verdict verdict(
      Stream<Optional<String>> failures, @Nullable Comparison comparison, boolean complete) {
    Optional<Comparison> gated =
        Optional.ofNullable(comparison).filter(any -> failOnIncrease != null);
    List<String> reasons =
        Stream.concat(Stream.of(gated.flatMap(this::increase)), failures)
            .flatMap(Optional::stream)
            .toList();
    if (!reasons.isEmpty()) {
      return new Verdict(ExitCode.FAILED, reasons);
    }
    Optional<String> unread = gated.map(Comparison::problem);
    if (unread.isPresent()) {
      return new Verdict(
          ExitCode.INCOMPLETE,
          List.of("The base could not be read, so no increase can be ruled out: " + unread.get()));
    }
    List<String> incomparable =
        gated.map(Comparison::change).stream()
            .flatMap(change -> change.notCompared().stream())
            .filter(gap -> gap.cause().isAboutFingerprints())
            .map(gap -> "An increase cannot be ruled out. " + gap.sentence())
            .toList();
    if (!incomparable.isEmpty()) {
      return new Verdict(ExitCode.INCOMPLETE, incomparable);
    }
    boolean asked =
        gated.isPresent() || failUnder != null || failOnSeverity != null || failAbove != null;
    if (asked && !complete && !allowIncomplete) {
      return new Verdict(
          ExitCode.INCOMPLETE,
          List.of(
              "The scan is incomplete, so no gate can pass. Repair or exclude what could not be read, or allow an incomplete scan."));
    }
    return new Verdict(ExitCode.DONE, List.of());
  }

  private Optional<String> increase(Comparison comparison) {
    Severity floor = Objects.requireNonNullElse(failOnIncrease, Severity.LOW);
    long count =
        Stream.ofNullable(comparison.change())
            .filter(change -> comparison.blocks())
            .flatMap(change -> change.causes().stream())
            .filter(cause -> cause.severity().atLeast(floor))
            .count();
    String level =
        floor == Severity.LOW
            ? ""
            : (count == 1 ? " is " : " are ")
                + floor.label()
                + (floor == Severity.HIGH ? "" : " or worse");
    return count == 0
        ? Optional.empty()
        : Optional.of(
            Words.count(count, "increase") + " in reach since " + comparison.base() + level + ".");
  }

  private static Optional<String> database(Report report) {
    return Optional.ofNullable(report.facts().coverage().databaseProblem())
        .filter(problem -> !report.offline() && report.facts().database() == null)
        .map(problem -> "The database was not scanned: " + problem);
  }

  private Optional<String> grade(Grade grade, String caveat) {
    return Optional.ofNullable(failUnder)
        .filter(grade::isBelow)
        .map(floor -> "The grade, " + grade + caveat + ", is below " + floor + ".");
  }

  private Optional<String> severity(List<Finding> findings) {
    return Optional.ofNullable(failOnSeverity)
        .flatMap(
            floor -> {
              long count =
                  findings.stream().filter(finding -> finding.severity().atLeast(floor)).count();
              String level = floor.label() + (floor == Severity.HIGH ? "." : " or worse.");
              return count == 0
                  ? Optional.empty()
                  : Optional.of(count + (count == 1 ? " finding is " : " findings are ") + level);
            });
  }

  private Optional<String> agents(Report report) {
    return Optional.ofNullable(failAbove)
        .flatMap(
            ceiling ->
                report.facts().agents().stream()
                    .filter(agent -> agent.score().value() > ceiling && !agent.isThirdParty())
                    .findFirst()
                    .map(
                        agent ->
                            "The risk of "
                                + AgentNames.of(agent.id())
                                + " is "
                                + agent.score().value()
                                + ", which is above "
                                + ceiling
                                + "."));
  }
}
