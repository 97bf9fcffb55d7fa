package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.command.Tasks.Format;
import blastmark.scan.command.Tasks.Task;
import blastmark.scan.tree.FileTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The text of what a task runner such as {@code make} would run. Threads may share this. */
public final class TaskScripts {
  private static final Map<String, Format> FORMATS =
      Map.of(
          "make", Format.MAKE,
          "gmake", Format.MAKE,
          "just", Format.JUST,
          "task", Format.TASKFILE,
          "deno", Format.DENO,
          "mise", Format.MISE,
          "composer", Format.COMPOSER);

  private static final Set<String> BEFORE_THE_FILE =
      Set.of("-f", "--file", "--makefile", "--justfile", "--taskfile");

  private final RepositoryFiles files;
  private final Budget budget;

  public TaskScripts(FileTree tree, Budget budget) {
    this.files = new RepositoryFiles(tree, budget);
    this.budget = budget;
  }

  public static boolean isRunner(String program) {
    return FORMATS.containsKey(program);
  }

  /**
   * The script of each task that the arguments name, and of those that it needs, by a name such as
   * {@code Makefile#serve}. A file in which no task is understood is given whole.
   */
  public Map<String, String> runBy(String program, List<String> arguments, String folder)
      throws UnreadableFile {
    return runBy(program, arguments, folder, List.of());
  }

  /** As above, with the {@code NAME=value} words that override a Makefile's own variables. */
  public synchronized Map<String, String> runBy(
      String program, List<String> arguments, String folder, List<String> overrides)
      throws UnreadableFile {
    Format format = FORMATS.get(program);
    Optional<SourceFile> file =
        format == null ? Optional.empty() : files.finder().first(paths(format, arguments, folder));
    if (format == null || file.isEmpty()) {
      return Map.of();
    }
    RepositoryFiles.TaskReader reader =
        format == Format.MAKE
            ? (makefile, others) -> Makefile.read(makefile, others, overrides)
            : format.reader;
    Tasks tasks = files.tasks(file.get(), overrides, reader).orElse(null);
    Map<String, String> scripts = tasks == null ? Map.of() : scripts(tasks, arguments);
    return scripts.isEmpty() && format == Format.MAKE
        ? Map.of(file.get().path(), file.get().text())
        : scripts;
  }

  private static List<String> paths(Format format, List<String> arguments, String folder) {
    List<String> named =
        IntStream.range(1, arguments.size())
            .filter(i -> BEFORE_THE_FILE.contains(arguments.get(i - 1)))
            .mapToObj(arguments::get)
            .toList();
    return (named.isEmpty() ? format.fileNames : named)
        .stream()
            .flatMap(name -> Optional.ofNullable(WrittenPaths.join(folder, name)).stream())
            .toList();
  }

  private Map<String, String> scripts(Tasks tasks, List<String> arguments) throws UnreadableFile {
    Deque<String> pending =
        new ArrayDeque<>(arguments.stream().filter(tasks.byName()::containsKey).toList());
    boolean namesATask =
        IntStream.range(0, arguments.size())
            .anyMatch(
                i ->
                    arguments.get(i).matches("[\\w:][\\w:-]*+")
                        && (i == 0 || !arguments.get(i - 1).startsWith("-")));
    if (pending.isEmpty() && !namesATask) {
      pending.add(tasks.byDefault());
    }
    Map<String, String> scripts = new TreeMap<>();
    while (!pending.isEmpty()) {
      budget.spend(Work.COMPARISON, 1);
      String name = pending.remove();
      Task task = tasks.byName().get(name);
      String key = tasks.file() + "#" + name.replace('/', ':');
      if (task != null && scripts.putIfAbsent(key, task.script()) == null) {
        pending.addAll(task.others());
      }
    }
    return scripts;
  }
}
