package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Redirection;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.scan.model.agent.CommandUse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Goes through one shell script in order. Every command counts, except in a function that nothing
 * calls, and in a branch of a {@code case} that the script's arguments rule out.
 */
final class ScriptRun {
  static final Set<String> DECLARATIONS =
      Set.of("export", "local", "readonly", "declare", "typeset");

  /** The start of <code>${handlers[$event]}</code> or of {@code $(pick)}, with the name. */
  private static final Pattern TABLE_OR_OUTPUT =
      Pattern.compile("\\$(?:\\{(\\w++)\\[|\\( *+([\\w-]++))");

  /** A function's commands, with the run of the script that defines it. */
  record Function(ScriptRun owner, List<Command> body) {}

  private final Search search;
  private final Variables variables;
  private final Map<String, Function> functions;
  private final Set<Command> fedByDownloads;
  private final ScriptOutline outline;
  final InertCommands inert;
  private final List<Command> main;
  private Trail trail;

  /**
   * @param functions those that it can call from the start. Its own are added.
   */
  ScriptRun(
      Search search,
      Script script,
      Variables variables,
      Trail trail,
      boolean isEvaluated,
      Map<String, Function> functions)
      throws UnreadableFile {
    this.search = search;
    this.variables = variables;
    this.functions = functions;
    this.trail = trail;
    outline = search.files().outline(script, isEvaluated, search.catalog());
    search.compared(outline.byFunction().size());
    fedByDownloads = outline.fedByDownloads();
    inert = new InertCommands(search, functions, fedByDownloads);
    main = outline.byFunction().getOrDefault("", List.of());
    outline.byFunction().forEach((name, body) -> functions.put(name, new Function(this, body)));
    functions.remove("");
  }

  void run() throws UnreadableFile {
    Optional<ArgumentGuard> guard =
        variables.hasFreeArguments() ? ArgumentGuard.in(main) : Optional.empty();
    Trail start = trail;
    run(main.subList(0, guard.map(ArgumentGuard::end).orElse(main.size())), variables);
    for (Variables admitted : guard.stream().flatMap(ArgumentGuard::starts).toList()) {
      trail = start;
      run(main, admitted);
    }
  }

  private void run(List<Command> commands, Variables scope) throws UnreadableFile {
    Set<Command> entered = new HashSet<>();
    for (Command command : commands) {
      search.compared(1);
      List<Command> controls = command.controls();
      for (int i = controls.size() - 1; i >= 0; i--) {
        if (entered.add(controls.get(i))) {
          Controls.enterLoop(controls.get(i), scope);
        }
      }
      if (InertCommands.writesToAHost(command)) {
        search.add(
            new CommandUse(
                "/dev/tcp", trail.via(), CommandEffect.SENDS, Capability.WEB, false, false),
            trail);
      }
      Output output = outline.outputOf(command, search.output());
      if (command.kind() == Command.Kind.SIMPLE
          && !outline.isInAnotherShell(command)
          && (output != Output.SHOWN || !inert.contains(command))
          && command.branches().stream().allMatch(branch -> Controls.mayBeTaken(branch, scope))) {
        boolean onlyAssigns =
            command.words().isEmpty() || DECLARATIONS.contains(command.words().get(0).text());
        List<Variables> ways =
            onlyAssigns ? List.of(scope) : scope.alternatives(Word.texts(command.words()));
        for (Variables way : ways) {
          search.printing(output, trail, (same, here) -> run(command, way));
        }
      }
    }
  }

