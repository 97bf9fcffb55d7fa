package blastmark.connector.fhir;

import blastmark.common.mcp.Rpc;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compares the resource that was sent with the one that was stored. It allows what FHIR lets a
 * server do in storing one: set the id, add to {@code meta}, drop empty elements, print a value in
 * its own way, and resolve a bundle's references.
 */
final class ContentComparison {
  private static final int MOST_DIFFERENCES = 20;
  static final List<String> LABELS = List.of("tag", "security", "profile");

  /** Matches {@code urn:uuid:0f8e…} and {@code urn:oid:1.2.3}. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("urn:(?:uuid|oid):[\\w-]++(?:\\.\\d++)*+");

  /** Matches {@code Patient?identifier=7}. */
  private static final Pattern CONDITIONAL = Pattern.compile("(?s)([A-Z]\\w++)\\?.++");

  /** Matches {@code Binary/7}, for which Medplum hands out a signed link that holds the id. */
  private static final Pattern BINARY = Pattern.compile("Binary/(" + Names.ID + ")");

  /**
   * What a comparison found.
   *
   * @param differences {@code missing}, {@code added} or {@code changed}, by the element's path
   * @param notes they quote nothing
   * @param isWhole false if something cannot be checked, such as a target that the server searched
   *     for
   */
  record Result(Map<String, @Nullable String> differences, Set<String> notes, boolean isWhole) {}

  private final String base;
  private final Map<String, String> resolved = new HashMap<>();

  ContentComparison(String base, List<Claim> claims) {
    this.base = base;
    for (Claim claim : claims) {
      JsonNode resource = claim.write().resource();
      if (claim.place() > 0 && claim.id() != null && resource != null) {
        String target = claim.type() + "/" + claim.id();
        String fullUrl = claim.write().fullUrl();
        resolved.put(fullUrl, target);
        // An entry is also referred to as Patient/temp, by the end of its URL or by its own id.
        for (String id :
            List.of(
                fullUrl.substring(fullUrl.lastIndexOf('/') + 1), resource.path("id").asText())) {
          resolved.put(claim.type() + "/" + id, target);
        }
      }
    }
  }

  Result compare(JsonNode sent, JsonNode stored) {
    Walk walk = new Walk();
    missingLabels(sent, stored).forEach(kind -> walk.differ("meta." + kind, "missing"));
    walk.source(sent.at("/meta/source").asText(""), stored.at("/meta/source").asText(""));
    walk.extensions(items(sent.at("/meta/extension")), items(stored.at("/meta/extension")));
    ObjectNode rest = without(stored, "id", "meta");
    if (isEmpty(sent.path("text")) && stored.at("/text/status").asText().equals("generated")) {
      rest.remove("text");
      walk.notes.add("The server added a narrative.");
    }
    walk.members(sent.path("resourceType").asText(), without(sent, "id", "meta"), rest);
    return new Result(walk.differences, walk.notes, walk.isWhole);
  }

  /** A server may add labels of its own, and keeps those of earlier versions. */
  static List<String> missingLabels(JsonNode sent, JsonNode stored) {
    return LABELS.stream()
        .filter(
            kind ->
                !hasAll(items(stored.path("meta").path(kind)), items(sent.path("meta").path(kind))))
        .toList();
  }

  private static boolean hasAll(List<JsonNode> kept, List<JsonNode> labels) {
    return labels.stream().allMatch(label -> kept.stream().anyMatch(it -> isSameLabel(label, it)));
  }

  private static boolean isSameLabel(JsonNode one, JsonNode other) {
    return one.isObject()
        ? one.path("system").equals(other.path("system"))
            && one.path("code").equals(other.path("code"))
        : one.equals(other);
  }

  private static ObjectNode without(JsonNode object, String... keys) {
    ObjectNode copy = Rpc.object();
    object.properties().forEach(it -> copy.set(it.getKey(), it.getValue()));
    return copy.remove(List.of(keys));
  }

  private static boolean isEmpty(JsonNode node) {
    return node.isContainerNode()
        ? node.valueStream().allMatch(ContentComparison::isEmpty)
        : node.isNull() || node.asText().isBlank();
  }

