package blastmark.scan.reach;

import blastmark.common.model.Capability;
import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.agent.Access;

/** How much each capability and credential counts. The report's schema lists the same figures. */
public final class Weights {
  private static final double MINOR_SHARE = 1.0 / 3;

  private Weights() {}

  /** An access, with the severity that its kind and its autonomy earn it. */
  public static Access access(
      Capability capability,
      String via,
      Location location,
      boolean writes,
      boolean asksFirst,
      boolean guessed,
      boolean sandboxed) {
    double weight = of(capability, writes, sandboxed);
    boolean grave = weight >= 0.5;
    Severity severity =
        !writes || sandboxed || weight < 0.2
            ? Severity.LOW
            : asksFirst
                ? (grave ? Severity.MEDIUM : Severity.LOW)
                : (grave ? Severity.HIGH : Severity.MEDIUM);
    return new Access(capability, via, location, writes, asksFirst, guessed, severity, sandboxed);
  }

  static double of(Access access) {
    return of(access.capability(), access.writes(), access.sandboxed());
  }

  static double of(Credential credential) {
    return switch (credential.severity()) {
      case HIGH -> 0.25;
      case MEDIUM -> 0.1;
      case LOW, INFO -> 0.03;
    };
  }

  private static double of(Capability capability, boolean writes, boolean sandboxed) {
    double full =
        switch (capability) {
          case SHELL -> 0.6;
          case DATABASE, CLOUD, PAYMENTS -> 0.5;
          case SOURCE_CONTROL, MAIL -> 0.3;
          case BROWSER, CHAT -> 0.2;
          case ISSUES, FILES, WEB -> 0.15;
        };
    return writes && !sandboxed ? full : full * MINOR_SHARE;
  }
}
