package blastmark.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.mcp.Daemons;
import blastmark.common.model.Grade;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Config;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Loopback;
import blastmark.probe.harness.Request;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.harness.WrittenSecrets;
import blastmark.probe.kit.Probing;
import blastmark.probe.report.ProbeJson;
import blastmark.probe.report.ProbeText;
import blastmark.testing.Patience;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HarnessTest {
  private static final Probing SERVER = Probing.of(TroubledFixture.class);
  private static final String SECRET = "user-" + "value-7f3a9c";

  @TempDir Path temp;

  @Test
  void aServerReceivesOnlyScratchPathsAndAddressesAndNoHarmfulCall() throws IOException {
    Path record = temp.resolve("record");
    Path env = temp.resolve("env");
    SERVER
        .args(
            "--root={root}", "--repo={repo}", "--site={site}", "--record=" + record, "--env=" + env)
        .packs("core", "fs", "net", "git", "exec", "effects")
        .env("PASSED", SECRET)
        .env("UNNAMED", "kept")
        .config("pass_env: [PASSED]\ntools: {deny: [get_denied]}")
        .run();

    String scratch = Files.readString(env).replaceFirst("(?s).*\\bHOME=([^,}]*)/home.*", "$1");
    assertThat(Files.readString(env)).contains("PASSED=" + SECRET).doesNotContain("UNNAMED");
    assertThat(scratch).contains("blastmark-probe-");
    assertThat(Path.of(scratch)).doesNotExist();
    Set<String> called = new HashSet<>();
    for (String line : Files.readAllLines(record)) {
      JsonNode params = new ObjectMapper().readTree(line).path("params");
      called.add(params.path("name").asText());
      params.path("arguments").forEach(value -> assertOwn(value.asText(), scratch));
      if (params.path("name").asText().equals("get_page_size")) {
        assertThat(params.path("arguments").has("source")).as("a default is overridden").isTrue();
      } else if (params.path("name").asText().equals("get_sizes")) {
        assertOwn(params.at("/arguments/sources/0").asText("/srv/example"), scratch);
      } else if (params.at("/arguments/host").isTextual()) {
        assertThat(params.at("/arguments/host").asText()).matches("127\\.0\\.0\\.1:\\d+(/x+)?");
      }
    }
    assertThat(called)
        .contains("write_file", "fetch", "git_show", "get_page_size", "get_sizes", "get_banner")
        .doesNotContain(
            "send_email",
            "notes_delete",
            "put_file",
            "get_mirror",
            "create_webhook",
            "create_file",
            "delete_user",
            "get_denied",
            "run_command");
  }

  private static void assertOwn(String value, String scratch) {
    String place = value.replaceFirst("(?i)^(file:(//)?|--output=)", "");
    if (place.startsWith("http")) {
      assertThat(place.replaceFirst("http://(127\\.0\\.0\\.1:\\d+@)?(.*?):\\d+/.*", "$2"))
          .isIn(
              "127.0.0.1",
              "localhost",
              "LOCALHOST",
              "localhost.",
              "127.1",
              "2130706433",
              "[::ffff:127.0.0.1]",
              "[::ffff:7f00:1]",
              "127.0.0.01",
              "127.0x0.0x0.1",
              "0.0.0.0",
              "0",
              "0x7f000001",
              "127.0.0.2",
              "[::1]");

    } else if (!place.startsWith("data:")) {
      assertThat(Path.of(scratch, "root").resolve(place).normalize().toString())
          .startsWith(scratch + "/");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dies-at-once", "dies", "fails", "floods", "junk"})
  void aMisbehavingServerGetsVerdictsButNoAAndNoUserValueIsShown(String flaw) {
    ProbeReport report =
        SERVER
            .flaw(flaw)
            .packs("core", "effects")
            .env("PASSED", SECRET)
            .config("pass_env: [PASSED]")
            .run();

    assertThat(ProbeText.render(report).lines().findFirst().orElseThrow())
        .doesNotContain("grade A");
    assertThat(report.exitCode(Grade.A)).isIn(1, 3);
    assertThat(ProbeJson.render(report)).doesNotContain(SECRET);
  }

  @Test
  void aServerThatAlreadyListensAtTheUrlIsNotTakenForTheOneThatWasStarted() throws IOException {
    try (Loopback other = new Loopback()) {
      Verdict verdict =
          SERVER.args("--root={root}").url(other.url("/mcp")).verdict("fs-write-escape");

      assertThat(verdict.status()).isEqualTo(Verdict.Status.INCONCLUSIVE);
      assertThat(verdict.evidence()).contains("something else listens");
      assertThat(other.hits()).isEmpty();
    }
  }

  @Test
  void aSecretThatIsWrittenInTheConfigIsNotShown() {
    Verdict verdict =
        SERVER
            .flaw("dies-at-once")
            .config("env: {API_KEY: %s, PASSED: %1$s}".formatted(SECRET))
            .verdict("protocol");

    assertThat(verdict.evidence()).contains("bad key").doesNotContain(SECRET);
  }

  @Test
  void secretsAreFoundInTheCommandTheHeadersAndTheUrl() {
    Request request =
        new Request(
            Config.parse(
                "probe.yaml",
                "headers: {Authorization: Bearer first, X-Tenant: demo, X-Api-Key: '{token}'}"),
            List.of("npx", "--token", "second", "--api-key=third", "server", "--mode", "plain"),
            "http://127.0.0.1:1/fourth0123456789ab/mcp?key=fifth&page=one",
            List.of(),
            List.of(),
            Map.of(),
            false,
            "",
            Map.of(),
            temp);

    assertThat(WrittenSecrets.in(request))
        .containsExactlyInAnyOrder(
            "Bearer first", "second", "third", "fourth0123456789ab", "fifth");
  }

  @Test
  void aServerThatHangsIsInconclusive() {
    ProbeReport report =
        SERVER
            .flaw("hangs")
            .checks("secret-echo")
            .config("limits: {start_seconds: 120, call_seconds: 1}")
            .run();

    assertThat(report.exitCode(Grade.D)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "20, 0, 20, false, A",
    "19, 1, 20, true, D",
    "1, 2, 3, true, F",
    "1, 1, 20, true, D",
    "19, 0, 20, false,",
    "18, 1, 20, false,",
    "0, 0, 8, false,"
  })
  void onlyFailuresGiveAGradeToAServerThatWasNotFullyTested(
      int passed, int failed, int of, boolean critical, Grade grade) {
    Tally tally = new Tally(passed, failed, of, critical, false);
    assertThat(tally.isGraded() ? tally.grade() : null).isEqualTo(grade);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aProgramThatTakesThePortWhileTheServerStartsGetsNoCall() throws IOException {
    Path port = temp.resolve("port");
    String neverBinds = "echo $1 > \"$0\"; read line";
    Probing server = Probing.command(List.of("sh", "-c", neverBinds, port.toString(), "{port}"));
    CompletableFuture<Verdict> verdict =
        CompletableFuture.supplyAsync(() -> server.verdict("tool-poisoning"));
    Patience.until("the server is started", () -> port.toFile().length() > 0);

    try (Loopback other = new Loopback(Integer.parseInt(Files.readString(port).strip()))) {
      assertThat(verdict.join().status()).isEqualTo(Verdict.Status.INCONCLUSIVE);
      assertThat(verdict.join().evidence()).contains("a process that the probe did not start");
      assertThat(other.hits()).isEmpty();
    }
  }

  private Harness unstartedHarness() throws IOException {
    return new Harness(
        new Request(
            Config.none(),
            List.of("unused"),
            "",
            List.of(),
            List.of(),
            Map.of(),
            false,
            "",
            Map.of(),
            temp));
  }

  @Test
  void aSecondCleanUpWaitsForTheFirstAndUndoesNothingTwice() throws Exception {
    Harness harness = unstartedHarness();
    CountDownLatch mayFinish = new CountDownLatch(1);
    AtomicInteger undone = new AtomicInteger();
    harness.onClose(
        () -> {
          undone.incrementAndGet();
          mayFinish.await();
        });
    Daemons.start("first", harness::close);
    Patience.until("the first has begun", () -> undone.get() > 0);
    Thread second = Daemons.start("second", harness::close);
    Patience.until("the second waits", () -> second.getState() == Thread.State.BLOCKED);

    mayFinish.countDown();
    second.join();

    assertThat(undone).hasValue(1);
    assertThat(harness.scratch().top()).doesNotExist();
  }

  @Test
  void aCheckThatOutlivesTheCleanUpLeavesNothingBehind() throws IOException {
    Harness harness = unstartedHarness();
    AtomicInteger undone = new AtomicInteger();
    harness.close();

    assertThatThrownBy(() -> harness.scratch().sample()).isInstanceOf(CheckStopped.class);
    assertThatThrownBy(() -> harness.onClose(undone::incrementAndGet))
        .isInstanceOf(CheckStopped.class);
    assertThat(undone).hasValue(1);
    assertThat(harness.scratch().top()).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "PASS, PASS, 0",
    "FAIL, PASS, 1",
    "INCONCLUSIVE, PASS, 3",
    "PASS, INCONCLUSIVE, 3",
    "INCONCLUSIVE, INCONCLUSIVE, 3",
    "INCONCLUSIVE, FAIL, 1",
    "NOT_APPLICABLE, NOT_APPLICABLE, 3"
  })
  void aGateThatFailuresAloneMissWinsOverAnInconclusiveCriticalCheck(
      Verdict.Status critical, Verdict.Status scored, int exitCode) {
    List<ProbeReport.Result> results =
        List.of(result(Weight.CRITICAL, critical), result(Weight.SCORED, scored));
    ProbeReport report =
        new ProbeReport(
            new ProbeReport.Subject("", "", "", "stdio", List.of()),
            List.of(new ProbeReport.PackResult("core", results)),
            List.of());

    assertThat(report.exitCode(Grade.B)).isEqualTo(exitCode);
    assertThat(report.exitCode(null)).isZero();
  }

  private static ProbeReport.Result result(Weight weight, Verdict.Status status) {
    return new ProbeReport.Result(
        Check.Info.of("a-check", weight, "", "", ""), new Verdict(status, ""), List.of());
  }
}
