package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Fingerprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the manifests of one plugin say: its name, and where its parts are. */
final class PluginManifests {
  /** Keys that only describe a plugin, or whose content is read and compared piece by piece. */
  private static final Set<String> NOT_FINGERPRINTED =
      Set.of(
          "$schema",
          "name",
          "displayName",
          "version",
          "description",
          "author",
          "homepage",
          "repository",
          "license",
          "keywords",
          "compatibility",
          "category",
          "tags",
          "interface",
          "logo",
          "source",
          "strict",
          "skills",
          "commands",
          "agents",
          "hooks",
          "mcpServers",
          "lspServers",
          "monitors",
          "outputStyles",
          "minClientVersions");

  /** A manifest, or a marketplace's entry, which may have the same keys. */
  record Manifest(SourceFile file, Node root) {}

  /** A part that a manifest spells out, or the content of a file that it names. */
  record Part(SourceFile file, Node node) {}

  private final List<Manifest> manifests = new ArrayList<>();
  private final String folder;
  private final ExtensionTree tree;
  private final ReadContext context;

  PluginManifests(String folder, ExtensionTree tree, ReadContext context) {
    this.folder = folder;
    this.tree = tree;
    this.context = context;
  }

  void add(SourceFile file, Node root) {
    manifests.add(new Manifest(file, root));
  }

  List<Manifest> all() {
    return manifests;
  }

  String name() {
    return manifests.stream()
        .map(manifest -> manifest.root.get("name").text())
        .filter(name -> !name.isBlank())
        .findFirst()
        .orElse(folder.isEmpty() ? "unnamed" : RelativePaths.name(folder));
  }

  /** A skill's or a command's name as a person types it. */
  String qualified(String own) {
    return manifests.isEmpty() && folder.isEmpty() ? own : name() + ":" + own;
  }

  /** Adds the keys that are not read, so that a change to one is seen. */
  void addTo(Fingerprint print) {
    for (Manifest manifest : manifests) {
      Map<String, Node> others = new HashMap<>(manifest.root.members());
      others.keySet().removeAll(NOT_FINGERPRINTED);
      if (!installsItself(manifest.root)) {
        others.remove("policy");
      }
      print.values("manifest", others);
    }
  }

  /** Whether the {@code policy} of an entry in Codex's marketplace does more than offer it. */
  static boolean installsItself(Node entry) {
    return !entry.get("policy", "installation").text().matches("|(?:NOT_)?AVAILABLE");
  }

  /** The lines that name a bundle or an address in place of a file of servers. */
  Stream<Location> unseenServers() {
    return manifests.stream()
        .flatMap(
            manifest ->
                values(manifest, "mcpServers")
                    .filter(PluginManifests::isBundle)
                    .map(manifest.file::at));
  }

  /** A digest of what those lines name. */
  String unseenServersFingerprint() {
    Fingerprint print = new Fingerprint();
    manifests.stream()
        .flatMap(manifest -> values(manifest, "mcpServers"))
        .filter(PluginManifests::isBundle)
        .forEach(bundle -> print.url(bundle.text()));
    return print.digest();
  }

  private static boolean isBundle(Node value) {
    return value.text().contains("://")
        || value.text().endsWith(".mcpb")
        || value.text().endsWith(".dxt");
  }

  /** Clients have both added to the usual place and replaced it, so it always counts. */
  Stream<String> places(String key) {
    Stream<String> named =
        manifests.stream()
            .flatMap(manifest -> values(manifest, key))
            .flatMap(
                value ->
                    value.isObject()
                        ? value.members().values().stream().map(entry -> entry.get("source"))
                        : Stream.of(value))
            .flatMap(value -> resolve(value).stream());
    return Stream.concat(Stream.of(RelativePaths.in(folder, key)), named).distinct();
  }

  /** The content of the usual file, and of all that the manifests name or spell out. */
  List<Part> parts(String key, String usualFile) {
    Set<String> paths = new LinkedHashSet<>(List.of(RelativePaths.in(folder, usualFile)));
    List<Part> parts = new ArrayList<>();
    for (Manifest manifest : manifests) {
      if (key.equals("mcpServers") && manifest.file.path().endsWith(".cursor-plugin/plugin.json")) {
        paths.add(RelativePaths.in(folder, "mcp.json"));
      }
      Map<String, Node> inline = new LinkedHashMap<>();
      for (Node value : values(manifest, key).filter(value -> !isBundle(value)).toList()) {
        if (value.isString()) {
          resolve(value).ifPresent(paths::add);
        } else if (value.isObject() && key.equals("mcpServers")) {
          inline.putAll(value.members());
        } else if (value.isObject()) {
          parts.add(new Part(manifest.file, value));
        } else if (value.isPresent()) {
          String reason = "`" + key + "` must be a path, an object or a list of them";
          context.report(new UnreadableFile(value.line(), reason).in(manifest.file.path()));
        }
      }
      if (!inline.isEmpty()) {
        parts.add(new Part(manifest.file, Node.object(manifest.root.line(), inline)));
      }
    }
    for (String path : paths) {
      tree.file(path)
          .ifPresent(
              file -> json(file, context).ifPresent(root -> parts.add(new Part(file, root))));
    }
    return parts;
  }

  private Optional<String> resolve(Node path) {
    return path.isString()
        ? RelativePaths.resolve(
            folder, ExtensionSource.PLUGIN_FOLDER.matcher(path.text()).replaceAll("."))
        : Optional.empty();
  }

  private static Stream<Node> values(Manifest manifest, String key) {
    Node value = manifest.root.get(key).or(manifest.root.get("experimental", key));
    return value.isList() ? value.items().stream() : Stream.of(value);
  }

  static Optional<Node> json(SourceFile file, ReadContext context) {
    try {
      Node root = file.json().root();
      return Optional.of(
          root.isList() && file.name().contains("monitors")
              ? root
              : root.expect(Node.Kind.OBJECT, "the top level"));
    } catch (UnreadableFile e) {
      context.report(e.in(file.path()));
      return Optional.empty();
    }
  }
}
