package blastmark.scan.command;

import blastmark.common.catalog.Catalog;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.Folders;
import blastmark.scan.code.ImportedName;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a Python, JavaScript or Ruby program starts and imports, for a reader that judges commands
 * by itself. Threads may share this.
 */
public final class ProgramReader {
  /** Stands in a command line for what cannot be worked out. */
  public static final String UNKNOWN = CodeValues.UNKNOWN;

  /** The key, among options, for those that are copied in from elsewhere. */
  public static final String COPIED_IN = "...";

  private static final int MAX_FILES = 150;
  private static final int MAX_ANALYSED = 200_000;

  /** A file of a program, or code that is written in a command line. */
  public static final class Source {
    private final String path;
    private final String text;
    private final Language language;

    private Source(String path, String text, Language language) {
      this.path = path;
      this.text = Marks.without(text);
      this.language = language;
    }

    public String path() {
      return path;
    }

    public String text() {
      return text;
    }
  }

  private final RepositoryFiles files;
  private final CodeFiles codeFiles;
  private final Budget budget;
  private final Map<String, Optional<Source>> sources = new HashMap<>();
  private final Map<Source, List<CodeFile.OwnImport>> imports = new HashMap<>();

  private final Map<Source, List<ImportedName>> libraries = new HashMap<>();

  public ProgramReader(FileTree tree, Budget budget) {
    this.budget = budget;
    files = new RepositoryFiles(tree, budget);
    codeFiles = new CodeFiles(files, tree, new Catalog(List.of()).commands(), budget);
  }

  public static boolean isInterpreter(String program) {
    return Language.ofInterpreter(program).isPresent();
  }

  public static boolean isCode(String fileName) {
    return Language.ofFile(fileName).isPresent();
  }

  /** Code that is in no file, in the language of an interpreter or of a file's name. */
  public static Optional<Source> inline(String code, String interpreterOrFile, String folder) {
    return Language.ofInterpreter(interpreterOrFile)
        .or(() -> Language.ofFile(interpreterOrFile))
        .map(language -> new Source(Folders.in(folder, "-"), code, language));
  }

  /** Empty for another language, and for a file so large that it must be a bundle of libraries. */
  public synchronized Optional<Source> of(SourceFile file) throws UnreadableFile {
    Optional<Source> known = sources.get(file.path());
    if (known == null) {
      try {
        String text = file.code(Limits.MIB);
        known = files.languageOf(file).map(language -> new Source(file.path(), text, language));
      } catch (UnreadableFile tooLargeOrNoText) {
        budget.check();
        known = Optional.empty();
      }
      sources.put(file.path(), known);
    }
    return known;
  }

  /** The source, and then the repository's files that it imports, nearest first. */
  public synchronized List<Source> withImports(Source first) throws UnreadableFile {
    List<Source> all = new ArrayList<>(List.of(first));
    Set<String> seen = new HashSet<>(Set.of(first.path));
    long characters = 0;
    for (int i = 0; i < all.size() && all.size() < MAX_FILES && characters < Limits.MIB; i++) {
      characters += all.get(i).text.length();
      for (CodeFile.OwnImport each : importsOf(all.get(i))) {
        Optional<SourceFile> file =
            seen.add(each.path()) ? files.finder().first(List.of(each.path())) : Optional.empty();
        if (file.isPresent()) {
          of(file.get()).ifPresent(all::add);
        }
      }
    }
    return all;
  }

  private List<CodeFile.OwnImport> importsOf(Source source) throws UnreadableFile {
    List<CodeFile.OwnImport> known = imports.get(source);
    if (known == null) {
      budget.spend(Work.SCRIPT_CHARACTER, source.text.length());
      known = new ArrayList<>(codeFiles.importsOf(source.path, source.text, source.language));
      if (source.text.contains("sys.path")) {
        addFromAnyFolder(source, known);
      }
      imports.put(source, known);
    }
    return known;
  }

