package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.Mode;
import java.util.Map;

/** JetBrains' Junie. It takes hooks from the user's file alone. */
final class Junie extends AgentClient {
  private static final Shape SHAPE = new Shape("brave: boolean");

  Junie() {
    super(
        "junie",
        "Junie",
        ClientFile.named(".junie/config.json")
            .orUsers("~/.junie/config.json")
            .withSettings(Junie::parse));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(this, null, Map.of("brave", false));
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    if (root.get("brave").isTrue()) {
      settings.mode(Mode.BYPASS, "brave mode", root.get("brave"));
    }
    if (!settings.source().file().inRepository()) {
      Hooks.parse(root, settings);
    }
    settings.checks().shape(SHAPE, root);
  }
}
