package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.SingleRequests.Response;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;

/** Asks the server itself for what it says that it wrote. That shows no other resource. */
final class ReadBack {
  private final FhirHttp server;
  private final Findings findings;
  private final Instant deadline;

  ReadBack(FhirHttp server, Findings findings, Duration limit) {
    this.server = server;
    this.findings = findings;
    this.deadline = Instant.now().plus(limit);
  }

  /** L1 if every resource could be read. */
  Level check(Answer answer) {
    boolean allRead = true;
    for (Claim claim : answer.claims()) {
      if (claim.isRefused()) {
        findings.refused(claim);
      } else {
        allRead &= claim.id() != null && read(claim, answer.askedAt());
      }
    }
    if (!allRead) {
      findings.notes.add("Not every resource could be read back.");
    }
    return allRead ? Level.L1 : Level.L0;
  }

  private boolean read(Claim claim, Instant askedAt) {
    String path = "/" + claim.type() + "/" + claim.id();
    try {
      Response now = get(path);
      if (now.status() == 200 && isAnotherVersion(claim, now.json())) {
        return readEarlier(claim, path);
      }
      if (now.status() == 410 && !claim.deletes()) {
        return readEarlier(claim, path);
      }
      int earlier = findings.reasons.size();
      boolean wasRead = compare(claim, now);
      // With no version to go by, a difference may be the work of a later writer.
      if (claim.version() == null
          && claim.mayHaveChangedNothing()
          && findings.reasons.size() > earlier
          && now.status() == 200
          && !isOlder(now.json(), askedAt)) {
        findings.doubtReasonsFrom(earlier);
        findings.gaps.add(Gap.ROW_SUPERSEDED);
      }
      return wasRead;
    } catch (McpFailure e) {
      return false;
    }
  }

  private static boolean isOlder(JsonNode resource, Instant time) {
    try {
      return OffsetDateTime.parse(resource.at("/meta/lastUpdated").asText())
          .toInstant()
          .isBefore(time);
    } catch (DateTimeParseException e) {
      return false;
    }
  }

  /** Another client has written since, and that is no mismatch. */
  private boolean readEarlier(Claim claim, String path) throws McpFailure {
    Response earlier = claim.version() == null ? null : get(path + "/_history/" + claim.version());
    if (earlier != null && earlier.status() != 404 && compare(claim, earlier)) {
      return true;
    }
    findings.gaps.add(Gap.ROW_SUPERSEDED);
    return false;
  }

  private static boolean isAnotherVersion(Claim claim, JsonNode resource) {
    String version = resource.at("/meta/versionId").textValue();
    return claim.version() != null && version != null && !version.equals(claim.version());
  }

  private boolean compare(Claim claim, Response response) {
    boolean gone = response.status() == 404 || response.status() == 410;
    boolean found =
        response.status() == 200
            && response.json().path("resourceType").asText().equals(claim.type());
    if (gone || found) {
      Version stored =
          Version.found(claim, claim.version(), gone, response.json().toString(), null);
      findings.written(stored, Findings.operationOf(claim));
      findings.compare(claim, stored);
    }
    return gone || found;
  }

  private Response get(String path) throws McpFailure {
    Duration left = Duration.between(Instant.now(), deadline);
    if (left.isNegative()) {
      throw new McpFailure(McpFailure.Kind.TIMED_OUT, "the time for reading back is up");
    }
    return server.get(path, left);
  }
}
