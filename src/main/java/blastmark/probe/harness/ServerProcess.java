package blastmark.probe.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.ChildProcess;
import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.Frame;
import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.ServerChannel;
import blastmark.common.mcp.StreamableHttp;
import blastmark.common.model.UnusableInput;
import blastmark.probe.Packs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The process behind an {@link McpTarget}: its starts, its address and what it prints. */
final class ServerProcess {
  private static final long MAX_MESSAGE_BYTES = 32 << 20;
  private static final int MAX_LOG_CHARS = 8 << 20;
  private static final int MAX_LAST_WORDS = 300;
  private static final Duration GRACE = Duration.ofMillis(200);

  private final Harness harness;
  private final Launcher launcher;
  private final Variation variation;
  private final StringBuilder log = new StringBuilder();
  private volatile @Nullable ChildProcess process;
  private int port;
  private boolean hasListened;

  ServerProcess(Harness harness, Launcher launcher, Variation variation) {
    this.harness = harness;
    this.launcher = launcher;
    this.variation = variation;
  }

  URI url() {
    return launcher.url(this::expand);
  }

  Map<String, String> headers() {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Packs.all().forEach(pack -> headers.putAll(pack.headers(harness, url())));
    headers.putAll(launcher.headers(this::expand));
    headers.putAll(variation.headers());
    headers.values().removeIf(String::isEmpty);
    return headers;
  }

  /** The channel to a server that has been launched. */
  ServerChannel channel() throws McpFailure {
    return harness.isHttp()
        ? new StreamableHttp(url(), headers(), MAX_MESSAGE_BYTES)
        : Objects.requireNonNull(process);
  }

  Optional<ProcessHandle> handle() {
    return Optional.ofNullable(process).map(ChildProcess::handle);
  }

  String log() {
    ChildProcess running = process;
    synchronized (log) {
      return log + (running == null ? "" : running.stderr());
    }
  }

  /** The line of the log that most likely says why it did not start. */
  Optional<String> likelyCause() {
    List<String> lines = log().strip().lines().toList();
    return lines.stream()
        .filter(line -> line.contains("Error:") || line.contains("Exception:"))
        .reduce((earlier, later) -> later)
        .or(() -> lines.stream().reduce((earlier, later) -> later))
        .map(harness::scrub)
        .filter(line -> !line.isEmpty() && line.length() <= MAX_LAST_WORDS);
  }

  synchronized void close() {
    ChildProcess running = process;
    process = null;
    if (running != null) {
      running.close(harness.isHttp() ? Duration.ZERO : GRACE);
      note(running.stderr());
    }
  }

  boolean needsLaunch() {
    ChildProcess running = process;
    return launcher.startsServer() && (running == null || running.exitCode().isPresent());
  }

  /** Starts it, and over HTTP waits for its port. An earlier start must have been closed. */
  void launch() throws McpFailure {
    harness.requireTime();
    port = harness.isHttp() ? Ports.free() : 0;
    if (harness.isHttp()) {
      requireFreeAddress();
    }
    Map<String, String> environment = launcher.environment(harness.scratch(), this::expand);
    environment.putAll(variation.environment());
    List<String> command = launcher.command(this::expand);
    Path folder = harness.scratch().work();
    ChildProcess running;
    try {
      running =
          ChildProcess.start(
              command, environment, folder, ChildProcess.Stderr.CAPTURE, MAX_MESSAGE_BYTES);
    } catch (McpFailure e) {
      throw new UnusableInput(String.valueOf(e.getMessage()));
    }
    process = running;
    if (harness.isHttp()) {
      running.listen(new OutputAsLog());
      awaitPort(running);
      requireOwnPort(running);
      hasListened = true;
    }
  }

  /**
   * Refuses an address that is already in use. Whatever listens there was not given the scratch
   * set-up, and must not be called.
   */
  private void requireFreeAddress() throws McpFailure {
    long start = System.nanoTime();
    while (isListening()) {
      // An earlier start may take a moment to release its port.
      if (!hasListened
          || since(start).compareTo(harness.limits().call()) > 0
          || !Daemons.pause(25)) {
        throw new McpFailure(
            McpFailure.Kind.UNREACHABLE,
            "something else listens at its URL; stop that, or use {port}");
      }
    }
  }

  private int portOfUrl() {
    URI url = url();
    return url.getPort() > 0 ? url.getPort() : url.getScheme().equals("https") ? 443 : 80;
  }

  private boolean isListening() {
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(url().getHost(), portOfUrl()), 1000);
      return true;
    } catch (IOException closed) {
      return false;
    }
  }

  private void awaitPort(ChildProcess running) throws McpFailure {
    long start = System.nanoTime();
    while (running.exitCode().isEmpty() && since(start).compareTo(harness.limits().start()) < 0) {
      if (isListening()) {
        return;
      } else if (!Daemons.pause(25)) {
        break;
      }
    }
    throw new McpFailure(McpFailure.Kind.UNREACHABLE, "it did not open its port");
  }

  /**
   * Another program may have taken the port while the server was starting, and must not be called.
   */
  private void requireOwnPort(ChildProcess running) throws McpFailure {
    if ((launcher.isLocal() && SocketTable.isHeldByAnother(running.handle(), portOfUrl()))
        || running.exitCode().isPresent()) {
      throw new McpFailure(
          McpFailure.Kind.UNREACHABLE,
          "its port is held by a process that the probe did not start; if that is the server, give --url and no command");
    }
  }

  private String expand(String template) {
    Map<String, String> own = new HashMap<>(variation.placeholders());
    own.putIfAbsent("port", String.valueOf(port));
    return harness.expand(template, own);
  }

  private void note(String text) {
    synchronized (log) {
      if (log.length() < MAX_LOG_CHARS) {
        log.append(text);
      }
    }
  }

  private static Duration since(long start) {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private final class OutputAsLog implements ServerChannel.Listener {
    @Override
    public void message(Frame frame) throws IOException {
      try (frame) {
        note(new String(frame.bytes(), UTF_8) + "\n");
      }
    }

    @Override
    public void failed(JsonNode id, McpFailure why) {}

    @Override
    public void ended(McpFailure why) {}
  }
}
