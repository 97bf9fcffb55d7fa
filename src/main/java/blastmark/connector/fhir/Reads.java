package blastmark.connector.fhir;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.SingleRequests.Response;
import blastmark.connector.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** The tools {@code read} and {@code search}. */
final class Reads {
  private static final int USUAL_PAGE = 20;
  private static final int REMEMBERED_PAGES = 200;

  /** A call whose arguments have been checked. */
  interface Read {
    ObjectNode run() throws McpFailure;
  }

  /** The agent gets a handle in place of the link, so that it cannot choose an address. */
  private record Page(String ofSearch, String path) {}

  private final FhirHttp server;
  private final int rowLimit;
  private final Duration timeout;
  private final Map<String, Page> pages = new LinkedHashMap<>();

  Reads(FhirHttp server, int rowLimit, Duration timeout) {
    this.server = server;
    this.rowLimit = rowLimit;
    this.timeout = timeout;
  }

  Read read(JsonNode arguments) {
    String type = Names.type(arguments.path("type").asText());
    String version =
        arguments.hasNonNull("version") ? "/_history/" + Names.id(arguments, "version") : "";
    String path = "/" + type + "/" + Names.id(arguments, "id") + version;
    return () -> get(path, type);
  }

  Read search(JsonNode arguments) {
    String search =
        "/" + Names.type(arguments.path("type").asText()) + "?" + query(arguments.path("params"));
    String path =
        arguments.hasNonNull("page") ? pathOf(arguments.path("page").asText(), search) : search;
    return () -> results(get(path, "Bundle"), search);
  }

  private ObjectNode get(String path, String type) throws McpFailure {
    Response response = server.get(path, timeout);
    if (response.status() != 200) {
      throw new Refusal("The server answered " + FhirHttp.describe(response) + ".");
    }
    if (!response.json().path("resourceType").asText().equals(type)) {
      throw new Refusal(
          "The server's answer is no " + type + " in JSON; the user should check --url.");
    }
    return (ObjectNode) response.json();
  }

  private String query(JsonNode params) {
    if (!params.isObject() && !params.isMissingNode() && !params.isNull()) {
      throw new Refusal("Give `params` as an object.");
    }
    Map<String, JsonNode> sorted = new TreeMap<>();
    params.properties().forEach(it -> sorted.put(it.getKey(), it.getValue()));
    List<String> pairs = new ArrayList<>(List.of("_count=" + pageSize(params.path("_count"))));
    sorted.remove("_count");
    sorted.forEach(
        (name, given) -> {
          // Matches family, subject:Patient.name and _has:Condition:patient:code.
          if (!name.matches("(?!_format|_getpages|_count)[\\w.:-]++")) {
            throw new Refusal("`params` has a key that is no search parameter.");
          }
          for (JsonNode value : given.isArray() ? given : List.of(given)) {
            if (!value.isValueNode() || value.isNull()) {
              throw new Refusal("Give each search parameter a string, or a list of strings.");
            }
            pairs.add(name + "=" + URLEncoder.encode(value.asText(), UTF_8).replace("+", "%20"));
          }
        });
    return String.join("&", pairs);
  }

  private int pageSize(JsonNode count) {
    if (!count.isMissingNode() && !count.asText().matches("\\d{1,9}")) {
      throw new Refusal("Give `_count` as a whole number.");
    }
    return Math.min(rowLimit, count.asInt(USUAL_PAGE));
  }

  private ObjectNode results(JsonNode bundle, String search) {
    ObjectNode reply = Rpc.object();
    if (bundle.has("total")) {
      reply.set("total", bundle.get("total"));
    }
    List<JsonNode> found =
        bundle
            .path("entry")
            .valueStream()
            .map(it -> it.path("resource"))
            .filter(JsonNode::isObject)
            .toList();
    ArrayNode resources = reply.putArray("resources");
    found.stream().limit(rowLimit).forEach(resources::add);
    reply.put("truncated", found.size() > rowLimit);
    Optional<String> link =
        bundle
            .path("link")
            .valueStream()
            .filter(it -> it.path("relation").asText().equals("next"))
            .map(it -> it.path("url").asText())
            .findFirst();
    Optional<String> next = link.flatMap(server::within);
    if (next.isPresent()) {
      reply.put("next_page", remember(new Page(search, next.get())));
    } else if (link.isPresent()) {
      reply.put("truncated", true);
      reply.put(
          "note", "The link to the next page leaves the server's base URL, so it is not followed.");
    }
    return reply;
  }

  private synchronized String remember(Page page) {
    if (pages.size() == REMEMBERED_PAGES) {
      pages.remove(pages.keySet().iterator().next());
    }
    String handle = UUID.randomUUID().toString().substring(0, 13);
    pages.put(handle, page);
    return handle;
  }

  /** The policy judges the type and the parameters, so a page must be of that same search. */
  private synchronized String pathOf(String handle, String search) {
    Page page = pages.get(handle);
    if (page == null || !page.ofSearch().equals(search)) {
      throw new Refusal(
          "Give as `page` a recent `next_page`, with the same `type` and `params` as its search.");
    }
    return page.path();
  }
}
