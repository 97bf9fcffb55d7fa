package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.NotUnderstood;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Lists the keys and the config files of clients that are neither read nor known to be harmless.
 * Vendors keep adding settings, and a new one must not pass in silence.
 */
public final class NotUnderstoodReader extends ClientFileReader<NotUnderstood> {
  private static final List<String> CONFIG_ENDINGS =
      List.of(".json", ".jsonc", ".json5", ".toml", ".yaml", ".yml", ".rules", ".hook");

  public NotUnderstoodReader() {
    super(kind -> KnownSettings.keysOf(kind).isPresent());
  }

  /** It reads at any depth below these folders. */
  @Override
  public List<String> names() {
    Stream<String> inFolders =
        KnownSettings.FOLDERS.stream()
            .flatMap(folder -> CONFIG_ENDINGS.stream().map(ending -> folder.name() + "*" + ending));
    return Stream.concat(super.names().stream(), inFolders).toList();
  }

  @Override
  public boolean claims(String path) {
    boolean inADotFolder = path.startsWith(".") || path.contains("/.");
    return super.claims(path)
        || (inADotFolder && (differsOnlyInCase(path) || isAClientsList(path) || isAnAgent(path)))
        || (inADotFolder
            && CONFIG_ENDINGS.stream().anyMatch(path::endsWith)
            && isUnknownFile(path));
  }

  /** Such as {@code .trae/mcp.json}, which is read as any other list of servers. */
  private static boolean isAClientsList(String path) {
    return path.endsWith("/mcp.json")
        && KnownSettings.FOLDERS.stream()
            .anyMatch(folder -> ("/" + path).contains("/" + folder.name()))
        && ClientPath.at(path).filter(known -> known.client() instanceof UnknownClient).isPresent();
  }

  private static boolean isAnAgent(String path) {
    return path.endsWith(".md")
        && Clients.ALL.stream()
            .flatMap(client -> client.extensionFolders().stream())
            .filter(
                folder ->
                    folder.kind() == ExtensionFolder.Kind.SUBAGENT
                        || folder.kind() == ExtensionFolder.Kind.AGENT)
            .anyMatch(folder -> folder.startIn(path) >= 0);
  }

  /** Clients on macOS and Windows load {@code .Claude/settings.json} too. */
  private static boolean differsOnlyInCase(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return !lower.equals(path)
        && ClientPath.at(path).isEmpty()
        && ClientPath.at(lower).filter(known -> known.ending().startsWith(".")).isPresent();
  }

  private static boolean isUnknownFile(String path) {
    String rooted = "/" + path;
    for (KnownSettings.Folder folder : KnownSettings.FOLDERS) {
      int start = rooted.indexOf("/" + folder.name());
      if (start >= 0) {
        String inside = path.substring(start + folder.name().length());
        return folder.harmless().stream().noneMatch(glob -> glob.matches(inside))
            && ClientPath.at(path)
                .filter(known -> !(known.client() instanceof UnknownClient))
                .isEmpty();
      }
    }
    return false;
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<NotUnderstood> found)
      throws UnreadableFile {
    List<NotUnderstood> items =
        ClientPath.at(file.path())
            .filter(path -> KnownSettings.keysOf(path).isPresent())
            .map(path -> unknownKeys(file, path))
            .orElseGet(() -> inOtherFile(file));
    context.spend(Work.RULE, items.size());
    items.forEach(found);
  }

  private static List<NotUnderstood> inOtherFile(SourceFile file) {
    List<NotUnderstood> items = new ArrayList<>();
    Node known = KnownSettings.ofServersAnywhere();
    try {
      if (isAClientsList(file.path())) {
        items.addAll(UnknownKeys.in(file, file.json().root(), known));
      } else if (isAnAgent(file.path())
          && known.members().keySet().stream()
              .filter(key -> !key.equals("*"))
              .anyMatch(file.frontMatter()::mayHave)) {
        items.addAll(UnknownKeys.in(file, file.frontMatter().lenientFields().root(), known));
      }
    } catch (UnreadableFile reportedByItsOwnReader) {
      // What it could grant is unknown already.
    }
    if (differsOnlyInCase(file.path()) || (!isAnAgent(file.path()) && isUnknownFile(file.path()))) {
      items.add(wholeFile(file));
    }
    return items;
  }

  private static List<NotUnderstood> unknownKeys(SourceFile file, ClientPath path) {
    try {
      return path.kind().isNamesake(file)
          ? List.of()
          : UnknownKeys.in(file, path.kind().root(file), KnownSettings.keysOf(path));
    } catch (UnreadableFile reportedByItsOwnReader) {
      return List.of();
    }
  }

  /** Its layout and its comments do not count, if it can be parsed. */
  private static NotUnderstood wholeFile(SourceFile file) {
    List<String> parts = new ArrayList<>();
    try {
      Node root =
          switch (file.name().substring(file.name().lastIndexOf('.') + 1)) {
            case "json", "jsonc", "hook" -> file.json().root();
            case "toml" -> file.toml();
            case "yaml", "yml" -> file.yaml();
            default -> Node.missing(1);
          };
      if (root.isPresent()) {
        UnknownKeys.spell(root, parts);
      }
    } catch (UnreadableFile comparedAsText) {
      // A file in a syntax that we lack must not make the scan incomplete.
    }
    return new NotUnderstood(
        file.at(1), "", Fingerprint.ofPrivate(parts.isEmpty() ? List.of(textOf(file)) : parts));
  }

  private static String textOf(SourceFile file) {
    try {
      return file.code(Limits.FILE_BYTES).replace("\r\n", "\n").strip();
    } catch (UnreadableFile e) {
      return "";
    }
  }
}
