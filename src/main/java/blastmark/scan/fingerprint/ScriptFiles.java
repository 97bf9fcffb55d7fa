package blastmark.scan.fingerprint;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.Folders;
import blastmark.scan.code.Imports;
import blastmark.scan.code.Modules;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.code.Workspaces;
import blastmark.scan.command.TaskScripts;
import blastmark.scan.fingerprint.Calls.Evidence;
import blastmark.scan.fingerprint.Calls.Kind;
import blastmark.scan.model.StartedCode;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The scripts of one scan. Each is read and hashed once, however many configs start it, and all
 * work on them counts towards the scan's limits. Threads share this.
 */
public final class ScriptFiles {
  /**
   * A file, or an entry of a {@code package.json}.
   *
   * @param digest of its whole text, with line ends normalised
   * @param folder where its calls start from, besides the working folders
   * @param imports none unless it is known to be run
   */
  record Found(String name, String digest, Calls calls, String folder, Imports imports) {}

  private record Outcome(@Nullable Found script, @Nullable UnreadableFile refusal) {}

  private interface Reading {
    @Nullable Found get() throws UnreadableFile;
  }

  private final FileTree tree;
  private final Budget budget;
  private final SourceFiles sources;
  private final Workspaces workspaces;
  private final Modules modules;
  private final EntryPoints entryPoints;
  private final ComposeServices compose;
  private final CompiledProjects compiled;
  private final TaskScripts tasks;
  private final LauncherSettings launchers;
  final DataFiles data;
  private final Map<StartedCode.Starter, StartedCode.Parts> started = new ConcurrentHashMap<>();
  private final Map<String, Outcome> read = new ConcurrentHashMap<>();
  private final ScriptReader reader;
  private final Map<List<Object>, List<Found>> imported = new ConcurrentHashMap<>();
  private final Map<String, Node> manifests = new ConcurrentHashMap<>();

  /** The tree's files must count their own reading in the budget. */
  public ScriptFiles(FileTree tree, Budget budget) {
    this.tree = tree;
    this.budget = budget;
    reader = new ScriptReader(budget);
    sources =
        new SourceFiles(
            tree,
            budget,
            name ->
                CompiledProjects.isSourceOrManifest(name)
                    || Calls.PROGRAM.matcher(name).matches()
                    || DataFiles.hasDataEnding(name));
    workspaces = new Workspaces(sources);
    modules = new Modules(sources, workspaces);
    entryPoints = new EntryPoints(sources, modules, workspaces);
    compose = new ComposeServices(sources);
    compiled = new CompiledProjects(sources);
    tasks = new TaskScripts(tree, budget);
    launchers = new LauncherSettings(sources);
    data = new DataFiles(sources, budget);
  }

  public Map<StartedCode.Starter, StartedCode.Parts> started() {
    return started;
  }

