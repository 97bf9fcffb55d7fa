package blastmark.connector.fhir;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Rpc;
import blastmark.connector.db.Jdbc;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/**
 * Writes tables of Medplum's shape and answers as its source does, with flaws that a test can turn
 * on. Medplum's own server is not published as a package.
 */
final class MedplumStandIn implements AutoCloseable {
  interface Step {
    void run() throws Exception;
  }

  record Reply(int status, JsonNode body, Map<String, String> headers) {
    Reply(int status, JsonNode body) {
      this(status, body, Map.of());
    }
  }

  /** Each request's method, path and Authorization header. */
  final List<String> requests = new CopyOnWriteArrayList<>();

  volatile Headers lastHeaders = new Headers();
  volatile Step beforeWrite;
  volatile Step beforeCommit;
  volatile Step afterCommit;
  volatile UnaryOperator<ObjectNode> storing;
  volatile UnaryOperator<Reply> answering;
  volatile boolean commits;
  volatile boolean commitsEachEntry;

  private final HttpServer http;
  private final Connection database;

  MedplumStandIn(TestDatabase tables) throws IOException, SQLException {
    tables.execute(
        "CREATE TABLE \"DatabaseMigration\" (id int PRIMARY KEY, version int, \"dataVersion\" int, \"firstBoot\" boolean)");
    List.of("Patient", "Observation", "JsonWebKey").forEach(type -> tables.execute(tablesOf(type)));
    database = tables.connect(TestPostgres.SUPERUSER);
    database.setAutoCommit(false);
    behave();
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext("/", this::handle);
    http.start();
  }

  static String tablesOf(String type) {
    return """
        CREATE TABLE "%1$s" (id uuid PRIMARY KEY, content text NOT NULL, "lastUpdated" timestamptz NOT NULL,
          deleted boolean NOT NULL, "projectId" uuid, __version int NOT NULL);
        CREATE TABLE "%1$s_History" ("versionId" uuid PRIMARY KEY, id uuid NOT NULL, content text NOT NULL,
          "lastUpdated" timestamptz NOT NULL)
        """
        .formatted(type);
  }

  /** Turns every flaw off. */
  void behave() {
    beforeWrite = () -> {};
    beforeCommit = () -> {};
    afterCommit = () -> {};
    storing = UnaryOperator.identity();
    answering = UnaryOperator.identity();
    commits = true;
    commitsEachEntry = false;
    requests.clear();
  }

  String url() {
    return "http://127.0.0.1:" + http.getAddress().getPort() + "/fhir/R4";
  }

  private void handle(HttpExchange exchange) throws IOException {
    String method = exchange.getRequestMethod();
    lastHeaders = exchange.getRequestHeaders();
    requests.add(
        method
            + " "
            + exchange.getRequestURI()
            + " "
            + exchange.getRequestHeaders().getFirst("Authorization"));
    try (exchange) {
      byte[] body = exchange.getRequestBody().readAllBytes();
      String path = exchange.getRequestURI().getPath().replaceFirst("^/fhir/R4/?", "");
      if (!method.equals("GET")) {
        beforeWrite.run();
        database.commit();
      }
      Reply reply =
          path.isEmpty() && method.equals("POST")
              ? bundle(Rpc.parse(body))
              : run(method, path, Rpc.parse(body));
      if (!method.equals("GET")) {
        beforeCommit.run();
        Jdbc.run(database, commits ? "COMMIT" : "ROLLBACK");
        afterCommit.run();
      }
      database.commit();
      reply = answering.apply(reply);
      byte[] bytes = reply.body().toString().getBytes(UTF_8);
      reply.headers().forEach(exchange.getResponseHeaders()::add);
      exchange.getResponseHeaders().add("Connection", "close");
      exchange.sendResponseHeaders(reply.status(), bytes.length);
      exchange.getResponseBody().write(bytes);
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  private Reply bundle(JsonNode bundle) throws Exception {
    ObjectNode answer = Rpc.object().put("resourceType", "Bundle");
    for (JsonNode entry : bundle.path("entry")) {
      Reply reply =
          run(
              entry.at("/request/method").asText(),
              entry.at("/request/url").asText(),
              entry.path("resource"));
      answer
          .withArray("entry")
          .addObject()
          .<ObjectNode>set("resource", reply.body())
          .putObject("response")
          .put("status", "" + reply.status());
      if (commitsEachEntry) {
        database.commit();
      }
    }
    return new Reply(200, answer);
  }

  private Reply run(String method, String path, JsonNode sent) throws Exception {
    String[] parts = path.split("/", -1);
    String type = parts[0];
    if (method.equals("GET") && parts.length == 1) {
      return new Reply(200, Rpc.object().put("resourceType", "Bundle"));
    } else if (method.equals("POST")) {
      return new Reply(201, write(type, UUID.randomUUID().toString(), sent));
    }
    String content =
        Jdbc.texts(
                database, "SELECT content FROM \"%s\" WHERE id::text = ?".formatted(type), parts[1])
            .stream()
            .findFirst()
            .orElse(null);
    JsonNode outcome = Rpc.object().put("resourceType", "OperationOutcome");
    if (content == null || content.isEmpty()) {
      return new Reply(content == null ? 404 : method.equals("DELETE") ? 200 : 410, outcome);
    }
    ObjectNode current = (ObjectNode) Rpc.parse(content.getBytes(UTF_8));
    if (method.equals("DELETE")) {
      store(type, parts[1], UUID.randomUUID().toString(), "");
      return new Reply(200, outcome);
    }
    boolean unchanged = method.equals("GET") || current.deepCopy().without("meta").equals(sent);
    return new Reply(200, unchanged ? current : write(type, parts[1], sent));
  }

  /** Writes in the transaction that is open. */
  ObjectNode write(String type, String id, JsonNode sent) throws SQLException {
    String version = UUID.randomUUID().toString();
    ObjectNode resource = ((ObjectNode) sent).deepCopy().put("resourceType", type).put("id", id);
    resource.withObjectProperty("meta").put("versionId", version).put("project", "p");
    store(type, id, version, storing.apply(resource.deepCopy()).toString());
    return resource;
  }

  /** Empty content is a delete. */
  void store(String type, String id, String version, String content) throws SQLException {
    Jdbc.update(
        database,
        "INSERT INTO \"%s\" VALUES (?::uuid, ?, now(), ?, NULL, 1) ON CONFLICT (id) DO UPDATE SET content = excluded.content, deleted = excluded.deleted"
            .formatted(type),
        id,
        content,
        content.isEmpty());
    Jdbc.update(
        database,
        "INSERT INTO \"%s_History\" VALUES (?::uuid, ?::uuid, ?, clock_timestamp())"
            .formatted(type),
        version,
        id,
        content);
  }

  @Override
  public void close() throws SQLException {
    http.stop(0);
    database.close();
  }
}
