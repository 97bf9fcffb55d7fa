package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the functions and the branches of a script start and end. It goes by indentation and
 * by brackets, and a name in the first column ends them all, so that a misread bracket hides
 * nothing.
 */
final class CodeBlocks {
  /** The name given to the part that does not run when the file is imported. */
  static final String AS_A_SCRIPT = "as a script";

  private static final int MAX_PARAMETERS = 4;
  private static final int MAX_BRANCHES = 8;

  /** These stand before brackets and a block, as a method's name does. */
  private static final Set<String> KEYWORDS =
      Set.of("if", "for", "while", "switch", "catch", "with", "function", "async", "return");

  /** The calls that describe a command line's subcommands, and run none of them. */
  private static final Set<String> DESCRIBE_COMMANDS =
      Set.of("command", "addCommand", "add_command", "add_typer", "name", "version", "option");

  enum Form {
    PLAIN,
    CLASS,
    /** An entry of an object or a table, or a subcommand that is registered with a library. */
    ENTRY
  }

  /** A function or a class, with the names of its parameters and the place of its own. */
  record Function(String name, List<String> parameters, int start, Form form) {
    static final Function NONE = new Function("", List.of(), -1, Form.PLAIN);

    /** The first one. */
    String parameter() {
      return parameters.isEmpty() ? "" : parameters.get(0);
    }
  }

  /** What holds from one token on: its function, and the comparisons that lead to it there. */
  record Place(Function function, List<CodeBranch> branches) {
    private static final Place TOP = new Place(Function.NONE, List.of());
  }

  private record Block(Place place, int indent, int depth, boolean isCase) {}

  private final CodeOutline code;
  private final TreeMap<Integer, Place> places = new TreeMap<>(Map.of(-1, Place.TOP));
  private final Map<Integer, Function> functions = new LinkedHashMap<>();
  private final Map<Integer, Integer> ends = new HashMap<>();
  private final Deque<Block> open = new ArrayDeque<>();

  /** Variables and functions that tell whether the file was started, and not imported. */
  private final Set<String> startTests = new HashSet<>();

  private int indent;
  private String lastDeclared = "";

  CodeBlocks(CodeOutline code) {
    this.code = code;
    for (int i = 0; i < code.size(); i++) {
      while (!open.isEmpty() && endsBefore(open.element(), i)) {
        close(i);
      }
      indent = token(i).indent() < 0 ? indent : token(i).indent();
      if (token(i).kind() == Kind.NAME) {
        note(i);
      } else if (token(i).kind() == Kind.STRING) {
        noteEntry(i);
      }
    }
  }

  Place at(int index) {
    return places.floorEntry(index).getValue();
  }

  /** The function whose name stands here, if any. */
  @Nullable Function definedAt(int index) {
    return functions.get(index);
  }

  List<Function> functions() {
    return List.copyOf(functions.values());
  }

  int endOf(Function function) {
    return ends.getOrDefault(function.start(), code.size());
  }

  /** The function that another is defined in. */
  Function around(Function function) {
    return function.start() < 0 ? function : at(function.start() - 1).function();
  }

  Set<CodeBranch> branches() {
    return places.values().stream()
        .flatMap(place -> place.branches().stream())
        .collect(Collectors.toSet());
  }

  private Token token(int index) {
    return code.token(index);
  }

  private Place current() {
    return open.isEmpty() ? Place.TOP : open.element().place();
  }

  private boolean endsBefore(Block block, int i) {
    Token token = token(i);
    boolean isLevel = code.depth(i) <= block.depth();
    if (token.isAtMargin()
        || (isLevel && token.indent() >= 0 && token.indent() <= block.indent())
        || code.depth(i) < block.depth()) {
      return true;
    } else if (!isLevel || block.isCase()) {
      return isLevel && token.is("case");
    }
    boolean isEntry = block.place().function().form() == Form.ENTRY;
    boolean isJavaScript = code.language() == Language.JAVASCRIPT;
    // After a brace that ends a type, such as a function's result, another sign follows.
    boolean endsABody =
        token(i - 1).is("}") && (token.kind() == Kind.NAME || token.isSignIn("\n(["));
    return (isEntry && token.is(",")) || (isJavaScript && (token(i - 1).is(";") || endsABody));
  }

