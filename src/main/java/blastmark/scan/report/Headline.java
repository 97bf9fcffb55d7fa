package blastmark.scan.report;

import blastmark.common.format.Words;
import blastmark.common.model.Severity;
import blastmark.common.secret.Redaction;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Report;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.change.SuppressionSummary.BeforeAccepts;
import blastmark.scan.report.view.DeductionRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first line of every report. */
public final class Headline {
  public static final String CAUTION =
      "This rates access, not behaviour, so an A is no proof of a safe agent.";

  private Headline() {}

  /** One redacted line. The caller must escape it. */
  public static String of(Report report) {
    List<String> parts = new ArrayList<>();
    parts.add("Blast radius: " + grade(report));
    parts.addAll(counts(report));
    fixFirst(report).ifPresent(item -> parts.add("fix this first: " + item));
    return Redaction.clean(String.join(" · ", parts));
  }

  /** The grade as it may be shown: {@code C}, or {@code C at best} for an incomplete scan. */
  public static String grade(Report report) {
    return qualified(report.score().grade().name(), report);
  }

  static String points(Report report) {
    return qualified(report.score().points() + " of 100", report);
  }

  static List<String> counts(Report report) {
    List<String> counts = new ArrayList<>();
    boolean hasSetUp = !noAgentSetUp(report.facts());
    if (!hasSetUp && report.facts().database() == null) {
      boolean allRead = report.facts().coverage().problems().isEmpty();
      counts.add("no agent set-up found" + (allRead ? "" : " in what could be read"));
    } else {
      if (!hasSetUp) {
        counts.add("database only");
      }
      mainCount(report).ifPresent(counts::add);
    }
    long unknown = writePaths(report, WritePath.Kind.UNKNOWN_SERVER);
    if (unknown > 0) {
      counts.add(Words.count(unknown, "unknown server"));
    }
    int notUnderstood = report.facts().coverage().notUnderstood().size();
    if (notUnderstood > 0) {
      counts.add(Words.count(notUnderstood, "setting") + " not understood");
    }

    long plugins = writePaths(report, WritePath.Kind.UNKNOWN_PLUGIN);
    if (plugins > 0) {
      counts.add(Words.count(plugins, "unknown plugin"));
    }
    long accepted = report.allowances().acceptedCount();
    if (accepted > 0) {
      BeforeAccepts before = report.beforeAccepts();
      counts.add(
          "%s%s (%d) before %s"
              .formatted(
                  before.score().grade(),
                  before.complete() ? "" : " at best",
                  before.score().points(),
                  Words.count(accepted, "accepted risk")));
    }
    return counts;
  }

  /** "0 write paths" reads as "all is well", so it is said only when nothing else is wrong. */
  private static Optional<String> mainCount(Report report) {
    String paths = Words.count(report.writePaths().size(), "write path") + " with no check";
    if (!report.writePaths().isEmpty()) {
      return Optional.of(paths);
    }
    for (Severity severity : List.of(Severity.HIGH, Severity.MEDIUM)) {
      long count = report.findings().stream().filter(each -> each.severity() == severity).count();
      if (count > 0) {
        return Optional.of(Words.count(count, severity.label() + " finding"));
      }
    }
    return report.allowances().acceptedCount() > 0 ? Optional.empty() : Optional.of(paths);
  }

  private static Optional<String> fixFirst(Report report) {
    return DeductionRow.costliest(report).map(DeductionRow::item);
  }

  private static String qualified(String result, Report report) {
    return report.complete() ? result : result + " at best";
  }

  private static boolean noAgentSetUp(Facts facts) {
    return facts.inventory().configs().isEmpty()
        && facts.inventory().dependencies().isEmpty()
        && facts.coverage().notUnderstood().isEmpty()
        && facts.agents().isEmpty();
  }

  private static long writePaths(Report report, WritePath.Kind kind) {
    return report.writePaths().stream().filter(path -> path.kind() == kind).count();
  }
}
