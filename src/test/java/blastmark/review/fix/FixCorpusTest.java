package blastmark.review.fix;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Grade;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One {@code fix --write} on a copy of each public repository's files. */
@Tag("shared")
class FixCorpusTest {
  @TempDir Path copies;

  @Test
  void nineInTenFoldersBelowBReachIt() throws IOException {
    int below = 0;
    List<String> stillBelow = new ArrayList<>();
    for (Path folder : folders()) {
      Report report = Scanner.scan(ScanRequest.of(folder));
      if (!report.score().grade().isBelow(Grade.B)) {
        continue;
      }
      below++;
      Path copy = copies.resolve(folder.getFileName());
      FileUtils.copyDirectory(folder.toFile(), copy.toFile());
      ScanRequest request = ScanRequest.of(copy);
      boolean isOffered = !Fixable.markIn(report, request).fixable().isEmpty();
      assertThat(new FixPlan(request, Scanner.filesOnly(request), Selection.ALL).write().isEmpty())
          .as("no edit in %s", folder)
          .isEqualTo(!isOffered);

      FixPlan second = new FixPlan(request, Scanner.filesOnly(request), Selection.ALL);
      assertThat(second.steps()).as("a second run in %s", folder).isEmpty();
      if (second.before().score().grade().isBelow(Grade.B)) {
        stillBelow.add(folder.getFileName().toString());
      }
    }
    assertThat(below).isGreaterThan(10);
    assertThat(stillBelow).hasSizeLessThanOrEqualTo(below / 10);
  }

  private static List<Path> folders() throws IOException {
    List<Path> folders = new ArrayList<>();
    for (String name : List.of("corpus", "powers")) {
      try (Stream<Path> all = Files.list(Path.of(System.getProperty("blastmark.shared"), name))) {
        all.filter(Files::isDirectory).forEach(folders::add);
      }
    }
    return folders;
  }
}
