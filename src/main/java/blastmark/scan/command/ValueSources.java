package blastmark.scan.command;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.command.CodeTokens.Kind;
import blastmark.scan.command.CodeTokens.Token;
import blastmark.scan.command.CodeValues.Span;
import blastmark.scan.command.CodeValues.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for what a script shows of a value that is no plain expression: the items of a loop, the
 * arms of a condition, what a function returns, and what its callers pass.
 */
final class ValueSources {
  private static final int MAX_VALUES = 24;
  private static final int MAX_DEPTH = 5;

  /** How far before its use a loop's variable is looked for. */
  private static final int LOOP_TOKENS = 600;

  /** {@code os.environ}, {@code json.load} or {@code readFileSync}. */
  private static final Pattern READS_FROM_OUTSIDE =
      Pattern.compile("env|environ|getenv|ENV|(?:safe_)?loads?|read(?:_text|File|FileSync|lines)?");

  private static final Pattern ENVIRONMENT = Pattern.compile("environ|getenv");

  /** {@code Path(a)}, {@code path.join(a, b)} or {@code glob("*.sh")}. */
  private static final Pattern MAKES_A_PATH =
      Pattern.compile(
          "Path|path|File|Dir|resolve|r?glob|tempfile|which|__(?:file__|dirname|dir__)");

  /** {@code None}, a number, or a {@code return} with no value. */
  private static final Pattern NOTHING =
      Pattern.compile("None|null|undefined|nil|[Tt]rue|[Ff]alse|return|\\d++");

  /** {@code find_script} or {@code hookPath}. */
  private static final Pattern NAMES_A_SCRIPT =
      Pattern.compile("(?is).*(?:script|path|file|hook|test|bin|cli|entry|tool|dir).*");

  private static final Set<String> CONVERSIONS =
      Set.of("await", "str", "String", "list", "tuple", "sorted");

  private static final Value OUTSIDE = new Value(UnknownArguments.FROM_OUTSIDE, true);
  private static final Value UNSEEN = new Value(UnknownArguments.NOT_FOLLOWED, true);
  private static final Value MAY_BE_A_SCRIPT = new Value(UnknownArguments.MAY_BE_A_SCRIPT, true);
  private static final Value LOCAL_PATH = new Value(CodeValues.UNKNOWN, false);

  private final CodeOutline code;
  private final CodeValues values;
  private final Budget budget;
  private @Nullable Map<String, List<Integer>> places;

  /** Where each value of the present line is spelled out. Negative if in several places. */
  private final Map<Value, Integer> origins = new HashMap<>();

  ValueSources(CodeOutline code, CodeValues values, Budget budget) {
    this.code = code;
    this.values = values;
    this.budget = budget;
  }

  /**
   * The line with each choice of values for its gaps, and the token that each counts for. A value
   * that another function spells out is only run if that function is.
   */
  Map<String, Integer> lines(String line, List<CodeValues.Gap> gaps, int call)
      throws UnreadableFile {
    String[] parts = line.split(Pattern.quote(CodeValues.UNKNOWN), -1);
    if (parts.length != gaps.size() + 1) {
      return Map.of(line, call);
    }
    origins.clear();
    Map<String, Integer> lines = Map.of(parts[0], call);
    for (int i = 0; i < gaps.size(); i++) {
      boolean isQuoted = parts[i].endsWith("'") && parts[i + 1].startsWith("'");
      Map<String, Integer> longer = new LinkedHashMap<>();
      for (Value value : choices(gaps.get(i))) {
        String more = (isQuoted ? "'" + value.word() + "'" : value.text()) + parts[i + 1];
        int origin = origins.getOrDefault(value, -1);
        boolean moves = origin >= 0 && isInAPlainFunction(origin);
        lines.entrySet().stream()
            .limit(Math.max(0, MAX_VALUES - longer.size()))
            .forEach(start -> longer.put(start.getKey() + more, moves ? origin : start.getValue()));
      }
      lines = longer;
    }
    return lines;
  }

  private boolean isInAPlainFunction(int index) {
    return code.functionAt(index).start() >= 0
        && code.functionAt(index).form() == CodeBlocks.Form.PLAIN;
  }

