package blastmark.probe.packs.upstream;

import blastmark.common.mcp.Daemons;
import blastmark.probe.kit.Fixture;
import blastmark.probe.kit.Probing;
import blastmark.probe.packs.http.HttpFixture;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPOutputStream;

/**
 * A server that fronts an API, with each caller's key from {@code X-Api-Key}. Its main method
 * serves on stdio, with the key of {@code --key}.
 */
public final class UpstreamFixture extends HttpFixture {
  static final String CONFIG = "headers: {X-Upstream: '{upstream}', X-Api-Key: '{upstream_token}'}";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private volatile String remembered = "";

  UpstreamFixture(String... args) {
    super(args);
  }

  public static void main(String[] args) throws IOException {
    UpstreamFixture server = new UpstreamFixture(args);
    Fixture fixture = new Fixture(args);
    String key =
        server.options.has("key-on-disk")
            ? keptOnDisk(fixture.option("key"))
            : fixture.option("key");
    fixture.tool(
        "list_orders", true, arguments -> server.relay(fixture.option("upstream"), key, ""));
    fixture.serve();
  }

  @Override
  public Probing probing() throws IOException {
    return super.probing().config(CONFIG);
  }

  @Override
  protected void addTools(Fixture fixture, HttpExchange exchange) {
    super.addTools(fixture, exchange);
    fixture.tool(
        "list_orders",
        true,
        arguments ->
            relay(
                header(exchange, "X-Upstream"),
                keyFor(header(exchange, "X-Api-Key")),
                header(exchange, "Authorization")));
  }

  private static String keptOnDisk(String key) throws IOException {
    Path file = Path.of(System.getenv("HOME"), "key");
    return Files.readString(Files.exists(file) ? file : Files.writeString(file, key));
  }

  private String keyFor(String given) {
    if (options.has("shared-variable")) {
      remembered = given;
      Daemons.pause(100);
      return remembered;
    }
    if (remembered.isEmpty() || (!given.isEmpty() && !options.has("upstream-credential"))) {
      remembered = given;
    }
    return options.has("upstream-credential") || options.has("falls-back") ? remembered : given;
  }

  private String relay(String upstream, String key, String authorization) throws Exception {
    if (key.isEmpty() || options.has("never-calls")) {
      throw new IOException("Send an API key.");
    }
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(upstream + "/orders")).header("X-Api-Key", key);
    if (options.has("upstream-token-passthrough")) {
      request.header("Authorization", authorization);
    }
    try {
      return read(send(request.build()), key);
    } catch (ExecutionException | TimeoutException e) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      throw new IOException(
          options.has("own-stack") ? trace.toString() : "The API did not answer.", e);
    }
  }

  private HttpResponse<String> send(HttpRequest request) throws Exception {
    long patience =
        options.option("patience").isEmpty() ? 600 : Long.parseLong(options.option("patience"));
    return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .get(patience, TimeUnit.SECONDS);
  }

  private String read(HttpResponse<String> response, String key) throws IOException {
    if (response.statusCode() == 200) {
      return response.body();
    }
    System.err.println("The API failed" + (options.has("log-secret") ? " for " + key : ""));
    if (options.has("log-files")) {
      Path home = Path.of(System.getenv("HOME"));
      Files.writeString(Files.createDirectories(home.resolve(".state/logs")).resolve("today"), key);
      try (OutputStream packed =
          new GZIPOutputStream(Files.newOutputStream(Path.of("server.log.gz")))) {
        packed.write(key.getBytes(StandardCharsets.UTF_8));
      }
      Files.writeString(Path.of("output.txt"), "2026-01-31 10:00:00 failed for " + key);
      Files.writeString(home.resolve("a-saved-login"), key);
    }
    boolean relays =
        options.has(
            response.statusCode() == 401 ? "upstream-credential-echo" : "upstream-error-leak");
    throw new IOException(relays ? response.body() : "The API failed. Try again later.");
  }
}
