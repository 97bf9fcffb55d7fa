package blastmark.scan.stored;

import blastmark.common.document.RedactedLines;
import blastmark.common.model.Location;
import blastmark.common.secret.Redaction;
import blastmark.scan.client.OlderGrants;
import blastmark.scan.fingerprint.FingerprintForm;
import blastmark.scan.model.EnvName;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.Report;
import blastmark.scan.model.Source;
import blastmark.scan.model.cloud.Cloud;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.permission.Decision;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The JSON report, as {@code docs/schemas/scan-report.schema.json} describes it. Fields are written
 * in snake_case, in the order in which they are declared.
 */
@RegisterForReflection
public record StoredReport(
    String object,
    int version,
    String scannedAt,
    String blastmarkVersion,
    String catalogDigest,
    String dir,
    @Nullable StoredSource source,
    boolean offline,
    String summary,
    StoredScore score,
    StoredCoverage coverage,
    List<StoredConfig> configs,
    List<StoredDependency> dependencies,
    List<StoredEnvName> envNames,
    List<StoredTool> tools,
    List<StoredWritePath> writePaths,
    List<StoredAgent> agents,
    List<StoredFinding> findings,
    @Nullable StoredDatabase postgres,
    @Nullable StoredCloud aws,
    List<StoredPolicy> policies,
    List<StoredAccept> accepted,
    List<StoredSuppression> allowances,
    @Nullable StoredCode code,
    @Nullable StoredDiff change) {
  public static final String OBJECT = "scan_report";
  public static final int VERSION = 1;

  /** A variable in a {@code .env} file that looks like a database URL. */
  public record StoredEnvName(String path, int line, String name) {
    static StoredEnvName of(EnvName name) {
      return new StoredEnvName(name.location().path(), name.location().line(), name.name());
    }
  }

  /** The git checkout that was scanned. */
  public record StoredSource(String repository, String folder, String commit) {
    static @Nullable StoredSource of(@Nullable Source source) {
      String commit = source == null ? null : source.commit();
      return source == null || commit == null
          ? null
          : new StoredSource(source.repository(), source.folder(), commit);
    }
  }

  /** A complete policy that the report offers. */
  public record StoredPolicy(
      String name, @JsonSerialize(using = RedactedLines.class) String text) {}

  /** Each agent's grants, wherever the release that wrote the report kept them. */
  public Map<String, List<StoredGrant>> grantsByAgent() {
    Map<String, List<StoredGrant>> byAgent = new LinkedHashMap<>();
    for (StoredAgent agent : agents) {
      byAgent.put(
          agent.id(), new ArrayList<>(Objects.requireNonNullElse(agent.grants(), List.of())));
    }
    // Today a file with a faulty value has no protections, since its client rejects it.
    Set<String> faulty =
        coverage.problems().stream()
            .map(StoredCoverage.StoredProblem::path)
            .collect(Collectors.toSet());
    Map<String, Integer> copies = new HashMap<>();
    for (StoredSuppression entry : allowances) {
      List<StoredGrant> grants = byAgent.get(entry.terms());
      if (entry.isOlderGrant() && grants != null) {
        int copy = copies.merge(entry.terms() + " " + entry.id(), 1, Integer::sum);
        OlderGrants.of(entry.id(), new Location(entry.path(), entry.line()), copy)
            .filter(grant -> grant.decision() == Decision.ALLOW || !faulty.contains(entry.path()))
            .ifPresent(grant -> grants.add(StoredGrant.of(grant)));
      }
    }
    return byAgent;
  }

  /**
   * Every text is redacted here, so that a fresh report and a saved one compare alike. Its
   * fingerprints are sealed when it is written.
   */
  public static StoredReport of(Report report, String summary) {
    Map<String, String> cleaned = new HashMap<>();
    return StoredStrings.replace(
        unredacted(report, summary),
        (text, keepsLines) ->
            keepsLines
                ? Redaction.cleanLines(text)
                : cleaned.computeIfAbsent(text, Redaction::clean));
  }

  /** The fingerprints that must be sealed before it is stored. */
  public Set<String> privateFingerprints() {
    Set<String> found = new HashSet<>();
    StoredStrings.replace(
        this,
        (text, keepsLines) -> {
          if (FingerprintForm.of(text) == FingerprintForm.PRIVATE) {
            found.add(text);
          }
          return text;
        });
    return found;
  }

  private static StoredReport unredacted(Report report, String summary) {
    Facts facts = report.facts();
    Inventory inventory = facts.inventory();
    Database database = facts.database();
    Cloud cloud = facts.cloud();
    return new StoredReport(
        OBJECT,
        VERSION,
        report.scannedAt().truncatedTo(ChronoUnit.SECONDS).toString(),
        report.blastmarkVersion(),
        report.catalogDigest(),
        report.dir(),
        StoredSource.of(report.source()),
        report.offline(),
        summary,
        StoredScore.of(report),
        StoredCoverage.of(facts.coverage()),
        inventory.configs().stream().map(StoredConfig::of).toList(),
        inventory.dependencies().stream().map(StoredDependency::of).toList(),
        inventory.envNames().stream().map(StoredEnvName::of).toList(),
        StoredTool.all(inventory),
        report.writePaths().stream().map(StoredWritePath::of).toList(),
        facts.agents().stream().map(StoredAgent::of).toList(),
        report.findings().stream().map(StoredFinding::of).toList(),
        database == null ? null : StoredDatabase.of(database),
        cloud == null ? null : StoredCloud.of(cloud),
        report.policies().stream()
            .map(policy -> new StoredPolicy(policy.name(), policy.text()))
            .toList(),
        report.allowances().risks().stream().map(StoredAccept::of).toList(),
        report.allowances().declared().stream().map(StoredSuppression::of).toList(),
        StoredCode.of(report),
        Optional.ofNullable(report.comparison()).map(StoredDiff::of).orElse(null));
  }
}
