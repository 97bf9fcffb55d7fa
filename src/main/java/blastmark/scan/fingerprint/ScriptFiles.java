package blastmark.scan.fingerprint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Digest;
import blastmark.common.io.Limits;
import blastmark.common.io.Text;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The scripts of one scan. Each is read and hashed once, however many configs start it, and all
 * work on them counts towards the scan's limits. Threads share this.
 */
public final class ScriptFiles {
  /** Reading a text as shell commands takes about this many times as long as hashing it. */
  private static final int PARSING_COST = 30;

  /** The same, for finding what it imports and starts. */
  private static final int IMPORTS_COST = 10;

  private static final char INVALID_BYTE = '\uFFFD';

  /** The end of {@code a.rb}. No interpreter's rule tells whether such a file is run. */
  private static final Pattern ALWAYS_RUN = Pattern.compile("\\.(?:rb|p[lm]|php|lua|ps1|cmd|bat)$");

  /** The end of {@code a.ps1}. */
  private static final Pattern WINDOWS_SCRIPT = Pattern.compile("\\.(?:ps1|cmd|bat)$");

  /** The number in {@code "1.2.3"}, {@code >2.0-SNAPSHOT<} or {@code "a:b:1.0"}; no address. */
  private static final Pattern VERSION =
      Pattern.compile("(?<=[\"'>:^~=])\\d++(?:\\.\\d++){1,2}+(?:-SNAPSHOT)?(?=[\"'<])");

  /**
   * A file, or an entry of a {@code package.json}.
   *
   * @param digest of its whole text, with line ends normalised
   * @param folder where its calls start from, besides the working folders
   * @param imports none unless it is known to be run
   */
  record Found(String name, String digest, Calls calls, String folder, Imports imports) {}

  private record Outcome(@Nullable Found script, @Nullable UnreadableFile refusal) {}

  private record Parsed(Calls calls, Imports imports) {}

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
  final DataFiles data;
  private final Map<StartedCode.Starter, StartedCode.Parts> started = new ConcurrentHashMap<>();
  private final Map<String, Outcome> read = new ConcurrentHashMap<>();
  private final Map<List<Object>, Parsed> parsed = new ConcurrentHashMap<>();
  private final Map<List<Object>, List<Found>> imported = new ConcurrentHashMap<>();
  private final Map<String, Node> manifests = new ConcurrentHashMap<>();

