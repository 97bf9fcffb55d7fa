package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Word;
import blastmark.scan.command.TaskScripts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the repository's shell scripts, and the tasks of npm, make and their like, that a step
 * runs.
 */
final class LocalScripts {
  private static final Set<String> PACKAGE_MANAGERS = Set.of("npm", "pnpm", "yarn", "bun");
  private static final int MAX_FOLDERS = 20;

  /** The {@code $DIR/} or {@code $(dirname "$0")/} that a path starts from. */
  private static final Pattern COMPUTED_FOLDER = Pattern.compile("(?s)^.*[$)][^/]*+/");

  /** {@code #!/bin/sh} or {@code #!/usr/bin/env bash}. */
  private static final Pattern SHELL_SHEBANG = Pattern.compile("#!.{0,80}\\b(?:ba|z|da|k)?sh\\b");

  /** The options by which a task runner is given its folder. */
  private static final Set<String> BEFORE_A_FOLDER =
      Set.of("-C", "--directory", "--dir", "-d", "--working-directory", "--prefix", "--cwd");

  /** A script, and the words that it is given. */
  record Called(String name, String text, Dialect dialect, List<Word> arguments) {}

  private final ToolSetup.Context context;

  /** Where a path may start: the step's folder, those that it changed to, those of its scripts. */
  private final Deque<String> folders = new ArrayDeque<>(List.of(""));

  private @Nullable Node pythonCommands;

  LocalScripts(RawStep step, ToolSetup.Context context) {
    this.context = context;
    addFolder(context.flow().withSlots(step.node().get("working-directory").text()));
  }

  /** Takes each of a step's commands in turn. */
  Optional<Called> calledBy(Command command) throws UnreadableFile {
    Invocation run = command.invocation();
    Optional<ShellCall> shell = run.shell();
    if (run.words().isEmpty()) {
      return Optional.empty();
    } else if (run.program().matches("cd|pushd") && !run.arguments().isEmpty()) {
      String target = run.arguments().get(0).text();
      addFolder(folders.getFirst() + "/" + target);
      return Optional.empty();
    } else if (PACKAGE_MANAGERS.contains(run.program())) {
      return packageScript(inItsFolder(run.arguments()));
    } else if (TaskScripts.isRunner(run.program())) {
      return tasks(run.program(), inItsFolder(run.arguments()));
    } else if (shell.isPresent()) {
      return shell.get().source() == ShellCall.Source.FILE
          ? file(shell.get().script().get(0).text(), true, shell.get().arguments())
          : Optional.empty();
    }
    String path = run.words().get(0).text();
    return path.contains("/") ? file(path, false, run.arguments()) : Optional.empty();
  }

  private Optional<Called> file(String path, boolean givenToAShell, List<Word> arguments)
      throws UnreadableFile {
    boolean isShell = givenToAShell || path.matches("(?s).*\\.(?:sh|bash|ps1)");
    Optional<String> text = context.flow().written(path).map(TextFlow.Document::text);
    Optional<SourceFile> file = text.isPresent() ? Optional.empty() : find(path);
    if (file.isPresent()) {
      addFolderOf(file.get());
      text = code(file.get(), isShell);
    }
    return text.filter(code -> isShell || SHELL_SHEBANG.matcher(code).lookingAt())
        .map(
            code ->
                new Called(
                    path,
                    code.replace("\r\n", "\n"),
                    path.endsWith(".ps1") ? Dialect.POWERSHELL : Dialect.POSIX,
                    arguments));
  }

  /** A large file that is not known to be a script is taken for a compiled program. */
  private static Optional<String> code(SourceFile file, boolean isShell) throws UnreadableFile {
    try {
      return Optional.of(file.code(isShell ? Limits.FILE_BYTES : Limits.MIB));
    } catch (UnreadableFile e) {
      if (isShell) {
        throw new UnreadableFile(1, "a script that it runs cannot be read: " + e.getMessage());
      }
      return Optional.empty();
    }
  }

