package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.ImportedName;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.LibraryValues.Library;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one Python, JavaScript or Ruby file does, and what it offers to the files that import it.
 *
 * @param steps by function. Every function has a key, and so has a variable that holds any.
 * @param imports the repository's files that it imports, each under a name
 * @param spellsAssignments whether what it prints may well be the shell's assignments
 * @param isInert whether neither it nor a file that it imports does anything but call and print
 */
record CodeFile(
    Map<String, List<CodeStep.Placed>> steps,
    Set<CodeBranch> branches,
    List<OwnImport> imports,
    Meanings exports,
    boolean namesThisMachine,
    boolean spellsAssignments,
    boolean isInert) {

  record OwnImport(ImportedName as, String path) {}

  /**
   * What names stand for: functions that start a command or call another, libraries, and constants.
   */
  record Meanings(
      Map<String, List<String>> wrappers,
      Map<String, List<Callbacks.Callback>> callbacks,
      Map<String, Library> libraries,
      Map<String, CodeValues.Value> constants) {
    Meanings() {
      this(new HashMap<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
    }

    int size() {
      return wrappers.size() + callbacks.size() + libraries.size() + constants.size();
    }

    void add(ImportedName as, Meanings other) {
      add(as, other.wrappers, wrappers);
      add(as, other.callbacks, callbacks);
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
      Stream.of(wrappers, callbacks, libraries, constants)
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
    CodeCommands commands = new CodeCommands(text, code, values, known, budget);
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
    steps.put("", new ArrayList<>());
    code.blocks().functions().forEach(function -> steps.put(function.name(), new ArrayList<>()));
    all.addAll(withOutput ? commands.printed() : List.of());
    all.addAll(isInert && !withOutput ? List.of() : CodeReferences.in(code, imports));
    all.stream()
        .distinct()
        .forEach(
            step -> steps.computeIfAbsent(step.function(), name -> new ArrayList<>()).add(step));
    Meanings exports =
        new Meanings(
            commands.wrappers(), commands.callbacks(), libraries.exported(), values.constants());
    return new CodeFile(
        steps,
        code.blocks().branches(),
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
}