  /** The tree's files must count their own reading in the budget. */
  public ScriptFiles(FileTree tree, Budget budget) {
    this.tree = tree;
    this.budget = budget;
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
          once(name + "\0" + line, () -> hashed(name, line)).ifPresent(found::add);
        }
      }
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
      for (ComposeServices.Part part : compose.startedBy(launch.arguments(), folder)) {
        once(part.name() + "\0" + part.text(), () -> hashed(part)).ifPresent(found::add);
      }
    }
    if (TaskScripts.isRunner(launch.program())) {
      for (var task : tasks.runBy(launch.program(), launch.arguments(), folder).entrySet()) {
        once(task.getKey() + "\0", () -> hashed(task.getKey(), task.getValue()))
            .ifPresent(found::add);
      }
    }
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
              ? once(file.path() + "\0manifest", () -> manifest(file))
              : read(file, Evidence.EXTENSION, false))
          .ifPresent(found::add);
    }
    return found;
  }

  private Found manifest(SourceFile file) throws UnreadableFile {
    String text = VERSION.matcher(sources.text(file).replace("\r\n", "\n")).replaceAll("0");
    return new Found(file.path(), Digest.of(text), Calls.NONE, "", Imports.NONE);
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
    return once(file.path() + "\0" + evidence + follows, () -> script(file, evidence, follows));
  }

  /** Null for a file that is not shown to be code. */
  private @Nullable Found script(SourceFile file, Evidence evidence, boolean isRun)
      throws UnreadableFile {
    byte[] bytes;
    try {
      bytes = file.content().read(Limits.FILE_BYTES);
    } catch (UnreadableFile e) {
      if (evidence != Evidence.NONE && e.isTooLarge()) {
        throw new UnreadableFile(1, "it starts a program " + e.getMessage());
      }
      budget.check();
      // Without an extension, it is most likely a folder.
      return evidence == Evidence.EXTENSION
          ? new Found(file.path(), "unreadable", Calls.NONE, "", Imports.NONE)
          : null;
    }
    budget.spendBytes(bytes.length);
    String code = textOf(bytes);
    boolean hasShebang = code.startsWith("#!");
    if (evidence == Evidence.NONE && !hasShebang) {
      return null;
    }
    budget.spend(Work.SCRIPT_CHARACTER, bytes.length);
    // Decoding makes all invalid bytes alike, and a compiled program has many.
    String digest =
        Digest.of(
            code.isEmpty() || code.indexOf(INVALID_BYTE) >= 0
                ? new String(bytes, ISO_8859_1).replace("\r\n", "\n")
                : code.replace("\r\n", "\n"));
    String folder = Folders.folderOf(file.path());
    boolean isCompiled = evidence == Evidence.POSITION && !hasShebang && code.indexOf('\0') >= 0;
    boolean isShell = file.name().endsWith("sh") || evidence != Evidence.EXTENSION;
    boolean isFollowed = isRun || hasShebang || isShell || ALWAYS_RUN.matcher(file.name()).find();
    if (isCompiled || !isFollowed) {
      // Nothing is known of what it does with the files that it is given.
      Reads reads = new Reads(List.of(), Set.of(), isCompiled);
      return new Found(file.path(), digest, Calls.NONE.reading(reads), folder, Imports.NONE);
    }
    Parsed found = parsed(file, code, digest, isShell);
    return new Found(file.path(), digest, found.calls(), folder, found.imports());
  }

  /** A text is parsed once, in however many ways it is named and however many copies it has. */
  private synchronized Parsed parsed(SourceFile file, String code, String digest, boolean isShell)
      throws UnreadableFile {
    List<Object> key = List.of(file.name(), digest, isShell);
    Parsed known = parsed.get(key);
    if (known != null) {
      return known;
    }
    Imports imports = Imports.in(file.name(), code);
    Calls calls;
    if (isShell && imports.language() == Imports.Language.OTHER) {
      budget.spend(Work.SCRIPT_CHARACTER, (long) PARSING_COST * code.length());
      calls = Calls.in(code.replace("\r\n", "\n"));
    } else if (WINDOWS_SCRIPT.matcher(file.name()).find()) {
      budget.spend(Work.SCRIPT_CHARACTER, (long) IMPORTS_COST * code.length());
      calls = Calls.inPlainLines(code.replace("%~dp0", "./"));
    } else {
      budget.spend(Work.SCRIPT_CHARACTER, (long) IMPORTS_COST * code.length());
      calls = StartedPrograms.in(code, imports);
    }
    Parsed result = new Parsed(calls, imports);
    parsed.put(key, result);
    return result;
  }

  private static String textOf(byte[] bytes) {
    try {
      return Text.of(bytes);
    } catch (UnreadableFile notText) {
      return "";
    }
  }

  private Found hashed(ComposeServices.Part part) throws UnreadableFile {
    Found command = hashed(part.name(), part.command());
    String digest = Digest.of(part.text().replace("\r\n", "\n"));
    return new Found(part.name(), digest, command.calls(), part.folder(), Imports.NONE);
  }

  private Found hashed(String name, String code) throws UnreadableFile {
    budget.spend(Work.SCRIPT_CHARACTER, (long) code.length() * PARSING_COST);
    String text = code.replace("\r\n", "\n");
    return new Found(
        name,
        Digest.of(text),
        Calls.in(text),
        Folders.folderOf(name.split("#", 2)[0]),
        Imports.NONE);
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
