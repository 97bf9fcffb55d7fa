package blastmark.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextSearchTest {
  private static final List<String> PIECES =
      List.of("a", "b", "if", "IF", "exit", " ", " 1", "\n", "/", "-", "&&", "é", "😀", "key");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        "\\b(?:if|exit)\\b|&&",
        "(?i)(?<![\\w-])if (\\w++)",
        "\\b/key|\\Bb",
        "^exit|b$",
        "(?m)^ *+if|1$",
        "exit(?! 1)|a(?=b&&)",
        "é\\w|-😀",
        "(?:a|b)++ (?<!ab )key"
      })
  void findsWhatAnOrdinarySearchFinds(String regex) {
    TextSearch search = new TextSearch(regex);
    Pattern pattern = Pattern.compile(regex);
    Random random = new Random(1);
    int matches = 0;
    for (int i = 0; i < 2_000; i++) {
      String text =
          random
              .ints(random.nextInt(30), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      List<String> expected = described(pattern.matcher(text).results());

      assertThat(described(search.matchesIn(text))).as(text).isEqualTo(expected);
      assertThat(search.isIn(text)).as(text).isEqualTo(!expected.isEmpty());
      matches += expected.size();
    }
    assertThat(matches).isPositive();
  }

  @Test
  void aPatternThatNeedsTextBehindItIsRefused() {
    assertThatThrownBy(() -> new TextSearch("(?<=&)a")).hasMessageContaining("behind");
  }

  private static List<String> described(Stream<MatchResult> matches) {
    return matches.map(match -> match.start() + ":" + match.group(match.groupCount())).toList();
  }
}
