package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.io.Work;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.tree.FileTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the scripts and task files that commands name, each once. */
final class RepositoryFiles {
  /** {@code #!/usr/bin/env bash}, with the interpreter in group 1. */
  private static final Pattern SHEBANG =
      Pattern.compile("#! *+(?:\\S*/env ++(?:-\\S++ ++)*+)?(?:\\S*/)?(\\S++)");

  private static final Pattern SHELL = Pattern.compile("(?:ba|z|da|a|k)?sh");
  static final Pattern SCRIPT_NAME = Pattern.compile("[^.]++|.*\\.(?:sh|bash|zsh|ps1|cmd|bat)");

  /** Reads a task file, such as a Makefile. */
  interface TaskReader {
    Tasks read(SourceFile file, RepositoryFiles files) throws UnreadableFile;
  }

  private final FileFinder finder;
  private final FollowedScripts followed = new FollowedScripts();
  private final Budget budget;
  private final Map<String, Optional<Script>> scripts = new HashMap<>();
  private final Map<String, Optional<Tasks>> tasks = new HashMap<>();
  private final Map<String, Script> lines = new HashMap<>();
  private final Map<List<Object>, ScriptOutline> outlines = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();

  RepositoryFiles(FileTree tree, Budget budget) {
    this.finder = new FileFinder(tree, budget);
    this.budget = budget;
  }

  FileFinder finder() {
    return finder;
  }

  FollowedScripts followed() {
    return followed;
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
    for (SourceFile file : finder.named(name)) {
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
