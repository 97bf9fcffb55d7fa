package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.command.Tasks.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a justfile's recipes. */
final class Justfile {
  /** {@code @deploy env="a:b" *flags: build (push env)}. */
  private static final Pattern RECIPE =
      Pattern.compile("@?([A-Za-z_][\\w-]*+)((?:[^:\"'#]|\"[^\"]*+\"|'[^']*+')*+):(?!=)([^#]*+).*");

  /** {@code export tool := "npx prisma"} or {@code alias d := deploy}. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(export ++|alias ++)?([\\w-]++) *+:= *+(.*)");

  /** {@code "text"} or a name, in an expression. */
  private static final Pattern TERM = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|([\\w-]++)|#.*");

  /** {@code env("NAME",}, after which the default follows. */
  private static final Pattern ENVIRONMENT = Pattern.compile("env\\w*+\\([^(),]*+,");

  /** {@code mod infra} or {@code mod? infra 'ops/infra.just'}. */
  private static final Pattern MODULE =
      Pattern.compile("mod\\?? ++([\\w-]++)(?: ++[\"']([^\"']++))?.*");

  /** {@code *flags} or {@code env="dev"}. */
  private static final Pattern PARAMETER =
      Pattern.compile("([*+]?)\\$?([\\w-]++)(?:=(?:\"([^\"]*+)\"|'([^']*+)'|\\S++))?");

  /** {@code build}, or {@code (push env)} with its name and its arguments as groups. */
  private static final Pattern DEPENDENCY = Pattern.compile("\\( *+([\\w-]++)([^)]*+)\\)|[\\w-]++");

  /** {@code import 'ci.just'}. */
  private static final Pattern IMPORT = Pattern.compile("import\\?? ++[\"']([^\"']++).*");

  private static final Pattern INTERPOLATION = Pattern.compile("\\{\\{ *+([^{}]*?) *+}}");

  private static final String UNKNOWN = "${JUST_VALUE}";
  private static final int LONGEST_VALUE = 1_000;

  private record Recipe(String parameters, List<MatchResult> dependencies, List<String> lines) {}

  private Justfile() {}

  static Tasks read(SourceFile file, RepositoryFiles files) throws UnreadableFile {
    Map<String, String> variables = new HashMap<>(Map.of("just_executable()", "just"));
    Map<String, Recipe> recipes = new LinkedHashMap<>();
    Map<String, Task> tasks = new LinkedHashMap<>();
    List<String> body = new ArrayList<>();
    for (String line : Marks.without(file.text()).lines().toList()) {
      Matcher imported = IMPORT.matcher(line);
      Matcher module = MODULE.matcher(line);
      Matcher assignment = ASSIGNMENT.matcher(line);
      Matcher recipe = RECIPE.matcher(line);
      if (line.startsWith(" ") || line.startsWith("\t")) {
        body.add(line.strip());
      } else if (imported.matches()) {
        String path = WrittenPaths.join(Folders.folderOf(file.path()), imported.group(1));
        for (SourceFile other :
            files.finder().first(Stream.ofNullable(path).toList()).stream().toList()) {
          files.tasks(other, Justfile::read).ifPresent(read -> tasks.putAll(read.byName()));
        }
      } else if (module.matches()) {
        for (SourceFile other : files.finder().first(modulePaths(file, module)).stream().toList()) {
          tasks.put(
              module.group(1),
              new Task(List.of(), "just -f '" + Marks.without(other.path()) + "' \"$@\""));
        }
      } else if (assignment.matches()) {
        if (line.startsWith("alias ")) {
          tasks.put(
              assignment.group(2),
              new Task(List.of(), "just " + assignment.group(3).split("[ #]", 2)[0] + " \"$@\""));
        } else {
          variables.put(assignment.group(2), value(assignment.group(3), variables));
        }
      } else if (recipe.matches()) {
        List<MatchResult> dependencies = DEPENDENCY.matcher(recipe.group(3)).results().toList();
        // A recipe may be written once for each platform.
        body =
            recipes
                .merge(
                    recipe.group(1),
                    new Recipe(recipe.group(2), dependencies, new ArrayList<>()),
                    (earlier, later) -> earlier)
                .lines();
      }
    }
    recipes.forEach((name, each) -> tasks.put(name, task(each, variables, recipes.keySet(), file)));
    return new Tasks(file.path(), tasks, recipes.keySet().stream().findFirst().orElse(""));
  }

