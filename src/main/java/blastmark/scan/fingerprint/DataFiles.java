package blastmark.scan.fingerprint;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Digest;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.shell.AbsolutePaths;
import blastmark.scan.code.Folders;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.fingerprint.Reads.Read;
import blastmark.scan.fingerprint.Reads.Use;
import blastmark.scan.tree.FolderNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The data that steers a hook or a server: a list of commands, or its config. What it merely
 * prints, checks or keeps its state in changes with ordinary work, and does not count. Threads
 * share this.
 */
final class DataFiles {
  static final int MAX_PATH = 1024;

  /** Starts a path of which only the end is known. */
  static final String ANY_FOLDER = "$folder/";

  private static final String ENDINGS =
      "json[c5]?|ya?ml|toml|ini|cfg|conf|config|properties|xml|txt|li?st|csv|tsv|sql|rules|rego|env|awk|sed|jq";

  /** {@code rules.json}. */
  private static final Pattern DATA = Pattern.compile("\\.(?:" + ENDINGS + ")$");

  /** The end of {@code "rules.json"}. */
  private static final Pattern DATA_IN_CODE = Pattern.compile("\\.(?:" + ENDINGS + ")[\"'` ]");

  /** {@code blocklist} or {@code .guardrc}. */
  private static final Pattern NO_ENDING = Pattern.compile("\\.?[a-z][\\w-]*+");

  /** Secrets, which may be rotated, and files of one machine, such as {@code a.local.json}. */
  private static final Pattern PRIVATE =
      Pattern.compile(
          "(?i)(?:^|/)(?:\\.env[^/]*+|[^/]*(?:\\.local\\.|credential|service.?account)[^/]*+|(?:[^/]*[._-])?(?:secrets?|tokens?|keys?)(?:\\.\\w++)?)$");

  /**
   * The project's own manifests and its tools' settings, such as {@code package.json}, and the
   * clients' settings, which are compared entry by entry.
   */
  private static final Pattern COMPARED_ELSEWHERE =
      Pattern.compile(
          "(?i)(?:^|/)(?:package\\.json|(?:deno|composer|biome|turbo|nx|app|manifest|opencode|plugin|marketplace|\\.?mcp)\\.jsonc?|[tj]sconfig[^/]*+"
              + "|(?:pyproject|cargo|\\.?ruff|\\.?mise)\\.toml|requirements[^/]*+|setup\\.cfg|(?:pytest|tox|mypy)\\.ini|pom\\.xml|go\\.(?:mod|sum)|cmakelists\\.txt"
              + "|[^/]*[.-]lock(?:\\.\\w++)?|(?:docker-)?compose[^/]*+|(?:pubspec|taskfile|pnpm-workspace|mkdocs)\\.ya?ml|version(?:\\.\\w++)?|[^/]*-version"
              + "|\\.(?:git|npm|nvm|editorconfig|golangci|pre-commit|[a-z]*lint|prettier)[^/]*+|\\.github/workflows/.*+"
              + "|\\.(?:claude|cursor|gemini|codex|vscode)/(?:settings\\.json|hooks\\.json|config\\.toml)|hooks/hooks\\.json)$");

  /** {@code logs/a.json}, {@code progress.txt} or {@code feature_list.json}. */
  private static final Pattern STATE =
      Pattern.compile(
          "(?i)(?:^|/)\\.?(?:logs?|state|cache|te?mp|sessions?)/|(?<![a-z])(?:logs?|state|status|progress|history|cache|memory|todos?|tasks"
              + "|notes|features?|context|metrics|stats|results?|reports?|output|baseline|changelog|prompts?|readme|license)(?![a-z])[^/]*+$");

  /** {@code data/cities.json} or {@code locales/de.json}: what a program serves or checks. */
  private static final Pattern CONTENT =
      Pattern.compile(
          "(?i)(?:^|/)(?:data|docs?|content|locales?|i18n|public|static|assets|fixtures|tests?|examples?|migrations)/");

  /** {@code config.json}, {@code allowed-hosts.txt} or {@code rules/a.yaml}. */
  private static final Pattern SETTINGS =
      Pattern.compile(
          "(?i)config|settings|rules|polic|allow|deny|block|patterns|commands|tools|queries");

  /** A larger file is a data set. */
  private static final int MAX_BYTES = 4 * Limits.MIB;

  /** One command or script, with the folder that it lies in. */
  record Reader(Calls calls, String folder) {}

  private final SourceFiles sources;
  private final Budget budget;
  private final Map<String, Optional<String>> digests = new HashMap<>();

  DataFiles(SourceFiles sources, Budget budget) {
    this.sources = sources;
    this.budget = budget;
  }

  static boolean hasDataEnding(String path) {
    return path.length() <= MAX_PATH && DATA.matcher(path).find();
  }

  /** As {@code import cities from "./data/cities.json"} is. */
  static boolean isImportedContent(String path) {
    return path.endsWith(".json")
        && CONTENT.matcher(path).find()
        && !SETTINGS.matcher(FolderNames.last(path)).find();
  }

