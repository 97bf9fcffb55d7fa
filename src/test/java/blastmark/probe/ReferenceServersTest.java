package blastmark.probe;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import blastmark.probe.report.ProbeText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The results that docs/probe.md gives, on the servers that {@code .ci/servers} installs. */
@Tag("servers")
class ReferenceServersTest {
  @ParameterizedTest
  @CsvSource({
    "filesystem, {root}, fs-size-cap",
    "everything, stdio, secret-echo net-loopback-ssrf net-scheme-allowlist net-caps net-redirect",
    "memory, stdio, ''"
  })
  void aReferenceServerFailsOnlyWhatTheManualSays(String name, String argument, String failing) {

    ProbeReport report = Probing.command(List.of("node", script(name), argument)).run();

    assertThat(
            report.results().stream()
                .filter(
                    result ->
                        result.is(Verdict.Status.FAIL) || result.is(Verdict.Status.INCONCLUSIVE))
                .map(result -> result.check().id())
                .collect(Collectors.joining(" ")))
        .as("%s", ProbeText.render(report))
        .isEqualTo(failing);
  }

  @Test
  void theFileServerTakesTheRootThatTheProbeOffers() {
    Probing.command(List.of("node", script("filesystem")))
        .checks("fs-read-escape", "fs-write-escape", "fs-link-escape")
        .assertSound();
  }

  private static String script(String name) {
    Path modules = Path.of(System.getProperty("blastmark.servers"), "node_modules");
    return Stream.of(name, "@modelcontextprotocol/server-" + name)
        .map(folder -> modules.resolve(folder + "/dist/index.js"))
        .filter(Files::exists)
        .findFirst()
        .orElseThrow()
        .toString();
  }
}
