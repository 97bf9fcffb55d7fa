package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells out, as shell text, the plain expressions of a Python, JavaScript or Ruby script. */
final class CodeValues {
  static final String UNKNOWN = "${UNKNOWN}";

  /** Stands for the first parameter of the function that an expression lies in. */
  static final String PARAMETER = "${PARAMETER}";

  /** <code>${LIST1}</code> stands for a second parameter that is used as a list of words. */
  static final Pattern LATER_PARAMETER = Pattern.compile("\\$\\{LIST(\\d)}");

  private static final int MAX_DEPTH = 6;

  /** The calls whose value is, or holds, what a command printed. */
  private static final Set<String> RETURNS_OUTPUT =
      Set.of("check_output", "getoutput", "popen", "run", "execSync", "execFileSync");

  /** {@code spawnSync} or {@code execFile}, whose second argument is a list of words. */
  private static final Pattern TAKES_A_LIST =
      Pattern.compile("(?:spawn|execFile|execa)(?:Sync|Async)?");

  /** {@code lib/sync.py}. */
  private static final Pattern SCRIPT_PATH =
      Pattern.compile("[\\w./-]+\\.(?:py|[cm]?[jt]s|rb|sh|ps1)");

  /** {@code --dry-run} or {@code -n}. */
  private static final Pattern HARMLESS_OPTION = Pattern.compile("^'(?:--dry-?run|-n|--help)'$");

  /** A part of the tokens. */
  record Span(int start, int end) {}

  /**
   * An expression whose value is not known.
   *
   * @param isInAString whether it is filled into the string that the span is
   */
  record Gap(Span span, boolean isInAString) {}

  record Value(String text, boolean isList) {
    /** As one item of a list. */
    String word() {
      return isList || text.matches("\"\\$.\"") ? text : quoted(text);
    }
  }

  private final CodeOutline code;
  private final Language language;
  private final Budget budget;
  private final Map<String, Value> importedConstants;

  private final Assignments assignments;

  /** The expressions behind each {@link #UNKNOWN} since the list was last taken, in order. */
  private final List<Gap> gaps = new ArrayList<>();

  CodeValues(CodeOutline code, Map<String, Value> importedConstants, Budget budget) {
    this.code = code;
    this.importedConstants = importedConstants;
    this.budget = budget;
    language = code.language();
    assignments = new Assignments(code);
  }

  Assignments assignments() {
    return assignments;
  }

  List<Gap> takeGaps() {
    List<Gap> taken = List.copyOf(gaps);
    gaps.clear();
    return taken;
  }

  Value value(Span span) throws UnreadableFile {
    return value(span, 0);
  }

  /** The known values of names in capitals, which another file may import. */
  Map<String, Value> constants() throws UnreadableFile {
    Map<String, Value> constants = new HashMap<>(importedConstants);
    for (String name : assignments.names()) {
      if (name.equals(name.toUpperCase(Locale.ROOT))) {
        constants.put(name, variable(name, code.size(), 0));
      }
    }
    constants.values().removeIf(value -> value.text().equals(UNKNOWN));
    return constants;
  }

  static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  private Token token(int index) {
    return code.token(index);
  }

  List<Span> split(Span span, String sign) {
    List<Span> parts = new ArrayList<>();
    for (int start = span.start(); start < span.end(); ) {
      int end = Math.min(span.end(), code.endOf(start, sign));
      int first = start;
      int last = end;
      while (first < last && token(first).is("\n")) {
        first++;
      }
      while (first < last && token(last - 1).is("\n")) {
        last--;
      }
      if (first < last) {
        parts.add(new Span(first, last));
      }
      start = end + 1;
    }
    return parts;
  }

  /** The arguments of a call, as a command line: the first, and then each other as a word. */
  String commandLine(int name, boolean onlyFirst) throws UnreadableFile {
    return commandLine(name, onlyFirst, TAKES_A_LIST.matcher(token(name).text()).matches());
  }

  /**
   * @param mayTakeAList whether in JavaScript the second argument is a list of words
   */
  String commandLine(int name, boolean onlyFirst, boolean mayTakeAList) throws UnreadableFile {
    boolean takesAList = language == Language.JAVASCRIPT && mayTakeAList;
    List<String> words = new ArrayList<>();
    for (Span argument : plainArguments(name)) {
      if (onlyFirst && !words.isEmpty()) {
        break;
      }
      Value value = takesAList && words.size() == 1 ? list(argument, 0) : value(argument, 0);
      words.add(words.isEmpty() ? value.text() : value.word());
    }
    return String.join(" ", words);
  }

  /** The arguments of a call from this position on, each as a word or as a list of words. */
  String wordsFrom(int name, int position) throws UnreadableFile {
    List<Span> arguments = plainArguments(name);
    List<String> words = new ArrayList<>();
    for (int i = position; i < arguments.size(); i++) {
      words.add((i == position ? list(arguments.get(i), 0) : value(arguments.get(i), 0)).word());
    }
    return words.isEmpty() ? UNKNOWN : String.join(" ", words);
  }

