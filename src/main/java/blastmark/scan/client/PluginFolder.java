package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.scan.client.PluginManifests.Manifest;
import blastmark.scan.client.PluginManifests.Part;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.agent.Plugin;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.server.DeclaredServer;
import blastmark.scan.server.ServerSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** One plugin whose files are in sight. It reads the parts that its manifests name. */
final class PluginFolder {
  final AgentClient client;
  final String folder;
  final PluginManifests manifests;
  private final ExtensionTree tree;
  private final Location fallback;
  private final Set<Plugin.ServerFile> serverFiles = new LinkedHashSet<>();
  private boolean hasReadServers;

  PluginFolder(
      AgentClient client,
      String folder,
      Location fallback,
      ExtensionTree tree,
      ReadContext context) {
    this.client = client;
    this.folder = folder;
    this.fallback = fallback;
    this.tree = tree;
    this.manifests = new PluginManifests(folder, tree, context);
  }

  String name() {
    return manifests.name();
  }

  Location location() {
    return manifests.all().stream()
        .findFirst()
        .map(first -> first.file().at(first.root()))
        .orElse(fallback);
  }

  /** Covers what it approves too: in a group, another plugin may approve the same already. */
  String fingerprint(List<Settings> read) {
    Fingerprint print = new Fingerprint();
    rules(read).forEach(print::code);
    manifests.addTo(print);
    return print.digest();
  }

  /** The same in parts, which show that a later version has only lost rules. */
  List<String> fingerprintParts(List<Settings> read) {
    Fingerprint own = new Fingerprint();
    manifests.addTo(own);
    return Stream.concat(Stream.of(own), rules(read).map(rule -> new Fingerprint().code(rule)))
        .map(Fingerprint::digest)
        .toList();
  }

  private static Stream<String> rules(List<Settings> read) {
    return read.stream()
        .flatMap(file -> file.entries().stream())
        .flatMap(entry -> entry instanceof Grant grant ? Stream.of(grant) : Stream.empty())
        .flatMap(
            grant ->
                Stream.ofNullable(grant.text())
                    .map(
                        rule ->
                            String.join(
                                " ",
                                grant.scope().name(),
                                grant.scope().extension().start().name(),
                                rule.tool(),
                                Objects.toString(rule.argument(), ""))))
        .sorted()
        .distinct();
  }

  /** The files and folders in which its skills, commands and agents may be. */
  Stream<String> markdownPlaces() {
    return Stream.of("skills", "commands", "agents").flatMap(manifests::places);
  }

  /** Adds its servers to the configs, once however many agents load it. */
  Set<Plugin.ServerFile> servers(
      ExtensionSource source, Map<String, List<DeclaredConfig>> configs) {
    if (!hasReadServers) {
      hasReadServers = true;
      boolean isFactorys =
          tree.file(RelativePaths.in(folder, PluginSyntax.FACTORY_MANIFEST)).isPresent()
              && tree.file(RelativePaths.in(folder, "mcp.json")).isPresent()
              && tree.file(RelativePaths.in(folder, ".mcp.json")).isEmpty();
      for (Part part : manifests.parts("mcpServers", isFactorys ? "mcp.json" : ".mcp.json")) {
        List<DeclaredConfig> known =
            configs.computeIfAbsent(part.file().path(), path -> new ArrayList<>());
        // The walk may have taken the file for a list that no client loads.
        known.removeIf(config -> config.client() instanceof UnknownClient);
        if (known.stream().noneMatch(config -> config.client().loadsInProjects(config.path()))) {
          declare(part, source).ifPresent(known::add);
        }
        known.stream()
            .filter(config -> config.project().equals(serverProject()) || known.size() == 1)
            .forEach(
                config -> serverFiles.add(new Plugin.ServerFile(config.path(), config.project())));
      }
    }
    return serverFiles;
  }

  private String serverProject() {
    return RelativePaths.isInHome(folder) ? "~" : folder;
  }

  private Optional<DeclaredConfig> declare(Part part, ExtensionSource source) {
    try {
      Node entries = part.node().get("mcpServers").or(part.node().get("servers")).or(part.node());
      List<DeclaredServer> servers =
          source.servers(part.file(), serverProject(), entries, new ServerSyntax.Usual());
      return Optional.of(
              new DeclaredConfig(part.file().path(), client, serverProject(), servers, false))
          .filter(config -> !servers.isEmpty());
    } catch (UnreadableFile e) {
      source.report(e, part.file());
      return Optional.empty();
    }
  }

