package blastmark.common.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;

/** HTTP requests one at a time, for a caller that sets every header and judges every status. */
public final class SingleRequests {
  /**
   * What came back.
   *
   * @param json the JSON document or the JSON-RPC reply of a successful response; else empty
   */
  public record Response(int status, HttpHeaders headers, JsonNode json) {}

  private static final long MAX_BYTES = 32 << 20;

  private final ExecutorService threads = Daemons.pool("single-request");
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .build();

  /** The headers that a new-style request must carry, given the server's tools. */
  public static Map<String, String> routingHeaders(JsonNode request, List<ToolDefinition> tools) {
    RoutingHeaders routing = new RoutingHeaders();
    routing.learn(
        Rpc.object().arrayNode().addAll(tools.stream().map(ToolDefinition::json).toList()));
    return routing.of(request);
  }

  /** Returns or throws within the limit, whatever the server does. No redirect is followed. */
  public Response send(
      String method, URI url, Map<String, String> headers, byte[] body, Duration limit)
      throws McpFailure {
    return send(method, url, headers, body, limit, SingleRequests::read);
  }

  /**
   * The same for a server that is no MCP server, whose JSON is read whatever the status. It fails
   * with {@code UNREACHABLE} only if nothing was sent.
   */
  public Response sendForDocument(
      String method, URI url, Map<String, String> headers, byte[] body, Duration limit)
      throws McpFailure {
    return send(method, url, headers, body, limit, SingleRequests::readDocument);
  }

  private interface Reader {
    Response read(Future<HttpResponse<InputStream>> sent)
        throws IOException, ExecutionException, InterruptedException;
  }

  private Response send(
      String method,
      URI url,
      Map<String, String> headers,
      byte[] body,
      Duration limit,
      Reader reader)
      throws McpFailure {
    CompletableFuture<HttpResponse<InputStream>> sent =
        http.sendAsync(
            request(method, url, headers, body), HttpResponse.BodyHandlers.ofInputStream());
    Future<Response> read = threads.submit(() -> reader.read(sent));
    try {
      return read.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new McpFailure(McpFailure.Kind.TIMED_OUT, "no reply in " + limit.toMillis() + " ms");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof McpFailure failure
          ? failure
          : new McpFailure(McpFailure.Kind.ENDED, "the connection ended without a reply");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new McpFailure(McpFailure.Kind.ENDED, "interrupted");
    } finally {
      read.cancel(true);
      if (!sent.cancel(true) && !sent.isCompletedExceptionally()) {
        release(sent.join().body());
      }
    }
  }

  private static HttpRequest request(
      String method, URI url, Map<String, String> headers, byte[] body) throws McpFailure {
    try {
      HttpRequest.Builder request = HttpRequest.newBuilder(url);
      headers.forEach(request::setHeader);
      return request
          .method(
              method,
              body.length == 0
                  ? HttpRequest.BodyPublishers.noBody()
                  : HttpRequest.BodyPublishers.ofByteArray(body))
          .build();
    } catch (IllegalArgumentException e) {
      // The exception's message quotes the header's value.
      throw new McpFailure(McpFailure.Kind.UNREACHABLE, "the URL or a header is invalid");
    }
  }

  private static Response readDocument(Future<HttpResponse<InputStream>> sent)
      throws IOException, ExecutionException, InterruptedException {
    HttpResponse<InputStream> response;
    try {
      response = sent.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof ConnectException
          || e.getCause() instanceof SSLHandshakeException) {
        throw new McpFailure(
            McpFailure.Kind.UNREACHABLE,
            "it takes no connection, or its certificate is not trusted");
      }
      throw e;
    }
    JsonNode json = parsed(new EventStream(response.body(), MAX_BYTES).document());
    return new Response(response.statusCode(), response.headers(), json);
  }

  private static Response read(Future<HttpResponse<InputStream>> sent)
      throws IOException, ExecutionException, InterruptedException {
    HttpResponse<InputStream> response = sent.get();
    String type = response.headers().firstValue("Content-Type").orElse("").toLowerCase(Locale.ROOT);
    EventStream body = new EventStream(response.body(), MAX_BYTES);
    JsonNode json = Rpc.object();
    if (response.statusCode() == 200 && type.startsWith("text/event-stream")) {
      json = firstReply(body);
    } else if (response.statusCode() == 200 && type.contains("json")) {
      json = parsed(body.document());
    }
    return new Response(response.statusCode(), response.headers(), json);
  }

  private static JsonNode firstReply(EventStream events) throws IOException {
    for (Frame frame = events.next(); frame != null; frame = events.next()) {
      JsonNode message = parsed(frame);
      if (message.has("result") || message.has("error")) {
        return message;
      }
    }
    return Rpc.object();
  }

  private static JsonNode parsed(Frame frame) throws IOException {
    try (frame) {
      return frame.json().orElseGet(Rpc::object);
    }
  }

  private static void release(InputStream body) {
    try {
      body.close();
    } catch (IOException e) {
      // Nobody is waiting for the rest of the body.
    }
  }
}
