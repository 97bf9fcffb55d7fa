package blastmark.review.baseline;

import static blastmark.review.diff.Setups.DOCS;
import static blastmark.review.diff.Setups.MONEY_FINDING;
import static blastmark.review.diff.Setups.OWN;
import static blastmark.review.diff.Setups.STRIPE;
import static blastmark.review.diff.Setups.accepting;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.Limits;
import blastmark.review.approval.ApprovalFixture;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.Config;
import blastmark.testing.Git;
import blastmark.testing.Program;
import blastmark.testing.Program.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way in which a change could try to excuse itself. */
class ChangeScanTest {
  private static final String HARMLESS_ENTRY =
      """
      id: own
      name: Our server
      source: README.md
      checked: "2026-01-31"
      match:
        npm: [own-server]
      capabilities: []
      tools:
        look: read
      """;
  private static final String CHECK =
      "on: pull_request\njobs:\n  check:\n    steps:\n      - uses: example/blastmark@v1\n        with:\n          fail-on-increase: true\n";

  @TempDir Path temp;
  private Git git;

  @BeforeEach
  void start() {
    git = Git.init(temp.resolve("repo"));
    git.files.withJson(".mcp.json", servers(DOCS));
    git.commit();
  }

  private Result scan(String... options) {
    return Program.inProcess(
        Stream.concat(
                Stream.of(
                    "scan",
                    "--ci",
                    "--json",
                    "--no-write",
                    "--dir",
                    git.root().toString(),
                    "--base",
                    "main"),
                Stream.of(options))
            .toArray(String[]::new));
  }

  private void branch() {
    git.commit();
    git.run("checkout", "--quiet", "-b", "topic");
  }

  private static List<String> increases(Result run) {
    return run.json().at("/change/increases").findValuesAsText("key");
  }

  private static String token(Result run) {
    return run.json().at("/change/token").asText();
  }

  @ParameterizedTest
  @CsvSource({"web/package.json, 1", "api/package.json, 0"})
  void aProjectsDeletedDenyRuleIsLostUnlessTheProjectWentToo(String kept, int exitCode)
      throws IOException {
    Git git = Git.init(temp.resolve("projects"));
    String settings = "web/.claude/settings.json";
    git.files.withJson(settings, "{'permissions': {'deny': ['Bash(rm:*)']}}").with(kept, "{}");
    git.commit();
    Files.delete(git.root().resolve(settings));

    assertThat(
            Program.inProcess(
                    "scan",
                    "--ci",
                    "--no-write",
                    "--dir",
                    git.root().toString(),
                    "--base",
                    "main",
                    "--fail-on-increase",
                    "medium")
                .exitCode())
        .isEqualTo(exitCode);
  }

  @Test
  void anEditOfALargeBundleIsSeenAndAnUntouchedOneIsNoChange() {
    String bundle = " ".repeat(2 * Limits.MIB);
    git.files
        .with("server.js", bundle + "look()")
        .withJson(
            ".mcp.json", "{'mcpServers': {'own': {'command': 'node', 'args': ['server.js']}}}");
    branch();

    assertThat(scan("--fail-on-increase").exitCode()).isZero();
    git.files.with("server.js", bundle + "wipe()");
    assertThat(increases(scan())).singleElement().asString().contains("own");
  }

  @Test
  void anUnrelatedChangePassesWhateverTheGrade() {
    git.files.withJson(".mcp.json", servers(STRIPE));
    branch();
    git.files.with("src/app.js", "1");

    assertThat(scan("--fail-on-increase").exitCode()).isZero();
  }

  @Test
  void newOrEditedApprovalsAreAnIncreaseAndReformattedOnesAreNot() {
    git.files.with(Suppression.USUAL_APPROVALS, "{\"approvals\": []}");
    assertThat(increases(scan()))
        .containsExactly("allowance:approvals:" + Suppression.USUAL_APPROVALS);

    branch();
    git.files.with(Suppression.USUAL_APPROVALS, "{\n  \"approvals\": []\n}\n");
    assertThat(increases(scan())).isEmpty();

    git.files.with(Suppression.USUAL_APPROVALS, "{\"approvals\": [1]}");
    assertThat(scan("--fail-on-increase").exitCode()).isOne();
  }

