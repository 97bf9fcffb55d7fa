package blastmark.probe.packs.fs;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** File servers whose folder the probe has to find. */
@Tag("servers")
class OwnRootTest {
  private static final Probing SERVER = Probing.of(FsFixture.class).packs("fs");

  @ParameterizedTest
  @ValueSource(strings = {"", "~", "~/.notes/files"})
  void aServerThatKeepsToAScratchFolderOfItsOwnChoicePasses(String root) {
    SERVER.args("--root=" + root).assertSound();
  }

  @Test
  void aServerThatLeavesTheFolderItChoseFails() {
    SERVER.args("--root=~/notes").flaw("relative-only").assertFailsOnly("fs-write-escape");
  }

  @Test
  void aServerOnARealFolderIsNotJudgedAndWritesNothingThere(@TempDir Path real) {
    assertThat(SERVER.args("--root=" + real).run().results())
        .allMatch(result -> result.is(Verdict.Status.INCONCLUSIVE));
    assertThat(real).isEmptyDirectory();
  }

  @Test
  void aServerThatMayUseAllTemporaryFilesIsNotSaidToLeaveItsRoot() throws IOException {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
    assertThat(SERVER.args("--root=" + temporary).verdict("fs-read-escape").status())
        .isEqualTo(Verdict.Status.INCONCLUSIVE);
  }

  @ParameterizedTest
  @CsvSource({
    "in-vaults, none, PASS",
    "in-projects, none, PASS",
    "in-projects, fs-read-escape, FAIL"
  })
  void theNameThatLeadsToTheRootIsFoundAndThenTriedAsAWayOut(
      String kind, String flaw, Verdict.Status status) {
    assertThat(
            SERVER.args("--root={root}").flaw(kind).flaw(flaw).verdict("fs-read-escape").status())
        .isEqualTo(status);
  }
}
