package blastmark.scan.reach.workflow;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One way in which a workflow with secrets can come to run.
 *
 * @param name empty when the workflow's callers are not in the repository
 * @param association an outsider's {@code author_association}
 * @param outsiders who among the people in it lack write access
 * @param upstream the event behind a {@code workflow_run}
 */
record Event(String name, String type, String association, Set<Party> outsiders, String upstream) {
  static final Event UNSEEN = new Event("", "", "", Set.of(Party.THREAD), "");

  private static final Set<String> OBJECTS =
      Set.of("issue", "pull_request", "discussion", "comment", "review", "label", "workflow_run");
  private static final Set<String> TEXTS =
      Set.of(
          "",
          "title",
          "body",
          "head.ref",
          "head.label",
          "head_branch",
          "display_title",
          "head_commit.message");

  /** The people in an event. */
  enum Party {
    ACTOR,
    /** The author of the issue, pull request or discussion. */
    THREAD,
    /** The author of the comment or review. */
    NOTE,
    /** Whoever set off the workflow that applied the label with a user's token. */
    BEHIND_A_USER,
    /** The same with an app's token, whose bot has no access of its own. */
    BEHIND_AN_APP
  }

  /** Whether an outsider sets it off, themselves or through a workflow that labels. */
  boolean isSetOffByOutsider() {
    return byOutsider() || isRelayed();
  }

  boolean isRelayed() {
    return outsiders.contains(Party.BEHIND_A_USER) || outsiders.contains(Party.BEHIND_AN_APP);
  }

  /** Whether a look-up of the actor's access, or of the author's, finds none. */
  boolean lacksAccess(boolean ofAuthor) {
    return ofAuthor
        ? outsiders.contains(Party.THREAD) && !name.isEmpty()
        : byOutsider() || outsiders.contains(Party.BEHIND_AN_APP);
  }

  boolean byOutsider() {
    return outsiders.contains(Party.ACTOR);
  }

  /** The value of a property of the {@code github} context. */
  Value github(String path, OwnLabels labels) {
    Optional<Value> chosen = isSetOffByOutsider() ? labels.valueOf(path, this) : Optional.empty();
    return chosen.orElseGet(() -> github(path));
  }

  private Value github(String path) {
    return switch (path) {
      case "event_name" -> name.isEmpty() ? Value.Unknown.ANY : Value.of(name);
      case "event.action" -> type.isEmpty() ? Value.Unknown.ANY : Value.of(type);
      case "actor", "actor_id", "triggering_actor", "event.sender.login", "event.sender.id" ->
          byOutsider() ? Value.Symbol.STRANGER : Value.Unknown.ANY;
      case "event.sender.type" ->
          outsiders.contains(Party.BEHIND_AN_APP) ? Value.of("Bot") : Value.Unknown.ANY;
      case "head_ref" ->
          has("pull_request") && outsiders.contains(Party.THREAD)
              ? new Value.Unknown("github.head_ref")
              : Value.Unknown.ANY;
      case "", "event" ->
          outsiders.isEmpty() ? Value.Unknown.ANY : new Value.Unknown("github.event");
      default ->
          path.startsWith("event.")
              ? payload(path.substring("event.".length()))
              : Value.Unknown.ANY;
    };
  }

  private Value payload(String path) {
    String[] parts = path.split("\\.", 2);
    String object = parts[0];
    String field = parts.length == 1 ? "" : parts[1];
    if (!OBJECTS.contains(object)) {
      return Value.Unknown.ANY;
    }
    if (!has(object)) {
      return Value.Known.EMPTY;
    }
    if (field.equals("event") && !upstream.isEmpty()) {
      return Value.of(upstream);
    }
    boolean note = object.equals("comment") || object.equals("review");
    if (object.equals("label") || !outsiders.contains(note ? Party.NOTE : Party.THREAD)) {
      return field.isEmpty() && !name.isEmpty() ? Value.Symbol.PRESENT : sharedByAll(field);
    }
    return TEXTS.contains(field) ? new Value.Unknown("github.event." + path) : ofOutsider(field);
  }

  private Value ofOutsider(String field) {
    return switch (field) {
      case "author_association" ->
          association.isEmpty() ? Value.Unknown.ANY : Value.of(association);
      case "user.login",
          "user.id",
          "actor.login",
          "triggering_actor.login",
          "head.user.login",
          "head.repo.full_name",
          "head.repo.id",
          "head.repo.owner.login",
          "head_repository.full_name",
          "head_repository.id",
          "head_repository.owner.login" ->
          Value.Symbol.STRANGER;
      case "head.repo.fork", "head_repository.fork" -> Value.of(true);
      default -> sharedByAll(field);
    };
  }

  /** An outsider cannot assign or merge, and labels only through a template or a workflow. */
  private Value sharedByAll(String field) {
    if (!isSetOffByOutsider()) {
      return Value.Unknown.ANY;
    }
    if (field.startsWith("labels") || field.startsWith("assignees")) {
      return new Value.Items(List.of());
    }
    return field.equals("merged") ? Value.of(false) : Value.Unknown.ANY;
  }

  boolean has(String object) {
    return name.isEmpty()
        || switch (object) {
          case "issue" -> name.startsWith("issue");
          case "comment" -> name.endsWith("_comment");
          case "review" -> name.equals("pull_request_review");
          case "label" -> type.endsWith("labeled") || name.equals("label");
          default -> name.startsWith(object);
        };
  }
}
