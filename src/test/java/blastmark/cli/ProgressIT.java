package blastmark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Patience;
import blastmark.testing.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Holds scans at a database that does not answer. util-linux's script gives them a terminal. */
@EnabledOnOs(OS.LINUX)
class ProgressIT {
  @TempDir Path folder;

  @Test
  void aSlowScanShowsProgressOnlyWhenErrorsGoToATerminalAndErasesIt() throws Exception {
    List<Process> scans = new ArrayList<>();
    try (ServerSocket database = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      database.setSoTimeout(180_000);
      scans.add(scanInTerminal(database, "redirected", " 2>errors"));
      try (Socket first = database.accept()) {
        // Whenever the second scan has been slow, the first has been slower.
        scans.add(scanInTerminal(database, "direct", " >report"));
        Patience.until("progress is shown", () -> text("direct").contains("Scanning: "));
        first.shutdownOutput();
      }
    } finally {
      for (Process scan : scans) {
        scan.waitFor(3, TimeUnit.MINUTES);
        scan.destroyForcibly();
      }
    }

    String shown = text("direct");
    assertThat(shown.substring(shown.lastIndexOf("Scanning: "))).contains(" s\r\033[K");
    assertThat(text("report")).contains("Blast radius").doesNotContain("Scanning: ");
    assertThat(text("redirected") + text("errors"))
        .contains("Blast radius")
        .doesNotContain("Scanning: ");
  }

  private Process scanInTerminal(ServerSocket database, String screen, String redirection)
      throws IOException {
    String program =
        Program.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    String line = program + " scan --ci --no-write --postgres-dsn-env URL" + redirection;
    ProcessBuilder script =
        new ProcessBuilder("script", "--quiet", "--command", line, "/dev/null")
            .directory(folder.toFile())
            .redirectOutput(folder.resolve(screen).toFile());
    script.environment().put("TERM", "xterm");
    script.environment().put("SHELL", "/bin/sh");
    script
        .environment()
        .put("URL", "postgres://a@127.0.0.1:" + database.getLocalPort() + "/a?sslmode=disable");
    return script.start();
  }

  private String text(String file) {
    try {
      return new String(Files.readAllBytes(folder.resolve(file)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
