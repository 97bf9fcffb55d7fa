package blastmark.scan.server;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.launch.Target;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.project.EnvValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables that reach one config's servers from other files of the repository. */
public final class InheritedVariables {
  /** The options with which a loader such as {@code dotenv} names its file. */
  private static final Set<String> FILE_OPTIONS = Set.of("-e", "-f", "--file");

  /**
   * Such as {@code dotenv-cli@7}, {@code @dotenvx/dotenvx}, {@code dotenv/config} or {@code
   * env-cmd}.
   */
  private static final Pattern LOADER =
      Pattern.compile("(?:^|/)(?:dotenvx?|dotenv-cli|env-cmd|envmcp)(?:$|[@/])");

  /** Such as {@code --env-file} or {@code --env-file-if-exists=.env}. */
  private static final Pattern ENV_FILE =
      Pattern.compile("(?s)--env-file(?:-if-exists)?(?:=(.*))?");

  /** Such as <code>${workspaceFolder}/</code> or {@code ./}. */
  private static final Pattern PROJECT_FOLDER =
      Pattern.compile(
          "^(?:\\$\\{?(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR|PWD)}?/|\\./)");

  private final ServerSyntax syntax;
  private final String project;
  private final ReadContext context;
  private final Map<String, Map<String, String>> byPath = new HashMap<>();

  InheritedVariables(ServerSyntax syntax, String project, ReadContext context) {
    this.syntax = syntax;
    this.project = project;
    this.context = context;
  }

  /** A file's variables. One that cannot be read, such as an encrypted one, has none. */
  public static Node in(SourceFile file) {
    try {
      return file.path().endsWith(".json")
          ? file.json().root().get("env")
          : EnvValues.document(file.text());
    } catch (UnreadableFile e) {
      return Node.missing(1);
    }
  }

  /**
   * The entry's own variables. Its {@code envFile} may overrule them, which leaves them in doubt.
   */
  Map<String, String> own(Node entry, ServerFields fields) {
    Map<String, String> fromFile = read(entry.get("envFile").text());
    Map<String, String> own = ServerFields.texts(fields.env);
    own.replaceAll(
        (name, value) ->
            fromFile.getOrDefault(name, value).equals(value) ? value : Target.FROM_ENVIRONMENT);
    return own;
  }

  void handTo(List<Target> targets, Node entry, ServerFields fields) throws UnreadableFile {
    String folder = entry.get("cwd").text();
    List<String> named = new ArrayList<>(List.of(entry.get("envFile").text()));
    for (String path : namedOnTheCommandLine(fields)) {
      named.add(path);
      named.add(folder.isEmpty() ? "" : folder + "/" + path);
    }
    for (Target target : targets) {
      // A container does not get the client's own variables.
      List<String> ofClient = target.mounts() == null ? syntax.environmentFiles() : List.of();
      for (String path : Stream.concat(ofClient.stream(), named.stream()).toList()) {
        Map<String, String> variables = read(path);
        context.spend(Work.COMPARISON, variables.size());
        target.inherit(variables);
      }
    }
  }

  private static List<String> namedOnTheCommandLine(ServerFields fields) {
    List<String> words =
        Stream.concat(Stream.of(fields.command), fields.args.stream())
            .flatMap(
                word ->
                    word.contains(" ")
                        ? Script.split(word, Dialect.COMMAND_LINE).stream().flatMap(List::stream)
                        : Stream.of(word))
            .toList();
    boolean hasLoader = words.stream().anyMatch(LOADER.asPredicate());
    List<String> paths = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      Matcher option = ENV_FILE.matcher(word);
      boolean isOption = option.matches();
      boolean fileFollows =
          isOption
              || word.equals("source")
              || word.equals(".")
              || (hasLoader && FILE_OPTIONS.contains(word));
      if (isOption && option.group(1) != null) {
        paths.add(option.group(1));
      } else if (fileFollows && i + 1 < words.size()) {
        paths.add(words.get(i + 1));
      }
    }
    return hasLoader && paths.isEmpty() ? List.of(".env") : paths;
  }

  private Map<String, String> read(String written) {
    String path = PROJECT_FOLDER.matcher(written).replaceFirst("");
    if (path.isEmpty() || path.startsWith("/") || path.startsWith("~") || project.equals("~")) {
      return Map.of();
    }
    return byPath.computeIfAbsent(
        project.isEmpty() ? path : project + "/" + path,
        inTree ->
            context
                .tree()
                .file(inTree)
                .map(file -> ServerFields.texts(in(file).members()))
                .orElse(Map.of()));
  }
}
