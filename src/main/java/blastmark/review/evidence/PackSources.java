package blastmark.review.evidence;

import blastmark.review.Repositories;
import blastmark.review.Repository;
import blastmark.review.approval.ApprovalsFile;
import blastmark.review.approval.Assessment;
import blastmark.review.approval.Review;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a pack is drawn from: the scans, the inventory and perhaps an approvals file. */
public final class PackSources {
  private final Repositories repositories;
  private final AiInventory inventory;
  private final @Nullable Review review;
  private final LocalDate day;
  private final List<AgentProfile> agents = new ArrayList<>();
  private final Map<AgentKey, List<AiInventory.Entry>> systems = new HashMap<>();
  private final List<String> unseen = new ArrayList<>();

  private record AgentKey(String repository, String agent) {}

  public PackSources(
      Repositories repositories,
      AiInventory inventory,
      @Nullable ApprovalsFile approvalsFile,
      LocalDate day) {
    this.repositories = repositories;
    this.inventory = inventory.within(repositories);
    this.review = approvalsFile == null ? null : Review.of(approvalsFile, repositories, day);
    this.day = day;
    for (Repository repository : repositories.all()) {
      repository
          .report()
          .agents()
          .forEach(agent -> agents.add(new AgentProfile(repository, agent)));
    }
    agents.sort(Comparator.comparingInt(profile -> -profile.agent().score()));
    this.inventory.systems().forEach(this::linkToAgents);
  }

  private void linkToAgents(AiInventory.Entry system) {
    Optional<Repository> repository = repositories.find(system.repository());
    for (String id : system.agents()) {
      if (repository.flatMap(found -> found.agent(id)).isPresent()) {
        AgentKey agent = new AgentKey(repository.orElseThrow().name(), id);
        systems.computeIfAbsent(agent, key -> new ArrayList<>()).add(system);
      } else {
        boolean ambiguous = system.repository() == null && repositories.isSeveral();
        unseen.add(
            "%s lists %s, %s"
                .formatted(
                    system.name(),
                    id,
                    ambiguous ? "but names no repository" : "which no scan here found"));
      }
    }
  }

  public Repositories repositories() {
    return repositories;
  }

  public AiInventory inventory() {
    return inventory;
  }

  public Optional<Review> review() {
    return Optional.ofNullable(review);
  }

  public LocalDate day() {
    return day;
  }

  /** Every scanned agent, worst first. */
  public List<AgentProfile> agents() {
    return Collections.unmodifiableList(agents);
  }

  /** The inventory's systems that list an agent. */
  public List<AiInventory.Entry> systemsOf(AgentProfile profile) {
    return systems.getOrDefault(
        new AgentKey(profile.repository().name(), profile.agent().id()), List.of());
  }

  public List<Assessment> approvalsOf(AgentProfile profile) {
    return review == null ? List.of() : review.covering(profile.repository(), profile.agent());
  }

  /** An agent's id, with its repository where there is more than one. */
  public String name(AgentProfile profile) {
    return profile.agent().id()
        + (repositories.isSeveral() ? " in " + profile.repository().name() : "");
  }

  /** A sentence for each agent that the inventory has and the scans lack. */
  List<String> unseen() {
    return Collections.unmodifiableList(unseen);
  }
}
