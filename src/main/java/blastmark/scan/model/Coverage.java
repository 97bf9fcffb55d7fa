package blastmark.scan.model;

import blastmark.common.model.Problem;
import blastmark.scan.model.permission.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of what was asked for was seen.
 *
 * @param databaseProblem why the database part is missing or cannot be trusted
 * @param notUnderstood what was seen and could not be judged; the scan is complete all the same
 * @param limits what was seen, and is compared without being graded
 * @param pastALimit whether the scan ran out of its total of bytes or of work
 */
public record Coverage(
    List<Problem> problems,
    @Nullable String databaseProblem,
    List<String> excludes,
    boolean userConfigs,
    List<NotUnderstood> notUnderstood,
    List<Limit> limits,
    List<Setting.NewlyRead> newlyRead,
    boolean pastALimit) {

  public Coverage withProblems(List<Problem> others) {
    return new Coverage(
        others,
        databaseProblem,
        excludes,
        userConfigs,
        notUnderstood,
        limits,
        newlyRead,
        pastALimit);
  }

  public boolean complete() {
    return problems.isEmpty() && databaseProblem == null;
  }
}
