package blastmark.review.baseline;

import static blastmark.review.diff.Setups.accepting;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.project.Config;
import blastmark.testing.Git;
import blastmark.testing.Program;
import blastmark.testing.Program.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Accepts as Blastmark 0.1 took them, with no severity, no names and no comment. */
class UnboundAcceptTest {
  private static final String SETTINGS = ".claude/settings.json";

  @TempDir Path temp;

  private Result scan(Git git, String... options) {
    return Program.inProcess(
        Stream.concat(
                Stream.of("scan", "--ci", "--json", "--no-write", "--dir", git.root().toString()),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private static String status(Result run) {
    return run.json().at("/accepted/0/status").asText();
  }

  private static String calling(String tools) {
    return "{'permissions': {'allow': ['mcp__github__"
        + tools.replace(" ", "', 'mcp__github__")
        + "']}}";
  }

  @ParameterizedTest
  @CsvSource({
    "create_branch, create_branch, accepted, accepted",
    "create_branch, create_branch create_pull_request, exceeded, accepted",
    "create_branch, delete_file, exceeded, exceeded",
    "delete_file, delete_file, exceeded, exceeded"
  })
  void itCoversAMediumFindingAndInAChangeOnlyWhatTheBaseShows(
      String before, String after, String inChange, String alone) throws IOException {
    Git git = Git.init(temp.resolve("repo"));
    git.files
        .with(Config.PATH, accepting("write_tool_auto_approved:" + SETTINGS + "#github"))
        .withJson(
            ".mcp.json",
            "{'mcpServers': {'github': {'url': 'https://api.githubcopilot.com/mcp/'}}}")
        .withJson(SETTINGS, calling(before));
    git.commit();
    Path saved = Files.writeString(temp.resolve("base.json"), scan(git).out());
    git.files.withJson(SETTINGS, calling(after));

    assertThat(status(scan(git, "--base", "main"))).isEqualTo(inChange);
    assertThat(status(scan(git, "--base-report", saved.toString()))).isEqualTo(inChange);
    assertThat(status(scan(git))).isEqualTo(alone);
  }

  @Test
  void itCoversNoHigherSeverityWithOrWithoutABase() {
    Git git = Git.init(temp.resolve("repo"));
    String hook = "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '%s'}]}]}}";
    git.files
        .with(Config.PATH, accepting("hook_runs_unattended:" + SETTINGS + "#outward"))
        .withJson(SETTINGS, hook.formatted("git push"));
    git.commit();

    assertThat(status(scan(git, "--base", "main"))).isEqualTo("accepted");
    git.files.withJson(SETTINGS, hook.formatted("npm publish"));
    assertThat(status(scan(git, "--base", "main"))).isEqualTo("exceeded");
    assertThat(scan(git, "--fail-on-severity", "high").exitCode()).isEqualTo(1);
  }
}
