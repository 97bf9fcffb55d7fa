package blastmark.scan.command;

import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * The condition of a branch that may select a subcommand, as {@code if action == "deploy"} does.
 *
 * @param subject the last name in what is compared, or {@code case}
 * @param words the branch is taken only if the subject is one of them
 */
record CodeBranch(String subject, Set<String> words) {
  private static final Set<String> CONDITIONS = Set.of("if", "elif", "elsif");

  /** The branch that this keyword starts. */
  static Optional<CodeBranch> at(CodeOutline code, int keyword) {
    Token token = code.token(keyword);
    if (token.is("case") || token.is("when")) {
      return of("case", labels(code, keyword));
    }
    // Elsewhere in a line, Python's and Ruby's `if` follows what it decides on.
    boolean leads = token.indent() >= 0 || code.language() == Language.JAVASCRIPT;
    return leads && CONDITIONS.contains(token.text()) ? compared(code, keyword) : Optional.empty();
  }

  static int endOfCondition(CodeOutline code, int keyword) {
    return code.language() == Language.JAVASCRIPT
        ? code.endOf(keyword + 2, ")")
        : code.endOf(keyword + 1, ":\n");
  }

  private static Optional<CodeBranch> of(String subject, Set<String> words) {
    return words.stream().anyMatch(Names::isSubcommand)
        ? Optional.of(new CodeBranch(subject, words))
        : Optional.empty();
  }

  /** With those of the empty cases just before it. */
  private static Set<String> labels(CodeOutline code, int keyword) {
    Set<String> words = new HashSet<>();
    addStrings(code, keyword + 1, words);
    for (int at = keyword - 1; at > Math.max(0, keyword - CodeOutline.MAX_TOKENS); at--) {
      Token token = code.token(at);
      if (token.kind() == Kind.STRING && code.token(at - 1).is("case")) {
        words.add(token.text());
      } else if (!token.is("case") && !token.isSignIn(":\n")) {
        break;
      }
    }
    return words;
  }

  /** Each alternative of the condition has to compare the same subject. */
  private static Optional<CodeBranch> compared(CodeOutline code, int keyword) {
    Set<String> words = new HashSet<>();
    String subject = "";
    String lastName = "";
    boolean isCompared = false;
    int end = endOfCondition(code, keyword);
    for (int i = keyword + 1; i < end; i++) {
      Token token = code.token(i);
      Token before = code.token(i - 1);
      boolean isEqual = token.is("=") && before.is("=") && !code.token(i - 2).is("!");
      boolean isAmong = token.is("in") && !before.is("not") && code.token(i + 1).isSignIn("([{");
      int first = isAmong ? i + 2 : i + 1;
      if (token.is("or") || (token.is("|") && before.is("|"))) {
        if (!isCompared) {
          return Optional.empty();
        }
        isCompared = false;
      } else if ((isEqual || isAmong)
          && code.token(first).kind() == Kind.STRING
          && !code.token(i - 3).is("!")
          && (subject.isEmpty() || subject.equals(lastName))) {
        subject = lastName;
        isCompared = true;
        addStrings(code, first, words);
      } else if (token.kind() != Kind.SIGN) {
        lastName = token.text();
      }
    }
    boolean isNegated =
        code.token(keyword + 1).is("not")
            || (code.token(keyword + 2).is("!") && code.token(keyword + 3).is("("));
    return isCompared && !isNegated ? of(subject, words) : Optional.empty();
  }

  private static void addStrings(CodeOutline code, int start, Set<String> words) {
    for (int at = start; code.token(at).kind() == Kind.STRING; at += 2) {
      words.add(code.token(at).text());
      if (!code.token(at + 1).isSignIn(",|")) {
        break;
      }
    }
  }
}
