package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Mode;
import java.util.Map;
import java.util.Set;

/**
 * A client that keeps Claude Code's settings in a folder of its own, such as CodeBuddy or Qoder.
 */
final class ClaudeLookalike extends AgentClient {
  ClaudeLookalike(String id, String title, String folder) {
    super(
        id,
        title,
        ClientFile.named(folder + "/settings.json", folder + "/settings.local.json")
            .orUsers("~/" + folder + "/settings.json")
            .withServers(DisabledKeys.SERVERS)
            .withSettings(ClaudeLookalike::parse));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(this, "${NAME}", Map.of("defaultPermissionMode", "default"));
  }

  @Override
  public Set<Feature> sandboxDefaults() {
    return Set.of(Feature.SANDBOX_APPROVES, Feature.SANDBOX_ESCAPE);
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    ClaudeSettings.parse(root, settings);
    // Qoder's own key, whose values may also be spelled as `bypass_permissions`.
    Node mode = root.get("general", "defaultPermissionMode");
    if (mode.text().matches("bypass_?[pP]ermissions|yolo")) {
      settings.mode(Mode.BYPASS, "`bypass_permissions` mode", mode);
    } else if (mode.text().matches("accept_?[eE]dits|auto")) {
      settings.mode(Mode.ACCEPT_EDITS, "`accept_edits` mode", mode);
    }
  }
}
