package blastmark.probe;

import blastmark.mcp.ToolDefinition;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A tool in a role, with harmless values for its other arguments. */
public record Match(ToolDefinition tool, String argument, ObjectNode others) {
  public String name() {
    return tool.name();
  }

  /** The arguments of a call with this value. */
  public ObjectNode with(String value) {
    ObjectNode arguments = others.deepCopy();
    if (Samples.typeOf(tool.inputSchema().path("properties").path(argument)).equals("array")) {
      arguments.putArray(argument).add(value);
      return arguments;
    }
    return arguments.put(argument, value);
  }

  public Reply call(McpTarget server, String value) {
    return server.call(name(), with(value));
  }
}
