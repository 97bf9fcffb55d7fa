package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.command.Tasks.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a Makefile's targets. Both branches of a conditional count. */
final class Makefile {
  /** {@code export NAME ?= value}. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(" *+(?:(?:export|override) ++)?([\\w.-]++)\\s*+(:{0,3}+|[?+!])=\\s*+(.*)");

  /** {@code build test: setup ; command}. */
  private static final Pattern RULE = Pattern.compile("([^:#=]++)::?+([^;#]*+)(?:;(.*)|#.*)?");

  private static final Pattern DEFINE = Pattern.compile(" *+define ++([\\w.-]++).*");
  private static final Pattern INCLUDE = Pattern.compile(" *+[-s]?include ++(.*)");

  private static final Pattern CONDITION =
      Pattern.compile(" *+(?:(ifn?(?:eq|def))|(endif)|else)(?:[\\s(#].*)?");

  /** {@code .PHONY}, but not {@code .deploy}. */
  private static final Pattern SPECIAL_TARGET = Pattern.compile("\\.[A-Z_]++");

  /** {@code $$}, or one of the variables that make sets for each rule. */
  private static final Pattern AUTOMATIC = Pattern.compile("\\$[$@<^*?]");

  /** How deeply one {@code eval} may make another. */
  private static final int MAX_EVALS = 5;

  private static final Pattern SPACES = Pattern.compile("\\s++");

  private final RepositoryFiles files;
  private final String folder;
  private final Set<String> included = new HashSet<>();
  private final MakeVariables variables;
  private final Map<String, List<String>> prerequisites = new LinkedHashMap<>();
  private final Map<String, List<String>> recipes = new HashMap<>();
  private int openConditions;

  private Makefile(RepositoryFiles files, String folder, List<String> overrides) {
    this.files = files;
    this.folder = folder;
    variables = new MakeVariables(overrides);
  }

  static Tasks read(SourceFile file, RepositoryFiles files) throws UnreadableFile {
    return read(file, files, List.of());
  }

  /** With variables from the command line, each as {@code NAME=value}. */
  static Tasks read(SourceFile file, RepositoryFiles files, List<String> overrides)
      throws UnreadableFile {
    Makefile makefile = new Makefile(files, Folders.folderOf(file.path()), overrides);
    makefile.add(file);
    return makefile.tasks(file.path());
  }

  private void add(SourceFile file) throws UnreadableFile {
    if (included.add(file.path())) {
      add(Marks.without(file.text()), 0);
    }
  }

  private void add(String text, int depth) throws UnreadableFile {
    List<String> targets = List.of();
    String defining = "";
    for (String line : text.replaceAll("\\\\\\r?\\n", " ").lines().toList()) {
      Matcher condition = CONDITION.matcher(line);
      Matcher define = DEFINE.matcher(line);
      Matcher assignment = ASSIGNMENT.matcher(line.strip());
      Matcher include = INCLUDE.matcher(line);
      Matcher rule = RULE.matcher(line);
      if (!defining.isEmpty()) {
        boolean ends = line.strip().equals("endef");
        variables.assign(defining, "+", ends ? "" : line + "\n", false);
        defining = ends ? "" : defining;
      } else if (line.startsWith("\t") && !targets.isEmpty()) {
        addRecipe(targets, line);
      } else if (condition.matches()) {
        openConditions += condition.group(1) != null ? 1 : condition.group(2) != null ? -1 : 0;
      } else if (define.matches()) {
        defining = define.group(1);
        variables.assign(defining, "", "", openConditions > 0);
      } else if (assignment.matches()) {
        variables.assign(
            assignment.group(1),
            assignment.group(2),
            assignment.group(3).replaceFirst("(?<!\\\\)#.*", ""),
            openConditions > 0);
      } else if (line.strip().startsWith("$(") && line.contains("$(eval ") && depth < MAX_EVALS) {
        for (String made : variables.evaluatedBy(line)) {
          add(made, depth + 1);
        }
      } else if (include.matches()) {
        include(words(include.group(1)));
      } else if (rule.matches() && !rule.group(2).contains("=")) {
        targets = words(rule.group(1));
        List<String> needed = words(rule.group(2));
        targets.forEach(
            t -> prerequisites.computeIfAbsent(t, k -> new ArrayList<>()).addAll(needed));
        addRecipe(targets, rule.group(3) == null ? "" : rule.group(3));
        variables.charge((long) targets.size() * needed.size());
      }
    }
  }

  private void addRecipe(List<String> targets, String line) throws UnreadableFile {
    variables.charge(targets.size());
    targets.forEach(target -> recipes.computeIfAbsent(target, key -> new ArrayList<>()).add(line));
  }

  private void include(List<String> paths) throws UnreadableFile {
    for (String path : paths) {
      // A folder that a command works out is most often the Makefile's own.
      String joined = WrittenPaths.join(folder, path.replaceFirst("^.*[)}]/?", ""));
      for (SourceFile file : files.finder().matching(Stream.ofNullable(joined).toList())) {
        add(file);
      }
    }
  }

  private List<String> words(String text) throws UnreadableFile {
    return SPACES
        .splitAsStream(variables.expand(text).replace('%', '*'))
        .filter(word -> !word.isEmpty() && !word.equals("|"))
        .toList();
  }

  private Tasks tasks(String path) throws UnreadableFile {
    Map<String, Task> tasks = new LinkedHashMap<>();
    for (Map.Entry<String, List<String>> target : prerequisites.entrySet()) {
      String name = target.getKey();
      if (!SPECIAL_TARGET.matcher(name).matches()) {
        String recipe = String.join("\n", recipes.getOrDefault(name, List.of()));
        tasks.put(
            name, new Task(target.getValue(), asShell(variables.expandEachWay(recipe), name)));
      }
    }
    String first =
        tasks.keySet().stream()
            .filter(name -> !name.contains("*") && !name.startsWith("."))
            .findFirst()
            .orElse("");
    return new Tasks(path, tasks, variables.valueOr(".DEFAULT_GOAL", first).strip());
  }

  /** Each line may start with make's marks. The stem of a pattern rule is the first argument. */
  private static String asShell(String recipe, String target) {
    String name = target.matches("[\\w./*-]{1,200}") ? target.replace("*", "${1}") : "$MAKE_VALUE";
    return recipe
        .lines()
        .map(line -> line.replaceFirst("^[\\s@+-]++", ""))
        .map(
            line ->
                AUTOMATIC
                    .matcher(line)
                    .replaceAll(
                        found ->
                            Matcher.quoteReplacement(
                                switch (found.group()) {
                                  case "$$" -> "$";
                                  case "$@" -> name;
                                  case "$*" -> "${1}";
                                  default -> "$MAKE_VALUE";
                                })))
        .collect(Collectors.joining("\n"));
  }
}