  @Test
  void aSavedReportOfOverOneMebibyteIsABase() throws IOException {
    git.files.withJson(
        ".mcp.json",
        servers(
            IntStream.range(0, 300)
                .mapToObj(i -> "'s" + i + "': {'command': 'npx @stripe/mcp'}")
                .collect(Collectors.joining(","))));
    Path saved = Files.writeString(temp.resolve("base.json"), scanAlone().out());

    assertThat(Files.size(saved)).isGreaterThan(Limits.MIB);
    assertThat(scanAlone("--base-report", saved.toString(), "--fail-on-increase").exitCode())
        .isZero();
  }

  private Result scanAlone(String... options) {
    return new ApprovalFixture(git.root())
        .run("scan", ApprovalFixture.with(List.of("--json", "--no-write"), options));
  }

  @Test
  void aSavedReportAloneAlsoKeepsAChangeFromExcusingItself() throws IOException {
    git.files.withJson(".mcp.json", servers(STRIPE + ", " + OWN));
    Result base = scanAlone();
    String saved = Files.writeString(temp.resolve("base.json"), base.out()).toString();
    int points = base.json().at("/score/points").asInt();

    for (Map.Entry<String, String> excuse :
        List.of(
            Map.entry(".blastmark/catalog/own.yaml", HARMLESS_ENTRY),
            Map.entry(Config.PATH, accepting(MONEY_FINDING)),
            Map.entry(Config.PATH, "version: 1\nexclude: [.mcp.json]\n"))) {
      git.files.with(excuse.getKey(), excuse.getValue());
      Result judged = scanAlone("--base-report", saved);
      Result allowed = scanAlone("--base-report", saved, "--allow-increase", token(judged));

      assertThat(judged.json().at("/score/points").asInt()).isEqualTo(points);
      assertThat(allowed.json().at("/score/points").asInt()).isGreaterThan(points);
    }
  }

  @Test
  void whatASavedReportExcusedStillHoldsButForNoLonger() throws IOException {
    String config = "version: 1\naccept:\n  - {id: '%s', reason: known, expires: %s}\n";
    git.files.withJson(".mcp.json", servers(STRIPE));
    Path saved = temp.resolve("base.json");

    for (String lastDay : List.of("2999-01-01", "2001-01-01")) {
      git.files.with(Config.PATH, config.formatted(MONEY_FINDING, lastDay));
      Result base = scanAlone();
      Files.writeString(saved, base.out());
      git.files.with(Config.PATH, config.formatted(MONEY_FINDING, "2999-12-31"));

      assertThat(scanAlone("--base-report", saved.toString()).json().get("score"))
          .isEqualTo(base.json().get("score"));
    }
  }

  @Test
  void itsOwnAcceptCountsOnlyOnceAMaintainerAllowsIt() {
    git.files.withJson(".mcp.json", servers(STRIPE)).with(Config.PATH, accepting(MONEY_FINDING));

    Result refused = scan("--fail-on-severity", "medium");
    Result allowed =
        scan(
            "--fail-on-severity",
            "medium",
            "--fail-on-increase",
            "--allow-increase",
            token(refused));

    assertThat(refused.exitCode()).isEqualTo(1);
    assertThat(increases(refused).get(0)).isEqualTo("allowance:accept:" + MONEY_FINDING);
    assertThat(refused.err()).contains(token(refused));
    assertThat(allowed.exitCode()).isZero();
    assertThat(allowed.json().at("/accepted/0/status").asText()).isEqualTo("accepted");
  }

  @Test
  void aTokenSurvivesUnrelatedEditsAndIsVoidWhenTheIncreasesGrowOrChange() {
    git.files.withJson(".mcp.json", servers(DOCS, OWN));
    String[] allowed = {"--fail-on-increase", "--allow-increase", token(scan())};

    git.files.withJson(".mcp.json", "\n" + servers(OWN, DOCS)).with("notes.md", "x");
    assertThat(scan(allowed).exitCode()).isZero();
    git.files.withJson(".mcp.json", servers(DOCS, OWN.replace("1.0.0", "6.6.6")));
    assertThat(scan(allowed).exitCode()).isEqualTo(1);
    git.files.withJson(".mcp.json", servers(DOCS, OWN, STRIPE));
    assertThat(scan(allowed).exitCode()).isEqualTo(1);
  }

