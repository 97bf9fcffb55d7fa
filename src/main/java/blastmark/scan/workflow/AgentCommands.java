package blastmark.scan.workflow;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.scan.client.Flags;
import blastmark.scan.client.WorkflowSyntax;
import blastmark.scan.command.ProgramReader;
import blastmark.scan.command.ProgramReader.Source;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the agents that a step starts: itself, or through the repository's scripts and programs.
 */
final class AgentCommands {
  /** What the readers of programs and task files put in place of a value that they do not know. */
  private static final Set<String> NOT_WORKED_OUT =
      Set.of(ProgramReader.UNKNOWN, "${MAKE_VALUE}", "${JUST_VALUE}");

  private static final AgentRun.Gate WRITERS =
      new AgentRun.Gate(AgentRun.Admits.WRITERS, List.of());

  /**
   * @param scripts by name, the text of each script and program that the step runs
   * @param code all of those texts, and of the programs that the step itself spells out
   */
  record Found(List<AgentRun> agents, Map<String, String> scripts, String code) {}

  /**
   * What the scripts and programs on the way to a command add to it.
   *
   * @param options those that a program may add to any line
   */
  private record Route(int depth, List<String> options) {
    Route deeper() {
      return new Route(depth + 1, options);
    }
  }

  private final RawStep step;
  private final ToolSetup.Context context;
  private final LocalScripts scripts;
  private final LocalPrograms programs;
  private final OptionVariables options;
  private final List<AgentRun> runs = new ArrayList<>();
  private final Map<String, String> texts = new LinkedHashMap<>();

  /** The programs that are being read, or have led to no agent. Other arguments change nothing. */
  private final Set<Source> withoutAgents = new HashSet<>();

  private final StringBuilder inlineCode = new StringBuilder();

  /** Each script with its arguments, so that scripts which call each other are read once. */
  private final Set<List<String>> followed = new HashSet<>();

  private AgentCommands(RawStep step, ToolSetup.Context context) {
    this.step = step;
    this.context = context;
    this.scripts = new LocalScripts(step, context);
    this.programs = new LocalPrograms(scripts, context);
    this.options =
        new OptionVariables(
            name ->
                context.flow().withSlots(step.env().getOrDefault(name, Node.missing(1)).text()));
  }

  static Found in(RawStep step, ToolSetup.Context context) {
    AgentCommands commands = new AgentCommands(step, context);
    try {
      commands.readStep(new Route(0, List.of()));
    } catch (UnreadableFile e) {
      context
          .reading()
          .report(
              new UnreadableFile(step.subject().line(), String.valueOf(e.getMessage()))
                  .in(context.file().path()));
    }
    return new Found(
        commands.runs,
        commands.texts,
        String.join("\n", commands.texts.values()) + commands.inlineCode);
  }

  private void readStep(Route route) throws UnreadableFile {
    String shell = step.node().get("shell").text().split(" ", 2)[0];
    List<Source> own = new ArrayList<>();
    if (!step.main().isEmpty()) {
      programs.file(step.main()).ifPresent(own::add);
    } else if (step.action().equals("actions/github-script")) {
      if (step.script().contains("./")
          || step.script().contains("WORKSPACE")
          || step.script().contains("workspace")) {
        own.addAll(programs.requiredBy(step.script()));
      }
      if (context.mayUseAModel()) {
        ProgramReader.inline(step.script(), "node", "").ifPresent(own::add);
      }
    } else if (ProgramReader.isInterpreter(shell)) {
      ProgramReader.inline(context.flow().withSlots(step.script()), shell, scripts.folder())
          .ifPresent(own::add);
    } else if (step.node().get("run").isPresent()) {
      read(context.flow().withSlots(step.script()), step.dialect(), route);
    }
    for (Source program : own) {
      String given =
          step.node().get("with").members().values().stream()
              .map(input -> context.flow().withSlots(input.text()))
              .collect(Collectors.joining(" "));
      readProgram(program, context.flow().in(given), route);
    }
  }

