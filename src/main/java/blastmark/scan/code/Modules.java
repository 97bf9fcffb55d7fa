package blastmark.scan.code;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the repository's files behind a module's name, as Node, Python and Go would. */
public final class Modules {
  private static final List<String> EXTENSIONS =
      List.of(".js", ".ts", ".tsx", ".mjs", ".cjs", ".jsx", ".mts", ".cts");

  /** {@code a.js}, with the name before its extension in group 1. */
  private static final Pattern SCRIPT = Pattern.compile("(.*)\\.[cm]?[jt]sx?");

  /** The {@code dist/} of {@code tools/dist/index.js}, which is seldom committed. */
  private static final Pattern BUILD_FOLDER =
      Pattern.compile("(^|/)(?:dist|build|out)/(?:(?:src|esm|cjs)/)?");

  /** {@code a.test.ts}, {@code a.d.ts} or {@code tests/a.js}, which a package does not run. */
  private static final Pattern NOT_RUN =
      Pattern.compile("\\.(?:test|spec|d|config)\\.|(?:^|/)(?:__)?tests?(?:__)?/");

  private static final Pattern PYTHON_FILE = Pattern.compile(".*\\.py");

  private final SourceFiles files;
  private final Workspaces workspaces;

  public Modules(SourceFiles files, Workspaces workspaces) {
    this.workspaces = workspaces;
    this.files = files;
  }

  /** The working folders are where Python also looks. */
  public List<SourceFile> importedBy(
      String path, Imports imports, Collection<String> workingFolders) throws UnreadableFile {
    String folder = folderOf(path);
    List<SourceFile> found = new ArrayList<>();
    for (String module : imports.modules()) {
      found.addAll(
          switch (imports.language()) {
            case JAVASCRIPT -> javaScriptImport(folder, module);
            case PYTHON -> pythonImport(folder, module, workingFolders);
            case GO -> goImport(folder, module);
            case RUBY ->
                files.find(in(folder, module.replaceFirst("\\.rb$", "") + ".rb")).stream().toList();
            case OTHER -> List.<SourceFile>of();
          });
    }
    return found;
  }

  /** For a file, with or without its extension, or a folder. A built file brings its source. */
  public List<SourceFile> javaScript(String path) throws UnreadableFile {
    List<SourceFile> found = new ArrayList<>(scriptAt(path));
    if (found.isEmpty()) {
      String main = files.json(in(path, "package.json")).get("main").text();
      found.addAll(main.isEmpty() ? List.of() : scriptOrIndex(in(path, main)));
    }
    return found.isEmpty() ? scriptAt(in(path, "index")) : found;
  }

  private List<SourceFile> scriptOrIndex(String path) throws UnreadableFile {
    List<SourceFile> script = scriptAt(path);
    return script.isEmpty() ? scriptAt(in(path, "index")) : script;
  }

  private List<SourceFile> scriptAt(String path) throws UnreadableFile {
    List<SourceFile> found = new ArrayList<>();
    String source = BUILD_FOLDER.matcher(path).replaceFirst("$1src/");
    for (String each : Stream.of(path, source).distinct().toList()) {
      // TypeScript imports a.ts as a.js.
      Matcher script = SCRIPT.matcher(each);
      String stem = script.matches() ? script.group(1) : each;
      // A manifest is imported for its version, which every release changes.
      boolean isData = each.endsWith(".json") && !each.endsWith("package.json");
      Stream<String> exact = script.matches() || isData ? Stream.of(each) : Stream.empty();
      files
          .first(Stream.concat(exact, EXTENSIONS.stream().map(ending -> stem + ending)).toList())
          .ifPresent(found::add);
    }
    return found;
  }

  private List<SourceFile> javaScriptImport(String folder, String module) throws UnreadableFile {
    if (module.endsWith("/*")) {
      return allIn(in(folder, module.substring(0, module.length() - 2)), SCRIPT);
    } else if (module.startsWith(".")) {
      return javaScript(in(folder, module));
    }
    List<SourceFile> aliased = alias(folder, module);
    return aliased.isEmpty() ? workspacePackage(folder, module) : aliased;
  }

  /** For {@code @shop/db/queries}, or a package's own {@code #db}. */
  private List<SourceFile> workspacePackage(String folder, String module) throws UnreadableFile {
    if (module.startsWith("#")) {
      Optional<SourceFile> manifest = files.nearest(folder, "package.json");
      String path = manifest.map(SourceFile::path).orElse("package.json");
      return mapped(folderOf(path), files.json(path).get("imports"), module);
    }
    int end = module.indexOf('/', module.startsWith("@") ? module.indexOf('/') + 1 : 0);
    String name = end < 0 ? module : module.substring(0, end);
    Optional<String> home = workspaces.nodePackage(folder, name);
    if (home.isEmpty()) {
      return List.of();
    }
    String part = "." + module.substring(name.length());
    Node manifest = files.json(in(home.get(), "package.json"));
    List<SourceFile> found = mapped(home.get(), manifest.get("exports"), part);
    if (found.isEmpty()) {
      found.addAll(javaScript(in(home.get(), part)));
    }
    // Where a build hides which source is the entry, all of the package counts.
    return !found.isEmpty()
        ? found
        : files.all(
            files.under(home.get()).stream()
                .filter(path -> SCRIPT.matcher(path).matches() && !NOT_RUN.matcher(path).find())
                .toList());
  }

