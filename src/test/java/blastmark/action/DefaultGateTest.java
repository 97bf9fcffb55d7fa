package blastmark.action;

import static blastmark.review.diff.Setups.DOCS;
import static blastmark.review.diff.Setups.OWN;
import static blastmark.review.diff.Setups.STRIPE;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.action.Runner.Step;
import blastmark.testing.Git;
import blastmark.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a pull request is judged, and what its reviewer reads. */
class DefaultGateTest extends ActionTestBase {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String BYPASS = "{'permissions': {'defaultMode': 'bypassPermissions'}}";
  private static final String WORKFLOW = ".github/workflows/check.yml";
  private static final String CHECK =
      "on: pull_request\njobs:\n  check:\n    steps:\n      - uses: example/blastmark@v0.1.0\n";

  private Git git;

  @BeforeEach
  void checkOut() {
    git = Git.init(runner.repo.root());
    git.files.with(WORKFLOW, CHECK);
    runner.input("upload-sarif", "false").input("token", "");
  }

  /** Commits the base. What is written afterwards is the pull request. */
  private void openPullRequest() {
    git.files.with(".gitignore", ".blastmark/\n");
    String base = git.commit();
    runner.env.put("GITHUB_SHA", base);
    withLabel(base, "");
  }

  private void withLabel(String base, String label) {
    runner.event(
        "pull_request",
        "refs/pull/7/merge",
        "{'pull_request': {'number': 7, 'labels': [{'name': '%s'}], 'head': {'sha': '%s'}, 'base': {'sha': '%s'}}}"
            .formatted(label, base, base));
  }

  @Test
  void theSummaryShowsTheEditsForWhatThePullRequestAdded() {
    String settings = "{'permissions': {'allow': [\n%s'Read',\n'Bash(node:*)'\n]}}\n";
    git.files.withJson(SETTINGS, settings.formatted("")).withJson("app/" + SETTINGS, BYPASS);
    openPullRequest();
    git.files.withJson(SETTINGS, settings.formatted("'Bash(python:*)',\n"));

    assertThat(runner.run().summary())
        .containsSubsequence("### Edits that fix it", "```diff", "-\"Bash(python:*)\",", "```")
        .doesNotContain("-\"Bash(node:*)\"", "a/app/");
  }

  @Test
  void theFirstAcceptsPassOnlyInTheWorkflowThatComesWithThem() throws IOException {
    Files.delete(git.root().resolve(WORKFLOW));
    git.files.withJson(SETTINGS, BYPASS);
    openPullRequest();
    Program.inProcess("init", "--write", "--dir", git.root().toString());
    String added = "/.github/workflows/blastmark.yml@refs/pull/7/merge";

    runner.env.put("GITHUB_WORKFLOW_REF", runner.env.get("GITHUB_REPOSITORY") + added);
    assertThat(runner.run().exitCode()).isZero();

    runner.env.put("GITHUB_WORKFLOW_REF", "example/required-workflows" + added);
    assertThat(runner.run().summary()).startsWith("## The check failed").contains("accept added");
  }

  @Test
  void aPaymentsServerFailsAsOneRowAndOneAnnotationEvenAtTheFormulasCaps() {
    git.files
        .withJson(SETTINGS, BYPASS.replace("bypassPermissions", "default"))
        .withJson("app/" + SETTINGS, BYPASS)
        .withJson(".mcp.json", servers(OWN));
    openPullRequest();
    git.files.withJson(".mcp.json", servers(OWN, STRIPE));

    Step step = runner.run();

    assertThat(step.exitCode()).isOne();
    assertThat(step.summary())
        .startsWith("## The check failed. 1 increase in reach")
        .containsSubsequence(
            "| medium | server added | `stripe` |",
            "can move money",
            "`.mcp.json:2`",
            "read-only switch",
            "--add-label " + step.outputs().get("increase-label"),
            "<details>",
            "approvals_bypassed");
    assertThat(step.commands())
        .filteredOn(line -> line.contains("file="))
        .singleElement()
        .asString()
        .startsWith("::warning file=.mcp.json,line=2,");
    assertThat(runner.input("fail-on-increase", "high").run().exitCode()).isZero();
    assertThat(runner.input("fail-on-increase", "").input("fail-under", "none").run().exitCode())
        .isOne();
  }

  @Test
  void anEditToAScriptIsOneRowAtItsLineHoweverManyRunIt() {
    String hook = "[{'hooks': [{'type': 'command', 'command': 'sh %s'}]}]";
    git.files
        .withJson(
            SETTINGS,
            "{'hooks': {'PreToolUse': %s,\n'InstructionsLoaded': %s}}"
                .formatted(hook.formatted("tools/guard.sh"), hook.formatted("tools/lib.sh")))
        .withJson(".mcp.json", servers("'own': {'command': 'tools/lib.sh'}"))
        .with("tools/guard.sh", ". tools/lib.sh\n")
        .with("tools/lib.sh", "set -e\nls\npwd\n");
    openPullRequest();
    git.files.with("tools/lib.sh", "set -e\nls -l\npwd\n");

    Step step = runner.run();

    assertThat(step.exitCode()).isOne();
    assertThat(step.summary())
        .startsWith("## The check failed. 1 increase in reach")
        .contains(
            "| medium | code edited | `tools/lib.sh` | run by the server own,",
            "a PreToolUse hook",
            "an InstructionsLoaded hook")
        .doesNotContain("Less reach");
    assertThat(step.commands("::warning file=tools/lib.sh,line=2,")).hasSize(1);
  }