  /** Every command is followed, since it may feed an agent. */
  private void read(String text, Dialect dialect, Route outer) throws UnreadableFile {
    Script script = Script.read(text, dialect);
    Map<Command, Command> shellByStart = new HashMap<>();
    script.commands().stream()
        .filter(command -> !command.body().isEmpty())
        .forEach(shell -> shellByStart.put(shell.body().get(0), shell));
    String workflow = context.file().text();
    Guards guards = new Guards(outer.depth() == 0 ? step.script() : text);
    for (Command command : script.all()) {
      Optional.ofNullable(shellByStart.get(command)).ifPresent(context.flow()::handOver);
      Set<Expression> sources = context.flow().follow(command);
      options.note(command);
      List<String> written = AgentPrograms.words(command.invocation());
      int before = runs.size();
      if (outer.depth() <= Limits.NESTING) {
        readCalled(command, sources, outer.deeper());
      }
      if (runs.size() == before && AgentPrograms.startsWithAProgram(written)) {
        List<String> words = options.writtenOut(written);
        context
            .reading()
            .spend(Work.SHELL_CHARACTER, words.stream().mapToLong(String::length).sum());
        SavedOptions.note(words, context.flow().writtenFiles(), step.subject().line());
        AgentPrograms.startedBy(words, command, word -> isIn(word, text) || isIn(word, workflow))
            .ifPresent(agent -> runs.add(run(agent, words, command, sources, outer)));
      }
      if (runs.size() > before && guards.keepOutsidersFrom(command)) {
        runs.subList(before, runs.size()).replaceAll(AgentCommands::forWriters);
      }
    }
    if (script.isTooDeep() || outer.depth() > Limits.NESTING) {
      throw Limits.tooDeep(1);
    }
  }

  /** The checks of access in one script, which are only looked for if it starts an agent. */
  private final class Guards {
    private final String text;
    private int scriptsKnown = -1;
    private Optional<AccessFlow> flow = Optional.empty();

    Guards(String text) {
      this.text = text;
    }

    boolean keepOutsidersFrom(Command command) {
      if (scriptsKnown != texts.size()) {
        scriptsKnown = texts.size();
        flow = context.checks().ofTheActor(text, step, texts);
      }
      return flow.filter(it -> it.guards(command.line())).isPresent();
    }
  }

  private static AgentRun forWriters(AgentRun run) {
    return run.gate().admits() == AgentRun.Admits.WRITERS ? run : run.with(WRITERS, run.prompt());
  }

  private void readCalled(Command command, Set<Expression> sources, Route route)
      throws UnreadableFile {
    Optional<LocalScripts.Called> called = scripts.calledBy(command);
    Optional<Source> program = called.isPresent() ? Optional.empty() : programs.runBy(command);
    if ((called.isEmpty() && program.isEmpty()) || !followed.add(key(command))) {
      return;
    }
    called.ifPresent(script -> texts.merge(script.name(), script.text(), AgentCommands::both));
    if (called.isPresent() && !AgentMentions.mayLeadToAnAgent(called.get().text())) {
      return;
    }
    List<Word> arguments =
        called
            .map(LocalScripts.Called::arguments)
            .orElseGet(() -> command.invocation().arguments().stream().skip(1).toList());
    context.flow().handOver(command);
    context.flow().passArguments(arguments);
    options.pass(arguments);
    if (called.isPresent()) {
      context.reading().spend(Work.SHELL_CHARACTER, called.get().text().length());
      read(called.get().text(), called.get().dialect(), route);
    } else if (program.isPresent()) {
      readProgram(program.get(), sources, route);
    }
  }

  private static String both(String first, String second) {
    return first.contains(second) ? first : first + "\n" + second;
  }

  private static List<String> key(Command command) {
    return Stream.concat(Word.texts(command.words()).stream(), command.inputText().stream())
        .toList();
  }

