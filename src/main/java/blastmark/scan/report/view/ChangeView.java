package blastmark.scan.report.view;

import blastmark.common.format.Capped;
import blastmark.common.format.Words;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.Difference;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A comparison in words, in the order in which a reviewer should read it.
 *
 * @param token the label that allows exactly these increases; empty when nothing is left to allow
 */
@RegisterForReflection
public record ChangeView(String title, List<String> notes, List<Section> sections, String token) {

  /** Differences of one category. The urgent sections are those with increases. */
  public record Section(String title, boolean urgent, Capped<Row> rows) {}

  /** One {@link Cause}. */
  public record Row(
      String severity, String what, String subject, String detail, String where, String advice) {}

  public static ChangeView of(Comparison comparison, int limit) {
    Change change = comparison.change();
    if (change == null) {
      return new ChangeView(
          "Not compared with " + comparison.base(),
          List.of(
              "The base could not be read: " + comparison.problem(),
              "So none of the checkout's accepts, excludes or catalog entries was used."),
          List.of(),
          "");
    }
    Map<Boolean, List<Cause>> increases =
        change.causes().stream()
            .collect(Collectors.partitioningBy(each -> each.kind() == Difference.Kind.ALLOWANCE));
    List<Section> sections =
        Stream.of(
                section(
                    "Changes to how the scan judges",
                    true,
                    increases.getOrDefault(true, List.of()),
                    limit),
                section("More reach", true, increases.getOrDefault(false, List.of()), limit),
                section(
                    "Seen only now, so perhaps new", true, Cause.of(change.unverified()), limit),
                section("Could not be compared", true, Cause.of(change.incomparable()), limit),
                section("Less reach", false, Cause.of(change.decreases()), limit),
                section(
                    "From a newer catalog or a passing date",
                    false,
                    Cause.of(change.drift()),
                    limit))
            .filter(section -> section.rows().any())
            .toList();
    return new ChangeView(
        title(comparison, change),
        notes(comparison, change, limit),
        sections,
        comparison.blocks() ? change.token() : "");
  }

  private static String title(Comparison comparison, Change change) {
    boolean isCertain =
        change.incomparable().isEmpty()
            && change.notCompared().stream().noneMatch(gap -> gap.cause().isAboutFingerprints());
    String none = isCertain ? "No increase" : "No certain increase";
    String count = change.increased() ? Words.count(change.causes().size(), "increase") : none;
    return count
        + " in reach since "
        + comparison.base()
        + (comparison.letThrough() ? ", let through" : "");
  }

  private static List<String> notes(Comparison comparison, Change change, int limit) {
    List<String> notes = new ArrayList<>();
    notes.add(
        change.before().equals(change.after())
            ? "The grade stays at " + change.after() + "."
            : "The grade moves from " + change.before() + " to " + change.after() + ".");
    if (!change.agentScores().isEmpty()) {
      notes.add(
          "Agents' risk: "
              + Words.list(change.agentScores().stream().map(ChangeView::move).toList(), limit)
              + ".");
    }
    if (comparison.firstEntries() > 0) {
      notes.add(
          "This change adds the check, so its config may cover what the base already had. That lets "
              + comparison.firstEntries()
              + " of its accepts and excludes pass.");
    }
    if (comparison.letThrough()) {
      notes.add("Exactly these increases were allowed with " + change.token() + ".");
    }
    change.notCompared().stream()
        .limit(limit)
        .forEach(gap -> notes.add("Not compared: " + gap.sentence()));
    return notes;
  }

  private static String move(Change.AgentMove move) {
    return "%s %s → %s"
        .formatted(
            AgentNames.of(move.agent()),
            Objects.toString(move.before(), "none"),
            Objects.toString(move.after(), "none"));
  }

  private static Section section(String title, boolean urgent, List<Cause> causes, int limit) {
    return new Section(
        title,
        urgent,
        Capped.of(causes, limit)
            .map(
                cause ->
                    new Row(
                        cause.severity().label(),
                        cause.what(),
                        cause.subject(),
                        cause.detail(),
                        Objects.toString(cause.location(), ""),
                        urgent ? cause.advice() : "")));
  }
}
