package blastmark.common.shell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every command that a text can run: those in substitutions, in functions, and in the scripts that
 * it hands to other shells too. Reading takes linear time, and no text makes it throw.
 */
public final class Script {
  /** What a command takes over from those around it. It is no record, as that would print text. */
  private static final class Surroundings {
    private final @Nullable Command input;
    private final String function;
    private final @Nullable Command filledFrom;

    /** {@code input} is the command whose standard input is shared. */
    Surroundings(@Nullable Command input, String function, @Nullable Command filledFrom) {
      this.input = input;
      this.function = function;
      this.filledFrom = filledFrom;
    }
  }

  private final List<Command> all = new ArrayList<>();
  private final List<Command> outermost = new ArrayList<>();
  private final Reading reading;

  private Script(String text) {
    reading = new Reading(text);
  }

  public static Script read(String text) {
    return read(text, Dialect.POSIX);
  }

  public static Script read(String text, Dialect dialect) {
    Script script = new Script(text);
    script.outermost.addAll(script.parse(text, dialect, 1));
    script.addAll(script.outermost, new Surroundings(null, "", null));
    return script;
  }

  /**
   * Only splits: the assignments and words of each command, with no look into substitutions,
   * function definitions or inner scripts.
   */
  public static List<List<String>> split(String text, Dialect dialect) {
    List<List<String>> commands = new ArrayList<>();
    split(new Script(text).parse(text, dialect, 1), commands);
    return commands;
  }

  private static void split(List<Command> commands, List<List<String>> found) {
    for (Command command : commands) {
      List<String> words =
          Stream.concat(command.assignments.stream(), command.words.stream())
              .map(Word::text)
              .toList();
      if (!words.isEmpty()) {
        found.add(words);
      } else if (command.kind() != Command.Kind.FUNCTION) {
        split(command.body, found);
      }
    }
  }

  /** The words of a text that holds arguments and no program, on however many lines. */
  public static List<String> words(String text) {
    return split(text, Dialect.COMMAND_LINE).stream().flatMap(List::stream).toList();
  }

  /** The commands that name a program, each after those that feed it. */
  public List<Command> commands() {
    return all.stream().filter(command -> !command.words.isEmpty()).toList();
  }

  /** As {@link #commands}, with groups, loops, definitions and bare assignments too. */
  public List<Command> all() {
    return Collections.unmodifiableList(all);
  }

  /**
   * The simple commands that print the script's standard output, or that of one of its functions.
   */
  public Set<Command> printers() {
    return Command.printersAmong(outermost).collect(Collectors.toSet());
  }

  /** The names of the functions that it defines. A command of such a name starts no program. */
  public Set<String> functions() {
    return all.stream()
        .filter(command -> command.kind() == Command.Kind.FUNCTION)
        .map(Command::function)
        .collect(Collectors.toSet());
  }

  /** The given commands, and all that their output reaches by any number of feeders. */
  public Set<Command> reachedFrom(Predicate<Command> source) {
    Set<Command> reached = new HashSet<>();
    for (Command command : all) {
      if (source.test(command) || command.feeders().stream().anyMatch(reached::contains)) {
        reached.add(command);
      }
    }
    return reached;
  }

  /** False if a quote or construct is unbalanced or nested too deeply: commands may be missing. */
  public boolean isComplete() {
    return !reading.unbalanced && !reading.tooDeep;
  }

  /** Whether a shell could run it, but it nests or wraps more than the reader follows. */
  public boolean isTooDeep() {
    return reading.tooDeep;
  }

  private List<Command> parse(String text, Dialect dialect, int line) {
    return new Parser(new Cursor(text, dialect, line, reading)).script();
  }

  private void addAll(List<Command> commands, Surroundings around) {
    commands.forEach(command -> add(command, around));
  }

  /** Lists a command after its parts. */
  private void add(Command command, Surroundings around) {
    if (command.inputFrom != null) {
      command.inputText = printedBy(command.inputFrom);
    } else if (around.input != null) {
      command.inputFrom = around.input.inputFrom;
      command.inputText = around.input.inputText;
    }
    command.function = command.function.isEmpty() ? around.function : command.function;
    if (around.filledFrom != null
        && command.everyWord().anyMatch(word -> word.text().contains(Word.OUTPUT))) {
      command.filledFrom = around.filledFrom;
    }
    Surroundings inside = new Surroundings(command, command.function, around.filledFrom);
    Stream.concat(command.substitutions(), command.body.stream())
        .forEach(part -> part.parent = command);
    addAll(command.substitutions().toList(), inside);
    redirectInput(command);
    reading.tooDeep |= !command.invocation().isComplete();
    if (!command.body.isEmpty()) {
      reading.nested(() -> addAll(command.body, inside));
    }
    command
        .invocation()
        .shell()
        .ifPresent(call -> reading.nested(() -> addInnerScript(command, call)));
    all.add(command);
  }

  private static void redirectInput(Command command) {
    for (Redirection redirection : command.redirections) {
      boolean isText = redirection.kind() == Redirection.Kind.TEXT;
      if (redirection.isStandard() && (isText || redirection.kind() == Redirection.Kind.READ)) {
        Word word = redirection.word();
        command.inputFrom = word.substitution().orElse(null);
        command.inputText = isText ? word.passedOn() : printedInto(word);
      }
    }
  }

  private void addInnerScript(Command command, ShellCall call) {
    String printed = call.script().size() == 1 ? printedInto(call.script().get(0)) : null;
    String text =
        switch (call.source()) {
          case ARGUMENT -> printed == null ? call.text() : printed;
          case FILE -> printed;
          case INPUT -> command.inputText;
        };
    if (text == null || !reading.mayCopy(text.length())) {
      return;
    }
    boolean fromInput = call.source() == ShellCall.Source.INPUT;
    int line =
        command.redirections.stream()
            .filter(each -> fromInput && each.kind() == Redirection.Kind.TEXT)
            .mapToInt(Redirection::line)
            .max()
            .orElse(command.line());
    command.body.addAll(parse(text, call.dialect(), line));
    // A script that came by standard input has used that up.
    addAll(
        command.body,
        new Surroundings(fromInput ? null : command, command.function, outerOutput(command)));
  }

  /** One group for all the commands whose output went into a shell's script. */
  private @Nullable Command outerOutput(Command shell) {
    Command group = new Command(Command.Kind.GROUP, shell.line());
    group.body.addAll(shell.scriptFeeders());
    Stream.ofNullable(shell.filledFrom).forEach(group.body::add);
    if (group.body.isEmpty()) {
      return null;
    }
    all.add(group);
    return group;
  }

  /** The value of a word such as {@code $(cat <<EOF ..)} or {@code <(echo text)}. */
  private static @Nullable String printedInto(Word word) {
    return word.substitution()
        .filter(group -> word.passedOn().equals(Word.OUTPUT) && group.body.size() == 1)
        .map(group -> printedBy(group.body.get(0)))
        .orElse(null);
  }

  private static @Nullable String printedBy(Command command) {
    List<Word> arguments = command.invocation().arguments();
    return switch (command.invocation().program()) {
      case "cat" -> arguments.isEmpty() ? command.inputText : null;
      case "tee" -> command.inputText;
      case "echo" ->
          Word.passedOn(
              arguments.stream().dropWhile(word -> word.text().matches("-[neE]++")).toList());
      case "printf" ->
          arguments.stream()
              .skip(arguments.size() > 1 && arguments.get(0).text().startsWith("%s") ? 1 : 0)
              .map(word -> word.passedOn().replace("\\n", "\n"))
              .collect(Collectors.joining("\n"));
      default -> null;
    };
  }
}
