package blastmark.scan.model.agent;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.RuleText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grant that two scans compare by itself: a protection, an allow rule, or a folder or a host that
 * is opened. Its setting and tool are those of its {@link RuleText}.
 *
 * @param fingerprint of the rule's argument; empty when it has none
 * @param servers the agent's servers whose tools it names
 * @param wider for an allow rule or a protection, the fingerprints of wider arguments that include
 *     its own; else null
 * @param files where the path of an allow rule for reading or editing leads; else null
 * @param command what a report may show of an allow rule's command; else empty
 * @param widerPlaces for a folder or a host that is opened, the fingerprints of those that include
 *     it
 */
public record ComparedGrant(
    Decision decision,
    String setting,
    String tool,
    Location location,
    String fingerprint,
    List<String> servers,
    @Nullable List<String> wider,
    Extension extension,
    @Nullable Files files,
    String command,
    List<String> widerPlaces) {

  /** Where a rule's path leads. */
  public enum Files implements Labelled {
    CHECKOUT,
    OUTSIDE,
    /** Where credentials or the user's own settings lie. */
    PRIVATE
  }

  public ComparedGrant(
      Decision decision,
      String setting,
      String tool,
      Location location,
      String fingerprint,
      List<String> servers) {
    this(
        decision,
        setting,
        tool,
        location,
        fingerprint,
        servers,
        null,
        Extension.NONE,
        null,
        "",
        List.of());
  }
}