  /** Those before the first option. */
  List<Span> plainArguments(int name) {
    boolean hasBrackets = token(name + 1).is("(");
    int start = hasBrackets ? name + 2 : name + 1;
    return split(new Span(start, code.endOf(start, hasBrackets ? ")" : "\n;")), ",").stream()
        .takeWhile(each -> !token(each.start()).is("{") && !token(each.start() + 1).isSignIn("=:"))
        .toList();
  }

  /** Where a list belongs, as in {@code spawn("git", args)}, a parameter is several words. */
  private Value list(Span span, int depth) throws UnreadableFile {
    Value value = value(span, depth);
    int position =
        span.end() - span.start() == 1
            ? code.functionAt(span.start()).parameters().indexOf(token(span.start()).text())
            : -1;
    if (position > 0 && !assignments.isInFunction(token(span.start()).text(), span.start())) {
      gaps.removeIf(gap -> gap.span().equals(span));
      return new Value("${LIST" + position + "}", true);
    }
    return value.text().equals(PARAMETER) ? new Value(PARAMETER, true) : value;
  }

  String string(int index) throws UnreadableFile {
    return filled(index, 0);
  }

  private String filled(int index, int depth) throws UnreadableFile {
    String[] parts = token(index).text().split(CodeTokens.HOLE, -1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      int known = gaps.size();
      String part =
          i % 2 == 0 ? parts[i] : chain(CodeTokens.of(parts[i], language), index, depth + 1).text();
      text.append(part);
      if (i % 2 == 1) {
        noteGap(part, known, new Gap(new Span(index, index + 1), true));
      }
    }
    budget.spend(Work.SHELL_CHARACTER, text.length());
    return text.toString();
  }

  private void forgetGapsFrom(int index) {
    gaps.subList(Math.min(index, gaps.size()), gaps.size()).clear();
  }

  /** A variable's gap is that of its value. What was looked at on the way leaves none. */
  private void noteGap(String text, int earlier, Gap own) {
    if (!text.contains(UNKNOWN) || (text.equals(UNKNOWN) && gaps.size() > earlier + 1)) {
      forgetGapsFrom(earlier);
    }
    if (text.equals(UNKNOWN) && gaps.size() == earlier) {
      gaps.add(own);
    }
  }

  private Value value(Span span, int depth) throws UnreadableFile {
    int known = gaps.size();
    Value value = evaluated(span, depth);
    boolean isAlias =
        span.end() - span.start() == 1
            || token(span.start()).isSignIn("*.[")
            || token(span.start()).kind() == Kind.STRING;
    if (!isAlias && value.text().equals(UNKNOWN)) {
      forgetGapsFrom(known);
    }
    noteGap(value.text(), known, new Gap(span, false));
    return value;
  }

  private Value evaluated(Span span, int depth) throws UnreadableFile {
    budget.spend(Work.COMPARISON, 1 + span.end() - span.start());
    List<Span> terms = split(span, "+");
    Token first = token(span.start());
    if (depth > MAX_DEPTH || terms.isEmpty()) {
      return new Value(UNKNOWN, false);
    } else if (terms.size() > 1) {
      List<Value> values = values(terms, depth);
      boolean isList = values.stream().anyMatch(Value::isList);
      int last = terms.size() - 1;
      if (isList && !values.get(last).isList()) {
        int known = gaps.size();
        values.set(last, list(terms.get(last), depth + 1));
        forgetGapsFrom(known);
      }
      return new Value(
          values.stream().map(Value::text).collect(Collectors.joining(isList ? " " : "")), isList);
    } else if (first.isSignIn("*.")) {
      int start = span.start() + (first.is("*") ? 1 : 3);
      return new Value(list(new Span(start, span.end()), depth + 1).text(), true);
    } else if (first.is("[") || (first.is("(") && token(span.end() - 1).is(")") && isTuple(span))) {
      Span inside = new Span(span.start() + 1, code.endOf(span.start() + 1, "]"));
      List<Value> items = values(split(inside, ","), depth);
      return new Value(items.stream().map(Value::word).collect(Collectors.joining(" ")), true);
    } else if (first.kind() == Kind.STRING && !token(span.start() + 2).is("join")) {
      return new Value(filled(span.start(), depth), false);
    } else if (first.is("shlex") && token(span.start() + 4).kind() == Kind.STRING) {
      return new Value(filled(span.start() + 4, depth), true);
    }
    int name = token(span.start() + 1).is(".") ? span.start() + 2 : span.start();
    if (RETURNS_OUTPUT.contains(token(name).text())
        && token(name + 1).is("(")
        && (first.is("subprocess") || !token(name).is("run"))) {
      List<Span> arguments = split(new Span(name + 2, code.endOf(name + 2, ")")), ",");
      String line = arguments.isEmpty() ? UNKNOWN : value(arguments.get(0), depth + 1).text();
      return new Value(
          line.contains("$") && !line.contains("${FOLDER}/") ? UNKNOWN : "$(" + line + ")", false);
    }
    List<Token> parts = code.tokens(span.start(), span.end());
    Value value = chain(parts, span.start(), depth);
    return value.text().equals(UNKNOWN) ? scriptPath(parts) : value;
  }

