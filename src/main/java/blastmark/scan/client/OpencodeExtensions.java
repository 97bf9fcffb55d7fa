package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Scope;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads opencode's agents and slash commands in Markdown. Its skills grant nothing. */
final class OpencodeExtensions {
  /** A command in a template, such as !`git status`. */
  private static final Pattern SHELL = Pattern.compile("!`([^`]++)`");

  private OpencodeExtensions() {}

  /** The folders of a client by this name, such as {@code .opencode/agents}. */
  static List<ExtensionFolder> folders(String client) {
    return Stream.of("agent", "agents", "mode", "modes", "command", "commands")
        .map(
            name -> {
              boolean isCommand = name.startsWith("command");
              return new ExtensionFolder(
                  "." + client + "/" + name,
                  "~/.config/" + client + "/" + name,
                  isCommand ? ExtensionFolder.Kind.COMMAND : ExtensionFolder.Kind.AGENT,
                  isCommand ? OpencodeExtensions::command : OpencodeExtensions::agent);
            })
        .toList();
  }

  /** Reads the commands that {@code opencode.json} defines. */
  static void commands(Node commands, SettingsBuilder settings) {
    Extension command =
        new Extension(
            "A slash command",
            settings.source().inProject(".opencode/"),
            Extension.Start.PERSON,
            false);
    for (Node entry : commands.members().values()) {
      Node template = entry.get("template");
      for (Matcher shell = SHELL.matcher(template.text()); shell.find(); ) {
        Hooks.command(
            "command",
            Embedded.text(shell.group(1), template.line()),
            settings.in(new Scope(Scope.Kind.SKILL, "command", command)));
        settings.newlyRead(template);
      }
    }
  }

  private static void agent(Definition agent) throws UnreadableFile {
    if (!agent.mayHave("permission", "tools")) {
      return;
    }
    Node root = agent.fields().root();
    if (root.get("disable").or(root.get("disabled")).isTrue()) {
      return;
    }
    for (String key : List.of("tools", "permission", "permissions")) {
      for (Node value : agent.maps(key)) {
        Opencode.rules(Node.object(value.line(), Map.of(key, value)), agent.settings(false));
      }
    }
  }

  /** The client runs the commands in a template as it is typed, whatever its rules say. */
  private static void command(Definition command) {
    String body = command.frontMatter().body();
    int line = command.frontMatter().bodyLine();
    int counted = 0;
    for (Matcher shell = SHELL.matcher(body); shell.find(); counted = shell.start()) {
      line += (int) body.substring(counted, shell.start()).chars().filter(c -> c == '\n').count();
      Hooks.command("command", Embedded.text(shell.group(1), line), command.settings(true));
    }
  }
}
