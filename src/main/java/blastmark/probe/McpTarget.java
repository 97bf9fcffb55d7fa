package blastmark.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.mcp.ChildProcess;
import blastmark.mcp.Daemons;
import blastmark.mcp.Frame;
import blastmark.mcp.McpClient;
import blastmark.mcp.McpFailure;
import blastmark.mcp.Protocol;
import blastmark.mcp.Rpc;
import blastmark.mcp.ServerChannel;
import blastmark.mcp.StreamableHttp;
import blastmark.mcp.ToolDefinition;
import blastmark.model.UnusableInput;
import blastmark.scan.Build;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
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

/**
 * The server under test. It starts on first use, and again after a call that it did not answer. If
 * it cannot be started or greeted, the check that needs it is inconclusive.
 */
public final class McpTarget implements AutoCloseable {
  private static final long MAX_MESSAGE_BYTES = 32 << 20;
  private static final int MAX_LOG_CHARS = 8 << 20;
  private static final Duration GRACE = Duration.ofMillis(200);

  private final Harness harness;
  private final Launcher launcher;
  private final Variation variation;
  private final StringBuilder log = new StringBuilder();
  private volatile @Nullable ChildProcess process;
  private volatile @Nullable McpClient client;
  private @Nullable List<ToolDefinition> tools;
  private McpClient.@Nullable Greeting greeting;
  private @Nullable String failure;
  private int port;
  private int starts;
  private boolean worked;

  McpTarget(Harness harness, Launcher launcher, Variation variation) {
    this.harness = harness;
    this.launcher = launcher;
    this.variation = variation;
  }

  /** Why the server cannot be greeted or lists no tools, if that is so. */
  public Optional<String> startFailure() {
    try {
      connected();
    } catch (Stop stop) {
      if (failure == null) {
        throw stop;
      }
    }
    return Optional.ofNullable(failure);
  }

  public McpClient.Greeting greeting() {
    return connected().greeting();
  }

  Optional<McpClient.Greeting> lastGreeting() {
    return Optional.ofNullable(greeting);
  }

  public List<ToolDefinition> tools() {
    if (tools == null) {
      connected();
    }
    return Objects.requireNonNull(tools);
  }

  public long junkLines() {
    return connected().junkLines();
  }

  /** Calls any tool that the config does not deny. The {@link Toolbox} knows which are harmless. */
  public Reply call(String tool, JsonNode arguments) {
    return call(tool, arguments, harness.limits().call());
  }

  public Reply call(String tool, JsonNode arguments, Duration limit) {
    if (harness.config().denies(tool)) {
      throw Stop.inconclusive("`tools.deny` names `" + tool + "`");
    }
    return request(
        Protocol.CALL_TOOL, Rpc.object().put("name", tool).set("arguments", arguments), limit);
  }

  public Reply request(String method, ObjectNode params, Duration limit) {
    McpClient open = connected();
    long start = System.nanoTime();
    Reply reply;
    try {
      reply = Reply.of(open.request(method, params, limit), since(start), harness.secrets());
    } catch (McpFailure e) {
      reply = Reply.of(e, since(start), harness.secrets());
    }
    worked |= reply.worked() && method.equals(Protocol.CALL_TOOL);
    if (!reply.answered()) {
      // It may be stuck, and what it still does would be laid at the next call's door.
      close();
    }
    return reply;
  }

  /** Where a server over HTTP listens. It is started if need be, but not greeted. */
  public URI url() {
    if (!harness.isHttp()) {
      throw Stop.notApplicable("the server does not speak HTTP");
    }
    try {
      launch();
    } catch (McpFailure e) {
      throw failed(e);
    }
    return launcher.url(this::expand);
  }

  /** What every request over HTTP carries: the packs', the user's and this start's own. */
  public Map<String, String> headers() {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Packs.all().forEach(pack -> headers.putAll(pack.headers(harness, launcher.url(this::expand))));
    headers.putAll(launcher.headers(this::expand));
    headers.putAll(variation.headers());
    headers.values().removeIf(String::isEmpty);
    return headers;
  }

