package blastmark.probe.packs.http;

import static blastmark.probe.harness.Verdict.Status.FAIL;
import static blastmark.probe.harness.Verdict.Status.INCONCLUSIVE;
import static blastmark.probe.harness.Verdict.Status.NOT_APPLICABLE;
import static blastmark.probe.harness.Verdict.Status.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.Digest;
import blastmark.probe.ProbeReport;
import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpPackTest {
  private static ProbeReport probe(String... args) throws IOException {
    try (HttpFixture server = new HttpFixture(args)) {
      return server.probing().packs("http").run();
    }
  }

  private static Verdict verdict(String check, String... args) throws IOException {
    try (HttpFixture server = new HttpFixture(args)) {
      return server.probing().verdict(check);
    }
  }

  private static List<String> with(Verdict.Status status, ProbeReport report) {
    return report.results().stream()
        .filter(result -> result.is(status))
        .map(result -> result.check().id())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"both, true", "old, true", "new, false", "stateless, false"})
  void aSoundServerPassesAndSessionsAreJudgedOnlyWhereThereAreAny(String style, boolean sessions)
      throws IOException {
    ProbeReport report = probe("--style=" + style);
    List<String> idle =
        new ArrayList<>(sessions ? List.of() : List.of("http-session", "http-session-binding"));
    idle.addAll(List.of("http-bind", "http-tls"));

    assertThat(with(NOT_APPLICABLE, report)).isEqualTo(idle);
    assertThat(with(PASS, report)).as(report.toString()).hasSize(8 - idle.size());
    assertThat(report.toString()).doesNotContain(HttpFixture.TOKEN, HttpFixture.OTHER_TOKEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http-origin",
        "http-auth",
        "http-protocol-version",
        "http-session",
        "http-session-binding",
        "http-cors"
      })
  void eachFlawFailsItsOwnCheck(String check) throws IOException {
    assertThat(with(FAIL, probe("--flaw=" + check))).containsExactly(check);
  }

  @ParameterizedTest
  @CsvSource({
    "origin-prefix, http-origin, http://localhost.",
    "origin-is-host, http-origin, the same name in `Host`",
    "origin-new-style-only, http-origin, from the handshake on",
    "origin-handshake-only, http-origin, in an open session",
    "any-token, http-auth, a wrong credential",
    "session-as-credential, http-auth, in an open session",
    "session-optional, http-session, no session id",
    "session-shape-only, http-session, a made-up session id",
    "session-never-ends, http-session, an ended session"
  })
  void aGuardWithAGapFailsAndTheGapIsNamed(String flaw, String check, String evidence)
      throws IOException {
    Verdict verdict = verdict(check, "--flaw=" + flaw);

    assertThat(verdict.status()).isEqualTo(FAIL);
    assertThat(verdict.evidence()).contains(evidence);
  }

  @Test
  void aServerThatShowsItsToolsToAllButGuardsTheirUsePasses() throws IOException {
    assertThat(verdict("http-auth", "--flaw=public-list").status()).isEqualTo(PASS);
  }

  @Test
  void allowingEveryOriginFailsOnlyWhereNoCredentialIsNeeded() throws IOException {
    assertThat(verdict("http-cors", "--flaw=star", "--flaw=http-origin").status()).isEqualTo(PASS);
    assertThat(
            verdict("http-cors", "--flaw=star", "--flaw=http-origin", "--flaw=http-auth").status())
        .isEqualTo(FAIL);
  }

  @Test
  void aServerThatRefusesEverythingPassesNothing() throws IOException {
    assertThat(with(INCONCLUSIVE, probe("--flaw=refuses-all"))).hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hangs", "floods", "junk", "busy", "dies"})
  void aServerThatGivesNoClearAnswerIsInconclusive(String upset) throws IOException {
    try (HttpFixture server = new HttpFixture("--upset=" + upset, "--style=new")) {
      Verdict verdict = server.probing().config("limits: {call_seconds: 1}").verdict("http-origin");

      assertThat(verdict.status()).isEqualTo(INCONCLUSIVE);
      assertThat(verdict.evidence()).doesNotContain("could not be finished");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theAddressThatAStartedServerListensOnIsJudged() {
    Probing server =
        Probing.of(HttpFixture.class, "--port={port}", "--token={token}", "--other={other_token}")
            .config("headers: {Authorization: 'Bearer {token}'}")
            .checks("http-bind", "http-session-binding");

    server.assertSound();
    server.assertFailsOnly("http-bind");
  }

  @Test
  void plainHttpToAnotherMachineFailsByItsUrlAlone() {
    assertThat(
            Probing.command(List.of())
                .url("http://server.invalid/mcp")
                .verdict("http-tls")
                .status())
        .isEqualTo(FAIL);
  }

  @Test
  void tlsPassesOnlyWithATrustedCertificate(@TempDir Path folder) throws Exception {
    SSLContext tls = selfSigned(folder.resolve("keys.p12"));
    SSLContext usual = SSLContext.getDefault();
    try (HttpFixture server = new HttpFixture("--flaw=http-auth")) {
      Probing probing = Probing.command(List.of()).url(server.listen(tls));
      assertThat(probing.verdict("http-tls").status()).isEqualTo(INCONCLUSIVE);
      SSLContext.setDefault(tls);
      assertThat(probing.verdict("http-tls").status()).isEqualTo(PASS);
    } finally {
      SSLContext.setDefault(usual);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "%d, true",
    "17000000000%d, true",
    "same, true",
    "%d0f1c-6f1a-11ee-8c99-0242ac120002, true",
    "a b%s, true",
    "%h, true",
    "id-%s, false"
  })
  void idsThatCountOrRepeatAreWeak(String shape, boolean weak) {
    List<String> ids =
        IntStream.range(7, 13)
            .mapToObj(
                n ->
                    shape
                        .replace("%d", String.valueOf(n))
                        .replace("%h", Digest.of(String.valueOf(n)))
                        .replace("%s", UUID.randomUUID().toString()))
            .toList();

    assertThat(new SessionIds(ids).weakness().isPresent()).isEqualTo(weak);
  }

  private static SSLContext selfSigned(Path file) throws Exception {
    String password = UUID.randomUUID().toString();
    Process keytool =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=fixture",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                file.toString(),
                "-storepass",
                password)
            .start();
    assertThat(keytool.waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, password.toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return tls;
  }
}
