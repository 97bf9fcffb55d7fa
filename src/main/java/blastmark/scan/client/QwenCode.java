package blastmark.scan.client;

import blastmark.common.document.Json.Dialect;
import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.project.EnvValues;
import blastmark.scan.server.ServerSyntax;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Qwen Code. Its settings descend from Gemini CLI's, and its rules from Claude Code's. */
final class QwenCode extends AgentClient {
  private static final ServerSyntax SERVERS = new GeminiCli.Servers(".qwen");

  /** Such as {@code OPENAI_BASE_URL}. */
  private static final Pattern ENDPOINTS = Pattern.compile("(?:OPENAI|ANTHROPIC)_BASE_URL");

  private static final Shape SHAPE =
      new Shape(
          """
          permissions: object
          tools: object
          tools approvalMode: string
          mcpServers * trust: boolean
          """);

  private final String folder;

  QwenCode() {
    this(
        "qwen_code",
        "Qwen Code",
        ".qwen",
        ClientFile.named("qwen-extension.json")
            .withServers(SERVERS)
            .withSettings((root, settings) -> settings.newlyReadFile()));
  }

  /** iFlow CLI has the same ancestor, and the same settings in a folder of its own. */
  QwenCode(String id, String title, String folder, ClientFile... more) {
    super(id, title, Stream.concat(files(folder), Stream.of(more)).toArray(ClientFile[]::new));
    this.folder = folder;
  }

  private static Stream<ClientFile> files(String folder) {
    return Stream.of(
        ClientFile.named(folder + "/settings.json")
            .orUsers("~/" + folder + "/settings.json")
            .allowing(Dialect.COMMENTS)
            .withServers(new GeminiCli.Servers(folder))
            .withSettings(QwenCode::parse),
        ClientFile.named(folder + "/.env")
            .readWith(file -> EnvValues.document(file.text()))
            .withSettings(
                (root, settings) -> {
                  settings.newlyReadFile();
                  variables(root, settings);
                }));
  }

  @Override
  ClientEdits edits() {
    return new ModeEdits(this, "${NAME}", Map.of("approvalMode", "default"));
  }

  @Override
  List<ExtensionFolder> extensionFolders() {
    return List.of(
        new ExtensionFolder(folder + "/skills", ExtensionFolder.Kind.SKILL, QwenCode::skill),
        new ExtensionFolder(folder + "/agents", ExtensionFolder.Kind.SUBAGENT, QwenCode::subagent));
  }

  @Override
  public Set<Feature> sandboxDefaults() {
    return Set.of(Feature.SANDBOX_NETWORK);
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    ToolRule.grantAll(
        root.get("permissions"), List.of(Decision.values()), settings, QwenCode::pattern);
    Node tools = root.get("tools");
    // The client moves these older lists into `permissions`.
    rules(
        Decision.ALLOW,
        "tools.allowed",
        tools.get("allowed").or(root.get("allowedTools")),
        settings);
    rules(Decision.ALLOW, "tools.core", tools.get("core").or(root.get("coreTools")), settings);
    rules(
        Decision.DENY,
        "tools.exclude",
        tools.get("exclude").or(root.get("excludeTools")),
        settings);
    mode(tools.get("approvalMode").or(root.get("approvalMode")), settings);
    trusted(root.get("mcpServers").members(), settings);
    GeminiSettings.sandboxAndHelpers(root, settings);
    Hooks.command("statusLine", root.get("ui", "statusLine", "command"), settings);
    Hooks.parse(root, settings);
    ApprovingHooks.parse(root.get("hooks"), settings, QwenCode::toolsMatching);
    Node noHooks = root.get("disableAllHooks");
    if (noHooks.isTrue() || noHooks.isFalse()) {
      settings.set(Feature.HOOKS, noHooks.isFalse(), noHooks);
    }
    SavedSecrets.inVariables(root.get("env"), settings);
    SavedSecrets.inVariables(root.get("security", "auth"), settings);
    variables(root.get("env"), settings);
    Stream.concat(
            Stream.of(root.get("security", "auth"), root.get("model")),
            root.get("modelProviders").members().values().stream()
                .flatMap(provider -> provider.get("models").or(provider).items().stream()))
        .forEach(model -> ModelEndpoints.add("baseUrl", model.get("baseUrl"), settings));
    settings.checks().shape(SHAPE, root);
  }

  private static void variables(Node variables, SettingsBuilder settings) {
    ModelEndpoints.inVariables(ENDPOINTS, variables, settings);
    Environment.loadedCode(variables, settings);
  }

