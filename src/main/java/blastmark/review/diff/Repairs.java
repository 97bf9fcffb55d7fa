package blastmark.review.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.fingerprint.FileWords;
import blastmark.scan.stored.StoredCoverage;
import blastmark.scan.stored.StoredReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /**
   * Whether a file, by its path, says nothing that it did not say when it was broken, and leads to
   * no code or policy that was edited along with it.
   */
  static Predicate<String> since(StoredReport before, StoredReport after, CodeEdits files) {
    Map<String, String> words = wordsOf(before);
    return path -> {
      Optional<SourceFile> now =
          files.later().files().apply(path).filter(any -> words.containsKey(path));
      if (now.isEmpty()) {
        return false;
      }
      boolean hasSameWords = FileWords.of(now.get()).equals(words.get(path));
      return files
          .earlier()
          .files()
          .apply(path)
          .map(
              broken ->
                  (hasSameWords ? movesNoBracket(broken, now.get()) : isRepair(broken, now.get()))
                      && startedBy(path, after, files).noneMatch(files::isEdited))
          .orElse(hasSameWords);
    };
  }

  private static Stream<String> startedBy(String config, StoredReport after, CodeEdits files) {
    Stream<String> code =
        files.later().code().parts().entrySet().stream()
            .filter(starter -> starter.getKey().configPath().equals(config))
            .flatMap(starter -> starter.getValue().files().keySet().stream())
            .map(name -> name.split("#", 2)[0]);
    Stream<String> policies =
        after.configs().stream()
            .filter(each -> each.path().equals(config))
            .flatMap(each -> each.servers().stream())
            .flatMap(server -> Stream.ofNullable(server.wrapper()))
            .flatMap(
                wrapper ->
                    Stream.concat(
                        Stream.ofNullable(wrapper.policy()), Stream.ofNullable(wrapper.lock())));
    return Stream.concat(code, policies).distinct();
  }

  /**
   * A repair adds or drops brackets. One that is moved can put a rule under another key, such as
   * {@code allow}, without changing a word.
   */
  private static boolean movesNoBracket(SourceFile broken, SourceFile now) {
    if (!now.name().contains(".json")) {
      return true;
    }
    List<String> before = FileWords.withBrackets(broken);
    List<String> after = FileWords.withBrackets(now);
    return isWithin(before, after) || isWithin(after, before);
  }

  private static boolean isWithin(List<String> fewer, List<String> more) {
    int matched = 0;
    for (String token : more) {
      matched += matched < fewer.size() && fewer.get(matched).equals(token) ? 1 : 0;
    }
    return matched == fewer.size();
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
