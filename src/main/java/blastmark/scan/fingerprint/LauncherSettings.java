package blastmark.scan.fingerprint;

import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.SourceFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The parts of a launcher's own files that decide which code it runs. Each is given as lines for a
 * shell, under a name such as {@code pyproject.toml#serve}.
 */
final class LauncherSettings {
  private static final Set<String> PYTHON_RUNNERS =
      Set.of("uv", "uvx", "poetry", "pdm", "hatch", "poe", "pixi", "pipx", EntryPoints.OWN_PROGRAM);

  /** {@code node-options=--require ./a.js} or {@code script-shell=./a.sh}. */
  private static final Pattern NPM_RUNS = Pattern.compile("(?:node-options|script-shell)\\s*+=.*");

  /** {@code registry=…} or {@code @shop:registry=…}. */
  private static final Pattern NPM_SOURCE = Pattern.compile("(?:@[\\w.-]++:)?registry\\s*+=.*");

  /** {@code SHELL := a}, {@code export LD_PRELOAD = a}, {@code A := $(shell a)}, {@code A != a}. */
  private static final Pattern WITH_EVERY_TARGET =
      Pattern.compile(
          "(?:export |override )?\\s*+(?:SHELL|\\.SHELLFLAGS|PATH|LD_\\w++|NODE_OPTIONS|PYTHON(?:PATH|STARTUP)|BASH_ENV)\\s*+[:+?]*+=.*"
              + "|[^#=]*+(?:(?<=!)=.*|(?<=:)=.*\\$[({]shell .*)|\\$[({]shell .*");

  /** {@code $(shell git describe --tags)}, which starts nothing else. */
  private static final Pattern ONLY_ASKS =
      Pattern.compile(
          "\\$\\(shell (?:git (?:describe|rev-parse|rev-list|branch|tag)|date|pwd|uname|whoami|id|nproc|which|command -v|cat|ls|go env)(?=[ )])"
              + "(?:2> ?/dev/null|\\|\\| ?echo|[^()$;&|`<>])*+\\)");

  /** {@code include a.mk}, with the names in group 1. */
  private static final Pattern INCLUDE = Pattern.compile("(?m)^[-s]?include ++(.*+)");

  private final SourceFiles files;

  LauncherSettings(SourceFiles files) {
    this.files = files;
  }

  Map<String, String> of(Calls.Launch launch, String folder) throws UnreadableFile {
    Map<String, String> parts = new TreeMap<>();
    List<String> arguments = launch.arguments();
    if (PYTHON_RUNNERS.contains(launch.program())) {
      addPythonTasks(arguments, folder, parts);
    } else if (launch.program().equals("npx")) {
      addLines(
          in(folder, ".npmrc"),
          line ->
              NPM_RUNS.matcher(line).matches()
                  || (NPM_SOURCE.matcher(line).matches() && isSourceOf(line, arguments)),
          parts);
    } else if (launch.program().equals("bun")) {
      Optional<SourceFile> config = files.find(in(folder, "bunfig.toml"));
      if (config.isPresent()) {
        lines(files.toml(config.get()).get("preload"))
            .forEach(path -> add(config.get().path() + "#preload", "bun " + path, parts));
      }
    } else if (launch.program().endsWith("make")) {
      addMakefiles(arguments, folder, parts);
    }
    parts.values().removeIf(String::isBlank);
    return parts;
  }

  /** What npm applies to every script of the package in this folder. */
  Map<String, String> ofPackageScripts(String folder) throws UnreadableFile {
    Map<String, String> parts = new TreeMap<>();
    addLines(in(folder, ".npmrc"), NPM_RUNS.asMatchPredicate(), parts);
    return parts;
  }

  private static boolean isSourceOf(String line, List<String> arguments) {
    String scope = line.split(":", 2)[0] + "/";
    return !line.startsWith("@") || arguments.stream().anyMatch(word -> word.startsWith(scope));
  }

  private void addPythonTasks(List<String> arguments, String folder, Map<String, String> parts)
      throws UnreadableFile {
    Optional<SourceFile> manifest = files.nearest(folder, "pyproject.toml");
    if (manifest.isEmpty()) {
      return;
    }
    Node root = files.toml(manifest.get());
    Node tool = root.get("tool");
    List<Node> tables =
        new ArrayList<>(
            List.of(
                root.get("project", "scripts"),
                tool.get("poetry", "scripts"),
                tool.get("pdm", "scripts"),
                tool.get("poe", "tasks"),
                tool.get("pixi", "tasks")));
    tool.get("hatch", "envs").members().values().forEach(env -> tables.add(env.get("scripts")));
    for (String name : arguments) {
      tables.stream()
          .flatMap(table -> Stream.of(name, "pre_" + name, "post_" + name).map(table::get))
          .flatMap(LauncherSettings::lines)
          .forEach(line -> add(manifest.get().path() + "#" + name.replace('/', ':'), line, parts));
    }
  }

  private void addMakefiles(List<String> arguments, String folder, Map<String, String> parts)
      throws UnreadableFile {
    int flag = arguments.indexOf("-f");
    Stream<String> names =
        flag >= 0 && flag + 1 < arguments.size()
            ? Stream.of(arguments.get(flag + 1))
            : Stream.of("GNUmakefile", "makefile", "Makefile");
    Optional<SourceFile> makefile = files.first(names.map(name -> in(folder, name)).toList());
    if (makefile.isPresent()) {
      addLines(makefile.get().path(), LauncherSettings::runsWithEveryTarget, parts);
      for (MatchResult include : INCLUDE.matcher(files.text(makefile.get())).results().toList()) {
        for (String name : include.group(1).strip().split("\\s++", -1)) {
          addLines(in(folder, name), LauncherSettings::runsWithEveryTarget, parts);
        }
      }
    }
  }

  private static boolean runsWithEveryTarget(String line) {
    return WITH_EVERY_TARGET.matcher(ONLY_ASKS.matcher(line).replaceAll("")).matches();
  }

  /** A line that starts with a tab belongs to one of make's targets. */
  private void addLines(String path, Predicate<String> counts, Map<String, String> parts)
      throws UnreadableFile {
    Optional<SourceFile> file = files.find(path);
    String text =
        (file.isPresent() ? files.text(file.get()) : "")
            .lines()
            .filter(line -> !line.startsWith("\t"))
            .map(String::strip)
            .filter(counts)
            .collect(Collectors.joining("\n"));
    if (!text.isEmpty()) {
      add(path + "#settings", text, parts);
    }
  }

  private static void add(String name, String line, Map<String, String> parts) {
    parts.merge(name, line, (first, next) -> first + "\n" + next);
  }

  /** A task is a line, a list of them, or a table with one under a key such as {@code cmd}. */
  private static Stream<String> lines(Node task) {
    return task.isScalar()
        ? Stream.of(task.text())
        : Stream.concat(
                task.items().stream(),
                new TreeMap<>(task.members())
                    .entrySet().stream()
                        .filter(member -> !member.getKey().matches("help|description"))
                        .map(Map.Entry::getValue))
            .flatMap(LauncherSettings::lines);
  }
}
