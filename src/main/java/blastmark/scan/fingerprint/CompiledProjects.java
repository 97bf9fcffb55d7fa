package blastmark.scan.fingerprint;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.AbsolutePaths;
import blastmark.scan.code.Folders;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.tree.FolderNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the source behind a program in Rust, Java or .NET. A project is built as a whole, so all of
 * it counts, and so do the repository's other projects that its manifest names.
 */
final class CompiledProjects {
  private enum Toolchain {
    CARGO(
        "Cargo\\.toml",
        ".*\\.rs",
        "(?:(?!src/)[^/]++/){0,9}(?:target|tests|benches)/.*",
        "(?m)^\\[package][^\\[]*?^name *= *\"([\\w-]++)"),
    JVM(
        "pom\\.xml|build\\.gradle(?:\\.kts)?",
        ".*\\.(?:java|kt|scala|groovy)",
        "(?:(?!src/)[^/]++/){0,9}(?:target|build|src/(?:test\\w*+|it|\\w+Test))/.*",
        "<artifactId>([\\w.-]++)"),
    DOTNET(".*\\.[cf]sproj", ".*\\.[cf]s", "(?:bin|obj)/.*", "<AssemblyName>([\\w.-]++)");

    final Pattern manifest;
    final Pattern source;

    /** Tests and build output, such as {@code tests/a.rs}, as seen from the project's folder. */
    final Pattern notRun;

    /** Finds the name in a manifest, such as the {@code shop} of {@code <artifactId>shop}. */
    final Pattern ownName;

    Toolchain(String manifest, String source, String notRun, String ownName) {
      this.manifest = Pattern.compile(manifest);
      this.source = Pattern.compile(source);
      this.notRun = Pattern.compile(notRun);
      this.ownName = Pattern.compile(ownName);
    }

    boolean has(String name) {
      return manifest.matcher(name).matches() || source.matcher(name).matches();
    }
  }

  /** {@code names} are what others call it, and {@code words} are those of its manifest. */
  private record Project(String manifest, Set<String> names, Set<String> words) {
    String folder() {
      return folderOf(manifest);
    }
  }

  private static final Set<String> JVM_BUILDERS = Set.of("mvn", "mvnw", "gradle", "gradlew");
  private static final Set<String> OTHER_PROGRAMS = Set.of("cargo", "dotnet", "java", "jbang");

  /** {@code run}, {@code :mcp:bootRun}, {@code exec:java} or {@code quarkus:dev}; no mere check. */
  private static final Pattern RUNS =
      Pattern.compile(
          "r|watch|(?:[\\w.:-]*:)?(?:run\\w*+|\\w+Run|quarkusDev|dev|java|exec)(?:@.*)?");

  private static final Set<String> BEFORE_A_PROJECT =
      Set.of(
          "--manifest-path --package --bin -p -f --file -pl --projects --project-dir --project"
              .split(" "));

  /** {@code mcp/target/release/a} or {@code bin/Debug/a.dll}, with the project in group 1. */
  private static final Pattern BUILT =
      Pattern.compile(
          "((?:.*?/)??)(?:(target/(?:[\\w-]++/)??(?:debug|release))|(bin/(?:Debug|Release))"
              + "|target/(?:classes|.*\\.jar)|build/(?:libs|classes|install))(?:/.*)?");

  /** A module gets no code from its parent, whose folder holds every other module too. */
  private static final Pattern PARENT = Pattern.compile("(?s)<parent>.{0,2000}?</parent>");

  private final SourceFiles files;
  private final Map<Toolchain, List<Project>> projects = new EnumMap<>(Toolchain.class);

  CompiledProjects(SourceFiles files) {
    this.files = files;
  }

  static boolean isRunner(String program) {
    return JVM_BUILDERS.contains(program) || OTHER_PROGRAMS.contains(program);
  }

  static boolean isSourceOrManifest(String name) {
    return Stream.of(Toolchain.values()).anyMatch(toolchain -> toolchain.has(name));
  }

  static boolean isManifest(String name) {
    return Stream.of(Toolchain.values()).anyMatch(each -> each.manifest.matcher(name).matches());
  }

  List<SourceFile> runBy(String program, List<String> arguments, String folder)
      throws UnreadableFile {
    List<String> words = arguments.stream().takeWhile(word -> !word.equals("--")).toList();
    List<SourceFile> found = new ArrayList<>();
    if (program.startsWith("j") || program.equals("dotnet")) {
      for (String word : words) {
        // A class path has several parts.
        for (String part : word.split("(?<=..)[:;]", -1)) {
          found.addAll(namedFile(part, folder));
        }
      }
    }
    if (!found.isEmpty()
        || program.startsWith("j")
        || words.stream().noneMatch(RUNS.asMatchPredicate())) {
      return found;
    }
    Toolchain toolchain =
        JVM_BUILDERS.contains(program)
            ? Toolchain.JVM
            : program.equals("cargo") ? Toolchain.CARGO : Toolchain.DOTNET;
    return sourceOf(toolchain, selected(toolchain, words, folder));
  }

  /** The source of a build's output, which is seldom committed. */
  List<SourceFile> behind(String path, String folder) throws UnreadableFile {
    Matcher built = BUILT.matcher(path);
    if (!built.matches()) {
      return List.of();
    }
    Toolchain toolchain =
        built.group(2) != null
            ? Toolchain.CARGO
            : built.group(3) != null ? Toolchain.DOTNET : Toolchain.JVM;
    List<Project> builtHere = at(toolchain, in(folder, built.group(1)));
    // The members of a Cargo workspace share one folder of output.
    List<Project> member =
        toolchain == Toolchain.CARGO && !builtHere.isEmpty()
            ? named(toolchain, FolderNames.last(path))
            : List.of();
    return sourceOf(toolchain, member.isEmpty() ? builtHere : member);
  }

