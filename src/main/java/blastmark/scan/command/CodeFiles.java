package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.LibraryEntry;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.code.Folders;
import blastmark.scan.code.ImportedName;
import blastmark.scan.code.Imports;
import blastmark.scan.code.Modules;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.code.Workspaces;
import blastmark.scan.command.LibraryValues.Library;
import blastmark.scan.tree.FileTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads each Python, JavaScript or Ruby file once, after the repository's files that it imports.
 */
final class CodeFiles {
  /** {@code tests/a.py}, {@code test_a.py} or {@code a.spec.ts}, but no hook. */
  private static final Pattern TEST =
      Pattern.compile(
          "(?!.*hooks/[^/]++$)(?:.*/)?(?:(?:tests?|specs?|__tests__|e2e)/.*|test[-_][^/]*+|[^/]*[._](?:test|spec)\\.\\w++)");

  /** All of {@code npm:openai@4} but the package's name. */
  private static final Pattern REGISTRY_OR_VERSION =
      Pattern.compile("^(?:(?:node|npm|jsr):|https://[^/]++/)|(?<=\\w)@[^/]*+");

  /** A file whose imports are being read. */
  private record Pending(String path, Source source, Iterator<CodeFile.OwnImport> unread) {}

  private record Source(
      String text,
      Language language,
      List<CodeFile.OwnImport> imports,
      Map<String, Library> libraries) {}

  private final RepositoryFiles files;
  private final CommandCatalog catalog;
  private final Budget budget;
  private final Modules modules;
  private final Map<String, CodeFile> read = new HashMap<>();
  private final Map<List<String>, List<SourceFile>> resolved = new HashMap<>();

  CodeFiles(RepositoryFiles files, FileTree tree, CommandCatalog catalog, Budget budget) {
    this.files = files;
    this.catalog = catalog;
    this.budget = budget;
    SourceFiles sources = new SourceFiles(tree, budget, name -> Language.ofFile(name).isPresent());
    modules = new Modules(sources, new Workspaces(sources));
  }

  /** A test's commands and requests are aimed at its own fixtures. */
  static boolean isTest(String path) {
    return TEST.matcher(path).matches();
  }

  /** Null for a file that has not been read, such as one of data. */
  @Nullable CodeFile get(String path) {
    return read.get(path);
  }

  /**
   * @param withOutput whether to note what it prints
   */
  CodeFile file(SourceFile file, Language language, boolean withOutput) throws UnreadableFile {
    CodeFile known = withOutput ? null : read.get(file.path());
    if (known == null) {
      known = withImports(file.path(), Marks.without(files.text(file)), language, withOutput);
      read.putIfAbsent(file.path(), known);
    }
    return known;
  }

  /** Code that is written in a command line, which runs in this folder. */
  CodeFile inline(String text, Language language, String folder, boolean withOutput)
      throws UnreadableFile {
    return withImports(Folders.in(folder, "-"), text, language, withOutput);
  }

  /** The repository's files that a text imports itself. It is only searched, and not analysed. */
  List<CodeFile.OwnImport> importsOf(String path, String text, Language language)
      throws UnreadableFile {
    return pending(path, text, language).source().imports();
  }

  /** With a stack of its own, since a chain of imports can be longer than Java's allows. */
  private CodeFile withImports(String path, String text, Language language, boolean withOutput)
      throws UnreadableFile {
    Set<String> seen = new HashSet<>(Set.of(path));
    Deque<Pending> stack = new ArrayDeque<>(List.of(pending(path, text, language)));
    while (true) {
      Pending top = stack.element();
      if (top.unread().hasNext()) {
        String next = top.unread().next().path();
        if (!read.containsKey(next) && seen.add(next)) {
          for (SourceFile file : files.finder().first(List.of(next)).stream().toList()) {
            stack.push(pending(next, Marks.without(files.text(file)), language));
          }
        }
      } else if (stack.size() == 1) {
        return analysed(top.source(), withOutput);
      } else {
        read.put(stack.pop().path(), analysed(top.source(), false));
      }
    }
  }

  private Pending pending(String path, String text, Language language) throws UnreadableFile {
    List<CodeFile.OwnImport> imports = new ArrayList<>();
    Map<String, Library> libraries = new HashMap<>();
    List<ImportedName> names = new ArrayList<>(ImportedName.in(language.imports, text));
    if (language == Language.JAVASCRIPT && text.contains("fetch")) {
      // It needs no import.
      names.add(new ImportedName("fetch", "fetch", ""));
    }
    budget.spend(Work.COMPARISON, names.size());
    for (ImportedName name : names) {
      String module = REGISTRY_OR_VERSION.matcher(name.module()).replaceAll("");
      Optional<LibraryEntry> entry =
          catalog.library(language.name().toLowerCase(Locale.ROOT) + ":" + module);
      boolean isRelative =
          module.startsWith(".")
              || (language == Language.RUBY && name.name().equals(ImportedName.ALL));
      if (!isRelative && entry.filter(LibraryEntry::staysLocal).isPresent()) {
        continue;
      }
      List<SourceFile> own =
          module.equals("fetch") ? List.of() : resolve(path, name.module(), language);
      own.stream()
          .filter(file -> Language.ofFile(file.name()).isPresent() && !file.path().equals(path))
          .forEach(file -> imports.add(new CodeFile.OwnImport(name, file.path())));
      if (own.isEmpty() && !isRelative) {
        Library library = new Library(packageOf(module, language), entry.orElse(null));
        String key =
            name.name().isEmpty()
                ? '"' + name.module()
                : (language == Language.RUBY ? "::" : "") + name.name();
        libraries.putIfAbsent(key, library);
      }
    }
    return new Pending(path, new Source(text, language, imports, libraries), imports.iterator());
  }

  /** {@code mem0} for {@code mem0.MemoryClient}, or {@code @sentry/node}. */
  private static String packageOf(String module, Language language) {
    int end =
        language == Language.PYTHON
            ? module.indexOf('.')
            : module.indexOf('/', module.startsWith("@") ? module.indexOf('/') + 1 : 0);
    return end < 0 ? module : module.substring(0, end);
  }

  /** Python's scripts often add a folder above them, or its {@code lib}, to their search path. */
  private List<SourceFile> resolve(String path, String module, Language language)
      throws UnreadableFile {
    String folder = Folders.folderOf(path);
    List<String> key = List.of(language.name(), folder, module);
    List<SourceFile> found = resolved.get(key);
    if (found == null) {
      Imports one = new Imports(language.imports, List.of(module));
      found = modules.importedBy(path, one, List.of());
      if (found.isEmpty() && language == Language.PYTHON) {
        List<String> near =
            Folders.upFrom(folder).stream()
                .flatMap(each -> Stream.of(each, Folders.in(each, "lib")))
                .toList();
        found = modules.importedBy(path, one, near);
      }
      resolved.put(key, found);
    }
    return found;
  }

  private CodeFile analysed(Source source, boolean withOutput) throws UnreadableFile {
    CodeFile.Meanings known = new CodeFile.Meanings();
    known.libraries().putAll(source.libraries());
    List<CodeFile> imported = new ArrayList<>();
    for (CodeFile.OwnImport each : source.imports()) {
      CodeFile file = read.get(each.path());
      if (file != null) {
        budget.spend(Work.COMPARISON, 1 + file.exports().size() / 4);
        imported.add(file);
        known.add(each.as(), file.exports());
      }
    }
    return CodeFile.read(
        source.text(), source.language(), source.imports(), known, imported, withOutput, budget);
  }
}