  /** A null keeps its place, which pairs a list of values with the list of their extensions. */
  private static List<JsonNode> items(JsonNode node) {
    List<JsonNode> items = new ArrayList<>();
    (node.isArray() ? node : List.of(node)).forEach(items::add);
    items.removeIf(item -> !item.isNull() && isEmpty(item));
    return items;
  }

  private final class Walk {
    final Map<String, @Nullable String> differences = new LinkedHashMap<>();
    final Set<String> notes = new TreeSet<>();
    boolean isWhole = true;

    /** HAPI puts the id of the last request after the #. */
    void source(String sent, String stored) {
      String uri = sent.strip().split("#", -1)[0];
      if (!uri.isEmpty() && !uri.equals(stored.split("#", -1)[0])) {
        differ("meta.source", stored.isEmpty() ? "missing" : "changed");
      } else if (!uri.isEmpty() && sent.contains("#") && !sent.strip().equals(stored)) {
        notes.add("The server replaced the part of meta.source that follows its #.");
      }
    }

    /** Those of {@code meta}, to which a server may add its own. */
    void extensions(List<JsonNode> sent, List<JsonNode> stored) {
      for (int i = 0; i < sent.size(); i++) {
        JsonNode wanted = sent.get(i);
        List<JsonNode> alike =
            stored.stream().filter(it -> it.path("url").equals(wanted.path("url"))).toList();
        JsonNode closest =
            alike.stream()
                .filter(it -> isSame(wanted, it))
                .findFirst()
                .or(alike.stream()::findFirst)
                .orElse(MissingNode.getInstance());
        element("meta.extension[" + i + "]", "extension", wanted, closest);
      }
    }

    private boolean isSame(JsonNode sent, JsonNode stored) {
      Walk trial = new Walk();
      trial.members("", sent, stored);
      return trial.differences.isEmpty();
    }

    private void element(String path, String key, JsonNode sent, JsonNode stored) {
      if (isEmpty(sent) || isEmpty(stored)) {
        if (!isEmpty(sent) || !isEmpty(stored)) {
          differ(path, isEmpty(sent) ? "added" : "missing");
        }
      } else if (sent.isArray() || stored.isArray()) {
        list(path, key, items(sent), items(stored));
      } else if (sent.isObject() && stored.isObject()) {
        members(path, sent, stored);
      } else if (sent.isObject() || stored.isObject() || !isSameValue(key, sent, stored)) {
        differ(path, "changed");
      }
    }

    private void list(String path, String key, List<JsonNode> sent, List<JsonNode> stored) {
      JsonNode none = MissingNode.getInstance();
      for (int i = 0; i < Math.max(sent.size(), stored.size()); i++) {
        element(
            path + "[" + i + "]",
            key,
            i < sent.size() ? sent.get(i) : none,
            i < stored.size() ? stored.get(i) : none);
      }
    }

    void members(String path, JsonNode sent, JsonNode stored) {
      Set<String> names = new TreeSet<>();
      sent.fieldNames().forEachRemaining(names::add);
      stored.fieldNames().forEachRemaining(names::add);
      if (sent.has("data") && !stored.has("data") && isStoredElsewhere(stored.path("_data"))) {
        names.removeAll(List.of("data", "_data"));
        isWhole = false;
        notes.add("The server keeps an attachment's data elsewhere, and that was not checked.");
      }
      if (CONDITIONAL.matcher(sent.path("reference").asText()).matches()
          && !sent.path("reference").equals(stored.path("reference"))) {
        // Medplum names the target that it found.
        names.remove("display");
      }
      // Matches Patient.contained[0]. A server gives one an id, and takes a # off it.
      if (path.matches("(?s).*\\.contained\\[\\d++]")
          && List.of("", "#" + stored.path("id").asText()).contains(sent.path("id").asText())) {
        names.remove("id");
      }
      for (String name : names) {
        // The data of a SampledData is numbers between spaces, and no base64.
        String key = path.endsWith("SampledData") && name.equals("data") ? "samples" : name;
        element(path + "." + name, key, member(sent, name), member(stored, name));
      }
    }

