package blastmark.action;

import blastmark.action.StepLog.Level;
import blastmark.common.format.Words;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Report;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.Difference;
import blastmark.scan.report.Alert;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Shows increases and findings as annotations on their lines. They go through the log, which needs
 * no token.
 */
final class Annotations {
  private Annotations() {}

  /**
   * Annotates the increases, worst first. GitHub shows ten of each level, so they spread over the
   * levels, and each title has the true severity. A check that passes shows no error but a high
   * one.
   *
   * @return those that GitHub has no room for, which reach only the log
   */
  static List<Alert> increases(
      Report report, boolean failed, Workspace workspace, StepLog log, Consumer<Note> notes) {
    List<Cause> causes =
        Optional.ofNullable(report.comparison())
            .map(Comparison::change)
            .map(Change::causes)
            .orElse(List.of());
    long errors =
        failed
            ? causes.size()
            : causes.stream().filter(cause -> cause.severity() == Severity.HIGH).count();
    long room = Math.min(errors, log.room(Level.ERROR)) + roomFrom(Level.WARNING, log);
    if (causes.size() > room) {
      notes.accept(
          Note.warning(
              "Not every increase is annotated",
              "GitHub has room for the worst %d of %d. The summary, the log and the SARIF results have the others."
                  .formatted(room - 1, causes.size())));
    }
    List<Alert> rest = new ArrayList<>();
    for (int i = 0; i < causes.size(); i++) {
      Cause cause = causes.get(i);
      Optional<Level> level = levelWithRoom(cause, causes.size() - i, failed, log);
      Location at = place(cause, report, workspace);
      String title = "More reach (" + cause.severity().label() + "): " + cause.what();
      String text =
          "%s: %s. To narrow it: %s"
              .formatted(cause.subject(), cause.detail().replaceFirst("\\.$", ""), cause.advice());
      log.annotate(level.orElse(Level.NOTICE), at, title, text);
      if (level.isEmpty()) {
        rest.add(
            new Alert(Alert.INCREASE.id(), cause.severity(), cause.key(), title + ". " + text, at));
      }
    }
    return rest;
  }

  /** Its own level, a graver one if that lets all that are left fit, or else a milder one. */
  private static Optional<Level> levelWithRoom(Cause cause, int left, boolean failed, StepLog log) {
    Level start = level(cause.severity());
    if (start == Level.NOTICE && left > roomFrom(start, log)) {
      start = Level.WARNING;
    }
    if (start == Level.WARNING && failed && left > roomFrom(start, log)) {
      start = Level.ERROR;
    }
    return from(start).filter(level -> log.room(level) > 0).findFirst();
  }

  private static int roomFrom(Level gravest, StepLog log) {
    return from(gravest).mapToInt(log::room).sum();
  }

  private static Stream<Level> from(Level gravest) {
    return Stream.of(Level.values()).filter(level -> level.compareTo(gravest) >= 0);
  }

  /** The findings take the room that is left. */
  static void findings(Report report, List<Alert> findings, Workspace workspace, StepLog log) {
    int leftOut = 0;
    Map<String, RuleInfo> rules =
        report.rules().stream().collect(Collectors.toMap(RuleInfo::id, rule -> rule));
    for (Alert alert : findings) {
      if (log.room(level(alert.severity())) == 0) {
        leftOut++;
        continue;
      }
      Optional<RuleInfo> rule = Optional.ofNullable(rules.get(alert.ruleId()));
      log.annotate(
          level(alert.severity()),
          workspace.locate(alert.location()),
          rule.map(info -> info.title() + " (" + info.id() + ")").orElse(alert.ruleId()),
          alert.message() + rule.map(info -> " Fix: " + info.fix()).orElse(""));
    }
    if (leftOut > 0) {
      log.print(
          "GitHub has no room to annotate "
              + Words.count(leftOut, "more finding")
              + "; see the summary.");
    }
  }

  /**
   * A Blastmark step is named from the repository's top, and everything else from the scanned
   * folder.
   */
  private static Location place(Cause cause, Report report, Workspace workspace) {
    Location at = Objects.requireNonNullElse(cause.location(), report.anchor());
    if (at.path().startsWith("/")) {
      // A file that an input names, such as the approvals file.
      String checkout = workspace.checkout() + "/";
      return at.path().startsWith(checkout)
          ? new Location(at.path().substring(checkout.length()), at.line())
          : workspace.locate(report.anchor());
    }
    return cause.kind() == Difference.Kind.ALLOWANCE && at.path().startsWith(".github/workflows/")
        ? at
        : workspace.locate(at);
  }

  private static Level level(Severity severity) {
    return switch (severity) {
      case HIGH -> Level.ERROR;
      case MEDIUM -> Level.WARNING;
      case LOW, INFO -> Level.NOTICE;
    };
  }
}
