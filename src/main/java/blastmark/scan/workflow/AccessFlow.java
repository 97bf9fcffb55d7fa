package blastmark.scan.workflow;

import blastmark.common.text.TextSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the answer of a look-up of someone's access through a script, to the places where it
 * stops the script or is handed on. It goes by lines and indentation, so that it serves the shell,
 * JavaScript and Python alike.
 */
final class AccessFlow {
  /** In lower case. */
  private static final List<String> LOOKUPS =
      List.of(
          "checkcollaborator",
          "checkmembershipforuser",
          "getmembershipforuser",
          "has_in_collaborators",
          "has_in_members",
          "/collaborators/",
          "/members/",
          "/memberships/",
          "getcollaboratorpermissionlevel",
          "get_collaborator_permission",
          "author_association",
          "authorassociation");

  /** A look-up that gives a value to an outsider too, where the others fail. */
  private static final TextSearch NEVER_FAILS =
      new TextSearch(
          "(?i)permission|association|has_in_|curl (?!-\\w*f|.*--fail)|fetch\\(|\\.get\\(");

  /** {@code if …}, {@code else}, {@code except:} and their like, with the word in group 1. */
  private static final Pattern OPENS_A_BLOCK =
      Pattern.compile("(?:}\\s*+)?(else if|elif|elseif|else|if|case|switch|catch|except)\\b");

