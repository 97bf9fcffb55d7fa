package blastmark.common.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How one wrapper is called. Lists of options are written with spaces between them. */
final class WrapperSyntax {
  private static final Word SHELL = Word.literal("sh");

  private final List<String> names;
  private Wrapper.Kind kind = Wrapper.Kind.LOCAL;
  private Predicate<String> takesValue = option -> false;
  private List<String> scriptOptions = List.of();
  private List<String> commandOptions = List.of();
  private List<String> shellOptions = List.of();
  private List<String> idleOptions = List.of();
  private List<String> ownCommands = List.of();
  private boolean hasOperand;
  private boolean untilDashes;
  private boolean counts;
  private boolean joins;
  private boolean startsShell;

  /** Each name is a program with any subcommands; commas separate them. */
  WrapperSyntax(String names) {
    this.names = List.of(names.split(", ", -1));
  }

  WrapperSyntax kind(Wrapper.Kind where) {
    kind = where;
    return this;
  }

  /** The options that take a value. */
  WrapperSyntax values(String options) {
    return values(list(options)::contains);
  }

  WrapperSyntax values(Predicate<String> options) {
    takesValue = takesValue.or(options);
    return this;
  }

  /** The options whose value is a script for a shell. */
  WrapperSyntax script(String options) {
    scriptOptions = list(options);
    return values(options);
  }

  /** The options whose value is the start of the command. */
  WrapperSyntax command(String options) {
    commandOptions = list(options);
    return values(options);
  }

  /** The options with which it starts a shell if it is given no command. */
  WrapperSyntax shell(String options) {
    shellOptions = list(options);
    return this;
  }

  /** It always starts a shell if it is given no command. */
  WrapperSyntax shell() {
    startsShell = true;
    return this;
  }

  /** The options with which it runs nothing. */
  WrapperSyntax idle(String options) {
    idleOptions = list(options);
    return this;
  }

  /** Subcommands of its own, which start no other program. */
  WrapperSyntax except(String words) {
    ownCommands = list(words);
    return this;
  }

  /** One word of its own comes before the command: a duration, a file, an image. */
  WrapperSyntax operand() {
    hasOperand = true;
    return this;
  }

  /** Any numbers before the command are its own. */
  WrapperSyntax counts() {
    counts = true;
    return this;
  }

  /** If there is a {@code --}, all the words before it are its own. */
  WrapperSyntax untilDashes() {
    untilDashes = true;
    return this;
  }

  /** It joins its words into a script for a shell. */
  WrapperSyntax joins() {
    joins = true;
    return this;
  }

  List<String> names() {
    return names;
  }

  boolean takesValue(String option) {
    return takesValue.test(option);
  }

  /** Empty if the arguments name another subcommand, or make it run nothing. */
  Optional<Wrapper> read(String name, List<Word> arguments) {
    List<Word> own = arguments;
    Options options = Options.read(own, takesValue);
    for (String subcommand : list(name).subList(1, list(name).size())) {
      if (!options.first().equals(subcommand)) {
        return Optional.empty();
      }
      own = after(options.restWords(), 1);
      options = Options.read(own, takesValue);
    }
    if (options.has("--help", "--version") || !options.valueWords(idleOptions).isEmpty()) {
      return Optional.empty();
    }
    List<Word> rest = options.restWords();
    if (!rest.isEmpty() && ownCommands.contains(rest.get(0).text())) {
      return Optional.empty();
    }
    List<Word> operands = rest.stream().limit(hasOperand ? 1 : 0).toList();
    List<Word> script = new ArrayList<>(options.valueWords(scriptOptions));
    int dashes = untilDashes ? Word.texts(own).indexOf("--") : -1;
    if (dashes >= 0) {
      rest = after(own, dashes + 1);
    } else if (counts) {
      rest = rest.stream().dropWhile(word -> word.text().matches("\\d++")).toList();
    } else if (hasOperand) {
      rest = after(rest, 1);
      if (!rest.isEmpty() && (!scriptOptions.isEmpty() || rest.get(0).text().equals("--"))) {
        Options later = Options.read(rest, takesValue);
        script.addAll(later.valueWords(scriptOptions));
        rest = later.restWords();
      }
    }
    rest = Stream.concat(commandStart(options), rest.stream()).toList();
    // After a package runner, tool==1.0 is a package.
    List<Word> assignments =
        rest.stream()
            .takeWhile(word -> kind != Wrapper.Kind.PACKAGE && word.isAssignment())
            .toList();
    List<Word> command = command(options, script, after(rest, assignments.size()));
    return Optional.of(new Wrapper(name, kind, options, operands, assignments, command));
  }

  private Stream<Word> commandStart(Options options) {
    return options.valueWords(commandOptions).stream()
        .flatMap(value -> Script.split(value.passedOn(), Dialect.POSIX).stream())
        .flatMap(words -> Word.literals(words).stream());
  }

  private List<Word> command(Options options, List<Word> script, List<Word> rest) {
    if (!script.isEmpty()) {
      return List.of(SHELL, Word.literal("-c"), script.get(0));
    } else if (rest.isEmpty()) {
      return startsShell || !options.valueWords(shellOptions).isEmpty() ? List.of(SHELL) : rest;
    }
    boolean isScript = joins && rest.get(0).text().contains(" ");
    return isScript ? List.of(SHELL, Word.literal("-c"), Word.literal(Word.passedOn(rest))) : rest;
  }

  private static List<Word> after(List<Word> words, int count) {
    return words.subList(Math.min(count, words.size()), words.size());
  }

  private static List<String> list(String spaced) {
    return List.of(spaced.split(" ", -1));
  }
}
