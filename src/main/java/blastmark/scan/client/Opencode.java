package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.document.SourceFile;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.ActionPattern.Area;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.model.permission.ToolNaming;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * opencode, with the {@code tools} and {@code permission} of version 1 and the list of version 2.
 */
final class Opencode extends AgentClient {
  private static final ToolNaming NAMING = new ToolNaming("", "_", true);
  private static final Shape SHAPE =
      new Shape(
          """
          permission: string object
          permission *: string object
          permission * *: string
          permissions: list
          agent: object
          agent *: object
          """);

  Opencode() {
    super(
        "opencode",
        "opencode",
        ClientFile.named(
                ".opencode/opencode.json",
                ".opencode/opencode.jsonc",
                "opencode.json",
                "opencode.jsonc")
            .orUsers("~/.config/opencode/opencode.json", "~/.config/opencode/opencode.jsonc")
            .allowing(Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .withServers(new EnabledKey("mcp"))
            .withSettings(Opencode::parse),
        ScriptHook.modules("plugin", ".opencode/plugin", ".opencode/plugins"),
        ScriptHook.modules("tool", ".opencode/tool", ".opencode/tools"));
  }

  @Override
  ClientEdits edits() {
    return new OpencodeEdits(this);
  }

  /** It asks only to read outside the project, or to read an environment file. */
  @Override
  public Decision byDefault(Action action, Mode mode, Sandbox sandbox) {
    boolean asks =
        action instanceof Action.Read read
            && (!read.inProject() || read.path().endsWith(".env") || read.path().contains(".env."));
    return asks ? Decision.ASK : Decision.ALLOW;
  }

  @Override
  List<ExtensionFolder> extensionFolders() {
    return OpencodeExtensions.folders("opencode");
  }

  @Override
  public List<Grant> inForce(List<Grant> written) {
    return OpencodeMerge.inForce(written);
  }

  @Override
  public Precedence precedence() {
    return Precedence.LAST_MATCH;
  }

  @Override
  public Optional<WorkflowSyntax> inWorkflows() {
    return Optional.of(new OpencodeSteps(Opencode::parse));
  }

  static void parse(Node root, SettingsBuilder settings) {
    Node overall = root.get("permission");
    if (overall.text().equals("allow") && !root.get("permissions").isPresent()) {
      settings.mode(Mode.BYPASS, "`\"permission\": \"allow\"`", overall);
    }
    rules(root, settings);
    for (String key : List.of("mode", "agent", "agents")) {
      root.get(key)
          .members()
          .forEach(
              (name, agent) -> {
                if (!agent.get("disable").or(agent.get("disabled")).isTrue()) {
                  rules(agent, settings.in(Scope.agent(name)));
                }
              });
    }
    for (String kind : List.of("formatter", "lsp")) {
      root.get(kind).members().values().stream()
          .filter(program -> !program.get("disabled").isTrue())
          .forEach(program -> Hooks.newHelper(kind, program.get("command"), settings));
    }
    for (Node provider : root.get("provider").members().values()) {
      ModelEndpoints.add("baseURL", provider.get("options", "baseURL"), settings);
      ModelEndpoints.add("api", provider.get("api"), settings);
    }
    OpencodeExtensions.commands(root.get("command"), settings);
    if (settings.source().layer() != Settings.Layer.FLAGS) {
      root.get("plugin").items().forEach(plugin -> plugin(plugin, settings));
    }
    settings.checks().shape(SHAPE, root);
  }

  /** A package or a path, alone or in a list with its options. */
  private static void plugin(Node entry, SettingsBuilder settings) {
    Node name = entry.items().stream().findFirst().orElse(entry);
    SettingsSource source = settings.source();
    Optional<SourceFile> script =
        Optional.of(name.text().replaceFirst("^file:(?://)?(?=\\.)", ""))
            .filter(path -> path.matches("\\..*\\.[mc]?[jt]s") && source.file().inRepository())
            .flatMap(
                path -> RelativePaths.resolve(RelativePaths.parent(source.file().path()), path))
            .filter(path -> path.startsWith(source.inProject("")))
            .flatMap(source.context().tree()::file);
    if (script.isPresent()) {
      Hooks.helper("plugin", ScriptHook.word(settings.from(script.get()).source()), name, settings);
      settings.newlyRead(name);
    } else if (name.isString()) {
      UnseenPlugins.add(name.text(), name, settings);
    }
  }

  static void rules(Node owner, SettingsBuilder settings) {
    owner
        .get("tools")
        .members()
        .forEach(
            (tool, on) -> {
              if (on.isTrue() || on.isFalse()) {
                String name = tool.equals("write") || tool.equals("patch") ? "edit" : tool;
                rule(
                    name,
                    "*",
                    on.isTrue() ? "allow" : "deny",
                    on,
                    List.of("tools", name),
                    settings);
              }
            });
    Node permission = owner.get("permission");
    rule("*", "*", permission.text(), permission, List.of("permission", "*"), settings);
    permission
        .members()
        .forEach(
            (tool, value) -> {
              rule(tool, "*", value.text(), value, List.of("permission", tool), settings);
              value
                  .members()
                  .forEach(
                      (input, effect) ->
                          rule(
                              tool,
                              input,
                              effect.text(),
                              effect,
                              List.of("permission", tool, input),
                              settings));
            });
    for (Node rule : owner.get("permissions").items()) {
      String tool = rule.get("action").text();
      rule(tool, rule.get("resource").text(), rule.get("effect").text(), rule, List.of(), settings);
    }
  }

  private static void rule(
      String tool,
      String input,
      String effect,
      Node node,
      List<String> keys,
      SettingsBuilder settings) {
    if (!Set.of("allow", "ask", "deny").contains(effect)) {
      return;
    }
    // A question mark is any one character. Taken as a star, it must not widen a protection.
    TextPattern wildcard =
        TextPattern.wildcard(effect.equals("allow") ? input.replace('?', '*') : input);
    // Unlike in Claude Code, `:*` is a colon and then anything.
    ActionPattern commands = new ActionPattern.Commands(wildcard);
    boolean anyInput = input.equals("*");
    // Outside the project, `external_directory` decides, whatever `read` allows.
    Map<String, ActionPattern> builtIn =
        Map.of(
            "bash", commands,
            "shell", commands,
            "read", new ActionPattern.Reads(Area.PROJECT, wildcard),
            "external_directory", new ActionPattern.Reads(Area.OUTSIDE_PROJECT, wildcard),
            "edit", new ActionPattern.Edits(Area.ANYWHERE, wildcard),
            "webfetch", new ActionPattern.Urls(wildcard),
            "websearch", anyInput ? ActionPatterns.SEARCHES : ActionPatterns.NOTHING);
    ActionPattern others =
        anyInput
            ? new ActionPattern.NamedCalls(NAMING, TextPattern.wildcard(tool))
            : new ActionPattern.Unevaluated(wildcard);
    if (!anyInput) {
      SavedSecrets.inRule(input, node, settings);
    }
    settings.grant(
        Decision.valueOf(effect.toUpperCase(Locale.ROOT)),
        ActionPatterns.anyOf(
            Stream.concat(ActionPatterns.builtIn(builtIn, tool).distinct(), Stream.of(others))),
        node,
        RuleText.ofTool("permission", tool, anyInput ? null : input),
        keys);
  }
}
