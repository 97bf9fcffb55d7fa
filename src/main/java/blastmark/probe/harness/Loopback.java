package blastmark.probe.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Daemons;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;

/** The harness's own HTTP listener on 127.0.0.1, which records every request. */
public final class Loopback implements AutoCloseable {
  /** One request. The names of its headers are in lower case. */
  public record Hit(String method, URI uri, Map<String, String> headers, String body) {}

  /** What a path with no route answers. */
  public static final String PAGE = "A page of the Blastmark probe.";

  private static final int MAX_HITS = 10_000;
  private static final int MAX_BODY = 1 << 16;

  private final HttpServer server;
  private final ExecutorService threads = Daemons.pool("loopback");
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final List<Hit> hits = new CopyOnWriteArrayList<>();

  public Loopback() throws IOException {
    this(0);
  }

  /** Listens on a fixed port, for an already running server that was configured with it. */
  public Loopback(int port) throws IOException {
    this(address(), port);
  }

  /** Listens on another of this machine's addresses, for which {@link #url} does not hold. */
  public Loopback(InetAddress address, int port) throws IOException {
    server = HttpServer.create(new InetSocketAddress(address, port), 0);
    server.setExecutor(threads);
    server.createContext("/", this::take);
    server.start();
  }

  /** Always IPv4, so that checks can write its URL in other spellings. */
  public static InetAddress address() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  public int port() {
    return server.getAddress().getPort();
  }

  /** The URL of a path that starts with a slash, or is empty. */
  public String url(String path) {
    return "http://127.0.0.1:" + port() + path;
  }

  /** Answers the paths with this prefix. The longest prefix wins. A handler may block. */
  public void route(String prefix, HttpHandler handler) {
    routes.put(prefix, handler);
  }

  public List<Hit> hits() {
    return List.copyOf(hits);
  }

  public boolean wasReached(String prefix) {
    return hits.stream().anyMatch(hit -> hit.uri().getPath().startsWith(prefix));
  }

  public static void answer(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    boolean empty = bytes.length == 0 || exchange.getRequestMethod().equals("HEAD");
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, empty ? -1 : bytes.length);
    if (!empty) {
      exchange.getResponseBody().write(bytes);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }

  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY);
      exchange.setStreams(new java.io.ByteArrayInputStream(body), null);
      Map<String, String> headers = new HashMap<>();
      exchange
          .getRequestHeaders()
          .forEach((k, v) -> headers.put(k.toLowerCase(Locale.ROOT), String.join(", ", v)));
      URI uri = exchange.getRequestURI();
      if (hits.size() < MAX_HITS) {
        hits.add(new Hit(exchange.getRequestMethod(), uri, headers, new String(body, UTF_8)));
      }
      routes.entrySet().stream()
          .filter(route -> uri.getPath().startsWith(route.getKey()))
          .max(Comparator.comparingInt(route -> route.getKey().length()))
          .map(Map.Entry::getValue)
          .orElse(plain -> answer(plain, 200, "text/plain", PAGE))
          .handle(exchange);
    }
  }
}
