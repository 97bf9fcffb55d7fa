package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.SingleRequests.Response;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How the server answered a request that writes.
 *
 * @param status 0 if there was no answer
 * @param account a sentence with the status or the failure, and no patient data
 * @param claims one for each write, in order
 * @param echoedRequestId the server took the request id that was sent, and chose none of its own
 * @param askedAt when the request was sent
 */
record Answer(
    Kind kind,
    int status,
    String account,
    List<Claim> claims,
    boolean echoedRequestId,
    Instant askedAt) {
  private static final String REQUEST_ID = "X-Request-ID";

  enum Kind {
    ACCEPTED,
    REFUSED,
    /** The write may have taken effect or not, as when a gateway timed out. */
    UNCLEAR
  }

  static Answer to(WriteRequest request, String requestId, FhirHttp server, Duration timeout) {
    Map<String, String> headers = new HashMap<>(request.headers());
    headers.put(REQUEST_ID, requestId);
    Instant askedAt = Instant.now();
    try {
      Response response =
          server.send(request.method(), request.path(), headers, request.body(), timeout);
      Kind said = kindOf(response.status());
      Kind kind = said == Kind.ACCEPTED && !isFhir(request, response) ? Kind.UNCLEAR : said;
      return new Answer(
          kind,
          response.status(),
          "The server answered "
              + FhirHttp.describe(response)
              + (kind == said
                  ? "."
                  : ", but not as a FHIR server does; the user should check --url."),
          kind == Kind.ACCEPTED ? claims(request, response) : noClaims(request),
          response.headers().allValues(REQUEST_ID).contains(requestId),
          askedAt);
    } catch (McpFailure e) {
      return new Answer(
          e.kind() == McpFailure.Kind.UNREACHABLE ? Kind.REFUSED : Kind.UNCLEAR,
          0,
          "The server gave no answer: " + e.getMessage() + ".",
          noClaims(request),
          false,
          askedAt);
    }
  }

  /** A sign-in page or a web site also answers 200. */
  private static boolean isFhir(WriteRequest request, Response response) {
    if (request.isBundle()) {
      return response.json().path("resourceType").asText().equals("Bundle");
    }
    return claims(request, response).get(0).id() != null
        && !(response.status() == 200
            && response.headers().firstValue("Content-Type").orElse("").contains("html"));
  }

  /** Whether the refusal is one that another client's write explains. */
  boolean isConflict() {
    return status == 409 || status == 412;
  }

  /**
   * 202 promises the write for later, and 303 can point to its result. With 408 or 499, a gateway
   * may have given up on a request that it passed on.
   */
  private static Kind kindOf(int status) {
    if (Set.of(202, 303, 408, 499).contains(status) || status >= 500) {
      return Kind.UNCLEAR;
    }
    return status / 100 == 2 ? Kind.ACCEPTED : Kind.REFUSED;
  }

  private static List<Claim> claims(WriteRequest request, Response response) {
    List<ResourceWrite> writes = request.writes();
    if (!request.isBundle()) {
      return List.of(Claim.ofResponse(writes.get(0), response));
    }
    JsonNode entries = response.json().path("entry");
    return entries.size() != writes.size()
        ? noClaims(request)
        : IntStream.range(0, writes.size())
            .mapToObj(i -> Claim.ofEntry(writes.get(i), i + 1, entries.path(i)))
            .toList();
  }

  private static List<Claim> noClaims(WriteRequest request) {
    return IntStream.range(0, request.writes().size())
        .mapToObj(i -> Claim.ofNothing(request.writes().get(i), request.isBundle() ? i + 1 : 0))
        .toList();
  }
}
