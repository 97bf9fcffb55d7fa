package blastmark.review.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.fingerprint.FileWords;
import blastmark.scan.stored.StoredCoverage;
import blastmark.scan.stored.StoredReport;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells what became of the files that an earlier scan could not read. */
public final class Repairs {
  /** What git leaves in a file that it could not merge, with the two versions in groups 1 and 2. */
  private static final Pattern CONFLICT =
      Pattern.compile(
          "(?m)^<{7} .*+\\R((?:(?![<=|]{7}).*+\\R)*+)(?:\\|{7}.*+\\R(?:(?![<=]{7}).*+\\R)*+)?={7}\\R((?:(?![<>]{7}).*+\\R)*+)>{7} .*+");

  private Repairs() {}

  /** Whether a file, by its path, says nothing that it did not say when it was broken. */
  static Predicate<String> since(StoredReport before, CodeEdits files) {
    Map<String, String> words = wordsOf(before);
    return path ->
        words.containsKey(path)
            && files
                .later()
                .files()
                .apply(path)
                .filter(
                    now ->
                        FileWords.of(now).equals(words.get(path))
                            || files
                                .earlier()
                                .files()
                                .apply(path)
                                .filter(broken -> isRepair(broken, now))
                                .isPresent())
                .isPresent();
  }

  /** Whether the edit only mends punctuation, or settles a merge conflict or a repeated key. */
  public static boolean isRepair(SourceFile broken, SourceFile now) {
    String words = FileWords.of(now);
    try {
      String text = broken.text();
      return !words.isEmpty()
          && !FileWords.of(broken).isEmpty()
          && (Stream.of("$1", "$2", "$1$2", "$2$1")
                  .map(kept -> CONFLICT.matcher(text).replaceAll(kept).getBytes(UTF_8))
                  .anyMatch(
                      bytes -> FileWords.of(new SourceFile(now.path(), () -> bytes)).equals(words))
              || RepeatedKeys.areOnlySettled(text, now));
    } catch (UnreadableFile e) {
      return false;
    }
  }

  static boolean hasOnlyOldProblems(StoredReport before, StoredReport after) {
    Map<String, String> words = wordsOf(before);
    return after.coverage().databaseProblem() == null
        && after.coverage().problems().stream()
            .allMatch(
                problem ->
                    words.containsKey(problem.path())
                        && words.get(problem.path()).equals(problem.fingerprint()));
  }

  private static Map<String, String> wordsOf(StoredReport report) {
    Map<String, String> words = new HashMap<>();
    for (StoredCoverage.StoredProblem problem : report.coverage().problems()) {
      if (problem.fingerprint() != null && !problem.fingerprint().isEmpty()) {
        words.put(problem.path(), problem.fingerprint());
      }
    }
    return words;
  }
}