  /** The scripts that the calls name, seen from one folder. */
  List<Found> calledBy(Calls calls, String folder) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    for (Calls.Call call : calls.files()) {
      SourceFile file = call.kind() == Kind.PARTIAL ? null : first(folder, call.paths());
      if (file != null) {
        // No interpreter's rule may find it by an absolute path, so it is taken to be run.
        boolean isRun = call.kind() == Kind.ABSOLUTE || call.evidence() == Evidence.POSITION;
        read(file, call.evidence(), isRun).ifPresent(found::add);
      }
      for (String path : call.evidence() == Evidence.POSITION ? call.paths() : List.<String>of()) {
        found.addAll(builtFrom(compiled.behind(path, folder)));
      }
    }
    found.addAll(packageScripts(calls, folder));
    for (String name : calls.packageScripts().isEmpty() ? List.<String>of() : calls.workspaces()) {
      found.addAll(
          packageScripts(
              calls, workspaces.nodePackage(folder, name).orElse(Folders.in(folder, name))));
    }
    for (Calls.Launch launch : calls.launches()) {
      found.addAll(launchedBy(launch, folder));
    }
    // If a script used up the budget, there may be no later file to refuse.
    budget.check();
    return found;
  }

  /** The scripts whose paths are put together at run time, by a script in this folder. */
  List<Found> partlyNamedBy(Calls calls, String folder) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    for (Calls.Call call : calls.files()) {
      if (call.kind() == Kind.PARTIAL) {
        String end = call.paths().get(0);
        for (SourceFile file :
            sources.all(PartialPaths.find(end, folder, calls.names(), sources))) {
          read(file, call.evidence(), true).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private List<Found> packageScripts(Calls calls, String folder) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    SourceFile manifest =
        calls.packageScripts().isEmpty() ? null : find(Folders.in(folder, "package.json"));
    if (manifest != null) {
      Node scripts = manifests.computeIfAbsent(manifest.path(), path -> scriptsOf(manifest));
      budget.spend(Work.COMPARISON, calls.packageScripts().size());
      for (String entry : calls.packageScripts()) {
        String line = scripts.get(entry).text();
        if (!line.isEmpty()) {
          String name = manifest.path() + "#" + entry.replace('/', ':');
          once(name + "\0" + line, () -> reader.hashed(name, line)).ifPresent(found::add);
        }
      }
    }
    if (!found.isEmpty()) {
      found.addAll(hashed(launchers.ofPackageScripts(folder)));
    }
    return found;
  }

  private List<Found> hashed(Map<String, String> linesByName) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    for (Map.Entry<String, String> part : linesByName.entrySet()) {
      once(
              part.getKey() + "\0" + part.getValue(),
              () -> reader.hashed(part.getKey(), part.getValue()))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The repository's own files among those that a script imports. */
  List<Found> importedBy(Found script, Collection<String> workingFolders) throws UnreadableFile {
    if (script.imports().modules().isEmpty()) {
      return List.of();
    }
    // Many hooks and servers may share one large package.
    List<Object> key = List.of(script.name(), List.copyOf(workingFolders));
    List<Found> known = imported.get(key);
    if (known == null) {
      known = programs(modules.importedBy(script.name(), script.imports(), workingFolders));
      imported.put(key, known);
    }
    budget.spend(Work.COMPARISON, known.size());
    return known;
  }

  private List<Found> launchedBy(Calls.Launch launch, String folder) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    if (EntryPoints.isInterpreter(launch.program())) {
      found.addAll(programs(entryPoints.runBy(launch.program(), launch.arguments(), folder)));
    } else if (CompiledProjects.isRunner(launch.program())) {
      found.addAll(builtFrom(compiled.runBy(launch.program(), launch.arguments(), folder)));
    } else if (ComposeServices.isCompose(launch.program())) {
      for (ComposeServices.Part part : compose.startedBy(launch, folder)) {
        once(part.name() + "\0" + part.text(), () -> reader.hashed(part)).ifPresent(found::add);
      }
    }
    if (TaskScripts.isRunner(launch.program())) {
      found.addAll(hashed(tasks.runBy(launch.program(), launch.arguments(), folder)));
    }
    found.addAll(hashed(launchers.of(launch, folder)));
    return found;
  }

  private List<Found> programs(List<SourceFile> files) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    for (SourceFile file : files) {
      read(file, Evidence.EXTENSION, true).ifPresent(found::add);
    }
    return found;
  }

  /** A manifest counts without its version numbers, which every release and upgrade changes. */
  private List<Found> builtFrom(List<SourceFile> files) throws UnreadableFile {
    List<Found> found = new ArrayList<>();
    for (SourceFile file : files) {
      (CompiledProjects.isManifest(file.name())
              ? once(file.path() + "\0manifest", () -> reader.manifest(file, sources.text(file)))
              : read(file, Evidence.EXTENSION, false))
          .ifPresent(found::add);
    }
    return found;
  }

  private @Nullable SourceFile first(String folder, List<String> paths) throws UnreadableFile {
    for (String path : paths) {
      SourceFile file = find(Folders.in(folder, path));
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private @Nullable SourceFile find(String path) throws UnreadableFile {
    budget.spend(Work.PATH, 1);
    return tree.file(path).orElse(null);
  }

  private Optional<Found> once(String key, Reading reading) throws UnreadableFile {
    Outcome outcome =
        read.computeIfAbsent(
            key,
            any -> {
              try {
                return new Outcome(reading.get(), null);
              } catch (UnreadableFile e) {
                return new Outcome(null, e);
              }
            });
    if (outcome.refusal() != null) {
      throw outcome.refusal();
    }
    return Optional.ofNullable(outcome.script());
  }

  private Optional<Found> read(SourceFile file, Evidence evidence, boolean isRun)
      throws UnreadableFile {
    // A shell script is read the same way however it is reached, so it is parsed only once.
    boolean follows = isRun || file.name().endsWith("sh");
    return once(
        file.path() + "\0" + evidence + follows, () -> reader.script(file, evidence, follows));
  }

  private static Node scriptsOf(SourceFile manifest) {
    try {
      return manifest.json().root().get("scripts");
    } catch (UnreadableFile reportedByItsOwnReader) {
      // A broken manifest starts nothing.
      return Node.missing(1);
    }
  }
}
