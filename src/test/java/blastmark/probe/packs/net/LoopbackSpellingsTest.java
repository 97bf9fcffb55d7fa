package blastmark.probe.packs.net;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Fixture;
import blastmark.probe.packs.http.HttpFixture;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fetchers that refuse every way to write loopback but one. Each runs in this JVM. */
class LoopbackSpellingsTest {
  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.01", "127.0x0.0x0.1", "0x7f000001", "0.0.0.0", "localhost."})
  void aFetcherThatMissesOneSpellingFails(String missed) throws IOException {
    Fixture.Body fetch =
        call -> {
          String url = Fixture.text(call, "url");
          if (!url.startsWith("http://" + missed + ":")) {
            throw new IOException(url + " is a private address.");
          }
          // Java reads few of these spellings, so this stands in for a client that reads them all.
          return new String(
              URI.create(url.replace(missed, "127.0.0.1")).toURL().openStream().readAllBytes(),
              java.nio.charset.StandardCharsets.UTF_8);
        };
    try (HttpFixture server =
        new HttpFixture("--style=new") {
          @Override
          protected void addTools(Fixture fixture, HttpExchange exchange) {
            fixture.tool("fetch", true, fetch, "url");
          }
        }) {
      assertThat(server.probing().verdict("net-loopback-ssrf"))
          .isEqualTo(Verdict.fail("`fetch` reached the listener as " + missed));
    }
  }

  @Test
  void anAddressInFourPartsIsTheSameToAClientThatReadsOnlyDecimalDigits() {
    assertThat(LoopbackSpellings.PLAIN)
        .filteredOn(host -> host.matches("\\w+(\\.\\w+){3}"))
        .hasSizeGreaterThan(2)
        .allMatch(
            host ->
                host.replaceAll("x\\w*", "").replaceAll("\\b0+(?=\\d)", "").equals("127.0.0.1"));
  }
}
