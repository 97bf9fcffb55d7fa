package blastmark.scan.model;

import blastmark.common.model.Severity;

/**
 * What a finding id means. Plain text, apart from {@code `code`} spans.
 *
 * @param severity the worst that its findings can have
 * @param when when it is raised, and at which severity
 * @param remedy what to change
 * @param policy the report's policy that can stand in for the remedy; empty if there is none
 */
public record RuleInfo(
    String id,
    Severity severity,
    String title,
    String when,
    String why,
    String remedy,
    String policy) {
  public RuleInfo(
      String id, Severity severity, String title, String when, String why, String remedy) {
    this(id, severity, title, when, why, remedy, "");
  }

  /** The remedy, and how to use the policy in its place. */
  public String fix() {
    return policy.isEmpty()
        ? remedy
        : remedy
            + " For writes that must stay, `blastmark fix` prints the command that puts the server behind `wrap`, where that would work. A report's `%s` policy is one to start from."
                .formatted(policy);
  }
}
