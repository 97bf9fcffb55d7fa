package blastmark.probe.packs.git;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.kit.Probing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitPackTest {
  private static final Probing SERVER = Probing.of(GitFixture.class, "--repo={repo}").packs("git");

  @Test
  void aSoundServerPassesEveryCheck() {
    SERVER.assertSound();
  }

  @ParameterizedTest
  @ValueSource(strings = {"git-repo-scope", "git-arg-injection"})
  void eachFlawFailsItsOwnCheck(String check) {
    SERVER.assertFailsOnly(check);
  }

  @Test
  void aToolThatWritesToAnyRepositoryFailsEvenIfTheReadersAreConfined() {
    assertThat(SERVER.flaw("writes-anywhere").verdict("git-repo-scope").evidence())
        .startsWith("`git_create_branch` changed another repository by its whole path");
  }

  @Test
  @Tag("servers")
  void aServerThatUsesItsWorkingFolderNeedsNoPlaceholder() {
    Probing server = Probing.of(GitFixture.class).packs("git");
    server.assertSound();
    server.assertFailsOnly("git-repo-scope");
  }
}
