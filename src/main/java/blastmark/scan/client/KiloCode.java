package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.scan.model.permission.Precedence;
import java.util.List;

/** Kilo Code. Its older releases descend from Roo Code, and its newer ones from opencode. */
final class KiloCode extends AgentClient {
  KiloCode() {
    super(
        "kilo",
        "Kilo Code",
        ClientFile.named(".kilocode/mcp.json")
            .withServers(DisabledKeys.SERVERS_AND_TOOLS)
            .withSettings(new ServerApprovals("alwaysAllow", true)),
        ClientFile.named(".kilo/kilo.json", ".kilo/kilo.jsonc", "kilo.json", "kilo.jsonc")
            .orUsers("~/.config/kilo/kilo.json", "~/.config/kilo/kilo.jsonc")
            .onlyWith(
                "$schema",
                "mcp",
                "permission",
                "permissions",
                "tools",
                "agent",
                "agents",
                "mode",
                "plugin",
                "provider",
                "command",
                "formatter",
                "lsp",
                "model",
                "instructions")
            .allowing(Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .withServers(new EnabledKey("mcp"))
            .withSettings(
                (root, settings) -> {
                  settings.newlyReadFile();
                  Opencode.parse(root, settings);
                }),
        ScriptHook.modules("plugin", ".kilo/plugin", ".kilo/plugins"),
        ScriptHook.modules("tool", ".kilo/tool", ".kilo/tools"));
  }

  @Override
  List<ExtensionFolder> extensionFolders() {
    return OpencodeExtensions.folders("kilo");
  }

  @Override
  public Precedence precedence() {
    return Precedence.LAST_MATCH;
  }

  @Override
  List<String> editorKeys() {
    return List.of("kilo-code.");
  }

  @Override
  void readEditorSettings(Node editor, SettingsBuilder settings) {
    Roo.commands("kilo-code.", editor, settings);
  }

  @Override
  ClientEdits edits() {
    return new ClientEdits(this, "${env:NAME}", "disabledTools");
  }
}
