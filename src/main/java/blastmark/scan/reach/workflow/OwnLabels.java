package blastmark.scan.reach.workflow;

import blastmark.common.model.Location;
import blastmark.scan.model.workflow.TemplateLabels;
import blastmark.scan.reach.workflow.Event.Party;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The labels that an outsider can get: by picking a template, or from one of the workflows. */
final class OwnLabels {
  private static final int MAX_OPTIONS = 100;

  /**
   * Labels that a step applies at an outsider's wish.
   *
   * @param subject {@code issue}, {@code pull_request} or {@code discussion}
   * @param actor who the {@code labeled} event comes from; null for {@code GITHUB_TOKEN}, whose
   *     events start no workflow
   */
  record Applied(String subject, Set<String> names, @Nullable Party actor, Location location) {}

  private final List<TemplateLabels> templates;
  private final List<Applied> applied;
  private final Map<List<Object>, Optional<Value>> values = new HashMap<>();

  OwnLabels(List<TemplateLabels> templates, List<Applied> applied) {
    this.templates = templates;
    this.applied = applied;
  }

  /** With too many to try each, any label may be among them. */
  private static Value oneOf(Stream<Value> options) {
    List<Value> distinct = options.distinct().toList();
    return distinct.size() > MAX_OPTIONS ? Value.Unknown.ANY : new Value.OneOf(distinct);
  }

  boolean appliedOn(String event) {
    return ofTemplates(subjectOf(event)).findAny().isPresent();
  }

  /** Those in whose name a workflow's label starts this event. */
  List<Party> relaysOn(String event) {
    return applied.stream()
        .filter(each -> each.subject().equals(subjectOf(event)))
        .flatMap(each -> Stream.ofNullable(each.actor()))
        .distinct()
        .toList();
  }

  boolean includes(String label) {
    return Stream.concat(
            templates.stream().flatMap(each -> each.labels().stream()),
            applied.stream().flatMap(each -> each.names().stream()))
        .anyMatch(label::equalsIgnoreCase);
  }

  private static String subjectOf(String event) {
    return switch (event) {
      case "issues" -> "issue";
      case "pull_request_target" -> "pull_request";
      default -> event;
    };
  }

  /** A property of the {@code github} context, if it is one of these labels or their list. */
  Optional<Value> valueOf(String path, Event event) {
    return path.contains("label")
        ? values.computeIfAbsent(List.of(path, event), key -> lookUp(path, event))
        : Optional.empty();
  }

  private Optional<Value> lookUp(String path, Event event) {
    String subject =
        Stream.of("issue", "discussion", "pull_request").filter(event::has).findFirst().orElse("");
    // A comment's `issue` may be a pull request. Nothing has labelled what was just opened.
    List<Applied> earlier =
        applied.stream()
            .filter(
                each ->
                    each.subject().equals(subject)
                        || (event.name().equals("issue_comment")
                            && each.subject().equals("pull_request")))
            .filter(each -> event.has("comment") || !event.type().matches("opened|created"))
            .toList();
    List<List<String>> lists =
        Stream.concat(ofTemplates(subject), earlier.stream().map(each -> List.copyOf(each.names())))
            .toList();
    if (path.equals("event.label.name") && event.has("label")) {
      Stream<String> names =
          event.isRelayed()
              ? earlier.stream()
                  .filter(each -> each.actor() != null && event.outsiders().contains(each.actor()))
                  .flatMap(each -> each.names().stream())
              : ofTemplates(subject).flatMap(List::stream);
      return lists.isEmpty() ? Optional.empty() : Optional.of(oneOf(names.map(Value::of)));
    } else if (lists.isEmpty() || !path.startsWith("event." + subject + ".labels")) {
      return Optional.empty();
    } else if (path.endsWith(".0.name")) {
      return Optional.of(oneOf(lists.stream().flatMap(List::stream).map(Value::of)));
    }
    return Optional.of(
        oneOf(Stream.concat(Stream.of(List.<String>of()), lists.stream()).map(Value.Items::new)));
  }

  private Stream<List<String>> ofTemplates(String subject) {
    return templates.stream()
        .filter(each -> each.subject().equals(subject))
        .map(TemplateLabels::labels);
  }
}
