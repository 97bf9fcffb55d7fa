package blastmark.review.approval;

import blastmark.review.Repository;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.stored.StoredAccept;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredConfig;
import blastmark.scan.stored.StoredCoverage.StoredLimit;
import blastmark.scan.stored.StoredFinding;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredScore;
import blastmark.scan.stored.StoredSuppression;
import blastmark.scan.stored.StoredTool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a report down to some agents, so that an approvals file says nothing of anyone's other
 * set-ups.
 */
final class Excerpt {
  private final Repository repository;
  private final Lookup<StoredTool> tools;
  private final Lookup<StoredFinding> findings;
  private final Lookup<StoredAccept> accepts;
  private final Lookup<StoredSuppression> suppressions;
  private final Lookup<StoredAgent> agents;
  private final Lookup<StoredConfig> configs;
  private final Lookup<StoredLimit> limits;
  private final StoredScore score;

  /** What an entry of a report belongs to. */
  private sealed interface Owner {}

  private record OfAgent(String id) implements Owner {}

  private record OfConfig(String path) implements Owner {}

  private record OfEveryone() implements Owner {}

  /** Finds the entries of some owners, in the report's order, without a pass over all of them. */
  private static final class Lookup<T> {
    private final List<T> entries;
    private final Map<Owner, List<Integer>> positions = new HashMap<>();

    Lookup(List<T> entries, Function<T, Stream<? extends Owner>> owners) {
      this.entries = entries;
      for (int i = 0; i < entries.size(); i++) {
        for (Owner owner : owners.apply(entries.get(i)).toList()) {
          positions.computeIfAbsent(owner, any -> new ArrayList<>()).add(i);
        }
      }
    }

    List<T> of(Set<Owner> owners) {
      return owners.stream()
          .flatMap(owner -> positions.getOrDefault(owner, List.of()).stream())
          .distinct()
          .sorted()
          .map(entries::get)
          .toList();
    }
  }

  Excerpt(Repository repository) {
    this.repository = repository;
    StoredReport report = repository.report();
    agents = new Lookup<>(report.agents(), agent -> Stream.of(new OfAgent(agent.id())));
    configs =
        new Lookup<>(
            report.configs(),
            config -> repository.index().agentsLoading(config).stream().map(OfAgent::new));
    tools = new Lookup<>(report.tools(), tool -> Stream.of(new OfConfig(tool.path())));
    findings = new Lookup<>(report.findings(), found -> owners(found.key(), found.path()));
    accepts =
        new Lookup<>(
            report.accepted(),
            risk ->
                risk.severity() == null
                        || AcceptedRisk.Kind.COVERAGE_PROBLEM.label().equals(risk.kind())
                    ? Stream.of(new OfEveryone())
                    : owners(risk.id(), risk.path()));
    suppressions = new Lookup<>(report.allowances(), each -> Stream.of(new OfAgent(each.terms())));
    limits =
        new Lookup<>(
            Objects.requireNonNullElse(report.coverage().limits(), List.of()),
            each -> Stream.of(new OfAgent(each.agent())));
    score = withoutNames(report.score());
  }

  private Stream<Owner> owners(String findingKey, @Nullable String path) {
    return Stream.concat(
        Stream.of(path == null ? new OfEveryone() : new OfConfig(path)),
        repository.index().agentsNamedIn(findingKey).stream().map(OfAgent::new));
  }

  /** The part of the report that concerns these agents. */
  StoredReport about(List<String> agentIds) {
    Set<Owner> owners = new HashSet<>(Set.of(new OfEveryone()));
    agentIds.forEach(id -> owners.add(new OfAgent(id)));
    List<StoredConfig> loaded = configs.of(owners);
    loaded.forEach(config -> owners.add(new OfConfig(config.path())));
    StoredReport report = repository.report();
    return new StoredReport(
        report.object(),
        report.version(),
        report.scannedAt(),
        report.blastmarkVersion(),
        report.catalogDigest(),
        repository.name(),
        null,
        report.offline(),
        "",
        score,
        report.coverage().withLimits(limits.of(owners)),
        loaded,
        List.of(),
        List.of(),
        tools.of(owners),
        List.of(),
        agents.of(owners),
        findings.of(owners),
        report.postgres(),
        report.aws(),
        List.of(),
        accepts.of(owners),
        suppressions.of(owners),
        null,
        null);
  }

  /** The repository's grade keeps its deductions, but not what each was about. */
  private static StoredScore withoutNames(StoredScore score) {
    return new StoredScore(
        score.grade(),
        score.points(),
        score.atBest(),
        score.formulaVersion(),
        score.deductions().stream()
            .filter(line -> line.points() > 0)
            .map(
                line ->
                    new StoredScore.StoredDeduction(line.id(), "", "", line.points(), false, ""))
            .toList(),
        null);
  }
}
