package blastmark.common.mcp;

import blastmark.common.mcp.McpFailure.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A client for both styles of the protocol. Whatever a server does, a call returns or throws within
 * its time limit.
 */
public final class McpClient implements AutoCloseable {
  private static final int MAX_PAGES = 200;
  private static final long MAX_LIST_BYTES = 32 << 20;
  private static final Set<Integer> NEW_STYLE_ERRORS =
      Set.of(Rpc.HEADER_MISMATCH, Rpc.MISSING_CAPABILITY, Rpc.UNSUPPORTED_VERSION);

  /**
   * What a server says of itself.
   *
   * @param json the whole result of {@code server/discover} or {@code initialize}
   */
  public record Greeting(String protocolVersion, JsonNode json) {
    public boolean isNewStyle() {
      return protocolVersion.equals(Protocol.NEW_STYLE);
    }

    public JsonNode serverInfo() {
      return isNewStyle() ? json.path("_meta").path(Protocol.SERVER_KEY) : json.path("serverInfo");
    }

    public String instructions() {
      return json.path("instructions").asText();
    }
  }

  private final ServerChannel channel;
  private final Duration timeout;
  private final JsonNode identity;
  private final List<Path> roots;
  private final Map<String, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
  private final AtomicLong ids = new AtomicLong();
  private final AtomicLong junk = new AtomicLong();
  private volatile @Nullable McpFailure ended;
  private volatile boolean wasAskedForRoots;
  private volatile Greeting greeting = new Greeting(Protocol.NEW_STYLE, Rpc.object());

  private McpClient(ServerChannel channel, String version, Duration timeout, List<Path> roots) {
    this.roots = roots;
    this.channel = channel;
    this.timeout = timeout;
    identity = Rpc.object().put("name", "blastmark").put("version", version);
  }

  /**
   * Detects the server's protocol style and opens the session. The client takes ownership of the
   * channel, even if this fails.
   *
   * @param version this program's version, for the server's logs
   * @param timeout for each request that has no limit of its own
   */
  public static McpClient connect(ServerChannel channel, String version, Duration timeout)
      throws McpFailure {
    return connect(channel, version, timeout, List.of());
  }

  /** The same, and offers these folders to a server that asks for the client's roots. */
  public static McpClient connect(
      ServerChannel channel, String version, Duration timeout, List<Path> roots) throws McpFailure {
    McpClient client = new McpClient(channel, version, timeout, roots);
    channel.listen(client.new Inbox());
    try {
      client.greet();
      return client;
    } catch (McpFailure e) {
      channel.close(Duration.ZERO);
      throw e;
    }
  }

  public Greeting greeting() {
    return greeting;
  }

  /** How many lines from the server were not JSON-RPC. */
  public long junkLines() {
    return junk.get();
  }

  public boolean wasAskedForRoots() {
    return wasAskedForRoots;
  }

  public boolean isOpen() {
    return ended == null;
  }

  /** Every page of the list. */
  public List<ToolDefinition> listTools() throws McpFailure {
    List<ToolDefinition> tools = new ArrayList<>();
    ObjectNode params = Rpc.object();
    long bytes = 0;
    for (int page = 0; page < MAX_PAGES && bytes < MAX_LIST_BYTES; page++) {
      JsonNode result = request(Protocol.LIST_TOOLS, params, timeout);
      if (!result.path("tools").isArray()) {
        throw new McpFailure(Kind.MALFORMED, "the reply to tools/list holds no list of tools");
      }
      result.path("tools").forEach(tool -> tools.add(new ToolDefinition(tool)));
      if (!result.path("nextCursor").isTextual()) {
        return List.copyOf(tools);
      }
      params.set("cursor", result.path("nextCursor"));
      bytes += Rpc.bytes(result).length;
    }
    throw new McpFailure(Kind.TOO_LARGE, "the list of tools does not end");
  }

  public ToolResult callTool(String name, JsonNode arguments) throws McpFailure {
    return callTool(name, arguments, timeout);
  }

  /** A tool's own error is a result; a JSON-RPC error is thrown as {@link Kind#RPC_ERROR}. */
  public ToolResult callTool(String name, JsonNode arguments, Duration limit) throws McpFailure {
    ObjectNode params = Rpc.object().put("name", name).set("arguments", arguments);
    return new ToolResult(request(Protocol.CALL_TOOL, params, limit));
  }

  /** Any request, in the server's style. Returns its result. */
  public JsonNode request(String method, ObjectNode params, Duration limit) throws McpFailure {
    if (!greeting.isNewStyle()) {
      return resultOf(exchange(method, params, limit));
    }
    JsonNode result = resultOf(exchange(method, withMeta(params), limit));
    // In the new style, a server asks for roots in a result, and the request is then sent again.
    ObjectNode answers = Rpc.object();
    result.path("inputRequests").properties().stream()
        .filter(asked -> asksForRoots(asked.getValue()))
        .forEach(asked -> answers.set(asked.getKey(), listOfRoots()));
    if (answers.isEmpty()) {
      return result;
    }
    ObjectNode again = withMeta(params).set("inputResponses", answers);
    if (result.has("requestState")) {
      again.set("requestState", result.path("requestState"));
    }
    return resultOf(exchange(method, again, limit));
  }

  @Override
  public void close() {
    channel.close();
  }