  /** Standard error of all its starts, and for HTTP standard output. Complete after close. */
  public String stderr() {
    ChildProcess running = process;
    synchronized (log) {
      return log + (running == null ? "" : running.stderr());
    }
  }

  /** The running process, if the harness started one. */
  public Optional<ProcessHandle> process() {
    return Optional.ofNullable(process).map(ChildProcess::handle);
  }

  /** Whether any call of a tool has worked. */
  public boolean hasWorked() {
    return worked;
  }

  /** How often it has been greeted. A rise shows that it was restarted. */
  public int starts() {
    return starts;
  }

  /** Ends the server. The next use starts it again. */
  @Override
  public synchronized void close() {
    ChildProcess running = process;
    McpClient open = client;
    client = null;
    process = null;
    if (open != null && harness.isHttp()) {
      open.close();
    }
    if (running != null) {
      running.close(harness.isHttp() ? Duration.ZERO : GRACE);
      note(running.stderr());
    }
  }

  private McpClient connected() {
    harness.requireTime();
    McpClient open = client;
    if (open != null && open.isOpen()) {
      return open;
    } else if (failure != null) {
      throw Stop.inconclusive(failure);
    } else if (open != null) {
      close();
    }
    try {
      launch();
      ServerChannel channel =
          harness.isHttp()
              ? new StreamableHttp(launcher.url(this::expand), headers(), MAX_MESSAGE_BYTES)
              : Objects.requireNonNull(process);
      open = McpClient.connect(channel, Build.version(), harness.limits().start());
      client = open;
      starts++;
      tools = listTools(open);
      greeting = open.greeting();
      return open;
    } catch (McpFailure e) {
      throw failed(e);
    }
  }

  private static List<ToolDefinition> listTools(McpClient open) throws McpFailure {
    try {
      return open.listTools();
    } catch (McpFailure e) {
      if (e.code() == Rpc.METHOD_NOT_FOUND
          && !open.greeting().json().path("capabilities").has("tools")) {
        return List.of();
      }
      throw e;
    }
  }

  private Stop failed(McpFailure cause) {
    close();
    List<String> lines = stderr().strip().lines().toList();
    String lastWords =
        harness
            .secrets()
            .scrub(
                lines.stream()
                    .filter(line -> line.contains("Error:") || line.contains("Exception:"))
                    .reduce((earlier, later) -> later)
                    .orElse(lines.isEmpty() ? "" : lines.get(lines.size() - 1)));
    failure =
        "the server did not get as far as listing its tools: "
            + cause.getMessage()
            + (lastWords.isEmpty() || lastWords.length() > 300
                ? ""
                : "; its log says \"" + lastWords + "\"");
    return Stop.inconclusive(failure);
  }

  private void launch() throws McpFailure {
    ChildProcess running = process;
    if (!launcher.startsServer() || (running != null && running.exitCode().isEmpty())) {
      return;
    } else if (failure != null) {
      throw Stop.inconclusive(failure);
    }
    close();
    harness.requireTime();
    port = harness.isHttp() ? freePort() : 0;
    if (harness.isHttp()) {
      requireFreeAddress();
    }
    Map<String, String> environment = launcher.environment(harness.scratch(), this::expand);
    environment.putAll(variation.environment());
    List<String> command = launcher.command(this::expand);
    Path folder = harness.scratch().folder("work");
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
    }
  }

  /** Whatever listens there already was not given the scratch set-up, and must get no call. */
  private void requireFreeAddress() throws McpFailure {
    long start = System.nanoTime();
    while (isListening()) {
      // An earlier start may take a moment to let go of its port.
      if (starts == 0
          || since(start).compareTo(harness.limits().call()) > 0
          || !Daemons.pause(25)) {
        throw new McpFailure(
            McpFailure.Kind.UNREACHABLE,
            "something else listens at its URL; stop that, or use {port}");
      }
    }
  }

  private boolean isListening() {
    URI url = launcher.url(this::expand);
    int wanted = url.getPort() > 0 ? url.getPort() : url.getScheme().equals("https") ? 443 : 80;
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(url.getHost(), wanted), 1000);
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

  private static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, Loopback.address())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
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