  private List<SourceFile> namedFile(String word, String folder) throws UnreadableFile {
    for (String path : pathsOf(word)) {
      List<SourceFile> found = new ArrayList<>(behind(path, folder));
      if (path.matches(".*\\.(?:java|kt|cs|jar|dll)")) {
        files.find(in(folder, path)).ifPresent(found::add);
      }
      if (!found.isEmpty() && path.endsWith(".java")) {
        // Java compiles the other files that it needs from the same folder and below.
        String beside = Folders.normal(folderOf(in(folder, path)));
        found.addAll(
            files.all(
                pathsIn(Toolchain.JVM, beside).filter(each -> each.endsWith(".java")).toList()));
      }
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private static List<String> pathsOf(String word) {
    List<String> endings = AbsolutePaths.possibleEndings(word);
    return endings.isEmpty() && !word.startsWith("/") ? List.of(word) : endings;
  }

  /** The projects that the options name, or else the one that the folder lies in. */
  private List<Project> selected(Toolchain toolchain, List<String> words, String folder)
      throws UnreadableFile {
    List<Project> chosen = new ArrayList<>();
    boolean isElsewhere = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (i > 0 && BEFORE_A_PROJECT.contains(words.get(i - 1))) {
        isElsewhere |= word.startsWith("/") || word.startsWith("~");
        List<Project> byPath = new ArrayList<>();
        for (String path : pathsOf(word)) {
          byPath.addAll(at(toolchain, in(folder, path)));
        }
        chosen.addAll(byPath.isEmpty() ? named(toolchain, word.replace(":", "")) : byPath);
      } else if (word.lastIndexOf(':') > 0 && RUNS.matcher(word).matches()) {
        // Gradle's :tools:mcp:run.
        String module = word.substring(0, word.lastIndexOf(':')).replaceFirst("^:", "");
        chosen.addAll(at(toolchain, in(folder, module.replace(':', '/'))));
      }
    }
    for (String above : isElsewhere ? List.<String>of() : Folders.upFrom(folder)) {
      if (chosen.isEmpty()) {
        chosen.addAll(at(toolchain, above));
      }
    }
    return chosen;
  }

  /** By the path of its folder or its manifest. */
  private List<Project> at(Toolchain toolchain, String path) throws UnreadableFile {
    String place = Folders.normal(path);
    return all(toolchain).stream()
        .filter(project -> project.folder().equals(place) || project.manifest.equals(place))
        .toList();
  }

  private List<Project> named(Toolchain toolchain, String name) throws UnreadableFile {
    return all(toolchain).stream().filter(project -> project.names.contains(plain(name))).toList();
  }

  private List<SourceFile> sourceOf(Toolchain toolchain, List<Project> started)
      throws UnreadableFile {
    Set<String> paths = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    Deque<Project> pending = new ArrayDeque<>(started);
    while (!pending.isEmpty()) {
      Project project = pending.remove();
      if (seen.add(project.manifest)) {
        pathsIn(toolchain, project.folder()).forEach(paths::add);
        all(toolchain).stream()
            .filter(other -> other.names.stream().anyMatch(project.words::contains))
            .forEach(pending::add);
      }
    }
    return files.all(List.copyOf(paths));
  }

  private Stream<String> pathsIn(Toolchain toolchain, String folder) throws UnreadableFile {
    int start = folder.isEmpty() ? 0 : folder.length() + 1;
    return files.under(folder).stream()
        .filter(path -> toolchain.has(FolderNames.last(path)))
        .filter(path -> !toolchain.notRun.matcher(path.substring(start)).matches());
  }

  private synchronized List<Project> all(Toolchain toolchain) throws UnreadableFile {
    List<Project> known = projects.get(toolchain);
    if (known == null) {
      known = new ArrayList<>();
      List<String> manifests =
          files.under("").stream()
              .filter(path -> toolchain.manifest.matcher(FolderNames.last(path)).matches())
              .toList();
      for (SourceFile manifest : files.all(manifests)) {
        known.add(project(toolchain, manifest));
      }
      projects.put(toolchain, known);
    }
    files.countComparisons(known.size());
    return known;
  }

  private Project project(Toolchain toolchain, SourceFile manifest) throws UnreadableFile {
    String text = PARENT.matcher(files.text(manifest)).replaceFirst("");
    String place = toolchain == Toolchain.DOTNET ? manifest.path() : folderOf(manifest.path());
    Stream<String> declared =
        toolchain.ownName.matcher(text).results().limit(1).map(name -> name.group(1));
    // Gradle also spells project(":shop-db") as projects.shopDb.
    Stream<String> words =
        Stream.of(text.split("[^\\w.-]++"))
            .flatMap(
                word ->
                    Stream.of(
                        word.startsWith("projects.") ? word.split("\\.") : new String[] {word}));
    return new Project(
        manifest.path(),
        plain(Stream.concat(Stream.of(FolderNames.last(place)), declared)),
        plain(words.map(word -> word.replaceFirst("\\.(?:workspace|path)$", ""))));
  }

  private static Set<String> plain(Stream<String> names) {
    return names
        .map(CompiledProjects::plain)
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toSet());
  }

  private static String plain(String name) {
    return name.replace("-", "").replace("_", "").toLowerCase(Locale.ROOT);
  }
}
