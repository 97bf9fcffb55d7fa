package blastmark.scan.reach.workflow;

import blastmark.scan.model.workflow.Workflow;
import blastmark.scan.reach.workflow.Event.Party;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the ways in which a trigger can fire with the repository's secrets at hand. */
final class Events {
  private static final List<String> ASSOCIATIONS =
      List.of("NONE", "FIRST_TIME_CONTRIBUTOR", "CONTRIBUTOR");
  private static final Set<String> FIRST = Set.of("opened", "created", "submitted");
  private static final Set<String> BY_AUTHORS =
      Set.of(
          "opened",
          "created",
          "submitted",
          "edited",
          "closed",
          "reopened",
          "synchronize",
          "ready_for_review",
          "converted_to_draft");

  private Events() {}

  static List<Event> of(Workflow.Trigger trigger, List<Workflow> all, OwnLabels labels) {
    List<Event> events = new ArrayList<>(of(trigger, all));
    // A template's labels are applied in the name of whoever used it.
    if (labels.appliedOn(trigger.event())
        && (trigger.types().isEmpty() || trigger.types().contains("labeled"))) {
      ASSOCIATIONS.forEach(
          association ->
              events.add(
                  new Event(
                      trigger.event(),
                      "labeled",
                      association,
                      Set.of(Party.ACTOR, Party.THREAD),
                      "")));
    }
    // GitHub's own default for pull requests leaves `labeled` out.
    if (trigger.types().contains("labeled")
        || (trigger.types().isEmpty() && !trigger.event().startsWith("pull_request"))) {
      for (Party relay : labels.relaysOn(trigger.event())) {
        ASSOCIATIONS.forEach(
            association ->
                events.add(
                    new Event(
                        trigger.event(), "labeled", association, Set.of(relay, Party.THREAD), "")));
      }
    }
    return events;
  }

  private static List<Event> of(Workflow.Trigger trigger, List<Workflow> all) {
    return switch (trigger.event()) {
      case "issues" ->
          written(
              trigger,
              Party.THREAD,
              "opened",
              "edited",
              "reopened",
              "closed",
              "labeled",
              "assigned");
      case "discussion" -> written(trigger, Party.THREAD, "created", "edited", "labeled");
      case "pull_request_target" ->
          written(trigger, Party.THREAD, "opened", "synchronize", "reopened");
      case "issue_comment", "discussion_comment" ->
          written(trigger, Party.NOTE, "created", "edited").stream()
              .flatMap(event -> Stream.of(event, onOutsidersThread(event)))
              .toList();
      // A fork's pull request gets no secrets here, but anyone can review one of the repository's
      // own.
      case "pull_request_review" -> written(trigger, Party.NOTE, "submitted", "edited");
      case "pull_request_review_comment" -> written(trigger, Party.NOTE, "created", "edited");
      case "commit_comment", "fork", "watch" ->
          List.of(new Event(trigger.event(), "", "NONE", Set.of(Party.ACTOR, Party.NOTE), ""));
      case "workflow_run" -> following(trigger, all);
      default -> List.of(new Event(trigger.event(), "", "", Set.of(), ""));
    };
  }

  /** An event about a text: its author may act on it, and so may a maintainer. */
  private static List<Event> written(Workflow.Trigger trigger, Party author, String... usualTypes) {
    List<Event> events = new ArrayList<>();
    for (String type :
        trigger.types().isEmpty()
            ? List.of(usualTypes)
            : trigger.types().stream().distinct().limit(30).toList()) {
      events.add(new Event(trigger.event(), type, "", Set.of(), ""));
      for (String association : ASSOCIATIONS) {
        if (BY_AUTHORS.contains(type)) {
          events.add(
              new Event(trigger.event(), type, association, Set.of(Party.ACTOR, author), ""));
        }
        if (!FIRST.contains(type)) {
          events.add(new Event(trigger.event(), type, association, Set.of(author), ""));
        }
      }
    }
    return events;
  }

  private static Event onOutsidersThread(Event event) {
    Set<Party> outsiders = EnumSet.of(Party.THREAD);
    outsiders.addAll(event.outsiders());
    return new Event(
        event.name(),
        event.type(),
        event.association().isEmpty() ? "NONE" : event.association(),
        outsiders,
        "");
  }

  /** A {@code workflow_run} has secrets even when it follows a fork's pull request. */
  private static List<Event> following(Workflow.Trigger trigger, List<Workflow> all) {
    Stream<Event> byOutsiders =
        all.stream()
            .filter(
                workflow ->
                    trigger.upstream().isEmpty()
                        || trigger.upstream().stream()
                            .anyMatch(
                                name ->
                                    name.contains("*") || name.equalsIgnoreCase(workflow.name())))
            .flatMap(workflow -> workflow.triggers().stream())
            .filter(
                first ->
                    first.event().equals("pull_request")
                        || (!first.event().equals("workflow_run")
                            && of(first, List.of()).stream().anyMatch(Event::byOutsider)))
            .map(
                first ->
                    new Event(
                        trigger.event(),
                        "",
                        "NONE",
                        first.event().startsWith("pull_request")
                            ? Set.of(Party.ACTOR, Party.THREAD)
                            : Set.of(Party.ACTOR),
                        first.event()));
    return Stream.concat(Stream.of(new Event(trigger.event(), "", "", Set.of(), "")), byOutsiders)
        .distinct()
        .toList();
  }
}
