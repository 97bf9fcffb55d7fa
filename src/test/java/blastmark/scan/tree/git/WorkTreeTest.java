package blastmark.scan.tree.git;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.review.baseline.Base;
import blastmark.review.baseline.ChangeScan;
import blastmark.scan.Gates;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.change.Change;
import blastmark.scan.report.Format;
import blastmark.testing.Git;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkTreeTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String BYPASS = "{'permissions': {'defaultMode': 'bypassPermissions'}}";
  private static final String PAY = "{'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}}";

  @TempDir Path temp;

  @Test
  void aTrackedConfigIsReadWhereverItIsAndUntrackedOutputIsNot() {
    Git git = repository("packages/build", "dist", ".next", "node_modules/kept");
    git.commit();
    git.files.with(".gitignore", "build/\ndist/\ntarget/\n");
    bypassIn(git.files, "target", "dist/made", "node_modules/installed", "new/venv");

    assertThat(projects(scan(git.root(), false)))
        .containsExactly(".next", "dist", "new/venv", "node_modules/kept", "packages/build");
    assertThat(projects(scan(git.root().resolve("packages"), true))).containsExactly("build");
  }

  @ParameterizedTest
  @ValueSource(strings = {"packages/build", "dist", "target", "venv"})
  void aFolderThatIsNoCheckoutGetsNoFalseA(String folder) {
    bypassIn(new Repo(temp).with(".gitignore", folder), folder);
    assertThat(scan(temp, true).score().grade()).isEqualTo(Grade.D);
  }

  @Test
  void anIgnoredFolderThatIsScannedItselfIsReadWhole() {
    Git git = repository("download/app");
    git.files.with(".gitignore", "download/\n");
    git.commit();
    assertThat(projects(scan(git.root().resolve("download"), true))).containsExactly("app");
  }

  @ParameterizedTest
  @ValueSource(strings = {"vendor/lib", "web/node_modules/lib", ".github/a/node_modules/lib"})
  void otherPeoplesConfigsAreListedAndComparedAndCostNothing(String folder) {
    Git git = repository();
    git.commit();
    bypassIn(git.files, folder);
    git.files.withJson(folder + "/.mcp.json", PAY);
    git.commit();
    Report report = since(git, "HEAD~1");

    assertThat(report.score().points()).isEqualTo(100);
    assertThat(report.facts().inventory().servers()).hasSize(1);
    assertThat(Repo.findingIds(report)).contains("approvals_bypassed", "unchecked_money_tool");
    assertThat(report.findings()).extracting(Finding::severity).containsOnly(Severity.INFO);
    assertThat(new Gates(Grade.A, Severity.LOW, 0, false).judge(report).exitCode()).isZero();
    assertThat(change(report).increased()).isTrue();
  }

  @Test
  void aConfigThatLinksIntoVendoredCodeIsChargedInFull() throws IOException {
    Git git = repository("vendor/lib").link(".claude", "vendor/lib/.claude");
    git.commit();
    assertThat(scan(git.root(), true).score().grade()).isEqualTo(Grade.D);
  }

  @Test
  void aBaseIsReadByTheSameRuleAsTheCheckout() {
    Git git = repository("packages/build", "vendor/a", "node_modules/a", ".turbo");
    git.files.with(".gitignore", "scratch/\n");
    git.commit();
    bypassIn(git.files, "scratch/clone", "node_modules/b");
    Change change = change(since(git, "HEAD"));

    assertThat(change.increases()).isEmpty();
    assertThat(change.decreases()).isEmpty();
  }

  @Test
  void ciLeavesOutIgnoredFoldersButNeverAClientsOwnOrATrackedOne() {
    Git git = repository("forced/app");
    git.commit();
    git.files.with(".gitignore", "scratch/\nforced/\n.claude/\n").with(".git/info/exclude", "mine");
    bypassIn(git.files, ".", "scratch/other-clone", "forced/made", "mine", "new");

    assertThat(projects(scan(git.root(), true))).containsExactly(".", "forced/app", "new");
    assertThat(projects(scan(git.root(), false))).hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha1 2", "sha1 4", "sha1 2 split", "sha256 2", "sha256 4 split"})
  void theIndexListsWhatGitLists(String kind) {
    Git git = new Git(temp);
    git.run("init", "--quiet", "--object-format=" + kind.split(" ", -1)[0]);
    bypassIn(git.files, "a", "a/" + "long".repeat(50) + "/" + "name".repeat(50), "b", "y y", "z");
    // Enough for a split index to mark its changes with runs of words.
    IntStream.range(0, 200).forEach(i -> git.files.with("many/" + i, ""));
    git.commit();
    git.run("config", "splitIndex.maxPercentChange", "100");
    git.run(
        "update-index",
        "--index-version=" + kind.split(" ", -1)[1],
        kind.endsWith("split") ? "--split-index" : "--no-split-index");
    git.run("rm", "--quiet", "-r", "b/" + SETTINGS, "many");
    git.run("update-index", "--skip-worktree", "z/" + SETTINGS);
    git.files.with("c/new", "").with("y y/" + SETTINGS, "Changed.");
    git.run("add", "c", "y y");

    List<Index.Entry> index =
        LocalRepository.around(git.root()).flatMap(Index::of).orElseThrow().entries();
    assertThat(index)
        .map(
            entry ->
                (entry.isLeftOut() ? "S" : "H") + " 100644 " + entry.id() + " 0\t" + entry.path())
        .containsExactlyInAnyOrder(git.run("ls-files", "-t", "-s", "-z").split("\0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--index-version=4", "--split-index"})
  void everyKindOfIndexTellsTrackedFoldersFromIgnoredOnes(String option) {
    Git git = repository("build", ".next");
    git.commit();
    git.files.with(".gitignore", "build/\n.next/\ndist/\nscratch/\n");
    bypassIn(git.files, "scratch", "dist");
    git.run("update-index", option);
    Report report = scan(git.root(), true);
    assertThat(projects(report)).containsExactly(".next", "build");
    assertThat(report.complete()).isTrue();

    git.run("add", "--force", "dist");
    assertThat(projects(scan(git.root(), false))).contains("dist");
  }

  @ParameterizedTest
  @ValueSource(strings = {"split", "sparse", "sha256"})
  void aStagedConfigCountsAndAnIgnoredCloneDoesNotWhateverTheIndex(String kind) {
    Git git = new Git(temp);
    git.run("init", "--quiet", "--object-format=" + (kind.equals("sha256") ? kind : "sha1"));
    git.files.with(".gitignore", "scratch/\nforced/\n").with("left-out/a.txt", "");
    git.commit();
    if (kind.equals("split")) {
      git.run("update-index", "--split-index");
    } else if (kind.equals("sparse")) {
      git.run("sparse-checkout", "set", "--sparse-index", ".next", "forced", "scratch");
    }
    bypassIn(git.files, ".next", "forced", "scratch/clone");
    git.run("add", "--force", ".next", "forced");

    assertThat(projects(scan(temp, true))).containsExactly(".next", "forced");
  }

  @Test
  void aRepositoryWithSha256IdsIsRead() {
    Git git = new Git(temp);
    git.run("init", "--quiet", "--object-format=sha256");
    bypassIn(git.files, ".next");
    git.commit();
    Report report = scan(temp, true);
    assertThat(projects(report)).containsExactly(".next");
    assertThat(report.complete()).isTrue();

    // Files that are nearly alike are packed as deltas.
    String rules =
        "{'permissions': {'allow': ['Bash']}, 'description': '" + "words ".repeat(99) + "%s'}";
    git.files
        .withJson("a/" + SETTINGS, rules.formatted("a"))
        .withJson("b/" + SETTINGS, rules.formatted("bb"));
    git.commit();
    git.run("gc", "--quiet");
    List<Finding> whole = scan(temp, true).findings();
    git.run("sparse-checkout", "set", "--sparse-index", "other");
    Report sparse = since(git, "HEAD~1");
    assertThat(temp.resolve("a")).doesNotExist();
    assertThat(sparse.complete()).isTrue();
    assertThat(sparse.findings()).hasSize(3).isEqualTo(whole);
    assertThat(change(sparse).increased()).isTrue();
  }

  @Test
  void aDamagedOrMissingIndexHidesNoTrackedConfig() throws IOException {
    Git git = repository(".next");
    git.commit();
    Path index = git.root().resolve(".git/index");
    byte[] cutShort = Arrays.copyOf(Files.readAllBytes(index), 90);
    byte[] claimsMillions = Files.readAllBytes(index);
    claimsMillions[8] = 1;
    for (byte[] damaged : List.of(cutShort, claimsMillions, new byte[0])) {
      Files.write(index, damaged);
      assertThat(projects(scan(git.root(), true))).containsExactly(".next");
    }
    Files.delete(index);
    assertThat(projects(scan(git.root(), true))).containsExactly(".next");
  }

  @Test
  void worktreesAndSubmodulesAreReadByTheirOwnIndex() {
    Git library = Git.init(temp.resolve("library"));
    bypassIn(library.files, ".next");
    library.commit();
    Git git = repository(".turbo");
    git.commit();
    git.run("worktree", "add", "--quiet", temp.resolve("second").toString());
    git.run("submodule", "--quiet", "add", library.root().toString(), "build/library");
    git.files.with(".gitignore", "build/\n");
    git.commit();

    assertThat(projects(scan(temp.resolve("second"), true))).containsExactly(".turbo");
    Report report = since(git, "HEAD");
    assertThat(projects(report)).containsExactly(".turbo", "build/library/.next");
    assertThat(change(report).increases()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--no-sparse-index", "--sparse-index", "--split-index"})
  void whatASparseCheckoutLeftOutIsReadFromGit(String option) {
    Git git = repository("apps/api", "apps/old");
    git.files
        .withJson(SETTINGS, "{'permissions': {'allow': ['Bash(./tools/ship.sh)']}}")
        .with("tools/ship.sh", "terraform destroy -auto-approve\n")
        .with("apps/web/index.js", "");
    git.commit();
    List<Finding> whole = scan(git.root(), true).findings();
    if (option.equals("--split-index")) {
      git.run("sparse-checkout", "set", "--cone", "apps/web");
      git.run("update-index", option);
    } else {
      git.run("sparse-checkout", "set", "--cone", option, "apps/web");
    }
    Report report = since(git, "HEAD");

    assertThat(git.root().resolve("apps/api")).doesNotExist();
    assertThat(report.complete()).isTrue();
    assertThat(report.findings()).isEqualTo(whole).anyMatch(f -> f.message().contains("terraform"));
    assertThat(change(report).decreases()).isEmpty();
    assertThat(
            projects(
                Scanner.scan(
                    ScanRequest.of(git.root().resolve("apps")).excluding(List.of("/old")))))
        .containsExactly("api");
  }

  @Test
  void aLeftOutConfigThatAPartialCloneLacksMakesTheScanIncomplete() {
    Git origin = repository("api");
    origin.files.with("web/.env", "PORT=1\n");
    origin.commit();
    origin.run("config", "uploadpack.allowFilter", "true");
    Path clone = temp.resolve("clone");
    origin.run(
        "clone", "-q", "--sparse", "--filter=blob:none", "file://" + origin.root(), "../clone");

    assertThat(scan(clone, true).facts().coverage().problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.location().path()).isEqualTo("api/" + SETTINGS);
              assertThat(problem.reason()).contains("sparse checkout");
            });
  }

  @Test
  void copiesInClaudesWorktreesAreChargedOnceAndWhatTheyAddIsCharged() {
    Repo repo = new Repo(temp).with(".gitignore", ".claude/worktrees/\n");
    Stream.Builder<Integer> points = Stream.builder();
    for (String folder : List.of("", ".claude/worktrees/one/", ".claude/worktrees/two/")) {
      repo.withJson(folder + SETTINGS, "{'permissions': {'allow': ['Bash(git push:*)']}}")
          .withJson(folder + ".mcp.json", "{'mcpServers': {'own': {'command': './own'}}}");
      points.add(scan(temp, true).score().points());
    }
    assertThat(points.build().distinct()).singleElement().isNotEqualTo(100);

    bypassIn(repo, ".claude/worktrees/two");
    assertThat(scan(temp, true).score().grade().isBelow(Grade.C)).isTrue();
  }

  @Test
  void aFolderThatTheFirstReleaseSkippedIsNoIncreaseAgainstItsReport() throws IOException {
    Git git = repository();
    String json = Format.JSON.render(scan(git.root(), true));
    Path saved = temp.resolve("saved.json");
    Files.writeString(saved, json.replaceFirst("(\"formula_version\" ?: ?)\\d+", "$11"));
    bypassIn(git.files, "packages/build");
    Report report = ChangeScan.sinceReport(ScanRequest.of(git.root()), saved, List.of());

    assertThat(change(report).increases()).isEmpty();
    Gates gate = new Gates(null, null, null, false).failingOnIncrease(Severity.LOW);
    assertThat(gate.judge(report).exitCode()).isEqualTo(3);
  }

  private Git repository(String... projects) {
    Git git = Git.init(temp.resolve("repository"));
    bypassIn(git.files, projects);
    return git;
  }

  private static void bypassIn(Repo repo, String... projects) {
    Stream.of(projects).forEach(project -> repo.withJson(project + "/" + SETTINGS, BYPASS));
  }

  private static Report scan(Path folder, boolean ci) {
    return Scanner.scan(ScanRequest.of(folder).skippingIgnoredFolders(ci));
  }

  private static Report since(Git git, String revision) {
    ScanRequest request = ScanRequest.of(git.root()).skippingIgnoredFolders(true);
    return new ChangeScan(request, Base.local(git.root(), revision)).run();
  }

  private static Change change(Report report) {
    return Objects.requireNonNull(Objects.requireNonNull(report.comparison()).change());
  }

  private static List<String> projects(Report report) {
    return report.facts().agents().stream()
        .map(Agent::id)
        .map(id -> id.replace("claude_code:", ""))
        .sorted()
        .toList();
  }
}
