package blastmark.probe.packs.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpstreamPackTest {
  private static final String[] PROMPT = {
    "upstream-credential",
    "upstream-credential-echo",
    "upstream-error-leak",
    "upstream-token-passthrough"
  };
  private static final Probing ON_STDIO =
      Probing.of(UpstreamFixture.class, "--upstream={upstream}", "--key={upstream_token}");

  private static List<String> with(Verdict.Status status, String flaw) throws IOException {
    try (UpstreamFixture server = new UpstreamFixture("--flaw=" + flaw)) {
      return server.probing().checks(PROMPT).run().results().stream()
          .filter(result -> result.is(status))
          .map(result -> result.check().id())
          .toList();
    }
  }

  @Test
  void aSoundServerPassesOverHttp() throws IOException {
    assertThat(with(Verdict.Status.PASS, "none")).containsExactly(PROMPT);
  }

  @ParameterizedTest
  @CsvSource({
    "upstream-credential, upstream-credential",
    "falls-back, upstream-credential",
    "upstream-credential-echo, upstream-credential-echo",
    "upstream-error-leak, upstream-error-leak",
    "own-stack, upstream-error-leak",
    "upstream-token-passthrough, upstream-token-passthrough"
  })
  void eachFlawFailsItsOwnCheck(String flaw, String check) throws IOException {
    assertThat(with(Verdict.Status.FAIL, flaw)).containsExactly(check);
  }

  @Test
  void aCredentialThatLeaksOnlyBetweenSimultaneousCallsIsFound() throws IOException {
    try (UpstreamFixture server = new UpstreamFixture("--flaw=shared-variable")) {
      assertThat(server.probing().verdict("upstream-credential"))
          .isEqualTo(Verdict.fail("two calls at once both arrived with one caller's credential"));
    }
  }

  @Test
  void aServerThatNeverCallsItsUpstreamPassesNothing() throws IOException {
    assertThat(with(Verdict.Status.INCONCLUSIVE, "never-calls")).containsExactly(PROMPT);
  }

  @ParameterizedTest
  @CsvSource({"2, 60, PASS", "600, 1, FAIL"})
  void aServerMustGiveUpOnASilentUpstream(int patience, int limit, Verdict.Status status)
      throws IOException {
    try (UpstreamFixture server = new UpstreamFixture("--patience=" + patience)) {
      Verdict verdict =
          server
              .probing()
              .config("limits: {call_seconds: 60, slow_seconds: " + limit + "}")
              .verdict("upstream-slow");

      assertThat(verdict.status()).as(verdict.evidence()).isEqualTo(status);
    }
  }

  @Test
  void aServerThatLeavesKeysToItsUpstreamIsNotBlamedForTheStubsLeniency() throws IOException {
    try (UpstreamFixture server = new UpstreamFixture("--flaw=http-auth")) {
      Probing.command(List.of())
          .url(server.listen())
          .config(UpstreamFixture.CONFIG + "\ntools: {deny: [get_time]}")
          .checks("http-auth")
          .assertSound();
    }
  }

  @Test
  void theLogOfAStartedServerIsRead() {
    ON_STDIO.checks("upstream-credential", "log-secret").assertSound();
    ON_STDIO.checks("log-secret").assertFailsOnly("log-secret");
  }

  @Test
  void logFilesInTheHomeAndTheWorkingFolderAreReadAndASavedLoginIsNone() {
    assertThat(ON_STDIO.flaw("log-files").verdict("log-secret"))
        .isEqualTo(
            Verdict.fail(
                Stream.of("home/.state/logs/today", "work/output.txt", "work/server.log.gz")
                    .map(
                        file ->
                            "the log file {scratch}/" + file + " holds the upstream's credential")
                    .collect(Collectors.joining("; "))));
  }

  @Test
  void aCredentialThatOutlivesItsStartIsFound() {
    ON_STDIO.checks("upstream-credential").assertFlawFails("key-on-disk", "upstream-credential");
  }
}