    /** With binary storage on, HAPI leaves only an extension that says where the data went. */
    private static boolean isStoredElsewhere(JsonNode ofData) {
      return ofData
          .path("extension")
          .valueStream()
          .anyMatch(it -> it.path("url").asText().endsWith("/externalized-binary-id"));
    }

    /**
     * A server drops a narrative with nothing in it, and a contained resource's version. It gives
     * the resource in a stored bundle's entry the id that the entry's URL has.
     */
    private static JsonNode member(JsonNode object, String name) {
      String id = object.path(name).path("id").asText();
      if (name.equals("resource")
          && !id.isEmpty()
          && object.path("fullUrl").asText().matches(".*[/:]" + Pattern.quote(id))) {
        return without(object.path(name), "id");
      }
      if (name.equals("div") && Narrative.plain(object.path(name).asText()).isEmpty()) {
        return MissingNode.getInstance();
      }
      return name.equals("meta")
          ? without(object.path(name), "versionId", "lastUpdated")
          : object.path(name);
    }

    private boolean isSameValue(String key, JsonNode sentValue, JsonNode storedValue) {
      if (sentValue.isNumber() && storedValue.isNumber()) {
        return isSameDecimal(sentValue.decimalValue(), storedValue.decimalValue());
      }
      String stored = storedValue.asText().strip();
      String asSent = sentValue.asText().strip();
      String withTargets =
          PLACEHOLDER
              .matcher(asSent)
              .replaceAll(
                  it -> Matcher.quoteReplacement(resolved.getOrDefault(it.group(), it.group())));
      return isSameText(key, asSent, stored)
          || isSameText(key, resolved.getOrDefault(asSent, withTargets), stored);
    }

    /** In FHIR, 1.50 says more than 1.5. A server may still print 1e2 as 100. */
    private boolean isSameDecimal(BigDecimal sent, BigDecimal stored) {
      if (sent.compareTo(stored) != 0) {
        return false;
      }
      boolean samePrecision = Math.max(0, sent.scale()) == Math.max(0, stored.scale());
      if (!samePrecision) {
        notes.add("The server changed a decimal's precision, as from 1.50 to 1.5.");
      }
      return samePrecision;
    }

    private boolean isSameText(String key, String sent, String stored) {
      return sent.equals(stored)
          || switch (key) {
            case "reference" -> isSameReference(relative(sent), relative(stored));
            case "div" -> isSameNarrative(sent, stored);
            case "data", "hash", "query", "carrierAIDC", "valueBase64Binary" ->
                plainBase64(sent).equals(plainBase64(stored));
            case "url" -> linksTo(sent, stored) || linksTo(stored, sent);
            default -> false;
          };
    }

    private static String plainBase64(String text) {
      return text.replaceAll("[\\s=]", "").replace('-', '+').replace('_', '/');
    }

    private boolean isSameNarrative(String sent, String stored) {
      if (Narrative.plain(sent).equals(Narrative.plain(stored))) {
        return true;
      }
      if (!Narrative.differsOnlyInNamedCharacters(sent, stored)) {
        return false;
      }
      isWhole = false;
      notes.add(
          "The server replaced HTML's named characters in a narrative, and that was not checked.");
      return true;
    }

    private String relative(String reference) {
      return reference.startsWith(base + "/")
          ? reference.substring(base.length() + 1)
          : reference.replaceFirst("^/(?=[A-Z])", "");
    }

    private boolean isSameReference(String sent, String stored) {
      Matcher search = CONDITIONAL.matcher(sent);
      if (search.matches() && stored.matches(search.group(1) + "/" + Names.ID)) {
        isWhole = false;
        notes.add("The server searched for the target of a reference, and that was not checked.");
        return true;
      }
      if (sent.startsWith(stored + "/_history/")) {
        notes.add(
            "The server stored a reference without its version, so it now means the newest. HAPI does that unless it is set to keep versions.");
      }
      return sent.equals(stored);
    }

    private static boolean linksTo(String link, String reference) {
      Matcher binary = BINARY.matcher(reference);
      return binary.matches()
          && link.matches("https?://.*/" + Pattern.quote(binary.group(1)) + "(?:[/?].*)?");
    }

    private void differ(String path, String how) {
      if (differences.size() < MOST_DIFFERENCES) {
        differences.put(path, how);
      }
    }
  }
}
