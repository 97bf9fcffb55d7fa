package blastmark.scan.client;

import blastmark.common.document.SourceFile;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.PathEnding;
import blastmark.scan.discovery.ReadContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Collects the files of skills, commands, agents and plugins. What one of them means depends on the
 * others, so {@link Extensions} reads them after the walk.
 */
public final class ExtensionFiles implements FileReader<SourceFile> {
  private static final List<ExtensionFolder> FOLDERS =
      Clients.ALL.stream().flatMap(client -> client.extensionFolders().stream()).toList();

  @Override
  public List<String> names() {
    return Stream.concat(Stream.of("*.md", "*.MD"), PluginReader.FILES.stream()).toList();
  }

  @Override
  public boolean claims(String path) {
    if (path.endsWith(".json")) {
      return PluginReader.FILES.stream().anyMatch(name -> PathEnding.matches(name, path));
    }
    return path.regionMatches(true, path.length() - 3, ".md", 0, 3)
        && isBelowADotFolder(path)
        && FOLDERS.stream().anyMatch(folder -> nameIn(folder, path).isPresent());
  }

  /** People link these folders, and single skills, to a copy that several clients share. */
  @Override
  public boolean followsLink(String path) {
    String inside = path + "/";
    return isBelowADotFolder(path)
        && FOLDERS.stream()
            .anyMatch(
                folder -> {
                  int start = folder.startIn(inside);
                  boolean isNear =
                      folder.kind() != ExtensionFolder.Kind.SKILL
                          || path.indexOf('/', start + folder.path().length() + 1) < 0;
                  return (start >= 0 && isNear)
                      || PathEnding.matches(RelativePaths.parent(folder.path()), path);
                });
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<SourceFile> found) {
    found.accept(file);
  }

  static Optional<String> nameIn(ExtensionFolder folder, String path) {
    int start = folder.startIn(path);
    return start < 0
        ? Optional.empty()
        : folder.kind().nameOf(path.substring(start + folder.path().length() + 1));
  }

  static boolean isBelowADotFolder(String path) {
    return path.startsWith(".") || path.contains("/.");
  }
}
