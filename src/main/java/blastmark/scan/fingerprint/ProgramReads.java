package blastmark.scan.fingerprint;

import blastmark.common.shell.Script;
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
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a program in Python, JavaScript or another language reads. It goes by
 * statements and the names of variables, whatever their scope.
 */
final class ProgramReads {
  /** How a hook answers for the user, as in {@code "decision": "block"}. */
  static final Pattern DECIDES = Pattern.compile("ecision\\W{0,4}[:=]");

  /** {@code open(}, {@code readFileSync(} or {@code load_rules(}. */
  private static final Pattern READS =
      Pattern.compile("(?:(?<![pP])[oO]pen|[rR]ead\\w{0,20}+|load\\w{0,20}+|file_get_contents)\\(");

  /** {@code open(a, "w")}, {@code a.write_text(} or {@code appendFileSync(}. */
  private static final Pattern WRITES =
      Pattern.compile("open\\(.{0,200}[\"'][wax]b?\\+?[\"']|write_text\\(|(?:[wW]rite|append)File");

  /**
   * {@code subprocess.run(} or {@code execSync(}, with the start of its first argument in group 1.
   */
  private static final Pattern STARTS =
      Pattern.compile(
          "(?:subprocess\\.\\w++|system|[pP]open|(?<!\\.)(?:run|call|exec|eval)|exec(?:Sync|File\\w*+|a\\w*+)|spawn\\w*+|\\.Command)\\(\\s*+(?:\\[\\s*+(?:[\"']\\w*sh[\"'],\\s*+[\"']-c[\"'],)?)?([^,]{0,200})");

  private static final List<String> PARTS_OF_STARTS =
      List.of(
          "subprocess.",
          "system(",
          "open(",
          "run(",
          "call(",
          "exec",
          "eval(",
          "spawn",
          ".Command(");

  /** What needs no import: {@code sys.exit(2)}, {@code os.remove(}, {@code fetch(}. */
  private static final Pattern ACTS =
      Pattern.compile(
          "(?:[eE]xit\\((?![01]?\\))|exitCode|(?:remove|unlink|rename|rm|copy)\\w{0,8}\\(|fetch\\()");

  /**
   * The modules that a program which only prints may use, such as {@code os.path} or {@code
   * node:fs}.
   */
  private static final Pattern QUIET_MODULE =
      Pattern.compile(
          "\\..*|(?:node:)?(?:json|sys|os|re|pathlib|datetime|time|typing|argparse|collections|glob|textwrap|__future__|yaml|tomllib|fs|path|url|process)(?:[./].*)?");

  /**
   * The variable of {@code a = }, {@code const {a, b} = }, {@code for a in}, {@code as a:} or
   * {@code (a =>}.
   */
  private static final Pattern DEFINES =
      Pattern.compile(
          "^\\s*+(?:(?:export|const|let|var|final) )*+([\\w., {}]++)(?:: [^=\"'(]++)?:?=(?![=>])|\\bfor \\(?(?:const |let |_, )?(\\w++(?:, \\w++)?) (?:in|of|:=)| as (\\w++):|\\(\\(?(\\w++)\\)? =>");

  /**
   * {@code a == "b"}, {@code print("a")} or {@code a.endswith("b")}: the string is no path to open.
   */
  private static final Pattern ONLY_MENTIONS =
      Pattern.compile(
          "[=!]=|\\bif\\b.* in |[wW]ith\\(|includes\\(|print|console\\.|\\bcase |[eE]xists");

