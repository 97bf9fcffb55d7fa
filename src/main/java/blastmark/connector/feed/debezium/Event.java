package blastmark.connector.feed.debezium;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a dump, without the wrapping that the dumping tool gave it. A part that the line
 * lacks is a missing node, and the value of a tombstone is null or missing.
 */
record Event(JsonNode key, JsonNode schema, JsonNode value) {
  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /**
   * Matches what Kafka's console consumer can print before a key, such as {@code Offset:5} or
   * headers with a tab after each, and a key such as {@code 1} or {@code Struct{id=1}}.
   */
  private static final Pattern PREFIX =
      Pattern.compile(
          "\uFEFF?(?:(?:NO_HEADERS|NO_TIMESTAMP|\\d++|(?!null:)[\\w.-]++:[^\\t]*+|Struct\\{[^\\t]*+)\\t)*+");

  /**
   * Matches a key that is not JSON, as in {@code a-1<tab>}, {@code 7:} or {@code Struct{id=7}|}.
   */
  private static final Pattern PLAIN_KEY =
      Pattern.compile("(?!null)(?:Struct\\{[^}]*+}|[^{\\t|:]++)[\\t|:](?=\\{|(?i:null)\\s*+$)");

  /** Matches {@code {"id":1}} with a tab or a separator such as {@code |} after it. */
  private static final Pattern KEY_ALONE = Pattern.compile("(?s).*\\}(?:\\t| ?[|:;=>#-]++ ?)\\r?");

  private static final String SEPARATORS = " \t\r|:,;=>-#";

  static Event of(String line) {
    Matcher prefix = PREFIX.matcher(line);
    String rest = line.substring(prefix.lookingAt() ? prefix.end() : 0);
    Matcher plainKey = PLAIN_KEY.matcher(rest);
    List<JsonNode> parts = values(plainKey.lookingAt() ? rest.substring(plainKey.end()) : rest);
    if (parts.size() == 2) {
      return of(parts.get(0), parts.get(1));
    }
    JsonNode only = parts.isEmpty() ? MissingNode.getInstance() : parts.get(0);
    boolean isRecord =
        only.has("key") || only.has("topic") || (only.has("value") && only.size() == 1);
    if (isRecord && (only.has("value") || only.has("payload"))) {
      return of(
          unquoted(only.path("key")), unquoted(only.path(only.has("value") ? "value" : "payload")));
    }
    Event bare = of(MissingNode.getInstance(), only);
    // Some tools print a tombstone's key and the separator, and nothing for its value.
    boolean isKey = !bare.isRow() && !bare.isBoundary() && !bare.isSchemaChange();
    return isKey
            && (KEY_ALONE.matcher(line).matches()
                || (isRecord && (only.has("offset") || only.size() == 1)))
        ? of(only, MissingNode.getInstance())
        : bare;
  }

  private static Event of(JsonNode key, JsonNode value) {
    Event keyAsEvent = new Event(key, key, payload(key));
    if (keyAsEvent.isRow() || keyAsEvent.isBoundary()) {
      throw new BadLine("more than one event on a line");
    }
    return new Event(payload(key), value.path("schema"), payload(value));
  }

  private static JsonNode payload(JsonNode node) {
    return node.has("payload") && node.size() == (node.has("schema") ? 2 : 1)
        ? node.path("payload")
        : node;
  }

  /** Tools such as kcat put the key's and the value's JSON into strings. */
  private static JsonNode unquoted(JsonNode node) {
    if (!node.isTextual()
        || !(node.asText().isBlank() || node.asText().matches("(?s)\\s*+(?:\\{.*|null)"))) {
      return node;
    }
    List<JsonNode> values = values(node.asText());
    if (values.size() > 1) {
      throw new BadLine("more than one event on a line");
    }
    return values.isEmpty() ? MissingNode.getInstance() : values.get(0);
  }

  /** At most a key and a value, each an object or null. */
  private static List<JsonNode> values(String text) {
    List<JsonNode> values = new ArrayList<>();
    int at = skip(text, 0, " \t\r\n\uFEFF");
    while (at < text.length()) {
      if (values.size() == 2) {
        throw new BadLine("more than a key and a value: each event must end in LF or CRLF");
      } else if (text.regionMatches(true, at, "null", 0, "null".length())) {
        values.add(NullNode.getInstance());
        at += "null".length();
      } else if (text.charAt(at) == '{') {
        try (JsonParser parser = JSON.createParser(text.substring(at))) {
          values.add(JSON.readTree(parser));
          at += (int) parser.currentLocation().getCharOffset();
        } catch (IOException | NumberFormatException e) {
          throw new BadLine("not valid JSON: each line must hold one whole event");
        }
      } else {
        throw new BadLine("not a JSON object: each line must hold one whole event");
      }
      at = skip(text, at, SEPARATORS + "\n");
    }
    return values;
  }

  private static int skip(String text, int from, String characters) {
    int at = from;
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  boolean isRow() {
    return value.has("op") && value.path("source").isObject();
  }

  /** A BEGIN or an END. */
  boolean isBoundary() {
    String status = value.path("status").asText();
    return value.has("id") && (status.equals("BEGIN") || status.equals("END"));
  }

  boolean isSchemaChange() {
    return value.has("ddl") || value.has("tableChanges");
  }

  /** A tombstone, a blank line, or a heartbeat, which has only its time. */
  boolean isEmpty() {
    return value.isNull()
        || value.isMissingNode()
        || (!value.isEmpty()
            && value.isObject()
            && value.properties().stream().allMatch(it -> it.getKey().startsWith("ts_")));
  }
}
