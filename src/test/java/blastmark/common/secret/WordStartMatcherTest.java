package blastmark.common.secret;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordStartMatcherTest {
  @Test
  void itAgreesWithAFullSearchOnAnyText() {
    String shapes = "ab_[ab]{2,}+|(?:ba|b-)_a|--a|é[ab]{2}";
    WordStartMatcher sieve = new WordStartMatcher(Pattern.compile(shapes));
    Pattern search = Pattern.compile("(?<![A-Za-z0-9])(?:" + shapes + ")");
    Random random = new Random(3);
    int matches = 0;
    for (int i = 0; i < 20_000; i++) {
      String text =
          random
              .ints(random.nextInt(16), 0, 10)
              .mapToObj(letter -> "aabb_- 1éZ".substring(letter, letter + 1))
              .collect(Collectors.joining());
      boolean found = search.matcher(text).find();
      assertThat(sieve.matchesAWord(text)).as(text).isEqualTo(found);
      matches += found ? 1 : 0;
    }
    assertThat(matches).isGreaterThan(500);
  }
}
