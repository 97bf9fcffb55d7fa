package blastmark.review.approval;

import blastmark.common.model.Location;
import blastmark.scan.stored.FingerprintKey;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredCredential;
import blastmark.scan.stored.StoredReport;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who accepted what reach, and for how long. Dates are days in UTC.
 *
 * @param validUntil the last day on which it is valid
 * @param agents the ids of the agents that it covers
 * @param scan the part of that day's report which concerns them, with the repository's name as its
 *     {@code dir}
 * @param fingerprintKey opens the fingerprints of the repository's own files. Only an approvals
 *     file inside that repository has one: its readers can read those files anyway.
 */
@RegisterForReflection
public record Approval(
    String approvedBy,
    String owner,
    String scope,
    String approvedOn,
    String validUntil,
    List<String> agents,
    StoredReport scan,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String fingerprintKey) {
  /** This approval with its fingerprints ready to be compared, as far as their keys are at hand. */
  Approval opened(Keyring keyring) {
    List<FingerprintKey> own = Stream.ofNullable(fingerprintKey).map(FingerprintKey::new).toList();
    return new Approval(
        approvedBy,
        owner,
        scope,
        approvedOn,
        validUntil,
        agents,
        keyring.open(scan, own),
        fingerprintKey);
  }

  public long daysLeft(LocalDate today) {
    return ChronoUnit.DAYS.between(today, LocalDate.parse(validUntil));
  }

  public long ageInDays(LocalDate today) {
    return ChronoUnit.DAYS.between(LocalDate.parse(approvedOn), today);
  }

  /** Whether it covers something that only a scan with user-level configs can see. */
  public boolean restsOnUserConfigs() {
    return scan.agents().stream()
        .flatMap(
            agent ->
                Stream.concat(
                    Stream.of(agent.path()),
                    Stream.concat(
                        agent.capabilities().stream().map(StoredAgent.StoredAccess::path),
                        agent.credentials().stream().map(StoredCredential::path))))
        .anyMatch(path -> !new Location(path, 1).inRepository());
  }
}
