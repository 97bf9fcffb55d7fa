package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Programs;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Word;
import blastmark.common.shell.Wrapper;
import blastmark.common.shell.Wrappers;
import blastmark.scan.model.agent.CommandUse;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds out which program a command starts: a shell, a script of the repository, or a known one.
 */
final class ProgramLookup {
  /** {@code $SUDO}, {@code ${DRY:+echo}} or {@code ${Q}git}: the name, and what follows it. */
  private static final Pattern UNKNOWN_VARIABLE =
      Pattern.compile("\\$(?:(\\w++)|\\{(\\w++)[^{}]*+})([a-z][\\w-]*+)?");

  /** A variable of such a name says nothing of the program in it. */
  private static final Set<String> GENERAL_NAMES =
      Set.of("cmd", "command", "script", "env", "exec", "task");

  /** What they are given is mostly a file of variables, or what a tool prints to set itself up. */
  private static final Set<String> READS_INTO_THIS_SHELL = Set.of("source", ".", "eval");

  private final Search search;
  private final CommandCatalog catalog;

  ProgramLookup(Search search) {
    this.search = search;
    catalog = search.catalog();
  }

  /** One simple command, whose variables have been filled in. */
  void command(List<String> words, Input input, Trail trail) throws UnreadableFile {
    search.step(words.size(), trail);
    Invocation run = Invocation.of(Word.literals(words));
    List<String> line = Word.texts(run.words());
    Optional<Wrapper> open = wrapperLeftOpen(run, words);
    if (open.isPresent()) {
      search.anyCommand(open.get().name(), trail);
    } else if (!line.isEmpty()) {
      // xargs reads the input itself.
      boolean takesInput = run.wrappers().stream().noneMatch(w -> w.name().equals("xargs"));
      if (search.origin() == Search.Origin.HOOK && trail.runner().isEmpty()) {
        new FetchedPackages(search).judge(run, trail);
      }
      program(run, takesInput ? input : Input.NONE, trail);
    }
    for (Wrapper wrapper :
        input.isChosen() && open.isEmpty() ? run.wrappers() : List.<Wrapper>of()) {
      if (wrapper.name().equals("xargs") && !wrapper.command().isEmpty()) {
        command(AgentInput.throughXargs(wrapper, input), Input.NONE, trail.deeper());
      }
    }
  }

  /** As in {@code timeout *} and {@code sudo -u app *}, where the agent supplies the command. */
  private static Optional<Wrapper> wrapperLeftOpen(Invocation run, List<String> words) {
    List<String> line = Word.texts(run.words());
    boolean beforeProgram =
        words.subList(0, Math.max(0, words.size() - line.size())).stream()
            .anyMatch(word -> word.contains(Marks.FREE));
    boolean asProgram =
        !line.isEmpty() && Marks.isChosen(line.get(0)) && Marks.fixedStart(line.get(0)).isEmpty();
    return beforeProgram || asProgram
        ? run.wrappers().stream().reduce((outer, inner) -> inner)
        : Optional.empty();
  }

  private void program(Invocation run, Input input, Trail trail) throws UnreadableFile {
    String written = run.words().get(0).text();
    List<String> arguments = Word.texts(run.arguments());
    Optional<ShellCall> shell = run.shell();
    Matcher variable = UNKNOWN_VARIABLE.matcher(written);
    if (Marks.isChosen(written)) {
      programsStartingWith(Marks.fixedStart(written), trail);
    } else if (Marks.isInputCode(written)) {
      search.anyCommand("a text from the agent", trail);
    } else if (written.startsWith(Marks.DOWNLOADED)
        || (written.contains("/") && new Archives(search, trail).isDownloaded(written))) {
      search.runsDownload("a download", trail);
    } else if (variable.matches()) {
      variableProgram(variable, arguments, input, trail);
      unknownScript(written, arguments, trail);
    } else if (shell.isPresent()) {
      shell(run.program(), shell.get(), arguments, input, trail);
      if (!READS_INTO_THIS_SHELL.contains(run.program())) {
        new UnknownArguments(search, trail).judge(run.program(), arguments, input);
      }
    } else if (!ShellCall.isShell(run.program())) {
      new Archives(search, trail).note(run.program(), arguments, input);
      List<ProgramEntry> entries = catalog.entries(run.program());
      boolean isPath = written.contains("/") || written.contains("\\") || written.contains(".");
      boolean followed =
          isPath
              && entries.stream().noneMatch(ProgramEntry::wrapperScript)
              && search.scripts().file(written, null, arguments, trail);
      UnknownArguments unknown = new UnknownArguments(search, trail);
      if (known(run.program(), unknown.withExported(arguments), input, trail)) {
        if (!followed) {
          unknown.judge(run.program(), arguments, input);
        }
      } else if (!followed) {
        if (search.origin() == Search.Origin.HOOK && !search.scripts().isReadable(written, trail)) {
          search.notJudged(Names.program(Programs.fileName(written)), trail);
        }
        unknownScript(written, arguments, trail);
      }
    }
  }

