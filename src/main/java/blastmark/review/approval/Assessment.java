package blastmark.review.approval;

import blastmark.review.Repositories;
import blastmark.review.Repository;
import blastmark.scan.stored.Keyring;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One approval, checked against today's scan.
 *
 * @param repository the scan that it was checked against, if there is one
 * @param reasons everything that keeps it from being current, most pressing first
 */
public record Assessment(
    ApprovalsFile.Entry entry, @Nullable Repository repository, List<Reason> reasons) {
  private static final int SOON_DAYS = 30;

  /**
   * One cause of a status.
   *
   * @param differences the keys of the differences behind it, if there are any
   */
  public record Reason(ApprovalStatus status, String text, List<String> differences) {
    Reason(ApprovalStatus status, String text) {
      this(status, text, List.of());
    }
  }

  static Assessment of(
      ApprovalsFile.Entry entry,
      Repositories repositories,
      LocalDate today,
      Function<Repository, Excerpt> excerpts,
      Keyring keyring) {
    Optional<Repository> repository = repository(entry, repositories);
    List<Reason> reasons = new ArrayList<>(dates(entry.current(), today));
    reasons.addAll(
        repository
            .map(
                found ->
                    new ChangeSinceApproval(
                            entry.current().opened(keyring), found, excerpts.apply(found))
                        .reasons())
            .orElseGet(() -> List.of(new Reason(ApprovalStatus.VERIFY, noScan(entry)))));
    reasons.sort(Comparator.comparing(Reason::status));
    return new Assessment(entry, repository.orElse(null), List.copyOf(reasons));
  }

  public ApprovalStatus status() {
    return reasons.isEmpty() ? ApprovalStatus.CURRENT : reasons.get(0).status();
  }

  public Approval approval() {
    return entry.current();
  }

  public StoredReview.Reviewed stored(LocalDate day) {
    Approval approval = approval();
    return new StoredReview.Reviewed(
        entry.system(),
        repositoryName(),
        status().label(),
        reasons.stream()
            .map(why -> new StoredReview.Reason(why.status().label(), why.text()))
            .toList(),
        approval.agents(),
        approval.approvedBy(),
        approval.owner(),
        approval.scope(),
        approval.approvedOn(),
        approval.validUntil(),
        approval.daysLeft(day));
  }

  /** Why it is not valid, in one line. */
  String summary() {
    return summary(reasons.get(0));
  }

  String summary(Reason reason) {
    return "%s: %s: %s".formatted(entry.system(), reason.status().words(), reason.text());
  }

  public String repositoryName() {
    return repository == null ? Objects.toString(entry.repository(), "") : repository.name();
  }

  /** An approval is never matched by its agents' ids, since every repository has the same ones. */
  private static Optional<Repository> repository(
      ApprovalsFile.Entry entry, Repositories repositories) {
    if (entry.repository() != null || !repositories.isSeveral()) {
      return repositories.find(entry.repository());
    }
    String name = entry.current().scan().dir();
    return repositories.find(name).or(() -> repositories.findScannedIn(name));
  }

  private static String noScan(ApprovalsFile.Entry entry) {
    return entry.repository() == null
        ? "it names no repository, and no one report is called %s; approve it with --repository"
            .formatted(entry.current().scan().dir())
        : "no scan here is of %s; add its report, or name this one with --repository"
            .formatted(entry.repository());
  }

  private static List<Reason> dates(Approval approval, LocalDate today) {
    long left = approval.daysLeft(today);
    if (left < 0) {
      return List.of(
          new Reason(ApprovalStatus.EXPIRED, "its last day was " + approval.validUntil()));
    } else if (approval.ageInDays(today) < 0) {
      return List.of(
          new Reason(ApprovalStatus.VERIFY, "it only starts on " + approval.approvedOn()));
    }
    return left <= SOON_DAYS
        ? List.of(
            new Reason(ApprovalStatus.EXPIRING_SOON, "its last day is " + approval.validUntil()))
        : List.of();
  }
}