  private void run(Command command, Variables scope) throws UnreadableFile {
    search.compared(2 + command.words().size());
    if (command.assignments().stream().anyMatch(word -> word.text().contains(Marks.FREE))) {
      // In `NAME=* npm test`, the wildcard can end the value and start another program.
      search.anyCommand(CommandUse.ANY_PROGRAM, trail);
    }
    AgentInput agent = new AgentInput(scope, search.standardInput());
    List<String> words = new ArrayList<>();
    for (Word word : command.words()) {
      String fromAgent = agent.substituted(word);
      if (isDownload(word)) {
        words.add(Marks.DOWNLOADED);
      } else if (!fromAgent.isEmpty()) {
        words.add(scope.text(fromAgent));
      } else if (scope.isUnsetWithNoDefault(word.text()) && isOnlyArgument(word, command)) {
        // The environment may supply them all.
        words.add(word.text().replace(":-}", "}"));
      } else if (word.expands()) {
        scope.words(word.text(), words.isEmpty() || word.splits()).forEach(words::add);
      } else {
        words.add(word.text());
      }
    }
    if (words.size() > 1 && words.get(0).equals("time") && functions.containsKey(words.get(1))) {
      words.remove(0);
    }
    if (words.isEmpty() || DECLARATIONS.contains(words.get(0))) {
      Stream.concat(
              command.assignments().stream(), command.words().stream().filter(Word::isAssignment))
          .forEach(word -> assign(word, agent, scope, command.mayBePassedOver()));
      if (!words.isEmpty() && words.get(0).equals("export")) {
        command.words().stream()
            .skip(1)
            .map(word -> word.text().split("=", 2)[0])
            .filter(name -> name.matches("\\w++"))
            .forEach(name -> search.exported().put(name, scope.text("$" + name)));
      }
      if (words.size() > 2 && words.subList(0, 2).equals(List.of("export", "-f"))) {
        // Another shell is about to call it.
        function(words.subList(2, 3), scope);
      }
    } else if (words.get(0).equals("read")) {
      read(words, agent.readBy(command), scope);
    } else {
      for (Word assignment : command.assignments()) {
        String[] parts = assignment.text().split("=", 2);
        search.exported().put(parts[0], scope.text(parts[1]));
      }
      String read = agent.readBy(command);
      search.reading(
          read,
          trail,
          (same, here) -> {
            if (!builtIn(words, scope) && !function(words, scope)) {
              Input input = input(command, read, scope);
              same.offer(words.get(0).equals("eval") ? functions : Map.of());
              same.programs().command(words, input, here);
              if (same.output() == Output.RUN_BY_CALLER
                  && Marks.isInputCode(agent.printedBy(command))) {
                same.anyCommand("a text from the agent", here);
              } else if (same.output() != Output.SHOWN) {
                new PrintedCommands(same).command(command, words, input, here);
              }
            }
          });
    }
    if (fedByDownloads.contains(command)) {
      command.outputFile().ifPresent(file -> search.saved(scope.text(file.text())));
    }
  }

  private static boolean isOnlyArgument(Word word, Command command) {
    return command.words().stream()
            .skip(1)
            .filter(each -> !each.text().startsWith("-"))
            .toList()
            .equals(List.of(word))
        && !command.words().get(0).expands()
        && !DECLARATIONS.contains(command.words().get(0).text());
  }

  private boolean isDownload(Word word) {
    return word.substitution().filter(fedByDownloads::contains).isPresent()
        && word.text().matches("(?s)(?:\\w++=)?(?:[$<]?\\(|`).*");
  }

  private static void read(List<String> words, String mark, Variables scope) {
    String name = words.get(words.size() - 1);
    if (!mark.isEmpty() && !words.contains("-u")) {
      scope.set(words.size() > 1 && name.matches("\\w++") ? name : "REPLY", mark);
    }
  }

  private void assign(Word word, AgentInput agent, Variables scope, boolean isConditional) {
    String fromAgent = agent.substituted(word);
    String[] parts = (fromAgent.contains("=") ? fromAgent : word.text()).split("=", 2);
    scope.replacing(parts[0], isConditional);
    if (isDownload(word)) {
      scope.set(parts[0], Marks.DOWNLOADED);
    } else {
      scope.assign(parts[0], parts[1]);
    }
  }