  /**
   * A variable with no known value stands where the program belongs. {@code $KUBECTL} is taken at
   * its name, and any other may be empty or a wrapper, so that the next word is the program.
   */
  private void variableProgram(Matcher variable, List<String> arguments, Input input, Trail trail)
      throws UnreadableFile {
    String name =
        (variable.group(1) == null ? variable.group(2) : variable.group(1))
            .toLowerCase(Locale.ROOT)
            .replaceFirst("_(?:bin|cmd|execpath)$", "");
    boolean isNamed = !GENERAL_NAMES.contains(name) && !catalog.entries(name).isEmpty();
    String start = variable.group(3) == null && isNamed ? name : variable.group(3);
    List<String> words = Stream.concat(Stream.ofNullable(start), arguments.stream()).toList();
    if (!words.isEmpty() && !catalog.entries(words.get(0)).isEmpty()) {
      command(words, input, trail.deeper());
    }
  }

  /** Returns whether the catalog has the program. */
  boolean known(String program, List<String> arguments, Input input, Trail trail)
      throws UnreadableFile {
    List<ProgramEntry> entries = catalog.entries(program);
    for (ProgramEntry entry : entries) {
      Arguments given = new Arguments(arguments, entry.options());
      for (SubcommandMatcher.Match match : SubcommandMatcher.matches(entry, given)) {
        search.step(1, trail);
        Call call = new Call(program, entry, given, match, input, trail.typing(match.typed()));
        if (match.typed().isBlank() || call.exists()) {
          new KnownCommand(search, call).judge();
        }
      }
    }
    return !entries.isEmpty();
  }

  /**
   * A rule such as {@code uv*} or {@code ./scripts/*} admits every program that starts that way.
   */
  private void programsStartingWith(String written, Trail trail) throws UnreadableFile {
    String start = written.replace('\\', '/');
    String folder = start.substring(0, start.lastIndexOf('/') + 1);
    String name = start.substring(folder.length());
    if (name.isEmpty() && ScriptLookup.OPEN_FOLDER.matcher(folder).matches()) {
      search.anyCommand(CommandUse.ANY_PROGRAM, trail);
      return;
    }
    List<String> programs =
        name.isEmpty() || !ScriptLookup.OPEN_FOLDER.matcher(folder).matches() || folder.equals("./")
            ? List.of()
            : Stream.concat(catalog.names(), Stream.of(name).filter(Wrappers::includes))
                .filter(each -> each.startsWith(name) && !each.contains("/"))
                .distinct()
                .toList();
    for (String program : programs) {
      Trail typed = trail.typing(program.substring(name.length()) + " ");
      command(List.of(folder + program, Marks.FREE), Input.NONE, typed.deeper());
    }
    if (!programs.contains(name)) {
      search.scripts().startingWith(start, null, trail);
    }
  }

  private void shell(String name, ShellCall call, List<String> words, Input input, Trail trail)
      throws UnreadableFile {
    List<String> script = Word.texts(call.script());
    List<String> arguments = Word.texts(call.arguments());
    String first = script.isEmpty() ? "" : script.get(0);
    boolean chosenOption =
        words.subList(0, Math.max(0, words.size() - script.size() - arguments.size())).stream()
            .anyMatch(word -> word.contains(Marks.FREE));
    if (chosenOption) {
      search.anyCommand(name, trail);
      return;
    }
    switch (call.source()) {
      case INPUT -> {
        if (input.isDownloaded()) {
          search.runsDownload(name, trail);
        } else if (input.isChosen() || words.stream().anyMatch(Marks::isChosen)) {
          search.anyCommand(name, trail);
        } else if (input.text() != null) {
          search.evaluate(input.text(), call.dialect(), arguments, trail);
        }
      }
      case ARGUMENT -> {
        if (first.startsWith(Marks.DOWNLOADED)
            || ScriptLookup.RUNS_WEB_CLIENT.matcher(String.join(" ", script)).find()) {
          search.runsDownload(name, trail);
        } else if (script.stream().anyMatch(Marks::isChosen) || Marks.isInputCode(first)) {
          search.anyCommand(name, trail);
        } else {
          search.evaluate(String.join(" ", script), call.dialect(), arguments, trail);
        }
      }
      case FILE -> search.scripts().argument(name, first, call.dialect(), arguments, trail);
    }
  }

  private void unknownScript(String path, List<String> arguments, Trail trail)
      throws UnreadableFile {
    String name = Programs.fileName(path);
    boolean isOpen = arguments.stream().anyMatch(Marks::isChosen);
    boolean isScript = isOpen && ScriptLookup.looksLikeAScript(path);
    CommandUse.Detail why =
        isScript ? search.scripts().whyUnknown(path, trail) : CommandUse.Detail.NONE;
    search.unknown(Names.program(name), name, isOpen, why, trail);
  }
}
