package blastmark.connector.fhir;

import blastmark.common.mcp.Rpc;
import blastmark.connector.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The HTTP request for one call that writes. Its path follows the base URL. */
record WriteRequest(
    String method,
    String path,
    Map<String, String> headers,
    @Nullable JsonNode body,
    List<ResourceWrite> writes) {
  static final int MOST_ENTRIES = 10_000;

  static WriteRequest ofCall(FhirTool tool, JsonNode arguments) {
    ResourceWrite write = ResourceWrite.ofCall(tool, arguments);
    return new WriteRequest(
        tool == FhirTool.CREATE ? "POST" : tool == FhirTool.UPDATE ? "PUT" : "DELETE",
        "/" + write.type() + (write.id() == null ? "" : "/" + write.id()),
        conditions(arguments),
        write.resource(),
        List.of(write));
  }

  private static Map<String, String> conditions(JsonNode arguments) {
    if (arguments.hasNonNull("if_version")) {
      return Map.of("If-Match", "W/\"" + Names.id(arguments, "if_version") + "\"");
    }
    if (!arguments.hasNonNull("if_none_exist")) {
      return Map.of();
    }
    String query = arguments.path("if_none_exist").asText();
    if (!query.contains("=")) {
      throw new Refusal("Give `if_none_exist` as a URL's query, such as identifier=a|1.");
    }
    return Map.of("If-None-Exist", FhirHttp.escaped(query));
  }

  /** The bundle is built anew, so that it holds only what the policy has judged. */
  static WriteRequest ofBundle(JsonNode given, long maxRows) {
    JsonNode entries = given.path("entry");
    long most = Math.min(maxRows, MOST_ENTRIES);
    if (!given.path("type").asText().equals("transaction")
        || !entries.isArray()
        || entries.isEmpty()) {
      throw new Refusal("Give `bundle` as a Bundle of type transaction, with one or more entries.");
    }
    if (entries.size() > most) {
      throw new Refusal(
          "The bundle has %d entries, and one write may have %d. Do not split it; tell the user."
              .formatted(entries.size(), most));
    }
    ObjectNode bundle = Rpc.object().put("resourceType", "Bundle").put("type", "transaction");
    ArrayNode sent = bundle.putArray("entry");
    List<ResourceWrite> writes = new ArrayList<>();
    for (JsonNode entry : entries) {
      ResourceWrite write = read(entry, writes.size() + 1);
      writes.add(write);
      ObjectNode copy = sent.addObject().set("request", entry.get("request"));
      if (!write.fullUrl().isEmpty()) {
        copy.put("fullUrl", write.fullUrl());
      }
      if (write.resource() != null) {
        copy.set("resource", write.resource());
      }
    }
    return new WriteRequest("POST", "", Map.of(), bundle, writes);
  }

  private static ResourceWrite read(JsonNode entry, int number) {
    try {
      return ResourceWrite.ofEntry(entry);
    } catch (Refusal e) {
      throw new Refusal("Entry %d: %s".formatted(number, e.getMessage()));
    }
  }

  boolean isBundle() {
    return path.isEmpty();
  }

  /** Where one write goes, such as {@code /Patient/7} or {@code /Patient?identifier=7}. */
  String pathOf(int place) {
    return body == null || !isBundle()
        ? path
        : "/" + FhirHttp.escaped(body.path("entry").path(place).at("/request/url").asText());
  }

  List<String> types() {
    return writes.stream().map(ResourceWrite::type).distinct().toList();
  }

  /** Such as {@code transaction: 2 create Patient, 1 delete Flag}. It holds no patient data. */
  String summary() {
    if (!isBundle()) {
      return writes.get(0).label();
    }
    return writes.stream()
        .collect(
            Collectors.groupingBy(ResourceWrite::label, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(it -> it.getValue() + " " + it.getKey())
        .collect(Collectors.joining(", ", "transaction: ", ""));
  }
}
