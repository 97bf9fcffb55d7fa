package blastmark.scan.fingerprint;

import blastmark.common.shell.AbsolutePaths;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.common.text.Characters;
import blastmark.scan.command.TaskScripts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a command or a shell script may start.
 *
 * @param packageScripts names in the {@code scripts} of a {@code package.json}
 * @param launches the commands that find code by a rule of their own, such as {@code make serve}
 * @param workspaces the packages that a package manager is told to run those scripts in
 * @param folders those that its commands change to, or look for code in
 * @param names the names in the text's paths, which may be the folders of a {@link Kind#PARTIAL}
 *     call
 */
record Calls(
    List<Call> files,
    List<String> packageScripts,
    List<Launch> launches,
    List<String> workspaces,
    List<String> folders,
    Set<String> names,
    Reads reads) {
  /** An interpreter, a task runner or Compose, and the words after it. */
  record Launch(String program, List<String> arguments) {}

  /** How much a call's path says. */
  enum Kind {
    RELATIVE,
    ABSOLUTE,
    /** Only its end is written out, as in {@code $DIR/a.sh}. A star stands for any name. */
    PARTIAL
  }

  /** Why a file is taken for code. */
  enum Evidence {
    EXTENSION,
    /** It stands where a program does, or after a shell or an interpreter. */
    POSITION,
    /** None, so it must open with #!. */
    NONE
  }

  /**
   * A file.
   *
   * @param paths the relative paths that it may have, likeliest first
   */
  record Call(List<String> paths, Kind kind, Evidence evidence) {}

  static final Calls NONE =
      new Calls(List.of(), List.of(), List.of(), List.of(), List.of(), Set.of(), Reads.NONE);

  /** {@code ${workspaceFolder}}, {@code $CLAUDE_PROJECT_DIR} or {@code $(dirname "$0")}. */
  private static final Pattern PROJECT_FOLDER =
      Pattern.compile(
          "\\$\\{?(?:workspace(?:Folder|Root)|\\w{0,80}(?:PROJECT_DIR|PLUGIN_ROOT)|PWD|PSScriptRoot)(?::-[^}]{0,80})?}?|\\$\\((?:pwd|git rev-parse --show-toplevel|dirname [^)]{1,40})\\)");

  /** Finds the path in {@code --require=./a.js}, or in a line that is passed on as one word. */
  static final Pattern WITHIN_A_WORD = Pattern.compile("[\\s=\"'`(),;&|<>]++");

  /** {@code bin/start.sh}. */
  static final Pattern PROGRAM =
      Pattern.compile("[^$]+\\.(?:(?:ba|z)?sh|[cm]?[jt]sx?|py|rb|p[lm]|php|lua|go|ps1|cmd|bat)");

  /** {@code $DIR} or {@code ${name:-a}}. */
  private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\w++|\\{[^{}]*+})");

  /** The folders up to the last that is computed: the first two of {@code a/$b/c/d.sh}. */
  private static final Pattern COMPUTED_FOLDERS = Pattern.compile("^.*[*$)][^/]*+/");

  /** Secrets, which may be rotated, and {@code .venv/bin/python}, which is installed. */
  private static final Pattern NOT_OWN_CODE =
      Pattern.compile("(?:^|/)(?:[^/]*\\.env(?:\\.[^/]*+)?$|\\.?v?env/|node_modules/)");

  /** Each runs its first operand as code, whatever that is called. */
  private static final Pattern RUNS_A_FILE =
      Pattern.compile("(?:ba|z|da|k|fi)?sh|source|\\.|node|python[\\d.]*+|ruby|perl|php|pwsh|lua");

  /** What may stand before a program: {@code exec}, {@code A=b}, {@code -u}, {@code 30}. */
  static final Pattern BEFORE_A_PROGRAM =
      Pattern.compile(
          "exec|env|sudo|nohup|time|timeout|nice|command|cmd|/c|-.*+|\\d++s?|\\w++=.*+");

  private static final Set<String> BEFORE_A_WORKSPACE =
      Set.of("--filter", "-F", "--workspace", "-w", "workspace");

  /** {@code bin/start}. */
  private static final Pattern NO_EXTENSION = Pattern.compile("[\\w./-]*/[\\w-]++");

  /** A backslash as in {@code .\bin\start.ps1}, which a POSIX shell would drop. */
  private static final Pattern WINDOWS_SEPARATOR = Pattern.compile("\\\\(?=[\\w.])");

  private static final Set<String> PACKAGE_MANAGERS = Set.of("npm", "pnpm", "yarn", "bun");

  /** Each runs a script of a {@code package.json} by its name, as {@code node --run} does. */
  private static final Set<String> SCRIPT_RUNNERS =
      Set.of(
          "npm", "pnpm", "yarn", "bun", "--run", "deno", "turbo", "run-s", "run-p", "npm-run-all");

  /** {@code .venv/bin/shop}, which the project may have installed from its own code. */
  private static final Pattern IN_A_VIRTUAL_ENVIRONMENT =
      Pattern.compile("(?:.*/)?\\.?v?env/(?:bin|Scripts)/[\\w.-]++");

  private static final Set<String> BEFORE_A_FOLDER =
      Set.of("cd", "pushd", "--directory", "--project", "--prefix", "--cwd", "-C", "PYTHONPATH");

  /** {@code tools/server} or {@code ./..}. */
  private static final Pattern RELATIVE_FOLDER = Pattern.compile("[\\w.][\\w./@ -]{0,200}+");

  private static final int MAX_FOLDERS = 40;
  private static final int MAX_PATH = 1024;
  private static final int MAX_ARGUMENTS = 100;
  private static final int MAX_PARSED = 128 * 1024;

  /** A line with a path or a package manager in it, such as {@code sh a.sh} or {@code yarn x}. */
  private static final Pattern MAY_CALL =
      Pattern.compile(
          "[./\\\\]|sh |npm|yarn|bun|python|uv |make|compose|cargo|mvn|gradle|java|dotnet");

  static Calls in(String script) {
    if (script.length() <= MAX_PARSED) {
      Script parsed = Script.read(fromProject(script), Dialect.POSIX);
      return of(CommandWords.of(parsed)).reading(ShellReads.in(parsed, false));
    }
    // Parsing this much takes seconds.
    return inPlainLines(script);
  }

  /** Plain splitting also takes messages for calls, which at worst hashes a file too many. */
  static Calls inPlainLines(String script) {
    List<List<String>> lines =
        script
            .lines()
            .filter(MAY_CALL.asPredicate())
            .map(String::strip)
            .filter(line -> !line.startsWith("#"))
            .map(line -> List.of(WITHIN_A_WORD.split(fromProject(line.replace("\"", "")))))
            .toList();
    return of(lines).reading(Reads.named(lines.stream().flatMap(List::stream), true));
  }

  static Calls of(List<List<String>> commands) {
    List<String> words =
        commands.stream()
            .flatMap(List::stream)
            .filter(word -> word.length() <= MAX_PATH)
            .distinct()
            .toList();
    Set<String> run = commands.stream().flatMap(Calls::runBy).collect(Collectors.toSet());
    return new Calls(
        words.stream().flatMap(word -> callsIn(word, run.contains(word))).toList(),
        commands.stream().flatMap(Calls::packageScripts).distinct().toList(),
        commands.stream().flatMap(Calls::launches).distinct().toList(),
        commands.stream().flatMap(Calls::workspaces).distinct().toList(),
        folders(commands),
        namesIn(words),
        Reads.NONE);
  }

  /** A folder may lie in the one before, as in {@code cd tools; cd server}. */
  private static List<String> folders(List<List<String>> commands) {
    Set<String> folders = new LinkedHashSet<>();
    String last = "";
    for (List<String> words : commands) {
      for (int i = 1; i < words.size() && folders.size() < MAX_FOLDERS; i++) {
        String folder = words.get(i);
        if (BEFORE_A_FOLDER.contains(words.get(i - 1))
            && RELATIVE_FOLDER.matcher(folder).matches()) {
          folders.addAll(List.of(folder, last + folder));
          last = folder + "/";
        }
      }
    }
    return List.copyOf(folders);
  }

  /** In a config, {@code *.py} is what a linter is given, and the folder is a whole project. */
  Calls withoutWildcards() {
    return new Calls(
        files.stream().filter(call -> !call.paths().get(0).contains("*")).toList(),
        packageScripts,
        launches,
        workspaces,
        folders,
        names,
        reads);
  }

  Calls reading(Reads data) {
    return new Calls(files, packageScripts, launches, workspaces, folders, names, data);
  }

  /** With more files, and the words that may name their folders. */
  Calls plus(Stream<Call> more, List<String> words) {
    return new Calls(
        Stream.concat(files.stream(), more).distinct().toList(),
        packageScripts,
        launches,
        workspaces,
        folders,
        Stream.concat(names.stream(), namesIn(words).stream()).collect(Collectors.toSet()),
        reads);
  }

  private static Set<String> namesIn(List<String> words) {
    return words.stream().flatMap(word -> Stream.of(word.split("/"))).collect(Collectors.toSet());
  }

  /** The words that are run as files: the program if it is a path, and an interpreter's operand. */
  private static Stream<String> runBy(List<String> words) {
    List<String> run = new ArrayList<>();
    boolean isProgram = true;
    boolean isOperand = false;
    String previous = "";
    for (String word : words) {
      // An assignment's name and value follow it as words of their own.
      if (previous.contains("=") && previous.contains(word)) {
        continue;
      }
      previous = word;
      if (word.length() <= MAX_PATH && !BEFORE_A_PROGRAM.matcher(word).matches()) {
        if (isOperand || (isProgram && word.contains("/"))) {
          run.add(word);
        }
        // Elsewhere, a dot is a folder.
        isOperand =
            word.equals(".") ? isProgram : RUNS_A_FILE.matcher(Programs.name(word)).matches();
        isProgram = false;
      } else if (word.equals("-m") || word.equals("-n") || word.equals("-")) {
        isOperand = false;
      }
    }
    return run.stream().filter(word -> !NOT_OWN_CODE.matcher(word).find());
  }

  private static Stream<Call> callsIn(String word, boolean isRun) {
    List<String> endings = AbsolutePaths.possibleEndings(word);
    if (!endings.isEmpty() && !endings.get(0).matches(".*[*$].*")) {
      return call(endings, Kind.ABSOLUTE, isRun);
    } else if (word.contains("$") || word.contains("*")) {
      return partial(VARIABLE.matcher(word).replaceAll("*"), isRun);
    }
    return word.startsWith("/") ? Stream.empty() : call(List.of(word), Kind.RELATIVE, isRun);
  }

  /** For a path with a star for each part that is computed. */
  static Stream<Call> partial(String path, boolean isRun) {
    String end = writtenEnd(path);
    boolean isScript = PROGRAM.matcher(end).matches();
    if (end.isEmpty() || (end.contains("*") && !isScript) || NOT_OWN_CODE.matcher(path).find()) {
      return Stream.empty();
    }
    return isScript || isRun || NO_EXTENSION.matcher("./" + end).matches()
        ? Stream.of(new Call(List.of(end), Kind.PARTIAL, evidence(end, isRun)))
        : Stream.empty();
  }

  /** What follows the last folder that is computed. */
  static String writtenEnd(String path) {
    return COMPUTED_FOLDERS.matcher(path).replaceFirst("").replaceFirst("^(?:\\.{0,2}/)++", "");
  }

  private static Stream<Call> call(List<String> paths, Kind kind, boolean isRun) {
    String path = paths.get(0);
    Evidence evidence = evidence(path, isRun);
    return evidence != Evidence.NONE || NO_EXTENSION.matcher(path).matches()
        ? Stream.of(new Call(paths, kind, evidence))
        : Stream.empty();
  }

  private static Evidence evidence(String path, boolean isRun) {
    return PROGRAM.matcher(path).matches()
        ? Evidence.EXTENSION
        : isRun ? Evidence.POSITION : Evidence.NONE;
  }

  /** Whether a command that starts with this word may lead to the repository's code. */
  static boolean mayStartCode(String word) {
    String program = Programs.name(word);
    return word.contains("/")
        || findsCode(program)
        || PACKAGE_MANAGERS.contains(program)
        || RUNS_A_FILE.matcher(program).matches()
        || Set.of("cd", "docker", "env").contains(program);
  }

  private static Stream<String> workspaces(List<String> words) {
    return IntStream.range(1, words.size())
        .filter(i -> BEFORE_A_WORKSPACE.contains(words.get(i - 1)))
        .mapToObj(words::get);
  }

  /** Any word may be the program, since another such as {@code env} or {@code npx} can start it. */
  private static Stream<Launch> launches(List<String> words) {
    return IntStream.range(0, words.size())
        .filter(i -> words.get(i).length() <= MAX_PATH)
        .boxed()
        .flatMap(i -> launch(words.subList(i, Math.min(words.size(), i + MAX_ARGUMENTS))));
  }

  private static Stream<Launch> launch(List<String> words) {
    String program = Programs.name(words.get(0));
    List<String> rest = words.subList(1, words.size());
    if (findsCode(program)) {
      return Stream.of(new Launch(program, rest));
    } else if (PACKAGE_MANAGERS.contains(program) && rest.indexOf("exec") == 0) {
      return Stream.of(new Launch("npx", rest.subList(1, rest.size())));
    }
    return words.get(0).contains("env/") && IN_A_VIRTUAL_ENVIRONMENT.matcher(words.get(0)).matches()
        ? Stream.of(new Launch("uv", List.of(program)))
        : Stream.empty();
  }

  private static boolean findsCode(String program) {
    return EntryPoints.isInterpreter(program)
        || TaskScripts.isRunner(program)
        || CompiledProjects.isRunner(program)
        || ComposeServices.isCompose(program);
  }

  /** Turns each client's spelling of the project's folder into a dot. */
  static String fromProject(String text) {
    if (!Characters.hasAny(text, "$\\")) {
      return text;
    }
    return WINDOWS_SEPARATOR.matcher(PROJECT_FOLDER.matcher(text).replaceAll(".")).replaceAll("/");
  }

  /** Any later word may be the script's name, since flags and their values can come first. */
  private static Stream<String> packageScripts(List<String> words) {
    if (words.stream().noneMatch(word -> SCRIPT_RUNNERS.stream().anyMatch(word::contains))) {
      return Stream.empty();
    }
    return words.stream()
        .dropWhile(word -> !SCRIPT_RUNNERS.contains(Programs.name(word)))
        .skip(1)
        .takeWhile(word -> !word.equals("--"))
        .filter(word -> !word.startsWith("-"))
        .flatMap(name -> Stream.of(name, "pre" + name, "post" + name));
  }
}
