package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.SingleRequests.Response;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Asks the server for the tags, security labels and profiles that its version tables lack.
 *
 * @param isContested whether another client may have written the resource during the call
 */
record ServedLabels(FhirHttp server, Instant deadline, Predicate<Claim> isContested) {
  /** Empty if the server does not show which labels this version was given. */
  Optional<JsonNode> resourceWithLabels(Claim claim, JsonNode sent, Version stored) {
    if (stored.id() == null || !stored.id().matches(Names.ID)) {
      return Optional.empty();
    }
    String path = "/" + stored.type() + "/" + stored.id();
    return read(path, stored)
        // $meta-delete removes a label, and makes no new version.
        .filter(
            it -> ContentComparison.missingLabels(sent, it).isEmpty() || !isContested.test(claim))
        // All versions may share their labels, so a later write could have removed one.
        .or(
            () ->
                read(path + "/_history/" + stored.version(), stored)
                    .filter(it -> ContentComparison.missingLabels(sent, it).isEmpty()));
  }

  private Optional<JsonNode> read(String path, Version stored) {
    Duration left = Duration.between(Instant.now(), deadline);
    if (left.toMillis() <= 0) {
      return Optional.empty();
    }
    try {
      Response response = server.get(path, left);
      return Optional.of(response.json())
          .filter(it -> response.status() == 200)
          .filter(it -> it.at("/meta/versionId").asText().equals(stored.version()));
    } catch (McpFailure e) {
      return Optional.empty();
    }
  }
}
