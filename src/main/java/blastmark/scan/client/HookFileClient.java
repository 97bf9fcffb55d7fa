package blastmark.scan.client;

/** A client of which a project holds only hooks, or scripts that it runs. */
final class HookFileClient extends AgentClient {
  /** For hooks in Claude Code's form. */
  HookFileClient(String id, String title, String name) {
    this(id, title, hooksIn(name));
  }

  HookFileClient(String id, String title, ClientFile... files) {
    super(id, title, files);
  }

  static ClientFile hooksIn(String name) {
    return ClientFile.named(name).withSettings(Hooks::parseEvents);
  }
}
