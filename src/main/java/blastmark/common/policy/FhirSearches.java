package blastmark.common.policy;

import blastmark.common.document.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The searches that a FHIR server runs for a request, beyond the request's own type. Whether a
 * write succeeds tells the agent what they found, so they are reads.
 */
final class FhirSearches {
  static final String IF_NONE_EXIST = "if_none_exist";

  /** The URL of a bundle's conditional update. */
  static final String QUERY = "query";

  /**
   * Matches {@code subject.name}, {@code _has:Condition:patient:code}, {@code _include}, and a name
   * with an escape, which could hide one of those.
   */
  private static final Pattern REACHES_OTHER_TYPES =
      Pattern.compile(
          "(?is).*(?:\\.|%(?!3A)).*|[\\s+]*+_(?:has|include|revinclude|filter|query|type|list|contained).*");

  private final Set<String> types = new TreeSet<>();
  private boolean anyType;

  private FhirSearches() {}

  /** The arguments of each search. One that can reach any type has no {@code type}. */
  static List<Node> impliedBy(Node arguments) {
    FhirSearches found = new FhirSearches();
    found.parameters(arguments.get("params").members().keySet().stream());
    found.url(arguments.get(IF_NONE_EXIST).text());
    found.url(arguments.get(QUERY).text());
    found.types.removeAll(List.of("", arguments.get("type").text()));
    found.references("", arguments.get("resource"));

    List<Node> searches = new ArrayList<>();
    for (String type : found.types) {
      searches.add(Node.object(1, Map.of("type", Node.scalar(Node.Kind.STRING, 1, type))));
    }
    if (found.anyType) {
      Map<String, Node> ofAnyType = new LinkedHashMap<>(arguments.members());
      ofAnyType.keySet().retainAll(Set.of("params", "page"));
      searches.add(Node.object(1, ofAnyType));
    }
    return searches;
  }

  private void parameters(Stream<String> names) {
    anyType |= names.anyMatch(REACHES_OTHER_TYPES.asMatchPredicate());
  }

  /** Takes {@code Patient?identifier=7}, with or without a base URL, or the query alone. */
  private void url(String url) {
    int query = url.indexOf('?');
    // In name=a?b, the question mark is part of a value.
    boolean hasPath = query >= 0 && url.lastIndexOf('=', query) < 0;
    if (hasPath) {
      types.add(url.substring(url.lastIndexOf('/', query) + 1, query).strip());
    }
    parameters(Stream.of(url.split("[?&]")).skip(hasPath ? 1 : 0).map(it -> it.split("=", 2)[0]));
  }

  private void references(String key, Node node) {
    if (key.equals("reference") && node.text().contains("?")) {
      url(node.text());
    }
    node.members().forEach(this::references);
    node.items().forEach(item -> references(key, item));
  }
}
