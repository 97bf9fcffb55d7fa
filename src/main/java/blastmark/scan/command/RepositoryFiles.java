package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.io.Work;
import blastmark.common.shell.AbsolutePaths;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.code.Folders;
import blastmark.scan.tree.FileTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the scripts and task files that commands name, and reads each once. */
final class RepositoryFiles {
  /** All up to the last variable, as in {@code $(dirname "$0")/} or {@code ${ROOT:-.}/}. */
  private static final Pattern UNKNOWN_FOLDER = Pattern.compile("(?s)^.*(?:[)}`%]|\\$[\\w:]++)/++");

  /** {@code #!/usr/bin/env bash}, with the interpreter in group 1. */
  private static final Pattern SHEBANG =
      Pattern.compile("#! *+(?:\\S*/env ++(?:-\\S++ ++)*+)?(?:\\S*/)?(\\S++)");

  private static final Pattern SHELL = Pattern.compile("(?:ba|z|da|a|k)?sh");
  private static final Pattern SCRIPT_NAME =
      Pattern.compile("[^.]++|.*\\.(?:sh|bash|zsh|ps1|cmd|bat)");

  private static final int FEW_WAYS = 4;

  /** Reads a task file, such as a Makefile. */
  interface TaskReader {
    Tasks read(SourceFile file, RepositoryFiles files) throws UnreadableFile;
  }

  private final FileTree tree;
  private final Budget budget;
  private final Map<String, Optional<SourceFile>> files = new HashMap<>();
  private final Map<String, Optional<Script>> scripts = new HashMap<>();
  private final Map<String, Optional<Tasks>> tasks = new HashMap<>();
  private final Map<String, Script> lines = new HashMap<>();
  private final Map<List<Object>, ScriptOutline> outlines = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, List<SourceFile>> byName = new HashMap<>();
  private final Map<List<Object>, List<Search.Found>> followed = new HashMap<>();
  private final Map<String, Set<List<Object>>> ways = new HashMap<>();
  private @Nullable List<String> listed;
  private long lookUps;

  RepositoryFiles(FileTree tree, Budget budget) {
    this.tree = tree;
    this.budget = budget;
  }

  /**
   * The paths in the repository that a written path may mean. One that starts with a variable is
   * tried from the file that it is written in, and from each folder above that. An absolute one is
   * tried by its endings.
   */
  static List<String> candidates(String written, Trail trail) {
    String path = Marks.withoutInput(written).replace('\\', '/');
    List<String> endings = AbsolutePaths.endings(path);
    if (!endings.isEmpty()) {
      return endings.stream()
          .flatMap(
              end ->
                  Stream.concat(trail.folders().stream(), Stream.of(""))
                      .map(folder -> join(folder, end)))
          .filter(Objects::nonNull)
          .distinct()
          .toList();
    }
    Matcher unknown = UNKNOWN_FOLDER.matcher(path);
    boolean fromVariable = unknown.find();
    String rest = fromVariable ? path.substring(unknown.end()) : path;
    if (rest.startsWith("/") || rest.startsWith("~") || rest.contains("$") || rest.contains(":")) {
      return List.of();
    }
    Stream<String> beside = Folders.upFrom(Folders.folderOf(trail.file())).stream();
    Stream<String> folders =
        fromVariable
            ? Stream.concat(beside, trail.folders().stream())
            : Stream.concat(trail.folders().stream(), trail.isDirect() ? Stream.empty() : beside);
    return folders.map(folder -> join(folder, rest)).filter(Objects::nonNull).distinct().toList();
  }

