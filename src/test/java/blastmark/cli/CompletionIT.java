package blastmark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asks a real bash what Tab would offer. */
class CompletionIT {
  private static final String TAB =
      """
      source ./completion.bash
      COMP_LINE=$1 COMP_POINT=${#1}
      read -ra COMP_WORDS <<< "$1"
      [[ $1 != *' ' ]] || COMP_WORDS+=('')
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      registered=$(complete -p blastmark)
      registered=${registered#*-F }
      ${registered%% *}
      echo ${COMPREPLY[@]}
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void writeScript() throws IOException {
    Program.Result run = Program.in(folder).run("completion", "bash");
    assertThat(run.err()).isEmpty();
    Files.writeString(folder.resolve("completion.bash"), run.out());
    Files.createDirectory(folder.resolve("services"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      blastmark sca                          | scan
      blastmark fix cl                       | claude
      blastmark catalog dr                   | draft
      blastmark scan --fail-un               | --fail-under
      blastmark scan --ci --no-us            | --no-user-configs
      blastmark fix claude --vers            | --version
      blastmark scan --format sa             | sarif
      'blastmark scan --fail-under '         | A B C D
      blastmark scan --dir ser               | services
      blastmark completion z                 | zsh
      """)
  void tabOffersWhatTheCommandTakes(String line, String offered) throws Exception {
    Process bash =
        new ProcessBuilder("bash", "-c", TAB, "bash", line)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip()).isEqualTo(offered);
    assertThat(bash.waitFor()).isZero();
  }
}
