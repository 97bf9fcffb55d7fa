package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.shell.Programs;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the commands that a Python, JavaScript or Ruby file plainly starts: those that it spells
 * out for the language's own calls, or for a function that passes them on. A text that is only
 * compared or printed is no command.
 */
final class CodeCommands {
  /** A function may pass a command to another function, and that to a third. */
  private static final int ROUNDS = 3;

  /** Every call that starts a command has one of these in its name. */
  private static final List<String> PARTS_OF_NAMES =
      List.of(
          "run",
          "call",
          "output",
          "open",
          "system",
          "subprocess",
          "exec",
          "spawn",
          "eval",
          "Function",
          "capture",
          "pipeline",
          "sh");

  private static final Set<String> PRINTS =
      Set.of("print", "puts", "console.log", "stdout.write", "STDOUT.write", "$stdout.write");

  /** {@code subprocess.run} or {@code os.system}. */
  private static final Pattern PYTHON_CALL =
      Pattern.compile(
          "(?:subprocess|sp)\\.(?:run|call|check_call|check_output|Popen|get(?:status)?output)"
              + "|os\\.(?:system|popen)|asyncio\\.create_subprocess_(?:shell|exec)");

  /** {@code execSync} or {@code cp.exec}, but not the {@code exec} of a regular expression. */
  private static final Pattern JAVASCRIPT_CALL =
      Pattern.compile(
          "(?:.*\\.)?(?:exec(?:File)?(?:Sync|Async)|execFile|spawn(?:Sync)?|execa(?:Command)?(?:Sync)?)"
              + "|(?:(?:cp|child_process|childProcess|shell|shelljs)\\.)?exec");

  /** {@code system} or {@code Open3.capture2}. */
  private static final Pattern RUBY_CALL =
      Pattern.compile(
          "(?:(?:Kernel|Process)\\.)?(?:system|exec|spawn|sh)|IO\\.popen|Open3\\.\\w++");

  /** A program with nothing known after it, as in the body of a function that wraps it. */
  private static final Pattern ONLY_A_PROGRAM =
      Pattern.compile("(?:\\S++)?(?: ++'?\\$\\{UNKNOWN}'?)++ *+");

  private final CodeOutline code;
  private final CodeValues values;
  private final Budget budget;
  private final boolean importsCalls;
  private final List<CodeStep.Placed> steps = new ArrayList<>();

  /** For each function, the lines that have a gap for a parameter. */
  private final Map<String, List<String>> wrappers;

  private Map<String, List<String>> newWrappers;

  CodeCommands(
      String text,
      CodeOutline code,
      CodeValues values,
      Map<String, List<String>> importedWrappers,
      Budget budget) {
    this.code = code;
    this.values = values;
    this.budget = budget;
    wrappers = new HashMap<>(importedWrappers);
    newWrappers = importedWrappers;
    importsCalls =
        Stream.of("from subprocess import", "child_process", "execa", "shelljs", "Bun.spawn")
            .anyMatch(text::contains);
  }

  /** The first round finds the language's own calls, and each those of the last one's wrappers. */
  List<CodeStep.Placed> started() throws UnreadableFile {
    for (int round = 0; round < ROUNDS && (round == 0 || !newWrappers.isEmpty()); round++) {
      Map<String, List<String>> known = newWrappers;
      newWrappers = new HashMap<>();
      for (int i = 0; i < code.size(); i++) {
        if (code.token(i).kind() == Kind.COMMAND && round == 0) {
          add(values.string(i), i);
        } else if (code.isCall(i)) {
          call(i, known, round == 0);
        }
      }
      wrappers.putAll(newWrappers);
    }
    return steps;
  }

  /** Complete once {@link #started} has run. */
  Map<String, List<String>> wrappers() {
    return wrappers;
  }

  /** What it prints on standard output. */
  List<CodeStep.Placed> printed() throws UnreadableFile {
    List<CodeStep.Placed> printed = new ArrayList<>();
    for (int i = 0; i < code.size(); i++) {
      if (code.isCall(i)
          && PRINTS.contains(calledName(i))
          && code.arguments(i).stream().noneMatch(token -> token.is("file"))) {
        String text =
            withoutLists(values.commandLine(i, false))
                .replace(CodeValues.PARAMETER, CodeValues.UNKNOWN);
        printed.add(new CodeStep.Placed(new CodeStep.Prints(text), code, i));
      }
    }
    return printed;
  }

