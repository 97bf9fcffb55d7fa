package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.code.ImportedName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a Python, JavaScript or Ruby script, and the functions that it calls in the
 * repository's other files. Where the first argument selects a subcommand, others are left out.
 */
final class CodeRun {
  /** After a dot, these are far likelier a list's or a library's than the repository's own. */
  private static final Set<String> COMMON_METHODS =
      Set.of(
          "push run call exec get set add update delete remove write send close main"
              .split(" ", -1));

  private static final List<String> CONSTRUCTORS = List.of("__init__", "constructor", "initialize");

  /** Stands for the path of the script itself. */
  private static final String SCRIPT = "";

  /**
   * @param subcommand the word that its file was entered with, if that selects a part of the file
   */
  private record Function(String path, String name, String subcommand) {}

  /** What a subcommand selects in one file: functions by their names, and branches. */
  private record Selection(String word, Set<String> functions, Set<String> subjects) {
    static Selection of(CodeFile file, String word) {
      return new Selection(
          word,
          file.steps().keySet().stream()
              .filter(name -> !word.isEmpty() && plain(name).contains(plain(word)))
              .collect(Collectors.toSet()),
          file.branches().stream()
              .filter(branch -> !word.isEmpty() && branch.words().contains(word))
              .map(CodeBranch::subject)
              .collect(Collectors.toSet()));
    }

    boolean rulesOut(CodeBranch branch) {
      return subjects.contains(branch.subject()) && !branch.words().contains(word);
    }

    boolean picks(CodeStep step) {
      return isEntry(step) && functions.contains(((CodeStep.Calls) step).name());
    }
  }

  private final Search search;
  private final CodeFile script;
  private final List<String> arguments;
  private final String subcommand;
  private final Map<List<String>, Selection> selections = new HashMap<>();
  private final Set<Function> seen = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();

  /** The methods that are called, and the files whose classes those may belong to. */
  private final Set<String> methods = new HashSet<>();

  private final Set<String> withObjects = new LinkedHashSet<>();
  private final Set<String> wholeModules = new HashSet<>();
  private final Set<CodeStep> own = new LinkedHashSet<>();
  private final Set<CodeStep> all = new LinkedHashSet<>();

  CodeRun(Search search, CodeFile script, List<String> arguments) {
    this.search = search;
    this.script = script;
    this.arguments = arguments;
    subcommand = arguments.stream().limit(1).filter(Names::isSubcommand).findFirst().orElse("");
  }

  private static boolean isEntry(CodeStep step) {
    return step instanceof CodeStep.Calls calls && calls.use() == CodeStep.Use.ENTRY;
  }

  private Selection selection(String path, CodeFile file, String word) {
    return selections.computeIfAbsent(List.of(path, word), first -> Selection.of(file, word));
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(":", "");
  }

  void run(Trail trail) throws UnreadableFile {
    Set<String> selected = selection(SCRIPT, script, subcommand).functions();
    for (String name : script.steps().keySet()) {
      if (selected.isEmpty()
          || selected.contains(name)
          || name.isEmpty()
          || name.equals(CodeBlocks.AS_A_SCRIPT)) {
        reach(SCRIPT, name);
      }
    }
    while (!pending.isEmpty()) {
      visit(pending.remove());
    }
    // A server acts when its own users ask, and an approved rule only starts it.
    boolean isOnlyStarted =
        search.origin() == Search.Origin.OTHER
            || (search.origin() == Search.Origin.RULE && all.contains(new CodeStep.Serves()));
    for (CodeStep step : isOnlyStarted ? own : all) {
      if (step instanceof CodeStep.Starts starts) {
        String line =
            search.standardInput().isEmpty() ? Marks.withoutInput(starts.line()) : starts.line();
        Script commands = search.files().line(line, Dialect.POSIX);
        search.printing(
            Output.SHOWN, trail.deeper(), (same, here) -> same.script(commands, arguments, here));
      } else if (step instanceof CodeStep.StartsProgram program) {
        search.notJudged(program.name(), trail);
      } else if (step instanceof CodeStep.Uses uses && !isOnlyStarted) {
        if (uses.use().effect() == CommandEffect.UNKNOWN
            || (uses.mayBeSqlite() && all.contains(new CodeStep.NamesSqlite()))) {
          search.notJudged(uses.use().program(), trail);
        } else {
          search.add(uses.use().after(trail.via()), trail);
        }
      } else if (step instanceof CodeStep.Prints prints && search.output() != Output.SHOWN) {
        new PrintedCommands(search)
            .text(prints.text(), !script.spellsAssignments(), arguments, trail);
      }
    }
  }

  private @Nullable CodeFile file(String path) {
    return path.equals(SCRIPT) ? script : search.codeFiles().get(path);
  }

  private void reach(String path, String name) {
    reach(path, name, path.equals(SCRIPT) ? subcommand : "");
  }

  private void reach(String path, String name, String word) {
    Function function = new Function(path, name, word);
    if (seen.add(function)) {
      pending.add(function);
    }
  }

