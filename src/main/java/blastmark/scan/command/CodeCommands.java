package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.shell.Programs;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
  /** A function may pass a command to another function, or get another name, and so on. */
  private static final int ROUNDS = 6;

  private static final int MAX_LINES = 64;

  /** Among a name's lines, says that it stands for one of the language's own calls. */
  private static final String OWN_CALL = "${OWN_CALL}";

  /** A gap in a wrapper's own line, which its callers know nothing of. */
  private static final String GAP_IN_WRAPPER = "${UNKNOWN_THERE}";

  private static final Set<String> CALL_FOR_EACH = Set.of("forEach", "map");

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

  /** {@code execSync} or {@code check_call}. It rules out most names by their first letter. */
  private static final Pattern NAMES_A_CALL =
      Pattern.compile("(?:exec|spawn|check_|create_sub).*|run|call|[Pp]open|system");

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
      Pattern.compile("(?:\\S++)?(?: ++'*+\\$\\{UNKNOWN(?:_THERE)?}'*+)++ *+");

  /** {@code ${UNKNOWN}} or {@code 'psql' '-q' '${UNKNOWN}'}: no word says yet what is done. */
  private static final Pattern STARTS_WITH_A_GAP =
      Pattern.compile("(?:\\S++(?: ++'?(?:-|\\$\\{UNKNOWN_)\\S*+)*+ ++)?'?\\$\\{UNKNOWN}'?(?: |$)");

  private final CodeOutline code;
  private final CodeValues values;
  private final Budget budget;
  private final boolean importsCalls;
  private final List<CodeStep.Placed> steps = new ArrayList<>();

  /** For each function, the lines that have a gap for a parameter. */
  private final Map<String, List<String>> wrappers;

  private Map<String, List<String>> newWrappers;

  /** The wrappers that are values, and so may be a field of any object. */
  private final Set<String> valueNames = new HashSet<>();

  private final Receivers receivers;
  private final Callbacks callbacks;
  private final ValueSources sources;

  CodeCommands(
      String text, CodeOutline code, CodeValues values, CodeFile.Meanings imported, Budget budget) {
    this.code = code;
    this.values = values;
    this.budget = budget;
    wrappers = new HashMap<>(imported.wrappers());
    newWrappers = imported.wrappers();
    receivers = new Receivers(code);
    callbacks = new Callbacks(code, values, receivers, imported.callbacks());
    sources = new ValueSources(code, values, budget);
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
          values.takeGaps();
          add(values.string(i), i);
        } else if (code.isCall(i)) {
          call(i, known, round == 0);
        } else if (code.token(i).kind() == Kind.NAME && !code.defines(i) && !code.isAssigned(i)) {
          value(i, known, round == 0);
        }
      }
    }
    return steps;
  }

  /** Complete once {@link #started} has run. */
  Map<String, List<String>> wrappers() {
    return wrappers;
  }

  Map<String, List<Callbacks.Callback>> callbacks() {
    return callbacks.byFunction();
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
    if (isFirstRound) {
      callbacks.note(i);
      if (PARTS_OF_NAMES.stream().anyMatch(last::contains)) {
        ownCall(calledName(i), i);
      }
    }
    if (!known.isEmpty()) {
      callWith(linesOf(i, known), i);
      passOn(linesOf(i, known), i);
      // As in `pick()("git push")` and `table.get(key)("git push")`.
      String giver = last.equals("get") ? code.token(i - 2).text() : last + "()";
      if (known.containsKey(giver)) {
        used(known.get(giver), last.equals("get") ? i - 2 : i, code.endOf(i + 2, ")"));
      }
    }
  }

  private List<String> linesOf(int i, Map<String, List<String>> known) {
    String last = code.token(i).text();
    boolean ofAnyOwner =
        CodeReferences.SELF.contains(code.token(i - 2).text()) || valueNames.contains(last);
    return known.getOrDefault(ofAnyOwner ? last : calledName(i), List.of());
  }

  /**
   * @param i the token before the bracket of the arguments
   */
  private void callWith(List<String> lines, int i) throws UnreadableFile {
    for (String line : lines) {
      Matcher later = CodeValues.LATER_PARAMETER.matcher(line);
      String first = values.commandLine(i, true);
      if (line.equals(OWN_CALL)) {
        values.takeGaps();
        add(values.commandLine(i, false, true), i);
      } else if (later.find()) {
        values.takeGaps();
        String words = values.wordsFrom(i, Integer.parseInt(later.group(1)));
        add(
            filled(withoutLists(line.substring(0, later.start())), first, first)
                + words
                + filled(withoutLists(line.substring(later.end())), first, first),
            i);
      } else {
        values.takeGaps();
        add(filled(line, values.commandLine(i, false), first), i);
      }
    }
  }

  /** A function that starts commands may be named without being called. */
  private void value(int i, Map<String, List<String>> known, boolean isFirstRound)
      throws UnreadableFile {
    String last = code.token(i).text();
    if (code.token(i + 1).is(".") && !code.token(i + 2).is("bind")) {
      return;
    }
    int end = code.token(i + 1).is("[") ? code.endOf(i + 2, "]") : i;
    if (isFirstRound && NAMES_A_CALL.matcher(last).matches() && isOwnCall(calledName(i))) {
      used(List.of(OWN_CALL), i, end);
    } else if (!known.isEmpty()) {
      used(linesOf(i, known), i, end);
    }
  }

  /** The expression from {@code i} to {@code end} is a function that starts these lines. */
  private void used(List<String> lines, int i, int end) throws UnreadableFile {
    if (lines.isEmpty()) {
      return;
    } else if (code.token(end + 1).is("(")) {
      callWith(lines, end);
      return;
    }
    budget.spend(Work.COMPARISON, 20);
    List<String> names = receivers.of(i);
    addNames(names, lines);
    List<Callbacks.Callback> calls = new ArrayList<>(callbacks.callsTo(i, names));
    calls.addAll(callbacks.withTheNextArgument(i));
    int method = code.root(i) - 2;
    if (CALL_FOR_EACH.contains(code.token(method).text()) && code.token(method - 1).is(".")) {
      for (CodeValues.Value item : sources.items(sources.before(method), 0)) {
        calls.add(new Callbacks.Callback("", 0, item.text(), item.text()));
      }
    }
    for (Callbacks.Callback call : calls) {
      for (String line : lines) {
        String open = line.equals(OWN_CALL) ? CodeValues.PARAMETER : withoutLists(line);
        String filled = filled(open, call.all(), call.first());
        values.takeGaps();
        add(withoutLists(filled).replace(CodeValues.PARAMETER, CodeValues.UNKNOWN), i);
      }
    }
  }

  /** A function with no name may only pass its parameter on to the call here. */
  private void passOn(List<String> lines, int call) {
    int start = lines.isEmpty() ? -1 : receivers.passingOn(call);
    if (start >= 0) {
      addNames(receivers.of(start), lines);
    }
  }

  private void addNames(List<String> names, List<String> lines) {
    for (String name : names) {
      // The exports of a module keep their own names.
      if (!name.isEmpty() && !name.equals("exports")) {
        boolean isNewValue = valueNames.add(name);
        lines.forEach(line -> addWrapper(name, line, isNewValue));
      }
    }
  }

  /**
   * @param looksAgain whether to look for its calls once more, though the line is known
   */
  private void addWrapper(String name, String line, boolean looksAgain) {
    List<String> known = wrappers.getOrDefault(name, List.of());
    boolean isNew = !known.contains(line) && known.size() < MAX_LINES;
    if (isNew) {
      wrappers.put(name, Stream.concat(known.stream(), Stream.of(line)).toList());
    }
    if (isNew || looksAgain) {
      newWrappers.computeIfAbsent(name, key -> new ArrayList<>()).add(line);
    }
  }

  /** With what stands before its dot, which for {@code require("x").exec} is {@code x}. */
  private String calledName(int i) {
    Token owner = code.token(i - 2).is(")") ? code.token(i - 3) : code.token(i - 2);
    String start = code.token(i - 1).is(".") ? owner.text().replace("node:", "") + "." : "";
    return start + code.token(i).text();
  }

  private boolean isOwnCall(String name) {
    return switch (code.language()) {
      case PYTHON ->
          PYTHON_CALL.matcher(name).matches()
              || (importsCalls && PYTHON_CALL.matcher("subprocess." + name).matches());
      case JAVASCRIPT -> importsCalls && JAVASCRIPT_CALL.matcher(name).matches();
      case RUBY -> RUBY_CALL.matcher(name).matches();
    };
  }

  private void ownCall(String name, int i) throws UnreadableFile {
    values.takeGaps();
    if (isOwnCall(name)) {
      add(values.commandLine(i, false), i);
      passOn(List.of(OWN_CALL), i);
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

  static String withoutLists(String line) {
    return CodeValues.LATER_PARAMETER
        .matcher(line)
        .replaceAll(Matcher.quoteReplacement(CodeValues.UNKNOWN));
  }

  /** The gaps that {@link CodeValues} has noted since they were last taken are this line's. */
  private void add(String line, int i) throws UnreadableFile {
    budget.spend(Work.SHELL_CHARACTER, line.length());
    List<CodeValues.Gap> gaps = values.takeGaps();
    String known = withoutLists(line).replace(CodeValues.PARAMETER, CodeValues.UNKNOWN);
    String program = known.split(" ", 2)[0];
    CodeBlocks.Function function = code.functionAt(i);
    if (known.equals(line)) {
      boolean isOpen = STARTS_WITH_A_GAP.matcher(line).lookingAt();
      (isOpen ? sources.lines(line, gaps, i) : Map.of(line, i)).forEach(this::start);
      return;
    } else if (!function.name().equals(code.token(i).text()) || code.token(i - 1).is(".")) {
      addWrapper(function.name(), line.replace(CodeValues.UNKNOWN, GAP_IN_WRAPPER), false);
      if (function.form() == CodeBlocks.Form.ENTRY) {
        valueNames.add(function.name());
      }
    }
    // Its callers fill in the rest.
    if (!ONLY_A_PROGRAM.matcher(known).matches() || Marks.isInput(program)) {
      start(known, i);
    }
  }

  private void start(String line, int i) {
    String known = line.replace(GAP_IN_WRAPPER, CodeValues.UNKNOWN);
    String program = known.split(" ", 2)[0];
    steps.add(new CodeStep.Placed(new CodeStep.Starts(known), code, i));
    if (ONLY_A_PROGRAM.matcher(known).matches()
        && !program.contains("$")
        && !Marks.isInput(program)) {
      String name = Names.program(Programs.fileName(program.replace("'", "")));
      steps.add(new CodeStep.Placed(new CodeStep.StartsProgram(name), code, i));
    }
  }
}
