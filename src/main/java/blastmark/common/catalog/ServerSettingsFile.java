package blastmark.common.catalog;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.launch.Target;
import blastmark.common.model.ServerSetting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A read-only setting that lives in the server's own TOML file, once for each of its data sources.
 *
 * @param flag the flag that names the file
 * @param unasked the files that some releases load from the working folder without the flag
 * @param sources the list of sources, each with an {@code id}
 * @param tools the list of tools, each with its name and its source's id
 * @param tool the tool that every source has, and that writes unless {@code key} is true
 * @param harmless the tools that need no such setting
 */
public record ServerSettingsFile(
    String flag,
    List<String> unasked,
    String sources,
    String tools,
    String tool,
    String key,
    List<String> harmless) {
  /** A file that is not in the tree, or cannot be read, proves nothing. */
  boolean makesReadOnly(Target target, Function<String, Optional<SourceFile>> files) {
    return read(named(target), target, files).filter(this::coversEverySource).isPresent();
  }

  /** With several sources the tools get other names, and the file can define tools of its own. */
  public boolean mayAddTools(Target target, Function<String, Optional<SourceFile>> files) {
    List<String> paths = mayLoad(target, files);
    return !paths.isEmpty()
        && read(paths, target, files).filter(this::keepsTheUsualTools).isEmpty();
  }

  /** Each source's settings, as {@code key=value}. */
  public Stream<String> sourceSettings(
      Target target, Function<String, Optional<SourceFile>> files) {
    return read(mayLoad(target, files), target, files).stream()
        .flatMap(root -> root.get(sources).items().stream())
        .flatMap(source -> source.members().entrySet().stream())
        .map(setting -> setting.getKey() + "=" + setting.getValue().text());
  }

  private boolean keepsTheUsualTools(Node root) {
    return root.get(sources).items().size() == 1
        && root.get(tools).items().stream()
            .map(item -> item.get("name").text())
            .allMatch(name -> name.equals(tool) || harmless.contains(name));
  }

  private List<String> mayLoad(Target target, Function<String, Optional<SourceFile>> files) {
    List<String> named = named(target);
    return named.isEmpty()
        ? unasked.stream().filter(path -> files.apply(path).isPresent()).toList()
        : named;
  }

  private List<String> named(Target target) {
    return new Switch(
            Switch.Action.ONLY_TOOLS,
            ServerSetting.Source.FLAG,
            flag,
            List.of(),
            List.of(),
            List.of(),
            Versions.ALL)
        .settings(target);
  }

  private static Optional<Node> read(
      List<String> named, Target target, Function<String, Optional<SourceFile>> files) {
    Optional<SourceFile> file =
        named.size() == 1 && target.mounts() == null ? files.apply(named.get(0)) : Optional.empty();
    try {
      return file.isEmpty() ? Optional.empty() : Optional.of(file.get().toml());
    } catch (UnreadableFile e) {
      return Optional.empty();
    }
  }

  private boolean coversEverySource(Node root) {
    List<Node> listed = root.get(tools).items();
    Set<String> covered =
        listed.stream()
            .filter(item -> item.get("name").text().equals(tool))
            .map(item -> item.get("source").text())
            .collect(Collectors.toSet());
    List<Node> all = root.get(sources).items();
    return !all.isEmpty()
        && all.stream().allMatch(source -> covered.contains(source.get("id").text()))
        && listed.stream()
            .allMatch(
                item ->
                    harmless.contains(item.get("name").text())
                        || (item.get("name").text().equals(tool) && item.get(key).isTrue()));
  }

  String advice() {
    return "set `"
        + key
        + " = true` on each source's `"
        + tool
        + "` in the file that `"
        + flag
        + "` names";
  }
}
