package blastmark.action;

import blastmark.common.io.Writable;
import blastmark.scan.model.Report;
import blastmark.scan.report.Badge;
import blastmark.scan.report.Format;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a run's files into the workspace. If one cannot be written, the others still are. */
final class ReportFiles {
  private final Workspace workspace;
  private final Map<String, String> written = new HashMap<>();
  private final List<String> failures = new ArrayList<>();

  private ReportFiles(Workspace workspace) {
    this.workspace = workspace;
  }

  static ReportFiles write(Workspace workspace, Report report, SarifPayload sarif, boolean badge) {
    ReportFiles files = new ReportFiles(workspace);
    for (Format format : List.of(Format.JSON, Format.MD, Format.HTML)) {
      files.add(pathOf(format), format.of(report));
    }
    files.add(pathOf(Format.SARIF), Writable.of(sarif.text()));
    if (badge) {
      files.add(Badge.FILE, Writable.of(Badge.json(report)));
    }
    return files;
  }

  /**
   * The report's path from the workspace. Like the other two paths, it is empty if the file was not
   * written.
   */
  String report() {
    return written.getOrDefault(pathOf(Format.JSON), "");
  }

  String sarif() {
    return written.getOrDefault(pathOf(Format.SARIF), "");
  }

  String badge() {
    return written.getOrDefault(Badge.FILE, "");
  }

  Optional<Note> failure() {
    return failures.stream()
        .findFirst()
        .map(cause -> Note.error("A report was not written", "Blastmark " + cause + "."));
  }

  private void add(String path, Writable text) {
    try {
      written.put(path, workspace.write(path, text));
    } catch (IOException e) {
      failures.add(String.valueOf(e.getMessage()));
    }
  }

  private static String pathOf(Format format) {
    return Workspace.OWN_FOLDER + "/" + format.fileName();
  }
}