  private static List<String> modulePaths(SourceFile from, Matcher module) {
    String name = module.group(2) == null ? module.group(1) : module.group(2);
    return Stream.of(".just", "/mod.just", "/justfile", "/Justfile", "/.justfile", "")
        .map(ending -> WrittenPaths.join(Folders.folderOf(from.path()), name + ending))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The strings and known variables of an expression, joined. */
  private static String value(String expression, Map<String, String> variables) {
    StringBuilder value = new StringBuilder();
    boolean isSum = !expression.startsWith("if ") && !expression.startsWith("`");
    Matcher term =
        TERM.matcher(ENVIRONMENT.matcher(expression).replaceAll("").replace(" / ", " '/' "));
    while (isSum && term.find() && value.length() < LONGEST_VALUE) {
      value.append(
          term.group(3) != null
              ? variables.getOrDefault(
                  term.group(3), term.group(3).startsWith("env") ? "" : UNKNOWN)
              : Objects.toString(term.group(1), Objects.toString(term.group(2), "")));
    }
    return isSum ? value.substring(0, Math.min(value.length(), LONGEST_VALUE)) : UNKNOWN;
  }

  /** A dependency with arguments becomes a line that calls it. */
  private static Task task(
      Recipe recipe, Map<String, String> variables, Set<String> own, SourceFile file) {
    List<String> plain = new ArrayList<>();
    StringBuilder script = new StringBuilder();
    Map<String, String> known = parameters(recipe.parameters());
    for (MatchResult dependency : recipe.dependencies()) {
      String name = dependency.group(1);
      if (name == null) {
        plain.add(dependency.group());
      } else {
        script
            .append(own.contains(name) ? "just -f '" + Marks.without(file.path()) + "' " : "just ")
            .append(name);
        TERM.matcher(dependency.group(2))
            .results()
            .map(
                term ->
                    term.group(3) == null
                        ? term.group()
                        : known.getOrDefault(
                            term.group(), variables.getOrDefault(term.group(), UNKNOWN)))
            .forEach(argument -> script.append(' ').append(argument));
        script.append('\n');
      }
    }
    return new Task(plain, script + script(recipe, variables), !recipe.parameters().isBlank());
  }

  private static String script(Recipe recipe, Map<String, String> variables) {
    String first = recipe.lines().stream().findFirst().orElse("");
    if (first.startsWith("#!") && !first.matches(".*\\b(?:ba|z|da)?sh\\b.*")) {
      return "";
    }
    Map<String, String> parameters = parameters(recipe.parameters());
    // A line may start with just's marks, unless it continues the one before.
    String text =
        String.join("\n", recipe.lines()).replace("\\\n", " ").replaceAll("(?m)^[@-]++", "");
    return INTERPOLATION
        .matcher(text)
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    parameters.getOrDefault(
                        name.group(1), variables.getOrDefault(name.group(1), UNKNOWN))));
  }

  /** Each parameter as a shell script would spell it. */
  private static Map<String, String> parameters(String declared) {
    Map<String, String> spelled = new HashMap<>();
    Matcher parameter = PARAMETER.matcher(declared);
    for (int position = 1; parameter.find(); position++) {
      String fallback = parameter.group(3) == null ? parameter.group(4) : parameter.group(3);
      String one = "${" + position + (fallback == null ? "" : ":-" + fallback) + "}";
      spelled.put(parameter.group(2), parameter.group(1).isEmpty() ? one : "${@:" + position + "}");
    }
    return spelled;
  }
}
