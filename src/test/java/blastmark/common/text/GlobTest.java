package blastmark.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.ClientConfig;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  private static final List<String> GLOBS =
      List.of(
          "v[12]/ v[!12] v[^1]/ v[0-2] v[[:digit:]] v[]1] v[1-] v[\\1] v? /v1 v1/ a/ a a/* a/*/ a/** a/**/ **/b **/b/** a/**/c a/**.json a** * ** */b /*.json *.json \\*.json a/b/c a/***/c ?/? *.js* v[a\\-z]"
              .split(" ", -1));
  private static final List<String> PATHS =
      List.of(
          "v1/x v2/a/x v3/x v]/x v-/x z/v1 z/v2/x z/a a/x a/x.json a/b/c a/b/x.json a/b/d/c ab/x b x.json *.json z/b/x"
              .split(" ", -1));

  @TempDir Path folder;

  /** Each glob is the .gitignore of a folder of its own, so that git is asked once. */
  @Test
  void aGlobMatchesWhatGitIgnores() throws Exception {
    Repo repo = new Repo(folder);
    List<String> matched = new ArrayList<>();
    for (int i = 0; i < GLOBS.size(); i++) {
      repo.with(i + "/.gitignore", GLOBS.get(i));
      for (String path : PATHS) {
        repo.with(i + "/" + path, "");
        if (new Glob(GLOBS.get(i)).matches(path)) {
          matched.add(i + "/" + path);
        }
      }
    }
    git("init", "--quiet");

    assertThat(
            git("ls-files", "--others", "--ignored", "--exclude-per-directory=.gitignore").lines())
        .filteredOn(path -> !path.endsWith(".gitignore"))
        .hasSizeGreaterThan(GLOBS.size())
        .containsExactlyInAnyOrderElementsOf(matched);
  }

  @ParameterizedTest
  @CsvSource({
    "v[12]/, v3 app/[id]",
    "app/[id]/, v1 v2 v3",
    "./v?/**, app/[id]",
    "'', v1 v2 v3 app/[id]"
  })
  void anExcludeLeavesOutTheFoldersThatItNames(String glob, String left) {
    Repo repo = new Repo(folder);
    List.of("v1", "v2", "v3", "app/[id]").forEach(name -> repo.with(name + "/.mcp.json", "{}"));

    assertThat(
            Scanner.scan(ScanRequest.of(folder).excluding(List.of(glob)))
                .facts()
                .inventory()
                .configs())
        .extracting(ClientConfig::path)
        .map(path -> path.replace("/.mcp.json", ""))
        .containsExactlyInAnyOrder(left.split(" ", -1));
  }

  @Test
  void excludesThatTakeTooMuchWorkLeaveTheScanIncomplete() {
    Repo repo = new Repo(folder);
    for (int i = 0; i < 300; i++) {
      repo.with("a".repeat(200) + i + "/.mcp.json", "{}");
    }
    List<String> globs = List.of("b".repeat(1_000_000));

    assertThat(Scanner.scan(ScanRequest.of(folder).excluding(globs)).facts().coverage().problems())
        .anyMatch(problem -> problem.reason().endsWith("spent on excludes"));
  }

  private String git(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(arguments));
    Process git = new ProcessBuilder(command).directory(folder.toFile()).start();
    String out = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).isZero();
    return out;
  }
}
