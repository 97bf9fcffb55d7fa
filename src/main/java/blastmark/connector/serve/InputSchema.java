package blastmark.connector.serve;

import blastmark.common.mcp.Rpc;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Builds the JSON Schema of a tool's arguments. */
public final class InputSchema {
  private InputSchema() {}

  public static ObjectNode object() {
    ObjectNode schema = Rpc.object().put("type", "object").put("additionalProperties", false);
    schema.putObject("properties");
    return schema;
  }

  public static ObjectNode requiring(String name, ObjectNode schema) {
    schema.withArrayProperty("required").add(name);
    return schema;
  }

  public static ObjectNode property(ObjectNode schema, String name, String type, String text) {
    return schema
        .withObjectProperty("properties")
        .putObject(name)
        .put("type", type)
        .put("description", text);
  }
}
