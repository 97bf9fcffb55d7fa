package blastmark.scan.tree.git;

import blastmark.scan.tree.GitObjects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The branch that changes are merged into, as far as a clone shows it.
 *
 * @param commit its newest commit: the origin's, if the clone has that
 */
public record DefaultBranch(String name, String commit) {
  /** {@code ref: refs/remotes/origin/trunk}. */
  private static final Pattern ORIGINS = Pattern.compile("ref: refs/remotes/origin/(\\S++)");

  /** {@code ref: refs/heads/trunk}. */
  private static final Pattern CHECKED_OUT = Pattern.compile("ref: refs/heads/(\\S++)");

  public static Optional<DefaultBranch> of(LocalRepository git) {
    Matcher origins =
        ORIGINS.matcher(new Checkout(git.workTree()).text(".git/refs/remotes/origin/HEAD"));
    return (origins.lookingAt() ? Stream.of(origins.group(1)) : Stream.of("main", "master"))
        .flatMap(
            name ->
                Stream.of("refs/remotes/origin/", "refs/heads/")
                    .flatMap(refs -> at(git, name, refs + name)))
        .findFirst();
  }

  /** Its name, or else that of the branch that is checked out, which is the best guess left. */
  public static Optional<String> likelyName(LocalRepository git) {
    Matcher own = CHECKED_OUT.matcher(new Checkout(git.workTree()).text(".git/HEAD"));
    return of(git)
        .map(DefaultBranch::name)
        .or(() -> own.lookingAt() ? Optional.of(own.group(1)) : Optional.empty());
  }

  private static Stream<DefaultBranch> at(LocalRepository git, String name, String ref) {
    try {
      return Stream.of(new DefaultBranch(name, git.commit(ref)));
    } catch (GitObjects.Unavailable noSuchBranch) {
      return Stream.empty();
    }
  }
}