  /** Null if the path leaves the repository. */
  static @Nullable String join(String folder, String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : (folder + "/" + path).split("/", -1)) {
      if (name.equals("..") && names.pollLast() == null) {
        return null;
      } else if (!name.isEmpty() && !name.equals(".") && !name.equals("..")) {
        names.addLast(name);
      }
    }
    return String.join("/", names);
  }

  /** Grows whenever an answer depends on the repository's files. */
  long lookUps() {
    return lookUps;
  }

  /** Notes that an answer may depend on the files, though they were not looked up here. */
  void dependOnFolder() {
    lookUps++;
  }

  /** What each script was found to do, by all that the answer depends on. */
  Map<List<Object>, List<Search.Found>> followed() {
    return followed;
  }

  /** Notes one way to start a script, and returns whether it comes after the first few. */
  boolean hasManyWays(SourceFile script, List<Object> way) {
    Set<List<Object>> known = ways.computeIfAbsent(script.path(), path -> new HashSet<>());
    if (known.size() < FEW_WAYS) {
      known.add(way);
    }
    return !known.contains(way);
  }

  Optional<SourceFile> first(List<String> paths) throws UnreadableFile {
    lookUps++;
    for (String path : paths) {
      if (!files.containsKey(path)) {
        budget.spend(Work.PATH, 1);
        files.put(path, path.isEmpty() ? Optional.empty() : tree.file(path));
      }
      Optional<SourceFile> file = files.getOrDefault(path, Optional.empty());
      if (file.isPresent()) {
        return file;
      }
    }
    return Optional.empty();
  }

  /**
   * Empty if it is in another language, or is no text.
   *
   * @param dialect that of the shell which is given the file; null if the file is run by itself
   */
  Optional<Script> script(SourceFile file, @Nullable Dialect dialect) throws UnreadableFile {
    String key = dialect + ":" + file.path();
    if (!scripts.containsKey(key)) {
      scripts.put(key, tolerantly(() -> readScript(file, dialect)).flatMap(script -> script));
    }
    return scripts.getOrDefault(key, Optional.empty());
  }

  private Optional<Script> readScript(SourceFile file, @Nullable Dialect given)
      throws UnreadableFile {
    String text = file.code(Limits.FILE_BYTES);
    Dialect dialect = given == null ? dialectOf(file.name(), text) : given;
    return dialect == null ? Optional.empty() : Optional.of(line(Marks.without(text), dialect));
  }

  private static @Nullable Dialect dialectOf(String name, String text) {
    Matcher shebang = SHEBANG.matcher(text);
    if (name.endsWith(".ps1")) {
      return Dialect.POWERSHELL;
    } else if (shebang.lookingAt()) {
      return SHELL.matcher(shebang.group(1)).matches() ? Dialect.POSIX : null;
    } else if (name.endsWith(".cmd") || name.endsWith(".bat")) {
      return Dialect.COMMAND_LINE;
    }
    boolean isText = text.indexOf('\0') < 0;
    return isText && SCRIPT_NAME.matcher(name).matches() ? Dialect.POSIX : null;
  }

  /** The language of a script that is not the shell's, by its name or its first line. */
  Optional<Language> languageOf(SourceFile file) throws UnreadableFile {
    Optional<Language> byName = Language.ofFile(file.name());
    Matcher shebang = SHEBANG.matcher(byName.isPresent() ? "" : text(file));
    return shebang.lookingAt() ? Language.ofInterpreter(shebang.group(1)) : byName;
  }

  /** Empty if it cannot be read. The caller is taken to search it once. */
  String text(SourceFile file) throws UnreadableFile {
    String text = texts.get(file.path());
    if (text == null) {
      text = tolerantly(() -> file.code(Limits.FILE_BYTES)).orElse("");
      texts.put(file.path(), text);
    }
    budget.spend(Work.SCRIPT_CHARACTER, text.length());
    return text;
  }

  /** Whether a file anywhere in the repository has such a name and such a text. Both have stars. */
  boolean anyFileHas(String name, String text) throws UnreadableFile {
    lookUps++;
    List<SourceFile> named =
        byName.computeIfAbsent(
            name, key -> tree.list(new Named(each -> Wildcard.matches(key, each))).files());
    for (SourceFile file : named) {
      if (Wildcard.matches("*" + text + "*", text(file))) {
        return true;
      }
    }
    return false;
  }

  /** A script's text, which many routes may pass through and several files may share. */
  Script line(String text, Dialect dialect) throws UnreadableFile {
    Script script = lines.get(dialect + text);
    if (script == null) {
      script = parse(text, dialect);
      lines.put(dialect + text, script);
    }
    return script;
  }

  ScriptOutline outline(Script script, boolean isEvaluated, CommandCatalog catalog)
      throws UnreadableFile {
    List<Object> key = List.of(script, isEvaluated);
    if (!outlines.containsKey(key)) {
      budget.spend(Work.COMPARISON, script.all().size());
    }
    return outlines.computeIfAbsent(key, any -> new ScriptOutline(script, isEvaluated, catalog));
  }

  private Script parse(String text, Dialect dialect) throws UnreadableFile {
    budget.spend(Work.SHELL_CHARACTER, text.length());
    Script script = Script.read(text, dialect);
    if (script.isTooDeep()) {
      throw UnreadableFile.tooLarge("a command or one of its scripts is nested too deeply");
    }
    return script;
  }

  /** Empty if the file is not valid, in which case its own program runs nothing from it. */
  Optional<Tasks> tasks(SourceFile file, TaskReader reader) throws UnreadableFile {
    return tasks(file, List.of(), reader);
  }

  /** As above, for a reader that is given variables from the command line. */
  Optional<Tasks> tasks(SourceFile file, List<String> variables, TaskReader reader)
      throws UnreadableFile {
    String key = file.path() + variables;
    if (!tasks.containsKey(key)) {
      budget.spend(
          Work.SHELL_CHARACTER,
          variables.isEmpty() ? 0 : tolerantly(file::text).orElse("").length());
      // A file that includes itself finds this.
      tasks.put(key, Optional.empty());
      tasks.put(key, tolerantly(() -> reader.read(file, this)));
    }
    return tasks.getOrDefault(key, Optional.empty());
  }

  /** The first of these paths that exists, or where they have a star, all scripts that fit. */
  List<SourceFile> matching(List<String> patterns) throws UnreadableFile {
    if (patterns.stream().noneMatch(pattern -> pattern.contains("*"))) {
      return first(patterns).stream().toList();
    }
    List<SourceFile> found = new ArrayList<>();
    for (int i = 0; i < patterns.size() && found.isEmpty(); i++) {
      String pattern = patterns.get(i);
      for (String path : startingWith(pattern.split("\\*", 2)[0])) {
        if (depth(path) == depth(pattern) && Wildcard.matches(pattern, path)) {
          first(List.of(path)).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static long depth(String path) {
    return path.chars().filter(letter -> letter == '/').count();
  }

  /** The package manifests under a folder. */
  List<String> manifestsUnder(String folder) throws UnreadableFile {
    return startingWith(folder.isEmpty() ? "" : folder + "/").stream()
        .filter(path -> path.endsWith("/package.json"))
        .toList();
  }

  /** The manifests and possible scripts whose paths start this way. Few scans need this walk. */
  List<String> startingWith(String start) throws UnreadableFile {
    lookUps++;
    if (listed == null) {
      listed =
          tree.list(new Named(RepositoryFiles::isScriptOrManifest)).files().stream()
              .map(SourceFile::path)
              .sorted()
              .toList();
    }
    int found = Collections.binarySearch(listed, start);
    List<String> paths =
        listed.subList(found < 0 ? -found - 1 : found, listed.size()).stream()
            .takeWhile(path -> path.startsWith(start))
            .toList();
    budget.spend(Work.SHELL_CHARACTER, paths.size() / 4);
    return paths;
  }

  /** As {@link #startingWith}, but also behind a link to a folder, which the walk passes over. */
  List<String> startingWithOrLinked(String start) throws UnreadableFile {
    String folder = Folders.folderOf(start);
    if (first(List.of(folder)).isEmpty() || !startingWith(folder + "/").isEmpty()) {
      return startingWith(start);
    }
    return byName
        .computeIfAbsent(
            folder + "/",
            key -> tree.list(new Named(RepositoryFiles::isScriptOrManifest, key)).files())
        .stream()
        .map(SourceFile::path)
        .filter(path -> path.startsWith(start))
        .toList();
  }

  private static boolean isScriptOrManifest(String name) {
    return name.equals("package.json")
        || name.endsWith(".mk")
        || SCRIPT_NAME.matcher(name).matches()
        || Language.ofFile(name).isPresent()
        || Names.guess(name).isPresent();
  }

  /**
   * @param linked a folder, with its slash, that may lie behind links
   */
  private record Named(Predicate<String> wanted, String linked) implements FileTree.Selection {
    Named(Predicate<String> wanted) {
      this(wanted, "");
    }

    @Override
    public boolean mayMatter(String name) {
      return wanted.test(name) || !linked.isEmpty();
    }

    @Override
    public boolean wantsFile(String path) {
      return wanted.test(path.substring(path.lastIndexOf('/') + 1));
    }

    @Override
    public boolean isConfigFolder(String path) {
      return linked.startsWith(path + "/");
    }
  }

  private interface Reading<T> {
    T read() throws UnreadableFile;
  }

  /** A folder, a dangling link or a broken file runs nothing. Only a limit hides what would run. */
  private <T> Optional<T> tolerantly(Reading<T> reading) throws UnreadableFile {
    try {
      return Optional.of(reading.read());
    } catch (UnreadableFile e) {
      if (e.isTooLarge() || budget.isSpent()) {
        throw e;
      }
      return Optional.empty();
    }
  }
}
