package blastmark.scan.fingerprint;

import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Redirection;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits shell text into the words of each command, leaving out messages for people. */
final class CommandWords {
  /** The {@code -e} of {@code echo}, or a format such as {@code %s\n}. */
  private static final Pattern BEFORE_A_MESSAGE = Pattern.compile("^\\s*+(?:[-%]\\S*+\\s++){0,5}+");

  /** Stands before the file of {@code [[ -f a/b ]]} or {@code done < a/b}, which is not run. */
  private static final List<Word> NO_PROGRAM = List.of(Word.literal(":"));

  /**
   * {@code Blocked: use ./a.sh for this task}, also after {@code HINT=}. No command has a capital.
   */
  private static final Pattern SENTENCE =
      Pattern.compile("(?:\\w++\\+?=)?\\s*+[A-Z][A-Za-z]*+:?(?:\\s++\\S++){5}");

  /** {@code note="host tests are ready, run them with: ./a.sh"}, or a dash for that colon. */
  private static final Pattern NOTE =
      Pattern.compile("\\w++\\+?=(?:[A-Za-z]++,?\\s++){3,40}+(?:[A-Za-z]++:|[—–])\\s[^;|]*+$");

  /** {@code # see a.sh}, on a later line of a word. */
  private static final Pattern COMMENT_LINE = Pattern.compile("\\n[ \\t]*+#[^\\n]*+");

  private CommandWords() {}

  /** A server's command may be a whole line, and so may any of its arguments. */
  static List<List<String>> of(String command, List<String> arguments) {
    List<List<String>> commands = new ArrayList<>(of(command, Dialect.COMMAND_LINE));
    commands.add(wordsOf(Stream.concat(Stream.of(command), arguments.stream())));
    arguments.stream()
        .filter(argument -> argument.contains(" "))
        .forEach(line -> commands.addAll(of(line, Dialect.POSIX)));
    return commands;
  }

  /** The words of each command, with its assignments and redirections. */
  static List<List<String>> of(String script, Dialect dialect) {
    return of(Script.read(Calls.fromProject(script), dialect));
  }

  static List<List<String>> of(Script script) {
    List<Command> commands = script.all();
    Set<Command> piped =
        commands.stream().flatMap(each -> each.inputFrom().stream()).collect(Collectors.toSet());
    return commands.stream()
        .filter(command -> piped.contains(command) || !printsAMessage(command))
        .map(
            command ->
                Stream.of(
                        command.assignments().stream(),
                        (command.words().isEmpty() ? NO_PROGRAM : command.words()).stream(),
                        command.operands().stream().filter(word -> !isAPattern(word, command)),
                        command.redirections().stream().map(Redirection::word))
                    .flatMap(words -> words.map(Word::text))
                    .map(CommandWords::withoutProse))
        .map(CommandWords::wordsOf)
        .toList();
  }

  /**
   * As {@code echo "Run ./deploy.sh next"} does. A bare path or command may be its caller's to run.
   */
  private static boolean printsAMessage(Command command) {
    Invocation call = command.invocation();
    String text =
        switch (call.program()) {
          case "echo", "printf" -> String.join(" ", Word.texts(call.arguments()));
          case "cat" -> call.arguments().isEmpty() ? command.inputText().orElse("") : "";
          default -> "";
        };
    String first = BEFORE_A_MESSAGE.matcher(text).replaceFirst("").split("\\s", 2)[0];
    return !first.isEmpty()
        && command.outputFile().isEmpty()
        && !Calls.mayStartCode(first)
        && !first.startsWith("$")
        && !Calls.PROGRAM.matcher(first).matches()
        && !Calls.BEFORE_A_PROGRAM.matcher(first).matches();
  }

  /** A sentence for a person, or a comment in an inline program, may mention any script. */
  private static String withoutProse(String word) {
    return (SENTENCE.matcher(word).lookingAt() || NOTE.matcher(word).lookingAt())
            && !word.contains("&&")
        ? ""
        : COMMENT_LINE.matcher(word).replaceAll("");
  }

  /** The {@code *.py} of a {@code case} or a {@code [[ ]]}, which only a loop would expand. */
  private static boolean isAPattern(Word operand, Command construct) {
    List<Word> operands = construct.operands();
    return operand.text().contains("*")
        && !(operands.size() > 1 && operands.get(1).text().equals("in"));
  }

  /** Each word whole, since a path may hold a space, and then in its pieces. */
  private static List<String> wordsOf(Stream<String> words) {
    return words
        .map(Calls::fromProject)
        .flatMap(
            word ->
                Stream.concat(Stream.of(word), Calls.WITHIN_A_WORD.splitAsStream(word)).distinct())
        .toList();
  }
}