  /** What {@code exports} or {@code imports} gives for a name, under any condition. */
  private List<SourceFile> mapped(String folder, Node map, String name) throws UnreadableFile {
    List<String> targets = new ArrayList<>();
    if (map.members().keySet().stream().noneMatch(key -> key.matches("[.#].*"))) {
      leaves(map).filter(any -> name.equals(".")).forEach(targets::add);
    }
    map.members()
        .forEach(
            (key, value) -> {
              String[] ends = key.split("\\*", 2);
              if (key.equals(name)) {
                leaves(value).forEach(targets::add);
              } else if (ends.length == 2
                  && name.startsWith(ends[0])
                  && name.substring(ends[0].length()).endsWith(ends[1])) {
                String middle = name.substring(ends[0].length(), name.length() - ends[1].length());
                leaves(value).forEach(target -> targets.add(target.replace("*", middle)));
              }
            });
    List<SourceFile> found = new ArrayList<>();
    for (String target : targets) {
      found.addAll(target.endsWith(".d.ts") ? List.of() : scriptOrIndex(in(folder, target)));
    }
    return found;
  }

  private static Stream<String> leaves(Node node) {
    return node.isString()
        ? Stream.of(node.text())
        : Stream.concat(node.items().stream(), node.members().values().stream())
            .flatMap(Modules::leaves);
  }

  private List<SourceFile> alias(String folder, String module) throws UnreadableFile {
    Optional<SourceFile> config = files.nearest(folder, "tsconfig.json");
    if (config.isEmpty()) {
      return List.of();
    }
    Node options = files.json(config.get().path()).get("compilerOptions");
    String root = in(folderOf(config.get().path()), options.get("baseUrl").text());
    List<SourceFile> found = new ArrayList<>();
    // An alias such as "@/*": ["src/*"].
    for (Map.Entry<String, Node> alias : options.get("paths").members().entrySet()) {
      String start = alias.getKey().replaceFirst("\\*$", "");
      if (alias.getKey().endsWith("*") ? module.startsWith(start) : module.equals(start)) {
        for (String target : alias.getValue().texts()) {
          found.addAll(javaScript(in(root, target.replace("*", module.substring(start.length())))));
        }
      }
    }
    return found.isEmpty() && options.get("baseUrl").isPresent()
        ? javaScript(in(root, module))
        : found;
  }

  /** A module's file, and the {@code __init__.py} of each package on the way to it. */
  public List<SourceFile> python(String module, Collection<String> folders) throws UnreadableFile {
    List<SourceFile> found = new ArrayList<>();
    Set<String> all = new LinkedHashSet<>(folders);
    for (String folder : folders) {
      all.addAll(workspaces.pythonProjectsWith(module, folder));
    }
    for (String folder : all) {
      found.addAll(pythonUnder(folder, module));
      found.addAll(pythonUnder(in(folder, "src"), module));
    }
    return found;
  }

  private List<SourceFile> pythonImport(
      String folder, String module, Collection<String> workingFolders) throws UnreadableFile {
    String name = module.replaceFirst("^\\.++", "");
    int dots = module.length() - name.length();
    if (dots > 0) {
      String parent = in(folder, "../".repeat(dots - 1));
      return pythonUnder(parent, name.isEmpty() ? "__init__" : name);
    }
    String abovePackages = folder;
    while (!abovePackages.isEmpty() && files.find(in(abovePackages, "__init__.py")).isPresent()) {
      abovePackages = folderOf(abovePackages);
    }
    return python(
        module,
        Stream.concat(Stream.of(folder, abovePackages), workingFolders.stream())
            .distinct()
            .toList());
  }

  private List<SourceFile> pythonUnder(String folder, String module) throws UnreadableFile {
    List<SourceFile> found = new ArrayList<>();
    String path = folder;
    for (String part : module.split("\\.", 20)) {
      if (part.equals("*")) {
        found.addAll(allIn(path, PYTHON_FILE));
        break;
      }
      path = in(path, part);
      files.first(List.of(path + "/__init__.py", path + ".py")).ifPresent(found::add);
    }
    return found;
  }

  /** The modules of a folder, and those that a folder in it stands for. */
  private List<SourceFile> allIn(String folder, Pattern names) throws UnreadableFile {
    String own = Folders.normal(folder);
    return files.all(
        files.under(own).stream()
            .filter(path -> names.matcher(path).matches() && !NOT_RUN.matcher(path).find())
            .filter(
                path ->
                    folderOf(path.replaceFirst("/(?:__init__|index)\\.\\w++$", "")).equals(own)
                        || folderOf(path).equals(own))
            .toList());
  }

  /** A package is all the files of its folder. The name is a relative path or an import path. */
  public List<SourceFile> goImport(String folder, String name) throws UnreadableFile {
    if (name.startsWith(".")) {
      return files.goPackage(in(folder, name));
    }
    List<SourceFile> found = new ArrayList<>();
    for (Map.Entry<String, String> module : workspaces.goModules(folder).entrySet()) {
      if ((name + "/").startsWith(module.getKey() + "/")) {
        found.addAll(
            files.goPackage(in(module.getValue(), "." + name.substring(module.getKey().length()))));
      }
    }
    return found;
  }
}
