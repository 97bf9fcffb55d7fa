package blastmark.common.catalog;

import blastmark.common.model.PackageRef;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A range of releases.
 *
 * @param since the first one, or empty for all earlier ones
 * @param until the first one after the range, or empty for no end
 */
public record Versions(String since, String until) {
  static final Versions ALL = new Versions("", "");

  private static final Pattern NUMBERS = Pattern.compile("[=^~v ]*+(\\d{1,9}(?:\\.\\d{1,9})*+).*");

  /** Nearly every tool is in all releases, and the binary holds one object for each range. */
  static Versions of(String since, String until) {
    return since.isEmpty() && until.isEmpty() ? ALL : new Versions(since, until);
  }

  /** A tag, an open range and no version at all mean the newest release; {@code ^1.2} means 1.2. */
  boolean include(@Nullable String version) {
    if (since.isEmpty() && until.isEmpty()) {
      return true;
    }
    int[] used =
        numbers(version == null ? "" : version.replaceFirst("^.*<(?!=) *+(\\d[\\d.]*+).*", "$1.-"));
    if (used.length == 0) {
      return until.isEmpty();
    }
    // "Below 2.0" is a release just before it.
    int before = version != null && version.matches(".*<(?!=).*") ? 1 : 0;
    return (since.isEmpty() || compare(used, numbers(since)) >= before)
        && (until.isEmpty() || compare(used, numbers(until)) < before);
  }

  private static int[] numbers(String version) {
    Matcher numbers = NUMBERS.matcher(version);
    return numbers.matches()
        ? Arrays.stream(numbers.group(1).split("\\.", -1)).mapToInt(Integer::parseInt).toArray()
        : new int[0];
  }

  static int compare(int[] left, int[] right) {
    int length = Math.max(left.length, right.length);
    return Integer.signum(
        Arrays.compare(Arrays.copyOf(left, length), Arrays.copyOf(right, length)));
  }

  /** Whether a launcher given this version always runs the same release. */
  public static boolean isExact(PackageRef pkg) {
    String version = pkg.version();
    return version != null
        && switch (pkg.ecosystem()) {
          case NPM -> version.matches("[=v]?\\d++\\.\\d++\\.\\d++(?:[-+][\\w.+-]++)?");
          case PYPI -> version.matches("(?:===?)?v?\\d[\\w.!+-]*+");
          case IMAGE -> version.contains("sha256:") || version.matches(".*\\d.*");
          case GIT -> version.matches("\\p{XDigit}{7,64}|v?\\d++\\.\\d.*");
        };
  }
}
