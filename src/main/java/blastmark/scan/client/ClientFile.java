package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.document.Yaml;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.discovery.PathEnding;
import blastmark.scan.server.ServerSyntax;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of file that a client loads.
 *
 * @param names the ends of its paths in a repository, as {@link PathEnding} matches them
 * @param userFiles its paths outside the repository
 * @param dialect what the client accepts, if the file is JSON
 * @param servers null when it lists none
 * @param settings null when it has no rules, modes or hooks
 * @param format null when its name tells its syntax
 * @param marks for a name that other programs use too, the keys of which a client's file has one
 */
public record ClientFile(
    List<String> names,
    List<String> userFiles,
    Dialect dialect,
    @Nullable ServerSyntax servers,
    @Nullable SettingsParser settings,
    @Nullable Format format,
    List<String> marks) {
  /** Turns a file in a syntax of its client's own into values. */
  public interface Format {
    Node read(SourceFile file) throws UnreadableFile;
  }

  static ClientFile named(String... names) {
    return new ClientFile(List.of(names), List.of(), Dialect.STRICT, null, null, null, List.of());
  }

  ClientFile orUsers(String... paths) {
    List<String> all = Stream.concat(userFiles.stream(), Stream.of(paths)).toList();
    return new ClientFile(names, all, dialect, servers, settings, format, marks);
  }

  /** Paths below the folder in which applications keep their data, on Linux, macOS and Windows. */
  ClientFile orInApplicationData(String... paths) {
    return orUsers(
        Stream.of("~/.config/", "~/Library/Application Support/", "~/AppData/Roaming/")
            .flatMap(folder -> Stream.of(paths).map(path -> folder + path))
            .toArray(String[]::new));
  }

  ClientFile allowing(Dialect lenient) {
    return new ClientFile(names, userFiles, lenient, servers, settings, format, marks);
  }

  ClientFile withServers() {
    return withServers(new ServerSyntax.Usual());
  }

  ClientFile withServers(ServerSyntax syntax) {
    return new ClientFile(names, userFiles, dialect, syntax, settings, format, marks);
  }

  ClientFile withSettings(SettingsParser parser) {
    return new ClientFile(names, userFiles, dialect, servers, parser, format, marks);
  }

  ClientFile readWith(Format own) {
    return new ClientFile(names, userFiles, dialect, servers, settings, own, marks);
  }

  ClientFile onlyWith(String... keys) {
    return new ClientFile(names, userFiles, dialect, servers, settings, format, List.of(keys));
  }

  /** Whether the file is another program's, by the same name. An escape could spell any key. */
  boolean isNamesake(SourceFile file) throws UnreadableFile {
    if (marks.isEmpty()) {
      return false;
    }
    String text = file.text();
    return !text.matches("(?s).*\\\\u00[2-7].*")
        && marks.stream().noneMatch(key -> text.contains('"' + key + '"'));
  }

  /** Whether the client runs the file, and takes no settings from it. */
  public boolean isScript() {
    return settings instanceof ScriptHook;
  }

  /** The file's top-level object; missing when the file is empty. */
  Node root(SourceFile file) throws UnreadableFile {
    if (isScript()) {
      return Node.missing(1);
    } else if (format != null) {
      return format.read(file);
    }
    Node root = isJson(file) ? file.json().root() : isToml(file) ? file.toml() : file.yaml();
    return root.expect(Node.Kind.OBJECT, "the top level");
  }

  /** Whether the client would load the file. If not, what the file forbids protects nothing. */
  boolean isAccepted(SourceFile file) throws UnreadableFile {
    return !isJson(file) || file.json().acceptedBy(dialect);
  }

  private boolean isJson(SourceFile file) {
    return format == null && !isScript() && !isToml(file) && !Yaml.hasExtension(file.path());
  }

  private static boolean isToml(SourceFile file) {
    return file.path().endsWith(".toml");
  }
}
