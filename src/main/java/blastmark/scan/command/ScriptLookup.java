package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.scan.model.agent.CommandUse;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the repository's scripts behind a path, and follows them. */
final class ScriptLookup {
  /** The folders that hold interpreters: {@code /usr/bin/}, {@code .venv/bin/}, {@code ./}. */
  static final Pattern OPEN_FOLDER =
      Pattern.compile("(?i)|[./]++|[/~].*|\\w:.*|.*(?:\\.bin|env/bin|env/scripts|vendor/bin)/");

  /** A fixed script behind a wildcard for its folder: {@code /scripts/report.sh} follows it. */
  private static final Pattern IN_ANY_FOLDER =
      Pattern.compile(Marks.FREE + "/((?:[\\w.-]++/)*+[\\w-]++\\.\\w++)" + Marks.FREE + "?");

  /** {@code iex (New-Object Net.WebClient).DownloadString(..)}. */
  static final Pattern RUNS_WEB_CLIENT =
      Pattern.compile(
          "(?im)(?:^|;)[ \\t]*+(?:iex|invoke-expression)[ (]++[^;\\n]{0,80}\\.downloadstring\\b");

  /**
   * A script of more commands than this, which other scripts start in many ways, is read for the
   * first few of them. After that it is read once for each subcommand.
   */
  private static final int LARGE_SCRIPT = 150;

  /** {@code check.sh} or {@code notify.mjs}. */
  private static final Pattern SCRIPT_ENDING = Pattern.compile(".+\\.(?:sh|ps1|py|[cm]?[jt]s|rb)");

  /** {@code http.Post(}, {@code ->post(}, {@code "POST"} or {@code CURLOPT_POST}. */
  private static final Pattern POSTS =
      Pattern.compile("[.>:][Pp]ost(?:Form|Async)?\\(|[\"']POST[\"']|CURLOPT_POST|MethodPost");

  /** The start of {@code "https://example.com"}. */
  private static final Pattern OTHER_HOST =
      Pattern.compile("[\"']https?://(?!localhost|127\\.)\\w");

  private static final int MANY_TESTS = 10;

  private final Search search;
  private final RepositoryFiles files;

  ScriptLookup(Search search) {
    this.search = search;
    files = search.files();
  }

  /** Follows each script of the repository whose path starts this way. */
  void startingWith(String start, @Nullable Dialect dialect, Trail trail) throws UnreadableFile {
    boolean isFolder = start.endsWith("/");
    boolean isPath = dialect != null || start.contains("/");
    boolean isFound = false;
    for (String path : isPath ? WrittenPaths.candidates(start, trail) : List.<String>of()) {
      String prefix = isFolder && !path.isEmpty() ? path + "/" : path;
      Map<Boolean, List<String>> isTest =
          files.finder().startingWithOrLinked(prefix).stream()
              .collect(Collectors.partitioningBy(CodeFiles::isTest));
      isFound |= isTest.values().stream().anyMatch(scripts -> !scripts.isEmpty());
      each(isTest.getOrDefault(false, List.of()), prefix, trail);
      List<String> tests = isTest.getOrDefault(true, List.of());
      // A large suite can be most of the text, and mostly starts the scripts above on its fixtures.
      boolean addsLittle =
          tests.size() > MANY_TESTS
              && search.results().stream()
                  .anyMatch(found -> found.use().effect().severity() == Severity.HIGH);
      each(addsLittle ? List.of() : tests, prefix, trail);
    }
    String name = Programs.fileName(start);
    String shown =
        name.isEmpty() || dialect != null ? "a script of the repository" : Names.program(name);
    CommandUse.Detail why =
        isPath
            ? (isFound ? CommandUse.Detail.OWN_SCRIPT : CommandUse.Detail.MISSING)
            : CommandUse.Detail.NONE;
    search.unknown(shown, name, true, why, trail);
  }

