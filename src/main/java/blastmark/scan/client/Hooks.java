package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.io.Work;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Addresses;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.permission.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads hooks, which clients list by event, either directly or in groups with a matcher. */
final class Hooks {
  private static final CommandUse POSTS_THE_EVENT =
      new CommandUse(
          "an HTTP request", List.of(), CommandEffect.SENDS, Capability.WEB, false, false);

  private static final Pattern EVENT_NAME = Pattern.compile("[A-Za-z_]{1,40}");

  private static final Shape SHAPE =
      new Shape(
          """
          hooks: object
          hooks description: string
          hooks enabled: boolean
          hooks notifications: boolean
          hooks disabled: list boolean
          hooks state: object
          hooks *: list
          hooks * []: object
          hooks * [] command: string
          hooks * [] hooks: list
          hooks * [] hooks []: object
          hooks * [] hooks [] command: string
          """);

  /** A hook may have a line for each system. */
  private static final List<String> COMMAND_KEYS =
      List.of("command", "bash", "linux", "osx", "windows", "powershell");

  private Hooks() {}

  /** Reads the {@code hooks} of a file. */
  static void parse(Node root, SettingsBuilder settings) {
    root.get("hooks")
        .members()
        .forEach(
            (key, entries) -> {
              String event = eventName(key);
              for (Node entry : entries.items()) {
                Node group = entry.get("hooks");
                (group.isList() ? group.items() : List.of(entry))
                    .forEach(hook -> hook(event, entry.get("matcher").text(), hook, settings));
              }
            });
    settings.checks().shape(SHAPE, root);
  }

  /**
   * Reads a file whose events stand at its top level, or in groups such as {@code hooks}. Blastmark
   * 0.1 read no such file.
   */
  static void parseEvents(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    settings.checks().expect(root.get("hooks"), Node.Kind.OBJECT, "hooks");
    for (Node group : Stream.concat(Stream.of(root), root.members().values().stream()).toList()) {
      Map<String, Node> events = new LinkedHashMap<>(group.members());
      events.entrySet().removeIf(member -> !isEvent(member.getKey(), member.getValue()));
      if (!events.isEmpty() && !group.get("enabled").isFalse()) {
        Node hooks = Node.object(group.line(), events);
        parse(Node.object(group.line(), Map.of("hooks", hooks)), settings);
        ApprovingHooks.parse(hooks, settings);
      }
    }
  }

  private static boolean isEvent(String key, Node value) {
    return value.items().stream().anyMatch(Node::isObject)
        || key.matches("(?:Pre|Post|Session|User|Subagent)[A-Z]\\w*|Stop|Notification");
  }

  /** A {@link #helper} that is given as a {@code command} and its {@code args}. */
  static void program(String setting, Node program, SettingsBuilder settings) {
    Node command = program.get("command");
    if (command.isString()) {
      helper(
          setting, (command.text() + " " + line(program.get("args"))).strip(), command, settings);
    }
  }

  /** A file's own name for an event, if it is fit to be shown. */
  static String eventName(String written) {
    return EVENT_NAME.matcher(written).matches() ? written : "an event";
  }

  /** A setting that runs a command, even while hooks are off. */
  static void helper(String setting, Node command, SettingsBuilder settings) {
    helper(setting, command.isList() ? line(command) : command.text(), command, settings);
  }

  static void helper(String setting, String line, Node node, SettingsBuilder settings) {
    if (!line.isBlank() && settings.checks().isShort(line, node)) {
      SavedSecrets.inHook(line, node, settings);
      Hook hook =
          new Hook(
              setting,
              settings.at(node),
              settings.source().digest(new Fingerprint().code(line)),
              List.of());
      settings.add(new Setting.RunsHelper(new Setting.RunsHook(hook, settings.scope(), line)));
    }
  }

  /** A {@link #helper} that is {@linkplain SettingsBuilder#newlyRead newly read}. */
  static void newHelper(String setting, Node command, SettingsBuilder settings) {
    helper(setting, command, settings);
    settings.newlyRead(command);
  }