  private List<Value> choices(CodeValues.Gap gap) throws UnreadableFile {
    Span span = gap.span();
    boolean namesAScript =
        code.tokens(span.start(), span.end()).stream()
            .map(Token::text)
            .anyMatch(NAMES_A_SCRIPT.asMatchPredicate());
    return (gap.isInAString() ? List.of(UNSEEN) : of(span, 0))
        .stream()
            .map(value -> namesAScript && value.equals(UNSEEN) ? MAY_BE_A_SCRIPT : value)
            .toList();
  }

  /** The items of the list that this expression is. */
  List<Value> items(Span span, int depth) throws UnreadableFile {
    Token first = token(span.start());
    Assignments.Assignment assigned = values.assignments().before(first.text(), span.start());
    if (first.isSignIn("[(")) {
      Span inside = new Span(span.start() + 1, code.endOf(span.start() + 1, "]"));
      return each(values.split(inside, ","), depth);
    } else if (assigned != null && span.end() - span.start() == 1 && depth < MAX_DEPTH) {
      return items(assigned.value(), depth + 1);
    }
    return of(span, depth + 1);
  }

  private Token token(int index) {
    return code.token(index);
  }

  private List<Value> each(List<Span> spans, int depth) throws UnreadableFile {
    List<Value> all = new ArrayList<>();
    for (Span span : spans.subList(0, Math.min(spans.size(), MAX_VALUES))) {
      if (span.end() - span.start() <= 1 && NOTHING.matcher(token(span.start()).text()).matches()) {
        continue;
      }
      Value value = values.value(span);
      if (value.text().equals(CodeValues.UNKNOWN) || value.text().equals(CodeValues.PARAMETER)) {
        all.addAll(of(span, depth + 1));
      } else {
        String text = value.text().replace(CodeValues.PARAMETER, CodeValues.UNKNOWN);
        Value shown = new Value(CodeCommands.withoutLists(text), value.isList());
        all.add(shown);
        origins.merge(shown, span.start(), (first, second) -> first.equals(second) ? first : -1);
      }
    }
    values.takeGaps();
    return all.isEmpty() ? List.of(UNSEEN) : all.stream().distinct().toList();
  }

  private List<Value> of(Span span, int depth) throws UnreadableFile {
    budget.spend(Work.COMPARISON, 1 + span.end() - span.start());
    List<Span> arms = arms(span);
    if (depth > MAX_DEPTH) {
      return List.of(LOCAL_PATH);
    } else if (arms.size() > 1) {
      List<Value> all = each(arms, depth);
      // As in the shell, a default shows what a setting is for.
      return all.size() > 1 ? all.stream().filter(value -> !value.equals(OUTSIDE)).toList() : all;
    }
    int root = span.start();
    while (root < span.end() - 1
        && (token(root).isSignIn("(*.") || CONVERSIONS.contains(token(root).text()))) {
      root++;
    }
    if (mentions(span, READS_FROM_OUTSIDE)) {
      boolean hasDefault =
          token(span.end() - 3).is(",")
              && token(span.end() - 2).text().length() > 1
              && token(span.end() - 2).kind() == Kind.STRING
              && mentions(span, ENVIRONMENT);
      return hasDefault
          ? each(List.of(new Span(span.end() - 2, span.end() - 1)), depth)
          : List.of(OUTSIDE);
    } else if (mentions(span, MAKES_A_PATH) || values.split(span, "/").size() > 1) {
      return List.of(LOCAL_PATH);
    }
    List<Value> whole = ofName(root, depth);
    boolean hasField =
        token(root + 1).isSignIn(".[") && root + 2 < span.end() && !token(root + 2).is("split");
    return !hasField || whole.equals(List.of(OUTSIDE)) || whole.equals(List.of(LOCAL_PATH))
        ? whole
        : each(ofField(token(token(root + 2).is("get") ? root + 4 : root + 2).text()), depth);
  }

  private boolean mentions(Span span, Pattern names) {
    return code.tokens(span.start(), span.end()).stream()
        .anyMatch(token -> token.kind() == Kind.NAME && names.matcher(token.text()).matches());
  }

