package blastmark.probe.core;

import blastmark.probe.kit.Probing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorePackTest {
  private static final Probing SERVER = Probing.of(CoreFixture.class).packs("core");

  @Test
  void aSoundServerPassesEveryCheck() {
    SERVER.assertSound();
  }

  @ParameterizedTest
  @ValueSource(strings = {"robust-input"})
  void eachFlawFailsItsOwnCheck(String check) {
    SERVER.assertFailsOnly(check);
  }
}
