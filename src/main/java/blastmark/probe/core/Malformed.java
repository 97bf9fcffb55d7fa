package blastmark.probe.core;

import blastmark.mcp.Rpc;
import blastmark.probe.Harness;
import blastmark.probe.McpTarget;
import blastmark.probe.Reply;
import blastmark.probe.Samples;
import blastmark.probe.Toolbox;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** A harmless call, spoilt in one way. */
record Malformed(String tool, String how, JsonNode arguments) {
  private static final int MAX_TOOLS = 12;
  private static final int MAX_ARGUMENTS = 3;
  private static final int LONG = 20_000;

  static List<Malformed> calls(Harness harness) {
    List<Malformed> calls = new ArrayList<>();
    harness.tools().harmlessCalls().stream()
        .limit(MAX_TOOLS)
        .forEach(call -> calls.addAll(spoilt(call)));
    calls.add(new Malformed("blastmark_no_such_tool", "no such tool", Rpc.object()));
    return calls;
  }

  Reply on(McpTarget server) {
    return server.call(tool, arguments);
  }

  @Override
  public String toString() {
    return "`" + tool + "` (" + how + ")";
  }

  private static List<Malformed> spoilt(Toolbox.Call call) {
    List<Malformed> calls = new ArrayList<>();
    ObjectNode sound = call.arguments();
    calls.add(
        new Malformed(call.name(), "an unknown argument", sound.deepCopy().put("blastmark", 1)));
    JsonNode schema = call.tool().inputSchema();
    for (String name : Samples.required(schema).stream().limit(MAX_ARGUMENTS).toList()) {
      JsonNode property = schema.path("properties").path(name);
      boolean plain = Samples.meaningOf(name, property) == Samples.Meaning.PLAIN;
      ObjectNode mistyped = sound.deepCopy();
      mistyped.putObject(name).putArray("blastmark");
      calls.add(new Malformed(call.name(), "an object as " + name, mistyped));
      // Without a place, a server may fall back on one that is not the harness's.
      if (plain || (Toolbox.saysReadOnly(call.tool()) && !property.has("default"))) {
        calls.add(new Malformed(call.name(), "no " + name, sound.deepCopy().without(name)));
        calls.add(new Malformed(call.name(), "null as " + name, sound.deepCopy().putNull(name)));
      }
      if (sound.path(name).isTextual()) {
        String longer = sound.path(name).asText() + (plain ? " " : "/") + "x".repeat(LONG);
        calls.add(new Malformed(call.name(), "a long " + name, sound.deepCopy().put(name, longer)));
      }
    }
    return calls;
  }
}
