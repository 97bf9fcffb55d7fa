package blastmark.review.approval;

import blastmark.common.model.UnusableInput;
import blastmark.review.Repository;
import blastmark.scan.stored.FingerprintKey;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredReport;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What someone asks to have approved.
 *
 * @param agents ids, or kinds that stand for every agent of that kind
 */
public record Request(List<String> agents, String by, String owner, String scope, int validDays) {
  /**
   * Records what the agents reach in this scan.
   *
   * @param shared the fingerprints of what is in the same repository as the approvals file
   */
  public Approval grant(
      Repository repository, LocalDate today, Set<String> shared, Keyring keyring) {
    List<String> ids =
        agents.stream()
            .flatMap(name -> select(name, repository).stream())
            .map(StoredAgent::id)
            .distinct()
            .sorted()
            .toList();
    String secret = FingerprintKey.newSecret();
    FingerprintKey own = new FingerprintKey(secret);
    StoredReport scan = new Excerpt(repository).about(ids);
    return new Approval(
        by,
        owner,
        scope,
        today.toString(),
        today.plusDays(validDays).toString(),
        ids,
        keyring.seal(
            scan, fingerprint -> shared.contains(fingerprint) ? own : keyring.sealingKey()),
        Collections.disjoint(scan.privateFingerprints(), shared) ? null : secret);
  }

  private static List<StoredAgent> select(String name, Repository repository) {
    StoredReport report = repository.report();
    List<StoredAgent> byId = repository.agent(name).stream().toList();
    List<StoredAgent> chosen =
        byId.isEmpty()
            ? report.agents().stream().filter(agent -> agent.kind().equals(name)).toList()
            : byId;
    if (chosen.isEmpty()) {
      String found =
          report.agents().stream().map(StoredAgent::id).collect(Collectors.joining(", "));
      throw new UnusableInput(
          "--agent %s: the scan found no such agent. It found %s."
              .formatted(name, found.isEmpty() ? "none at all" : found));
    }
    return chosen;
  }
}
