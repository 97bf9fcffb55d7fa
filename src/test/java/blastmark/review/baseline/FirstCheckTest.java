package blastmark.review.baseline;

import static blastmark.review.diff.Setups.STRIPE;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.project.Config;
import blastmark.testing.Git;
import blastmark.testing.Program;
import blastmark.testing.Program.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pull request that adds what {@code init} writes. */
class FirstCheckTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String WORKFLOW = ".github/workflows/blastmark.yml";
  private static final String PYTHON = "{'permissions': {'allow': ['Bash(python:*)']}}";

  @TempDir Path temp;
  private Git git;

  @BeforeEach
  void commitARiskyBase() {
    git = Git.init(temp);
    git.files
        .withJson(".mcp.json", servers(STRIPE))
        .withJson(SETTINGS, PYTHON)
        .withJson("tests/app/" + SETTINGS, PYTHON);
    git.commit();
  }

  @Test
  void itPassesEveryGateAndSaysWhy() {
    init();

    Result run = check();

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).contains("No increase", "This change adds the check", "accepted risks");
  }

  @Test
  void itsAcceptsAndExcludesHideNothingThatItAdds() {
    git.files
        .withJson(SETTINGS, PYTHON.replace("]", ", 'Bash(node:*)']"))
        .withJson("tests/app/" + SETTINGS, PYTHON.replace("]", ", 'Bash(terraform apply:*)']"));
    init();

    Result run = check();

    assertThat(run.exitCode()).isOne();
    assertThat(run.out())
        .contains("Blast radius: F", "allow rule added: node", "allow rule added: terraform apply")
        .containsOnlyOnce("accept added");
  }

  @Test
  void anEntryThatGoesBeyondTheBaseIsAnIncrease() throws IOException {
    init();
    editConfig(
        text ->
            text.replace("    covers: [\"python\"]\n", "")
                    .replace("exclude:\n", "exclude:\n  - /apps/\n")
                + "  - {id: 'tool:later/wipe', reason: ahead of time}\n");

    assertThat(increases())
        .containsExactlyInAnyOrder(
            "allowance:accept:shell_without_approval:" + SETTINGS,
            "allowance:accept:tool:later/wipe",
            "allowance:exclude:/apps/");
  }

  @Test
  void onceTheBaseHasTheCheckEachAcceptNeedsAMaintainer() throws IOException {
    init();
    Files.delete(temp.resolve(Config.PATH));
    git.commit();
    init();

    assertThat(increases()).contains("allowance:accept:shell_without_approval:" + SETTINGS);
  }

  @Test
  void soDoesAConfigThatComesWithoutTheCheck() throws IOException {
    init();
    Files.delete(temp.resolve(WORKFLOW));

    assertThat(increases()).contains("allowance:accept:shell_without_approval:" + SETTINGS);
  }

  @Test
  void fixSaysWhatTheFirstConfigKeepsFromItAndCanFixThatToo() {
    init();
    String id = "shell_without_approval:" + SETTINGS;

    assertThat(fix("--only", "shell_without_approval").err())
        .containsSubsequence("add --accepted", id, "No edits to make", "counted, it is F")
        .doesNotContain("stripe");
    assertThat(fix("--accepted", "--write").err())
        .containsSubsequence("Ask before `python`", "Delete them", id, "Grade F")
        .doesNotContain("add --accepted");
    assertThat(check().out())
        .containsSubsequence(
            "Less reach", "allow rule removed: python", "before: can run any command")
        .doesNotContain("no longer can");
  }

  private Result fix(String one, String other) {
    return Program.inProcess("fix", "--dir", temp.toString(), one, other);
  }

  private void init() {
    assertThat(Program.inProcess("init", "--write", "--dir", temp.toString()).exitCode()).isZero();
  }

  private void editConfig(UnaryOperator<String> edit) throws IOException {
    git.files.with(Config.PATH, edit.apply(Files.readString(temp.resolve(Config.PATH))));
  }

  private Result check() {
    return scan("--fail-on-increase=low", "--fail-under=C");
  }

  private List<String> increases() {
    return scan("--json", "--fail-under=C").json().at("/change/increases").findValuesAsText("key");
  }

  private Result scan(String one, String other) {
    return Program.inProcess(
        "scan", "--ci", "--no-write", "--dir", temp.toString(), "--base", "main", one, other);
  }
}