  /** A program that adds to its search path may mean any file that alone has a module's name. */
  private void addFromAnyFolder(Source source, List<CodeFile.OwnImport> found)
      throws UnreadableFile {
    List<String> paths = files.finder().startingWith("");
    for (ImportedName name : ImportedName.in(source.language.imports, source.text)) {
      String module = name.module().replaceFirst("\\." + Pattern.quote(name.member()) + "$", "");
      String ending = "/" + module.replace('.', '/') + ".py";
      budget.spend(Work.SCRIPT_CHARACTER, paths.size());
      List<String> fitting = paths.stream().filter(path -> path.endsWith(ending)).toList();
      if (fitting.size() == 1 && found.stream().noneMatch(each -> each.as().equals(name))) {
        found.add(new CodeFile.OwnImport(name, fitting.get(0)));
      }
    }
  }

  /** What it imports from outside the repository. */
  public synchronized List<ImportedName> libraries(Source source) throws UnreadableFile {
    List<ImportedName> known = libraries.get(source);
    if (known != null) {
      return known;
    }
    Set<ImportedName> own =
        importsOf(source).stream().map(CodeFile.OwnImport::as).collect(Collectors.toSet());
    known =
        ImportedName.in(source.language.imports, source.text).stream()
            .filter(name -> !own.contains(name))
            .toList();
    libraries.put(source, known);
    return known;
  }

  /**
   * The command lines that any of its functions starts. A file that imports much of the project is
   * read alone, without the wrappers and constants of the others.
   */
  public synchronized List<String> commands(Source source) throws UnreadableFile {
    Optional<SourceFile> file = files.finder().first(List.of(source.path));
    CodeFile code;
    if (withImports(source).stream().mapToLong(each -> each.text.length()).sum() > MAX_ANALYSED) {
      code =
          CodeFile.read(
              source.text,
              source.language,
              List.of(),
              new CodeFile.Meanings(),
              List.of(),
              false,
              budget);
    } else if (file.isPresent()) {
      code = codeFiles.file(file.get(), source.language, false);
    } else {
      code = codeFiles.inline(source.text, source.language, Folders.folderOf(source.path), false);
    }
    return code.steps().values().stream()
        .flatMap(List::stream)
        .flatMap(
            placed ->
                placed.step() instanceof CodeStep.Starts starts
                    ? Stream.of(withPlainGaps(Marks.withoutInput(starts.line())))
                    : Stream.empty())
        .distinct()
        .toList();
  }

  /** Where a value comes from does not matter here, only whether it is one word or a list. */
  private static String withPlainGaps(String line) {
    return line.replace(UnknownArguments.FROM_OUTSIDE, UNKNOWN)
        .replace(UnknownArguments.NOT_FOLLOWED, UNKNOWN)
        .replace(UnknownArguments.MAY_BE_A_SCRIPT, UNKNOWN)
        .replace("''" + UNKNOWN + "''", "'" + UNKNOWN + "'");
  }

  /** Its string literals, without those in comments. */
  public synchronized Set<String> strings(Source source) throws UnreadableFile {
    budget.spend(Work.CODE_CHARACTER, source.text.length());
    return CodeTokens.of(source.text, source.language).stream()
        .filter(token -> token.kind() == CodeTokens.Kind.STRING)
        .map(token -> token.text().replace(CodeTokens.HOLE, " "))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /**
   * Each call or object that sets any of these options, with their values. A value that is not
   * spelled out is {@link #UNKNOWN}.
   */
  public synchronized List<Map<String, List<String>>> options(Source source, Set<String> names)
      throws UnreadableFile {
    if (names.stream().noneMatch(source.text::contains)) {
      return List.of();
    }
    budget.spend(Work.CODE_CHARACTER, source.text.length());
    return new CodeOptions(new CodeOutline(source.text, source.language)).sets(names);
  }
}
