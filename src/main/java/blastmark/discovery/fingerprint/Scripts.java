package blastmark.discovery.fingerprint;

import blastmark.source.FileTree;
import blastmark.source.SourceFile;
import blastmark.source.UnreadableFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The scripts of the tree that a command starts, and those that its shell scripts start in turn.
 */
final class Scripts {
  private static final int MAX_SCRIPTS = 20;
  private static final Pattern PROJECT_FOLDER =
      Pattern.compile(
          "\\$\\{?(?:workspace(?:Folder|Root)|\\w*(?:PROJECT_DIR|PLUGIN_ROOT)|PWD)(?::-[^}]{0,80})?}?|\\$\\((?:pwd|git rev-parse --show-toplevel|dirname [^)]{1,40})\\)");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s;&|()<>=`]++");
  private static final Pattern PROGRAM =
      Pattern.compile("[\\w./@+-]+\\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|php|go|ps1|cmd|bat)");
  private static final Pattern NO_EXTENSION = Pattern.compile("[\\w./-]*/[\\w-]++");
  private static final Pattern PACKAGE_SCRIPT =
      Pattern.compile(
          "\\b(?:npm|pnpm|yarn|bun)(?: -\\S++){0,3}+(?: run(?:-script)?)?+(?: -\\S++){0,3}+ ([\\w:.-]++)");

  private final FileTree tree;
  private final Set<String> folders;
  private final Map<String, String> found = new TreeMap<>();

  private Scripts(FileTree tree, Set<String> folders) {
    this.tree = tree;
    this.folders = folders;
  }

  /** The public text of each script by its path, looked for from each of the given folders. */
  static Map<String, String> startedBy(String command, FileTree tree, List<String> folders) {
    Scripts scripts = new Scripts(tree, new LinkedHashSet<>(folders));
    scripts.follow(command, scripts.folders);
    return scripts.found;
  }

  /** A path that starts at the project's folder, however the client spells that, as a plain one. */
  static String relative(String text) {
    return PROJECT_FOLDER
        .matcher(text)
        .replaceAll(".")
        .replace("\"", "")
        .replace("'", "")
        .replace('\\', '/');
  }

  private void follow(String command, Set<String> from) {
    for (String word : SEPARATOR.splitAsStream(relative(command)).distinct().toList()) {
      boolean named = PROGRAM.matcher(word).matches();
      if (!word.startsWith("/") && (named || NO_EXTENSION.matcher(word).matches())) {
        from.forEach(folder -> tree.file(in(folder, word)).ifPresent(file -> add(file, named)));
      }
    }
    PACKAGE_SCRIPT
        .matcher(command)
        .results()
        .forEach(run -> from.forEach(folder -> addPackageScript(folder, run.group(1))));
  }

  private void add(SourceFile file, boolean namedAsProgram) {
    try {
      String text = file.text();
      if ((namedAsProgram || text.startsWith("#!")) && isNew(file.path())) {
        found.put(file.path(), PublicCode.of(text));
        if (file.name().endsWith("sh") || !namedAsProgram) {
          Set<String> from = new LinkedHashSet<>(folders);
          from.add(file.path().substring(0, Math.max(0, file.path().lastIndexOf('/'))));
          follow(text, from);
        }
      }
    } catch (UnreadableFile e) {
      if (namedAsProgram) {
        found.put(file.path(), "unreadable");
      }
    }
  }

  private void addPackageScript(String folder, String name) {
    Optional<SourceFile> manifest = tree.file(in(folder, "package.json"));
    try {
      String key = in(folder, "package.json#" + name);
      String line =
          manifest.isEmpty() ? "" : manifest.get().json().root().get("scripts", name).text();
      if (!line.isEmpty() && isNew(key)) {
        found.put(key, PublicCode.of(line));
        follow(line, Set.of(folder));
      }
    } catch (UnreadableFile reportedByItsOwnReader) {
      // A broken manifest starts nothing.
    }
  }

  private boolean isNew(String key) {
    return found.size() < MAX_SCRIPTS && !found.containsKey(key);
  }

  static String in(String folder, String path) {
    return folder.isEmpty() ? path : folder + "/" + path;
  }
}
