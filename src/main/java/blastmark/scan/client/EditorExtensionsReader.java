package blastmark.scan.client;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Settings;
import java.util.function.Consumer;

/** Reads what VS Code's settings tell the clients that are extensions of it, or built on it. */
final class EditorExtensionsReader extends ClientFileReader<Settings> {
  EditorExtensionsReader() {
    super(kind -> kind.settings() instanceof VsCodeSettings);
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<Settings> found)
      throws UnreadableFile {
    String text = file.text();
    ClientPath path = ClientPath.at(file.path()).orElseThrow();
    for (AgentClient client : Clients.ALL) {
      // An escape could spell any key.
      if (client.editorKeys().stream()
          .noneMatch(key -> text.contains(key) || text.contains("\\u00"))) {
        continue;
      }
      SettingsBuilder settings =
          new SettingsBuilder(
              new SettingsSource(
                  client, path.projectOf(file), SettingsReader.layer(file), file, 1, context),
              Scope.CLIENT);
      client.readEditorSettings(VsCodeSettings.editorSettings(path.kind().root(file)), settings);
      if (!settings.isEmpty()) {
        Settings written = settings.build();
        context.spendOnAgent(client, written.project(), 0, written.entries().size());
        found.accept(written);
      }
      settings.checks().throwFirstFault();
    }
  }
}
