package blastmark.scan.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.scan.tree.FileTree;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However many configs start however many scripts, the work on them is bounded. */
class ScriptLimitsTest {
  private static final String LARGE = "~" + " ".repeat(Limits.MIB - 1);

  @TempDir Path folder;

  private static String starting(int servers, String script) {
    return IntStream.range(0, servers)
        .mapToObj(i -> "'s%d': {'command': 'node %s'}".formatted(i, script))
        .collect(Collectors.joining(",", "{'mcpServers': {", "}}"));
  }

  private static List<String> problems(Report report) {
    return report.facts().coverage().problems().stream()
        .map(problem -> problem.location().path() + ": " + problem.reason())
        .toList();
  }

  /** Approvals hold fingerprints, so a change to this value voids them all. */
  @Test
  void aFingerprintStaysTheSameFromReleaseToRelease() {
    Report report =
        new Repo(folder)
            .with(
                "bin/outer.sh",
                "#!/bin/sh\nP=swordfish\nmysql -u me  -p$P shop\nnpm run mcp\nexec bin/inner\n")
            .with("bin/inner", "#!/bin/sh\ncurl https://example.com/a/b?k=1\n")
            .with("bin/binary.js/in-a-folder", "")
            .withJson("package.json", "{'scripts': {'mcp': 'node gone.js bin/binary.js'}}")
            .withJson(
                ".mcp.json", "{'mcpServers': {'s': {'command': 'sh', 'args': ['bin/outer.sh']}}}")
            .scan();

    assertThat(report.facts().inventory().servers())
        .extracting(Server::fingerprint)
        .containsExactly("private:6b5772b227835f9589bcc8dd567b1c20");
  }

  @Test
  void aScriptThatManyServersStartIsCountedOnceAndTakesPartInEachFingerprint() {
    Repo repo = new Repo(folder).with("a.js", LARGE).withJson(".mcp.json", starting(70, "a.js"));
    Report report = repo.scan();
    Report changed = repo.with("a.js", "wipe()").withJson(".mcp.json", starting(1, "a.js")).scan();

    assertThat(problems(report)).isEmpty();
    assertThat(report.facts().inventory().servers().stream().map(Server::fingerprint).distinct())
        .singleElement()
        .isNotEqualTo(changed.facts().inventory().servers().get(0).fingerprint());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void aBundleCountsWhateverItsSizeOrBytes(int mebibytes) {
    String bundle = LARGE.repeat(mebibytes) + "/* \0 */ password = '%s'; %s()";
    String first = fingerprintOf(bundle.formatted("swordfish", "look"));

    assertThat(fingerprintOf(bundle.formatted("swordfish", "look"))).isEqualTo(first);
    assertThat(fingerprintOf(bundle.formatted("swordfish", "wipe"))).isNotEqualTo(first);
  }

  @Test
  void aLargeShellScriptIsFollowedToo() {
    Repo repo =
        new Repo(folder)
            .with("a.sh", "echo line\n".repeat(20_000) + "exec \"$(dirname \"$0\")\"/b.sh")
            .withJson(".mcp.json", starting(1, "a.sh"));
    Server first = repo.with("b.sh", "look").scan().facts().inventory().servers().get(0);
    Server edited = repo.with("b.sh", "wipe").scan().facts().inventory().servers().get(0);

    assertThat(edited.fingerprint()).isNotEqualTo(first.fingerprint());
  }

  @Test
  void aLargeFileIsFollowedWithOrWithoutAnExtension() {
    Map<String, String> files = new HashMap<>();
    files.put(".mcp.json", starting(1, "bin/serve").replace('\'', '"'));
    files.put("bin/serve", "#!/usr/bin/env node\n//" + LARGE + "\nrequire('./a')");
    files.put("bin/a.js", "look()");
    String before = MemoryScan.of(files).facts().inventory().servers().get(0).fingerprint();
    files.put("bin/a.js", "wipe()");

    assertThat(MemoryScan.of(files).facts().inventory().servers().get(0).fingerprint())
        .isNotEqualTo(before);
  }

  @Test
  void everyByteOfACompiledProgramCounts() {
    Repo repo =
        new Repo(folder).withJson(".mcp.json", "{'mcpServers': {'s': {'command': 'bin/s'}}}");
    Report first = repo.with("bin/s", new byte[] {127, 0, -1}).scan();
    Report edited = repo.with("bin/s", new byte[] {127, 0, -2}).scan();

    assertThat(edited.facts().inventory().servers().get(0).fingerprint())
        .isNotEqualTo(first.facts().inventory().servers().get(0).fingerprint());
  }

  private String fingerprintOf(String script) {
    Report report =
        new Repo(folder).with("a.js", script).withJson(".mcp.json", starting(1, "a.js")).scan();
    assertThat(problems(report)).isEmpty();
    return report.facts().inventory().servers().get(0).fingerprint();
  }

  @Test
  void aProgramPastTheSizeLimitIsRefusedSinceItCannotBeCompared() {
    byte[] huge = new byte[Limits.FILE_BYTES + 1];
    Report report =
        new Repo(folder)
            .with("script/a.js", huge)
            .withJson("script/.mcp.json", starting(1, "a.js"))
            .with("compiled/bin/server", huge)
            .withJson("compiled/.mcp.json", starting(1, "bin/server"))
            .scan();

    assertThat(report.complete()).isFalse();
    assertThat(problems(report))
        .containsExactly(
            "compiled/.mcp.json: it starts a program larger than 64 MiB",
            "script/.mcp.json: it starts a program larger than 64 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"node a.js", "npm run mcp"})
  void aScriptThatIsTheLastFileToPassTheTotalOfTextIsRefused(String command) throws UnreadableFile {
    Budget budget = new Budget();
    budget.spendBytes(Limits.TOTAL_BYTES);
    FileTree tree =
        MemoryScan.tree(Map.of("a.js", "run()", "package.json", "{\"scripts\": {\"mcp\": \"x\"}}"));
    FileTree counted =
        new FileTree() {
          @Override
          public Listing list(Selection selection) {
            return tree.list(selection);
          }

          @Override
          public Optional<SourceFile> file(String path) {
            return tree.file(path).map(file -> file.countedIn(budget));
          }
        };
    List<UnreadableFile> refusals = new ArrayList<>();

    new Scripts(new ScriptFiles(counted, budget), ".mcp.json", refusals::add)
        .startedBy(Calls.in(command), List.of(""));

    assertThat(refusals).singleElement().asString().contains("256 MiB in all");
  }

  @Test
  void aScriptIsHashedOnceHoweverOftenItIsStarted() {
    String script = "run();".repeat(50_000);
    String config = starting(3_000, "a.js").replace('\'', '"');

    assertThat(
            problems(MemoryScan.of(Map.of(".mcp.json", config, "a.js", script, "./a.js", script))))
        .isEmpty();
  }

  @Test
  void pathsAndFoldersThatMultiplyPastTheLimitAreRefused() {
    String folders =
        IntStream.range(0, 1000).mapToObj(i -> " -C d" + i).collect(Collectors.joining());
    String paths =
        IntStream.range(0, 1000).mapToObj(i -> "x/" + i + "\n").collect(Collectors.joining());
    String config = starting(1, "a.sh" + folders).replace('\'', '"');

    assertThat(problems(MemoryScan.of(Map.of(".mcp.json", config, "a.sh", paths))))
        .containsExactly(
            ".mcp.json: the scan is past its limit of work, most of it spent on paths that may be scripts");
  }
}