  private void visit(Function function) throws UnreadableFile {
    String path = function.path();
    CodeFile file = file(path);
    if (file == null || (file.isInert() && !path.equals(SCRIPT))) {
      return;
    }
    List<CodeStep.Placed> steps = file.steps().get(function.name());
    search.compared(1 + (file.imports().size() + (steps == null ? 0 : steps.size())) / 4);
    if (steps == null) {
      // The file may pass on what another defines.
      imported(file, function.name(), function.subcommand());
      return;
    } else if (function.name().isEmpty()) {
      file.imports().forEach(each -> reach(each.path(), ""));
    } else if (Character.isUpperCase(function.name().charAt(0)) && withObjects.add(path)) {
      Stream.concat(CONSTRUCTORS.stream(), file.steps().keySet().stream().filter(methods::contains))
          .forEach(method -> reachIfDefined(path, method));
    }
    Selection selection = selection(path, file, function.subcommand());
    boolean isSelected = selection.functions().contains(function.name());
    // A table of subcommands hands over every one of them.
    boolean isATable = steps.stream().anyMatch(placed -> selection.picks(placed.step()));
    for (CodeStep.Placed placed : steps) {
      CodeStep step = placed.step();
      if (!isSelected
          && (placed.branches().stream().anyMatch(selection::rulesOut)
              || (isATable && isEntry(step) && !selection.picks(step)))) {
        continue;
      }
      if (step instanceof CodeStep.Calls calls) {
        call(function, file, calls);
      } else {
        all.add(step);
        if (path.equals(SCRIPT)) {
          own.add(step);
        }
      }
    }
  }

  private void call(Function from, CodeFile file, CodeStep.Calls call) throws UnreadableFile {
    String path = from.path();
    String name = call.name();
    boolean isPlain = call.owner().isEmpty() || CodeReferences.SELF.contains(call.owner());
    if (isPlain && file.steps().containsKey(name)) {
      // A function that names another subcommand runs that one.
      boolean keeps = call.subcommand().isEmpty() || call.subcommand().equals(from.subcommand());
      reach(path, name, keeps ? from.subcommand() : call.subcommand());
      if (file.imports().stream().anyMatch(each -> each.as().name().equals(name))) {
        // A table's key may have the name of an imported function.
        imported(file, name, call.subcommand());
      }
    } else if (call.owner().isEmpty()) {
      imported(file, name, call.subcommand());
    } else {
      member(path, call.owner(), call, from.subcommand());
      for (CodeFile.OwnImport each : file.imports()) {
        if (each.as().name().equals(call.owner())) {
          reach(each.path(), name, call.subcommand());
          String whole = each.as().member();
          member(each.path(), isWhole(each) ? CodeReferences.DEFAULT : whole, call, "");
        }
      }
      if (call.use() == CodeStep.Use.CALL) {
        method(path, name);
      }
    }
  }

  /** A table's own entry is all that is used of it. Any other method may go through them all. */
  private void member(String path, String variable, CodeStep.Calls call, String word)
      throws UnreadableFile {
    CodeFile file = file(path);
    List<CodeStep.Placed> held = file == null ? null : file.steps().get(variable);
    if (file == null || held == null) {
      return;
    }
    search.compared(held.size() / 4);
    boolean isOneEntry =
        held.stream()
            .map(CodeStep.Placed::step)
            .anyMatch(step -> isEntry(step) && ((CodeStep.Calls) step).name().equals(call.name()));
    if (isOneEntry) {
      reach(path, call.name(), word);
    } else if (call.use() == CodeStep.Use.CALL
        && !(variable.equals(CodeReferences.DEFAULT) && file.steps().containsKey(call.name()))) {
      reach(path, variable, word);
    }
  }

  private void method(String path, String name) throws UnreadableFile {
    if (!COMMON_METHODS.contains(name)) {
      reachIfDefined(path, name);
    }
    // Most scripts make one object and then call its `run` or `send`.
    if (!name.equals("get") && !name.equals("push") && methods.add(name)) {
      search.compared(withObjects.size() / 4);
      withObjects.forEach(each -> reachIfDefined(each, name));
    }
  }

  private void reachIfDefined(String path, String name) {
    CodeFile file = file(path);
    if (file != null && file.steps().containsKey(name)) {
      reach(path, name);
    }
  }

  /** Whether the name stands for a module, or for what that exports by default. */
  private static boolean isWhole(CodeFile.OwnImport each) {
    String member = each.as().member();
    return member.isEmpty()
        || member.equals("default")
        || each.path().endsWith("/" + member + ".py");
  }

  private void imported(CodeFile file, String name, String word) throws UnreadableFile {
    for (CodeFile.OwnImport each : file.imports()) {
      if (each.as().name().equals(ImportedName.ALL)) {
        reach(each.path(), name, word);
      } else if (each.as().name().equals(name)) {
        String member = each.as().member().isEmpty() ? name : each.as().member();
        reach(each.path(), member, word);
        CodeFile module = file(each.path());
        if (isWhole(each) && module != null && !module.steps().containsKey(member)) {
          whole(each.path(), module, word);
        }
      }
    }
  }

  /** Whoever has a module as a value can call any of its functions. */
  private void whole(String path, CodeFile module, String word) throws UnreadableFile {
    if (module.steps().containsKey(CodeReferences.DEFAULT)) {
      reach(path, CodeReferences.DEFAULT, word);
    } else if (wholeModules.add(path)) {
      search.compared(module.steps().size() / 4);
      module.steps().keySet().stream()
          .filter(name -> !name.equals(CodeBlocks.AS_A_SCRIPT))
          .forEach(name -> reach(path, name));
    }
  }
}