  private void call(int i, Map<String, List<String>> known, boolean isFirstRound)
      throws UnreadableFile {
    String last = code.token(i).text();
    if (isFirstRound && PARTS_OF_NAMES.stream().anyMatch(last::contains)) {
      ownCall(calledName(i), i);
    }
    boolean isOwn = code.token(i - 2).is("self") || code.token(i - 2).is("this");
    for (String line :
        known.getOrDefault(isOwn || known.isEmpty() ? last : calledName(i), List.of())) {
      Matcher later = CodeValues.LATER_PARAMETER.matcher(line);
      String first = values.commandLine(i, true);
      if (later.find()) {
        String words = values.wordsFrom(i, Integer.parseInt(later.group(1)));
        add(
            filled(withoutLists(line.substring(0, later.start())), first, first)
                + words
                + filled(withoutLists(line.substring(later.end())), first, first),
            i);
      } else {
        add(filled(line, values.commandLine(i, false), first), i);
      }
    }
  }

  /** With what stands before its dot, which for {@code require("x").exec} is {@code x}. */
  private String calledName(int i) {
    Token owner = code.token(i - 2).is(")") ? code.token(i - 3) : code.token(i - 2);
    String start = code.token(i - 1).is(".") ? owner.text().replace("node:", "") + "." : "";
    return start + code.token(i).text();
  }

  private void ownCall(String name, int i) throws UnreadableFile {
    boolean starts =
        switch (code.language()) {
          case PYTHON ->
              PYTHON_CALL.matcher(name).matches()
                  || (importsCalls && PYTHON_CALL.matcher("subprocess." + name).matches());
          case JAVASCRIPT -> importsCalls && JAVASCRIPT_CALL.matcher(name).matches();
          case RUBY -> RUBY_CALL.matcher(name).matches();
        };
    if (starts) {
      add(values.commandLine(i, false), i);
    } else if (name.equals("eval")
        || name.equals("Function")
        || (code.language() == Language.PYTHON && name.equals("exec"))) {
      String text = values.commandLine(i, true);
      if (Marks.isInput(text) || text.equals(Marks.DOWNLOADED) || text.matches("\"\\$.\"")) {
        add("eval " + text, i);
      }
    }
  }

  /** A parameter that is one item of a list stays one word, unless it is the program. */
  private String filled(String line, String all, String first) throws UnreadableFile {
    budget.checkRoom(Work.SHELL_CHARACTER, (long) line.length() * all.length() / 12);
    String asWord = CodeValues.quoted(CodeValues.PARAMETER);
    return line.startsWith(asWord)
        ? all + line.substring(asWord.length())
        : line.contains(asWord)
            ? line.replace(asWord, CodeValues.quoted(first))
            : line.replace(CodeValues.PARAMETER, all);
  }

  private static String withoutLists(String line) {
    return CodeValues.LATER_PARAMETER
        .matcher(line)
        .replaceAll(Matcher.quoteReplacement(CodeValues.UNKNOWN));
  }

  private void add(String line, int i) throws UnreadableFile {
    budget.spend(Work.SHELL_CHARACTER, line.length());
    String known = withoutLists(line).replace(CodeValues.PARAMETER, CodeValues.UNKNOWN);
    if (!known.equals(line)) {
      newWrappers.computeIfAbsent(code.functionAt(i).name(), key -> new ArrayList<>()).add(line);
    }
    String program = known.split(" ", 2)[0];
    if (!ONLY_A_PROGRAM.matcher(known).matches() || Marks.isInput(program)) {
      steps.add(new CodeStep.Placed(new CodeStep.Starts(known), code, i));
    } else if (known.equals(line) && !program.contains("$")) {
      // No caller fills in these arguments. Some programs, such as ssh, reach out whatever they
      // are.
      steps.add(new CodeStep.Placed(new CodeStep.Starts(known), code, i));
      String name = Names.program(Programs.fileName(program.replace("'", "")));
      steps.add(new CodeStep.Placed(new CodeStep.StartsProgram(name), code, i));
    }
  }
}