  /** Takes note of an option such as {@code -C tools}, and gives the other words. */
  private List<Word> inItsFolder(List<Word> words) {
    for (int i = 1; i < words.size(); i++) {
      if (BEFORE_A_FOLDER.contains(words.get(i - 1).text())) {
        addFolder(folder() + "/" + words.get(i).text());
        return Stream.concat(words.stream().limit(i - 1L), words.stream().skip(i + 1L)).toList();
      }
    }
    return words;
  }

  private Optional<Called> tasks(String runner, List<Word> words) throws UnreadableFile {
    List<String> texts = Word.texts(words);
    List<String> overrides =
        texts.stream()
            .filter(word -> word.matches("(?s)\\w++=.*"))
            .map(word -> word.replace("$", "$$"))
            .toList();
    for (String folder : List.copyOf(folders)) {
      Map<String, String> scripts = context.code().tasks().runBy(runner, texts, folder, overrides);
      if (!scripts.isEmpty()) {
        List<Word> arguments =
            words.stream().dropWhile(word -> word.text().startsWith("-")).skip(1).toList();
        return Optional.of(
            new Called(runner, String.join("\n", scripts.values()), Dialect.POSIX, arguments));
      }
    }
    return Optional.empty();
  }

  /** The commands that the nearest {@code pyproject.toml} installs, each with its function. */
  Node pythonCommands() throws UnreadableFile {
    if (pythonCommands == null) {
      Optional<SourceFile> file = find("pyproject.toml");
      try {
        Node root = file.isEmpty() ? Node.missing(1) : file.get().toml();
        pythonCommands = root.get("project", "scripts").or(root.get("tool", "poetry", "scripts"));
      } catch (UnreadableFile reportedByItsOwnReader) {
        pythonCommands = Node.missing(1);
      }
    }
    return pythonCommands;
  }

  /** Where the step is likeliest to be by now. */
  String folder() {
    return folders.getFirst();
  }

  void addFolderOf(SourceFile script) {
    addFolder(script.path() + "/..");
  }

  private Optional<Called> packageScript(List<Word> words) throws UnreadableFile {
    List<Word> rest =
        words.stream().dropWhile(word -> word.text().matches("(?s)-.*|run|run-script")).toList();
    Optional<SourceFile> manifest =
        rest.isEmpty() || rest.get(0).text().matches("ci|i|install|add")
            ? Optional.empty()
            : find("package.json");
    return manifest
        .map(file -> scriptIn(file, rest.get(0).text()))
        .filter(line -> !line.isEmpty())
        .map(
            line ->
                new Called(
                    rest.get(0).text(),
                    line + " \"$@\"",
                    Dialect.POSIX,
                    rest.subList(1, rest.size())));
  }

  private static String scriptIn(SourceFile manifest, String name) {
    try {
      return manifest.json().root().get("scripts", name).text();
    } catch (UnreadableFile reportedByItsOwnReader) {
      return "";
    }
  }

  Optional<SourceFile> find(String written) throws UnreadableFile {
    String path = COMPUTED_FOLDER.matcher(written).replaceFirst("");
    Set<String> candidates = new LinkedHashSet<>();
    if (!path.startsWith("/")) {
      folders.forEach(folder -> candidates.add(normalised(folder + "/" + path)));
      // A checkout with a `path` puts the repository one folder down.
      List.copyOf(candidates)
          .forEach(each -> candidates.add(each.substring(each.indexOf('/') + 1)));
    }
    context.reading().spend(Work.PATH, candidates.size());
    return candidates.stream()
        .filter(each -> !each.isEmpty())
        .flatMap(each -> context.reading().tree().file(each).stream())
        .findFirst();
  }

  private void addFolder(String written) {
    String folder = normalised(COMPUTED_FOLDER.matcher(written + "/").replaceFirst(""));
    folders.remove(folder);
    folders.addFirst(folder);
    if (folders.size() > MAX_FOLDERS) {
      folders.removeIf(old -> !old.isEmpty() && !old.equals(folder));
    }
  }

  /** Without {@code .} and {@code ..}. It cannot lead out of the repository. */
  private static String normalised(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("[/\\\\]", -1)) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.addLast(name);
      }
    }
    return String.join("/", names);
  }
}