  /** As in {@code HERE / "lib" / "a.py"} and {@code path.join(__dirname, "a.js")}. */
  private static Value scriptPath(List<Token> parts) {
    String path =
        parts.stream()
            .filter(token -> token.kind() == Kind.STRING)
            .map(Token::text)
            .collect(Collectors.joining("/"));
    return new Value(SCRIPT_PATH.matcher(path).matches() ? "${FOLDER}/" + path : UNKNOWN, false);
  }

  /** A call's arguments, and what the variables among them were last set to. */
  List<Token> argumentsInFull(int call) throws UnreadableFile {
    List<Token> all = new ArrayList<>(code.arguments(call));
    for (Token argument : code.arguments(call)) {
      Assignments.Assignment assigned =
          argument.kind() == Kind.NAME ? assignments.before(argument.text(), call) : null;
      if (assigned != null) {
        int start = assigned.value().start();
        all.addAll(code.tokens(start, code.endOf(start, "\n;")));
      }
    }
    budget.spend(Work.SCRIPT_CHARACTER, 10L * all.size());
    return all;
  }

  /** The value of a call's first argument. */
  String firstArgument(int name) throws UnreadableFile {
    int start = name + 2;
    List<Span> all = split(new Span(start, code.endOf(start, ")")), ",");
    return all.isEmpty() ? UNKNOWN : value(all.get(0), 0).text();
  }

  private boolean isTuple(Span span) {
    return token(code.endOf(span.start() + 1, ",")).is(",");
  }

  private List<Value> values(List<Span> spans, int depth) throws UnreadableFile {
    List<Value> values = new ArrayList<>();
    for (Span span : spans) {
      values.add(value(span, depth + 1));
    }
    return values;
  }

  /** A variable or another source, followed by the fields that are picked from it. */
  private Value chain(List<Token> parts, int place, int depth) throws UnreadableFile {
    List<String> all =
        parts.stream()
            .filter(token -> token.kind() != Kind.SIGN && !token.text().isBlank())
            .map(Token::text)
            .limit(CodeOutline.MAX_TOKENS)
            .toList();
    List<String> names = all.stream().filter(name -> !CodeInputs.NEUTRAL.contains(name)).toList();
    String joined = String.join(" ", names);
    Matcher arguments = CodeInputs.SCRIPT_ARGUMENTS.matcher(joined);
    if (CodeInputs.DOWNLOADS.matcher(String.join(" ", all)).matches()) {
      return new Value(Marks.DOWNLOADED, false);
    } else if (names.isEmpty()) {
      return new Value(UNKNOWN, false);
    } else if (joined.equals("executable") || joined.equals("execPath")) {
      return new Value(language == Language.PYTHON ? "python3" : "node", false);
    } else if (arguments.matches()) {
      return CodeInputs.scriptArguments(
          language, arguments, parts.stream().anyMatch(token -> token.is(":")));
    }
    Value constant = importedConstants.get(String.join(".", names));
    if (constant != null && names.size() > 1) {
      return constant;
    }
    Value root = variable(names.get(0), place, depth);
    List<String> fields = names.subList(1, names.size());
    boolean isInput =
        Marks.WHOLE_INPUT.equals(root.text())
            || AgentInput.namesToolArguments(names)
            || (root.text().equals(UNKNOWN) && CodeInputs.readsInput(all, joined, language));
    String mark = isInput ? AgentInput.field(fields) : "";
    if (mark.equals(Marks.INPUT_TEXT) && fields.size() > 2) {
      // More than a field is picked, so it may have been looked up or checked.
      return new Value(UNKNOWN, false);
    }
    return !mark.isEmpty()
        ? new Value(mark, false)
        : fields.isEmpty() ? root : new Value(UNKNOWN, false);
  }

  /** Its value at the last assignment before the place. */
  private Value variable(String name, int place, int depth) throws UnreadableFile {
    Assignments.Assignment assigned = assignments.before(name, place);
    if (name.equals(code.functionAt(place).parameter()) && !assignments.isInFunction(name, place)) {
      return new Value(PARAMETER, false);
    } else if (assigned == null) {
      return importedConstants.getOrDefault(name, new Value(UNKNOWN, false));
    }
    Value value = value(assigned.value(), depth + 1);
    if (assigned.isPicked()) {
      return new Value(value.text().equals(Marks.WHOLE_INPUT) ? Marks.INPUT_TEXT : UNKNOWN, false);
    } else if (!value.isList() || depth > 2) {
      return value;
    }
    List<String> words = new ArrayList<>(List.of(value.text()));
    for (Assignments.Addition more : assignments.additions(name, assigned.place(), place)) {
      if (more.isList()) {
        words.add(list(more.value(), depth + 3).text());
      } else {
        values(split(more.value(), ","), depth + 2).forEach(item -> words.add(item.word()));
      }
    }
    // What is added may lie in a branch, so it cannot make the command harmless.
    words.subList(1, words.size()).removeIf(HARMLESS_OPTION.asPredicate());
    return new Value(String.join(" ", words).strip(), true);
  }
}
