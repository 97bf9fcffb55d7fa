package blastmark.postgres.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lists in the server's text form, which spares the driver its own look-ups of types. */
final class Literals {
  private Literals() {}

  /** The elements of a one-dimensional array such as <code>{a,"b \" c"}</code>. */
  static List<String> array(@Nullable String text) {
    List<String> elements = new ArrayList<>();
    if (text == null || text.length() <= 2) {
      return elements;
    }
    if (text.indexOf('"') < 0) {
      return Arrays.asList(text.substring(text.indexOf('{') + 1, text.length() - 1).split(",", -1));
    }
    StringBuilder element = new StringBuilder();
    boolean quoted = false;
    int at = text.indexOf('{') + 1;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '\\') {
        element.append(text.charAt(at++));
      } else if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && (c == ',' || c == '}')) {
        elements.add(element.toString());
        element.setLength(0);
      } else {
        element.append(c);
      }
    }
    return elements;
  }

  /** The elements of an array of whole numbers, none of them negative. */
  static List<Long> numbers(@Nullable String array) {
    List<Long> numbers = new ArrayList<>(1);
    if (array == null) {
      return numbers;
    }
    int start = array.indexOf('{') + 1;
    for (int at = start; at < array.length(); at++) {
      if ((array.charAt(at) == ',' || array.charAt(at) == '}') && at > start) {
        numbers.add(Long.parseLong(array, start, at, 10));
        start = at + 1;
      }
    }
    return numbers;
  }

  /** Splits at each separator that is outside double quotes, and takes the quotes off. */
  static List<String> names(String text, String separators) {
    List<String> names = new ArrayList<>();
    StringBuilder name = new StringBuilder();
    boolean quoted = false;
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '"' && quoted && text.startsWith("\"", at)) {
        name.append(text.charAt(at++));
      } else if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && separators.indexOf(c) >= 0) {
        names.add(name.toString());
        name.setLength(0);
      } else if (quoted || c != ' ') {
        name.append(c);
      }
    }
    names.add(name.toString());
    return names;
  }
}
