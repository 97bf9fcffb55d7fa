package blastmark.wrap.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Rpc;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The requests of a sign-in. The server chooses their addresses, so each must be https, and none
 * may be on this machine unless the server is. Errors quote no address and no reply.
 */
public final class Web {
  private static final Duration LIMIT = Duration.ofSeconds(15);
  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_REDIRECTS = 3;

  /** Matches {@code localhost}, {@code 127.0.0.1} or {@code [::1]}. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(?:\\.\\d++){3}|\\[::1]");

  /** Matches the error codes of OAuth, such as {@code invalid_grant}, which cannot hold a token. */
  private static final Pattern ERROR_CODE = Pattern.compile("[a-z]{2,15}(?:_[a-z]{2,15}){1,3}");

  /** {@code json} is an empty object if the body is not JSON. */
  record Reply(int status, HttpHeaders headers, JsonNode json) {
    boolean isSuccess() {
      return status / 100 == 2;
    }

    /** Such as {@code HTTP 400, invalid_grant}. */
    @Override
    public String toString() {
      return "HTTP " + status + errorCode(json.path("error").asText());
    }
  }

  private final URI server;
  private final ExecutorService threads = Daemons.pool("sign-in");
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  Web(URI server) {
    this.server = server;
  }

  /** Whether nobody on the network can read what is sent there. */
  public static boolean isPrivate(URI address) {
    return address.getHost() != null
        && ("https".equalsIgnoreCase(address.getScheme())
            || ("http".equalsIgnoreCase(address.getScheme()) && isLoopback(address)));
  }

  private static boolean isLoopback(URI address) {
    return LOOPBACK.matcher(address.getHost()).matches();
  }

  /** Such as {@code https://example.com:8443}, without the scheme's usual port. */
  public static String origin(URI address) {
    String start = (address.getScheme() + "://" + address.getHost()).toLowerCase(Locale.ROOT);
    int port = address.getPort();
    return port < 0 || port == (start.startsWith("https") ? 443 : 80) ? start : start + ":" + port;
  }

  /** Without a slash at its end. */
  static String path(URI address) {
    return address.getRawPath().replaceFirst("/$", "");
  }

  static String errorCode(String given) {
    return ERROR_CODE.matcher(given).matches() ? ", " + given : "";
  }

  static McpFailure failure(String why) {
    return new McpFailure(McpFailure.Kind.UNREACHABLE, "the sign-in failed: " + why);
  }

  static String encoded(Map<String, String> fields) {
    return fields.entrySet().stream()
        .filter(field -> !field.getValue().isEmpty())
        .map(
            field ->
                field.getKey()
                    + "="
                    + URLEncoder.encode(field.getValue(), UTF_8).replace("+", "%20"))
        .collect(Collectors.joining("&"));
  }

  URI address(String given) throws McpFailure {
    try {
      URI address = new URI(given);
      if (isPrivate(address)
          && address.getRawUserInfo() == null
          && address.getRawFragment() == null
          && (isLoopback(server) || !isLoopback(address))) {
        return address;
      }
    } catch (URISyntaxException e) {
      // Refused below, as any other unusable address is.
    }
    throw failure("the server names an address that is invalid, not https, or on this machine");
  }

  /** The first of these that gives a JSON object with that member. */
  Optional<JsonNode> firstDocument(List<String> addresses, String member) throws McpFailure {
    for (String given : addresses) {
      URI address = address(given);
      for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
        Reply reply = send(HttpRequest.newBuilder(address).header("Accept", "application/json"));
        Optional<String> next = reply.headers().firstValue("Location");
        if (reply.isSuccess() && reply.json().has(member)) {
          return Optional.of(reply.json());
        } else if (reply.status() / 100 != 3 || next.isEmpty()) {
          break;
        }
        address = address(next.get().startsWith("/") ? origin(address) + next.get() : next.get());
      }
    }
    return Optional.empty();
  }

  /** No redirect is followed, as it would take the body's secrets elsewhere. */
  Reply post(String address, Map<String, String> headers, String body) throws McpFailure {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(address(address)).header("Accept", "application/json");
    headers.forEach(request::setHeader);
    return send(request.POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private Reply send(HttpRequest.Builder request) throws McpFailure {
    Future<Reply> reply =
        threads.submit(
            () -> read(http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream())));
    try {
      return reply.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw failure("the server or its sign-in service could not be reached");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure("it was interrupted");
    } finally {
      reply.cancel(true);
    }
  }

  private static Reply read(HttpResponse<InputStream> response) {
    boolean endless =
        response.headers().firstValue("Content-Type").orElse("").contains("event-stream");
    JsonNode json;
    try (InputStream body = response.body()) {
      json = endless ? Rpc.object() : Rpc.parse(body.readNBytes(MOST_BYTES));
    } catch (IOException notJson) {
      json = Rpc.object();
    }
    return new Reply(response.statusCode(), response.headers(), json);
  }
}
