package blastmark.scan;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.DeclaredDependency;
import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Dependency;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.project.PythonProjects;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.server.ServerMatcher;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks up in the catalog what discovery found. One short entry in a config can bring any number of
 * tools, so they count towards the scan's totals, and a file that passes one is refused.
 */
final class CatalogLookup {
  private final Discoveries found;
  private final ReadContext context;
  private final Catalog catalog;
  private final ServerMatcher matcher;
  private final long declaredSize;

  /** The catalog must be the one that holds the declared entries. */
  CatalogLookup(
      Discoveries found,
      ReadContext context,
      Catalog catalog,
      List<DeclaredEntry> declared,
      CommandLookup commands) {
    this.found = found;
    this.context = context;
    this.catalog = catalog;
    this.matcher = new ServerMatcher(catalog, context.tree(), commands);
    this.declaredSize =
        declared.stream()
            .flatMap(own -> own.server().stream())
            .mapToLong(own -> 1L + own.tools().size())
            .sum();
  }

  Inventory inventory() {
    return new Inventory(
        context.toJudge(
            found.configs().stream().flatMap(this::config).toList(),
            CatalogLookup::toolCount,
            ClientConfig::path),
        dependencies(),
        List.copyOf(found.databaseUrls()),
        new AdvisoryLookup(found, context).all());
  }

  private Stream<ClientConfig> config(DeclaredConfig declared) {
    try {
      context.spend(Work.COMPARISON, declared.servers().size() * declaredSize);
      ClientConfig config = matcher.match(declared);
      context.spend(Work.TOOL, toolCount(config));
      return Stream.of(config);
    } catch (UnreadableFile pastALimit) {
      context.report(pastALimit.in(declared.path()));
      return Stream.empty();
    }
  }

  private static long toolCount(ClientConfig config) {
    return config.servers().stream().mapToLong(server -> server.tools().size()).sum();
  }

  private List<Dependency> dependencies() {
    return Stream.concat(
            found.dependencies().stream(),
            PythonProjects.dependencies(found.pythonProjects(), catalog, context).stream())
        .filter(declared -> catalog.mayHave(declared.pkg()))
        .sorted(Comparator.comparing(declared -> declared.location().path()))
        .flatMap(this::dependency)
        .toList();
  }

  private Stream<Dependency> dependency(DeclaredDependency declared) {
    try {
      Optional<Dependency> known = catalog.dependency(declared);
      if (known.isPresent()) {
        context.spend(Work.SERVER, 1);
        context.spend(Work.TOOL, known.get().tools().size());
      }
      return known.stream();
    } catch (UnreadableFile pastALimit) {
      context.report(pastALimit.in(declared.location().path()));
      return Stream.empty();
    }
  }
}
