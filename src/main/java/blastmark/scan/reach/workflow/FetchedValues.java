package blastmark.scan.reach.workflow;

import blastmark.scan.model.workflow.Expression;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whose text a run gets when it fetches issues or pull requests. */
final class FetchedValues {
  /** Whatever an outsider opens is among it. */
  static final String OF_ANYONE = "The text of any issue or pull request";

  private static final Value CHOSEN = new Value.Unknown("The text of an issue or pull request");

  /** On these, a single pull request or issue is taken to be the writer's own. */
  private static final Set<String> OF_WRITERS =
      Set.of("pull_request", "push", "release", "merge_group", "workflow_run");

  private FetchedValues() {}

  static Value of(Expression.Fetched fetched, Event event, OwnLabels labels) {
    boolean hasItsOwn =
        Stream.of("issue", "pull_request", "discussion").anyMatch(event::has)
            || OF_WRITERS.contains(event.name());
    return switch (fetched.what()) {
      case ALL -> new Value.Unknown(OF_ANYONE);
      case SOME -> labels.includes(fetched.label()) ? new Value.Unknown(OF_ANYONE) : CHOSEN;
      case ONE -> hasItsOwn && event.outsiders().isEmpty() ? Value.Unknown.ANY : CHOSEN;
      case COMMENTS -> new Value.Unknown("A comment on an issue or pull request");
      case BY_CHOICE -> event.name().equals("schedule") ? CHOSEN : Value.Unknown.ANY;
    };
  }
}
