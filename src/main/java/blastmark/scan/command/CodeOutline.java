package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A script's tokens, with the function and the branch that each lies in, and its dotted names. */
final class CodeOutline {
  /** The name given to the part that does not run when the file is imported. */
  static final String AS_A_SCRIPT = "as a script";

  static final int MAX_TOKENS = 300;
  private static final int MAX_TYPE_TOKENS = 20;

  /** These stand before brackets and a block, as a method's name does. */
  private static final int MAX_PARAMETERS = 4;

  private static final Set<String> KEYWORDS =
      Set.of("if", "for", "while", "switch", "catch", "with", "function", "async", "return");

  /** A function or a class, with the names of its parameters. */
  record Function(String name, List<String> parameters) {
    static final Function NONE = new Function("", List.of());

    /** The first one. */
    String parameter() {
      return parameters.isEmpty() ? "" : parameters.get(0);
    }
  }

  private final List<Token> tokens;
  private final Language language;
  private final TreeMap<Integer, Function> functions = new TreeMap<>(Map.of(-1, Function.NONE));
  private final TreeMap<Integer, String> branches = new TreeMap<>(Map.of(-1, ""));

  /** For a closing bracket, the opening one. For a name after a dot, the name that it follows. */
  private final int[] earlier;

  CodeOutline(String code, Language language) {
    List<Token> all = CodeTokens.of(code, language);
    tokens = language == Language.JAVASCRIPT ? withoutTypeArguments(all) : all;
    this.language = language;
    earlier = new int[tokens.size()];
    Arrays.fill(earlier, -1);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = token(i);
      if (token.kind() == Kind.NAME) {
        earlier[i] = nameBeforeDot(i);
        noteFunction(i);
      } else if (token.kind() == Kind.STRING) {
        noteBranch(i);
      } else if (token.isSignIn("([")) {
        open.push(i);
      } else if (token.isSignIn(")]") && !open.isEmpty()) {
        earlier[i] = open.pop();
      }
    }
  }

  /** {@code post<Reply>(a)} becomes {@code post(a)}. */
  private static List<Token> withoutTypeArguments(List<Token> all) {
    List<Token> kept = new ArrayList<>(all.size());
    for (int i = 0; i < all.size(); i++) {
      int end = all.get(i).is("<") ? endOfTypes(all, i) : i;
      if (end > i) {
        i = end;
      } else {
        kept.add(all.get(i));
      }
    }
    return kept;
  }

  private static int endOfTypes(List<Token> all, int start) {
    int level = 0;
    for (int i = start;
        i < Math.min(all.size() - 1, start + MAX_TYPE_TOKENS) && !all.get(i).isSignIn("()=&\n");
        i++) {
      level += all.get(i).is("<") ? 1 : all.get(i).is(">") ? -1 : 0;
      if (level == 0) {
        return all.get(i + 1).is("(") ? i : start;
      }
    }
    return start;
  }

  Language language() {
    return language;
  }

  int size() {
    return tokens.size();
  }

  Token token(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.NONE;
  }

  List<Token> tokens(int start, int end) {
    return tokens.subList(start, end);
  }

  /** For the {@code c} of {@code a.b(x).c}, where {@code b} is. Negative if it follows no name. */
  int owner(int name) {
    return earlier[name];
  }

  private int nameBeforeDot(int name) {
    boolean isScoped =
        language == Language.RUBY && token(name - 1).is(":") && token(name - 2).is(":");
    if (!isScoped && !token(name - 1).is(".")) {
      return -1;
    }
    int at = name - (isScoped ? 3 : 2);
    while (at >= 0 && token(at).isSignIn("\n?!&\\)]")) {
      at = token(at).isSignIn(")]") ? earlier[at] - 1 : at - 1;
    }
    return token(at).kind() == Kind.NAME ? at : -1;
  }

  private void noteFunction(int i) {
    Token token = token(i);
    Token before = token(i - 1);
    int value = token(i + 2).is("async") ? i + 3 : i + 2;
    if (before.is("def") || before.is("function") || before.is("class") || isMethod(i)) {
      // Ruby defines `self.name`.
      int name = token.is("self") && token(i + 1).is(".") ? i + 2 : i;
      start(name, new Function(token(name).text(), parameters(name + 1)));
    } else if (token(i + 1).is("=") && !before.isSignIn("(,") && isFunction(value)) {
      int parameters = token(value).is("function") ? value + 1 : value;
      start(i, new Function(token.text(), parameters(parameters)));
    } else if ((token.is("__name__") && before.is("if"))
        || (token.is("main") && token(i - 2).is("require"))
        || (token.is("__FILE__") && before.is("if"))) {
      start(i, new Function(AS_A_SCRIPT, List.of()));
    } else if (token.isAtMargin() && !functionAt(i).name().isEmpty()) {
      start(i, Function.NONE);
    }
  }

  private void start(int index, Function function) {
    functions.put(index, function);
    branches.put(index, "");
  }

  /** As in {@code async send(text)} before a block. */
  private boolean isMethod(int i) {
    if (language != Language.JAVASCRIPT
        || !token(i + 1).is("(")
        || KEYWORDS.contains(token(i).text())) {
      return false;
    }
    Token before = token(i - 1);
    return (before.is("\n")
            || before.is("async")
            || before.is("static")
            || before.is("private")
            || before.is("public"))
        && opensABody(endOf(i + 2, ")") + 1);
  }

  /** There may be a type first, such as {@code Promise<void>}. */
  private boolean opensABody(int at) {
    return token(at).is("{")
        || (token(at).is(":")
            && tokens(at, Math.min(size(), at + MAX_TOKENS)).stream()
                .takeWhile(token -> !token.is("\n"))
                .reduce(Token.NONE, (first, next) -> next)
                .is("{"));
  }

  private boolean isFunction(int start) {
    int after = token(start).is("(") ? endOf(start + 1, ")") + 1 : start + 1;
    int arrow = token(start).is("(") && token(after).is(":") ? endOf(after, "=\n") : after;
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
          || (hasBrackets && at < size() && token(at).is("\n"))) {
        at++;
      }
      names.add(token(at).kind() == Kind.NAME ? token(at).text() : "");
      at = hasBrackets ? endOf(at, ",") : at;
    } while (hasBrackets && token(at).is(",") && names.size() < MAX_PARAMETERS);
    return names;
  }

  /** As in {@code == "deploy"} and {@code case "deploy"}. */
  private void noteBranch(int i) {
    Token before = token(i - 1);
    if ((before.is("case") || before.is("when") || (before.is("=") && token(i - 2).is("=")))
        && Names.isSubcommand(token(i).text())) {
      branches.put(i, token(i).text());
    }
  }

  Function functionAt(int index) {
    return functions.floorEntry(index).getValue();
  }

  int startOfFunction(int index) {
    return functions.floorKey(index);
  }

  /** The word of the last comparison before this token in its function, if any. */
  String branchAt(int index) {
    return branches.floorEntry(index).getValue();
  }

  Set<String> branches() {
    return Set.copyOf(branches.values());
  }

  /** Whether the name of a function is defined here. */
  boolean defines(int index) {
    return functions.getOrDefault(index, Function.NONE).name().equals(token(index).text());
  }

  /** With the empty name, which stands for all that lies outside them. */
  List<String> functionNames() {
    return functions.values().stream().map(Function::name).distinct().toList();
  }

  /** Ruby needs no brackets. */
  boolean isCall(int i) {
    Token next = token(i + 1);
    return token(i).kind() == Kind.NAME
        && (next.is("(")
            || (language == Language.RUBY && (next.kind() != Kind.SIGN || token(i - 1).is("."))))
        && !defines(i);
  }

  /** The tokens between a call's brackets, or in Ruby up to the end of the line. */
  List<Token> arguments(int name) {
    return token(name + 1).is("(")
        ? tokens(name + 2, endOf(name + 2, ")"))
        : tokens(name + 1, endOf(name + 1, "\n;"));
  }

  /** The first of these signs outside brackets, or the bracket that closes around the start. */
  int endOf(int start, String signs) {
    int level = 0;
    int at = start;
    for (; at < Math.min(tokens.size(), start + MAX_TOKENS); at++) {
      Token token = token(at);
      level += token.isSignIn("([{") ? 1 : token.isSignIn(")]}") ? -1 : 0;
      if (level < 0 || (level == 0 && token.isSignIn(signs) && !token.isSignIn(")]}"))) {
        break;
      }
    }
    return at;
  }
}
