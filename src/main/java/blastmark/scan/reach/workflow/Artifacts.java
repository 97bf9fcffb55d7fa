package blastmark.scan.reach.workflow;

import blastmark.common.model.Location;
import blastmark.scan.model.workflow.StepSource;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The artifacts of one run that may have an agent's answer or edits in them. */
final class Artifacts {
  /** {@code out/fix.sh}, but not {@code out/} or {@code *.json}. */
  private static final Pattern ONE_FILE = Pattern.compile("[^*]*\\.\\w++");

  /**
   * What one step uploads.
   *
   * @param name empty if it is only known at run time
   * @param answers by a file's name, the jobs whose answers are in it
   * @param paths as written
   * @param editor the job whose agent may have edited these files; null if there is none
   */
  record Upload(
      String name,
      Map<String, Set<Location>> answers,
      List<String> paths,
      @Nullable Location editor) {

    /** Whether a path that a later script names may be among the uploaded files. */
    boolean has(String path, String downloadedTo) {
      String name = ShellFlow.baseName(path);
      return paths.stream()
          .anyMatch(
              each ->
                  ONE_FILE.matcher(each).matches()
                      ? ShellFlow.baseName(each).equals(name)
                      : each.equals(".")
                          || path.contains(
                              (downloadedTo.isEmpty()
                                      ? ShellFlow.baseName(each.replaceFirst("[/*]++$", ""))
                                      : ShellFlow.baseName(downloadedTo))
                                  + "/"));
    }
  }

  private final Set<Upload> uploads = new LinkedHashSet<>();

  int size() {
    return uploads.size();
  }

  void addAll(Artifacts other) {
    uploads.addAll(other.uploads);
  }

  void noteUpload(StepSource step, Map<String, Set<Location>> files, @Nullable Location editor) {
    if (step.action().endsWith("/upload-artifact") && (editor != null || !files.isEmpty())) {
      List<String> paths =
          step.input("path").lines().map(String::strip).filter(it -> !it.isEmpty()).toList();
      Map<String, Set<Location>> answers = new HashMap<>(files);
      if (paths.stream().allMatch(ONE_FILE.asMatchPredicate())) {
        answers.keySet().retainAll(paths.stream().map(ShellFlow::baseName).toList());
      }
      uploads.add(new Upload(known(step.input("name")), answers, paths, editor));
    }
  }

  /** What a step may download. */
  List<Upload> downloadedBy(StepSource step) {
    boolean downloads =
        !uploads.isEmpty()
            && (step.action().endsWith("download-artifact")
                || step.script().contains("gh run download")
                || step.script().contains("downloadArtifact"));
    String name = downloads ? known(step.input("name")) : "";
    return uploads.stream()
        .filter(
            each ->
                downloads && (name.isEmpty() || each.name().isEmpty() || each.name().equals(name)))
        .toList();
  }

  private static String known(String name) {
    return name.contains("$") ? "" : name.strip();
  }
}
