package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.agent.Plugin;
import blastmark.scan.model.permission.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the files of each plugin that a client's settings enable, and loads it for that agent. */
final class EnabledPluginReader {
  private final PluginSyntax syntax;
  private final AgentClient client;
  private final PluginLoader plugins;
  private final Marketplaces marketplaces;
  private final ExtensionTree tree;

  /** Claude Code's record of where it installed each plugin. */
  private final Node installs;

  EnabledPluginReader(
      PluginSyntax syntax,
      PluginLoader plugins,
      Marketplaces marketplaces,
      ExtensionTree tree,
      ReadContext context) {
    this.syntax = syntax;
    client = syntax.client();
    this.plugins = plugins;
    this.marketplaces = marketplaces;
    this.tree = tree;
    installs =
        tree.file("~/.claude/plugins/installed_plugins.json")
            .filter(file -> client instanceof ClaudeCode)
            .flatMap(file -> PluginManifests.json(file, context))
            .orElse(Node.missing(1))
            .get("plugins");
  }

  void read(List<Settings> settings) {
    String fileName = client instanceof Codex ? "config.toml" : "settings";
    Map<String, List<SourceFile>> byProject = new TreeMap<>();
    settings.stream()
        .filter(file -> file.client().equals(client) && file.location().path().contains(fileName))
        .sorted(Comparator.comparing(Settings::layer))
        .forEach(
            file -> {
              String path = file.location().path();
              Optional<SourceFile> opened =
                  path.startsWith("/")
                      ? Optional.of(SourceFile.onDisk(path, Path.of(path), Limits.FILE_BYTES))
                      : tree.file(path);
              opened.ifPresent(
                  byProject.computeIfAbsent(file.project(), first -> new ArrayList<>())::add);
            });
    byProject.forEach(
        (project, files) ->
            EnabledPlugins.of(project, files).stream()
                .filter(entry -> !entry.marketplace().equals("skills-dir"))
                .takeWhile(entry -> plugins.hasRoom(entry.file()))
                .forEach(this::load));
  }

  private void load(EnabledPlugins.Entry entry) {
    Optional<Marketplaces.Offer> offer = offerOf(entry);
    Optional<PluginFolder> own = offer.flatMap(Marketplaces.Offer::plugin);
    List<String> folders = installedFolders(entry);
    if (own.isPresent()) {
      plugins.load(own.get(), client, entry.project(), Plugin.Origin.LOADED, true);
    } else if (!folders.isEmpty()) {
      for (String folder : folders) {
        PluginFolder plugin = plugins.installed(syntax, folder);
        plugins.load(plugin, client, entry.project(), Plugin.Origin.INSTALLED, true);
      }
    } else {
      plugins.addUnseen(
          client,
          entry.project(),
          entry.id(),
          Plugin.Origin.ENABLED_ELSEWHERE,
          entry.file().at(entry.line()),
          entry.source(),
          offer.map(Marketplaces.Offer::source).orElse(Node.missing(1)));
    }
  }

  /**
   * Codex finds a project's marketplace by itself. To the others, a name without a path could be
   * any marketplace's, whatever this one is called.
   */
  private Optional<Marketplaces.Offer> offerOf(EnabledPlugins.Entry entry) {
    Node source = entry.source();
    if (client instanceof Codex && !source.isPresent()) {
      return offerIn(entry.project(), entry)
          .filter(offer -> offer.marketplace().equals(entry.marketplace()));
    }
    boolean isCodexFolder = source.get("source_type").text().equals("local");
    String kind = isCodexFolder ? "directory" : source.get("source").text();
    return RelativePaths.resolve(
            entry.project(), source.get(isCodexFolder ? "source" : "path").text())
        .flatMap(
            path ->
                switch (kind) {
                  case "file" -> marketplaces.offer(path, entry.name());
                  // Factory says `local`.
                  case "directory", "local" ->
                      marketplaces.offer(path, entry.name()).or(() -> offerIn(path, entry));
                  default -> Optional.empty();
                });
  }

  /** Each of these clients also reads a marketplace of Claude Code's. */
  private Optional<Marketplaces.Offer> offerIn(String folder, EnabledPlugins.Entry entry) {
    return Stream.concat(syntax.marketplaces().stream(), Stream.of(PluginSyntax.CLAUDE_MARKETPLACE))
        .flatMap(name -> marketplaces.offer(RelativePaths.in(folder, name), entry.name()).stream())
        .findFirst();
  }

  private List<String> installedFolders(EnabledPlugins.Entry entry) {
    if (client instanceof Codex) {
      // It keeps a folder for each version.
      return RelativePaths.resolve(
              "~/.codex/plugins/cache", entry.marketplace() + "/" + entry.name())
          .stream()
          .flatMap(folder -> tree.namesIn(folder).stream().map(version -> folder + "/" + version))
          .filter(folder -> tree.file(folder).isEmpty())
          .toList();
    }
    Node own = installs.get(entry.id());
    return (own.isList() ? own.items() : List.of(own))
        .stream()
            .flatMap(install -> tree.shown(install.get("installPath").text()).stream())
            .distinct()
            .toList();
  }
}