  @Test
  void whatWasThereBeforeFailsOnlyAPushOrAGateThatTheUserSet() {
    git.files.withJson(SETTINGS, BYPASS);
    assertThat(runner.run().exitCode()).isOne();
    openPullRequest();
    git.files.with("README.md", "Another app.\n");

    Step step = runner.run();

    assertThat(step.exitCode()).isZero();
    assertThat(step.outputs()).containsEntry("grade", "D");
    assertThat(step.commands()).isEmpty();
    assertThat(step.summary()).startsWith("## The check passed. No increase");
    assertThat(step.summary().lines()).hasSizeLessThan(12);
    assertThat(runner.input("fail-on-increase", "true").run().exitCode()).isZero();
    assertThat(runner.input("fail-on-increase", "false").run().exitCode()).isOne();
    Step absolute = runner.input("fail-on-increase", "").input("fail-under", "C").run();
    assertThat(absolute.exitCode()).isOne();
    assertThat(absolute.commands("::error file=" + SETTINGS)).isNotEmpty();
  }

  @Test
  void aDocumentationServerPassesWithANoteUnlessAnyIncreaseFails() {
    openPullRequest();
    git.files.withJson(".mcp.json", servers(DOCS));

    Step step = runner.run();

    assertThat(step.exitCode()).isZero();
    assertThat(step.commands()).singleElement().asString().startsWith("::notice file=.mcp.json");
    assertThat(step.summary())
        .contains("| low | server added | `docs` |")
        .doesNotContain("--add-label");
    assertThat(runner.input("fail-on-increase", "true").run().exitCode()).isOne();
    assertThat(runner.input("fail-on-increase", "severe").run().exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"15, 15", "29, 29", "40, 28"})
  void increasesFillEveryLevelAndThoseThatDoNotFitGoToCodeScanning(int count, int fitting)
      throws IOException {
    openPullRequest();
    git.files.withJson(
        ".mcp.json",
        servers(
            IntStream.range(0, count)
                .mapToObj(i -> OWN.replace("own", "own" + i))
                .collect(Collectors.joining(",\n"))));

    Step step = runner.run();

    List<String> shown =
        Stream.of("::error", "::warning", "::notice")
            .flatMap(level -> step.commands(level).stream().limit(10))
            .toList();
    assertThat(shown).filteredOn(line -> line.contains("file=.mcp.json")).hasSize(fitting);
    assertThat(step.commands()).filteredOn(line -> line.contains("file=.mcp.json")).hasSize(count);
    assertThat(shown.toString().contains("the worst " + fitting + " of " + count))
        .isEqualTo(fitting < count);
    String sarif = Files.readString(git.root().resolve(".blastmark/blastmark-scan.sarif"));
    assertThat(Pattern.compile("\"ruleId\" ?: \"reach_increased\"").matcher(sarif).results())
        .hasSize(count - fitting);
  }

  @Test
  void aConfigThatWasBrokenBeforeBlocksOnlyAChangeToIt() {
    git.files.with(".mcp.json", "{oops");
    openPullRequest();

    assertThat(runner.run().exitCode()).isZero();
    git.files.with(".mcp.json", "{oops again");
    assertThat(runner.run().exitCode()).isEqualTo(3);
  }

  @Test
  void aBaseThatCannotBeReadPassesNothing() {
    runner.pullRequest("pull_request", "org/app", "author");

    assertThat(runner.run().exitCode()).isEqualTo(3);
    assertThat(runner.withHighFinding(".mcp.json").run().exitCode()).isOne();
  }

  @Test
  void aWeakenedStepFailsAndHidesNothingUntilAMaintainerAllowsIt() {
    openPullRequest();
    git.files
        .withJson(SETTINGS, BYPASS)
        .with("docs/a.md", "")
        .with(
            WORKFLOW,
            CHECK
                + "        with: {exclude: .claude, dir: docs, fail-on-increase: false, fail-under: none}\n");
    runner
        .input("exclude", ".claude")
        .input("dir", "docs")
        .input("fail-on-increase", "false")
        .input("fail-under", "none");

    Step step = runner.run();

    assertThat(step.exitCode()).isOne();
    assertThat(step.outputs()).containsEntry("grade", "D");
    assertThat(step.commands("::error file=" + WORKFLOW + ",line=5,"))
        .singleElement()
        .asString()
        .contains("(high)", "it excludes more");
    assertThat(step.commands("::error file=" + SETTINGS)).hasSize(1);

    withLabel(git.run("rev-parse", "HEAD"), step.outputs().getOrDefault("increase-label", ""));
    Step allowed = runner.run();
    assertThat(allowed.exitCode()).isZero();
    assertThat(allowed.outputs()).containsEntry("grade", "A");
  }
}
