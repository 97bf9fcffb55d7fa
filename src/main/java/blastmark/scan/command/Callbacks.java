package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import blastmark.scan.command.CodeValues.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What functions do with a function that they are handed, for the files that import them. */
final class Callbacks {
  private static final int MAX_CALLS = 40;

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
  private final Receivers receivers;

  Callbacks(
      CodeOutline code,
      CodeValues values,
      Receivers receivers,
      Map<String, List<Callback>> imported) {
    this.code = code;
    this.values = values;
    callbacks = new HashMap<>(imported);
    this.receivers = receivers;
  }

  Map<String, List<Callback>> byFunction() {
    return callbacks;
  }

  private Token token(int index) {
    return code.token(index);
  }

  /** Notes a call of a parameter, for the files that import the function. */
  void note(int call) throws UnreadableFile {
    if (token(call + 2).kind() != Kind.STRING && !token(call + 2).is("[")) {
      return;
    }
    CodeBlocks.Function function = code.functionAt(call);
    String name = token(call).text();
    int position = token(call - 1).is(".") ? -1 : function.parameters().indexOf(name);
    if (position >= 0
        || (!function.parameters().isEmpty()
            && MAY_START_COMMANDS.matcher(name).matches()
            && !receivers.isFunction(name))) {
      Callback callback =
          new Callback(
              name, position, values.commandLine(call, false), values.commandLine(call, true));
      callbacks.merge(
          function.name(),
          List.of(callback),
          (old, more) -> Stream.concat(old.stream(), more.stream()).limit(MAX_CALLS).toList());
    }
  }

  /** In {@code submit(run, "git push")} and {@code Thread(target=run, args=["git push"])}. */
  List<Callback> withTheNextArgument(int value) throws UnreadableFile {
    int bracket = code.enclosing(value);
    int next = token(value + 2).is("args") ? value + 5 : value + 2;
    if (!token(bracket).is("(")
        || token(bracket - 1).kind() != Kind.NAME
        || !token(value + 1).is(",")
        || !(token(next).kind() == Kind.STRING || token(next).is("["))) {
      return List.of();
    }
    String line = values.value(new Span(next, code.endOf(next, ","))).text();
    return List.of(new Callback("", 0, line, line));
  }

  /** The calls that an imported function makes to the value here, which it is handed. */
  List<Callback> callsTo(int value, List<String> names) {
    int argument = token(code.enclosing(value)).is("{") ? code.enclosing(value) : value;
    int call = code.enclosing(argument) - 1;
    String name =
        token(call - 1).is(".")
            ? token(call - 2).text() + "." + token(call).text()
            : token(call).text();
    int position = argument == value && names.isEmpty() ? receivers.positionOf(value) : -1;
    return callbacks.getOrDefault(name, List.of()).stream()
        .filter(
            each -> names.contains(each.name()) || (position >= 0 && each.position() == position))
        .toList();
  }
}
