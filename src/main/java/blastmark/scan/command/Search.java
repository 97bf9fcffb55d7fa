package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Wrappers;
import blastmark.scan.model.agent.CommandUse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One search for all that a rule's or a hook's text leads to. */
final class Search {
  /**
   * @param typed what the agent types in place of the wildcard to get there
   */
  record Found(CommandUse use, String typed) {}

  /** Whose text is searched. */
  enum Origin {
    RULE,
    HOOK,
    /** Such as a server's command, whose own code is judged by its tools and not read. */
    OTHER
  }

  interface Step {
    void take(Search search, Trail trail) throws UnreadableFile;
  }

  private final CommandCatalog catalog;
  private final RepositoryFiles files;
  private final CodeFiles codeFiles;
  private final Budget budget;
  private final Input outerInput;
  private final Map<List<Object>, Found> found = new LinkedHashMap<>();
  private final Set<List<Object>> visited = new HashSet<>();
  private final Origin origin;
  private final Set<String> downloads;

  /** The variables that scripts have handed to those that they start. */
  private final Map<String, String> exported;

  /** The scripts that this search is inside of. */
  private final Set<List<Object>> running;

  /** Results that lack what a running script does, and so hold only until the outermost ends. */
  private final Map<List<Object>, List<Found>> partial;

  private boolean isPartial;

  /** The mark for what a command with no input of its own reads; empty if the agent has no say. */
  private String standardInput;

  private Output output = Output.SHOWN;
  private Map<String, ScriptRun.Function> offered = Map.of();

  Search(
      CommandCatalog catalog,
      RepositoryFiles files,
      CodeFiles codeFiles,
      Budget budget,
      Origin origin,
      Input outerInput) {
    this.outerInput = outerInput;
    this.catalog = catalog;
    this.files = files;
    this.codeFiles = codeFiles;
    this.budget = budget;
    this.origin = origin;
    downloads = new HashSet<>();
    exported = new HashMap<>();
    running = new HashSet<>();
    partial = new HashMap<>();
    standardInput = origin == Origin.HOOK || outerInput.isChosen() ? Marks.WHOLE_INPUT : "";
  }

  private Search(Search outer) {
    outerInput = outer.outerInput;
    catalog = outer.catalog;
    files = outer.files;
    codeFiles = outer.codeFiles;
    output = outer.output.inAnotherScript();
    budget = outer.budget;
    origin = outer.origin;
    downloads = outer.downloads;
    exported = outer.exported;
    running = outer.running;
    partial = outer.partial;
    standardInput = outer.standardInput;
  }

  Origin origin() {
    return origin;
  }

  String standardInput() {
    return standardInput;
  }

  /** Takes a step whose commands read this mark. */
  void reading(String mark, Trail trail, Step step) throws UnreadableFile {
    String outer = standardInput;
    standardInput = mark;
    step.take(this, trail);
    standardInput = outer;
  }

  Output output() {
    return output;
  }

  /** Takes a step whose commands' output goes this way. */
  void printing(Output next, Trail trail, Step step) throws UnreadableFile {
    Output outer = output;
    output = next;
    step.take(this, trail);
    output = outer;
  }

  /** Goes through a script once, however many rules, hooks and other scripts start it this way. */
  void inScript(String path, List<String> arguments, Trail trail, Step step) throws UnreadableFile {
    step(1, trail);
    List<Object> call = List.of(path, arguments, standardInput, output.inAnotherScript());
    List<Object> key = List.of(call, trail.folders(), origin, Set.copyOf(downloads));
    List<Found> results = files.followed().results().get(key);
    if (results == null && (partial.containsKey(call) || !running.add(call))) {
      isPartial = true;
      results = partial.getOrDefault(call, List.of());
    } else if (results == null) {
      int saved = downloads.size();
      Search inner = new Search(this);
      step.take(inner, trail.startingAt(path));
      running.remove(call);
      results = inner.results();
      if (inner.isPartial && !running.isEmpty()) {
        isPartial = true;
        partial.put(call, results);
      } else if (downloads.size() == saved) {
        files.followed().results().put(key, results);
      }
      if (running.isEmpty()) {
        partial.clear();
      }
    }
    compared(results.size());
    results.forEach(each -> add(each.use().after(trail.via()), trail.typing(each.typed())));
  }

  /** The worst that a step leads to, which is not added to the results. */
  Optional<CommandUse> worstOf(Trail trail, Step step) throws UnreadableFile {
    Search inner = new Search(this);
    step.take(inner, trail);
    isPartial |= inner.isPartial;
    return inner.results().stream().map(Found::use).min(CommandUse.WORST_FIRST);
  }

  Map<String, String> exported() {
    return exported;
  }

  List<Found> results() {
    return List.copyOf(found.values());
  }

  CommandCatalog catalog() {
    return catalog;
  }

  /** What a command of the rule or the hook itself reads, if its text gives it nothing. */
  Input outerInput() {
    return outerInput;
  }

  RepositoryFiles files() {
    return files;
  }

