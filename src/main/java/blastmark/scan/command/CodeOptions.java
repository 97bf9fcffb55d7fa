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
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the named options that a program gives a library, where they are plain texts or lists. */
final class CodeOptions {
  private static final List<String> UNKNOWN = List.of(CodeValues.UNKNOWN);
  private static final Set<String> GROWS_A_LIST =
      Set.of("append", "extend", "insert", "push", "unshift");

  private final CodeOutline code;

  /** For each variable, where its one value starts. Negative if it has several, or is changed. */
  private final Map<String, Integer> constants = new HashMap<>();

  CodeOptions(CodeOutline code) {
    this.code = code;
    for (int i = 0; i < code.size(); i++) {
      if (isChanged(i)) {
        constants.put(code.token(i).text(), -1);
      } else if (code.token(i).kind() == Kind.NAME && assignedAt(i) > 0) {
        constants.merge(code.token(i).text(), assignedAt(i), (first, second) -> -1);
      }
    }
  }

  /** Where the value starts in a statement such as {@code A = b} or {@code A: list[str] = b}. */
  private int assignedAt(int name) {
    Token before = code.token(name - 1);
    boolean startsAStatement =
        code.token(name).isAtMargin()
            || before.is("const")
            || before.is("let")
            || before.is("var")
            || (before.is("\n") && !code.token(name - 2).isSignIn("(,{"));
    int sign = code.token(name + 1).is(":") ? code.endOf(name, "=\n") : name + 1;
    return startsAStatement && code.token(sign).is("=") ? sign + 1 : -1;
  }

  private boolean isChanged(int name) {
    return (code.token(name + 1).is("+") && code.token(name + 2).is("="))
        || (code.token(name + 1).is(".") && GROWS_A_LIST.contains(code.token(name + 2).text()));
  }

  List<Map<String, List<String>>> sets(Set<String> names) {
    Map<Integer, Map<String, List<String>>> byBracket = new LinkedHashMap<>();
    Set<Integer> withCopies = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(-1));
    for (int i = 0; i < code.size(); i++) {
      Token token = code.token(i);
      if (token.isSignIn("([{")) {
        open.push(i);
      } else if (token.isSignIn(")]}") && open.size() > 1) {
        open.pop();
      } else if (token.isSignIn("*.") && code.token(i + 1).is(token.text())) {
        withCopies.add(open.element());
      } else if (names.contains(token.text())) {
        Optional<List<String>> value = setTo(i);
        if (value.isPresent()) {
          byBracket
              .computeIfAbsent(open.element(), bracket -> new LinkedHashMap<>())
              .merge(token.text(), value.get(), (first, second) -> UNKNOWN);
        }
      }
    }
    withCopies.remove(-1);
    withCopies.stream()
        .filter(byBracket::containsKey)
        .forEach(at -> byBracket.getOrDefault(at, Map.of()).put(ProgramReader.COPIED_IN, UNKNOWN));
    return List.copyOf(byBracket.values());
  }

  /** Empty where the name is only read. */
  private Optional<List<String>> setTo(int name) {
    int sign = code.token(name + 1).is("]") ? name + 2 : name + 1;
    if (isChanged(name)) {
      return Optional.of(UNKNOWN);
    } else if (code.token(name).kind() == Kind.NAME && assignedAt(name) > 0) {
      // A variable of the same name counts where it is handed over.
      return Optional.empty();
    } else if (code.token(sign).isSignIn("=:") && !code.token(sign + 1).is("=")) {
      return Optional.of(value(sign + 1, true));
    }
    boolean isShorthand =
        code.language() == Language.JAVASCRIPT
            && code.token(name).kind() == Kind.NAME
            && code.token(name - 1).isSignIn("{,\n")
            && code.token(name + 1).isSignIn("},\n");
    return isShorthand ? Optional.of(value(name, true)) : Optional.empty();
  }

  private List<String> value(int start, boolean mayBeAName) {
    List<Token> tokens =
        code
            .tokens(Math.min(start, code.size()), Math.min(code.size(), code.endOf(start, ",;\n")))
            .stream()
            .takeWhile(token -> !token.is("as"))
            .toList();
    if (tokens.size() == 1 && tokens.get(0).kind() == Kind.NAME) {
      String name = tokens.get(0).text();
      int at = constants.getOrDefault(name, -1);
      return name.matches("(?i)true|false")
          ? List.of(name.toLowerCase(Locale.ROOT))
          : mayBeAName && at > 0 ? value(at, false) : UNKNOWN;
    }
    List<String> texts = new ArrayList<>();
    boolean isPlain = !tokens.isEmpty();
    for (Token token : tokens) {
      if (token.kind() == Kind.STRING && !token.text().contains(CodeTokens.HOLE)) {
        texts.add(token.text());
      } else {
        isPlain &= token.isSignIn("[](),\n");
      }
    }
    // What is spelled out in a list counts, even if more is added to it.
    return isPlain
        ? texts
        : !tokens.isEmpty() && tokens.get(0).is("[")
            ? Stream.concat(texts.stream(), UNKNOWN.stream()).toList()
            : UNKNOWN;
  }
}
