package blastmark.scan.init;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.secret.Redaction;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.Config;
import blastmark.scan.score.AcceptCheck;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A config for a repository's first day: it excludes fixtures and accepts the rest, so that only
 * what comes later can fail a check.
 *
 * @param accepts by the id of each item
 * @param hasCheck whether a workflow already runs Blastmark
 */
public record FirstConfig(List<String> excludes, Map<String, Proposal> accepts, boolean hasCheck) {
  /** A sentence about an item, and the limit that covers exactly that item. */
  public record Proposal(String about, AcceptLimit limit) {}

  private static final Pattern FIXTURE_FOLDER =
      Pattern.compile(
          "(?i)(?:^|/)(?:_{0,2}(?:tests?|fixtures?|mocks|snapshots)_{0,2}|test[-_]?(?:data|fixtures)|examples?|samples?)/");

  public static FirstConfig propose(ScanRequest request) {
    Report whole = Scanner.scan(request);
    List<String> excludes = fixtureFolders(whole);
    Report rest =
        excludes.isEmpty()
            ? whole
            : Scanner.scan(
                request.excluding(
                    Stream.concat(request.excludes().stream(), excludes.stream()).toList()));
    Map<String, Proposal> accepts = new LinkedHashMap<>();
    rest.findings().stream()
        .filter(
            finding ->
                finding.severity().atLeast(Severity.MEDIUM)
                    || finding.id().equals("config_unreadable"))
        .forEach(
            finding ->
                accepts.put(
                    finding.key(), new Proposal(finding.message(), AcceptCheck.limitFor(finding))));
    rest.writePaths()
        .forEach(
            path ->
                accepts.put(
                    path.key(),
                    new Proposal("write path: " + path.subject(), AcceptLimit.UNSTATED)));
    boolean hasCheck =
        whole.allowances().declared().stream()
            .anyMatch(each -> each.kind() == Suppression.Kind.CHECK);
    return new FirstConfig(excludes, accepts, hasCheck);
  }

  /**
   * Those of a config's entries that go no further than {@code init} would for the scanned files.
   * What is not in the repository is left out, since a commit's scan shows it as it is today.
   */
  public static List<Suppression> within(Report report, Config config) {
    Map<String, AcceptLimit> limits = new HashMap<>();
    report.findings().stream()
        .filter(each -> each.location() != null && each.location().inRepository())
        .filter(each -> !each.id().startsWith("cloud_"))
        .forEach(
            each -> limits.putIfAbsent(Redaction.clean(each.key()), AcceptCheck.limitFor(each)));
    report.writePaths().stream()
        .filter(path -> path.places().stream().anyMatch(Location::inRepository))
        .forEach(path -> limits.put(Redaction.clean(path.key()), AcceptLimit.UNSTATED));
    List<String> fixtures = fixtureFolders(report);
    return config
        .allowances()
        .filter(
            entry ->
                entry.kind() == Suppression.Kind.EXCLUDE
                    ? fixtures.contains(entry.id())
                    : Stream.ofNullable(limits.get(entry.id()))
                        .anyMatch(limit -> !entry.limit().isWiderThan(limit)))
        .toList();
  }

  private static List<String> fixtureFolders(Report report) {
    return paths(report).flatMap(FirstConfig::fixtureFolder).distinct().sorted().toList();
  }

  private static Stream<String> paths(Report report) {
    Facts facts = report.facts();
    return Stream.of(
            facts.inventory().configs().stream().map(ClientConfig::path),
            facts.inventory().dependencies().stream().map(each -> each.location().path()),
            facts.agents().stream().map(each -> each.location().path()),
            facts.coverage().problems().stream().map(each -> each.location().path()))
        .flatMap(paths -> paths);
  }

  static Stream<String> fixtureFolder(String path) {
    return FIXTURE_FOLDER
        .matcher(path)
        .results()
        .limit(1)
        .map(folder -> "/" + path.substring(0, folder.end()));
  }
}