  private Input input(Command command, String mark, Variables scope) {
    if (!mark.isEmpty() && (command.inputFrom().isPresent() || command.inputText().isPresent())) {
      return new Input(true, false, mark);
    }
    String text = command.inputText().map(scope::text).orElse(null);
    Optional<String> file =
        command.redirections().stream()
            .filter(each -> each.kind() == Redirection.Kind.READ && each.isStandard())
            .map(each -> scope.text(each.word().text()))
            .findFirst();
    boolean isDownloaded =
        command.inputFrom().filter(fedByDownloads::contains).isPresent()
            || (text != null && text.startsWith(Marks.DOWNLOADED))
            || file.filter(search::isDownloaded).isPresent();
    boolean isGiven = command.inputFrom().isPresent() || text != null || file.isPresent();
    return isGiven || trail.depth() > 0
        ? new Input(isGiven, isDownloaded, text)
        : search.outerInput();
  }

  /** Returns whether it is one of the shell's commands that change the run itself. */
  private boolean builtIn(List<String> words, Variables scope) throws UnreadableFile {
    String argument = words.size() > 1 ? words.get(1) : "";
    switch (words.get(0)) {
      case "shift" -> scope.shift();
      case "cd", "pushd" -> trail = trail.in(WrittenPaths.candidates(argument + "/", trail));
      case "trap" -> {}
      case "source", "." -> {
        return source(argument, words.subList(Math.min(2, words.size()), words.size()), scope);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** A file that is read into this shell shares its variables and functions. */
  private boolean source(String path, List<String> arguments, Variables scope)
      throws UnreadableFile {
    List<SourceFile> files =
        Marks.isChosen(path) || search.isDownloaded(path)
            ? List.of()
            : search.files().finder().matching(WrittenPaths.candidates(path, trail));
    for (SourceFile file : files) {
      // A file of variables holds secrets, and no commands.
      Optional<Script> script =
          file.name().startsWith(".env")
              ? Optional.empty()
              : search.files().script(file, Dialect.POSIX);
      String name = file.path();
      if (script.isPresent() && search.isNew(trail.file() + " reads " + name, arguments, trail)) {
        Variables shared = arguments.isEmpty() ? scope : scope.with(arguments);
        ScriptRun sourced =
            new ScriptRun(
                search, script.get(), shared, trail.into(name, name, ""), false, functions);
        SourceGuard guard = SourceGuard.in(search.files().text(file));
        sourced.run(
            sourced.main.stream().filter(each -> !guard.covers(each.line())).toList(), shared);
      }
    }
    return !files.isEmpty();
  }

  /** Returns whether it calls functions. A name such as {@code cmd_$1} may call several. */
  private boolean function(List<String> words, Variables scope) throws UnreadableFile {
    String name = words.get(0);
    String start = name.split("\\$", 2)[0];
    List<String> called =
        start.isEmpty()
            ? picked(name, scope)
            : start.equals(name)
                ? functions.containsKey(name) ? List.of(name) : List.of()
                : functions.keySet().stream()
                    .filter(each -> each.startsWith(start))
                    .sorted()
                    .toList();
    List<String> arguments = words.subList(1, words.size());
    for (String each : called) {
      // While it runs, its name means the program that it stands in front of, or a recursion.
      Function function = functions.remove(each);
      if (function != null) {
        if (search.isNew(trail.file() + " calls " + each, arguments, trail)) {
          function.owner().call(function.body(), scope.with(arguments), trail.deeper());
        }
        functions.put(each, function);
      }
    }
    return !called.isEmpty();
  }

  /** The functions among the values of a table, or among the words of one that picks a name. */
  private List<String> picked(String word, Variables scope) {
    Matcher source = TABLE_OR_OUTPUT.matcher(word);
    if (!source.lookingAt()) {
      return List.of();
    }
    Function picker = source.group(2) == null ? null : functions.get(source.group(2));
    Stream<String> texts =
        source.group(1) != null
            ? scope.entries(source.group(1))
            : Stream.ofNullable(picker)
                .flatMap(function -> function.body().stream())
                .flatMap(command -> command.words().stream().skip(1))
                .map(Word::text);
    return texts
        .flatMap(text -> Stream.of(text.split("[\\s='\"]++")))
        .filter(functions::containsKey)
        .distinct()
        .sorted()
        .toList();
  }

  private void call(List<Command> body, Variables scope, Trail from) throws UnreadableFile {
    Trail own = trail;
    trail = from;
    run(body, scope);
    trail = own;
  }
}