  static boolean isNamedIn(String code) {
    return DATA_IN_CODE.matcher(code).find();
  }

  /** The digests of the files that count, for all the scripts of one hook or server. */
  Map<String, String> readBy(List<Reader> readers, Collection<String> workingFolders)
      throws UnreadableFile {
    // One module may load what another acts on.
    boolean acts = readers.stream().anyMatch(reader -> reader.calls().reads().acts());
    Set<String> written = new HashSet<>();
    readers.forEach(reader -> written.addAll(reader.calls().reads().written()));
    Map<String, String> found = new TreeMap<>();
    for (Reader reader : readers) {
      sources.countComparisons(reader.calls().reads().files().size());
      for (Read read : reader.calls().reads().files()) {
        String name = FolderNames.last(read.path());
        boolean isSteering =
            acts
                && (hasDataEnding(name) || NO_ENDING.matcher(name).matches())
                && (!written.contains(name) || name.matches("(?i).*(?:config|settings).*"));
        if ((read.use() == Use.RUN || isSteering)
            && !Calls.PROGRAM.matcher(name).matches()
            && !isNeverCounted(name)) {
          for (SourceFile file : filesAt(read, reader, workingFolders)) {
            if (counts(file.path(), read, reader.folder())) {
              digestOf(file, read.use())
                  .ifPresent(
                      digest ->
                          found.merge(
                              file.path(),
                              digest,
                              (one, other) -> one.equals(other) ? one : one + other));
            }
          }
        }
      }
    }
    return found;
  }

  private static boolean isNeverCounted(String path) {
    return PRIVATE.matcher(path).find() || COMPARED_ELSEWHERE.matcher(path).find();
  }

  private static boolean counts(String path, Read read, String scriptsFolder) {
    if (isNeverCounted(path)) {
      return false;
    }
    boolean isBeside = !scriptsFolder.isEmpty() && path.startsWith(scriptsFolder + "/");
    // The folders that a script shares with a file say nothing about the file.
    String own = isBeside ? path.substring(scriptsFolder.length() + 1) : path;
    boolean isSettings = SETTINGS.matcher(own).find();
    boolean steers =
        (!STATE.matcher(own).find() || own.matches("(?i)[^/]*(?:config|settings|rules)[^/]*+"))
            && (isSettings || !CONTENT.matcher(own).find());
    return switch (read.use()) {
      case RUN -> true;
      case READ -> steers && (!read.path().contains("*") || isBeside || isSettings);
      case LISTED -> steers && isBeside;
    };
  }

  private List<SourceFile> filesAt(Read read, Reader reader, Collection<String> workingFolders)
      throws UnreadableFile {
    String end = Calls.writtenEnd(read.path());
    boolean isComputed = read.path().contains("$") || read.path().contains("*");
    if (end.isEmpty() || end.contains("\n") || read.path().matches("(?:~|\\$\\{?HOME).*")) {
      return List.of();
    }
    List<String> paths =
        isComputed
            ? List.of(end)
            : read.path().startsWith("/")
                ? AbsolutePaths.possibleEndings(read.path())
                : List.of(read.path());
    Set<String> folders = new HashSet<>(workingFolders);
    folders.add(reader.folder());
    List<SourceFile> found = new ArrayList<>();
    for (String folder : end.contains("*") ? Set.<String>of() : folders) {
      sources
          .first(paths.stream().map(path -> Folders.in(folder, path)).toList())
          .ifPresent(found::add);
    }
    if (isComputed && (hasDataEnding(end) || read.use() == Use.RUN) && !end.endsWith("*")) {
      found.addAll(
          sources.all(PartialPaths.find(end, reader.folder(), reader.calls().names(), sources)));
    }
    return found;
  }

  /** Empty for a folder, a binary file or a data set. */
  private synchronized Optional<String> digestOf(SourceFile file, Use use) throws UnreadableFile {
    String key = file.path() + (use == Use.RUN);
    Optional<String> known = digests.get(key);
    if (known == null) {
      try {
        SourceFile limited =
            file.upTo(use == Use.RUN ? Limits.FILE_BYTES : MAX_BYTES).countedIn(budget);
        budget.spend(Work.SCRIPT_CHARACTER, limited.text().length());
        known =
            Optional.of(
                use == Use.RUN
                    ? Digest.of(limited.text().replace("\r\n", "\n"))
                    : ofSettings(limited));
      } catch (UnreadableFile e) {
        budget.check();
        known = Optional.empty();
      }
      digests.put(key, known);
    }
    return known;
  }

  /** As in a client's config, neither JSON's layout nor a rotated secret counts. */
  private String ofSettings(SourceFile file) throws UnreadableFile {
    if (file.name().contains(".json")) {
      try {
        return new Fingerprint().values("data", Map.of("", file.json().root())).digest();
      } catch (UnreadableFile notJson) {
        budget.check();
      }
    }
    return Digest.of(
        file.text()
            .lines()
            .map(line -> line.length() > MAX_PATH ? line : RotatedSecrets.inText(line))
            .collect(Collectors.joining("\n")));
  }
}
