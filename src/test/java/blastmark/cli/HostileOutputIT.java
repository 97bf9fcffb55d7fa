package blastmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import blastmark.testing.Repo;
import blastmark.testing.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever happens to the output, the exit code is true and no file is left half written. */
class HostileOutputIT {
  @TempDir Path folder;

  @BeforeEach
  void aRiskyRepositoryAndAnOlderReport() {
    new Repo(folder)
        .withJson(".mcp.json", "{'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}}")
        .with("out/blastmark-scan.html", "older");
  }

  @ParameterizedTest
  @CsvSource({"D, 0", "A, 1"})
  void aReaderThatLeavesEarlyHidesNeitherTheGatesResultNorTheFiles(String gate, int exitCode) {
    // The pipe's only reader is closed before the program starts.
    Program.Result run =
        Shell.in(folder)
            .run(
                "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; blastmark scan --ci --fail-under %s >&4"
                    .formatted(gate));
    assertThat(run.exitCode()).as(run.err()).isEqualTo(exitCode);
    assertThat(run.err()).doesNotContain("output").hasLineCount(exitCode);
    assertThat(folder.resolve("blastmark-scan.html")).content().contains("</html>");
  }

  @Test
  void aClosedStandardOutputHidesNeitherAFailedGateNorTheFiles() {
    Program.Result run = Shell.in(folder).run("blastmark scan --ci --fail-under A >&-");
    assertThat(run.exitCode()).isOne();
    assertThat(run.err().lines()).isNotEmpty().allMatch(line -> line.startsWith("blastmark: "));
    assertThat(folder.resolve("blastmark-scan.html"))
        .content()
        .startsWith("<!doctype")
        .contains("</html>");
  }

  @Test
  void outputThatIsLostIsAnError() {
    Program.Result run = Shell.in(folder).run("blastmark scan --ci --no-write >/dev/full");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).isEqualTo("blastmark: standard output is closed or full\n");
  }

  @ParameterizedTest
  @CsvSource({"chmod 555 out, permission denied", "trap \"\" XFSZ; ulimit -f 2, File too large"})
  void aFolderThatIsReadOnlyOrFillsUpKeepsTheOlderReportWhole(String trouble, String cause) {
    Program.Result run =
        Shell.in(folder)
            .run(trouble + "; blastmark scan --ci --format html --out-dir out >/dev/null");
    assertThat(folder.resolve("out").toFile().setWritable(true)).isTrue();
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err())
        .isEqualTo("blastmark: cannot write out/blastmark-scan.html: " + cause + "\n");
    assertThat(folder.resolve("out").toFile().list()).containsExactly("blastmark-scan.html");
    assertThat(folder.resolve("out/blastmark-scan.html")).hasContent("older");
  }

  @Test
  void aWorkingFolderThatTheLocaleCannotSpellIsScannedOrExplained() {
    Shell.in(folder).prepare("name=$(printf 'caf\\303\\251'); mkdir $name; cp .mcp.json $name");
    Program.Result run =
        Shell.in(folder).run("cd caf*; blastmark scan --ci --no-write --fail-under A");
    Shell.in(folder).prepare("rm -r caf*");
    assertThat(run.err()).containsAnyOf("set LC_ALL=C.UTF-8", "grade");
    assertThat(run.exitCode()).isEqualTo(run.err().contains("LC_ALL") ? 2 : 1);
  }
}
