package blastmark.common.catalog.command;

import blastmark.common.model.CommandEffect;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The built-in programs and the user's own. Where both know a program, both count, so that a user's
 * entry can only add to what a built-in one says.
 */
public final class CommandCatalog {
  /** The programs that ship with Blastmark. */
  public interface BuiltIn {
    Stream<String> programNames();

    Stream<ProgramEntry> programsNamed(String name);

    Optional<LibraryEntry> library(String module);
  }

  private static final Set<String> USUAL_WORDS =
      Set.of("-m", "build", "check", "dev", "fmt", "format", "lint", "test", "typecheck");

  private final Map<String, LibraryEntry> ownLibraries = new HashMap<>();
  private final BuiltIn builtIn;
  private final Map<String, List<ProgramEntry>> declared;

  public CommandCatalog(
      BuiltIn builtIn, List<ProgramEntry> declared, List<LibraryEntry> libraries) {
    libraries.forEach(
        entry -> entry.modules().forEach(each -> ownLibraries.putIfAbsent(each, entry)));
    this.builtIn = builtIn;
    this.declared =
        declared.stream()
            .flatMap(entry -> entry.names().map(name -> Map.entry(name, entry)))
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getKey,
                    Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  public List<ProgramEntry> entries(String program) {
    String name = program.toLowerCase(Locale.ROOT);
    return Stream.concat(
            builtIn.programsNamed(name), declared.getOrDefault(name, List.of()).stream())
        .toList();
  }

  /**
   * The entry for a module, or for the nearest package that it lies in. A built-in one wins.
   *
   * @param module with its language in front, as in {@code python:google.cloud.storage}
   */
  public Optional<LibraryEntry> library(String module) {
    Optional<LibraryEntry> found = libraryNamed(module);
    for (int end = module.length() - 1; end > 0 && found.isEmpty(); end--) {
      char letter = module.charAt(end);
      if (letter == '.' || letter == '/') {
        found = libraryNamed(module.substring(0, end));
      } else if (letter == '-' || letter == '_') {
        found = libraryNamed(module.substring(0, end + 1) + "*");
      }
    }
    return found;
  }

  private Optional<LibraryEntry> libraryNamed(String module) {
    return builtIn.library(module).or(() -> Optional.ofNullable(ownLibraries.get(module)));
  }

  /** The leading words that name a known program, its subcommands or a usual task such as lint. */
  public List<String> knownStart(List<String> words) {
    return words.stream()
        .takeWhile(
            word ->
                !entries(word).isEmpty()
                    || USUAL_WORDS.contains(word)
                    || entries(words.get(0)).stream()
                        .flatMap(entry -> entry.commands().stream())
                        .flatMap(command -> command.words().stream())
                        .anyMatch(spellings -> spellings.contains(word)))
        .toList();
  }

  /** Every name by which a program is known, in order. */
  public Stream<String> names() {
    return Stream.concat(builtIn.programNames(), declared.keySet().stream()).distinct().sorted();
  }

  public List<ProgramEntry> all() {
    return names().flatMap(name -> entries(name).stream()).distinct().toList();
  }

  /** Whether the program prints or saves what it fetches from a host. */
  public boolean downloads(String program) {
    return entries(program).stream()
        .flatMap(entry -> entry.commands().stream())
        .anyMatch(command -> command.isFallback() && command.does() == CommandEffect.REQUESTS);
  }
}
