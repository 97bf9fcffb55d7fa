package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import java.util.List;
import java.util.stream.Stream;

/**
 * A script that its client runs because of where it lies: a hook, a plugin or a custom tool. It is
 * judged as a hook that starts it would be.
 *
 * @param events the events that a file may be named after; empty if every file runs
 */
record ScriptHook(String title, List<String> events) implements SettingsParser {
  /** The JavaScript and TypeScript files in these folders of a project. */
  static ClientFile modules(String title, String... folders) {
    return in(List.of(folders), List.of(".js", ".mjs", ".ts"))
        .withSettings(new ScriptHook(title, List.of()));
  }

  static ClientFile in(List<String> folders, List<String> endings) {
    return ClientFile.named(
        folders.stream()
            .flatMap(folder -> endings.stream().map(ending -> folder + "/*" + ending))
            .toArray(String[]::new));
  }

  /** A word that names a file to a command that runs in its project. */
  static String word(SettingsSource source) {
    SourceFile file = source.file();
    String path = file.path();
    if (file.inRepository()) {
      path = "./" + path.substring(source.inProject("").length());
    }
    return "'" + path.replace("'", "'\\''") + "'";
  }

  @Override
  public void parse(Node root, SettingsBuilder settings) {
    String name = settings.source().file().name().replaceFirst("\\.\\w++$", "").strip();
    (events.isEmpty() ? Stream.of(title) : events.stream().filter(name::equalsIgnoreCase))
        .forEach(event -> Hooks.helper(event, word(settings.source()), root, settings));
  }
}
