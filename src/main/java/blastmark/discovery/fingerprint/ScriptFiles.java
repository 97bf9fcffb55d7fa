package blastmark.discovery.fingerprint;

import blastmark.source.Budget;
import blastmark.source.Digest;
import blastmark.source.FileTree;
import blastmark.source.Node;
import blastmark.source.SourceFile;
import blastmark.source.UnreadableFile;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The scripts of one scan. Each is read and stripped of its secrets once, however many configs
 * start it, and all work on them counts towards the scan's totals. Threads share this.
 */
public final class ScriptFiles {
  /** A file's or a package script's part in a fingerprint. */
  record Script(String publicText, Calls calls) {}

  private record Use(String name, boolean asProgram) {}

  private record Content(String digest, boolean followed) {}

  private record Outcome(Optional<Script> script, Optional<UnreadableFile> refusal) {
    static final Outcome NO_SCRIPT = new Outcome(Optional.empty(), Optional.empty());

    Optional<Script> get() throws UnreadableFile {
      if (refusal.isPresent()) {
        throw refusal.get();
      }
      return script;
    }
  }

  private final FileTree tree;
  private final Budget budget;
  private final Map<Content, Script> stripped;
  private final Map<String, Boolean> readable = new ConcurrentHashMap<>();
  private final Map<Use, Outcome> files = new ConcurrentHashMap<>();
  private final Map<String, Node> manifests = new ConcurrentHashMap<>();
  private final Map<String, Outcome> lines = new ConcurrentHashMap<>();

  /** The tree's files must count their own reading in the budget. */
  public ScriptFiles(FileTree tree, Budget budget) {
    this(tree, budget, new ConcurrentHashMap<>());
  }

  private ScriptFiles(FileTree tree, Budget budget, Map<Content, Script> stripped) {
    this.tree = tree;
    this.budget = budget;
    this.stripped = stripped;
  }

  /** For a second reading of the same files, which counts them anew but strips none again. */
  public ScriptFiles again(FileTree sameFiles, Budget fresh) {
    return new ScriptFiles(sameFiles, fresh, stripped);
  }

  Optional<SourceFile> find(String path) throws UnreadableFile {
    budget.spend(Budget.Total.SCRIPT_PATHS, 1);
    return tree.file(path);
  }

  boolean isReadable(SourceFile file) {
    return readable.computeIfAbsent(file.path(), path -> text(file).isPresent());
  }

  /** Empty if the file cannot be read, or is no script. */
  Optional<Script> script(SourceFile file, boolean namedAsProgram) throws UnreadableFile {
    boolean followed = file.name().endsWith("sh") || !namedAsProgram;
    return started(
        files.computeIfAbsent(
            new Use(file.path(), namedAsProgram),
            use ->
                text(file)
                    .filter(text -> namedAsProgram || text.startsWith("#!"))
                    .map(text -> strip(text, followed))
                    .orElse(Outcome.NO_SCRIPT)));
  }

  Optional<Script> packageScript(SourceFile manifest, String name) throws UnreadableFile {
    String line =
        manifests.computeIfAbsent(manifest.path(), path -> scriptsOf(manifest)).get(name).text();
    return line.isEmpty()
        ? Optional.empty()
        : started(lines.computeIfAbsent(line, text -> strip(text, true)));
  }

  /** A fingerprint takes in the whole text, so each start of a script still costs a hash of it. */
  private Optional<Script> started(Outcome outcome) throws UnreadableFile {
    Optional<Script> script = outcome.get();
    if (script.isPresent()) {
      budget.spend(Budget.Total.SCRIPT_STARTS, script.get().publicText().length());
    }
    return script;
  }

  private Outcome strip(String text, boolean followed) {
    try {
      budget.spend(Budget.Total.SCRIPTS, text.length());
    } catch (UnreadableFile pastTheLimit) {
      return new Outcome(Optional.empty(), Optional.of(pastTheLimit));
    }
    Script script =
        stripped.computeIfAbsent(
            new Content(Digest.of(text), followed),
            content -> new Script(PublicCode.of(text), followed ? Calls.in(text) : Calls.NONE));
    return new Outcome(Optional.of(script), Optional.empty());
  }

  private static Optional<String> text(SourceFile file) {
    try {
      return Optional.of(file.text());
    } catch (UnreadableFile e) {
      return Optional.empty();
    }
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
