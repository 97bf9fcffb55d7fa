package blastmark.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CharactersTest {
  @Test
  void everyOccurrenceOfEachCharacterCounts() {
    assertThat(Characters.count("A=1\nB==\n", "=\n")).isEqualTo(5);
    assertThat(Characters.count("plain", "=\n")).isZero();
  }

  @Test
  void oneOfTheCharactersIsEnough() {
    assertThat(Characters.hasAny("a|b", "&;|")).isTrue();
    assertThat(Characters.hasAny("a b", "&;|")).isFalse();
  }
}
