package blastmark.scan.model;

import blastmark.common.model.Location;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.SuppressionSummary;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of one scan.
 *
 * @param dir the scanned folder, as the user named it
 * @param offline true unless a database was contacted
 * @param findings worst first, without the accepted ones, as with write paths and coverage problems
 * @param rules every rule, including {@code unchecked_write_path}
 * @param source null until it is looked up, which only a report that is written needs
 * @param fixable the ids of the findings that {@code fix} has an edit for; none until that is
 *     looked up
 * @param anchor the place in the repository that stands for the database in code scanning
 */
public record Report(
    Instant scannedAt,
    String blastmarkVersion,
    String catalogDigest,
    String dir,
    boolean offline,
    Facts facts,
    List<Finding> findings,
    List<WritePath> writePaths,
    Score score,
    List<RuleInfo> rules,
    Location anchor,
    SuppressionSummary allowances,
    List<SuggestedPolicy> policies,
    StartedCode code,
    Set<String> fixable,
    @Nullable Comparison comparison,
    @Nullable Source source) {

  public Report comparedBy(Comparison result) {
    return with(fixable, result, source);
  }

  public Report from(Source place) {
    return with(fixable, comparison, place);
  }

  public Report withFixable(Set<String> ids) {
    return with(ids, comparison, source);
  }

  private Report with(Set<String> ids, @Nullable Comparison result, @Nullable Source place) {
    return new Report(
        scannedAt,
        blastmarkVersion,
        catalogDigest,
        dir,
        offline,
        facts,
        findings,
        writePaths,
        score,
        rules,
        anchor,
        allowances,
        policies,
        code,
        ids,
        result,
        place);
  }

  public boolean complete() {
    return facts.coverage().complete();
  }

  /** What the badge, a share link and a ranking show. Gates use {@link #score}. */
  public SuppressionSummary.BeforeAccepts beforeAccepts() {
    return Objects.requireNonNullElseGet(
        allowances.beforeAccepts(),
        () -> new SuppressionSummary.BeforeAccepts(score, findings, complete()));
  }
}
