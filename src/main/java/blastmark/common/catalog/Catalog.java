package blastmark.common.catalog;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.io.Digest;
import blastmark.common.launch.Target;
import blastmark.common.model.Dependency;
import blastmark.common.model.PackageRef;
import blastmark.common.model.Tool;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in entries and the user's own. If both match a server, the built-in one wins. */
public final class Catalog {
  private final BuiltInEntries builtIn = BuiltInEntries.SHIPPED;
  private final List<DeclaredEntry> declared;
  private final Set<String> declaredKeys;

  /** Of two declared entries for one server, the earlier wins. */
  public Catalog(List<DeclaredEntry> declared) {
    this.declared = List.copyOf(declared);
    declaredKeys =
        servers()
            .flatMap(entry -> entry.signatures().stream())
            .map(Signature::key)
            .collect(Collectors.toSet());
  }

  public String digest() {
    String own =
        declared.stream().map(DeclaredEntry::digest).sorted().collect(Collectors.joining());
    return "sha256:" + (own.isEmpty() ? builtIn.digest() : Digest.of(builtIn.digest() + own));
  }

  public CommandCatalog commands() {
    return new CommandCatalog(
        builtIn,
        declared.stream().flatMap(own -> own.program().stream()).toList(),
        declared.stream().flatMap(own -> own.library().stream()).toList());
  }

  private Stream<Entry> servers() {
    return declared.stream().flatMap(own -> own.server().stream());
  }

  public List<Entry> entries() {
    return Stream.concat(builtIn.ids().map(builtIn::load), servers()).toList();
  }

  Optional<Entry> entry(String id) {
    return merge(
        builtIn.ids().filter(id::equals).map(builtIn::load), entry -> entry.id().equals(id));
  }

  public Optional<Entry> entryFor(Target target) {
    List<String> keys = Signature.keysOf(target);
    Stream<Entry> shipped =
        keys.stream()
            .flatMap(
                key ->
                    builtIn
                        .filedUnder(key)
                        .filter(entry -> entry.matches(key, target))
                        .sorted(Comparator.comparingInt(entry -> -detail(entry, key))));
    return merge(shipped, entry -> keys.stream().anyMatch(key -> entry.matches(key, target)));
  }

  public boolean hasEntry(String id) {
    return !id.isEmpty()
        && (builtIn.ids().anyMatch(id::equals) || servers().anyMatch(own -> own.id().equals(id)));
  }

  /** A quick look. If it is false, {@link #dependency} finds nothing. */
  public boolean mayHave(PackageRef pkg) {
    String key = Signature.key(pkg);
    return builtIn.hasKey(key) || declaredKeys.contains(key);
  }

  /** The dependency, if the catalog knows its package. */
  public Optional<Dependency> dependency(DeclaredDependency dependency) {
    String key = Signature.key(dependency.pkg());
    return merge(
            builtIn.filedUnder(key).filter(entry -> entry.isPackage(key)),
            entry -> entry.isPackage(key))
        .map(
            entry -> {
              List<Tool> tools =
                  entry.tools().stream()
                      .filter(
                          tool ->
                              entry.sdk() && tool.versions().include(dependency.pkg().version()))
                      .map(ToolEntry::tool)
                      .toList();
              return new Dependency(
                  dependency.location(), dependency.pkg(), entry.profile(), tools);
            });
  }

  private Optional<Entry> merge(Stream<Entry> shipped, Predicate<Entry> matches) {
    Optional<Entry> first = shipped.findFirst();
    return Stream.concat(first.stream(), servers().filter(matches)).reduce(Entry::hardenedBy);
  }

  /** Of two entries on one host or package, the one with the longer path or more words wins. */
  private static int detail(Entry entry, String key) {
    return entry.signatures().stream()
        .filter(signature -> signature.key().equals(key))
        .mapToInt(signature -> String.join("", signature.details()).length())
        .max()
        .orElse(0);
  }
}
