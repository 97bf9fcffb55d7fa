package blastmark.scan.fingerprint;

import blastmark.common.shell.Command;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Redirection;
import blastmark.common.shell.Script;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Word;
import blastmark.scan.code.Imports;
import blastmark.scan.fingerprint.Reads.Read;
import blastmark.scan.fingerprint.Reads.Use;
import blastmark.scan.tree.FolderNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a shell script reads, and those whose text it goes on to run. */
final class ShellReads {
  /** They look at a file's name or size at most. */
  private static final Set<String> READ_NO_TEXT =
      Set.of(
          ("echo printf test [ ls stat wc basename dirname realpath readlink date pwd cd set shift local export"
                  + " readonly declare true false : exit return break continue which command type sleep diff du find git")
              .split(" "));

  private static final Set<String> WRITERS = Set.of("tee", "touch", "rm", "mv", "mkdir", "chmod");
  private static final Set<String> PRINTERS =
      Set.of("cat", "head", "tail", "bat", "less", "jq", "yq");
  private static final Set<String> FILTERS =
      Set.of("grep", "egrep", "rg", "sed", "awk", "cut", "sort", "uniq", "tr", "source", ".");
  private static final Set<String> FILL_A_VARIABLE = Set.of("read", "mapfile", "readarray");

  /** The {@code status} of {@code git status}. */
  private static final Pattern GIT_QUERY =
      Pattern.compile("status|log|diff|show|branch|rev-parse|rev-list|ls-files|describe");

  /** {@code python3} or {@code node}. */
  private static final Pattern INTERPRETER =
      Pattern.compile("python[\\d.]*+|node|bun|deno|tsx|ruby|perl|php");

