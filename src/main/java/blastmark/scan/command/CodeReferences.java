package blastmark.scan.command;

import blastmark.common.io.Limits;
import blastmark.scan.code.ImportedName;
import blastmark.scan.command.CodeBlocks.Form;
import blastmark.scan.command.CodeBlocks.Function;
import blastmark.scan.command.CodeStep.Calls;
import blastmark.scan.command.CodeStep.Placed;
import blastmark.scan.command.CodeStep.Use;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds where a script calls the repository's functions, or uses them as values. A variable at the
 * top of a file is like a function here: what it holds runs only for those who use it.
 */
final class CodeReferences {
  /** What a module exports as a whole. */
  static final String DEFAULT = "the default export";

  /** Stands for a variable with the functions that argparse picks from, once it parses a line. */
  private static final String PARSERS_HANDLERS = "<argparse>";

  /** What these calls are handed stays in their result, and is not called yet. */
  static final Set<String> KEEP_THEIR_ARGUMENTS =
      Set.of("freeze", "Map", "dict", "partial", "promisify", "MappingProxyType", "OrderedDict");

  private static final Set<String> DECLARING = Set.of("const", "let", "var", "for", "as");
  static final Set<String> SELF = Set.of("self", "this", "cls");

  /** {@code main}, {@code runCli} or {@code dispatch}. */
  private static final Pattern TAKES_A_SUBCOMMAND =
      Pattern.compile("(?i).*(?:main|cli|dispatch|command).*|run|execute|app");

  /** {@code register} or {@code on_event}: a decorator that keeps the function, to call it. */
  private static final Pattern REGISTERS =
      Pattern.compile("(?i).*(?:regist|handler|handles|hook|subscri|listen).*|on(?:_.*)?");

  private final CodeOutline code;
  private final Set<String> functions = new LinkedHashSet<>();
  private final Set<String> imported = new HashSet<>();

  /** The variables at the top of the file, each with whether it starts as a list or a table. */
  private final Map<String, Boolean> variables = new HashMap<>();

  /** Each parameter and local variable, with the start of its function. */
  private final Set<List<Object>> locals = new HashSet<>();

  private final Map<String, List<String>> tablesByDecorator = new HashMap<>();
  private final List<Placed> found = new ArrayList<>();

  private CodeReferences(CodeOutline code) {
    this.code = code;
  }

  static List<Placed> in(CodeOutline code, List<CodeFile.OwnImport> imports) {
    CodeReferences all = new CodeReferences(code);
    code.blocks().functions().forEach(function -> all.functions.add(function.name()));
    imports.forEach(each -> all.imported.add(each.as().name()));
    IntStream.range(0, code.size()).filter(all::isPlainName).forEach(all::declare);
    code.blocks().functions().forEach(all::define);
    for (int i = 0; i < code.size(); i++) {
      if (code.token(i).kind() == Kind.NAME && !code.defines(i)) {
        all.name(i);
      }
    }
    return all.found;
  }

  private Token token(int index) {
    return code.token(index);
  }

  /** Unlike a field. Three dots spread a value. */
  private boolean isPlainName(int i) {
    return token(i).kind() == Kind.NAME && (!token(i - 1).is(".") || token(i - 2).is("."));
  }

  private boolean isKnown(String name) {
    return functions.contains(name) || imported.contains(name) || variables.containsKey(name);
  }

  private void declare(int i) {
    Function function = code.functionAt(i);
    String name = token(i).text();
    if (function.name().isEmpty()) {
      if (code.depth(i) == 0 && !code.defines(i) && name.equals(holder(i + 1))) {
        int value = code.endOf(i, "=\n") + 1;
        variables.merge(
            name,
            token(value).isSignIn("{[") || token(value).text().matches("dict|list|defaultdict"),
            Boolean::logicalOr);
      }
    } else if (!code.defines(i)
        && (isParameter(i, function) || (isLocal(i) && !imported.contains(name)))) {
      locals.add(List.of(name, function.start()));
    }
  }

  private boolean isParameter(int i, Function function) {
    int bracket = code.enclosing(i);
    int outer = token(bracket).is("{") ? code.enclosing(bracket) : bracket;
    return token(i - 1).isSignIn("(,{*\n")
        && token(outer).is("(")
        && function.form() != Form.CLASS
        && code.defines(
            outer - (token(outer - 1).is("async") ? 3 : token(outer - 1).is("=") ? 2 : 1))
        && outer > function.start();
  }

  private boolean isLocal(int i) {
    return DECLARING.contains(token(i - 1).text())
        || (code.isAssigned(i) && token(i).indent() >= 0 && !token(code.enclosing(i)).is("("))
        || (token(i - 1).isSignIn("{[,\n") && isTakenApart(i));
  }

  /** As in <code>const { a, b } = …</code>. */
  private boolean isTakenApart(int i) {
    return DECLARING.contains(token(code.enclosing(i) - 1).text())
        && !token(code.enclosing(i)).is("(");
  }

