package blastmark.scan.postgres.routine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of tokens. Reading past either end gives a semicolon, so callers need no bounds checks. */
record Tokens(List<Token> list) {

  int size() {
    return list.size();
  }

  Token get(int index) {
    return index >= 0 && index < list.size() ? list.get(index) : Token.END;
  }

  Tokens slice(int from, int to) {
    return new Tokens(list.subList(Math.min(from, size()), Math.min(Math.max(from, to), size())));
  }

  /**
   * Skips whichever of the optional words appear at this index, in the order given, and returns the
   * index after them.
   */
  int skip(int index, String... optional) {
    int at = index;
    for (String word : optional) {
      at += get(at).is(word) ? 1 : 0;
    }
    return at;
  }

  /** The first stop word outside brackets, or else the end of the statement or of its brackets. */
  int find(int from, String... stops) {
    int depth = 0;
    int at = from;
    for (; !get(at).is(";") && (depth > 0 || !get(at).is(stops)); at++) {
      depth += get(at).is("(", "[") ? 1 : get(at).is(")", "]") ? -1 : 0;
      if (depth < 0) {
        break;
      }
    }
    return at;
  }

  /** Splits at each separator that is outside brackets. */
  List<Tokens> split(String separator) {
    List<Tokens> parts = new ArrayList<>();
    int start = 0;
    while (start < size()) {
      int end = find(start, separator);
      parts.add(slice(start, end));
      start = end + 1;
    }
    return parts;
  }

  boolean startsStatement(int index) {
    return get(index - 1).is(";", "begin", "then", "else", "loop");
  }

  boolean mentions(String... words) {
    return list.stream().anyMatch(token -> token.is(words));
  }

  /** The index after the dotted name that starts here. */
  int afterName(int index) {
    int at = index + 1;
    while (get(at).is(".") && get(at + 1).isName()) {
      at += 2;
    }
    return at;
  }

  @Nullable Name nameAt(int index) {
    if (!get(index).isName()) {
      return null;
    }
    int last = afterName(index) - 1;
    return new Name(last == index ? null : get(last - 2).text(), get(last).text());
  }
}
