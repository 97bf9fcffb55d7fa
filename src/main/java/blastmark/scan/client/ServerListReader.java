package blastmark.scan.client;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.server.DeclaredServer;
import blastmark.scan.server.ServerReader;
import blastmark.scan.server.ServerSyntax;
import blastmark.scan.server.ServerSyntax.Purpose;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the servers of every client's files. */
public final class ServerListReader extends ClientFileReader<DeclaredConfig> {
  /** Such as {@code "mcpServers"}, {@code "mcp"} or {@code "mcp.servers"}. */
  private static final Pattern MENTIONS_SERVERS =
      Pattern.compile("(?i)[\"']mcp(?:_?servers|\\.servers)?[\"']|[\"'.]servers[\"']");

  private final PassedLists passed = new PassedLists();

  public ServerListReader() {
    super(kind -> kind.servers() != null);
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<DeclaredConfig> found)
      throws UnreadableFile {
    ClientPath path = ClientPath.at(file.path()).orElseThrow();
    ServerSyntax syntax = Objects.requireNonNull(path.kind().servers());
    Purpose purpose = syntax.purpose(file);
    boolean setsUpAnAgent = purpose == Purpose.SERVERS || purpose == Purpose.AGENT;
    if (path.kind().isNamesake(file) || (!setsUpAnAgent && !mayListServers(file.text(), purpose))) {
      return;
    }
    String project = path.projectOf(file);
    // The clients that take a list from their command line ignore `disabled`.
    boolean ignoresSwitches =
        purpose == Purpose.UNKNOWN
            && file.text().contains("disabled")
            && passed.include(file, context.tree());
    List<DeclaredServer> servers =
        new ServerReader(path.client(), project, syntax, purpose, file, context)
            .read(path.kind().root(file), path.kind().isAccepted(file) && !ignoresSwitches);
    if (setsUpAnAgent || !servers.isEmpty()) {
      context.spend(Work.CONFIG, 1);
      boolean ofManyProjects = syntax.isOfManyProjects() && !file.inRepository();
      found.accept(
          new DeclaredConfig(file.path(), path.client(), project, servers, ofManyProjects));
    }
  }

  /** Spares parsing a file that need not be valid. An escape could spell any key. */
  private static boolean mayListServers(String text, Purpose purpose) {
    return MENTIONS_SERVERS.matcher(text).find()
        || text.contains("\\u00")
        || (purpose == Purpose.UNKNOWN && text.contains("\"command\""));
  }
}
