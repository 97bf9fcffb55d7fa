package blastmark.scan.rules.workflow;

import blastmark.common.model.Grade;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.model.workflow.Harm;
import java.util.List;

/** The one scale of the findings about workflows: who can start an agent, times what it can do. */
public final class Scale {
  private static final int MAX_HARMS_NAMED = 3;

  private Scale() {}

  /** For an outsider who starts the agent. */
  public static Severity whenStarted(Exposure exposure) {
    Severity severity = forReaders(exposure, exposure.worst().severity());
    boolean unsure = !exposure.needsNoWriter() && severity == Severity.HIGH;
    // What is not known must pass for harmless nowhere.
    boolean unknown =
        exposure.harms().stream().anyMatch(harm -> harm.level() == Harm.Level.UNKNOWN);
    return unsure || (unknown && !severity.atLeast(Severity.MEDIUM)) ? Severity.MEDIUM : severity;
  }

  /** One step less in a private repository, where an outsider was at least let in to read. */
  static Severity forReaders(Exposure exposure, Severity severity) {
    return exposure.isPrivate() ? oneStepLess(severity) : severity;
  }

  static Severity oneStepLess(Severity severity) {
    return switch (severity) {
      case HIGH -> Severity.MEDIUM;
      case MEDIUM -> Severity.LOW;
      case LOW, INFO -> Severity.INFO;
    };
  }

  /** Findings about one job share a cause. A high one with grave harm allows {@code ifGrave}. */
  static Finding finding(
      RuleInfo rule,
      Exposure exposure,
      Severity severity,
      Grade ifGrave,
      Harm.Level level,
      String message,
      Location location) {
    Finding finding =
        new Finding(
                rule.id(),
                severity,
                rule.id() + ":" + exposure.agent(),
                exposure.agent(),
                exposure.job(),
                message
                    + (exposure.credentials().isEmpty()
                        ? ""
                        : " The job has " + exposure.credentials() + "."),
                location)
            .thatMayBecomeHigh();
    return severity == Severity.HIGH && level == Harm.Level.GRAVE
        ? finding.allowingAtBest(ifGrave)
        : finding;
  }

  /** Starts a sentence. */
  static String anyone(Exposure exposure) {
    return exposure.isPrivate() ? "Anyone who can read this private repository" : "Anyone";
  }

  /** The worst that the agent can be made to do, as sentences. */
  static String harms(Exposure exposure) {
    List<String> worst =
        exposure.harms().stream()
            .filter(
                harm ->
                    harm.level() == exposure.worst()
                        || (harm.level() == Harm.Level.NARROW
                            && exposure.worst() == Harm.Level.UNKNOWN))
            .map(Harm::phrase)
            .toList();
    // The routes out of the job come last, and must not be cut.
    List<String> named =
        worst.size() <= MAX_HARMS_NAMED
            ? worst
            : List.of(worst.get(0), worst.get(worst.size() - 2), worst.get(worst.size() - 1));
    return (exposure.worst() == Harm.Level.READING ? "They can only have it " : "They can have it ")
        + String.join("; ", named)
        + (worst.size() > named.size() ? "; and " + (worst.size() - named.size()) + " more." : ".");
  }
}
