package blastmark.scan.report;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.database.Database;
import java.util.List;
import java.util.Optional;

/** The commands that narrow what a scan found, ready to be pasted into a shell. */
public final class FixCommands {
  private FixCommands() {}

  /** Empty if nothing in the repository's files costs points. */
  static Optional<String> forFiles(Report report) {
    boolean costsPoints =
        report.findings().stream().anyMatch(FixCommands::isInAFile)
            || report.writePaths().stream()
                .flatMap(path -> path.places().stream())
                .anyMatch(Location::inRepository);
    return costsPoints ? Optional.of(fix(report)) : Optional.empty();
  }

  static String fix(Report report) {
    return "blastmark fix" + (report.dir().equals(".") ? "" : " --dir " + word(report.dir()));
  }

  /** The report's last advice. It offers {@code --write} only where there is an edit. */
  static Optional<String> line(Report report) {
    return forFiles(report)
        .map(
            command ->
                !report.fixable().isEmpty()
                    ? "Fix: " + command + " --write"
                    : "What to change by hand: " + command);
  }

  /** Puts the server of these write paths behind a policy. */
  public static String wrap(Report report, String key) {
    return fix(report) + " --wrap --only " + word(key) + " --write";
  }

  private static boolean isInAFile(Finding finding) {
    Location place = finding.location();
    return finding.severity().atLeast(Severity.MEDIUM) && place != null && place.inRepository();
  }

  /** Empty if the checked role costs no points. */
  static Optional<String> forDatabase(Report report, String dsnVariable) {
    Database database = report.facts().database();
    List<Finding> findings =
        report.findings().stream()
            .filter(each -> each.location() == null && each.severity().atLeast(Severity.MEDIUM))
            .toList();
    boolean costsPoints =
        !findings.isEmpty()
            || report.writePaths().stream().anyMatch(path -> path.kind() == WritePath.Kind.TABLE);
    if (database == null || !costsPoints) {
      return Optional.empty();
    }
    return Optional.of(
        "blastmark fix postgres --postgres-dsn-env %s --postgres-role %s%s"
            .formatted(
                word(dsnVariable),
                word(database.role()),
                database.details().credentials().isEmpty() ? "" : " --hide-credentials"));
  }

  private static String word(String text) {
    return text.matches("[\\w./:@+-]++") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
