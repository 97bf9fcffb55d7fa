package blastmark.connector.fhir;

import static blastmark.connector.serve.InputSchema.object;
import static blastmark.connector.serve.InputSchema.property;
import static blastmark.connector.serve.InputSchema.requiring;

import blastmark.common.mcp.ToolDefinition;
import blastmark.common.model.Effect;
import blastmark.common.model.Labelled;
import blastmark.common.model.Tool;
import blastmark.connector.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** The tools of {@code fhir serve}. The catalog's entry for it says the same of each. */
enum FhirTool implements Labelled {
  READ(Effect.READ, "Reads one resource, or an earlier version of it."),
  SEARCH(Effect.READ, "Searches the resources of one type, and returns one page of them."),
  CREATE(Effect.WRITE, "Creates a resource, whose id the server chooses."),
  UPDATE(
      Effect.WRITE,
      "Replaces a whole resource. What is left out is removed, but servers keep tags and security labels."),
  DELETE(Effect.DELETE, "Deletes one resource."),
  TRANSACTION(
      Effect.DELETE,
      "Sends creates, updates and deletes that take effect together or not at all. The policy judges each entry.");

  private final Effect effect;
  private final String description;

  FhirTool(Effect effect, String description) {
    this.effect = effect;
    this.description = description;
  }

  Tool facts() {
    return new Tool(label(), effect, label(), false);
  }

  boolean writes() {
    return effect.isWritePath();
  }

  ToolDefinition definition() {
    return ToolDefinition.of(label(), description, schema(), !writes());
  }

  /** A misspelt argument, such as a condition, must not pass for one that was left out. */
  void requireKnownArguments(JsonNode arguments) {
    List<String> known =
        schema().path("properties").propertyStream().map(it -> it.getKey()).toList();
    if (!arguments.propertyStream().allMatch(it -> known.contains(it.getKey()))) {
      throw new Refusal("This tool takes only: " + String.join(", ", known) + ".");
    }
  }

  private ObjectNode schema() {
    return switch (this) {
      case READ -> optional(withId(), "version", "string", "The versionId. Default: the newest.");
      case SEARCH ->
          optional(
              optional(
                  withType(),
                  "params",
                  "object",
                  "Search parameters, such as {\"family\": \"Smith\", \"_count\": 10}. A list repeats its parameter."),
              "page",
              "string",
              "The next_page of the last result. Give the same type and params with it.");
      case CREATE ->
          optional(
              withResource(withType()),
              "if_none_exist",
              "string",
              "A query, such as identifier=a|1. If a resource matches it, nothing is created.");
      case UPDATE ->
          optional(
              withResource(withId()),
              "if_version",
              "string",
              "The versionId that was read. The update is refused if someone has written since.");
      case DELETE -> withId();
      case TRANSACTION ->
          required(
              object(),
              "bundle",
              "object",
              "A Bundle of type transaction. Each request is POST Type, PUT Type/id, PUT Type?query or DELETE Type/id.");
    };
  }

  private static ObjectNode withType() {
    return required(object(), "type", "string", "The resource type, such as Patient.");
  }

  private static ObjectNode withId() {
    return required(withType(), "id", "string", "The resource's id.");
  }

  private static ObjectNode withResource(ObjectNode schema) {
    return required(schema, "resource", "object", "The resource, in FHIR R4's JSON.");
  }

  private static ObjectNode required(ObjectNode schema, String name, String type, String text) {
    return requiring(name, optional(schema, name, type, text));
  }

  private static ObjectNode optional(ObjectNode schema, String name, String type, String text) {
    property(schema, name, type, text);
    return schema;
  }
}