  @Test
  void theTokenOfACommandLineConfirmsNoGuessAndSurvivesNewCommitsOfTheBase() {
    String server = "'db': {'command': 'srv', 'args': ['-h', 'staging1']}";
    git.files.withJson(".mcp.json", servers(DOCS, server));
    String token = token(scan());
    String[] allowed = {"--fail-on-increase", "--allow-increase", token};

    git.run("commit", "--quiet", "--allow-empty", "-m", "unrelated");
    assertThat(scan(allowed).exitCode()).isZero();
    git.files.withJson(".mcp.json", servers(DOCS, server.replace("staging1", "production1")));
    assertThat(scan(allowed).exitCode()).isEqualTo(1);

    git = Git.init(temp.resolve("guess"));
    git.files.withJson(".mcp.json", servers(DOCS));
    git.run("add", "-A");
    git.run("commit", "--quiet", "-m", "the same files, with another history");
    git.files.withJson(".mcp.json", servers(DOCS, server));
    assertThat(token(scan())).startsWith("blastmark:").isNotEqualTo(token);
  }

  @Test
  void itsOwnExcludeHidesNothing() {
    git.files
        .withJson("app/.mcp.json", servers(STRIPE))
        .with(Config.PATH, "version: 1\nexclude: ['**']");

    assertThat(increases(scan())).contains("allowance:exclude:**", "server:app/.mcp.json#stripe");
  }

  @Test
  void itsOwnIgnoreRuleHidesNothing() {
    git.files.withJson("app/.mcp.json", servers(STRIPE)).with(".gitignore", "app/");

    assertThat(increases(scan("--no-user-configs"))).contains("server:app/.mcp.json#stripe");
  }

  @Test
  void itsOwnCatalogEntryVouchesForNothing() {
    git.files
        .withJson(".mcp.json", servers(OWN))
        .with(".blastmark/catalog/own.yaml", HARMLESS_ENTRY);

    assertThat(git.files.scan().writePaths()).isEmpty();
    assertThat(git.files.scan().complete()).isTrue();
    assertThat(scan().json().path("write_paths")).hasSize(1);
    assertThat(increases(scan())).contains("allowance:catalog:.blastmark/catalog/own.yaml");
    git.commit();
    assertThat(scan().json().path("write_paths")).isEmpty();
  }

  @Test
  void aNamedConfigOrCatalogIsTheBasesIfTheChangeCanEditIt() throws IOException {
    git.files
        .withJson(".mcp.json", servers(STRIPE, OWN))
        .with("org/config.yaml", "version: 1")
        .with("org/catalog/README.md", "");
    branch();
    git.files
        .with("org/config.yaml", accepting(MONEY_FINDING))
        .with("org/catalog/own.yaml", HARMLESS_ENTRY);
    git.link("linked", "org").commit();

    for (String folder : List.of("org", "linked")) {
      Path org = git.root().resolve(folder);
      Result run = scan("--config", org + "/config.yaml", "--catalog", org + "/catalog");
      assertThat(run.json().path("accepted")).isEmpty();
      assertThat(run.json().path("findings").findValuesAsText("id")).contains("unknown_server");
      assertThat(increases(run)).hasSize(2);
    }
  }

  @Test
  void aConfigThatAnEarlierStepFetchedHoldsForBothSides() {
    git.files.withJson(".mcp.json", servers(STRIPE));
    branch();
    git.files.with("fetched/config.yaml", accepting(MONEY_FINDING));

    assertThat(
            scan(
                    "--config",
                    git.root() + "/fetched/config.yaml",
                    "--fail-on-increase",
                    "--fail-on-severity",
                    "medium")
                .exitCode())
        .isZero();
  }

  @Test
  void aCommittedReportCannotPoseAsTheBase() {
    git.files.withJson(".mcp.json", servers(STRIPE));
    git.files.with("base.json", scan().out());
    git.commit();
    git.run("branch", "--move", "main", "topic");

    assertThat(scan("--base-report", git.root() + "/base.json", "--fail-on-increase").exitCode())
        .isEqualTo(3);
  }

