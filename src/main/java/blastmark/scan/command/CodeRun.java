package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.code.ImportedName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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

  private record Function(String path, String name) {}

  private final Search search;
  private final CodeFile script;
  private final List<String> arguments;
  private final String subcommand;
  private final boolean selectsABranch;
  private final List<String> selectedFunctions;
  private final Set<Function> seen = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();

  /** The methods that are called, and the files whose classes those may belong to. */
  private final Set<String> methods = new HashSet<>();

  private final Set<String> withObjects = new LinkedHashSet<>();
  private final Set<CodeStep> own = new LinkedHashSet<>();
  private final Set<CodeStep> all = new LinkedHashSet<>();

  CodeRun(Search search, CodeFile script, List<String> arguments) {
    this.search = search;
    this.script = script;
    this.arguments = arguments;
    subcommand = arguments.stream().limit(1).filter(Names::isSubcommand).findFirst().orElse("");
    selectsABranch = !subcommand.isEmpty() && script.branches().contains(subcommand);
    selectedFunctions =
        script.steps().keySet().stream()
            .filter(name -> !subcommand.isEmpty() && plain(name).contains(plain(subcommand)))
            .toList();
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(":", "");
  }

  void run(Trail trail) throws UnreadableFile {
    for (String name : script.steps().keySet()) {
      if (selectedFunctions.isEmpty()
          || selectedFunctions.contains(name)
          || name.isEmpty()
          || name.equals(CodeOutline.AS_A_SCRIPT)) {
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
    Function function = new Function(path, name);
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
      imported(file, function.name());
      return;
    } else if (function.name().isEmpty()) {
      file.imports().forEach(each -> reach(each.path(), ""));
    } else if (Character.isUpperCase(function.name().charAt(0)) && withObjects.add(path)) {
      Stream.concat(CONSTRUCTORS.stream(), file.steps().keySet().stream().filter(methods::contains))
          .forEach(method -> reachIfDefined(path, method));
    }
    for (CodeStep.Placed placed : steps) {
      boolean isOwn = path.equals(SCRIPT);
      if (isOwn
          && selectsABranch
          && !placed.branch().isEmpty()
          && !placed.branch().equals(subcommand)
          && !selectedFunctions.contains(function.name())) {
        continue;
      }
      if (placed.step() instanceof CodeStep.Calls calls) {
        // A table of subcommands hands over every one of them.
        if (!calls.isPassedOn() || !isOwn || selectedFunctions.isEmpty()) {
          call(path, file, calls);
        }
      } else {
        all.add(placed.step());
        if (isOwn) {
          own.add(placed.step());
        }
      }
    }
  }

  private void call(String path, CodeFile file, CodeStep.Calls call) throws UnreadableFile {
    String name = call.name();
    boolean isPlain =
        call.owner().isEmpty() || call.owner().equals("self") || call.owner().equals("this");
    if (isPlain && file.steps().containsKey(name)) {
      reach(path, name);
    } else if (call.owner().isEmpty()) {
      imported(file, name);
    } else {
      file.imports().stream()
          .filter(each -> each.as().name().equals(call.owner()))
          .forEach(each -> reach(each.path(), name));
      if (!COMMON_METHODS.contains(name)) {
        reachIfDefined(path, name);
      }
      // Most scripts make one object and then call its `run` or `send`.
      if (!name.equals("get") && !name.equals("push") && methods.add(name)) {
        search.compared(withObjects.size() / 4);
        withObjects.forEach(each -> reachIfDefined(each, name));
      }
    }
  }

  private void reachIfDefined(String path, String name) {
    CodeFile file = file(path);
    if (file != null && file.steps().containsKey(name)) {
      reach(path, name);
    }
  }

  private void imported(CodeFile file, String name) {
    for (CodeFile.OwnImport each : file.imports()) {
      if (each.as().name().equals(name) || each.as().name().equals(ImportedName.ALL)) {
        reach(each.path(), each.as().member().isEmpty() ? name : each.as().member());
      }
    }
  }
}