  private void close(int i) {
    Function function = open.pop().place().function();
    if (!function.equals(current().function())) {
      ends.put(function.start(), i);
    }
    places.put(i, current());
  }

  private void open(int i, Place place, int lineIndent, boolean isCase) {
    open.push(new Block(place, lineIndent, code.depth(i), isCase));
    places.put(i, place);
  }

  private void define(int i, String name, List<String> parameters, Form form) {
    Function function = new Function(name, parameters, i, form);
    functions.put(i, function);
    // An entry may follow a quoted key, whose line's indentation is not known.
    open(i, new Place(function, List.of()), token(i).kind() == Kind.NAME ? indent : 0, false);
  }

  private void note(int i) {
    Token token = token(i);
    Token before = token(i - 1);
    boolean isAtTop = current().function().name().isEmpty();
    lastDeclared = before.is("const") || before.is("let") ? token.text() : lastDeclared;
    if (asksHowItWasStarted(i)) {
      startTests.add(isAtTop ? lastDeclared : current().function().name());
    }
    if (before.is("def") || before.is("function") || before.is("class")) {
      // Ruby defines `self.name`.
      int name = token.is("self") && token(i + 1).is(".") ? i + 2 : i;
      Form form = before.is("class") ? Form.CLASS : Form.PLAIN;
      define(name, token(name).text(), parameters(name + 1), form);
    } else if (isMethod(i)) {
      boolean isOfAClass = current().function().form() == Form.CLASS;
      define(i, token.text(), parameters(i + 1), isOfAClass ? Form.PLAIN : Form.ENTRY);
    } else if (token(i + 1).is("=") && !before.isSignIn("(,")) {
      boolean isDefault = token.is("exports") && token(i - 2).is("module");
      defineIfFunction(i, isDefault ? CodeReferences.DEFAULT : token.text(), i + 2, Form.PLAIN);
    } else if (token.is("default") && before.is("export") && !isNamedFunction(i + 1)) {
      defineIfFunction(i, CodeReferences.DEFAULT, i + 1, Form.PLAIN);
    } else if (token.is("if") && isAtTop && testsHowItWasStarted(i)) {
      define(i, AS_A_SCRIPT, List.of(), Form.PLAIN);
    } else if (token.isAtMargin() && !before.is("@") && describesCommands(i)) {
      int call = nextName(i);
      String word = token(call).is("command") ? token(call + 2).text().split(" ", 2)[0] : "";
      define(i, "a subcommand " + word, List.of(), Form.ENTRY);
    } else {
      noteEntry(i);
      CodeBranch.at(code, i).ifPresent(branch -> enter(i, branch));
    }
  }

  private void enter(int i, CodeBranch branch) {
    Place outer = current();
    List<CodeBranch> all =
        Stream.concat(outer.branches().stream(), Stream.of(branch)).limit(MAX_BRANCHES).toList();
    open(i, new Place(outer.function(), all), indent, token(i).is("case"));
  }

  /** As in <code>{ deploy: () => … }</code>. Inside a function, it is a part of that. */
  private void noteEntry(int key) {
    if (token(key + 1).is(":")
        && token(key - 1).isSignIn("{,\n")
        && token(code.enclosing(key)).is("{")
        && current().function().name().isEmpty()) {
      defineIfFunction(key, token(key).text(), key + 2, Form.ENTRY);
    }
  }

  private void defineIfFunction(int i, String name, int start, Form form) {
    int value = token(start).is("async") ? start + 1 : start;
    if (token(value).is("lambda") || token(value).is("function")) {
      if (!isNamedFunction(value)) {
        define(i, name, parameters(value + 1), form);
      }
    } else if (isFunction(value)) {
      define(i, name, parameters(value), form);
    }
  }

  private boolean isNamedFunction(int start) {
    int at = token(start).is("async") ? start + 1 : start;
    return token(at).is("function") && token(at + 1).kind() == Kind.NAME;
  }

