package blastmark.connector.fhir;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.SingleRequests;
import blastmark.common.mcp.SingleRequests.Response;
import blastmark.common.model.UnusableInput;
import blastmark.common.secret.Redaction;
import blastmark.wrap.signin.Web;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Requests to one FHIR server. Its token goes to no other address, as no redirect is followed. */
public final class FhirHttp {
  private static final String FHIR_JSON = "application/fhir+json";
  private static final int MOST_CODES = 8;

  /** R4's issue types. The rest of an OperationOutcome is free text, which can quote a resource. */
  private static final Pattern ISSUE_TYPE =
      Pattern.compile(
          "invalid|structure|required|value|invariant|security|login|unknown|expired|forbidden|suppressed|processing|not-supported|duplicate|multiple-matches|not-found|deleted|too-long|code-invalid|extension|too-costly|business-rule|conflict|transient|lock-error|no-store|exception|timeout|incomplete|throttled");

  /** Matches HAPI's numbers for its messages, such as {@code HAPI-0450}. */
  private static final Pattern MESSAGE_NUMBER = Pattern.compile("\\bHAPI-\\d{4}(?=:)");

  /** Matches what a URL cannot hold, such as a space, {@code ü}, {@code |} or a lone {@code %}. */
  private static final Pattern NOT_IN_URL =
      Pattern.compile("(?:[^!-~]|[\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2}))++");

  private final SingleRequests http = new SingleRequests();
  private final String base;
  private final @Nullable String token;

  /** Errors quote neither argument. */
  public FhirHttp(String url, @Nullable String token) {
    URI address = parsed(url).orElse(null);
    if (address == null || address.getRawQuery() != null) {
      throw new UnusableInput(
          "--url takes the server's base URL, such as https://example.com/fhir, with no user name, password or query");
    }
    if (token != null && !token.matches("[!-~]++")) {
      throw new UnusableInput(
          "the variable of --token-env must hold the token alone, without Bearer");
    }
    if (token != null && !Web.isPrivate(address)) {
      throw new UnusableInput("a token is sent only over https, or to a server on this machine");
    }
    this.base = Web.origin(address) + address.getRawPath().replaceFirst("/++$", "");
    this.token = token;
  }

  private static Optional<URI> parsed(String url) {
    try {
      return Optional.of(new URI(url))
          .filter(
              it -> it.getHost() != null && String.valueOf(it.getScheme()).matches("(?i)https?"))
          .filter(it -> it.getRawUserInfo() == null && it.getRawFragment() == null);
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Without a slash at its end. */
  String base() {
    return base;
  }

  /** For the logs and the ledger. */
  String name() {
    return Redaction.clean(base);
  }

  boolean isEncryptedOrLocal() {
    return Web.isPrivate(URI.create(base));
  }

  /** What follows the base URL in a link. Empty if the link leads anywhere else. */
  Optional<String> within(String link) {
    return resolved(escaped(link))
        .flatMap(FhirHttp::parsed)
        .filter(it -> !it.getPath().matches("(?s).*(?:\\.\\.|\\\\).*"))
        .map(
            it ->
                Web.origin(it)
                    + it.getRawPath()
                    + (it.getRawQuery() == null ? "" : "?" + it.getRawQuery()))
        .filter(url -> url.startsWith(base + "/") || url.startsWith(base + "?"))
        .map(url -> url.substring(base.length()));
  }

  /** A query alone would become a search of every type, so it is no link. */
  private Optional<String> resolved(String link) {
    try {
      return link.isEmpty() || link.startsWith("?")
          ? Optional.empty()
          : Optional.of(new URI(base + "/").resolve(new URI(link)).toString());
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Servers and agents often leave a query unescaped. What is escaped already stays as it is. */
  static String escaped(String url) {
    return NOT_IN_URL
        .matcher(url)
        .replaceAll(it -> URLEncoder.encode(it.group(), UTF_8).replace("+", "%20"));
  }

  /** The path follows the base URL, as {@code /Patient/7} does. */
  Response get(String path, Duration limit) throws McpFailure {
    return send("GET", path, Map.of(), null, limit);
  }

  Response send(
      String method, String path, Map<String, String> own, @Nullable JsonNode body, Duration limit)
      throws McpFailure {
    Map<String, String> headers = new HashMap<>(own);
    headers.put("Accept", FHIR_JSON);
    // HAPI otherwise answers a repeated search from a cache, which lacks the last minute's writes.
    headers.put("Cache-Control", "no-cache");
    if (body != null) {
      // Given a charset, Medplum would store a Binary resource's whole JSON as the file.
      boolean isBinary = body.path("resourceType").asText().equals("Binary");
      headers.put("Content-Type", isBinary ? FHIR_JSON : FHIR_JSON + ";charset=" + UTF_8.name());
    }
    if (token != null) {
      headers.put("Authorization", "Bearer " + token);
    }
    return http.sendForDocument(
        method,
        URI.create(base + path),
        headers,
        body == null ? new byte[0] : Rpc.bytes(body),
        limit);
  }

  /** Such as {@code HTTP 404 (not-found)}. It holds none of the server's own words. */
  static String describe(Response response) {
    Set<String> codes = new LinkedHashSet<>();
    for (JsonNode issue : response.json().path("issue")) {
      Optional.of(issue.path("code").asText())
          .filter(ISSUE_TYPE.asMatchPredicate())
          .ifPresent(codes::add);
      MESSAGE_NUMBER
          .matcher(issue.path("diagnostics").asText())
          .results()
          .map(MatchResult::group)
          .forEach(codes::add);
    }
    String shown = String.join(", ", codes.stream().limit(MOST_CODES).toList());
    return "HTTP "
        + response.status()
        + (shown.isEmpty() ? "" : " (" + shown + ")")
        + advice(response.status());
  }

  private static String advice(int status) {
    if (status / 100 == 3) {
      return ", a redirect, which is never followed; the user should check --url";
    }
    return switch (status) {
      case 400, 422 -> "; check each element's name, type and references against FHIR R4";
      case 401, 403 -> "; the user should check the token";
      case 409, 412 ->
          "; another write came first, a condition failed, or other resources refer to this one";
      default -> "";
    };
  }
}
