package blastmark.scan.command;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.command.Tasks.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the tasks of a {@code Taskfile.yml}. */
final class Taskfile {
  /** <code>{{.NAME}}</code>, or any other template. */
  private static final Pattern TEMPLATE = Pattern.compile("\\{\\{ *+\\.?([^{}]*?) *+}}");

  private static final int MAX_INCLUDED = 20_000;

  private Taskfile() {}

  static Tasks read(SourceFile file, RepositoryFiles files) throws UnreadableFile {
    Node root = file.yaml();
    Map<String, Task> tasks = new LinkedHashMap<>();
    root.get("tasks")
        .members()
        .forEach(
            (name, task) -> {
              Task read = task(task, root);
              tasks.put(name, read);
              task.get("aliases").texts().forEach(alias -> tasks.putIfAbsent(alias, read));
            });
    for (Map.Entry<String, Node> include : root.get("includes").members().entrySet()) {
      boolean isFlat = include.getValue().get("flatten").text().equals("true");
      String path = include.getValue().get("taskfile").or(include.getValue()).text();
      for (SourceFile other : files.finder().first(paths(file, path)).stream().toList()) {
        Tasks included = files.tasks(other, Taskfile::read).orElse(new Tasks("", Map.of(), ""));
        for (String name : included.byName().keySet()) {
          String call = "task -t '%s' '%s' -- \"$@\"".formatted(other.path(), name);
          tasks.putIfAbsent(
              isFlat ? name : include.getKey() + ":" + name,
              new Task(List.of(), Marks.without(call)));
        }
        if (tasks.size() >= MAX_INCLUDED) {
          throw UnreadableFile.tooLarge("a Taskfile includes too many tasks");
        }
      }
    }
    return new Tasks(file.path(), tasks, "default");
  }

  /** An include names a file, or the folder that has it. */
  private static List<String> paths(SourceFile from, String written) {
    Stream<String> names =
        written.matches("(?s).*\\.ya?ml")
            ? Stream.of(written)
            : Tasks.Format.TASKFILE.fileNames.stream().map(name -> written + "/" + name);
    return names
        .flatMap(name -> Stream.ofNullable(WrittenPaths.join(Folders.folderOf(from.path()), name)))
        .toList();
  }

  private static Task task(Node task, Node root) {
    Node commands = task.get("cmds").or(task.get("cmd")).or(task);
    List<Node> steps = commands.isList() ? commands.items() : List.of(commands);
    List<String> others =
        Stream.concat(
                task.get("deps").items().stream().map(dep -> dep.get("task").or(dep).text()),
                steps.stream().map(step -> step.get("task").text()))
            .toList();
    String script =
        steps.stream()
            .map(step -> step.get("cmd").or(step.get("defer")).or(step).text())
            .collect(Collectors.joining("\n"));
    String filled =
        TEMPLATE
            .matcher(script)
            .replaceAll(name -> Matcher.quoteReplacement(value(name.group(1), task, root)));
    return new Task(others, Marks.without(filled));
  }

  private static String value(String name, Node task, Node root) {
    Node value = task.get("vars", name).or(root.get("vars", name));
    return name.equals("CLI_ARGS") ? "$@" : value.isScalar() ? value.text() : "${TASK_VALUE}";
  }
}
