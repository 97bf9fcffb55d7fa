package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.RuleText;
import java.util.List;

/** Kiro. */
final class Kiro extends AgentClient {
  private static final SettingsParser APPROVALS = new ServerApprovals("autoApprove", true);
  private static final String TRUSTED_COMMANDS = "kiroAgent.trustedCommands";

  Kiro() {
    super(
        "kiro",
        "Kiro",
        ClientFile.named(".kiro/settings/mcp.json")
            .orUsers("~/.kiro/settings/mcp.json")
            .withServers(DisabledKeys.SERVERS_AND_TOOLS)
            .withSettings(APPROVALS),
        ClientFile.named(".kiro/agents/*.json")
            .orUsers("~/.kiro/agents/*.json")
            .withServers(DisabledKeys.SERVERS_AND_TOOLS)
            .withSettings(
                (root, settings) -> {
                  APPROVALS.parse(root, settings);
                  AgentFileSettings.parse(root, settings);
                }),
        ClientFile.named(".kiro/hooks/*.hook", ".kiro/hooks/*.json")
            .orUsers("~/.kiro/hooks/*.json")
            .withSettings(new KiroHooks()));
  }

  @Override
  List<String> editorKeys() {
    return List.of(TRUSTED_COMMANDS);
  }

  @Override
  void readEditorSettings(Node editor, SettingsBuilder settings) {
    for (Node command : settings.checks().strings(editor.get(TRUSTED_COMMANDS), TRUSTED_COMMANDS)) {
      if (settings.isEmpty()) {
        settings.newlyReadFile();
      }
      SavedSecrets.inRule(command.text(), command, settings);
      settings.grant(
          Decision.ALLOW,
          ActionPatterns.commands(command.text()),
          command,
          RuleText.of(TRUSTED_COMMANDS, command.text()));
    }
  }

  @Override
  ClientEdits edits() {
    return new ClientEdits(this, "${NAME}", "disabledTools");
  }
}
