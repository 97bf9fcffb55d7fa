package blastmark.common.catalog;

import blastmark.common.model.Advisory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The releases of one package that an advisory is about.
 *
 * @param key the package, as the index files it
 * @param since the first one; empty for all earlier ones
 * @param last the last one; empty if they go on up to the fix
 * @param tags names without a number that stay on an affected release
 * @param commits how the hashes of the affected releases start
 */
record AffectedReleases(
    String key,
    String since,
    String last,
    List<String> tags,
    List<String> commits,
    Advisory advisory) {
  /** Such as {@code 1.2.3}, {@code v1}, {@code ^0.6.2}, {@code 1.2.x} or {@code 1.2.3-alpine}. */
  private static final Pattern VERSION =
      Pattern.compile(
          "(\\^|~=?|=*+) *+v?(\\d{1,9}(?:\\.\\d{1,9})*+)(?:\\.[x*])*+([-+@.][\\w.:@+-]*+|(?:a|b|rc)\\d[\\w.]*+)?");

  /** Such as {@code -rc.1} or {@code b2}, and not an image's {@code -alpine} or {@code .post1}. */
  private static final Pattern PRERELEASE =
      Pattern.compile(
          "(?i)[-.]?(?:alpha|beta|rc|preview|pre|dev|canary|next|[ab](?=\\d))(?![a-z])");

  private static final int ANY = Integer.MAX_VALUE;

  /**
   * Whether every release that the version can stand for is affected. One that may be the newest
   * release is affected only if all are.
   */
  boolean covers(@Nullable String version) {
    if (version != null
        && (tags.contains(version) || commits.stream().anyMatch(version::startsWith))) {
      return true;
    }
    String fixed = advisory.fixed();
    boolean hasNoEnd = fixed.isEmpty() && last.isEmpty();
    Matcher written = VERSION.matcher(version == null ? "" : version.strip());
    if (!written.matches()) {
      return hasNoEnd;
    }
    Release newest =
        newest(written.group(1), Release.of(written.group(2), prerelease(written.group(3))));
    return (since.isEmpty() || newest.compareTo(Release.parse(since)) >= 0)
        && (fixed.isEmpty() || newest.compareTo(Release.parse(fixed)) < 0)
        && (last.isEmpty() || newest.compareTo(Release.parse(last)) <= 0);
  }

  private String prerelease(@Nullable String suffix) {
    boolean isPrerelease =
        suffix != null
            && (PRERELEASE.matcher(suffix).lookingAt()
                || (suffix.startsWith("-") && key.startsWith(Signature.Kind.NPM.label())));
    // A build's name or an image's digest may follow.
    return suffix != null && isPrerelease ? suffix.split("[+@]", 2)[0] : "";
  }

  /** A launcher takes the newest release in a range, so {@code ~1.2.3} becomes 1.2.ANY. */
  private Release newest(String operator, Release written) {
    List<Integer> numbers = written.numbers();
    int kept = numbers.size();
    if (operator.equals("^")) {
      kept = 1 + (int) numbers.stream().takeWhile(number -> number == 0).count();
    } else if (operator.equals("~")) {
      kept = 2;
    } else if (operator.equals("~=")) {
      kept = numbers.size() - 1;
    } else if (kept >= 3
        || !written.prerelease().isEmpty()
        || key.startsWith(Signature.Kind.PYPI.label())) {
      // In Python 1.2 is one release. Everywhere else it is a range or a moving tag.
      return written;
    }
    List<Integer> newest = new ArrayList<>(numbers.subList(0, Math.min(kept, numbers.size())));
    if (newest.size() < 3) {
      newest.add(ANY);
    }
    return new Release(newest, List.of());
  }
}
