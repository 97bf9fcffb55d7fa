package blastmark.review.approval;

import blastmark.review.Repositories;
import blastmark.review.Repository;
import blastmark.review.approval.StoredReview.Unapproved;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredAgent;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every approval's status on one day. */
public final class Review {
  private record AgentIn(String repository, String agent) {}

  private final LocalDate day;
  private final Repositories repositories;
  private final List<Assessment> assessments;
  private final Map<AgentIn, List<Assessment>> byAgent = new HashMap<>();

  private Review(LocalDate day, Repositories repositories, List<Assessment> assessments) {
    this.day = day;
    this.repositories = repositories;
    this.assessments = assessments;
    for (Assessment each : assessments) {
      if (each.repository() != null) {
        for (String id : Set.copyOf(each.approval().agents())) {
          byAgent
              .computeIfAbsent(new AgentIn(each.repositoryName(), id), any -> new ArrayList<>())
              .add(each);
        }
      }
    }
  }

  public static Review of(ApprovalsFile approvalsFile, Repositories repositories, LocalDate day) {
    Keyring keyring = Keyring.ofUser();
    Map<Repository, Excerpt> excerpts = new HashMap<>();
    return new Review(
        day,
        repositories,
        approvalsFile.approvals().stream()
            .filter(entry -> repositories.concerns(entry.repository()))
            .map(
                entry ->
                    Assessment.of(
                        entry,
                        repositories,
                        day,
                        found -> excerpts.computeIfAbsent(found, Excerpt::new),
                        keyring))
            .sorted(Comparator.comparing(Assessment::status))
            .toList());
  }

  public Repositories repositories() {
    return repositories;
  }

  /** Most pressing first. */
  public List<Assessment> assessments() {
    return assessments;
  }

  /** The approvals that name an agent, most pressing first. */
  public List<Assessment> covering(Repository repository, StoredAgent agent) {
    return byAgent.getOrDefault(new AgentIn(repository.name(), agent.id()), List.of());
  }

  /** The agents in use that no approval covers, worst first. */
  private List<Unapproved> unapproved() {
    return repositories.all().stream()
        .flatMap(
            repository ->
                repository.report().agents().stream()
                    .filter(agent -> covering(repository, agent).isEmpty())
                    .map(
                        agent ->
                            new Unapproved(
                                repository.name(),
                                agent.id(),
                                agent.kind(),
                                agent.path(),
                                agent.score())))
        .sorted(Comparator.comparingInt(each -> -each.score()))
        .toList();
  }

  /** A sentence for each approval that fails the gate. An agent with no approval fails nothing. */
  public List<String> failures() {
    return assessments.stream()
        .filter(each -> each.status().failsGate())
        .map(Assessment::summary)
        .toList();
  }

  /** The same, for the approvals that one change goes beyond. */
  public List<String> failuresCausedBy(Change change) {

    Set<String> added =
        Stream.concat(change.increases().stream(), change.unverified().stream())
            .map(Difference::key)
            .collect(Collectors.toSet());
    return assessments.stream()
        .flatMap(
            each ->
                each.reasons().stream()
                    .filter(reason -> reason.differences().stream().anyMatch(added::contains))
                    .limit(1)
                    .map(each::summary))
        .toList();
  }

  /** A sentence for each thing that keeps the gate from passing, without failing it. */
  public List<String> doubts() {
    List<String> unverified =
        assessments.stream()
            .filter(each -> each.status() == ApprovalStatus.VERIFY)
            .map(Assessment::summary)
            .toList();
    return unverified.isEmpty() && !repositories.complete()
        ? List.of("a scan was incomplete, so it may have missed agents")
        : unverified;
  }

  public StoredReview stored() {
    return new StoredReview(
        StoredReview.OBJECT,
        StoredReview.VERSION,
        day.toString(),
        repositories.overview(),
        assessments.stream().map(each -> each.stored(day)).toList(),
        unapproved());
  }
}
