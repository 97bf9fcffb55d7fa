package blastmark.scan.report.view;

import blastmark.common.format.Words;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Report;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One line of the score's sum. */
@RegisterForReflection
public record DeductionRow(
    String id, String key, String title, String subject, int points, String note) {
  private static final int MAX_SUBJECT = 60;

  /** What cost points, costliest first. */
  public static List<DeductionRow> charged(Report report) {
    return rows(report, deduction -> deduction.points() > 0);
  }

  /** What would have cost points if its kind had not reached its cap. */
  public static List<DeductionRow> overCap(Report report) {
    return rows(report, deduction -> deduction.points() == 0);
  }

  /**
   * What costs the most. The extra for the worst finding counts towards that finding, which is what
   * a person can fix.
   */
  public static Optional<DeductionRow> costliest(Report report) {
    Map<String, Integer> totals =
        report.score().deductions().stream()
            .collect(Collectors.toMap(Deduction::key, Deduction::points, Integer::sum));
    return rows(report, deduction -> !deduction.id().equals(Deduction.WORST_FINDING)).stream()
        .filter(row -> totals.getOrDefault(row.key, 0) > 0)
        .max(Comparator.comparing(row -> totals.getOrDefault(row.key, 0)));
  }

  /** What is charged, in a few words: a write path's name, or else the fault and its subject. */
  public String item() {
    String name = Words.shorten(subject, MAX_SUBJECT);
    return id.equals(Deduction.UNCHECKED_WRITE_PATH) ? name : title + " (" + name + ")";
  }

  /** The id to accept it by, if it is a write path. A finding's is shown with the finding. */
  public String pathKey() {
    return id.equals(Deduction.UNCHECKED_WRITE_PATH) ? key : "";
  }

  public String cost() {
    return points == 0 ? "0" : "−" + points;
  }

  private static List<DeductionRow> rows(Report report, Predicate<Deduction> wanted) {
    Map<String, String> titles = new HashMap<>();
    titles.put(Deduction.PRIVILEGED_ROLE, "Role is a superuser or bypasses row security");
    titles.put(Deduction.WORST_FINDING, "Extra for the worst finding");
    report.rules().forEach(rule -> titles.put(rule.id(), rule.title()));
    titles.put(Deduction.UNCHECKED_WRITE_PATH, "Write path with no check");
    return report.score().deductions().stream()
        .filter(wanted)
        .map(
            deduction ->
                new DeductionRow(
                    deduction.id(),
                    deduction.key(),
                    titles.getOrDefault(deduction.id(), deduction.id()),
                    deduction.subject(),
                    deduction.points(),
                    deduction.note()))
        .toList();
  }
}
