package blastmark.review.fix;

import blastmark.common.edit.Replacement;
import blastmark.common.model.Severity;
import blastmark.scan.fix.Edit;
import blastmark.scan.model.Fixes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The fixes that a report carries, as SARIF does. */
final class ReportFixes {
  /** Each fix in a report means reading its file again, so one file gets only so many. */
  private static final int MAX_FIXES_PER_FILE = 50;

  private final Trials trials;
  private final Prover prover;

  ReportFixes(Trials trials, Prover prover) {
    this.trials = trials;
    this.prover = prover;
  }

  /**
   * For each finding, its edits by themselves, if all of them can be shown. A report never quotes a
   * rule's arguments, so a rule that has some is only removed, and not added to those that ask.
   */
  Fixes of(Trial result, List<Edit> shown) {
    List<Edit> unquoted = result.edits().stream().map(Edit::withoutQuotes).toList();
    Trial proof =
        unquoted.equals(result.edits())
            ? result
            : trials.scan(unquoted, trials.revise(unquoted, new HashMap<>()));
    Map<String, List<Edit>> byFinding = new LinkedHashMap<>();
    Map<String, Severity> left = proof.severities();
    for (Edit edit : unquoted) {
      prover.findingsOf(edit).stream()
          .filter(key -> prover.isRemoved(key, left))
          .forEach(key -> byFinding.computeIfAbsent(key, first -> new ArrayList<>()).add(edit));
    }
    Set<String> ids = shown.stream().map(Edit::id).collect(Collectors.toSet());
    Map<String, Integer> counts = new HashMap<>();
    Map<String, Fixes.Fix> fixes = new HashMap<>();
    byFinding.forEach(
        (key, edits) -> {
          if (edits.stream().allMatch(edit -> ids.contains(edit.id()))
              && counts.merge(edits.get(0).cause().file(), 1, Integer::sum) <= MAX_FIXES_PER_FILE) {
            fixOf(edits).ifPresent(fix -> fixes.put(key, fix));
          }
        });
    return new Fixes(fixes);
  }

  private Optional<Fixes.Fix> fixOf(List<Edit> edits) {
    Map<String, String> failed = new HashMap<>();
    boolean isFit =
        trials.revise(edits, failed).values().stream().noneMatch(file -> file.edits().isEmpty());
    if (!isFit || !failed.isEmpty()) {
      return Optional.empty();
    }
    Map<String, List<Replacement>> byFile = new TreeMap<>();
    Trial.changesByFile(edits)
        .forEach(
            (path, changes) ->
                byFile.put(
                    path, trials.original().originals().document(path).replacements(changes)));
    String reason = edits.stream().map(Edit::reason).distinct().collect(Collectors.joining(" "));
    return Optional.of(new Fixes.Fix(reason, byFile));
  }
}
