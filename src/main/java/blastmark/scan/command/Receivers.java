package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the other names that a function gets as a value: variables, default arguments, fields,
 * tables, and the parameters that it is passed to.
 */
final class Receivers {
  private static final int MAX_STEPS = 40;

  /** Brackets after these hold no arguments. */
  private static final Set<String> OPERATORS = Set.of("or", "and", "else", "return", "await");

  private final CodeOutline code;
  private final Map<String, CodeBlocks.Function> functions = new HashMap<>();

  Receivers(CodeOutline code) {
    this.code = code;
    code.blocks().functions().forEach(function -> functions.put(function.name(), function));
  }

  private Token token(int index) {
    return code.token(index);
  }

  boolean isFunction(String name) {
    return functions.containsKey(name);
  }

  /**
   * For the call in {@code (c) => run(c)} or {@code lambda c: run(c)}, where that function starts.
   * Negative unless the function does just that, and so is another way to write {@code run}.
   */
  int passingOn(int call) {
    String argument = token(call + 2).text();
    int at = code.root(call) - 1;
    while (at > 0
        && (token(at).isSignIn("{\n") || token(at).is("return") || token(at).is("await"))) {
      at--;
    }
    int start = -1;
    if (token(at).is(">") && token(at - 1).is("=")) {
      start = token(at - 2).is(")") ? code.opening(at - 2) : at - 2;
    } else if (token(at).is(")") && token(code.opening(at) - 1).is("function")) {
      start = code.opening(at);
    } else if (token(at).is(":") && token(at - 2).is("lambda")) {
      start = at - 1;
    }
    boolean passes =
        token(call + 2).kind() == Kind.NAME
            && token(call + 3).isSignIn(",)")
            && token(token(start).is("(") ? start + 1 : start).is(argument);
    return passes ? start : -1;
  }

  int positionOf(int argument) {
    int bracket = code.enclosing(argument);
    return (int)
        IntStream.range(Math.max(bracket, argument - CodeOutline.MAX_TOKENS), argument)
            .filter(i -> token(i).is(",") && code.enclosing(i) == bracket)
            .count();
  }

  /** The names that get the value here. One that a function returns ends in {@code ()}. */
  List<String> of(int value) {
    int start = code.root(value);
    int bracket = code.enclosing(start);
    boolean isImport = token(bracket - 1).is("import") || token(bracket - 1).is("const");
    if (token(value + 1).is("as") || (isImport && token(value + 1).is(":"))) {
      return List.of(token(value + 2).text());
    } else if (isImport && !token(start - 1).is("=")) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    if (token(bracket).is("{")
        && token(start - 1).isSignIn("{,\n")
        && token(value + 1).isSignIn(",}\n")) {
      names.add(token(value).text());
    }
    int at = start - 1;
    for (int steps = 0; at >= 0 && steps < MAX_STEPS; steps++, at--) {
      Token token = token(at);
      if (token.isSignIn(")]}")) {
        at = code.opening(at);
      } else if (token.is("return")) {
        names.add(code.functionAt(at).name() + "()");
        break;
      } else if (token.is("=") && !token(at - 1).isSignIn("=!<") && !token(at + 1).is("=")) {
        names.addAll(assignedAt(at));
        break;
      } else if (token.is(":") && token(at - 2).isSignIn("{,\n")) {
        names.add(token(at - 1).text());
      } else if (token.isSignIn(",([{")) {
        int opening = token.is(",") ? code.enclosing(at) : at;
        if (!leadsOn(opening, at + 1, names)) {
          break;
        }
        at = opening;
      } else if (token.is(";")
          || (token.is("\n")
              && !token(at - 1).isSignIn("=?|:,([{")
              && !token(at + 1).isSignIn("?|:"))) {
        break;
      }
    }
    return names;
  }

  /** Whether the value stays in what these brackets make. If a function gets it, adds the name. */
  private boolean leadsOn(int opening, int argument, List<String> names) {
    Token before = token(opening - 1);
    if (token(opening).is("{")) {
      return before.isSignIn("=(,:[") || before.is("return");
    } else if (!token(opening).is("(")
        || before.kind() != Kind.NAME
        || OPERATORS.contains(before.text())) {
      return opening >= 0;
    }
    String name = before.text();
    CodeBlocks.Function function = functions.get(name);
    int position = positionOf(argument);
    if (function != null && position < function.parameters().size() && !token(argument).is("{")) {
      names.add(function.parameters().get(position));
    }
    return CodeReferences.KEEP_THEIR_ARGUMENTS.contains(name)
        || name.equals("get")
        || name.equals("getattr");
  }

  /** The name before the sign, before its type, or of the table in {@code table[key] =}. */
  private List<String> assignedAt(int sign) {
    int last = token(sign - 1).is("]") ? code.opening(sign - 1) - 1 : sign - 1;
    for (int at = last; at > sign - MAX_STEPS && !token(at).isSignIn("(,{\n;"); at--) {
      if (token(at).is(":")) {
        return List.of(token(at - (token(at - 1).is("?") ? 2 : 1)).text());
      }
    }
    return List.of(token(last).text());
  }
}
