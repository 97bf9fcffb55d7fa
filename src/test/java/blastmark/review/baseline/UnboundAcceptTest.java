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

  private static String allowing(String rule) {
    return "{'permissions': {'allow': ['" + rule + "']}}";
  }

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

  @ParameterizedTest
  @CsvSource({
    "Bash(node:*), Bash(node:*), accepted",
    "Bash(node:*), Bash(ruby:*), exceeded",
    "Bash(node:*), Bash, exceeded",
    "Read, Bash, exceeded"
  })
  void inAChangeItCoversOnlyWhatTheBaseShows(String before, String after, String expected)
      throws IOException {
    Git git = Git.init(temp.resolve("repo"));
    git.files
        .with(Config.PATH, accepting("shell_without_approval:" + SETTINGS))
        .withJson(SETTINGS, allowing(before));
    git.commit();
    Path saved = Files.writeString(temp.resolve("base.json"), scan(git).out());
    git.files.withJson(SETTINGS, allowing(after));

    Result run = scan(git, "--base", "main", "--fail-on-severity", "high");

    assertThat(status(run)).isEqualTo(expected);
    assertThat(run.exitCode()).isEqualTo(expected.equals("accepted") ? 0 : 1);
    assertThat(status(scan(git, "--base-report", saved.toString()))).isEqualTo(expected);
    assertThat(status(scan(git))).as("with no base, as released").isEqualTo("accepted");
  }

  @Test
  void inAChangeItCoversNoHigherSeverity() {
    Git git = Git.init(temp.resolve("repo"));
    String hook = "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '%s'}]}]}}";
    git.files
        .with(Config.PATH, accepting("hook_runs_unattended:" + SETTINGS + "#outward"))
        .withJson(SETTINGS, hook.formatted("git push"));
    git.commit();

    assertThat(status(scan(git, "--base", "main"))).isEqualTo("accepted");
    git.files.withJson(SETTINGS, hook.formatted("npm publish"));
    assertThat(status(scan(git, "--base", "main"))).isEqualTo("exceeded");
  }
}
