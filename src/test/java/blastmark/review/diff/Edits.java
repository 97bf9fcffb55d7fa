package blastmark.review.diff;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.change.Change;
import blastmark.scan.stored.StoredReport;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** In each file's name and text, {@code <a|b>} is edited from a to b. An empty name is no file. */
final class Edits {
  private static final String CHOICE = "(?s)<(.*?)\\|(.*?)>";

  private Edits() {}

  private static Map<String, String> files(String choice, String... pathsAndTexts) {
    Map<String, String> files = new HashMap<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(
          pathsAndTexts[i].replaceAll(CHOICE, choice),
          pathsAndTexts[i + 1].replaceAll(CHOICE, choice).replace('\'', '"'));
    }
    files.remove("");
    return files;
  }

  static Change edit(String... pathsAndTexts) {
    Map<String, String> after = files("$2", pathsAndTexts);
    return ReachDiff.between(
        StoredReport.of(MemoryScan.of(files("$1", pathsAndTexts)), ""),
        StoredReport.of(MemoryScan.of(after), ""),
        MemoryScan.tree(after)::file);
  }

  /** The severity of each row. */
  static String rows(Change change) {
    return change.increased()
        ? change.causes().stream()
            .map(cause -> cause.severity().label())
            .collect(Collectors.joining(" "))
        : "none";
  }
}