  private static void rules(
      Decision decision, String setting, Node list, SettingsBuilder settings) {
    for (Node node : settings.checks().strings(list, setting)) {
      ToolRule.grant(decision, setting, node, settings, rule -> pattern(rule, decision));
    }
  }

  private static void mode(Node name, SettingsBuilder settings) {
    switch (name.text().toLowerCase(Locale.ROOT)) {
      case "yolo", "bypasspermissions" -> settings.mode(Mode.BYPASS, "`yolo` mode", name);
      // In `auto` mode a classifier reviews commands in place of the user.
      case "auto", "auto-edit", "auto_edit", "autoedit", "acceptedits" ->
          settings.mode(Mode.ACCEPT_EDITS, "`auto-edit` mode", name);
      default -> {}
    }
  }

  private static void trusted(Map<String, Node> servers, SettingsBuilder settings) {
    servers.forEach(
        (name, entry) -> {
          if (entry.get("trust").isTrue()) {
            settings.grant(
                Decision.ALLOW,
                ServerApprovals.ofEntry(name, TextPattern.ANY, settings),
                entry.get("trust"));
          }
        });
  }

  private static void skill(Definition skill) throws UnreadableFile {
    if (skill.mayHave("allowedTools", "hooks")) {
      SettingsBuilder settings = skill.settings(skill.isForPeopleOnly());
      for (Node node : ToolLists.rules(skill.all("allowedTools"), settings)) {
        ToolRule.grant(
            Decision.ALLOW, "allowedTools", node, settings, rule -> pattern(rule, Decision.ALLOW));
      }
      skill.hooks(settings);
    }
  }

  private static void subagent(Definition agent) throws UnreadableFile {
    if (!agent.mayHave("approvalMode", "permissionMode", "hooks", "mcpServers")) {
      return;
    }
    SettingsBuilder settings = agent.settings(false);
    List<Node> listed = ToolLists.rules(agent.all("tools"), settings);
    ActionPattern offered =
        ActionPatterns.anyOf(listed.stream().map(tool -> toolsMatching(tool.text())));
    Node root = agent.fields().root();
    Node mode = root.get("approvalMode").or(root.get("permissionMode"));
    if (listed.isEmpty() || offered.matches(new Action.Run("a command"))) {
      mode(mode, settings);
    } else if (mode.text().matches("yolo|bypassPermissions")) {
      // With no shell this is not any command, and is judged by the tools that it has.
      settings.grant(Decision.ALLOW, offered, mode);
    }
    agent.hooks(settings);
    trusted(agent.servers("mcpServers", SERVERS, UnaryOperator.identity()), settings);
  }

  private static ActionPattern toolsMatching(String name) {
    return name.equals("*")
        ? ClaudeRules.tools(name)
        : pattern(new ToolRule(name, ""), Decision.ALLOW);
  }

  /** A command without a star is a prefix. Each tool goes by several names. */
  private static ActionPattern pattern(ToolRule rule, Decision decision) {
    String argument = rule.argumentOrStar();
    boolean allows = decision == Decision.ALLOW;
    return switch (rule.tool()) {
      case "Bash", "Shell", "ShellTool", "run_shell_command" -> commands(argument);
      case "Monitor", "monitor" ->
          allows ? commands(argument) : ActionPatterns.unevaluated(argument);
      case "Read" -> asClaudeCode("Read", rule, decision);
      case "Edit" -> asClaudeCode("Edit", rule, decision);
      case "ReadFile", "ReadFileTool", "read_file" ->
          allows ? asClaudeCode("Read", rule, decision) : ActionPatterns.unevaluated(argument);
      case "EditFile", "EditTool", "edit", "Write", "WriteFile", "WriteFileTool", "write_file" ->
          allows ? asClaudeCode("Edit", rule, decision) : ActionPatterns.unevaluated(argument);
      case "WebFetch", "WebFetchTool", "web_fetch" ->
          ActionPatterns.hosts(argument.replaceFirst("^domain:", ""));
      case "WebSearch", "WebSearchTool", "web_search" -> ActionPatterns.SEARCHES;
      case "Skill", "skill" -> asClaudeCode("Skill", rule, decision);
      default ->
          rule.tool().startsWith("mcp__")
              ? ClaudeRules.tools(rule.tool())
              : ActionPatterns.unevaluated(argument);
    };
  }

  private static ActionPattern commands(String argument) {
    return argument.contains("*")
        ? ActionPatterns.commands(argument)
        : ActionPatterns.commandsStarting(argument);
  }

  private static ActionPattern asClaudeCode(String tool, ToolRule rule, Decision decision) {
    return ClaudeRules.pattern(
        new ToolRule(tool, rule.argument()), decision, Settings.Layer.PROJECT);
  }
}
