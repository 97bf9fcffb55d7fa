package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.server.ServerLists;
import blastmark.scan.server.ServerSyntax;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lists of servers that no client loads by itself: one is named by a flag, or copied into place.
 */
final class UnknownClient extends AgentClient {
  UnknownClient() {
    super(
        "other",
        "MCP client",
        ClientFile.named(
                "mcp.json",
                "mcp-config.json",
                "mcp-servers.json",
                "mcp_servers.json",
                "*.mcp.json",
                "*-mcp.json",
                "*-mcps.json")
            .withServers(new Servers()));
  }

  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    return action instanceof Action.Call ? Decision.ASK : Decision.DENY;
  }

  private record Servers() implements ServerSyntax {
    private static final Set<String> DESCRIBING =
        Set.of(
            "name",
            "info",
            "server",
            "serverInfo",
            "capabilities",
            "tools",
            "prompts",
            "resources");

    @Override
    public List<Node> lists(Node root) {
      return List.of(
          root.get("mcpServers"),
          ServerLists.objectOnly(root.get("servers")),
          describesOneServer(root) ? Node.missing(1) : ServerLists.atTopLevel(root));
    }

    /** In a server's documentation, {@code transport} or {@code license} is no server's name. */
    private static boolean describesOneServer(Node root) {
      Set<String> launched = ServerLists.atTopLevel(root).members().keySet();
      return root.members().keySet().stream()
          .anyMatch(
              key ->
                  key.equals("transport") || (DESCRIBING.contains(key) && !launched.contains(key)));
    }

    /** A plugin or a workflow that loads the file reads it again, by its own client's rules. */
    @Override
    public boolean isOff(Node root, ServerLists.Entry entry) {
      return entry.node().get("disabled").isTrue();
    }

    @Override
    public Purpose purpose(SourceFile file) {
      return Purpose.UNKNOWN;
    }

    @Override
    public Optional<String> headerHelperKey() {
      return Optional.of("headersHelper");
    }
  }
}
