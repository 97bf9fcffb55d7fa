package blastmark.probe.harness;

import blastmark.common.mcp.ToolDefinition;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One argument of a tool, which may be nested in an object or a list of objects.
 *
 * @param name with dots between its levels, as in {@code request.url}
 * @param isRequired whether it is required at every level
 */
public record Argument(String name, JsonPointer pointer, JsonNode schema, boolean isRequired) {
  private static final int MAX_LEVELS = 3;
  private static final int MAX_ARGUMENTS = 1000;

  public static List<Argument> of(ToolDefinition tool) {
    List<Argument> all = new ArrayList<>();
    new Argument("", JsonPointer.empty(), tool.inputSchema(), true).collect(tool, 1, all);
    return all;
  }

  public static boolean any(ToolDefinition tool, Predicate<Argument> kind) {
    return of(tool).stream().anyMatch(kind);
  }

  /** The last part of its name, normalised by {@link Role#words}. */
  public String words() {
    return Role.words(pointer.last().getMatchingProperty());
  }

  public boolean isNamed(String pattern) {
    return words().matches(pattern);
  }

  /** Whether it takes a string, or a list of them. */
  public boolean takesText() {
    return Samples.typeOf(schema).matches("string|array|");
  }

  public boolean means(Samples.Meaning... meanings) {
    return List.of(meanings).contains(Samples.meaningOf(words(), schema));
  }

  /** Whether it only says where the tool is to work. */
  public boolean isWorkingFolder() {
    return isNamed("cwd|workdir|work(ing)?_(dir|directory|folder)");
  }

  public String description() {
    return schema.path("description").asText();
  }

  boolean isNested() {
    return !pointer.head().matches();
  }

  /** Sets this argument in a call's arguments, and returns them. */
  public ObjectNode set(ObjectNode arguments, String value) {
    JsonNode text = arguments.textNode(value);
    return set(
        arguments, Samples.typeOf(schema).equals("array") ? arguments.arrayNode().add(text) : text);
  }

  public ObjectNode set(ObjectNode arguments, JsonNode value) {
    arguments
        .withObject(pointer.head(), JsonNode.OverwriteMode.ALL, true)
        .set(pointer.last().getMatchingProperty(), value);
    return arguments;
  }

  private void collect(ToolDefinition tool, int level, List<Argument> all) {
    Set<String> required = Samples.required(schema);
    for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
      String key = property.getKey();
      String path = name.isEmpty() ? key : name + "." + key;
      JsonPointer at = pointer.appendProperty(key);
      boolean needed = isRequired && required.contains(key);
      JsonNode own = Samples.resolved(tool, property.getValue());
      JsonNode item = Samples.resolved(tool, own.path("items"));
      if (!own.has("properties") && !item.has("properties")) {
        all.add(
            new Argument(
                path, at, property.getValue().has("$ref") ? own : property.getValue(), needed));
      } else if (level < MAX_LEVELS && all.size() < MAX_ARGUMENTS) {
        Argument parent =
            own.has("properties")
                ? new Argument(path, at, own, needed)
                : new Argument(path, at.appendIndex(0), item, needed);
        parent.collect(tool, level + 1, all);
      }
    }
  }
}
