package blastmark.scan.project;

import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.launch.PackageSpecs;
import blastmark.common.model.Location;
import blastmark.common.model.PackageRef;
import blastmark.common.text.Characters;
import blastmark.scan.discovery.ReadContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dependencies of {@code requirements*.txt}, and of a {@code pyproject.toml} that {@link
 * PythonProjects} hands it.
 */
public final class PythonManifestReader extends ManifestReader {
  /** Matches {@code stripe-agent-toolkit[all]>=0.6 ; python_version > "3.9"}. */
  private static final Pattern REQUIREMENT =
      Pattern.compile(
          "(?s)\\s*+([A-Za-z0-9][\\w.-]*+)\\s*+(?:\\[[^]]*+])?\\s*+(?:(\\(?[=<>~!][^;#\\\\]*?)(?:\\s--.*|[;#\\\\].*)?|[@;#\\\\-].*)?");

  /** Matches a quoted {@code "requests>=2"}, or the key in Poetry's {@code requests = "^2"}. */
  private static final Pattern STRING_OR_KEY =
      Pattern.compile("[\"']([^\"']{1,256}+)[\"']|^\\s*+([\\w.-]++)\\s*+=");

  /** Matches a comment, or a line such as {@code name = "app"} that describes the project. */
  private static final Pattern NO_DEPENDENCY =
      Pattern.compile("\\s*+(?:#|(?:name|description|keywords)\\s*+=)");

  @Override
  public List<String> names() {
    return List.of("*.txt");
  }

  @Override
  boolean isManifest(String path) {
    return path.endsWith(".txt") && path.matches("(?s)(?:.*/)?requirements(?:[^/]*|/[^/]*)\\.txt");
  }

  @Override
  List<DeclaredDependency> parse(SourceFile file, ReadContext context) throws UnreadableFile {
    if (!file.name().endsWith(".txt")) {
      return inProject(file);
    }
    context.budget().checkRoom(Work.VALUE, Characters.count(file.text(), "\n"));
    // Most lines of a locked list are hashes and comments.
    context.spend(Work.NAME, file.text().lines().filter(line -> !isHashOrComment(line)).count());
    List<DeclaredDependency> found = new ArrayList<>();
    List<String> lines = file.text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      requirement(lines.get(i), file.at(i + 1), found);
    }
    return found;
  }

  private static boolean isHashOrComment(String line) {
    String start = line.stripLeading();
    return start.startsWith("--hash") || start.startsWith("#");
  }

  @Override
  Stream<DeclaredDependency> inTemplateLine(String line, Location location) {
    List<DeclaredDependency> found = new ArrayList<>();
    if (!NO_DEPENDENCY.matcher(line).lookingAt()) {
      requirement(line, location, found);
      STRING_OR_KEY
          .matcher(line)
          .results()
          .map(match -> match.group(match.group(1) == null ? 2 : 1))
          .forEach(text -> requirement(text, location, found));
    }
    Set<String> names = new HashSet<>();
    return found.stream().filter(dependency -> names.add(dependency.pkg().name()));
  }

  private static List<DeclaredDependency> inProject(SourceFile file) throws UnreadableFile {
    List<DeclaredDependency> found = new ArrayList<>();
    Node root = file.toml();
    Stream<Node> lists =
        Stream.of(root.get("project", "dependencies"), root.get("tool", "uv", "dev-dependencies"));
    Stream<Node> groups =
        Stream.of(
                root.get("project", "optional-dependencies"),
                root.get("dependency-groups"),
                root.get("tool", "pdm", "dev-dependencies"))
            .flatMap(table -> table.members().values().stream());
    Stream.concat(lists, groups)
        .flatMap(list -> list.items().stream())
        .forEach(item -> requirement(item.text(), file.at(item), found));
    poetry(root.get("tool", "poetry"), file, found);
    // An extra that names its own package, as in all = ["own[a,b]"], only gathers other extras.
    String own =
        PackageSpecs.pythonName(
            root.get("project", "name").or(root.get("tool", "poetry", "name")).text());
    found.removeIf(dependency -> PackageSpecs.pythonName(dependency.pkg().name()).equals(own));
    return found;
  }

  private static void poetry(Node poetry, SourceFile file, List<DeclaredDependency> found) {
    Stream<Node> groups =
        poetry.get("group").members().values().stream().map(group -> group.get("dependencies"));
    Stream.concat(Stream.of(poetry.get("dependencies"), poetry.get("dev-dependencies")), groups)
        .forEach(
            table ->
                table
                    .members()
                    .forEach(
                        (name, spec) ->
                            add(name, spec.get("version").or(spec).text(), file.at(spec), found)));
  }

  private static void requirement(String text, Location location, List<DeclaredDependency> found) {
    Matcher requirement = REQUIREMENT.matcher(text);
    if (requirement.matches()) {
      add(requirement.group(1), requirement.group(2), location, found);
    }
  }

  private static void add(
      String name, @Nullable String version, Location location, List<DeclaredDependency> found) {
    found.add(
        new DeclaredDependency(
            location,
            new PackageRef(PackageRef.Ecosystem.PYPI, name, PackageSpecs.version(version))));
  }
}
