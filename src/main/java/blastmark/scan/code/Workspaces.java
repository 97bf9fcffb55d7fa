package blastmark.scan.code;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the repository's other packages, which code imports by name. Threads share this. */
public final class Workspaces {
  /** {@code file:../db} or {@code link:../db}. */
  private static final Pattern LOCAL_DEPENDENCY = Pattern.compile("^(?:file|link|portal):");

  /** {@code -e ../db} or {@code ./libs/db}, as a line of {@code requirements.txt}. */
  private static final Pattern LOCAL_REQUIREMENT = Pattern.compile("(?m)^(?:-e )?(\\.[\\w./-]*+)");

  /** {@code module example.com/shop}. */
  private static final Pattern GO_MODULE = Pattern.compile("(?m)^module\\s++\"?([^\\s\"]++)");

  /** {@code replace example.com/db v1.0.0 => ../db}, which in brackets lacks its first word. */
  private static final Pattern GO_REPLACE =
      Pattern.compile("(?m)^[ \\t]*+(?:replace )?(\\S++)(?: v\\S++)? *+=> *+(\\.\\S*+)");

  /** {@code use ./db}, likewise. */
  private static final Pattern GO_USE =
      Pattern.compile("(?m)^[ \\t]*+(?:use )?(\\.\\S*+|[\\w/-]++$)");

  private final SourceFiles files;
  private final Map<String, Map<String, String>> nodePackagesByRoot = new HashMap<>();
  private final Map<String, Map<String, List<String>>> pythonModulesByFolder = new HashMap<>();
  private final Map<String, Map<String, String>> goModulesByFolder = new HashMap<>();

  public Workspaces(SourceFiles files) {
    this.files = files;
  }

  /** The folder of the package that code in {@code folder} gets under this name. */
  public synchronized Optional<String> nodePackage(String folder, String name)
      throws UnreadableFile {
    for (String above : Folders.upFrom(folder)) {
      Node manifest = files.json(in(above, "package.json"));
      String source =
          manifest.get("dependencies", name).or(manifest.get("devDependencies", name)).text();
      if (LOCAL_DEPENDENCY.matcher(source).find()) {
        return Optional.of(Folders.normal(in(above, source.split(":", 2)[1])));
      } else if (manifest.get("name").text().equals(name) && manifest.get("exports").isPresent()) {
        return Optional.of(above);
      } else if (manifest.get("workspaces").isPresent()
          || files.find(in(above, "pnpm-workspace.yaml")).isPresent()) {
        // A version from the registry may be met by the workspace too, so the name decides.
        String found = nodePackagesUnder(above).get(name);
        if (found != null) {
          return Optional.of(found);
        }
      }
    }
    return Optional.empty();
  }

  private Map<String, String> nodePackagesUnder(String root) throws UnreadableFile {
    Map<String, String> folders = nodePackagesByRoot.get(root);
    if (folders == null) {
      folders = new HashMap<>();
      for (String path : files.named("package.json", root)) {
        // Of two with one name, the deeper one is likelier to be a fixture.
        folders.merge(
            files.json(path).get("name").text(),
            folderOf(path),
            (first, next) ->
                next.split("/", -1).length < first.split("/", -1).length ? next : first);
      }
      nodePackagesByRoot.put(root, folders);
    }
    return folders;
  }

  /** The folders of the other Python projects that have this top-level module. */
  public synchronized List<String> pythonProjectsWith(String module, String folder)
      throws UnreadableFile {
    Map<String, List<String>> byModule = pythonModulesByFolder.get(folder);
    if (byModule == null) {
      byModule = new HashMap<>();
      for (String project : pythonProjects(folder)) {
        List<String> names =
            files.under(project).stream()
                .filter(path -> path.endsWith(".py"))
                .map(path -> path.substring(project.isEmpty() ? 0 : project.length() + 1))
                .map(path -> path.split("[/.]", 3)[path.startsWith("src/") ? 1 : 0])
                .distinct()
                .toList();
        for (String name : names) {
          byModule.computeIfAbsent(name, any -> new ArrayList<>()).add(project);
        }
      }
      pythonModulesByFolder.put(folder, byModule);
    }
    return byModule.getOrDefault(module.split("\\.", 2)[0], List.of());
  }

  /** The members of a uv workspace, and the projects that are installed from a path. */
  public List<String> pythonProjects(String folder) throws UnreadableFile {
    List<String> projects = new ArrayList<>();
    for (String above : Folders.upFrom(folder)) {
      Optional<SourceFile> manifest = files.find(in(above, "pyproject.toml"));
      Node tool = manifest.isPresent() ? files.toml(manifest.get()).get("tool") : Node.missing(1);
      if (tool.get("uv", "workspace").isPresent()) {
        files.named("pyproject.toml", above).forEach(path -> projects.add(folderOf(path)));
      }
      for (Node sources : List.of(tool.get("uv", "sources"), tool.get("poetry", "dependencies"))) {
        sources.members().values().stream()
            .map(source -> source.get("path").text())
            .filter(path -> !path.isEmpty())
            .forEach(path -> projects.add(in(above, path)));
      }
      matches(LOCAL_REQUIREMENT, in(above, "requirements.txt"))
          .forEach(line -> projects.add(in(above, line.group(1))));
    }
    return projects.stream().map(Folders::normal).distinct().toList();
  }

  /** The folder of each module by its name: this one, its replacements, and its workspace's. */
  public synchronized Map<String, String> goModules(String folder) throws UnreadableFile {
    Map<String, String> folders = goModulesByFolder.get(folder);
    if (folders == null) {
      folders = new HashMap<>();
      List<String> modules = new ArrayList<>();
      for (String above : Folders.upFrom(folder)) {
        modules.add(above);
        matches(GO_USE, in(above, "go.work")).forEach(use -> modules.add(in(above, use.group(1))));
        for (MatchResult replace : matches(GO_REPLACE, in(above, "go.work"))) {
          folders.putIfAbsent(replace.group(1), in(above, replace.group(2)));
        }
      }
      for (String module : modules) {
        for (MatchResult name : matches(GO_MODULE, in(module, "go.mod"))) {
          folders.putIfAbsent(name.group(1), module);
        }
        for (MatchResult replace : matches(GO_REPLACE, in(module, "go.mod"))) {
          folders.putIfAbsent(replace.group(1), in(module, replace.group(2)));
        }
      }
      goModulesByFolder.put(folder, folders);
    }
    return folders;
  }

  private List<MatchResult> matches(Pattern pattern, String path) throws UnreadableFile {
    Optional<SourceFile> file = files.find(path);
    return file.isEmpty() ? List.of() : pattern.matcher(files.text(file.get())).results().toList();
  }
}
