package blastmark.scan.stored;

import blastmark.common.document.Node;
import blastmark.common.document.RecordBinder;
import blastmark.common.document.SourceFile;
import blastmark.common.document.StoredFormat;
import blastmark.common.format.JsonText;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Writable;
import blastmark.common.model.Effect;
import blastmark.common.model.Grade;
import blastmark.common.model.Labelled;
import blastmark.common.model.Severity;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes and reads the JSON report. A damaged, foreign or newer one is an {@link UnusableInput}.
 */
public final class StoredReports {
  private static final StoredFormat FORMAT =
      new StoredFormat(
          StoredReport.OBJECT, StoredReport.VERSION, "report", "blastmark scan --json");

  /** A class of its own, so that only a run that writes a report pays for the writer. */
  private static final class Writer {
    static final Function<StoredReport, Writable> JSON = JsonText.writerFor(StoredReport.class);
  }

  private StoredReports() {}

  public static Writable toJson(StoredReport report) {
    return Writer.JSON.apply(Keyring.ofUser().seal(report));
  }

  public static StoredReport read(Path file) {
    return read(StoredFormat.open(file));
  }

  public static StoredReport read(SourceFile file) {
    return Keyring.ofUser().open(readSealed(file), List.of());
  }

  /** For a reader that compares no fingerprint, and so needs no key. */
  public static StoredReport readSealed(Path file) {
    return readSealed(StoredFormat.open(file));
  }

  private static StoredReport readSealed(SourceFile file) {
    return FORMAT.read(file, source -> parse(source.json().root()));
  }

  /** A report that is a document, or a part of one. */
  public static StoredReport parse(Node document) throws UnreadableFile {
    Node root = FORMAT.checked(document);
    StoredReport report =
        RecordBinder.bind(root, StoredReport.class, RecordBinder.UnknownFields.IGNORE);
    StoredFormat.time(root, "scanned_at");
    checkScore(report.score(), root.get("score").line());
    checkCoverage(report.coverage(), root.get("coverage").line());
    for (Node finding : root.get("findings").items()) {
      checkLabel(finding.get("severity"), Severity.class, "a finding's `severity`");
    }
    for (Node tool : root.get("tools").items()) {
      checkLabel(tool.get("effect"), Effect.class, "a tool's `effect`");
    }
    return report;
  }

  private static void checkScore(StoredScore score, int line) throws UnreadableFile {
    boolean graded = Arrays.stream(Grade.values()).anyMatch(g -> g.name().equals(score.grade()));
    if (!graded || score.points() < 0 || score.points() > 100) {
      throw new UnreadableFile(line, "`score` must have a grade from A to F and 0 to 100 points");
    }
  }

  private static void checkCoverage(StoredCoverage coverage, int line) throws UnreadableFile {
    if (coverage.complete()
        && (!coverage.problems().isEmpty() || coverage.databaseProblem() != null)) {
      throw new UnreadableFile(line, "`coverage` is marked complete, yet it lists a problem");
    }
  }

  private static <E extends Enum<E> & Labelled> void checkLabel(
      Node node, Class<E> type, String what) throws UnreadableFile {
    if (Labelled.parse(type, node.text()).isEmpty()) {
      String labels =
          Arrays.stream(type.getEnumConstants())
              .map(Labelled::label)
              .collect(Collectors.joining(", "));
      throw new UnreadableFile(node.line(), what + " must be one of " + labels);
    }
  }
}
