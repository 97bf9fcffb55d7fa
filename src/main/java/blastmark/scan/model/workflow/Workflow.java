package blastmark.scan.model.workflow;

import java.util.List;
import java.util.Map;

/**
 * One workflow file.
 *
 * @param name the name by which {@code workflow_run} refers to it
 */
public record Workflow(String path, String name, List<Trigger> triggers, Map<String, Job> jobs) {
  /**
   * One event under {@code on}.
   *
   * @param types empty for the event's default activity types
   * @param upstream the workflows that a {@code workflow_run} follows
   * @param outputs those that a {@code workflow_call} gives its caller, by lower-case name
   */
  public record Trigger(
      String event, List<String> types, List<String> upstream, Map<String, Expression> outputs) {
    public Trigger(String event, List<String> types) {
      this(event, types, List.of(), Map.of());
    }
  }
}
