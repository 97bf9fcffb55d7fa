package blastmark.scan.model.change;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A scan's relation to its base.
 *
 * @param base what it was compared with, in a few words
 * @param change null when the base could not be read
 * @param problem why the base could not be read, and the cure
 * @param letThrough whether a maintainer has allowed exactly these increases
 * @param firstEntries how many accepts and excludes are no increase, since they come with the check
 */
public record Comparison(
    String base,
    @Nullable Change change,
    @Nullable String problem,
    boolean letThrough,
    int firstEntries) {
  public Comparison(
      String base, @Nullable Change change, @Nullable String problem, boolean letThrough) {
    this(base, change, problem, letThrough, 0);
  }

  public static Comparison of(String base, Change change, Collection<String> allowedTokens) {
    return new Comparison(
        base, change, null, change.increased() && allowedTokens.contains(change.token()));
  }

  public static Comparison failed(String base, String problem) {
    return new Comparison(base, null, problem, false);
  }

  /** For a base of which only a part could be read. */
  public Comparison withProblem(String unread) {
    return new Comparison(base, change, unread, letThrough, firstEntries);
  }

  public Comparison withFirstEntries(int count) {
    return new Comparison(base, change, problem, letThrough, count);
  }

  /**
   * Whether the other gates may use the change's own accepts and excludes. A first config could
   * hide something only if the change added anything, or if a part of it was not judged.
   */
  public boolean trustsOwnConfig() {
    return letThrough
        || (firstEntries > 0
            && change != null
            && problem == null
            && !change.increased()
            && change.unverified().isEmpty()
            && change.incomparable().isEmpty()
            && change.hasOnlyOldProblems());
  }

  /** Whether there are increases that nobody has allowed. */
  public boolean blocks() {
    return change != null && change.increased() && !letThrough;
  }
}
