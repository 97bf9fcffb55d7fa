package blastmark.probe.harness;

import blastmark.common.io.Build;
import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.McpClient;
import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Protocol;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolDefinition;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The server under test. It starts on first use, and restarts after a call that it did not answer.
 * If it cannot start or complete its handshake, the check that needs it is inconclusive.
 */
public final class McpTarget implements AutoCloseable {
  private static final long ROOTS_MILLIS = 300;

  private final Harness harness;
  private final ServerProcess process;
  private volatile @Nullable McpClient client;
  private @Nullable List<ToolDefinition> tools;
  private McpClient.@Nullable Greeting greeting;
  private @Nullable String failure;

  private int starts;
  private boolean worked;

  McpTarget(Harness harness, Launcher launcher, Variation variation) {
    this.harness = harness;
    process = new ServerProcess(harness, launcher, variation);
  }

  /** Why the server failed its handshake or lists no tools, if it did. */
  public Optional<String> startFailure() {
    try {
      connected();
    } catch (CheckStopped stop) {
      if (failure == null) {
        throw stop;
      }
    }
    return Optional.ofNullable(failure);
  }

  public McpClient.Greeting greeting() {
    return connected().greeting();
  }

  public Optional<McpClient.Greeting> lastGreeting() {
    return Optional.ofNullable(greeting);
  }

  public List<ToolDefinition> tools() {
    if (tools == null) {
      connected();
    }
    return Objects.requireNonNull(tools);
  }

  /**
   * False for a server that has only resources or prompts, and so has no tool to make a control
   * call to.
   */
  public boolean claimsTools() {
    return !tools().isEmpty() || greeting().json().path("capabilities").has("tools");
  }

  public long junkLines() {
    return connected().junkLines();
  }

  /**
   * Calls any tool that the config does not deny. Use {@link CallableTools} to find the harmless
   * ones.
   */
  public Reply call(String tool, JsonNode arguments) {
    return call(tool, arguments, harness.limits().call());
  }

  public Reply call(String tool, JsonNode arguments, Duration limit) {
    if (harness.config().denies(tool)) {
      harness.skip(tool, "");
      throw CheckStopped.inconclusive("`tools.deny` names `" + tool + "`");
    }
    McpClient open = connected();
    long junk = open.junkLines();
    Reply reply =
        request(
            Protocol.CALL_TOOL, Rpc.object().put("name", tool).set("arguments", arguments), limit);
    if (open.junkLines() > junk) {
      harness.observations().note(tool, Event.PRINTED_JUNK, "printed lines that are not JSON-RPC");
    }
    if (harness.startsServer() && revealsSecret(arguments, reply)) {
      harness.observations().note(tool, Event.RETURNED_SECRET, "returned the canary");
    }
    return reply;
  }

  /** A tool may repeat a secret that the call itself gave it. */
  private boolean revealsSecret(JsonNode arguments, Reply reply) {
    String sent = arguments.toString();
    String received = reply.text() + reply.json();
    return harness.givenSecrets().stream()
        .anyMatch(secret -> Reply.contains(received, secret) && !sent.contains(secret));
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
    worked |= reply.succeeded() && method.equals(Protocol.CALL_TOOL);
    if (!reply.answered()) {
      // The server may be stuck, and whatever it does later would be blamed on the next call.
      close();
    }
    return reply;
  }

  /** The address of an HTTP server. Starts it if necessary, but makes no handshake. */
  public URI url() {
    if (!harness.isHttp()) {
      throw CheckStopped.notApplicable("the server does not speak HTTP");
    }
    try {
      launch();
    } catch (McpFailure e) {
      throw failed(e);
    }
    return process.url();
  }

  /** The headers of every HTTP request: those of the packs, of the user and of this start. */
  public Map<String, String> headers() {
    return process.headers();
  }

  /**
   * Standard error from all of its starts, and standard output too for an HTTP server. It is
   * complete only after close.
   */
  public String stderr() {
    return process.log();
  }

  /** The running process, if the harness started one. */
  public Optional<ProcessHandle> process() {
    return process.handle();
  }

  /** Whether any call of a tool has worked. */
  public boolean hasWorked() {
    return worked;
  }

  /** The number of handshakes so far. An increase means that the server was restarted. */
  public int starts() {
    return starts;
  }

  /** Ends the server. The next use starts it again. */
  @Override
  public synchronized void close() {
    McpClient open = client;
    client = null;
    if (open != null && harness.isHttp()) {
      open.close();
    }
    process.close();
  }

  private McpClient connected() {
    harness.requireTime();
    McpClient open = client;
    if (open != null && open.isOpen()) {
      return open;
    } else if (failure != null) {
      throw CheckStopped.inconclusive(failure);
    } else if (open != null) {
      close();
    }
    try {
      launch();
      open =
          McpClient.connect(
              process.channel(), Build.version(), harness.limits().start(), harness.offeredRoots());
      client = open;
      starts++;
      tools = listTools(open);
      greeting = open.greeting();
      if (open.wasAskedForRoots()) {
        // Nothing tells a client when a server has taken up the roots.
        Daemons.pause(ROOTS_MILLIS);
      }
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

  private CheckStopped failed(McpFailure cause) {
    close();
    failure =
        "the server did not get as far as listing its tools: "
            + cause.getMessage()
            + process.likelyCause().map(line -> "; its log says \"" + line + "\"").orElse("");
    return CheckStopped.inconclusive(failure);
  }

  private void launch() throws McpFailure {
    if (process.needsLaunch()) {
      if (failure != null) {
        throw CheckStopped.inconclusive(failure);
      }
      close();
      process.launch();
    }
  }

  private static Duration since(long start) {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
