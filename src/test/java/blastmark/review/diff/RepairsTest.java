package blastmark.review.diff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.SourceFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the texts, a slash ends a line. */
class RepairsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '^',
      textBlock =
          """
          a.yml  ~ on: push/a: 1/a: 2 ~ on: push/a: 1 ~ true
          a.yml  ~ on: push/a: 1/a: 2 ~ # Given once./on: push/a: 2 ~ true
          a.yml  ~ j:/  - args: -a b/    args: |/      -c d ~ j:/  - args: |/      -a b/      -c d ~ true
          a.yml  ~ env: {A: 1}/on: push/env: {B: 2} ~ env: {A: 1, B: 2}/on: push ~ true
          a.yml  ~ {deny: [a], deny: [b], x: 1, x: 1} ~ {deny: [a, b], x: 1} ~ true
          a.toml ~ m = "a"/m = "b"/[s.x]/c = 1 ~ m = "b"/[s.x]/c = 1 ~ true
          a.toml ~ [s.x]/c = 1/[s.x.env]/A = 1/[s.x]/c = 1/[s.x.env]/A = 1 ~ [s.x]/c = 1/[s.x.env]/A = 1 ~ true
          a.toml ~ a = True/b = "x ~ # Quoted./a = true/b = "x" ~ true
          a.json ~ {/<<<<<<< HEAD/"a": 1/=======/"b": 2/>>>>>>> main/} ~ {"a": 1, "b": 2} ~ true
          a.json ~ {/<<<<<<< HEAD/"a": 1/=======/"b": 2/>>>>>>> main/} ~ {"a": 1, "b": 3} ~ false
          a.yml  ~ a: 1/a: 2 ~ a: 3 ~ false
          a.yml  ~ a: 1/a: 2 ~ a: 2/b: 1 ~ false
          a.yml  ~ a: 1/a: 2/if: owner ~ a: 2 ~ false
          a.yml  ~ a: 1/a: 2/deny: [x, y] ~ a: 2/deny: [x] ~ false
          a.yml  ~ deny: [x]/deny: [y] ~ deny: [x]/allow: [y] ~ false
          a.yml  ~ p: {allow: [x], deny: [y]}/p: {m: 1} ~ p: {allow: [x], m: 1} ~ false
          a.yml  ~ args: -a b/args: -c d ~ args: -a b -c d -e ~ false
          a.toml ~ [s.x]/c = 1/[s.x]/c = 2 ~ [s.x]/c = 1/[s.y]/c = 2 ~ false
          a.toml ~ a = "x/# b = 1 ~ a = "x"/b = 1 ~ false
          """)
  void aRepairSaysNothingThatTheBrokenFileDidNot(
      String name, String broken, String now, boolean isRepair) {
    assertThat(Repairs.isRepair(file(name, broken), file(name, now))).isEqualTo(isRepair);
  }

  private static SourceFile file(String name, String text) {
    return new SourceFile(name, () -> text.replace('/', '\n').getBytes(UTF_8));
  }
}
