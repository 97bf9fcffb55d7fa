package blastmark.scan.command;

import blastmark.common.shell.Command;
import blastmark.common.shell.Options;
import blastmark.common.shell.Word;
import blastmark.common.shell.Wrapper;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows what the agent puts on a script's standard input, such as the tool call that a hook is
 * handed, through pipes and variables. Each answer is one of the {@link Marks} for that input, or
 * empty for any other text.
 */
final class AgentInput {
  private static final int MAX_PIPE_LENGTH = 12;

  private static final Set<String> TOOL_ARGUMENTS =
      Set.of("tool_input", "toolInput", "toolArgs", "tool_info");
  private static final Set<String> CODE_FIELDS =
      Set.of("command", "command_line", "cmd", "code", "script", "last_assistant_message");

  /** A jq filter that only picks a field: {@code .tool_input.command // empty}. */
  private static final Pattern SELECTION =
      Pattern.compile("(?s)\\s*+((?:\\.\\w*+\\??|\\s*+\\|\\s*+|fromjson)++)\\s*+(?://.*)?");

  /** {@code file_path} or {@code filePath}. */
  private static final Pattern PATH_FIELD = Pattern.compile("(?i).*(?:path|file|cwd|dir).*");

  /** {@code d["command"]} or {@code d.command}, in a one-line program. */
  private static final Pattern READS_COMMAND = Pattern.compile("[.'\"]command\\b");

  /** {@code shlex.quote(c)} or {@code CMD=}: it prints assignments, which are safe to evaluate. */
  private static final Pattern PRINTS_ASSIGNMENTS = Pattern.compile("quote|\\b[A-Z_]{2,40}+=");

  private final Variables scope;
  private final String standardInput;

  AgentInput(Variables scope, String standardInput) {
    this.scope = scope;
    this.standardInput = standardInput;
  }

  /** What a field holds, given the names that lead to it. */
  static String field(List<String> names) {
    String last = names.isEmpty() ? "" : names.get(names.size() - 1);
    if (last.isEmpty() || TOOL_ARGUMENTS.contains(last)) {
      return Marks.WHOLE_INPUT;
    } else if (PATH_FIELD.matcher(last).matches() || names.equals(List.of("prompt"))) {
      return Marks.INPUT_DATA;
    }
    return CODE_FIELDS.contains(last) || namesToolArguments(names) ? Marks.INPUT_TEXT : "";
  }

  static boolean namesToolArguments(List<String> names) {
    return names.stream().anyMatch(TOOL_ARGUMENTS::contains);
  }

  /** The command that {@code xargs} makes of an input that the agent chooses. */
  static List<String> throughXargs(Wrapper xargs, Input input) {
    List<String> words = Word.texts(xargs.command());
    Options options = xargs.options();
    String placeholder =
        options.values("-I", "-J").stream()
            .findFirst()
            .orElse(options.has("-i", "--replace") ? "{}" : "");
    if (!placeholder.isEmpty()) {
      return words.stream().map(word -> word.replace(placeholder, Marks.INPUT_TEXT)).toList();
    }
    String added = input.equals(Input.CHOSEN) ? Marks.FREE : Marks.INPUT_TEXT;
    return words.stream().anyMatch(word -> word.contains(Marks.FREE))
        ? words
        : Stream.concat(words.stream(), Stream.of(added)).toList();
  }

  /** What a command reads. */
  String readBy(Command command) {
    return readBy(command, 0);
  }

  /** What a command prints. */
  String printedBy(Command command) {
    return printedBy(command, 0);
  }

  /** The word with a mark in place of a closing {@code $(..)} that prints the input. */
  String substituted(Word word) {
    String text = word.text();
    String mark = word.substitution().map(group -> printedBy(group, 0)).orElse("");
    if (mark.isEmpty() || !(text.endsWith(")") || text.endsWith("`"))) {
      return "";
    }
    return text.split("[$<]\\(|`", 2)[0] + mark;
  }

  private String readBy(Command command, int depth) {
    if (command.inputFrom().isPresent()) {
      return printedBy(command.inputFrom().get(), depth + 1);
    } else if (command.inputText().isPresent()) {
      return markOf(command.inputText().get());
    }
    return command.readsAFile() ? "" : standardInput;
  }

  private String markOf(String text) {
    String value = text.contains("$") ? scope.text(text.strip()) : text.strip();
    return Marks.isInput(value) ? value : "";
  }

  private String printedBy(Command command, int depth) {
    if (depth > MAX_PIPE_LENGTH) {
      return "";
    } else if (command.kind() != Command.Kind.SIMPLE) {
      Set<Command> piped =
          command.body().stream()
              .flatMap(each -> each.inputFrom().stream())
              .collect(Collectors.toSet());
      // Only its first pipeline, so that nested groups cannot multiply the work.
      return command.body().stream()
          .filter(each -> !piped.contains(each))
          .findFirst()
          .map(last -> printedBy(last, depth + 1))
          .orElse("");
    }
    List<Word> arguments = command.invocation().arguments();
    List<String> plain =
        Word.texts(arguments).stream().filter(word -> !word.startsWith("-")).toList();
    String last = plain.isEmpty() ? "" : plain.get(plain.size() - 1);
    boolean isPiped = command.inputFrom().isPresent() || command.inputText().isPresent();
    return switch (command.invocation().program()) {
      case "" -> command.redirections().isEmpty() && !isPiped ? "" : readBy(command, depth);
      case "echo" -> plain.size() == 1 ? markOf(last) : "";
      case "printf" -> plain.isEmpty() || !plain.get(0).matches("[%$].*") ? "" : markOf(last);
      case "cat" -> plain.isEmpty() || last.equals("/dev/stdin") ? readBy(command, depth) : "";
      case "tee", "head", "tail", "tr", "base64" -> isPiped ? readBy(command, depth) : "";
      case "grep", "sed", "awk", "cut" -> isPiped ? filtered(command, depth) : "";
      case "jq", "jaq", "gojq" -> selected(last, readBy(command, depth));
      case "python", "python3", "node", "ruby" ->
          READS_COMMAND.matcher(last).find()
                  && !PRINTS_ASSIGNMENTS.matcher(last).find()
                  && (last.contains("tool_input") || !readBy(command, depth).isEmpty())
              ? Marks.INPUT_TEXT
              : "";
      // A function of the script's own, as in `field .tool_input.command`.
      default -> last.startsWith(".") ? selected(last, "") : "";
    };
  }

  /** {@code grep -o} prints only what the script's own pattern allows. */
  private String filtered(Command command, int depth) {
    String input = readBy(command, depth);
    List<String> words = Word.texts(command.words());
    if (input.equals(Marks.WHOLE_INPUT)) {
      return words.stream().anyMatch(word -> word.contains("command")) ? Marks.INPUT_TEXT : "";
    }
    boolean picks =
        command.invocation().program().equals("grep")
            && words.stream().anyMatch(word -> word.matches("-[a-zA-Z]*[ocq][a-zA-Z]*+"));
    return picks ? "" : input;
  }

  /** With a file after the filter, the last word is no filter and nothing is selected. */
  private static String selected(String filter, String input) {
    Matcher selection = SELECTION.matcher(filter);
    if (filter.length() > 200 || !selection.matches()) {
      return "";
    }
    List<String> names =
        Stream.of(selection.group(1).split("\\W++", -1))
            .filter(name -> !name.isEmpty() && !name.equals("fromjson"))
            .toList();
    return input.equals(Marks.WHOLE_INPUT) || namesToolArguments(names) ? field(names) : "";
  }
}
