package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.report.Format;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Between saved reports too, one edit is one row. */
class SavedReportRowsTest {
  @TempDir Path temp;

  private final Map<String, String> files =
      new HashMap<>(
          Map.of(
              "h/a.sh",
              ". h/lib.sh",
              "h/b.sh",
              ". h/lib.sh; true",
              "h/lib.sh",
              "grep -qf h/steps.txt && exit 2",
              "h/steps.txt",
              "ls",
              ".claude/settings.json",
              """
      {"hooks": {
        "Stop": [{"hooks": [{"type": "command", "command": "sh h/a.sh"}]}],
        "SessionStart": [{"hooks": [{"type": "command", "command": "sh h/b.sh"}]}]}}
      """));

  @Test
  void anEditToASharedScriptIsOneRow() throws IOException {
    assertThat(rowsAfterEditing("h/lib.sh")).containsExactly("code edited: h/lib.sh");
  }

  @Test
  void anEditToSharedDataIsOneRow() throws IOException {
    assertThat(rowsAfterEditing("h/steps.txt")).containsExactly("data edited: h/steps.txt");
  }

  @Test
  void editsToEachHooksOwnScriptAreTwoRows() throws IOException {
    assertThat(rowsAfterEditing("h/a.sh", "h/b.sh"))
        .containsExactlyInAnyOrder("hook edited: Stop", "hook edited: SessionStart");
  }

  @Test
  void oneOfManySharedFilesIsNamedByItsFolder() throws IOException {
    files.put("h/lib.sh", "for f in h/steps/*.sh; do sh $f; done");
    IntStream.range(0, 60).forEach(i -> files.put("h/steps/" + i + ".sh", "ls"));

    assertThat(rowsAfterEditing("h/steps/59.sh")).containsExactly("code edited: h/steps");
  }

  @Test
  void onlyAWeakerBlastmarkStepIsAnIncrease() throws IOException {
    String workflow =
        "{on: pull_request, jobs: {a: {steps: [{uses: o/blastmark@v0.2.0, with: {fail-under: %s}}]}}}";
    files.put(".github/workflows/a.yml", workflow.formatted("C"));
    StoredReport lenient = saved();
    files.put(".github/workflows/a.yml", workflow.formatted("B"));
    StoredReport strict = saved();

    assertThat(ReachDiff.between(lenient, strict).increases()).isEmpty();
    assertThat(ReachDiff.between(strict, lenient).causes())
        .singleElement()
        .satisfies(row -> assertThat(row.detail()).contains("fail-under is more lenient"));
  }

  private List<String> rowsAfterEditing(String... paths) throws IOException {
    StoredReport before = saved();
    List.of(paths).forEach(path -> files.merge(path, "\npwd", String::concat));
    return ReachDiff.between(before, saved()).causes().stream()
        .map(row -> row.what() + ": " + row.subject())
        .toList();
  }

  private StoredReport saved() throws IOException {
    return StoredReports.read(
        Files.writeString(temp.resolve("report.json"), Format.JSON.render(MemoryScan.of(files))));
  }
}
