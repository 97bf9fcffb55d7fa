package blastmark.connector.fhir;

import blastmark.common.io.Resources;
import blastmark.connector.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/** The names that may become part of a URL. A refusal never quotes one. */
final class Names {
  /** Matches an id or a version, such as {@code 7} or {@code ab-1.2}, but not {@code ..}. */
  static final String ID = "(?!\\.{1,2}(?![A-Za-z0-9.-]))[A-Za-z0-9.-]{1,64}";

  private static final Set<String> TYPES =
      Set.of(Resources.text("connector/fhir/resource-types.txt").strip().split("\\s+"));

  private Names() {}

  /** Only these are logged, since any other word of an agent's could be a patient's name. */
  static boolean isType(String name) {
    return TYPES.contains(name);
  }

  static String type(String given) {
    if (!isType(given)) {
      throw new Refusal("Give a resource type as FHIR R4 spells it, such as Patient.");
    }
    return given;
  }

  /** A number is refused, so that the policy and the server read the same text. */
  static String id(JsonNode arguments, String name) {
    JsonNode given = arguments.path(name);
    if (!given.isTextual() || !given.asText().matches(ID)) {
      throw new Refusal(
          "Give `%s` as a string of 1 to 64 letters, digits, hyphens and dots.".formatted(name));
    }
    return given.asText();
  }
}