  private void readProgram(Source program, Set<Expression> given, Route outer)
      throws UnreadableFile {
    if (!withoutAgents.add(program)) {
      return;
    }
    ProgramAgents agents = context.code().agentsIn(program, context.mayUseAModel());
    List<Source> files = agents.files();
    for (Source file : files) {
      context.reading().spend(Work.SCRIPT_CHARACTER, file.text().length());
      if (file.path().endsWith("-")) {
        inlineCode.append('\n').append(file.text());
      } else {
        texts.put(file.path(), file.text());
      }
    }

    List<ProgramAgents.Use> uses = new ArrayList<>(agents.libraryUses());
    Route route = new Route(outer.depth() + 1, agents.looseOptions());
    int before = runs.size();
    for (String line : agents.commands()) {
      context.reading().spend(Work.SHELL_CHARACTER, line.length());
      read(line, Dialect.POSIX, route);
    }
    if (runs.size() == before && uses.isEmpty() && context.mayUseAModel()) {
      agents.inAnUnknownLine().ifPresent(uses::add);
    }
    for (ProgramAgents.Use use : uses) {
      ToolSetup setup = new ToolSetup(use.agent(), context, step);
      if (use.isPartlyUnseen()) {
        setup.noteUnseen();
      }
      AgentRun.Tools tools =
          use.options()
              .map(words -> new Flags(words, "", step.subject().line()))
              .map(flags -> WorkflowSyntax.of(use.agent()).ofCommand(flags, setup))
              .orElse(null);
      runs.add(run(use.agent(), tools, Set.of()));
    }
    if (runs.size() > before) {
      withoutAgents.remove(program);
      addWhatItKnows(runs.subList(before, runs.size()), files, given);
    }
  }

  /** A program may put all that it reads into any prompt, and may check who started it. */
  private void addWhatItKnows(List<AgentRun> started, List<Source> files, Set<Expression> given) {
    String all = files.stream().map(Source::text).collect(Collectors.joining("\n"));
    Set<Expression> prompt = new LinkedHashSet<>(given);
    prompt.addAll(context.flow().inProgram(all));
    // The order in which its functions run is not known, so its check may come too late.
    boolean mayRefuse =
        context.checks().ofTheActor(all, step, Map.of()).filter(AccessFlow::stops).isPresent();
    started.replaceAll(
        run ->
            run.with(
                mayRefuse && run.gate().admits() == AgentRun.Admits.ANYONE
                    ? UnknownAgents.GATE
                    : run.gate(),
                Stream.concat(run.prompt().stream(), parts(prompt).stream()).distinct().toList()));
  }

  private boolean isIn(String word, String text) {
    return (text + step.env().keySet()).toLowerCase(Locale.ROOT).contains(word);
  }

  private AgentRun run(
      CiAgent agent, List<String> written, Command command, Set<Expression> sources, Route route) {
    List<String> words = new ArrayList<>(written);
    route.options().stream().filter(ProgramAgents::opensAll).forEach(words::add);
    Flags flags = new Flags(words, command.inputText().orElse(""), step.subject().line());
    ToolSetup setup = new ToolSetup(agent, context, step.with(command.assignments()));
    if (OptionVariables.hasUnknownOptions(written)
        || !route.options().isEmpty()
        || command.words().stream().anyMatch(AgentCommands::isAnUnknownList)) {
      setup.noteUnseen();
    }
    Set<Expression> prompt = new LinkedHashSet<>(sources);
    prompt.addAll(context.flow().askedFor(String.join("\n", written)));
    return run(agent, WorkflowSyntax.of(agent).ofCommand(flags, setup), prompt);
  }

  private static boolean isAnUnknownList(Word word) {
    return word.expands() && word.splits() && NOT_WORKED_OUT.contains(word.text());
  }

  private AgentRun run(CiAgent agent, AgentRun.@Nullable Tools tools, Set<Expression> prompt) {
    return new AgentRun(
        agent.id(),
        context.file().at(step.subject()),
        AgentGates.of(agent.gate(), step, context.file()),
        parts(prompt),
        tools,
        agent.pushes(),
        List.of());
  }

  private List<AgentRun.PromptPart> parts(Set<Expression> prompt) {
    Location location = context.file().at(step.subject());
    return context.flow().withListings(prompt).stream()
        .map(source -> new AgentRun.PromptPart(source, location))
        .toList();
  }
}
