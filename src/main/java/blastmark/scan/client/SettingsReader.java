package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.permission.Settings.Layer;
import java.util.Objects;
import java.util.function.Consumer;

/** Reads the rules, modes and hooks of every client's files. */
public final class SettingsReader extends ClientFileReader<Settings> {
  public SettingsReader() {
    super(kind -> kind.settings() != null);
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<Settings> found)
      throws UnreadableFile {
    ClientPath path = ClientPath.at(file.path()).orElseThrow();
    SettingsParser parser = Objects.requireNonNull(path.kind().settings());
    if (path.kind().isNamesake(file)
        || (!path.kind().isScript() && !parser.mayApply(file.text()))) {
      return;
    }
    Node root = path.kind().root(file);
    if (file.inRepository()) {
      // Rules are counted once they are read, and any value could be one.
      context.budget().checkRoom(Work.RULE, root.size());
    }
    // Like a skill, a script answers for what it does, and not for its client's defaults.
    Layer layer = path.kind().isScript() ? Layer.EXTENSION : layer(file);
    SettingsBuilder builder =
        new SettingsBuilder(
            new SettingsSource(path.client(), path.projectOf(file), layer, file, 1, context),
            Scope.CLIENT);
    parser.parse(root, builder);
    Settings written = parser.inForce(builder.build());
    context.spendOnAgent(path.client(), written.project(), 0, written.entries().size());
    Settings settings = path.kind().isAccepted(file) ? written : written.withoutProtections();
    // A file that has only settings shows that its client is in use, even if it sets no rule.
    boolean showsUse = path.kind().servers() == null && root.isPresent();
    if (showsUse || !settings.entries().isEmpty()) {
      context.spend(Work.CONFIG, 1);
      found.accept(settings);
    }
    builder.checks().throwFirstFault();
  }

  static Layer layer(SourceFile file) {
    if (file.inRepository()) {
      return file.name().contains(".local.") ? Layer.LOCAL : Layer.PROJECT;
    }
    return file.path().startsWith("/") ? Layer.MANAGED : Layer.USER;
  }
}
