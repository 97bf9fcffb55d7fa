package blastmark.common.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.Linux;
import blastmark.testing.Patience;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProcessTreeTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void aProcessThatTheServerDetachesAtOnceEndsWithIt(@TempDir Path folder) throws Exception {
    String script = "(setsid sleep 60 >/dev/null 2>&1 & echo $! >pid); touch ready; read l";
    ChildProcess server =
        ChildProcess.start(
            List.of("/bin/sh", "-c", script), null, folder, ChildProcess.Stderr.CAPTURE, 100);
    Patience.until("it is detached", () -> Files.exists(folder.resolve("ready")));
    long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
    ProcessHandle detached = ProcessHandle.of(pid).orElseThrow();
    try {
      server.close(Duration.ZERO);

      assertThat(!detached.isAlive() || Linux.isZombie(detached)).isTrue();
    } finally {
      detached.destroyForcibly();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aZombieProcessDoesNotCountAsRunning() throws IOException {
    Process parent = new ProcessBuilder("sh", "-c", "sleep 600 & exec cat").start();
    try {
      parent.getOutputStream().write('x');
      parent.getOutputStream().flush();
      // The echo shows that the shell, which would reap its child, has been replaced.
      assertThat(parent.getInputStream().read()).isEqualTo('x');
      ProcessHandle child = parent.children().findFirst().orElseThrow();
      assertThat(Linux.isZombie(child)).isFalse();

      child.destroyForcibly();

      Patience.until("it is dead", () -> Linux.isZombie(child));
      assertThat(child.isAlive()).isTrue();
    } finally {
      new ProcessTree(parent.toHandle(), ProcessTree.newMark()).end();
    }
    Patience.until("its parent has ended", () -> !parent.isAlive());
  }
}
