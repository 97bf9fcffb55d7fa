package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Message;
import blastmark.common.mcp.SingleRequests.Response;
import blastmark.common.mcp.ToolRequest;
import blastmark.common.policy.Decision;
import blastmark.common.policy.FhirCalls;
import blastmark.wrap.Gate;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** An update creates a resource that does not exist, so the rules for creates apply to it too. */
record Upserts(Gate gate, FhirHttp server, Duration timeout) {
  /** The server is asked which resources exist only if that could change the decision. */
  Decision decide(ToolRequest call, WriteRequest request) {
    Decision asUpdates = gate.decide(call);
    List<Integer> updates =
        IntStream.range(0, request.writes().size())
            .filter(place -> request.writes().get(place).tool() == FhirTool.UPDATE)
            .boxed()
            .toList();
    if (updates.isEmpty()
        || asUpdates instanceof Decision.Deny
        || asUpdates.equals(gate.decide(creating(call, updates)))) {
      return asUpdates;
    }
    Instant deadline = Instant.now().plus(timeout);
    return gate.decide(
        creating(call, updates.stream().filter(it -> !exists(request, it, deadline)).toList()));
  }

  private static ToolRequest creating(ToolRequest call, List<Integer> places) {
    ObjectNode message = call.message().json().deepCopy();
    ArrayNode marked = message.withObject("/params/arguments").putArray(FhirCalls.CREATING);
    places.forEach(place -> marked.add(place.toString()));
    return new ToolRequest(Message.of(message), call.client(), call.cancelled());
  }

  private boolean exists(WriteRequest request, int place, Instant deadline) {
    Duration left = Duration.between(Instant.now(), deadline);
    if (left.toMillis() <= 0) {
      return false;
    }
    ResourceWrite write = request.writes().get(place);
    try {
      Response found = server.get(request.pathOf(place), left);
      String type = write.id() == null ? "/entry/0/resource/resourceType" : "/resourceType";
      return found.status() == 200 && found.json().at(type).asText().equals(write.type());
    } catch (McpFailure e) {
      return false;
    }
  }
}
