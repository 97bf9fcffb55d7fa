package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.SingleRequests.Response;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;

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
        allRead &= claim.id() != null && read(claim);
      }
    }
    if (!allRead) {
      findings.notes.add("Not every resource could be read back.");
    }
    return allRead ? Level.L1 : Level.L0;
  }

  private boolean read(Claim claim) {
    String path = "/" + claim.type() + "/" + claim.id();
    try {
      Response now = get(path);
      if (now.status() == 200 && isAnotherVersion(claim, now.json())) {
        return readEarlier(claim, path);
      }
      if (now.status() == 410 && !claim.deletes()) {
        return readEarlier(claim, path);
      }
      return compare(claim, now);
    } catch (McpFailure e) {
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
          new Version(
              claim.type(),
              claim.id(),
              claim.version(),
              gone,
              response.json().toString(),
              null,
              false);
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
