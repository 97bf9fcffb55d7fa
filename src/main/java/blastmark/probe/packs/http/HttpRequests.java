package blastmark.probe.packs.http;

import blastmark.common.io.Build;
import blastmark.common.mcp.McpClient;
import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Protocol;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.SingleRequests;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.McpTarget;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** One check's requests to the server, each with exactly the headers that the check wants. */
public final class HttpRequests {
  static final String SESSION = "Mcp-Session-Id";
  static final String VERSION = "MCP-Protocol-Version";

  private static final byte[] NO_BODY = new byte[0];

  /** A handshake's outcome. Closing it asks the server to end the session, if there is one. */
  final class Session implements AutoCloseable {
    final Answer greeting;
    private final Change opener;

    private Session(Answer greeting, Change opener) {
      this.greeting = greeting;
      this.opener = opener;
    }

    String id() {
      return greeting.header(SESSION);
    }

    String version() {
      return greeting.json().at("/result/protocolVersion").asText();
    }

    Answer ask(Change change) {
      return send("POST", own(), change, Rpc.bytes(request(method, params)));
    }

    Answer end() {
      return send("DELETE", own(), opener, NO_BODY);
    }

    @Override
    public void close() {
      if (!id().isEmpty()) {
        end();
      }
    }

    private Map<String, String> own() {
      return Map.of(SESSION, id(), VERSION, version());
    }
  }

  private final Harness harness;
  private final McpTarget server;
  private final SingleRequests http;
  private final String method;
  private final ObjectNode params;
  private final boolean newStyle;
  private final URI url;
  private final Map<String, String> headers;
  private final AtomicInteger requests = new AtomicInteger();

  private HttpRequests(Harness harness, String method, ObjectNode params) {
    this.harness = harness;
    this.method = method;
    this.params = params;
    server = harness.server();
    http = harness.resource(SingleRequests.class, unused -> new SingleRequests());
    newStyle = server.greeting().isNewStyle();
    url = server.url();
    headers = server.headers();
  }

  /** Requests that list the tools, or that ping a server which has none. */
  public static HttpRequests listing(Harness harness) {
    requireHttp(harness);
    McpClient.Greeting greeting = harness.server().greeting();

    String other = greeting.isNewStyle() ? Protocol.DISCOVER : "ping";
    return new HttpRequests(
        harness, harness.server().claimsTools() ? Protocol.LIST_TOOLS : other, Rpc.object());
  }

  public static HttpRequests calling(Harness harness, CallableTools.Call call) {
    requireHttp(harness);
    return new HttpRequests(
        harness,
        Protocol.CALL_TOOL,
        Rpc.object().put("name", call.name()).set("arguments", call.arguments()));
  }

  /**
   * Requests that call a harmless tool if one works, since a server may list its tools to anyone
   * and guard only their use.
   */
  public static HttpRequests working(Harness harness) {
    requireHttp(harness);
    try {
      return calling(harness, HarmlessCalls.of(harness).succeedingCall());
    } catch (CheckStopped noControl) {
      return listing(harness);
    }
  }

  public static void requireHttp(Harness harness) {
    if (!harness.isHttp()) {
      throw CheckStopped.notApplicable("the server does not speak HTTP");
    }
  }

  public static int portOf(URI url) {
    return url.getPort() >= 0
        ? url.getPort()
        : url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
  }

  public URI url() {
    return url;
  }

  /** The headers of every request. Names are matched in any case. */
  public Map<String, String> headers() {
    return Collections.unmodifiableMap(headers);
  }

  /** What the requests ask for, in words for the evidence. */
  public String work() {
    return "`" + params.path("name").asText(method) + "`";
  }

  /** The request style that an ordinary client would use. */
  public RequestStyle mainStyle() {
    return newStyle ? RequestStyle.NEW_STYLE : RequestStyle.HANDSHAKE;
  }

  /** The request styles that this server supports. */
  public List<RequestStyle> styles() {
    List<RequestStyle> styles =
        new ArrayList<>(newStyle ? List.of(RequestStyle.NEW_STYLE) : List.of());
    try (Session session = open(Change.NONE)) {
      if (!newStyle || !session.greeting.refused()) {
        session.greeting.asControl("a second client's handshake");
        styles.add(RequestStyle.HANDSHAKE);
        if (!session.id().isEmpty()) {
          styles.add(RequestStyle.SESSION);
        }
      }
    }
    return styles;
  }