  /** {@code def check(}, {@code function check(}, {@code check()} or {@code const check = (}. */
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?:(?:export|async|default) )*+(?:(?:def|function) (\\w++)|(\\w++) ?\\(\\) ?\\{|(?:const|let) (\\w++) = (?:async )?(?:function|\\(.*=>))");

  /**
   * The names that are set in {@code A=…}, {@code const { data: a } = …} or {@code if ! A=$(…)}.
   */
  private static final Pattern ASSIGNED =
      Pattern.compile(
          "(?:^|[\\s;)])(?:\\{([\\w\\s:,{}]{1,200})}|\\$?(\\w++))(?:: [\\w\\[\\]]++)? ?=(?![=~>])");

  private static final Pattern NAME = Pattern.compile("\\w++");

  /** {@code exit 1}, {@code core.setFailed(} or {@code sys.exit("no")}. */
  static final TextSearch FAILS =
      new TextSearch(
          "\\bexit [1-9]|setFailed\\(|\\b(?:throw|raise) |\\bexit\\((?![0)])|exitCode = [1-9]");

  /** {@code exit 0} or a bare {@code return}. */
  private static final TextSearch LEAVES =
      new TextSearch("\\bexit\\b|\\breturn(?: [01]| None)?\\s*+(?:[;}]|$)");

  /** {@code [ "$A" = b ]}, {@code grep -q} or {@code assert}, which fail by themselves. */
  private static final TextSearch TESTS =
      new TextSearch("^(?:\\[\\[? |test |assert )|\\bgrep -\\w*q|\\bjq -e");

  /** {@code ==}, {@code ||} and whatever else makes a line depend on a value. */
  private static final TextSearch DECIDES = new TextSearch("\\b(?:if|case)\\b|&&|\\|\\|");

  /** {@code setOutput('ok', true)} or {@code echo "ok=true" >> $GITHUB_OUTPUT}. */
  private static final TextSearch WRITES =
      new TextSearch(
          "(?:set_?[oO]utput|exportVariable)\\(\\s*+['\"]([\\w-]++)['\"]\\s*+,\\s*+(?:['\"]([\\w-]*+)['\"]\\s*+\\)|([tT]rue|[fF]alse)\\s*+\\))?"
              + "|(?:echo |printf |write\\(|print\\()[f\"']{0,2}([\\w-]++)=(?:([\\w-]*+)(?:\\\\n)?(?:[\"']| >))?");

  /** A word for those who may write, or the status that says someone is a member. */
  private static final TextSearch WRITERS =
      new TextSearch("\\b(?:admin|write|maintain|OWNER|MEMBER|COLLABORATOR|204)\\b");

  /** A level that outsiders have, in a list such as {@code ['admin', 'write', 'read']}. */
  private static final TextSearch OUTSIDERS =
      new TextSearch("[\"'|(]read[\"'|)]|(?<![_A-Z])CONTRIBUTOR\\b");

  /** {@code !=}, {@code !list.includes} or {@code not in}. */
  private static final Pattern NEGATES = Pattern.compile("!|\\bnot\\b|-ne\\b");

  /** An arm of a {@code case}: {@code admin|write)} or {@code *)}. */
  private static final Pattern ARM = Pattern.compile("[\\w\"'|* ]++\\)|case ['\"]|default:");

  /** Whom a branch is for. */
  private enum For {
    WRITERS,
    OUTSIDERS,
    EITHER,
    /** It does not depend on the look-up. */
    ALL;

    For others() {
      return this == WRITERS ? OUTSIDERS : this == OUTSIDERS ? WRITERS : this;
    }
  }

  /** A branch that depends on the look-up. */
  private record Block(int indent, For whom, boolean isCase) {}

  /**
   * @param value null unless it is spelled out
   */
  private record Write(For whom, @Nullable String value) {}

  private final Set<String> answers;
  private final Set<String> failingFunctions = new HashSet<>();
  private final Set<String> checkingFunctions;
  private final Map<String, List<Write>> written = new LinkedHashMap<>();
  private final Set<Integer> guardedLines = new HashSet<>();
  private final Deque<Block> blocks = new ArrayDeque<>();
  private final boolean stopsOnErrors;
  private final boolean catchesErrors;
  private String function = "";
  private int functionIndent;
  private For closed = For.ALL;
  private For rest = For.ALL;
  private int restIndent;
  private boolean lastHadAnswer;
  private boolean mayHaveThrown;
  private boolean fails;
  private int firstStop = Integer.MAX_VALUE;
  private boolean admitsOutsiders;

  /**
   * @param answers the variables, outputs and scripts that have or give the answer
   * @param failing the scripts that fail for an outsider
   */
  AccessFlow(String script, Set<String> answers, Set<String> failing) {
    this.answers = new HashSet<>(answers);
    checkingFunctions = new HashSet<>(failing);
    stopsOnErrors =
        !script.contains("set +e")
            && (!script.matches("(?s)#!.{0,30}sh\\b.*") || script.matches("(?s).*set -\\w*e.*"));
    catchesErrors = script.contains("catch") || script.contains("except");
    List<CodeLine> lines = CodeLine.allOf(script);
    // A function may be defined after the line that calls it.
    for (int round = 0; round < 2; round++) {
      written.clear();
      blocks.clear();
      function = "";
      rest = For.ALL;
      mayHaveThrown = false;
      lines.forEach(this::follow);
    }
  }

  static boolean namesALookup(String text) {
    boolean mayName =
        text.contains("ollaborator")
            || text.contains("ember")
            || text.contains("ssociation")
            || text.contains("SSOCIATION");
    return mayName && LOOKUPS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
  }

  /** Whether it fails for an outsider. */
  boolean fails() {
    return fails && !admitsOutsiders;
  }

  /** Whether it fails or ends early for an outsider. */
  boolean stops() {
    return !admitsOutsiders && (fails || firstStop < Integer.MAX_VALUE);
  }

  /** Whether an outsider cannot get to this line. */
  boolean guards(int line) {
    return !admitsOutsiders && (line > firstStop || guardedLines.contains(line));
  }

  /**
   * The outputs and variables that depend on the answer, each with an outsider's value if known.
   */
  Map<String, Optional<String>> handedOn() {
    Map<String, Optional<String>> values = new HashMap<>();
    written.forEach(
        (name, writes) -> {
          if (!admitsOutsiders && writes.stream().anyMatch(write -> write.whom() != For.ALL)) {
            values.put(name, forOutsiders(writes));
          }
        });
    return values;
  }

  private static Optional<String> forOutsiders(List<Write> writes) {
    boolean hasOwn = writes.stream().anyMatch(write -> write.whom() == For.OUTSIDERS);
    List<Write> theirs =
        writes.stream()
            .filter(write -> write.whom() == (hasOwn ? For.OUTSIDERS : For.ALL))
            .distinct()
            .toList();
    if (writes.stream().anyMatch(write -> write.whom() == For.EITHER) || theirs.size() > 1) {
      return Optional.empty();
    }
    // A write that does not depend on the answer may be one for another event.
    return theirs.isEmpty()
        ? Optional.of("")
        : Optional.ofNullable(theirs.get(0).value())
            .filter(
                value ->
                    hasOwn || writes.stream().filter(it -> value.equals(it.value())).count() == 1);
  }

  private void follow(CodeLine line) {
    String code = line.code();
    if (code.matches("then|\\{|do")) {
      return;
    }
    leaveBlocks(line);
    boolean looksUp = namesALookup(code);
    boolean hasAnswer = looksUp || names(code, answers) || (lastHadAnswer && code.contains("$?"));
    lastHadAnswer = hasAnswer;
    boolean throwsHere = (looksUp && !NEVER_FAILS.isIn(code)) || names(code, checkingFunctions);
    boolean isDefinition = noteFunction(line);
    Matcher opens = OPENS_A_BLOCK.matcher(code);
    boolean isBlock = opens.lookingAt();
    if (isBlock) {
      open(opens.group(1), line, hasAnswer);
    } else if (!blocks.isEmpty() && blocks.element().isCase() && ARM.matcher(code).lookingAt()) {
      String arm = code.split("[):]", 2)[0];
      For whom = WRITERS.isIn(arm) ? For.WRITERS : For.OUTSIDERS;
      blocks.push(new Block(blocks.pop().indent(), whom, true));
      admitsOutsiders |= whom == For.WRITERS && OUTSIDERS.isIn(arm + ")");
    } else if (code.endsWith("|| {") && hasAnswer) {
      blocks.push(new Block(line.indent(), For.EITHER, false));
    }
    mayHaveThrown |= throwsHere;
    // A list that has `none` as well is a scale, by which levels are compared.
    admitsOutsiders |=
        WRITERS.isIn(code) && OUTSIDERS.isIn(code) && !code.matches("(?i).*(?:none|;;|: ?\\d).*");
    For whom = blocks.isEmpty() ? rest : blocks.element().whom();
    if (!isBlock && hasAnswer && DECIDES.isIn(code)) {
      whom = For.EITHER;
    }
    if (whom == For.WRITERS || (whom == For.EITHER && !blocks.isEmpty())) {
      guardedLines.add(line.number());
    }
    if (isDefinition && !hasAnswer) {
      return;
    }
    boolean onlyCatchesErrors = !isBlock && looksUp && !throwsHere && !WRITERS.isIn(code);
    boolean isAlone = !isBlock && stopsOnErrors && !DECIDES.isIn(code);
    boolean failsHere = FAILS.isIn(code) || (!isDefinition && names(code, failingFunctions));
    if (failsHere
        && !function.isEmpty()
        && whom == For.ALL
        && blocks.isEmpty()
        && line.indent() <= functionIndent + 4) {
      failingFunctions.add(function);
    }
    if ((failsHere && whom != For.ALL && whom != For.WRITERS && !onlyCatchesErrors)
        || (isAlone
            && !isDefinition
            && throwsHere
            && !(looksUp && catchesErrors)
            && !code.matches("(?:local|export|echo) .*"))
        || (isAlone && hasAnswer && TESTS.isIn(code))) {
      stop(line, true);
    } else if (whom != For.ALL && !onlyCatchesErrors && LEAVES.isIn(code)) {
      if (whom != For.WRITERS) {
        stop(line, false);
      }
      rest = whom.others();
      restIndent = function.isEmpty() ? 0 : functionIndent + 1;
    }
    noteValues(code, hasAnswer, whom);
  }

  private void leaveBlocks(CodeLine line) {
    closed = For.ALL;
    while (!blocks.isEmpty() && line.indent() <= blocks.element().indent()) {
      if (blocks.element().isCase() && ARM.matcher(line.code()).lookingAt()) {
        break;
      }
      Block block = blocks.pop();
      closed = block.indent() == line.indent() ? block.whom() : For.ALL;
    }
    if (line.indent() < restIndent) {
      rest = For.ALL;
    }
    if (line.indent() <= functionIndent) {
      function = "";
    }
  }

  private boolean noteFunction(CodeLine line) {
    Matcher defined = FUNCTION.matcher(line.code());
    if (!defined.lookingAt()) {
      return false;
    }
    function =
        Stream.of(1, 2, 3).map(defined::group).filter(Objects::nonNull).findFirst().orElse("");
    functionIndent = line.indent();
    return true;
  }

  private void open(String keyword, CodeLine line, boolean hasAnswer) {
    For whom =
        switch (keyword) {
          case "else" -> closed.others();
          case "catch", "except" -> mayHaveThrown ? For.EITHER : For.ALL;
          case "case", "switch" -> hasAnswer ? For.EITHER : For.ALL;
          case "if" -> hasAnswer ? whoMeets(line.code()) : For.ALL;
          default -> hasAnswer || closed != For.ALL ? For.EITHER : For.ALL;
        };
    boolean isArm = keyword.equals("case") && !blocks.isEmpty() && blocks.element().isCase();
    if (whom != For.ALL && !isArm) {
      blocks.push(new Block(line.indent(), whom, keyword.matches("case|switch")));
    }
  }

  /** Known only where every part of the condition names writers, and all in the same sense. */
  private static For whoMeets(String line) {
    String condition = line.split("\\bthen\\b|\\) ?\\{|:$", 2)[0];
    List<String> parts = List.of(condition.split("&&|\\|\\|| -[ao] | (?:and|or) ", -1));
    long negated = parts.stream().filter(NEGATES.asPredicate()).count();
    boolean isOneLine = line.matches(".*\\belse\\b.*");
    if (isOneLine || !parts.stream().allMatch(WRITERS::isIn)) {
      return For.EITHER;
    }
    return negated == 0 ? For.WRITERS : negated == parts.size() ? For.OUTSIDERS : For.EITHER;
  }

  /** A stop in a function counts where that function is called. */
  private void stop(CodeLine line, boolean isFailure) {
    if (function.isEmpty() || function.matches("main|run")) {
      fails |= isFailure;
      firstStop = Math.min(firstStop, line.number());
    } else if (isFailure || line.code().contains("exit")) {
      checkingFunctions.add(function);
    }
  }

  private void noteValues(String code, boolean hasAnswer, For whom) {
    List<MatchResult> writes = WRITES.matchesIn(code).toList();
    for (MatchResult write : writes) {
      String name = write.group(1) == null ? write.group(4) : write.group(1);
      String value =
          Stream.of(2, 3, 5).map(write::group).filter(Objects::nonNull).findFirst().orElse(null);
      note(name, hasAnswer && value == null ? For.EITHER : whom, value);
    }
    if (!hasAnswer && whom == For.ALL) {
      return;
    }
    if (!function.isEmpty()) {
      answers.add(function);
    } else if (code.matches(".*\\breturn \\S.*")) {
      note("result", For.EITHER, null);
    }
    // After an early exit all depends on the answer, though little of it has the answer.
    if (writes.isEmpty() && (hasAnswer || !blocks.isEmpty())) {
      for (MatchResult assigned : ASSIGNED.matcher(code).results().limit(2).toList()) {
        NAME.matcher(assigned.group(1) == null ? assigned.group(2) : assigned.group(1))
            .results()
            .forEach(name -> answers.add(name.group()));
      }
    }
  }

  private void note(String name, For whom, @Nullable String value) {
    written
        .computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> new ArrayList<>())
        .add(new Write(whom, value));
  }

  private static boolean names(String code, Set<String> names) {
    return !names.isEmpty()
        && (NAME.matcher(code).results().anyMatch(word -> names.contains(word.group()))
            || names.stream().anyMatch(name -> name.contains(".") && code.contains(name)));
  }
}