  /** As in {@code program.command("deploy").action(…)}, unless it goes on to parse the line. */
  private boolean describesCommands(int i) {
    if (code.owner(nextName(i)) != i || !DESCRIBE_COMMANDS.contains(token(nextName(i)).text())) {
      return false;
    }
    for (int at = i + 1; at < code.size() && !token(at).isAtMargin(); at++) {
      if (code.depth(at) == code.depth(i) && token(at).text().matches("parse\\w*+|argv|run")) {
        return false;
      }
    }
    return true;
  }

  private int nextName(int i) {
    return token(i + 1).is("\n") ? i + 3 : i + 2;
  }

  /** Node has the script that it started in {@code process.argv[1]}. */
  private boolean asksHowItWasStarted(int i) {
    return switch (token(i).text()) {
      case "main" -> token(i - 2).is("require") || token(i - 2).is("meta");
      case "parent" -> token(i - 2).is("module");
      case "argv" -> code.language() == Language.JAVASCRIPT && token(i + 2).is("1");
      case "__name__" -> token(i - 1).is("if");
      case "__FILE__" -> token(i - 1).is("if") || token(i - 1).is("=");
      default -> false;
    };
  }

  private boolean testsHowItWasStarted(int condition) {
    boolean found = false;
    int end = CodeBranch.endOfCondition(code, condition);
    for (int i = condition + 1; i < end; i++) {
      if (token(i).is("!") && !token(i + 1).is("module") && !token(i - 1).is("]")) {
        return false;
      }
      // As in `if (isMain(import.meta.url))`.
      boolean isAboutThisFile = token(i).is("url") && token(i - 2).is("meta");
      found |= isAboutThisFile && token(i + 1).is("=");
      found |=
          token(i).kind() == Kind.NAME
              && (asksHowItWasStarted(i)
                  || startTests.contains(token(i).text())
                  || (isAboutThisFile
                      && token(i - 6).text().matches("(?i).*(?:main|entry|direct|cli).*")));
    }
    return found;
  }

  /** As in {@code async send(text)} before a block. */
  private boolean isMethod(int i) {
    if (code.language() != Language.JAVASCRIPT
        || !token(i + 1).is("(")
        || KEYWORDS.contains(token(i).text())) {
      return false;
    }
    Token before = token(i - 1);
    return (before.isSignIn("\n{},")
            || before.is("async")
            || before.is("static")
            || before.is("private")
            || before.is("public"))
        && opensABody(code.endOf(i + 2, ")") + 1);
  }

  /** There may be a type first, such as {@code Promise<void>}. */
  private boolean opensABody(int at) {
    return token(at).is("{")
        || (token(at).is(":")
            && code.tokens(at, Math.min(code.size(), at + CodeOutline.MAX_TOKENS)).stream()
                .takeWhile(token -> !token.is("\n"))
                .reduce(Token.NONE, (first, next) -> next)
                .is("{"));
  }

  private boolean isFunction(int start) {
    int after = token(start).is("(") ? code.endOf(start + 1, ")") + 1 : start + 1;
    int arrow = token(start).is("(") && token(after).is(":") ? code.endOf(after, "=\n") : after;
    return token(start).is("function") || (token(arrow).is("=") && token(arrow + 1).is(">"));
  }

  /** Up to the first few. One that is taken apart, as in <code>{ cwd }</code>, has no name. */
  private List<String> parameters(int start) {
    List<String> names = new ArrayList<>();
    boolean hasBrackets = token(start).is("(");
    int at = start;
    do {
      while (token(at).isSignIn("(*.,")
          || token(at).is("self")
          || (hasBrackets && at < code.size() && token(at).is("\n"))) {
        at++;
      }
      names.add(token(at).kind() == Kind.NAME ? token(at).text() : "");
      at = hasBrackets ? code.endOf(at, ",") : at;
    } while (hasBrackets && token(at).is(",") && names.size() < MAX_PARAMETERS);
    return names;
  }
}
