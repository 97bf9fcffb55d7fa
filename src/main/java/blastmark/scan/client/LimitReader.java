package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.Limit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the {@linkplain Limit limits} that {@code clients/limits.yaml} lists. */
public final class LimitReader implements FileReader<Limit> {
  private static final Node TABLE = KnownSettings.load("clients/limits.yaml");
  private static final Map<String, Node> IGNORE_FILES = TABLE.get("ignore files").members();
  private static final Pattern PRIVATE = Pattern.compile(TABLE.get("private").text());

  /** What makes no difference to a line such as {@code !**}{@code /secrets/**}, and its "!". */
  private static final Pattern AROUND_A_NAME = Pattern.compile("^!?(?:\\*\\*/)?|/\\*{0,2}$");

  /** A limit is only hashed, so this many take as long as judging one rule. */
  private static final int LIMITS_PER_RULE = 20;

  private static final int MAX_LINE = 1_000;

  private record MarkdownFolder(AgentClient client, ExtensionFolder folder) {}

  private static final List<MarkdownFolder> MARKDOWN_FOLDERS =
      Clients.ALL.stream()
          .flatMap(
              client ->
                  client.extensionFolders().stream().map(it -> new MarkdownFolder(client, it)))
          .filter(each -> TABLE.get("files", each.folder.path()).isPresent())
          .toList();

  @Override
  public List<String> names() {
    return Stream.of(
            IGNORE_FILES.keySet().stream(),
            // To name their folders would make a fault of a link that leads to none.
            Stream.of("*.md"),
            Clients.ALL.stream()
                .flatMap(client -> client.files().stream())
                .filter(kind -> tableOf(kind).isPresent())
                .flatMap(kind -> kind.names().stream()))
        .flatMap(names -> names)
        .toList();
  }

  @Override
  public boolean claims(String path) {
    return path.endsWith(".md")
        ? ExtensionFiles.isBelowADotFolder(path) && folderOf(path).isPresent()
        : IGNORE_FILES.containsKey(path.substring(path.lastIndexOf('/') + 1))
            || ClientPath.at(path).flatMap(known -> tableOf(known.kind())).isPresent();
  }

  private static Optional<Node> tableOf(ClientFile kind) {
    return kind.names().stream()
        .map(name -> TABLE.get("files", name))
        .filter(Node::isPresent)
        .findFirst();
  }

  private static Optional<MarkdownFolder> folderOf(String path) {
    return MARKDOWN_FOLDERS.stream()
        .filter(each -> ExtensionFiles.nameIn(each.folder, path).isPresent())
        .findFirst();
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<Limit> found)
      throws UnreadableFile {
    List<Limit> limits;
    try {
      limits =
          IGNORE_FILES.containsKey(file.name())
              ? inIgnoreFile(file)
              : file.name().endsWith(".md") ? inMarkdown(file) : inSettings(file);
    } catch (UnreadableFile protectsNothing) {
      // If it could grant something, its own reader reports it.
      return;
    }
    context.spend(Work.RULE, limits.size() / LIMITS_PER_RULE);
    limits.forEach(found);
  }

  private static List<Limit> inSettings(SourceFile file) throws UnreadableFile {
    ClientPath path = ClientPath.at(file.path()).orElseThrow();
    if (path.kind().isNamesake(file)) {
      return List.of();
    }
    LimitTable limits = new LimitTable(agent(path.client().id(), path.projectOf(file)), file);
    limits.apply(tableOf(path.kind()).orElseThrow(), path.kind().root(file));
    boolean isLoaded = path.kind().isAccepted(file);
    return limits.found().stream()
        .filter(limit -> isLoaded || limit.kind() != Limit.Kind.GUARD)
        .toList();
  }

  private static List<Limit> inMarkdown(SourceFile file) throws UnreadableFile {
    MarkdownFolder in = folderOf(file.path()).orElseThrow();
    String project = file.path().substring(0, Math.max(0, in.folder.startIn(file.path()) - 1));
    LimitTable limits = new LimitTable(agent(in.client.id(), project), file);
    if (file.frontMatter().isPresent()) {
      boolean mayLimit =
          Stream.of("tools", "disallowedTools", "disallowed-tools", "permission")
              .anyMatch(file.frontMatter()::mayHave);
      limits.apply(
          TABLE.get("files", in.folder.path()),
          mayLimit ? file.frontMatter().lenientFields().root() : Node.missing(1));
    }
    return limits.found();
  }

  private static List<Limit> inIgnoreFile(SourceFile file) throws UnreadableFile {
    String client = TABLE.get("ignore files", file.name()).text();
    LimitTable limits = new LimitTable(agent(client, RelativePaths.parent(file.path())), file);
    List<String> lines = file.text().lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.startsWith("#") && line.length() <= MAX_LINE && PRIVATE.matcher(line).matches()) {
        limits.addIgnored(
            line.startsWith("!") ? Limit.Kind.OPENING : Limit.Kind.GUARD,
            AROUND_A_NAME.matcher(line).replaceAll(""),
            i + 1);
      }
    }
    return limits.found();
  }

  private static String agent(String client, String project) {
    return client + ":" + (project.isEmpty() ? "." : project);
  }
}
