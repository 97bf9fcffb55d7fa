package blastmark.scan.server;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.launch.Launchers;
import blastmark.common.launch.Target;
import blastmark.common.model.Credential;
import blastmark.common.secret.DatabaseUrls;
import blastmark.common.shell.Word;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Scripts;
import blastmark.scan.model.Client;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the servers of one file, or of one document inside a workflow. */
public record ServerReader(
    Client client,
    String project,
    ServerSyntax syntax,
    ServerSyntax.Purpose purpose,
    SourceFile file,
    ReadContext context) {
  /** A tool list with an item that we skip would hide that tool. */
  private static final Shape TOOL_LISTS =
      new Shape("includeTools []: string\nenabled_tools []: string\ntools []: string object");

  /**
   * The servers under {@code root}. A malformed entry becomes a problem, and does not hide the
   * others.
   *
   * @param accepted false when the client would reject the file, which voids what it switches off
   */
  public List<DeclaredServer> read(Node root, boolean accepted) throws UnreadableFile {
    List<DeclaredServer> servers = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    InheritedVariables inherited = new InheritedVariables(syntax, project, context);
    List<ServerLists.Entry> entries =
        ServerLists.of(
            syntax,
            root,
            purpose == ServerSyntax.Purpose.SERVERS,
            fault -> context.reportFault(file, fault));
    context.spend(Work.SERVER, entries.size());
    context.spendOnAgent(client, project, entries.size(), 0);
    for (ServerLists.Entry entry : entries) {
      try {
        ServerFields fields = new ServerFields(syntax, entry.node());
        if (purpose != ServerSyntax.Purpose.UNKNOWN) {
          TOOL_LISTS.fault(entry.node()).ifPresent(fields.faults::add);
        }
        context.spend(Work.SERVER_WORD, (long) fields.args.size() + fields.namedValues());
        context.spend(Work.COMPARISON, (long) fields.namedValues() * fields.namedValues());
        fields.faults.forEach(fault -> context.reportFault(file, fault));
        boolean loads = accepted && fields.faults.isEmpty();
        if (startsNothing(entry.node(), fields)) {
          continue;
        }
        String name = entry.name().isEmpty() ? "unnamed" : entry.name();
        int use = uses.merge(name, 1, Integer::sum);
        boolean disabled = loads && syntax.isOff(root, entry);
        ToolFilter filter = loads ? syntax.tools(entry.node()) : ToolFilter.NONE;
        DeclaredServer server =
            declare(
                use == 1 ? name : name + " (" + use + ")",
                entry.node(),
                fields,
                disabled,
                filter,
                inherited);
        servers.add(server);
        context.spend(
            Work.NAME,
            server.targets().stream().mapToLong(target -> 1 + target.env().size()).sum());
      } catch (UnreadableFile e) {
        context.reportFault(file, e);
      }
    }
    return servers;
  }

  /** Other programs also have a {@code servers} key, with no MCP server in it. */
  private boolean startsNothing(Node entry, ServerFields fields) {
    return fields.command.isBlank()
        && fields.url.isBlank()
        && (purpose == ServerSyntax.Purpose.UNKNOWN || entry.members().isEmpty());
  }

  private DeclaredServer declare(
      String name,
      Node entry,
      ServerFields fields,
      boolean disabled,
      ToolFilter filter,
      InheritedVariables inherited)
      throws UnreadableFile {
    int line = entry.line();
    List<Target> targets = new ArrayList<>();
    if (!fields.command.isBlank() || fields.url.isEmpty()) {
      targets.addAll(
          Launchers.targets(
              fields.command, fields.args, inherited.own(entry, fields), entry.get("cwd").text()));
      inherited.handTo(targets, entry, fields);
    }
    if (!fields.url.isEmpty()) {
      targets.add(Target.remote(fields.url, ServerFields.texts(fields.headers)));
    }
    String command = Launchers.commandName(fields.command, fields.args);
    boolean databaseUrl =
        DatabaseUrls.hasLiteral(fields.command)
            || fields.args.stream().anyMatch(DatabaseUrls::hasLiteral);
    List<Credential> credentials = ServerCredentials.of(file, line, fields, targets);
    boolean hasSecret = databaseUrl || credentials.stream().anyMatch(Credential::plaintext);
    Scripts scripts = context.scriptsOf(file);
    ServerFingerprint.Written written =
        new ServerFingerprint.Written(
            name,
            entry,
            fields,
            targets,
            project,
            scripts,
            ServerFingerprint.of(entry, fields, targets, project, scripts));
    return new DeclaredServer(
        name,
        file.at(line),
        fields.transport,
        command.isEmpty() ? null : command,
        Word.literals(Stream.concat(Stream.of(fields.command), fields.args.stream()).toList()),
        List.copyOf(targets),
        names(fields.env.keySet(), targets, Target::env),
        names(fields.headers.keySet(), targets, Target::headers),
        databaseUrl,
        disabled,
        filter,
        credentials,
        DatabaseIdentity.of(fields),
        written.fingerprint(),
        ServerFingerprint.atAnyVersion(written),
        switches -> ServerFingerprint.whenNarrowed(written, switches, hasSecret));
  }

  private static List<String> names(
      Set<String> declared, List<Target> targets, Function<Target, Map<String, String>> handed) {
    return Stream.concat(
            declared.stream(),
            targets.stream().flatMap(target -> handed.apply(target).keySet().stream()))
        .filter(ServerCredentials::isPlainName)
        .distinct()
        .sorted()
        .toList();
  }
}