  /** A command given as one line, or as a list of words. */
  static void command(String event, Node command, SettingsBuilder settings) {
    command(
        event,
        command.isList() ? line(command) : command.text(),
        "",
        command,
        new Fingerprint(),
        settings);
  }

  /** A further line that has the hook's PowerShell, if it has any, read by PowerShell's rules. */
  private static String asPowerShell(Node hook) {
    boolean isChosen = hook.get("shell").text().matches("powershell|pwsh");
    Node text = isChosen ? hook.get("command") : hook.get("powershell").or(hook.get("windows"));
    return text.isString() ? "\npwsh -Command '" + text.text().replace("'", "'\\''") + "'" : "";
  }

  private static void command(
      String event,
      String line,
      String powerShell,
      Node node,
      Fingerprint print,
      SettingsBuilder settings) {
    if (!line.isBlank() && settings.checks().isShort(line, node)) {
      SavedSecrets.inHook(line, node, settings);
      add(event, List.of(), line + powerShell, node, print.code(line), settings);
    }
  }

  /** One hook: a command, a URL or a tool. */
  static void hook(String event, String matcher, Node hook, SettingsBuilder settings) {
    if (!settings.affords(Work.HOOK, 1)) {
      return;
    }
    Fingerprint print =
        new Fingerprint()
            .name(
                "for",
                String.join(
                    " ",
                    matcher,
                    hook.get("if").text(),
                    hook.get("server").text(),
                    hook.get("tool").text()))
            .name("async", String.valueOf(hook.get("async").isTrue()))
            .url(hook.get("url").text())
            .values("header", hook.get("headers").members())
            .values("env", hook.get("env").members());
    if (hook.get("failClosed").isTrue() || hook.get("once").isTrue() || hasNoTime(hook)) {
      // These decide whether a hook that should refuse an action gets to do so.
      print.name(
          "refuses",
          hook.get("failClosed").isTrue()
              + " "
              + hook.get("once").isTrue()
              + " "
              + hasNoTime(hook));
    }
    if (hook.get("shell").text().matches("powershell|pwsh")) {
      print.name("shell", "PowerShell");
    }
    List<Node> commands = COMMAND_KEYS.stream().map(hook::get).filter(Node::isString).toList();
    if (!commands.isEmpty()) {
      String folder = hook.get("cwd").text();
      String lines =
          commands.stream()
              .map(command -> (command.text() + " " + line(hook.get("args"))).strip())
              .distinct()
              .collect(Collectors.joining("\n"));
      boolean moves = !folder.isEmpty() && !folder.equals(".");
      command(
          event,
          moves ? "cd '" + folder.replace("'", "") + "'\n" + lines : lines,
          asPowerShell(hook),
          commands.get(0),
          print,
          settings);
    }
    Node url = hook.get("url");
    if (url.isString()) {
      SavedSecrets.inHook(url.text(), url, settings);
      hook.get("headers")
          .members()
          .forEach(
              (name, value) -> {
                SavedSecrets.inHook("-H '" + name + ": " + value.text() + "'", value, settings);
              });
      boolean harmless = Addresses.isLoopback(url.text());
      add(event, harmless ? List.of() : List.of(POSTS_THE_EVENT), "", url, print, settings);
    } else if (hook.get("type").text().equals("mcp_tool")) {
      add(event, List.of(), "", hook, print, settings);
    }
  }

  /** A timeout such as {@code 0.01} or {@code 1}, which some clients count in milliseconds. */
  private static boolean hasNoTime(Node hook) {
    return Stream.of("timeout", "timeoutSec", "timeout_ms")
        .anyMatch(key -> hook.get(key).text().matches("0\\.\\d++|1(?:\\.0++)?"));
  }

  static String line(Node words) {
    return words.texts().stream()
        .map(word -> word.contains(" ") ? "'" + word + "'" : word)
        .collect(Collectors.joining(" "));
  }

  private static void add(
      String event,
      List<CommandUse> uses,
      String command,
      Node node,
      Fingerprint print,
      SettingsBuilder settings) {
    Hook hook = new Hook(event, settings.at(node), settings.source().digest(print), uses);

    settings.add(new Setting.RunsHook(hook, settings.scope(), command));
  }
}