  /** {@code $NAME} or the start of <code>${NAME}</code>, with the name in group 1. */
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w++)");

  /**
   * A word that is one variable, such as <code>${FILES[@]}</code> or <code>${FILE:-a.json}</code>.
   */
  private static final Pattern ONE_VARIABLE =
      Pattern.compile("\\$(?:(\\w++)|\\{(\\w++)(?:\\[@]|:?[-=](.*))?})");

  private static final int MAX_VALUES = 50;

  private final Script script;
  private final boolean isInline;
  private final Map<String, List<Word>> values = new HashMap<>();
  private final Map<String, List<Command>> filledBy = new HashMap<>();

  /** The commands whose output is used, and those whose output is run. */
  private final Set<Command> captured = new HashSet<>();

  private final Set<Command> executed = new HashSet<>();
  private final Set<String> executedVariables = new HashSet<>();
  private final Set<Read> reads = new LinkedHashSet<>();
  private final Set<String> written = new HashSet<>();
  private final Set<String> inlinePrograms = new HashSet<>();
  private boolean acts;

  private ShellReads(Script script, boolean isInline) {
    this.script = script;
    this.isInline = isInline;
  }

  /**
   * A script that {@code isInline} is a string of a program, and its own inline programs are not
   * read.
   */
  static Reads in(Script script, boolean isInline) {
    return new ShellReads(script, isInline).find();
  }

  private Reads find() {
    script.all().forEach(this::noteVariablesAndOutput);
    script.commands().forEach(this::followWhatItRuns);
    Set<String> functions = script.functions();
    for (Command command : script.all()) {
      addFilesOf(command);
      acts |= !functions.contains(command.invocation().program()) && acts(command);
    }
    return new Reads(List.copyOf(reads), written, acts);
  }

  private static Stream<Word> wordsOf(Command command) {
    return Stream.of(
            command.assignments().stream(),
            command.words().stream(),
            command.operands().stream(),
            command.redirections().stream().map(Redirection::word))
        .flatMap(words -> words);
  }

  private void noteVariablesAndOutput(Command command) {
    Stream.concat(command.assignments().stream(), command.words().stream().skip(1))
        .filter(Word::isAssignment)
        .forEach(word -> add(values, word.text().split("\\W", 2)[0], word));
    List<Word> operands = command.operands();
    if (operands.size() > 2 && operands.get(1).text().equals("in")) {
      operands.stream().skip(2).forEach(word -> add(values, operands.get(0).text(), word));
    }
    if (FILL_A_VARIABLE.contains(command.invocation().program())) {
      command.invocation().arguments().forEach(name -> add(filledBy, name.text(), command));
    }
    Deque<Command> pending = new ArrayDeque<>();
    command.inputFrom().ifPresent(pending::add);
    wordsOf(command).forEach(word -> word.substitution().ifPresent(pending::add));
    while (!pending.isEmpty()) {
      Command next = pending.remove();
      if (captured.add(next)) {
        pending.addAll(next.body());
      }
    }
  }

  private static <T> void add(Map<String, List<T>> byName, String name, T value) {
    List<T> known = byName.computeIfAbsent(name, any -> new ArrayList<>());
    if (known.size() < MAX_VALUES) {
      known.add(value);
    }
  }

  /** Goes back from text that is run, through variables and pipes, to the commands that gave it. */
  private void followWhatItRuns(Command command) {
    Invocation call = command.invocation();
    Deque<Word> words = new ArrayDeque<>();
    Deque<Command> commands = new ArrayDeque<>();
    call.words().stream()
        .limit(1)
        .filter(
            word ->
                word.expands() && !Calls.PROGRAM.matcher(FolderNames.last(word.text())).matches())
        .forEach(words::add);
    ShellCall shell = call.shell().orElse(null);
    boolean isFedByXargs = command.words().stream().anyMatch(word -> word.text().equals("xargs"));
    if (shell != null && shell.source() != ShellCall.Source.FILE) {
      words.addAll(shell.script());
    }
    commands.addAll(command.scriptFeeders());
    boolean runsItsInput =
        shell != null
            ? isFedByXargs || shell.source() == ShellCall.Source.INPUT
            : INTERPRETER.matcher(call.program()).matches() && call.arguments().isEmpty();
    if (runsItsInput) {
      commands.add(command);
    }
    while (!words.isEmpty() || !commands.isEmpty()) {
      if (!words.isEmpty()) {
        Word word = words.remove();
        word.substitution().ifPresent(commands::add);
        VARIABLE
            .matcher(word.text())
            .results()
            .map(found -> found.group(1))
            .filter(executedVariables::add)
            .forEach(
                name -> {
                  words.addAll(values.getOrDefault(name, List.of()));
                  commands.addAll(filledBy.getOrDefault(name, List.of()));
                });
      } else if (executed.add(commands.element())) {
        Command source = commands.remove();
        commands.addAll(source.feeders());
        wordsOf(source).forEach(words::add);
      } else {
        commands.remove();
      }
    }
  }

  private void addFilesOf(Command command) {
    Invocation call = command.invocation();
    String program = call.program();
    Use use = executed.contains(command) ? Use.RUN : Use.READ;
    if (FILL_A_VARIABLE.contains(program)) {
      command.controls().forEach(loop -> addRedirected(loop, use));
    }
    boolean onlyPrints =
        PRINTERS.contains(program)
            && !captured.contains(command)
            && command.outputFile().isEmpty()
            && call.arguments().stream().noneMatch(word -> word.text().equals("-e"));
    boolean checks = isChecker(program) && !Calls.PROGRAM.matcher(program).matches();
    boolean readsText = !onlyPrints && !checks && !READ_NO_TEXT.contains(program);
    for (Redirection each : command.redirections()) {
      if (each.kind() == Redirection.Kind.WRITE) {
        pathsOf(each.word().text(), 0).map(FolderNames::last).forEach(written::add);
      }
    }
    if (WRITERS.contains(program)) {
      call.arguments().stream()
          .flatMap(word -> pathsOf(word.text(), 0))
          .map(FolderNames::last)
          .forEach(written::add);
    } else if (readsText) {
      addRedirected(command, use);
      addOperands(command, use);
    }
  }

  private void addRedirected(Command command, Use use) {
    command.redirections().stream()
        .filter(each -> each.kind() == Redirection.Kind.READ)
        .forEach(each -> addRead(each.word().text(), use));
  }

  /**
   * What follows the name of a checker is checked, unless it configures a script of the repository.
   */
  private void addOperands(Command command, Use use) {
    if (!command.words().isEmpty()) {
      command.assignments().forEach(variable -> addRead(variable.text(), use));
    }
    boolean isChecked = false;
    String previous = "";
    for (Word word : command.words()) {
      String text = word.text();
      if (!previous.isEmpty()
          && (!isChecked || Reads.BEFORE_A_CONFIG.matcher(previous).matches())) {
        addRead(text, use);
      }
      if (previous.matches("-[ce]")
          && INTERPRETER.matcher(command.invocation().program()).matches()) {
        addInline(text, command);
      }
      isChecked |=
          !text.startsWith("$")
              && !DataFiles.hasDataEnding(text)
              && !text.contains(" ")
              && isChecker(FolderNames.last(text));
      previous = text;
    }
    if (INTERPRETER.matcher(command.invocation().program()).matches()) {
      command.inputText().ifPresent(code -> addInline(code, command));
    }
  }

  private static boolean isChecker(String name) {
    return name.length() < 100 && Reads.CHECKER.matcher(name).matches();
  }

  private void addInline(String code, Command interpreter) {
    String name = interpreter.invocation().program().startsWith("python") ? "a.py" : "a.js";
    Reads inner =
        isInline || !inlinePrograms.add(code)
            ? Reads.NONE
            : ProgramReads.in(code, Imports.in(name, code));
    inner.files().forEach(each -> addRead(each.path(), each.use()));
    acts |= isInline || inner.acts();
  }

  private void addRead(String word, Use use) {
    pathsOf(word, 0).forEach(path -> reads.add(new Read(path, use)));
  }

  /**
   * What a word may stand for. Of {@code --config=a}, {@code A=a} and {@code @a}, that is {@code
   * a}.
   */
  private Stream<String> pathsOf(String word, int depth) {
    if (word.length() > DataFiles.MAX_PATH) {
      return Stream.empty();
    }
    String path = word.replaceFirst("^(?:[\\w-]++=)?@?", "");
    Matcher variable = ONE_VARIABLE.matcher(path);
    if (!variable.matches()) {
      return Stream.of(path).filter(text -> !text.isEmpty() && !text.startsWith("-"));
    }
    String name = variable.group(variable.group(1) == null ? 2 : 1);
    return depth > 2
        ? Stream.empty()
        : Stream.concat(
                Stream.ofNullable(variable.group(3)),
                values.getOrDefault(name, List.of()).stream().map(Word::text))
            .filter(value -> depth == 0 || !value.equals(word))
            .limit(depth == 0 ? MAX_VALUES : 4)
            .flatMap(value -> pathsOf(value, depth + 1));
  }

  /** The repository's own scripts are judged by their text. */
  private static boolean acts(Command command) {
    Invocation call = command.invocation();
    String program = call.program();
    List<String> arguments = Word.texts(call.arguments());
    if (command.outputFile().filter(file -> !file.text().startsWith("/dev/")).isPresent()
        || wordsOf(command).anyMatch(word -> ProgramReads.DECIDES.matcher(word.text()).find())) {
      return true;
    }
    return switch (program) {
      case "exit" -> arguments.contains("2") || call.arguments().stream().anyMatch(Word::expands);
      case "git" -> arguments.stream().noneMatch(GIT_QUERY.asMatchPredicate());
      case "find" -> arguments.stream().anyMatch(word -> word.matches("-delete|-exec.*"));
      default ->
          !(call.words().isEmpty()
              || Stream.of(READ_NO_TEXT, PRINTERS, FILTERS, FILL_A_VARIABLE)
                  .anyMatch(quiet -> quiet.contains(program))
              || isChecker(program)
              || Calls.PROGRAM.matcher(FolderNames.last(call.words().get(0).text())).matches()
              || call.shell().filter(shell -> shell.source() == ShellCall.Source.FILE).isPresent()
              || INTERPRETER.matcher(program).matches());
    };
  }
}
