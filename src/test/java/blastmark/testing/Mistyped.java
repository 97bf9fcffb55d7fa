package blastmark.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A document with one value of the wrong type.
 *
 * @param change where the value is, and what it has become
 * @param keepsValue whether the old value is still there, in a list, an object or a text
 */
public record Mistyped(String change, boolean keepsValue, JsonNode document) {
  /** Stands in for a value, and must never be quoted back. */
  public static final String WORD = "quince";

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  public static Mistyped unchanged(String singleQuoted) throws IOException {
    return new Mistyped("", true, new ObjectMapper().readTree(singleQuoted.replace('\'', '"')));
  }

  /** Every value in turn, as every other type, wrapped, unwrapped and quoted. */
  public List<Mistyped> variants() {
    List<Mistyped> variants = new ArrayList<>();
    Stream.of(NODES.nullNode(), NODES.numberNode(7), NODES.booleanNode(true), NODES.textNode(WORD))
        .flatMap(other -> as(other, false))
        .forEach(variants::add);
    Stream.<JsonNode>of(
            NODES.arrayNode().add(document),
            NODES.objectNode().set("wrapped", document),
            document.isArray() && document.size() == 1 ? document.get(0) : document,
            document.isBoolean() ? NODES.textNode(document.asText()) : document)
        .flatMap(other -> as(other, true))
        .forEach(variants::add);
    for (Map.Entry<String, JsonNode> member : document.properties()) {
      for (Mistyped inner : new Mistyped("", true, member.getValue()).variants()) {
        ObjectNode copy = document.deepCopy();
        copy.set(member.getKey(), inner.document);
        variants.add(new Mistyped("/" + member.getKey() + inner.change, inner.keepsValue, copy));
      }
    }
    for (int i = 0; document.isArray() && i < document.size(); i++) {
      for (Mistyped inner : new Mistyped("", true, document.get(i)).variants()) {
        ArrayNode copy = document.deepCopy();
        copy.set(i, inner.document);
        variants.add(new Mistyped("/" + i + inner.change, inner.keepsValue, copy));
      }
    }
    return variants;
  }

  private Stream<Mistyped> as(JsonNode other, boolean keeps) {
    return other.getNodeType() == document.getNodeType()
        ? Stream.empty()
        : Stream.of(new Mistyped(" as " + other.getNodeType(), keeps, other));
  }

  /** The text in the syntax that the path calls for. JSON is YAML too. */
  public String textFor(String path) {
    return path.endsWith(".toml") && document.isObject()
        ? toml(document, "\n")
        : document.toString();
  }

  private static String toml(JsonNode table, String separator) {
    return table.properties().stream()
        .map(member -> '"' + member.getKey() + "\" = " + tomlValue(member.getValue()))
        .collect(Collectors.joining(separator));
  }

  private static String tomlValue(JsonNode value) {
    if (value.isObject()) {
      return "{" + toml(value, ", ") + "}";
    }
    return value.isArray()
        ? value.valueStream().map(Mistyped::tomlValue).toList().toString()
        : value.toString();
  }
}