  /**
   * Sends the request. If the handshake before it is not served, returns the handshake's answer.
   */
  public Answer attempt(RequestStyle style, Change change) {
    if (style == RequestStyle.NEW_STYLE) {
      JsonNode request = inNewStyle(method, params, change.version());
      return send(
          "POST",
          SingleRequests.routingHeaders(request, server.tools()),
          change,
          Rpc.bytes(request));
    }
    try (Session session = open(style == RequestStyle.SESSION ? Change.NONE : change)) {
      if (style == RequestStyle.SESSION) {
        session.greeting.asControl("a handshake");
      }
      return session.greeting.served() ? session.ask(change) : session.greeting;
    }
  }

  /**
   * Gets a document, with none of the user's headers. The caller must have checked that the address
   * is safe.
   */
  public Answer fetch(URI document) {
    return exchange("GET", document, Map.of("Accept", "application/json"), NO_BODY);
  }

  /** What a browser asks before it lets a page send a request. It sends no credential. */
  Answer preflight(String origin) {
    Map<String, String> asked =
        Map.of(
            "Origin",
            origin,
            "Access-Control-Request-Method",
            "POST",
            "Access-Control-Request-Headers",
            "content-type");
    return exchange("OPTIONS", url, asked, NO_BODY);
  }

  Session open(Change change) {
    Session session = new Session(send("POST", Map.of(), change, Rpc.bytes(handshake())), change);
    if (session.greeting.served()) {
      send(
          "POST",
          session.own(),
          change,
          Rpc.bytes(Rpc.notification(Protocol.INITIALIZED, Rpc.object())));
    }
    return session;
  }

  /**
   * A session that an ordinary client has opened and used. If the server has no sessions, the check
   * is not applicable.
   */
  Session provenSession() {
    if (!styles().contains(RequestStyle.SESSION)) {
      throw CheckStopped.notApplicable("the server keeps no sessions");
    }
    Session session = open(Change.NONE);
    session.greeting.asControl("a handshake");
    session.ask(Change.NONE).asControl("a valid session");
    return session;
  }

  /** The first request of a client. */
  JsonNode opening() {
    return newStyle ? inNewStyle(Protocol.DISCOVER, Rpc.object(), Protocol.NEW_STYLE) : handshake();
  }

  Map<String, String> headersWith(Map<String, String> own, Change change) {
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(headers);
    all.put("Accept", "application/json, text/event-stream");
    all.put("Content-Type", "application/json");
    all.putAll(own);
    all.putAll(change.headers());
    all.values().removeIf(String::isEmpty);
    return all;
  }

  private JsonNode handshake() {
    ObjectNode hello = Rpc.object().put("protocolVersion", Protocol.HANDSHAKE_STYLE.get(0));
    hello.set("clientInfo", identity());
    hello.putObject("capabilities");
    return request(Protocol.INITIALIZE, hello);
  }

  private JsonNode inNewStyle(String name, ObjectNode plain, String version) {
    ObjectNode copy = plain.deepCopy();
    ObjectNode meta = copy.putObject("_meta").put(Protocol.VERSION_KEY, version);
    meta.set(Protocol.CLIENT_KEY, identity());
    meta.putObject(Protocol.CAPABILITIES_KEY);
    return request(name, copy);
  }

  private JsonNode request(String name, ObjectNode with) {
    return Rpc.request(IntNode.valueOf(requests.incrementAndGet()), name, with);
  }

  private static JsonNode identity() {
    return Rpc.object().put("name", "blastmark").put("version", Build.version());
  }

  private Answer send(String verb, Map<String, String> own, Change change, byte[] body) {
    return exchange(verb, change.applyTo(url), headersWith(own, change), body);
  }

  private Answer exchange(String verb, URI to, Map<String, String> all, byte[] body) {
    harness.requireTime();
    try {
      return Answer.of(http.send(verb, to, all, body, harness.limits().call()));
    } catch (McpFailure e) {
      return Answer.none(String.valueOf(e.getMessage()));
    }
  }
}