  void script(Script script, List<String> arguments, Trail trail) throws UnreadableFile {
    new ScriptRun(this, script, new Variables(arguments), trail, false, new HashMap<>()).run();
  }

  /** Says which functions the text that is evaluated next can call. */
  void offer(Map<String, ScriptRun.Function> functions) throws UnreadableFile {
    compared(functions.size() / 4);
    offered = functions;
  }

  /** The text that {@code eval} or a shell is given. */
  void evaluate(String text, Dialect dialect, List<String> arguments, Trail trail)
      throws UnreadableFile {
    new ScriptRun(
            this,
            files.line(text, dialect),
            new Variables(arguments),
            trail.deeper(),
            true,
            new HashMap<>(offered))
        .run();
  }

  /** Whether the catalog says that a program of this name is harmless whatever it is given. */
  boolean isHarmless(String program) {
    List<ProgramEntry> entries = program.contains(".") ? List.of() : catalog.entries(program);
    return !entries.isEmpty()
        && !Wrappers.includes(program)
        && entries.stream()
            .flatMap(entry -> entry.commands().stream())
            .allMatch(item -> item.runs() == null && item.does().severity() == Severity.INFO);
  }

  boolean isProgram(String name) {
    return !catalog.entries(name).isEmpty() || Wrappers.includes(name) || ShellCall.isShell(name);
  }

  CodeFiles codeFiles() {
    return codeFiles;
  }

  ScriptLookup scripts() {
    return new ScriptLookup(this);
  }

  ProgramLookup programs() {
    return new ProgramLookup(this);
  }

  /**
   * A program, a script or a task that may do more than is known.
   *
   * @param why what keeps it from being judged
   */
  void unknown(String shown, String name, boolean isOpen, CommandUse.Detail why, Trail trail) {
    String task = trail.isDirect() ? "" : trail.via().get(trail.via().size() - 1);
    boolean guessed =
        guess(shown, name, trail)
            || guess(
                shown,
                task.substring(Math.max(task.lastIndexOf(' '), task.lastIndexOf('/')) + 1),
                trail);
    if (isOpen && !guessed) {
      add(
          new CommandUse(shown, trail.via(), CommandEffect.UNKNOWN, Capability.FILES, false, why),
          trail);
    }
  }

  /** A hook's finding names what could not be judged, though no argument is free. */
  void notJudged(String shown, Trail trail) {
    if (origin == Origin.HOOK && !shown.equals(Names.UNNAMED) && !Names.isPartOfPowerShell(shown)) {
      found(shown, CommandEffect.UNKNOWN, trail);
    }
  }

  boolean guess(String shown, String name, Trail trail) {
    Optional<Names.Guess> guess = Names.guess(name);
    guess.ifPresent(
        it -> add(new CommandUse(shown, trail.via(), it.effect(), it.system(), true, true), trail));
    return guess.isPresent();
  }

  void anyCommand(String name, Trail trail) {
    found(name, CommandEffect.RUNS_CODE, trail);
  }

  void runsDownload(String name, Trail trail) {
    found(name, CommandEffect.RUNS_DOWNLOADED_CODE, trail);
  }

  void found(String name, CommandEffect effect, Trail trail) {
    Capability system = effect.isAnyCommand() ? Capability.SHELL : Capability.FILES;
    add(new CommandUse(name, trail.via(), effect, system, false, false), trail);
  }

  /** Of several routes to one command, the first stands for all. */
  void add(CommandUse use, Trail trail) {
    if (use.effect().severity() != Severity.INFO) {
      found.putIfAbsent(
          List.of(use.name(), use.effect(), trail.typed()), new Found(use, trail.typed()));
    }
  }

  void saved(String path) {
    downloads.add(Programs.fileName(path));
  }

  boolean isDownloaded(String path) {
    String name = Programs.fileName(path);
    return path.startsWith(Marks.DOWNLOADED)
        || (!name.isEmpty() && downloads.contains(name))
        || downloads.stream().anyMatch(each -> each.endsWith("/") && (path + "/").startsWith(each));
  }

  /** A download was unpacked into this folder, or moved to this path. */
  void unpacked(String folder) {
    downloads.add(folder.endsWith("/") ? folder : folder + "/");
  }

  boolean hasDownloads() {
    return !downloads.isEmpty();
  }

  /** Whether this is the first time that the search comes to a script with these arguments. */
  boolean isNew(String script, List<String> arguments, Trail trail) throws UnreadableFile {
    step(1, trail);
    return visited.add(List.of(script, arguments, trail.typed(), standardInput, output));
  }

  void compared(int items) throws UnreadableFile {
    budget.spend(Work.COMPARISON, items);
  }

  void step(int words, Trail trail) throws UnreadableFile {
    budget.spend(Work.COMMAND, 1 + words / 10);
    if (trail.depth() > Limits.NESTING) {
      throw UnreadableFile.tooLarge(
          "a command starts scripts more than " + Limits.NESTING + " levels deep");
    }
  }
}