  /** {@code "a"}, {@code 'a'} or {@code `a`}. */
  private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*+\"|'[^'\\n]*+'|`[^`\\n]*+`");

  /** A line that ends in an open bracket or a comma, or one that starts with a dot, goes on. */
  private static final Pattern LINE_GOES_ON =
      Pattern.compile("(?<=[(\\[,=])[ \\t\\r]*+\\n|\\n(?=[ \\t]*+[.)\\]/])");

  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
  private static final int MAX_STATEMENT = 2000;
  private static final int MAX_NAMES = 20;

  private final Map<String, List<String>> definitions = new HashMap<>();
  private final Set<Read> reads = new LinkedHashSet<>();
  private final Set<String> written = new HashSet<>();

  private ProgramReads() {}

  static Reads in(String code, Imports imports) {
    boolean acts =
        imports.language() == Imports.Language.OTHER
            || imports.language() == Imports.Language.RUBY
            || !imports.modules().stream().allMatch(QUIET_MODULE.asMatchPredicate())
            || Stream.of(STARTS, ACTS, DECIDES, WRITES).anyMatch(sign -> sign.matcher(code).find());
    ProgramReads found = new ProgramReads();
    if (DataFiles.isNamedIn(code)
        || code.contains("open(")
        || code.contains("readFile")
        || code.contains("read_text")) {
      found.read(code);
    }
    return new Reads(List.copyOf(found.reads), found.written, acts);
  }

  private void read(String code) {
    List<String> statements =
        LINE_GOES_ON
            .matcher(StartedPrograms.withoutComments(code))
            .replaceAll(" ")
            .lines()
            .flatMap(line -> Stream.of(line.split("; ", -1)))
            .map(text -> text.substring(0, Math.min(text.length(), MAX_STATEMENT)))
            .toList();
    for (String statement : statements) {
      boolean mayDefine = hasOneOf(statement, List.of("=", "for ", " as "));
      for (Matcher defines = DEFINES.matcher(statement); mayDefine && defines.find(); ) {
        Stream.of(defines.group(1), defines.group(2), defines.group(3), defines.group(4))
            .flatMap(Stream::ofNullable)
            .flatMap(ProgramReads::namesIn)
            .forEach(
                name -> definitions.computeIfAbsent(name, any -> new ArrayList<>()).add(statement));
      }
    }
    Deque<String> run = new ArrayDeque<>();
    for (String statement : statements) {
      List<MatchResult> starts =
          hasOneOf(statement, PARTS_OF_STARTS)
              ? STARTS.matcher(statement).results().toList()
              : List.of();
      starts.forEach(start -> run.add(start.group(1)));
      if (hasOneOf(statement, List.of("open(", "write_text(", "File"))
          && WRITES.matcher(statement).find()) {
        pathsBehind(statement).map(FolderNames::last).forEach(written::add);
      } else if (hasOneOf(statement, List.of("pen(", "ead", "load", "contents("))
          && READS.matcher(statement).find()) {
        pathsIn(statement).forEach(path -> reads.add(new Read(path, Use.READ)));
      } else if (!starts.isEmpty()) {
        addCommand(statement.substring(starts.get(0).start()));
      } else if (hasOneOf(statement, List.of("\"", "'", "`"))
          && !ONLY_MENTIONS.matcher(statement).find()) {
        Use use =
            statement.matches("[^=]*+= *+(?:new Set\\()?[\\[({].*,.*") ? Use.LISTED : Use.READ;
        pathsIn(statement)
            .filter(DataFiles::hasDataEnding)
            .forEach(path -> reads.add(new Read(path, use)));
      }
    }
    followToFiles(run);
  }

  /** Far quicker than a regular expression, which most statements then never meet. */
  private static boolean hasOneOf(String statement, List<String> parts) {
    return parts.stream().anyMatch(statement::contains);
  }

  /** Its strings are taken for one command line. */
  private void addCommand(String call) {
    Reads command = ShellReads.in(Script.read(String.join(" ", stringsIn(call).toList())), true);
    reads.addAll(command.files());
  }

  /** Goes back from the text that is run, through variables, to the statements that read a file. */
  private void followToFiles(Deque<String> pending) {
    Set<String> seen = new HashSet<>();
    Set<String> followed = new HashSet<>();
    while (!pending.isEmpty()) {
      String text = pending.remove();
      if (!followed.add(text)) {
        continue;
      }
      if (READS.matcher(text).find()) {
        pathsBehind(text).forEach(path -> reads.add(new Read(path, Use.RUN)));
      }
      // After a program's name, the other words of a list are its arguments.
      if (!text.matches("[^=]*+= *+\\[\\s*+[\"'].*")) {
        namesIn(text)
            .filter(seen::add)
            .forEach(name -> pending.addAll(definitions.getOrDefault(name, List.of())));
      }
    }
  }

  /** The paths in a statement, and in the definitions of its variables that only build a path. */
  private Stream<String> pathsBehind(String statement) {
    return Stream.concat(
            Stream.of(statement),
            namesIn(statement)
                .distinct()
                .limit(MAX_NAMES)
                .flatMap(name -> definitions.getOrDefault(name, List.of()).stream().limit(5))
                .filter(definition -> !READS.matcher(definition).find()))
        .flatMap(ProgramReads::pathsIn);
  }

  /** Each may be only the end of a path. A pattern gets the folder that is named before it. */
  private static Stream<String> pathsIn(String statement) {
    List<String> paths = new ArrayList<>();
    String previous = "";
    for (String text : stringsIn(statement).toList()) {
      if (text.matches("[^\\s:]++")) {
        boolean needsFolder = text.startsWith("*") && previous.matches("[\\w./-]++");
        paths.add(
            DataFiles.ANY_FOLDER
                + (needsFolder ? previous + "/" : "")
                + text.replaceFirst("^.*}/?", ""));
      }
      previous = text;
    }
    return paths.stream();
  }

  private static Stream<String> stringsIn(String text) {
    return STRING
        .matcher(text)
        .results()
        .map(found -> text.substring(found.start() + 1, found.end() - 1));
  }

  /** Outside strings, unless those fill in values. */
  private static Stream<String> namesIn(String text) {
    String code =
        STRING.matcher(text).replaceAll(string -> string.group().contains("{") ? "$0" : " ");
    return NAME.matcher(code)
        .results()
        .map(MatchResult::group)
        .filter(name -> !name.equals("self") && !name.equals("this"));
  }
}
