package blastmark.cli.scan;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.common.model.UnusableInput;
import blastmark.scan.Gates;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a scan fail. */
final class GateOptions {
  @Option(names = "--fail-under", paramLabel = "A|B|C|D", description = "Exit 1 below this grade.")
  @Nullable Grade failUnder;

  @Option(
      names = "--fail-on-severity",
      paramLabel = "high|medium|low",
      description = "Exit 1 on a finding this severe, or worse.")
  @Nullable Severity failOnSeverity;

  @Option(
      names = "--fail-above",
      paramLabel = "N",
      description = "Exit 1 when an agent's risk is above N (0 to 100).")
  @Nullable Integer failAbove;

  @Option(
      names = "--allow-incomplete",
      description = "Let an incomplete scan pass the gates, in place of exit 3.")
  boolean allowIncomplete;

  Gates gates() {
    if (failUnder == Grade.F) {
      throw new UnusableInput("--fail-under takes A, B, C or D: no grade is below F");
    } else if (failOnSeverity == Severity.INFO) {
      throw new UnusableInput("--fail-on-severity takes high, medium or low");
    } else if (failAbove != null && (failAbove < 0 || failAbove > 100)) {
      throw new UnusableInput("--fail-above takes a score from 0 to 100");
    }
    return new Gates(failUnder, failOnSeverity, failAbove, allowIncomplete);
  }
}
