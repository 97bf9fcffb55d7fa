package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.io.Work;
import blastmark.common.secret.Placeholders;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.permission.TextPattern;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Claude Code's lists of the servers that may start, and of those that may not. */
final class ClaudeServerLists {
  /** The scheme and the host of {@code https://*.example.com/mcp}. */
  private static final Pattern ORIGIN = Pattern.compile("^(?:[^/]*+//)?[^/:]*+");

  private final SettingsBuilder settings;

  /** The project's list of servers, against which a command or a URL is compared. */
  private final String path;

  private ClaudeServerLists(SettingsBuilder settings) {
    this.settings = settings;
    SettingsSource source = settings.source();
    path = source.file().inRepository() ? source.inProject(".mcp.json") : ".mcp.json";
  }

  static void parse(Node root, SettingsBuilder settings) {
    for (Node name :
        settings.checks().strings(root.get("disabledMcpjsonServers"), "disabledMcpjsonServers")) {
      TextPattern server = TextPattern.exact(name.text());
      Stream<ActionPattern> inProjectFiles =
          Stream.of(".mcp.json", "*/.mcp.json")
              .map(path -> new ActionPattern.Starts(server, TextPattern.wildcard(path)));
      settings.grant(Decision.DENY, ActionPatterns.anyOf(inProjectFiles), name);
    }
    ClaudeServerLists lists = new ClaudeServerLists(settings);
    for (Node entry : root.get("deniedMcpServers").items()) {
      settings.grant(
          Decision.DENY,
          entry.get("serverName").isString() ? named(entry) : lists.denied(entry),
          entry);
    }
    Node allowed = root.get("allowedMcpServers");
    if (allowed.isList()) {
      ActionPattern admitted =
          ActionPatterns.anyOf(
              allowed.items().stream()
                  .map(
                      entry ->
                          entry.get("serverName").isString()
                              ? named(entry)
                              : lists.admitted(entry)));
      settings.add(new Setting.ServerAllowlist(admitted, settings.at(allowed)));
    }
  }

  private static ActionPattern named(Node entry) {
    return new ActionPattern.Starts(
        TextPattern.exact(entry.get("serverName").text()), TextPattern.ANY);
  }

  private ActionPattern denied(Node entry) {
    String url = entry.get("serverUrl").text();
    return servers(
        server ->
            !hasVariable(server)
                && (hasCommand(entry, server)
                    || (!url.isEmpty() && Wildcard.matches(url, server.get("url").text()))));
  }

  /** Any server but those of the project that are sure not to fit. */
  private ActionPattern admitted(Node entry) {
    Matcher origin = ORIGIN.matcher(entry.get("serverUrl").text());
    TextPattern urls = TextPattern.wildcardInAnyCase((origin.find() ? origin.group() : "") + "*");
    boolean byUrl = entry.get("serverUrl").isString();
    boolean isPlain =
        (byUrl || entry.get("serverCommand").isList())
            && Stream.concat(
                    Stream.of(entry.get("serverUrl").text()),
                    entry.get("serverCommand").texts().stream())
                .noneMatch(Placeholders::hasVariable);
    return new ActionPattern.Except(
        new ActionPattern.Starts(TextPattern.ANY, TextPattern.ANY),
        servers(
            server ->
                isPlain
                    && !hasVariable(server)
                    && !hasCommand(entry, server)
                    && !(byUrl
                        && server.get("url").isString()
                        && urls.matches(server.get("url").text()))));
  }

  private static boolean hasCommand(Node entry, Node server) {
    return server.get("command").isString()
        && entry.get("serverCommand").texts().equals(words(server));
  }

  private static boolean hasVariable(Node server) {
    return Placeholders.hasVariable(server.get("url").text())
        || words(server).stream().anyMatch(Placeholders::hasVariable);
  }

  private static List<String> words(Node server) {
    return Stream.concat(
            Stream.of(server.get("command").text()), server.get("args").texts().stream())
        .toList();
  }

  private ActionPattern servers(Predicate<Node> fits) {
    ReadContext context = settings.source().context();
    Optional<SourceFile> file = context.tree().file(path);
    try {
      Node servers =
          file.isPresent() ? file.get().json().root().get("mcpServers") : Node.missing(1);
      context.spend(Work.RULE, servers.members().size());
      return ActionPatterns.anyOf(
          servers.members().entrySet().stream()
              .filter(server -> fits.test(server.getValue()))
              .map(
                  server ->
                      new ActionPattern.Starts(
                          TextPattern.exact(server.getKey()), TextPattern.exact(path))));
    } catch (UnreadableFile reportedWithTheServers) {
      return ActionPatterns.NOTHING;
    }
  }
}
