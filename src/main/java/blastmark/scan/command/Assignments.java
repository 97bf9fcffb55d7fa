package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import blastmark.scan.command.CodeValues.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where the variables of a script get their values, and where their lists grow. */
final class Assignments {
  private static final Set<String> GROW_A_LIST = Set.of("append", "extend", "push");
  private static final int MAX_ADDITIONS = 20;

  /**
   * @param isPicked whether the variable gets one field of the value
   */
  record Assignment(int place, Span value, boolean isPicked) {}

  /**
   * @param isList whether the value is a list of items, and not one item
   */
  record Addition(Span value, boolean isList) {}

  private final CodeOutline code;

  /** For each variable, where it is assigned and where the value starts. */
  private final Map<String, TreeMap<Integer, Integer>> starts = new HashMap<>();

  private final Map<String, TreeMap<Integer, Addition>> additions = new HashMap<>();

  Assignments(CodeOutline code) {
    this.code = code;
    for (int i = 0; i < code.size(); i++) {
      if (token(i).kind() == Kind.NAME) {
        note(i);
      }
    }
  }

  Set<String> names() {
    return starts.keySet();
  }

  /** The last one before this place. */
  @Nullable Assignment before(String name, int place) {
    TreeMap<Integer, Integer> all = starts.get(name);
    Map.Entry<Integer, Integer> last = all == null ? null : all.lowerEntry(place);
    if (last == null) {
      return null;
    }
    int start = last.getValue();
    return new Assignment(last.getKey(), valueFrom(start), token(start - 2).is("}"));
  }

  /** A long expression may start on the next line, and go on with an operator on each. */
  Span valueFrom(int sign) {
    int start = token(sign).isSignIn("\n") && sign < code.size() ? sign + 1 : sign;
    int end = code.endOf(start, "\n;,");
    while (token(end).is("\n")
        && end < Math.min(code.size(), start + CodeOutline.MAX_TOKENS)
        && (token(end + 1).isSignIn("?:|") || token(end - 1).isSignIn("?|+"))) {
      end = code.endOf(end + 1, "\n;,");
    }
    return new Span(start, end);
  }

  boolean isInFunction(String name, int place) {
    Assignment last = before(name, place);
    return last != null && last.place() >= code.functionAt(place).start();
  }

  List<Addition> additions(String name, int from, int to) {
    TreeMap<Integer, Addition> all = additions.get(name);
    return all == null
        ? List.of()
        : all.subMap(from, to).values().stream()
            .limit(MAX_ADDITIONS)
            .filter(addition -> addition.value().end() < to)
            .toList();
  }

  private Token token(int index) {
    return code.token(index);
  }

  private void note(int i) {
    boolean startsAStatement =
        token(i - 1).is("const")
            || token(i - 1).is("let")
            || (token(i).indent() >= 0 && code.depth(i) == 0);
    if (code.isAssigned(i) && !token(i - 1).isSignIn("(,.") && !code.defines(i)) {
      assign(i, i + 2);
    } else if (token(i + 1).is(":") && startsAStatement && !token(i).text().matches("else|try")) {
      // A type stands between the name and the value.
      int sign = code.endOf(i, "=\n");
      if (token(sign).is("=")) {
        assign(i, sign + 1);
      }
    } else if (token(i - 1).isSignIn("{,") && token(i).is("command")) {
      // As in `const { command } = call.tool_input`.
      int end = code.endOf(i, "}");
      if (token(end).is("}") && token(end + 1).is("=")) {
        assign(i, end + 2);
      }
    } else if (token(i + 1).is("+") && token(i + 2).is("=")) {
      grow(i, new Span(i + 3, code.endOf(i + 3, "\n;")), true);
    } else if (token(i + 1).is(".")
        && GROW_A_LIST.contains(token(i + 2).text())
        && token(i + 3).is("(")) {
      grow(i, new Span(i + 4, code.endOf(i + 4, ")")), token(i + 2).is("extend"));
    }
  }

  private void assign(int name, int value) {
    starts.computeIfAbsent(token(name).text(), key -> new TreeMap<>()).put(name, value);
  }

  private void grow(int name, Span value, boolean isList) {
    additions
        .computeIfAbsent(token(name).text(), key -> new TreeMap<>())
        .put(name, new Addition(value, isList));
  }
}
