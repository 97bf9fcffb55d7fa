package blastmark.scan.client;

/** A client of which a project holds only hooks, in Claude Code's form. */
final class HookFileClient extends AgentClient {
  HookFileClient(String id, String title, String... names) {
    super(id, title, ClientFile.named(names).withSettings(Hooks::parseEvents));
  }
}
