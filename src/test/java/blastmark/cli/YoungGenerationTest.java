package blastmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YoungGenerationTest {
  @ParameterizedTest
  @CsvSource({
    "scan --postgres-dsn-env URL, '', true",
    "fix postgres --postgres-dsn-env=URL, '', true",
    "action, URL, true",
    "action, '', false",
    "scan --ci, URL, false",
    "wrap server --postgres-dsn-env URL, '', false"
  })
  void onlyARunWithADatabaseTakesMoreMemory(String line, String input, boolean expected) {
    assertThat(
            YoungGeneration.readsACatalog(
                List.of(line.split(" ", -1)), Map.of("INPUT_POSTGRES-DSN-ENV", input)))
        .isEqualTo(expected);
  }
}