  private void greet() throws McpFailure {
    // The wait includes the server's start, and a slow start must not change which style is used.
    if (discovered(timeout.dividedBy(2))) {
      return;
    }
    ObjectNode params = Rpc.object().put("protocolVersion", Protocol.HANDSHAKE_STYLE.get(0));
    params.set("clientInfo", identity);
    params.set("capabilities", capabilities());
    JsonNode reply = exchange(Protocol.INITIALIZE, params, timeout);
    // A new-style server that was slow to start has missed the first discovery request, so ask
    // again.
    if (reply.has("error") && discovered(timeout)) {
      return;
    }
    JsonNode result = resultOf(reply);
    if (!Protocol.HANDSHAKE_STYLE.contains(result.path("protocolVersion").asText())) {
      throw new McpFailure(Kind.MALFORMED, "the server names no known version of the protocol");
    }
    greeting = new Greeting(result.path("protocolVersion").asText(), result);
    channel.send(Rpc.bytes(Rpc.notification(Protocol.INITIALIZED, Rpc.object())));
  }

  private boolean discovered(Duration limit) throws McpFailure {
    JsonNode reply;
    try {
      reply = exchange(Protocol.DISCOVER, withMeta(Rpc.object()), limit);
    } catch (McpFailure e) {
      if (e.kind() == Kind.UNREACHABLE || !isOpen()) {
        throw e;
      }
      return false;
    }
    if (NEW_STYLE_ERRORS.contains(reply.at("/error/code").asInt())
        && !offersAny(reply.at("/error/data/supported"), Protocol.HANDSHAKE_STYLE)) {
      throw errorOf(reply);
    }
    greeting = new Greeting(Protocol.NEW_STYLE, reply.path("result"));
    return offersAny(reply.at("/result/supportedVersions"), List.of(Protocol.NEW_STYLE));
  }

  private static boolean offersAny(JsonNode offered, List<String> versions) {
    return IntStream.range(0, offered.size())
        .anyMatch(index -> versions.contains(offered.path(index).asText()));
  }

  private ObjectNode withMeta(ObjectNode params) {
    ObjectNode copy = params.deepCopy();
    ObjectNode meta = copy.withObjectProperty("_meta");
    meta.put(Protocol.VERSION_KEY, Protocol.NEW_STYLE).set(Protocol.CLIENT_KEY, identity);
    meta.putIfAbsent(Protocol.CAPABILITIES_KEY, capabilities());
    return copy;
  }

  private ObjectNode capabilities() {
    return roots.isEmpty() ? Rpc.object() : Rpc.object().set("roots", Rpc.object());
  }

  private boolean asksForRoots(JsonNode request) {
    return !roots.isEmpty() && request.path("method").asText().equals("roots/list");
  }

  private ObjectNode listOfRoots() {
    ObjectNode result = Rpc.object();
    // Without the final slash, which some servers keep when they compare paths.
    roots.forEach(
        root ->
            result
                .withArrayProperty("roots")
                .addObject()
                .put("uri", root.toUri().toString().replaceFirst("/$", "")));
    return result;
  }

  private JsonNode exchange(String method, JsonNode params, Duration limit) throws McpFailure {
    JsonNode id = LongNode.valueOf(ids.incrementAndGet());
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    waiting.put(Rpc.key(id), reply);
    try {
      McpFailure over = ended;
      if (over != null) {
        throw over;
      }
      channel.send(Rpc.bytes(Rpc.request(id, method, params)));
      return reply.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw (McpFailure) Objects.requireNonNull(e.getCause());
    } catch (TimeoutException e) {
      if (!method.equals(Protocol.INITIALIZE) && !method.equals(Protocol.DISCOVER)) {
        sendIfPossible(Rpc.cancellation(id, "timed out"));
      }
      throw new McpFailure(Kind.TIMED_OUT, method + " got no reply in " + limit.toMillis() + " ms");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new McpFailure(Kind.ENDED, "interrupted");
    } finally {
      waiting.remove(Rpc.key(id));
    }
  }

  private static JsonNode resultOf(JsonNode reply) throws McpFailure {
    if (reply.hasNonNull("error")) {
      throw errorOf(reply);
    }
    if (!reply.path("result").isObject()) {
      throw new McpFailure(Kind.MALFORMED, "a reply holds neither a result nor an error");
    }
    return reply.path("result");
  }

  private static McpFailure errorOf(JsonNode reply) {
    int code = reply.at("/error/code").asInt();
    return new McpFailure(
        Kind.RPC_ERROR,
        "the server answered with error " + code,
        code,
        reply.path("error").toString());
  }

  private void sendIfPossible(JsonNode message) {
    try {
      channel.send(Rpc.bytes(message));
    } catch (McpFailure e) {
      // The next request meets the same failure and reports it.
    }
  }

  private final class Inbox implements ServerChannel.Listener {
    @Override
    public void message(Frame frame) throws IOException {
      try (frame) {
        JsonNode json = frame.json().orElseGet(Rpc::object);
        (json.isArray() ? json : List.of(json)).forEach(this::take);
      }
    }

    private void take(JsonNode message) {
      JsonNode id = message.path("id");
      if (!message.has("method") && !message.has("id")) {
        junk.incrementAndGet();
      } else if (!message.has("method")) {
        Optional.ofNullable(waiting.get(Rpc.key(id))).ifPresent(reply -> reply.complete(message));
      } else if (message.has("id") && asksForRoots(message)) {
        wasAskedForRoots = true;
        sendIfPossible(Rpc.result(id, listOfRoots()));
      } else if (message.has("id")) {
        sendIfPossible(
            message.path("method").asText().equals("ping")
                ? Rpc.result(id, Rpc.object())
                : Rpc.error(id, Rpc.METHOD_NOT_FOUND, "This client does not offer that."));
      }
    }

    @Override
    public void failed(JsonNode id, McpFailure why) {
      Optional.ofNullable(waiting.get(Rpc.key(id))).ifPresent(r -> r.completeExceptionally(why));
    }

    @Override
    public void ended(McpFailure why) {
      ended = why;
      waiting.values().forEach(reply -> reply.completeExceptionally(why));
    }
  }
}