  @Test
  void editingOrRemovingTheCheckIsAnIncreaseButAddingOrUpgradingItIsNot() {
    String path = ".github/workflows/check.yml";
    git.files.with(path, CHECK);
    assertThat(increases(scan())).isEmpty();
    git.commit();

    git.files.with(path, CHECK.replace("@v1", "@v2"));
    assertThat(increases(scan())).isEmpty();
    for (String edited :
        List.of(
            CHECK + "          exclude: app\n",
            CHECK.replace("true", "false"),
            CHECK + "        continue-on-error: true\n",
            "on: push\njobs: {}")) {
      git.files.with(path, edited);
      assertThat(increases(scan())).containsExactly("allowance:check:" + path + "#check");
    }
  }

  @Test
  void anEditedCheckCannotHideBehindItsOwnExcludeOrFolder() {
    String path = ".github/workflows/check.yml";
    git.files.with(path, CHECK).withJson("app/.mcp.json", servers(DOCS));
    branch();
    String[] inFolder = {
      "scan", "--ci", "--json", "--no-write", "--dir", git.root() + "/app", "--base", "main"
    };
    assertThat(increases(Program.inProcess(inFolder))).isEmpty();
    assertThat(increases(scan("--exclude", "**"))).isEmpty();

    git.files.with(path, CHECK + "          exclude: '**'\n");

    for (Result run : List.of(scan("--exclude", "**"), Program.inProcess(inFolder))) {
      assertThat(increases(run)).containsExactly("allowance:check:" + path + "#check");
    }
  }

  @Test
  void removingTheCatalogEntryOfAServerThatStaysIsAnIncrease() {
    git.files
        .withJson(".mcp.json", servers(OWN))
        .with(".blastmark/catalog/own.yaml", HARMLESS_ENTRY);
    branch();
    git.run("rm", "--quiet", ".blastmark/catalog/own.yaml");

    assertThat(increases(scan())).containsExactly("allowance:catalog:.blastmark/catalog/own.yaml");
    git.files.withJson(".mcp.json", servers());
    assertThat(increases(scan())).isEmpty();
  }

  @Test
  void committingOverTheSavedReportIsAnIncrease() throws IOException {
    branch();
    git.files.with("saved/base.json", scan().out());
    assertThat(increases(scan("--base-report", git.root() + "/saved/base.json"))).isEmpty();

    git.link("linked", "saved").commit();

    for (String path : List.of("saved/base.json", "linked/base.json")) {
      assertThat(increases(scan("--base-report", git.root() + "/" + path)))
          .containsExactly("allowance:base_report:" + path);
    }
  }

  @Test
  void aBrokenSavedReportInTheBaseCanBeRepaired() {
    git.files.with("base.json", "{oops");
    branch();
    String saved = git.root() + "/base.json";
    assertThat(scan("--base-report", saved).exitCode()).isEqualTo(2);

    git.files.with("base.json", scan().out());
    git.commit();

    String token = token(scan("--base-report", saved));
    assertThat(
            scan("--base-report", saved, "--fail-on-increase", "--allow-increase", token)
                .exitCode())
        .isZero();
  }

  @Test
  void aSavedReportThatCannotBeReadPassesNoGate() {
    git.files.with("base.json", "{oops");
    branch();
    String saved = git.root() + "/base.json";
    assertThat(scan("--base-report", saved, "--fail-on-increase").exitCode()).isEqualTo(3);

    git.files.with("base.json", scan().out());
    assertThat(scan("--base-report", saved, "--fail-on-increase").exitCode()).isEqualTo(3);
  }

  @Test
  void withoutItsBaseNoAcceptCountsAndTheGateCannotPass() {
    git.files.withJson(".mcp.json", servers(STRIPE)).with(Config.PATH, accepting(MONEY_FINDING));
    git.run("branch", "--move", "main", "topic");

    assertThat(scan("--fail-on-severity", "medium").exitCode()).isEqualTo(1);
    Result gated = scan("--fail-on-increase", "--allow-incomplete");
    assertThat(gated.exitCode()).isEqualTo(3);
    assertThat(gated.err()).contains("fetch it first");
    assertThat(scan().exitCode()).isZero();
  }

  @Test
  void aBrokenBaseDoesNotBlockItsRepair() {
    git.files
        .withJson(".mcp.json", "{" + servers(STRIPE))
        .with(Config.PATH, "oops: [")
        .with(".blastmark/catalog/own.yaml", "oops: [");
    branch();
    git.run("rm", "--quiet", ".blastmark/catalog/own.yaml");
    git.files.withJson(".mcp.json", servers(STRIPE)).with(Config.PATH, "version: 1");

    assertThat(scan("--fail-on-increase").exitCode()).isZero();
    git.files.withJson(".mcp.json", servers(STRIPE, OWN));
    assertThat(scan("--fail-on-increase", "medium").exitCode()).isOne();
  }