  private boolean isHidden(int i) {
    Function function = code.functionAt(i);
    for (int level = 0; function.start() >= 0 && level < Limits.NESTING; level++) {
      if (locals.contains(List.of(token(i).text(), function.start()))) {
        // In `push=push` and `push = options.push ?? push`, the outer one is meant.
        return !(token(i - 1).is("=") && token(i - 2).is(token(i).text())) && !token(i - 1).is("?");
      }
      function = code.blocks().around(function);
    }
    return false;
  }

  /** Who has a function without naming it: the table that it is in, or the module's importer. */
  private void define(Function function) {
    int start = function.start();
    String name = function.name();
    boolean isNamedValue = token(start - 1).is("function") || token(start - 1).is("class");
    int before = start - (token(start - 2).is("async") ? 3 : 2);
    if (function.form() == Form.ENTRY) {
      boolean isSubcommand =
          token(start).isAtMargin() && variables.containsKey(token(start).text());
      String outer = code.blocks().around(function).name();
      String owner = isSubcommand ? token(start).text() : outer.isEmpty() ? holder(start) : outer;
      add(new Calls(name, Use.ENTRY), owner);
    } else if (isNamedValue && (token(before).is("default") || token(before).isSignIn("=:(,["))) {
      String outer = code.blocks().around(function).name();
      add(new Calls(name, Use.VALUE), outer.isEmpty() ? holder(start) : outer);
    }
  }

  private void add(Calls call, String function) {
    found.add(new Placed(call, function, List.of()));
  }

  private void name(int i) {
    String name = token(i).text();
    boolean isPlain = isPlainName(i);
    String owner = isPlain ? "" : token(i - 2).text();
    boolean mayBeOwn = isKnown(name) || imported.contains(ImportedName.ALL);
    if (name.equals("parse_args") || name.equals("parse_known_args")) {
      found.add(new Placed(new Calls(PARSERS_HANDLERS, Use.VALUE), code, i));
    }
    if (code.language() == Language.PYTHON && token(code.root(i) - 1).is("@")) {
      if (!token(i + 1).is(".")) {
        decorator(i);
      }
    } else if (picksByName(i)) {
      String start = token(i + 4).kind() == Kind.STRING ? token(i + 4).text() : "";
      functions.stream()
          .filter(each -> each.startsWith(start.split(CodeTokens.HOLE, 2)[0]))
          .filter(each -> !each.equals(CodeBlocks.AS_A_SCRIPT))
          .forEach(each -> found.add(new Placed(new Calls(each, Use.ENTRY), code, i)));
    } else if (code.isCall(i)
        || (code.language() == Language.RUBY && mayBeOwn && !code.isAssigned(i) && !isHidden(i))) {
      if (mayBeOwn || !isPlain) {
        found.add(new Placed(new Calls(owner, name, Use.CALL, subcommand(i)), code, i));
      }
    } else if (isPlain
        ? mayBeOwn && code.language() != Language.RUBY
        : isKnown(owner) || SELF.contains(owner)) {
      value(i, owner);
    }
  }

  /** As in {@code globals()[name]}, {@code getattr(self, "on_" + event)} and {@code this[name]}. */
  private boolean picksByName(int i) {
    return switch (token(i).text()) {
      case "globals" -> token(i + 1).is("(");
      case "getattr" -> SELF.contains(token(i + 2).text()) || token(i + 4).is("modules");
      case "this" -> token(i + 1).is("[");
      case "public_send" -> true;
      default -> false;
    };
  }

  private String subcommand(int call) {
    int first = token(call + 2).is("[") ? call + 3 : call + 2;
    boolean isWord =
        token(first).kind() == Kind.STRING
            && token(first + 1).isSignIn(",)]")
            && Names.isSubcommand(token(first).text());
    return isWord && TAKES_A_SUBCOMMAND.matcher(token(call).text()).matches()
        ? token(first).text()
        : "";
  }

  private void value(int i, String owner) {
    String name = token(i).text();
    Token before = token(code.root(i) - 1);
    int start = startOfStatement(i);
    if (token(start).is("export") && token(start + 1).is("{") && token(i + 1).is("as")) {
      String alias = token(i + 2).is("default") ? DEFAULT : token(i + 2).text();
      add(new Calls(name, Use.VALUE), alias);
      return;
    }
    boolean isKey = token(i + 1).is(":") && before.isSignIn("({,\n") && code.depth(i) > 0;
    boolean onlyNames =
        code.isAssigned(i)
            || isKey
            || DECLARING.contains(before.text())
            || (isTakenApart(i) && !before.is("="))
            || token(start).is("import")
            || token(start).is("from")
            || token(start).is("global")
            || (token(start).is("export") && token(start + 1).is("{"))
            || (i == start && name.equals(holder(i + 1)));
    if (onlyNames
        || (token(i + 1).is(".") && owner.isEmpty() && !functions.contains(name))
        || isHidden(code.root(i))) {
      return;
    }
    boolean isPicked =
        token(i + 1).is("[") && token(i + 2).kind() == Kind.STRING && token(i + 3).is("]");
    if (isPicked && owner.isEmpty() && !token(i + 2).text().contains(CodeTokens.HOLE)) {
      found.add(new Placed(new Calls(name, token(i + 2).text(), Use.CALL, ""), code, i));
    } else {
      held(i, owner, before);
    }
  }

