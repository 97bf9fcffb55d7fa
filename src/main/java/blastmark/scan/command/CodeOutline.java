package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** A script's tokens, with the function and the branch that each lies in, and its dotted names. */
final class CodeOutline {
  static final int MAX_TOKENS = 300;
  private static final int MAX_TYPE_TOKENS = 20;

  /** In the first column, these show that any bracket that is still open was misread. */
  private static final Set<String> DECLARATIONS = Set.of("def", "class", "function", "export");

  private final List<Token> tokens;
  private final Language language;
  private final CodeBlocks blocks;

  /** For a closing bracket, the opening one. For a name after a dot, the name that it follows. */
  private final int[] earlier;

  /** For each token, the innermost bracket around it, and how many there are. */
  private final int[] enclosing;

  private final int[] depths;

  CodeOutline(String code, Language language) {
    List<Token> all = CodeTokens.of(code, language);
    tokens = language == Language.JAVASCRIPT ? withoutTypeArguments(all) : all;
    this.language = language;
    earlier = new int[tokens.size()];
    Arrays.fill(earlier, -1);
    enclosing = new int[tokens.size()];
    depths = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = token(i);
      if (token.kind() == Kind.NAME) {
        earlier[i] = nameBeforeDot(i);
        if (token.isAtMargin() && DECLARATIONS.contains(token.text())) {
          open.clear();
        }
      } else if (token.isSignIn(")]}") && !open.isEmpty()) {
        earlier[i] = open.pop();
      }
      enclosing[i] = open.isEmpty() ? -1 : open.element();
      depths[i] = open.size();
      if (token.isSignIn("([{")) {
        open.push(i);
      }
    }
    blocks = new CodeBlocks(this);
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
    // A text that breaks off can leave a part that lies past its end.
    int last = Math.max(0, Math.min(end, size()));
    return tokens.subList(Math.max(0, Math.min(start, last)), last);
  }

  /** For the {@code c} of {@code a.b(x).c}, where {@code b} is. Negative if it follows no name. */
  int owner(int name) {
    return name < size() && token(name).kind() == Kind.NAME ? earlier[name] : -1;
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

  /** For a closing bracket, where it opens. Negative if it never does. */
  int opening(int bracket) {
    return earlier[bracket];
  }

  /** The innermost bracket that is open at this token. Negative if none is. */
  int enclosing(int index) {
    return index < 0 || index >= size() ? -1 : enclosing[index];
  }

  int depth(int index) {
    return depths[Math.min(index, size() - 1)];
  }

  /** For the {@code c} of {@code a.b.c}, where {@code a} is. */
  int root(int name) {
    int at = name;
    while (token(at - 1).is(".") && token(at - 2).kind() == Kind.NAME && name - at < MAX_TOKENS) {
      at -= 2;
    }
    return at;
  }

  CodeBlocks blocks() {
    return blocks;
  }

  CodeBlocks.Function functionAt(int index) {
    return blocks.at(index).function();
  }

  /** Whether the name of a function is defined here. */
  boolean defines(int index) {
    return blocks.definedAt(index) != null;
  }

  /** Whether a value is given to the name here, or to an argument of that name. */
  boolean isAssigned(int name) {
    return token(name + 1).is("=") && !token(name + 2).isSignIn("=>~");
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