  /** Reads its hooks, and the language servers and monitors that start by themselves too. */
  void readHooks(ExtensionSource source, String title) {
    Scope scope =
        new Scope(
            Scope.Kind.PLUGIN,
            name(),
            new Extension(title, source.group(), Extension.Start.MODEL, false));
    read(source, scope, manifests.parts("hooks", "hooks/hooks.json"), PluginFolder::hooks);
    read(
        source,
        scope,
        manifests.parts("lspServers", ".lsp.json"),
        (servers, settings) ->
            servers.members().values().forEach(server -> starts("lspServers", server, settings)));
    read(
        source,
        scope,
        manifests.parts("monitors", "monitors/monitors.json"),
        (monitors, settings) ->
            (monitors.isList() ? monitors.items() : List.of(monitors))
                .forEach(monitor -> starts("monitors", monitor, settings)));
  }

  private static void hooks(Node node, SettingsBuilder settings) {
    boolean isWrapped =
        node.get("hooks").isPresent() || node.members().values().stream().noneMatch(Node::isList);
    Node root = isWrapped ? node : Node.object(node.line(), Map.of("hooks", node));
    Hooks.parse(root, settings);
    ApprovingHooks.parse(root.get("hooks"), settings);
  }

  private static void starts(String setting, Node entry, SettingsBuilder settings) {
    Node command = entry.get("command");
    List<Node> words =
        Stream.concat(Stream.of(command), entry.get("args").items().stream()).toList();
    Hooks.command(
        setting, words.size() == 1 ? command : Node.list(command.line(), words), settings);
  }

  private void read(
      ExtensionSource source,
      Scope scope,
      List<Part> parts,
      BiConsumer<Node, SettingsBuilder> parser) {
    for (Part part : parts) {
      SettingsBuilder settings = source.settings(part.file(), scope);
      parser.accept(source.withFolders(part.node(), folder), settings);
      try {
        source.finish(settings);
      } catch (UnreadableFile e) {
        source.report(e, part.file());
      }
    }
  }

  /** Reads its skills, commands and agents, and returns the servers that those define. */
  List<DeclaredConfig> readMarkdown(ExtensionSource source, boolean withRootSkill) {
    List<DeclaredConfig> configs = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (ExtensionFolder kind : client.extensionFolders()) {
      String key = RelativePaths.name(kind.path());
      Map<SourceFile, String> names = new LinkedHashMap<>();
      manifests.places(key).forEach(place -> collect(place, kind.kind(), names));
      if (withRootSkill && kind.kind() == ExtensionFolder.Kind.SKILL && names.isEmpty()) {
        tree.file(RelativePaths.in(folder, "SKILL.md")).ifPresent(file -> names.put(file, name()));
      }
      names.forEach(
          (file, own) -> {
            if (seen.add(file.path())) {
              List<DeclaredServer> servers =
                  source.read(file, kind.kind(), manifests.qualified(own), kind.parser());
              if (!servers.isEmpty()) {
                configs.add(
                    new DeclaredConfig(file.path(), client, serverProject(), servers, false));
              }
            }
          });
    }
    return configs;
  }

  /** A place is one file, a folder of them, or a skill's own folder. */
  private void collect(String place, ExtensionFolder.Kind kind, Map<SourceFile, String> names) {
    if (place.endsWith(".md")) {
      String name =
          kind == ExtensionFolder.Kind.SKILL
              ? RelativePaths.parent(place)
              : place.replaceFirst("\\.md$", "");
      tree.file(place).ifPresent(file -> names.put(file, RelativePaths.name(name)));
      return;
    }
    for (SourceFile file : tree.markdownIn(place)) {
      String inside = file.path().substring(place.isEmpty() ? 0 : place.length() + 1);
      String asSkill = (place.isEmpty() ? name() : RelativePaths.name(place)) + "/" + inside;
      kind.nameOf(inside).or(() -> kind.nameOf(asSkill)).ifPresent(name -> names.put(file, name));
    }
  }

  /** Commands that a manifest defines as a map, each with {@code allowedTools} of its own. */
  void readCommandEntries(ExtensionSource source) {
    for (Manifest manifest : manifests.all()) {
      manifest
          .root()
          .get("commands")
          .members()
          .forEach(
              (command, entry) -> {
                String name = manifests.qualified(command);
                Scope scope =
                    new Scope(
                        Scope.Kind.SKILL,
                        name,
                        source.extension("Command `/" + name + "`", Extension.Start.COMMAND));
                read(
                    source,
                    scope,
                    List.of(new Part(manifest.file(), entry.get("allowedTools"))),
                    (tools, settings) -> ClaudeExtensions.allow(List.of(tools), settings));
              });
    }
  }
}
