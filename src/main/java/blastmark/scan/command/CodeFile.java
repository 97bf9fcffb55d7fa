package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.ImportedName;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import blastmark.scan.command.LibraryValues.Library;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one Python, JavaScript or Ruby file does, and what it offers to the files that import it.
 *
 * @param steps by function. Every function has a key.
 * @param imports the repository's files that it imports, each under a name
 * @param spellsAssignments whether what it prints may well be the shell's assignments
 * @param isInert whether neither it nor a file that it imports does anything but call and print
 */
record CodeFile(
    Map<String, List<CodeStep.Placed>> steps,
    Set<String> branches,
    List<OwnImport> imports,
    Meanings exports,
    boolean namesThisMachine,
    boolean spellsAssignments,
    boolean isInert) {

  record OwnImport(ImportedName as, String path) {}

  /** What names stand for: functions that start a command, libraries, and constants. */
  record Meanings(
      Map<String, List<String>> wrappers,
      Map<String, Library> libraries,
      Map<String, CodeValues.Value> constants) {
    Meanings() {
      this(new HashMap<>(), new HashMap<>(), new HashMap<>());
    }

    int size() {
      return wrappers.size() + libraries.size() + constants.size();
    }

    void add(ImportedName as, Meanings other) {
      add(as, other.wrappers, wrappers);
      add(as, other.libraries, libraries);
      add(as, other.constants, constants);
    }

    private static <T> void add(ImportedName as, Map<String, T> from, Map<String, T> to) {
      T one = from.get(as.member().isEmpty() ? LibraryValues.DEFAULT_EXPORT : as.member());
      if (one != null) {
        to.putIfAbsent(as.name(), one);
      } else if (as.member().isEmpty() || as.module().endsWith("." + as.member())) {
        String start = as.name().equals(ImportedName.ALL) ? "" : as.name() + ".";
        from.forEach((name, value) -> to.putIfAbsent(start + name, value));
      }
    }

    /** Without what is only reached through another module. */
    Meanings own() {
      Stream.of(wrappers, libraries, constants)
          .forEach(
              map -> map.keySet().removeIf(name -> name.contains(".") || name.startsWith("\"")));
      return this;
    }
  }

  /**
   * @param known what the imported names stand for
   * @param imported the imported files that have been read, which in a cycle is not all
   * @param withOutput whether to note what it prints
   */
  static CodeFile read(
      String text,
      Language language,
      List<OwnImport> imports,
      Meanings known,
      List<CodeFile> imported,
      boolean withOutput,
      Budget budget)
      throws UnreadableFile {
    budget.spend(Work.CODE_CHARACTER, text.length());
    CodeOutline code = new CodeOutline(text, language);
    CodeValues values = new CodeValues(code, known.constants(), budget);
    CodeCommands commands = new CodeCommands(text, code, values, known.wrappers(), budget);
    LibraryValues libraries = new LibraryValues(code, known.libraries());
    boolean isLocal = LibraryCalls.namesThisMachine(code);
    List<CodeStep.Placed> all = new ArrayList<>(commands.started());
    boolean knowsThisMachine = isLocal || imported.stream().anyMatch(CodeFile::namesThisMachine);
    all.addAll(new LibraryCalls(code, values, libraries, knowsThisMachine).steps());
    boolean isInert =
        all.isEmpty()
            && imported.size() == imports.size()
            && imported.stream().allMatch(CodeFile::isInert);
    Map<String, List<CodeStep.Placed>> steps = new LinkedHashMap<>();
    code.functionNames().forEach(name -> steps.put(name, new ArrayList<>()));
    all.addAll(withOutput ? commands.printed() : List.of());
    all.addAll(isInert && !withOutput ? List.of() : calls(code, steps.keySet(), imports));
    all.stream()
        .distinct()
        .forEach(
            step -> steps.computeIfAbsent(step.function(), name -> new ArrayList<>()).add(step));
    Meanings exports = new Meanings(commands.wrappers(), libraries.exported(), values.constants());
    return new CodeFile(
        steps,
        code.branches(),
        imports,
        exports.own(),
        isLocal,
        withOutput && spellsAssignments(code),
        isInert);
  }

  private static boolean spellsAssignments(CodeOutline code) {
    return code.tokens(0, code.size()).stream()
        .anyMatch(
            token ->
                token.kind() == Kind.STRING && PrintedCommands.startsAnAssignment(token.text()));
  }

  private static List<CodeStep.Placed> calls(
      CodeOutline code, Set<String> functions, List<OwnImport> imports) {
    Set<String> names = new HashSet<>(functions);
    imports.forEach(each -> names.add(each.as().name()));
    List<CodeStep.Placed> calls = new ArrayList<>();
    for (int i = 0; i < code.size(); i++) {
      Token token = code.token(i);
      if (token.kind() != Kind.NAME) {
        continue;
      }
      boolean isMethod = code.token(i - 1).is(".");
      boolean isKnown = names.contains(token.text());
      boolean isPassedOn =
          isKnown
              && code.token(i - 1).isSignIn("(,=:")
              && code.token(i + 1).isSignIn("),")
              && !isMethod
              && isInCall(code, i);
      boolean isBareCall = isKnown && code.language() == Language.RUBY && !code.defines(i);
      if (isPassedOn
          || isBareCall
          || (code.isCall(i) && (isKnown || isMethod || names.contains(ImportedName.ALL)))) {
        String owner = isMethod ? code.token(i - 2).text() : "";
        calls.add(
            new CodeStep.Placed(new CodeStep.Calls(owner, token.text(), isPassedOn), code, i));
      }
    }
    return calls;
  }

  /** Unlike a name in a list of imports or exports. */
  private static boolean isInCall(CodeOutline code, int name) {
    return code.language() == Language.JAVASCRIPT
        ? code.token(code.endOf(name, ")")).is(")")
        : !code.token(name - 1).is(",") && !code.token(name - 2).is("import");
  }
}
