package blastmark.review.evidence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A control and what was seen of it.
 *
 * @param evidence worst first
 * @param limits why the rating is no higher than it is, apart from the evidence
 */
public record RatedControl(
    Framework.Control control, Rating rating, List<Observation> evidence, List<String> limits) {

  static RatedControl of(Framework.Control control, PackSources sources) {
    List<List<Observation>> answers =
        control.checks().stream().map(check -> check.observe(sources)).toList();
    List<Observation> evidence =
        answers.stream()
            .flatMap(List::stream)
            .distinct()
            .sorted(Comparator.comparing(Observation::weight))
            .toList();
    Set<Rating> ratings = answers.stream().map(Observation::rate).collect(Collectors.toSet());
    List<String> limits = limits(control, sources);
    return new RatedControl(control, rating(ratings, limits), evidence, limits);
  }

  /** A control is only as good as its weakest check. */
  private static Rating rating(Set<Rating> ratings, List<String> limits) {
    if (ratings.stream().allMatch(Rating.NOT_COVERED::equals)) {
      return Rating.NOT_COVERED;
    } else if (ratings.contains(Rating.GAP)) {
      return Rating.GAP;
    }
    return ratings.equals(Set.of(Rating.EVIDENCED)) && limits.isEmpty()
        ? Rating.EVIDENCED
        : Rating.PARTIAL;
  }

  private static List<String> limits(Framework.Control control, PackSources sources) {
    if (control.checks().isEmpty()) {
      return List.of("Blastmark sees nothing that bears on this.");
    }
    List<String> limits = new ArrayList<>();
    if (sources.review().isEmpty() && control.checks().stream().anyMatch(Check::needsApprovals)) {
      limits.add("No approvals file was given.");
    }
    if (sources.agents().isEmpty()) {
      limits.add("No agent was found to look at.");
    }
    if (!sources.repositories().complete()) {
      limits.add("A scan was incomplete, so there may be more.");
    }
    if (control.beyond() != null) {
      limits.add("Not shown here: " + control.beyond() + ".");
    }
    return List.copyOf(limits);
  }
}
