package blastmark.common.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.mcp.McpFailure.Kind;
import blastmark.testing.Patience;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McpClientTest {
  private static final Duration PATIENT = Duration.ofSeconds(60);

  /** Refuses discovery, shakes hands, and reads the first request after that. */
  private static final String HANDSHAKE =
      """
      read l; echo '{"id":1,"error":{"code":-32601}}'
      read l; echo '{"id":2,"result":{"protocolVersion":"2024-11-05"}}'
      read l; read l
      """;

  @TempDir Path folder;

  private ChildProcess shell(String script) throws McpFailure {
    Map<String, String> environment = Map.of("PATH", "/usr/bin:/bin", "GIVEN", "yes");
    return ChildProcess.start(
        List.of("/bin/sh", "-c", script),
        environment,
        folder,
        ChildProcess.Stderr.CAPTURE,
        100_000);
  }

  private static void assertFails(Kind kind, ThrowingCallable call) {
    assertThatThrownBy(call)
        .isInstanceOfSatisfying(McpFailure.class, e -> assertThat(e.kind()).isEqualTo(kind));
  }

  @Test
  void fallsBackToTheHandshakeAndReadsEveryPageThroughJunk() throws Exception {
    ChildProcess server =
        shell(
            HANDSHAKE
                + """
                echo "$GIVEN/$HOME/" >&2; echo 'starting up'
                echo '{"id":3,"result":{"tools":[{"name":"a"}],"nextCursor":"n"}}'
                read l; echo '{"result":{"tools":[{"name":"b"}]},"id":4}'; read l
                """);
    try (McpClient client = McpClient.connect(server, "1", PATIENT)) {
      assertThat(client.listTools()).extracting(ToolDefinition::name).containsExactly("a", "b");
      assertThat(client.greeting().protocolVersion()).isEqualTo("2024-11-05");
      assertThat(client.junkLines()).isEqualTo(1);
    }
    assertThat(server.stderr()).isEqualTo("yes//\n");
  }

  @ParameterizedTest
  @CsvSource({
    "exit 7, ENDED",
    "cat /dev/zero, TOO_LARGE",
    "sleep 600, TIMED_OUT",
    "yes, TIMED_OUT"
  })
  void aServerThatDiesFloodsOrHangsGivesATypedFailure(String then, Kind kind) throws Exception {
    ChildProcess server = shell(HANDSHAKE + then);
    McpClient client = McpClient.connect(server, "1", PATIENT);
    Duration limit = kind == Kind.TIMED_OUT ? Duration.ofMillis(100) : PATIENT;
    assertFails(kind, () -> client.callTool("a", Rpc.object(), limit));
    server.close(Duration.ZERO);
    assertThat(server.exitCode()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aServerThatAsksForRootsGetsThemInEitherStyle(boolean isNewStyle) throws Exception {
    String asks =
        isNewStyle
            ? """
              read l; echo '{"id":1,"result":{"supportedVersions":["2026-07-28"]}}'
              read l; echo '{"id":2,"result":{"inputRequests":{"r":{"method":"roots/list"}}}}'
              """
            : HANDSHAKE + "echo '{\"id\":7,\"method\":\"roots/list\"}'\n";
    ChildProcess server =
        shell(asks + "read l; echo \"$l\" >&2; echo '{\"id\":3,\"result\":{}}'; read l");
    try (McpClient client = McpClient.connect(server, "1", PATIENT, List.of(folder))) {
      client.callTool("a", Rpc.object());
    }
    assertThat(server.stderr()).contains("{\"roots\":[{\"uri\":\"file://" + folder + "\"}]}");
  }

  @Test
  void closingEndsAGrandchildThatIgnoresTermination() throws Exception {
    ChildProcess server = shell("trap '' TERM; sleep 600 & read l");
    Patience.until("it has a child", () -> server.handle().children().findAny().isPresent());
    ProcessHandle grandchild = server.handle().children().findAny().orElseThrow();
    server.close(PATIENT);
    Patience.until("the grandchild is gone", () -> grandchild.info().command().isEmpty());
    assertThat(server.exitCode()).isPresent();
  }

  private interface Answer {
    void to(JsonNode request, HttpExchange exchange) throws IOException;
  }

  private static HttpServer listener(Answer answer) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          answer.to(Rpc.JSON.readTree(exchange.getRequestBody()), exchange);
          exchange.close();
        });
    server.start();
    return server;
  }

  private static void reply(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(status, 0);
    exchange.getResponseBody().write(body.replace('\'', '"').getBytes(UTF_8));
  }

  private static McpClient connect(HttpServer server) throws McpFailure {
    URI url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/mcp");
    return McpClient.connect(new StreamableHttp(url, Map.of("X-Key", "k"), 100_000), "1", PATIENT);
  }

  @Test
  void aNewStyleRequestRepeatsItsMethodNameAndMarkedArgumentsInHeaders() throws Exception {
    List<String> seen = new CopyOnWriteArrayList<>();
    HttpServer server =
        listener(
            (request, exchange) -> {
              seen.clear();
              Stream.of(
                      "MCP-Protocol-Version", "Mcp-Method", "Mcp-Name", "Mcp-Param-Region", "X-Key")
                  .forEach(name -> seen.add(exchange.getRequestHeaders().getFirst(name)));
              String result =
                  "{'supportedVersions':['2026-07-28'],\r\n'tools':[{'name':'q','inputSchema':"
                      + "{'properties':{'region':{'x-mcp-header':'Region'}}}}]}";
              reply(
                  exchange,
                  200,
                  "application/json",
                  "{'id':" + request.get("id") + ",'result':" + result + "}\n");
            });
    try (McpClient client = connect(server)) {
      client.listTools();
      client.callTool("q", Rpc.object().put("region", " padded "));
      assertThat(seen)
          .containsExactly("2026-07-28", "tools/call", "q", "=?base64?IHBhZGRlZCA=?=", "k");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aStreamThatEndsJustAfterItsReplyKeepsItsConnectionForLaterCalls() throws Exception {
    Set<InetSocketAddress> connections = ConcurrentHashMap.newKeySet();
    Semaphore replyTaken = new Semaphore(0);
    HttpServer server =
        listener(
            (request, exchange) -> {
              connections.add(exchange.getRemoteAddress());
              reply(
                  exchange,
                  200,
                  "text/event-stream",
                  "data: {'id':%s,'result':{'supportedVersions':['2026-07-28']}}\n\n"
                      .formatted(request.get("id")));
              exchange.getResponseBody().flush();
              replyTaken.acquireUninterruptibly();
            });
    try (McpClient client = connect(server)) {
      for (int call = 0; call < 10; call++) {
        replyTaken.release();
        client.callTool("q", Rpc.object());
      }
      assertThat(connections).hasSizeLessThan(6);
    } finally {
      replyTaken.release(11);
      server.stop(0);
    }
  }

  @Test
  void aSessionIsKeptResumedAndDeleted() throws Exception {
    List<String> seen = new CopyOnWriteArrayList<>();
    String events = "text/event-stream";
    HttpServer server =
        listener(
            (request, exchange) -> {
              String method = request.path("method").asText(exchange.getRequestMethod());
              seen.add(method + " " + exchange.getRequestHeaders().getFirst("Mcp-Session-Id"));
              exchange.getResponseHeaders().add("Mcp-Session-Id", "s1");
              if (method.equals("initialize")) {
                reply(
                    exchange,
                    200,
                    events,
                    ": hi\r\n\r\ndata: {'id':2,\r\ndata:'result':{'protocolVersion':'2025-11-25'}}\r\n\r\n");
              } else if (method.equals("tools/call")) {
                reply(exchange, 200, events, "id: e1\nretry: 1\ndata: \n\n");
              } else if ("e1".equals(exchange.getRequestHeaders().getFirst("Last-Event-ID"))) {
                reply(
                    exchange,
                    200,
                    events,
                    "event: message\ndata: {'id':3,'result':{'content':[{'text':'late'}]}}\n\n");
              } else {
                reply(exchange, method.startsWith("notifications") ? 202 : 400, "text/plain", "");
              }
            });
    try {
      try (McpClient client = connect(server)) {
        assertThat(client.callTool("q", Rpc.object()).text()).isEqualTo("late");
      }
      Patience.until("the session is deleted", () -> seen.contains("DELETE s1"));
      assertThat(seen)
          .containsSubsequence(
              "initialize null", "notifications/initialized s1", "tools/call s1", "DELETE s1");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aRedirectIsNotFollowed() throws Exception {
    List<String> paths = new CopyOnWriteArrayList<>();
    HttpServer server =
        listener(
            (request, exchange) -> {
              paths.add(exchange.getRequestURI().getPath());
              exchange.getResponseHeaders().add("Location", "/elsewhere");
              reply(exchange, 307, "text/plain", "");
            });
    try {
      assertFails(Kind.HTTP_STATUS, () -> connect(server));
      assertThat(paths).containsOnly("/mcp");
    } finally {
      server.stop(0);
    }
  }
}
