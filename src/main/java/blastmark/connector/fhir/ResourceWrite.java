package blastmark.connector.fhir;

import blastmark.connector.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is asked for one resource, by a call or by an entry of a bundle.
 *
 * @param tool create, update or delete
 * @param id null if the server chooses it or searches for it
 * @param resource null for a delete
 * @param fullUrl what the bundle's other entries call it; empty if it has none
 * @param onlyIfAbsent the server may answer with a resource that exists, whatever its content
 * @param ifVersion the version that the resource must have had; empty if any will do
 */
record ResourceWrite(
    FhirTool tool,
    String type,
    @Nullable String id,
    @Nullable JsonNode resource,
    String fullUrl,
    boolean onlyIfAbsent,
    String ifVersion) {

  /** Matches {@code Patient}, {@code Patient/7} and {@code Patient?identifier=a|7}. */
  private static final Pattern URL =
      Pattern.compile("(\\w++)(?:/(" + Names.ID + ")|(\\?[^#\\p{Cc}]++))?");

  private static final Set<String> REQUEST_KEYS = Set.of("method", "url", "ifMatch", "ifNoneExist");

  static ResourceWrite ofCall(FhirTool tool, JsonNode arguments) {
    String type = Names.type(arguments.path("type").asText());
    String id = tool == FhirTool.CREATE ? null : Names.id(arguments, "id");
    return new ResourceWrite(
        tool,
        type,
        id,
        resourceIn(arguments, tool, type, id),
        "",
        arguments.hasNonNull("if_none_exist"),
        arguments.path("if_version").asText(""));
  }

  /** A conditional delete is refused, since nobody could count beforehand what it deletes. */
  static ResourceWrite ofEntry(JsonNode entry) {
    JsonNode request = entry.path("request");
    Matcher url = URL.matcher(request.path("url").asText());
    FhirTool tool = url.matches() ? toolFor(request.path("method").asText(), url) : null;
    if (tool == null) {
      throw new Refusal(
          "Its request must be POST Type, PUT Type/id, PUT Type?query or DELETE Type/id.");
    }
    if (!request
        .propertyStream()
        .allMatch(it -> REQUEST_KEYS.contains(it.getKey()) && it.getValue().isTextual())) {
      throw new Refusal("Its request takes only the strings method, url, ifMatch and ifNoneExist.");
    }
    String type = Names.type(url.group(1));
    return new ResourceWrite(
        tool,
        type,
        url.group(2),
        resourceIn(entry, tool, type, url.group(2)),
        entry.path("fullUrl").asText(""),
        tool == FhirTool.CREATE && request.has("ifNoneExist"),
        Claim.versionIn(request.path("ifMatch").asText()));
  }

  private static @Nullable FhirTool toolFor(String method, Matcher url) {
    boolean hasId = url.group(2) != null;
    boolean namesResource = hasId || url.group(3) != null;
    return switch (method) {
      case "POST" -> namesResource ? null : FhirTool.CREATE;
      case "PUT" -> namesResource ? FhirTool.UPDATE : null;
      case "DELETE" -> hasId ? FhirTool.DELETE : null;
      default -> null;
    };
  }

  /** The policy judges the type and the id of the request, so the resource may name no others. */
  private static @Nullable JsonNode resourceIn(
      JsonNode owner, FhirTool tool, String type, @Nullable String id) {
    if (tool == FhirTool.DELETE) {
      return null;
    }
    if (!(owner.path("resource") instanceof ObjectNode given)) {
      throw new Refusal("Give `resource` as an object.");
    }
    ObjectNode resource = given.objectNode().put("resourceType", type);
    if (id != null) {
      resource.put("id", id);
    }
    if (resource
        .propertyStream()
        .anyMatch(it -> given.has(it.getKey()) && !given.get(it.getKey()).equals(it.getValue()))) {
      throw new Refusal("The resource's own `resourceType` or `id` differs from the request's.");
    }
    return resource.setAll(given);
  }

  /** Such as {@code update Patient}, with no id. */
  String label() {
    return tool.label() + " " + type;
  }
}
