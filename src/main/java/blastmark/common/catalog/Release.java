package blastmark.common.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A release's number, in the order of semantic versioning.
 *
 * @param prerelease the words and numbers of a suffix such as {@code -beta.17}; empty for none
 */
record Release(List<Integer> numbers, List<String> prerelease) implements Comparable<Release> {
  private static final Pattern WORD_OR_NUMBER = Pattern.compile("[a-z]++|\\d++");

  /** Such as {@code 1.2} or {@code 2.0.0-beta.17}. */
  static Release parse(String text) {
    String[] parts = text.split("-", 2);
    return of(parts[0], parts.length == 1 ? "" : parts[1]);
  }

  static Release of(String numbers, String prerelease) {
    return new Release(
        Arrays.stream(numbers.split("\\.", -1)).map(Integer::valueOf).toList(),
        WORD_OR_NUMBER
            .matcher(prerelease.toLowerCase(Locale.ROOT))
            .results()
            .map(MatchResult::group)
            // Python writes 2.0.0b17 for 2.0.0-beta.17.
            .map(word -> word.equals("a") ? "alpha" : word.equals("b") ? "beta" : word)
            .toList());
  }

  @Override
  public int compareTo(Release other) {
    int order = Versions.compare(toArray(numbers), toArray(other.numbers));
    if (order != 0) {
      return order;
    } else if (prerelease.isEmpty() || other.prerelease.isEmpty()) {
      return Boolean.compare(prerelease.isEmpty(), other.prerelease.isEmpty());
    }
    return Arrays.compare(sortable(prerelease), sortable(other.prerelease));
  }

  private static int[] toArray(List<Integer> numbers) {
    return numbers.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Padded numbers sort by their value, and before any word. */
  private static String[] sortable(List<String> parts) {
    return parts.stream()
        .map(part -> Character.isDigit(part.charAt(0)) ? "%20s".formatted(part) : part)
        .toArray(String[]::new);
  }
}