  private void each(List<String> scripts, String prefix, Trail trail) throws UnreadableFile {
    for (String script : scripts) {
      Trail typed = trail.typing(script.substring(prefix.length()) + " ");
      Optional<SourceFile> file = files.finder().first(List.of(script));
      if (file.isEmpty() || !follow(file.get(), null, List.of(Marks.FREE), typed)) {
        search.guess(script, Programs.fileName(script), typed);
      }
    }
  }

  /**
   * The file that a shell or an interpreter is given.
   *
   * @param dialect null for a language that is not read
   */
  void argument(
      String program, String path, @Nullable Dialect dialect, List<String> arguments, Trail trail)
      throws UnreadableFile {
    String start = Marks.fixedStart(path);
    // In `bash */a.sh` the wildcard can be `-c code`. `source` has no such option.
    boolean mayBeAnOption = start.isEmpty() && !List.of("source", ".").contains(program);
    Matcher inAnyFolder = IN_ANY_FOLDER.matcher(path);
    if (search.isDownloaded(path) || path.matches("https?://.*")) {
      search.runsDownload(program, trail);
    } else if (dialect != null && Marks.isInputCode(path)) {
      search.anyCommand(program, trail);
    } else if (inAnyFolder.matches() && !mayBeAnOption) {
      search.found(program, CommandEffect.CAN_RUN_CODE, trail);
      argument(program, inAnyFolder.group(1), dialect, arguments, trail);
    } else if (Marks.isChosen(path)
        && OPEN_FOLDER.matcher(start).matches()
        && !start.matches(".*\\w\\.\\w++")) {
      search.anyCommand(program, trail);
    } else if (Marks.isChosen(path)) {
      startingWith(start, Dialect.POSIX, trail);
    } else if (!(dialect != null && file(path, dialect, arguments, trail))
        && !(dialect == null
            && isProgramsOwnScript(path)
            && search.programs().known(Programs.name(path), arguments, Input.NONE, trail))) {
      boolean isRead =
          dialect == null && code(WrittenPaths.candidates(path, trail), arguments, trail);
      // An argument is shown only if it is a file's name, since it could be a misplaced secret.
      String name = Programs.fileName(path);
      boolean isFile =
          Names.guess(name).isPresent()
              || files.finder().first(WrittenPaths.candidates(path, trail)).isPresent();
      String shown = isFile ? Names.program(name) : "a script for " + program;
      if (!isRead
          && !path.contains("$(")
          && name.matches("[\\w.-]++")
          && !name.startsWith(".env")) {
        search.notJudged(
            SCRIPT_ENDING.matcher(name).matches() ? Names.program(name) : shown, trail);
      }
      search.unknown(
          shown,
          name,
          arguments.stream().anyMatch(Marks::isChosen),
          whyUnknown(path, trail),
          trail);
    }
  }

  /** {@code ./run} or {@code check.sh}, unlike a program that is installed somewhere. */
  static boolean looksLikeAScript(String path) {
    return SCRIPT_ENDING.matcher(path).matches()
        || (path.contains("/")
            && !OPEN_FOLDER.matcher(path.substring(0, path.lastIndexOf('/') + 1)).matches())
        || path.startsWith("./");
  }

  CommandUse.Detail whyUnknown(String path, Trail trail) throws UnreadableFile {
    return files.finder().first(WrittenPaths.candidates(path, trail)).isPresent()
        ? CommandUse.Detail.OWN_SCRIPT
        : CommandUse.Detail.MISSING;
  }

  /** {@code artisan} or {@code bin/rails} is that program, while {@code cmd/mail} is not mail. */
  private static boolean isProgramsOwnScript(String path) {
    return path.endsWith("manage.py") || path.matches("(?:\\./)?[^/]++|(?:.*/)?\\.?bin/[^/]++");
  }

