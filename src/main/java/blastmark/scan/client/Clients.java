package blastmark.scan.client;

import blastmark.scan.discovery.FileReader;
import blastmark.scan.model.Client;
import blastmark.scan.model.permission.Settings;
import java.util.List;
import java.util.Optional;

/** Every client. */
public final class Clients {
  /** Owns the servers that a workflow's steps define. Their agents are the workflow's jobs. */
  public static final Client WORKFLOWS =
      new AgentClient("github_actions", "GitHub Actions") {
        @Override
        public boolean isInteractive() {
          return false;
        }
      };

  /** Where the files of several clients match a path, the first client's counts. */
  public static final List<AgentClient> ALL =
      List.of(
          new ClaudeCode(),
          new ClaudeDesktop(),
          new Cursor(),
          new VsCode(),
          new CopilotCli(),
          new Windsurf(),
          new GeminiCli(),
          new Codex(),
          new Zed(),
          new Cline(),
          new Roo(),
          new KiloCode(),
          new Kiro(),
          new AmazonQ(),
          new Continue(),
          new Opencode(),
          new QwenCode(),
          new QwenCode("iflow", "iFlow CLI", ".iflow"),
          new FactoryDroid(),
          new Aider(),
          new Crush(),
          new Amp(),
          new Auggie(),
          new MistralVibe(),
          new Junie(),
          new ClaudeLookalike("codebuddy", "CodeBuddy", ".codebuddy"),
          new ClaudeLookalike("qoder", "Qoder", ".qoder"),
          new HookFileClient("trae", "Trae", ".trae/hooks.json"),
          new HookFileClient("antigravity", "Antigravity", ".agents/hooks.json"),
          new HookFileClient("grok", "Grok Build", ".grok/hooks/*.json"),
          new HookFileClient(
              "openhands",
              "OpenHands",
              HookFileClient.hooksIn(".openhands/hooks.json"),
              ClientFile.named(".openhands/setup.sh")
                  .withSettings(new ScriptHook("setup", List.of()))),
          new HookFileClient("pi", "Pi", ScriptHook.modules("extension", ".pi/extensions")),
          new UnknownClient());

  private Clients() {}

  /** The readers of settings that stand in a list of servers, or in another client's file. */
  public static List<FileReader<Settings>> embeddedSettingsReaders() {
    return List.of(
        new HeaderHelperReader(), new ClaudeInEditorReader(), new EditorExtensionsReader());
  }

  public static Optional<AgentClient> withId(String id) {
    return ALL.stream().filter(client -> client.id().equals(id)).findFirst();
  }
}
