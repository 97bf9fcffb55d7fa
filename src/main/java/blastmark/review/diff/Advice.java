package blastmark.review.diff;

import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.rules.Rules;

/** Says how to narrow an increase. */
final class Advice {
  private Advice() {}

  /** The severity is that of the whole row. */
  static String on(Moved difference, Severity severity) {
    DiffItem item = difference.item();
    return switch (item.kind) {
      case ALLOWANCE -> "Leave it as the base has it, unless a maintainer allows it.";
      case POLICY -> "Put it back.";
      case TRIFECTA, INPUT -> "Keep outsiders' text from the agent, or make its way out ask first.";
      case AGENT -> "Give the agent only the tools, rights and secrets that its task needs.";
      case SERVER, DEPENDENCY, TOOL -> serverAdvice(difference, severity);
      case NOT_UNDERSTOOD ->
          "Look it up in the client's manual, and remove it unless it is needed.";
      case HOOK ->
          difference.isLostGuard()
              ? "Put it back."
              : "Read what it runs, and keep hooks to local checks and formatting.";
      case APPROVAL_STEP ->
          item.isAllowRule && (severity == Severity.LOW || item.severity != Severity.LOW)
              ? "Name only the command, folder or site that is needed, or remove the rule."
              : "Ask first, or approve only the exact commands and tools that read, build or test.";
      case CREDENTIAL -> "Keep it out of the agent's reach, or use one with fewer rights.";
      case CLOUD_ACTION -> "Take the action out of the identity's policies.";
      case TABLE_PRIVILEGE -> "Revoke the privilege; `blastmark fix postgres` prints the script.";
      case CAPABILITY ->
          item.limitKind != null
              ? "Take it out, or name only what the task needs."
              : (item.isPlugin ? OpeningKind.PLUGIN : OpeningKind.of(item.subject)).advice;
      case FINDING ->
          Rules.infos().stream()
              .filter(rule -> rule.id().equals(item.subject))
              .map(RuleInfo::fix)
              .findFirst()
              .orElse("");
    };
  }

  private static String serverAdvice(Moved difference, Severity severity) {
    ServerEdit edit = difference.item().serverEdit;
    if (edit != null && edit.server().catalogId() == null) {
      return "Check what it runs, and describe its tools in `.blastmark/catalog/`.";
    }
    boolean floats = edit != null && edit.server().pkg() != null && edit.server().version() == null;
    return severity == Severity.LOW
        ? (floats ? "Pin its version, and deny" : "Deny")
            + " the tools that the agent does not need."
        : "Turn on its read-only switch, deny the tools that the agent does not need, or put it behind `blastmark wrap`.";
  }
}