  /** Returns whether the repository has it as a shell script. */
  boolean file(String path, @Nullable Dialect dialect, List<String> arguments, Trail trail)
      throws UnreadableFile {
    boolean followed = false;
    for (SourceFile file : files.finder().matching(WrittenPaths.candidates(path, trail))) {
      followed |= follow(file, dialect, arguments, trail);
    }
    return followed;
  }

  private boolean follow(SourceFile file, @Nullable Dialect dialect, List<String> given, Trail from)
      throws UnreadableFile {
    Optional<Script> script = files.script(file, dialect);
    if (script.isEmpty()) {
      code(List.of(file.path()), given, from);
      return false;
    }
    boolean isGeneral =
        script.get().all().size() > LARGE_SCRIPT
            && !from.isDirect()
            && files.followed().hasManyWays(file, List.of(given, from.folders()));
    List<String> arguments = isGeneral ? general(given) : given;
    search.inScript(
        file.path(),
        arguments,
        isGeneral ? from.inProject() : from,
        (inner, inside) -> {
          if (file.name().endsWith(".ps1") && RUNS_WEB_CLIENT.matcher(files.text(file)).find()) {
            inner.runsDownload("iex", inside);
          }
          inner.script(script.get(), arguments, inside);
        });
    return true;
  }

  /** The subcommand or the first option, and then arguments that rule out no branch. */
  private static List<String> general(List<String> arguments) {
    Stream<String> subcommand =
        arguments.stream()
            .limit(1)
            .filter(word -> Names.isSubcommand(word.replaceFirst("^--?", "")));
    List<String> rest =
        arguments.stream().anyMatch(Marks::isChosen)
            ? List.of(Marks.FREE)
            : Collections.nCopies(3, "${ARGUMENT}");
    return Stream.concat(subcommand, rest.stream()).toList();
  }

  /**
   * Follows the first of these paths that exists, as a script in another language. Returns whether
   * that language is one that is read.
   */
  boolean code(List<String> paths, List<String> arguments, Trail trail) throws UnreadableFile {
    Optional<SourceFile> file =
        search.origin() == Search.Origin.OTHER ? Optional.empty() : files.finder().first(paths);
    if (file.isEmpty() || CodeFiles.isTest(file.get().path())) {
      return file.isPresent();
    }
    Optional<Language> language = files.languageOf(file.get());
    boolean isRun = search.output() != Output.SHOWN;
    search.inScript(
        file.get().path(),
        arguments,
        trail,
        (inner, inside) -> {
          if (language.isPresent()) {
            new CodeRun(
                    inner, search.codeFiles().file(file.get(), language.get(), isRun), arguments)
                .run(inside);
          } else if (isRun) {
            new PrintedCommands(inner).unseen(inside);
          } else if (search.origin() == Search.Origin.HOOK && seemsToPost(files.text(file.get()))) {
            inner.add(
                new CommandUse(
                    "a POST request",
                    inside.via(),
                    CommandEffect.SENDS,
                    Capability.WEB,
                    false,
                    true),
                inside);
          }
        });
    return language.isPresent();
  }

  /** For a language that is not read, only the words are left to go by. */
  private static boolean seemsToPost(String text) {
    return text.indexOf('\0') < 0 && POSTS.matcher(text).find() && OTHER_HOST.matcher(text).find();
  }

  /** Code that is written in the command line. */
  void inline(String text, Language language, List<String> arguments, Trail trail)
      throws UnreadableFile {
    boolean isRun = search.output() != Output.SHOWN;
    files.finder().dependOnFolder();
    new CodeRun(
            search,
            search.codeFiles().inline(text, language, trail.folders().get(0), isRun),
            arguments)
        .run(trail);
  }

  /** Whether the path leads to a script in a language that is read. */
  boolean isReadable(String path, Trail trail) throws UnreadableFile {
    Optional<SourceFile> file = files.finder().first(WrittenPaths.candidates(path, trail));
    return file.isPresent() && files.languageOf(file.get()).isPresent();
  }
}
