package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the other names that a function gets as a value: variables, default arguments, fields,
 * tables, and the parameters that it is passed to.
 */
final class CommandAliases {
  private static final int MAX_STEPS = 40;

  /** {@code runner} or {@code execGit}. */
  private static final Pattern MAY_START_COMMANDS =
      Pattern.compile("(?i).*(?:run|exec|spawn|git|cmd|command|shell).*|sh");

  /**
   * A function calls what it is handed, with a text that may be a command line.
   *
   * @param name of the parameter, or of its field
   * @param position negative if it has none
   * @param all the arguments as a command line
   */
  record Callback(String name, int position, String all, String first) {}

  private final CodeOutline code;
  private final CodeValues values;
  private final Map<String, List<Callback>> callbacks;
  private final Map<String, CodeBlocks.Function> functions = new HashMap<>();

  CommandAliases(CodeOutline code, CodeValues values, Map<String, List<Callback>> imported) {
    this.code = code;
    this.values = values;
    callbacks = new HashMap<>(imported);
    code.blocks().functions().forEach(function -> functions.put(function.name(), function));
  }

  Map<String, List<Callback>> callbacks() {
    return callbacks;
  }

  private Token token(int index) {
    return code.token(index);
  }

  /** Notes a call of a parameter, for the files that import the function. */
  void noteCallback(int call) throws UnreadableFile {
    if (token(call + 2).kind() != Kind.STRING && !token(call + 2).is("[")) {
      return;
    }
    CodeBlocks.Function function = code.functionAt(call);
    String name = token(call).text();
    int position = token(call - 1).is(".") ? -1 : function.parameters().indexOf(name);
    if (position >= 0
        || (!function.parameters().isEmpty()
            && MAY_START_COMMANDS.matcher(name).matches()
            && !functions.containsKey(name))) {
      Callback callback =
          new Callback(
              name, position, values.commandLine(call, false), values.commandLine(call, true));
      callbacks.merge(
          function.name(),
          List.of(callback),
          (old, more) -> Stream.concat(old.stream(), more.stream()).limit(MAX_STEPS).toList());
    }
  }

  /** The calls that an imported function makes to the value here, which it is handed. */
  List<Callback> callsTo(int value, List<String> names) {
    int argument = token(code.enclosing(value)).is("{") ? code.enclosing(value) : value;
    int call = code.enclosing(argument) - 1;
    String name =
        token(call - 1).is(".")
            ? token(call - 2).text() + "." + token(call).text()
            : token(call).text();
    int position = argument == value && names.isEmpty() ? positionOf(value) : -1;
    return callbacks.getOrDefault(name, List.of()).stream()
        .filter(
            each -> names.contains(each.name()) || (position >= 0 && each.position() == position))
        .toList();
  }

  private int positionOf(int argument) {
    int bracket = code.enclosing(argument);
    return (int)
        IntStream.range(Math.max(bracket, argument - CodeOutline.MAX_TOKENS), argument)
            .filter(i -> token(i).is(",") && code.enclosing(i) == bracket)
            .count();
  }

  /** The names that get the value here. One that a function returns ends in {@code ()}. */
  List<String> receivers(int value) {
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
    } else if (!token(opening).is("(") || before.kind() != Kind.NAME) {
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