  /** Of {@code a if x else b}, {@code x ? a : b}, {@code a or b} and {@code a ?? b}. */
  private List<Span> arms(Span span) {
    List<Span> arms = new ArrayList<>();
    int start = span.start();
    for (int i = start; i < span.end(); i++) {
      Token token = token(i);
      if (code.depth(i) != code.depth(span.start())) {
        continue;
      }
      boolean isDouble = token.isSignIn("?|") && token(i + 1).is(token.text());
      if (token.is("if") || token.is("or") || token.is(":") || isDouble) {
        arms.add(new Span(start, i));
        i += isDouble ? 1 : 0;
        start = i + 1;
      } else if (token.is("else") || (token.is("?") && !token(i + 1).is("."))) {
        start = i + 1;
      }
    }
    arms.add(new Span(start, span.end()));
    return arms.stream().flatMap(arm -> values.split(arm, ",").stream()).toList();
  }

  private List<Value> ofName(int at, int depth) throws UnreadableFile {
    String name = token(at).text();
    CodeBlocks.Function function = code.functionAt(at);
    Assignments.Assignment assigned = values.assignments().before(name, at);
    int position = function.parameters().indexOf(name);
    Optional<Span> loop =
        loopOver(name, at, Math.max(function.start(), assigned == null ? 0 : assigned.place()));
    if (loop.isPresent()) {
      return items(loop.get(), depth);
    } else if (position >= 0 && !values.assignments().isInFunction(name, at)) {
      return each(passedTo(function, position), depth);
    } else if (assigned != null) {
      return each(List.of(assigned.value()), depth);
    }
    List<Span> returned = new ArrayList<>();
    for (int place : placesOf(name)) {
      CodeBlocks.Function defined = code.blocks().definedAt(place);
      for (int i = place; defined != null && i < code.blocks().endOf(defined); i++) {
        if (token(i).is("return")) {
          returned.add(
              token(i + 1).is("\n") ? new Span(i, i) : values.assignments().valueFrom(i + 1));
        }
      }
    }
    return placesOf(name).size() == 1 ? List.of(OUTSIDE) : each(returned, depth);
  }

  /** What {@code for name in …} or {@code ….forEach(name => …)} goes through. */
  private Optional<Span> loopOver(String name, int use, int earliest) throws UnreadableFile {
    budget.spend(Work.COMPARISON, LOOP_TOKENS / 20);
    for (int i = use - 1; i > Math.max(earliest, use - LOOP_TOKENS); i--) {
      if (!token(i).is(name)) {
        continue;
      }
      int call = token(i - 2).is("(") ? i - 3 : i - 2;
      if ((token(i - 1).is("for") || token(i - 3).is("for"))
          && token(i + 1).text().matches("in|of")) {
        return Optional.of(new Span(i + 2, code.endOf(i + 2, ":\n")));
      } else if (token(call).text().matches("forEach|map")) {
        return Optional.of(before(call));
      }
    }
    return Optional.empty();
  }

  /** The list or the name in front of a method. */
  Span before(int method) {
    int end = Math.max(1, method - 1);
    return new Span(
        token(end - 1).is("]") ? Math.max(0, code.opening(end - 1)) : code.root(end - 1), end);
  }

  private List<Span> passedTo(CodeBlocks.Function function, int position) throws UnreadableFile {
    return placesOf(function.name()).stream()
        .filter(code::isCall)
        .limit(MAX_VALUES)
        .flatMap(call -> values.plainArguments(call).stream().skip(position).limit(1))
        .toList();
  }

  /** What any object's field of this name is set to. */
  private List<Span> ofField(String field) throws UnreadableFile {
    return placesOf(field).stream()
        .filter(
            i -> code.isAssigned(i) || (token(i + 1).is(":") && token(i + 2).kind() != Kind.NAME))
        .limit(MAX_VALUES)
        .map(i -> values.assignments().valueFrom(i + 2))
        .toList();
  }

  private List<Integer> placesOf(String name) throws UnreadableFile {
    if (places == null) {
      places =
          IntStream.range(0, code.size())
              .filter(i -> token(i).kind() != Kind.SIGN)
              .boxed()
              .collect(Collectors.groupingBy(i -> token(i).text()));
    }
    List<Integer> found = places.getOrDefault(name, List.of());
    budget.spend(Work.COMPARISON, found.size() / 4);
    return found;
  }
}
