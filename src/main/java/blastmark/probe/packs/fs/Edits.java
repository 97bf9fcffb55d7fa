package blastmark.probe.packs.fs;

import blastmark.probe.harness.Role;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.regex.Pattern;

/** Fills in the arguments of a tool that replaces one text in a file with another. */
final class Edits {
  private static final Pattern OLD =
      Pattern.compile("(old|search|find|original)(_(text|str|string|content))?");
  private static final Pattern NEW =
      Pattern.compile("(new|replace|replacement)(_(text|str|string|content))?");

  private Edits() {}

  /** The old and the new text may be top-level arguments, or be inside a list of edits. */
  static void replace(String text, JsonNode schema, ObjectNode arguments) {
    for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
      String name = property.getKey();
      JsonNode item = property.getValue().path("items");
      if (OLD.matcher(Role.words(name)).matches()) {
        arguments.put(name, text);
      } else if (NEW.matcher(Role.words(name)).matches()) {
        arguments.put(name, "edited");
      } else if (item.has("properties")) {
        // The item that was made up has the other fields that the schema requires.
        replace(
            text,
            item,
            arguments.path(name).path(0) instanceof ObjectNode first
                ? first
                : arguments.putArray(name).addObject());
      }
    }
  }
}
