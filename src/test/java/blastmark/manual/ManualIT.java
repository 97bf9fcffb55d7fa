package blastmark.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.testing.Git;
import blastmark.testing.Program;
import blastmark.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When one of these fails after a change to the program's output, correct the page. */
class ManualIT {
  private static final Path EXAMPLES = Path.of("examples").toAbsolutePath();

  @TempDir Path temp;
  private Path folder;

  @BeforeEach
  void makeAnEmptyFolder() throws IOException {
    folder = Files.createDirectory(temp.toRealPath().resolve("start"));
  }

  @Test
  void theReadmesVerdictIsWhatSuchAPullRequestGets() throws IOException {
    makePullRequest();

    new Terminal(folder).follow(blocks("README.md", "console"));
  }

  @Test
  void theReadmesSetUpCommandsRunAScanAndTheTestsThatCiRuns() throws IOException {
    copyExamples();
    List<String> commands =
        blocks("README.md", "sh").stream()
            .flatMap(block -> block.getLiteral().lines())
            .map(line -> line.split("#", -1)[0].strip())
            .toList();
    assertThat(commands).hasSize(2);

    // The launcher would build the project again, so the program stands in. .ci/launcher tests it.
    Program.Result scan =
        Shell.in(folder).run(commands.get(0).replace("bin/blastmark ", "blastmark "));

    assertThat(scan.exitCode()).as(scan.err()).isZero();
    assertThat(scan.out()).startsWith("Blast radius: D");
    assertThat(Path.of(".ci/run")).content().contains("step " + commands.get(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"getting-started", "roll-out"})
  void aPageThatStartsInACloneShowsRealOutput(String page) {
    copyExamples();

    follow(page);
  }

  @ParameterizedTest
  @ValueSource(strings = {"narrow-an-agent", "wrap-a-server"})
  void aPageThatGivesItsOwnFilesShowsRealOutput(String page) {
    follow(page);
  }

  @Test
  void theGuideToAFailedPullRequestMakesItPass() throws IOException {
    makePullRequest();

    follow("pull-request-failed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"$ echo a\nb\n", "$ echo a; echo b\na\n", "$ echo a\n…\nb…\n", "$ false\n"})
  void outputThatIsNotRealFails(String text) {
    FencedCodeBlock block = new FencedCodeBlock();
    block.setInfo("console");
    block.setLiteral(text);

    assertThatThrownBy(() -> new Terminal(folder).follow(List.of(block)))
        .isInstanceOf(AssertionError.class);
  }

  private void follow(String page) {
    new Terminal(folder).follow(blocks("docs/" + page + ".md", ""));
  }

  private static List<FencedCodeBlock> blocks(String page, String language) {
    return Page.read(Path.of(page)).all(FencedCodeBlock.class).stream()
        .filter(block -> block.getInfo().startsWith(language))
        .toList();
  }

  private void copyExamples() {
    Shell.in(folder).prepare("cp -r '" + EXAMPLES + "' .");
  }

  /** The careful example on main, and one more allow rule in the working tree. */
  private void makePullRequest() throws IOException {
    Shell.in(folder).prepare("cp -r '" + EXAMPLES + "/careful-agent/.' .");
    Git.init(folder).commit();
    Path settings = folder.resolve(".claude/settings.json");
    Files.writeString(
        settings,
        Files.readString(settings)
            .replace("\"allow\": [", "\"allow\": [\"Bash(terraform apply:*)\", "));
  }
}