  private void held(int i, String owner, Token before) {
    int first = code.root(i);
    String holder = code.functionAt(i).name().isEmpty() ? holder(i) : "";
    boolean hasKey = before.is(":") && token(code.enclosing(i)).is("{");
    boolean isEntry =
        hasKey
            || (before.isSignIn("([{,\n") && code.depth(i) > 0)
            || (before.is("=") && token(first - 2).text().matches("func|fn|handler|action|]"));
    Calls call = new Calls(owner, token(i).text(), isEntry ? Use.ENTRY : Use.VALUE, "");
    if (holder.isEmpty()) {
      found.add(new Placed(call, code, i));
    } else if (hasKey && code.depth(i) == 1 && token(first - 3).isSignIn("{,\n")) {
      // A key is one more name for its value.
      String key = token(first - 2).text();
      add(new Calls(key, Use.ENTRY), holder);
      add(new Calls(owner, call.name(), Use.VALUE, ""), key.isEmpty() ? holder : key);
    } else {
      add(call, holder);
    }
  }

  /** {@code @app.command()} gives the function to {@code app}, and {@code @register} to a table. */
  private void decorator(int last) {
    int name = last;
    while (name < last + CodeOutline.MAX_TOKENS && !code.defines(name)) {
      name++;
    }
    Calls entry = new Calls(token(name).text(), Use.ENTRY);
    String root = token(code.root(last)).text();
    List<String> tables = code.root(last) == last ? tablesOf(root) : List.of();
    if (!tables.isEmpty()) {
      tables.forEach(table -> add(entry, table));
    } else if (code.root(last) < last
        && (variables.containsKey(root) || functions.contains(root))) {
      add(entry, root);
    } else if (REGISTERS.matcher(token(last).text()).matches()
        || (code.root(last) < last
            && code.functionAt(last).form() != Form.CLASS
            && code.functionAt(last).start() >= 0)) {
      found.add(new Placed(entry, code, last));
    } else if (isKnown(root)) {
      add(new Calls(root, Use.VALUE), entry.name());
    }
  }

  private List<String> tablesOf(String decorator) {
    return tablesByDecorator.computeIfAbsent(
        decorator,
        first ->
            code.blocks().functions().stream()
                .filter(function -> function.name().equals(decorator))
                .limit(1)
                .flatMap(each -> code.tokens(each.start(), code.blocks().endOf(each)).stream())
                .map(Token::text)
                .filter(name -> variables.getOrDefault(name, false))
                .distinct()
                .toList());
  }

  /** Of the outermost statement, so in a JavaScript function this is where that starts. */
  private int startOfStatement(int i) {
    int at = i;
    for (int steps = 0; steps < CodeOutline.MAX_TOKENS; steps++) {
      if (code.enclosing(at) >= 0) {
        at = code.enclosing(at);
      } else if (token(at - 1).isSignIn("\n;") || token(at).indent() >= 0) {
        break;
      } else {
        at = token(at - 1).isSignIn(")]}") ? Math.max(0, code.opening(at - 1)) : at - 1;
      }
    }
    return at;
  }

  /** The variable that the value here ends up in. Empty if there is none, or a call gets it. */
  private String holder(int i) {
    int bracket = code.enclosing(i);
    for (int level = 0; bracket >= 0; level++, bracket = code.enclosing(bracket)) {
      Token before = token(bracket - 1);
      boolean isCall = token(bracket).is("(") && (before.kind() == Kind.NAME || before.is(")"));
      if (before.is("set_defaults")) {
        return PARSERS_HANDLERS;
      } else if (level > Limits.NESTING
          || (isCall && !KEEP_THEIR_ARGUMENTS.contains(before.text()))) {
        return "";
      }
    }
    int at = startOfStatement(i);
    while (token(at).is("export") || token(at).text().matches("const|let|var")) {
      at++;
    }
    at += token(at).is("module") ? 2 : 0;
    if (token(at).is("default") || (token(at).is("exports") && code.isAssigned(at))) {
      return DEFAULT;
    }
    at += token(at).is("exports") ? 2 : 0;
    boolean isAssignment =
        code.isAssigned(at)
            || (token(at + 1).isSignIn(":[") && token(code.endOf(at, "=\n")).is("="));
    return isAssignment && token(at).kind() == Kind.NAME && !token(at).is("else")
        ? token(at).text()
        : "";
  }
}