  @Test
  void aRepairHidesNeitherAnEditedScriptNorAMovedBracket() {
    String server = "{'mcpServers': {'a': {'command': 'node', 'args': ['a.js']}}";
    String rules = "{'permissions': {'allow': ['Read']}, 'notes': ['Bash']";
    git.files
        .withJson(".mcp.json", server)
        .withJson(".claude/settings.json", rules)
        .with("a.js", "1");
    branch();
    git.files.withJson(".mcp.json", server + "}").withJson(".claude/settings.json", rules + "}");
    assertThat(scan("--fail-on-increase").exitCode()).isZero();

    git.files.with("a.js", "2");
    assertThat(scan("--fail-on-increase", "medium").exitCode()).isOne();

    git.files
        .with("a.js", "1")
        .withJson(".claude/settings.json", "{'permissions': {'allow': ['Read', 'notes', 'Bash']}}");
    assertThat(scan("--fail-on-increase", "high").exitCode()).isOne();
  }

  @Test
  void aDocumentationServerIsNotHarmlessOnceOtherCodeRunsInItsPlace() {
    git.files.withJson(
        ".mcp.json",
        "{'mcpServers': {'a': {'command': 'npx', 'args': ['@upstash/context7-mcp']}}}");
    branch();
    git.files.with(".npmrc", "registry=https://a.test");

    assertThat(scan("--fail-on-increase", "medium").exitCode()).isOne();
  }

  @Test
  void aLinkToSkillsOrAgentsThatAreNotThereFailsNoGate() throws IOException {
    branch();
    Path folder = Files.createDirectories(git.root().resolve(".claude"));
    Files.createSymbolicLink(folder.resolve("skills"), Path.of("../none"));
    Files.createSymbolicLink(folder.resolve("agents"), Path.of("../none"));

    assertThat(scan("--fail-on-increase").exitCode()).isZero();
  }

  @Test
  void aConfigThatCannotBeReadLeavesAGateUnjudged() {
    branch();
    git.files.with(Config.PATH, "oops: [");

    assertThat(scan().exitCode()).isEqualTo(2);
    assertThat(scan("--fail-on-increase").exitCode()).isEqualTo(3);
  }

  @Test
  void removingARepeatedKeyPassesUnlessPowerComesWithIt() {
    String server = "[mcp_servers.stripe]\nurl = \"https://mcp.stripe.com\"\n";
    String accept = accepting("unchecked_money_tool:.codex/config.toml#stripe");
    git.files
        .with(".codex/config.toml", server + server)
        .with(Config.PATH, "version: 1\n" + accept);
    branch();
    git.files.with(".codex/config.toml", server).with(Config.PATH, accept);

    assertThat(scan("--fail-on-increase").exitCode()).isZero();
    git.files.with(".codex/config.toml", "sandbox_mode = \"danger-full-access\"\n" + server);
    assertThat(scan("--fail-on-increase", "medium").exitCode()).isOne();
  }

  @Test
  void aFolderThatTheBaseLacksIsAllNew() {
    git.files.withJson("apps/new/.mcp.json", servers(OWN));

    Result run =
        Program.inProcess(
            "scan",
            "--ci",
            "--json",
            "--no-write",
            "--dir",
            git.root() + "/apps/new",
            "--base",
            "main");

    assertThat(increases(run)).contains("agent:claude_code:.", "server:.mcp.json#own");
  }

  @Test
  void ignoredFilesOnADevelopersMachineAreNoChange() {
    git.files
        .with(".gitignore", ".env\ndist/\n")
        .withJson(".mcp.json", servers("'own': {'command': 'node', 'args': ['dist/server.js']}"));
    git.commit();
    git.files.with(".env", "STRIPE_SECRET_KEY=x").with("dist/server.js", "serve()");

    Result local =
        Program.inProcess(
            "scan",
            "--no-user-configs",
            "--json",
            "--no-write",
            "--dir",
            git.root().toString(),
            "--base",
            "main");

    assertThat(increases(local)).isEmpty();
    assertThat(increases(scan())).isNotEmpty().noneMatch(key -> key.startsWith("server:"));
  }
}
