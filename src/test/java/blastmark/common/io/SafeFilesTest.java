package blastmark.common.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeFilesTest {
  @TempDir Path root;
  @TempDir Path elsewhere;

  @Test
  void createsFoldersReplacesTheFileAndLeavesNothingElse() throws IOException {
    Path out = root.resolve("new");
    Path file = out.resolve("a/b/report.md");

    SafeFiles.replace(out, file, "old");
    SafeFiles.replace(out, file, "né");

    assertThat(Files.readString(file)).isEqualTo("né");
    assertThat(file.getParent().toFile().list()).containsExactly("report.md");
  }

  @Test
  void aReportIsAsReadableAsAnyOtherNewFile() throws IOException {
    SafeFiles.replace(root, root.resolve("report.md"), "text");

    assertThat(Files.getPosixFilePermissions(root.resolve("report.md")))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(root.resolve("other"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----", "rwxr-xr-x"})
  void aReplacedFileKeepsItsMode(String mode) throws IOException {
    Path file = Files.writeString(root.resolve("ledger.json"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    SafeFiles.replace(root, file, "new");

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(root.resolve("ledger.json"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    Writable.of("new"),
                    temporary -> {
                      throw new IOException("disk full");
                    }))
        .hasMessage("disk full");

    assertThat(file).hasContent("old");
    assertThat(root.toFile().list()).containsExactly("ledger.json");
  }

  @Test
  void aPrivateFileReplacesALinkAndIsForItsOwnerAlone() throws IOException {
    Path victim = Files.writeString(elsewhere.resolve("victim"), "old");
    Path file = Files.createSymbolicLink(root.resolve("key"), victim);

    PrivateFiles.write(file, "secret");

    assertThat(victim).hasContent("old");
    assertThat(file).hasContent("secret");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void refusesAFileThatIsALinkEvenToNothing() throws IOException {
    Path link = Files.createSymbolicLink(root.resolve("report.md"), elsewhere.resolve("victim"));

    assertRefused(link, "report.md is a symbolic link");
  }

  @Test
  void refusesALinkedFolderOnTheWay() throws IOException {
    Files.createSymbolicLink(root.resolve(".blastmark"), elsewhere);

    assertRefused(root.resolve(".blastmark/deep/score.json"), ".blastmark is a symbolic link");
  }

  @Test
  void refusesAPathThatLeavesTheRoot() {
    assertRefused(root.resolve(root.relativize(elsewhere)).resolve("report.md"), "not inside");
  }

  @Test
  void saysWhatIsInTheWay() throws IOException {
    assertRefused(Files.createDirectory(root.resolve("report.md")), "not a regular file");
    assertRefused(Files.createFile(root.resolve("out")).resolve("report.md"), "is not a folder");
    assertThat(root.toFile().list()).containsExactlyInAnyOrder("report.md", "out");
  }

  @Test
  void theFolderThatTheUserChoseMayBeALink() throws IOException {
    Path out = Files.createSymbolicLink(root.resolve("out"), elsewhere);

    SafeFiles.replace(out, out.resolve("report.md"), "text");

    assertThat(elsewhere.resolve("report.md")).hasContent("text");
  }

  private void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> SafeFiles.replace(root, file, "text"))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("cannot write " + file, cause);
    assertThat(elsewhere).isEmptyDirectory();
  }
}
