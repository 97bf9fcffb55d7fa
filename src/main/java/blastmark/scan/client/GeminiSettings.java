package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.ActionPattern.Area;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.IgnoredApproval;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.model.permission.ToolNaming;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads Gemini CLI's {@code settings.json}, in its present form and its older flat one. */
final class GeminiSettings {
  private static final List<ToolNaming> NAMINGS =
      List.of(new ToolNaming("", "__", false), new ToolNaming("mcp_", "_", false));
  private static final Shape SHAPE =
      new Shape(
          """
          tools: object
          general: object
          general defaultApprovalMode: string
          mcp: object
          mcpServers * trust: boolean
          """);

  // The priorities that the client gives these settings, on the scale of its policy files.
  private static final int EXCLUDED = 400;
  private static final int CONFIRMED = 350;
  private static final int ALLOWED = 300;
  private static final int CORE = 250;
  private static final int NOT_CORE = 240;
  private static final int TRUSTED_SERVER = 200;
  private static final int PERMITTED_SERVER = 100;

  private GeminiSettings() {}

  static void parse(Node root, SettingsBuilder settings) {
    Node tools = root.get("tools");
    List<GeminiRule> rules = new ArrayList<>();
    rules.addAll(
        listed(
            Decision.ALLOW,
            ALLOWED,
            "tools.allowed",
            tools.get("allowed").or(root.get("allowedTools")),
            settings));
    rules.addAll(
        listed(
            Decision.ASK,
            CONFIRMED,
            "tools.confirmationRequired",
            tools.get("confirmationRequired"),
            settings));
    rules.addAll(
        listed(
            Decision.DENY,
            EXCLUDED,
            "tools.exclude",
            tools.get("exclude").or(root.get("excludeTools")),
            settings));
    // The list of core tools also approves them.
    rules.addAll(listed(Decision.ALLOW, CORE, "tools.core", tools.get("core"), settings));
    rules.addAll(core(tools.get("core").or(root.get("coreTools")), settings));
    rules.addAll(servers(root, settings));
    rules.addAll(GeminiPolicies.named(root.get("policyPaths"), settings));
    rules.addAll(GeminiPolicies.named(root.get("adminPolicyPaths"), settings));
    GeminiRule.grantAll(rules, settings);
    Node mode = root.get("general", "defaultApprovalMode").or(tools.get("approvalMode"));
    if (mode.text().equals("auto_edit")) {
      settings.mode(Mode.ACCEPT_EDITS, "`auto_edit` mode", mode);
    }
    Node noYolo = root.get("security", "disableYoloMode");
    if (noYolo.isTrue()) {
      settings.set(Feature.BYPASS_MODE, false, noYolo);
    }
    sandboxAndHelpers(root, settings);
    settings.newlyRead(root.get("mcp", "serverCommand"));
    settings.newOpenings(root, "tools.sandboxAllowedPaths");
    settings.newOpenings(root, "tools.sandboxNetworkAccess");
    settings.newOpenings(root, "tools.sandbox.allowedPaths");
    settings.newOpenings(root, "tools.sandbox.networkAccess");
    GeminiVariables.inProjectFile(settings);
    settings.checks().shape(SHAPE, root);
    Hooks.parse(root, settings);
  }

  /** The settings that Qwen Code has kept as they are. */
  static void sandboxAndHelpers(Node root, SettingsBuilder settings) {
    Node sandbox = root.get("tools", "sandbox").or(root.get("sandbox"));
    Node enabled = sandbox.get("enabled").or(sandbox);
    if (enabled.isScalar()) {
      settings.set(Feature.SANDBOX, !Set.of("", "false", "0").contains(enabled.text()), enabled);
    }
    for (String helper : List.of("discoveryCommand", "callCommand")) {
      Hooks.newHelper(helper, root.get("tools", helper), settings);
    }
    settings.openings(root, "context.includeDirectories");
  }

  private static List<GeminiRule> listed(
      Decision decision, int priority, String setting, Node list, SettingsBuilder settings) {
    List<GeminiRule> rules = new ArrayList<>();
    for (Node node : settings.checks().strings(list, "a list of tools")) {
      ToolRule rule = ToolRule.read(node, settings);
      // A question or an exclusion is matched by the tool's name alone, so one with an argument
      // never applies.
      ActionPattern pattern =
          decision != Decision.ALLOW && node.text().contains("(")
              ? ActionPatterns.unevaluated(rule.argument())
              : pattern(rule, decision);
      rules.add(
          new GeminiRule(
              decision,
              pattern,
              priority,
              true,
              node,
              rule.text(setting, node.text().strip()),
              settings));
      if (decision == Decision.ALLOW && hasStar(rule)) {
        settings.ignored(IgnoredApproval.STAR_IN_GEMINI_PREFIX, node);
      }
      if (priority == CORE || rule.tool().equals("*")) {
        settings.newlyRead(node);
      }
    }
    return rules;
  }

  /**
   * With a list of core tools, the other built-in tools do not exist, and other commands are
   * denied.
   */
  private static List<GeminiRule> core(Node list, SettingsBuilder settings) {
    if (!list.isList()) {
      return List.of();
    }
    List<ToolRule> kept =
        settings.checks().strings(list, "a list of tools").stream()
            .map(node -> ToolRule.read(node, settings))
            .filter(rule -> !rule.tool().equals("*"))
            .toList();
    ActionPattern tools =
        ActionPatterns.anyOf(
            kept.stream().map(rule -> pattern(new ToolRule(rule.tool(), ""), Decision.ALLOW)));
    ActionPattern uses =
        ActionPatterns.anyOf(kept.stream().map(rule -> pattern(rule, Decision.ALLOW)));
    return List.of(
        new GeminiRule(
            Decision.DENY,
            new ActionPattern.Except(ActionPatterns.BUILT_IN_TOOLS, tools),
            Integer.MAX_VALUE,
            true,
            list,
            null,
            settings),
        new GeminiRule(
            Decision.DENY,
            new ActionPattern.Except(ActionPatterns.BUILT_IN_TOOLS, uses),
            NOT_CORE,
            true,
            list,
            null,
            settings));
  }

  private static List<GeminiRule> servers(Node root, SettingsBuilder settings) {
    List<GeminiRule> rules = new ArrayList<>();
    root.get("mcpServers")
        .members()
        .forEach(
            (name, entry) -> {
              Node trust = entry.get("trust");
              if (trust.isTrue()) {
                rules.add(
                    new GeminiRule(
                        Decision.ALLOW,
                        ActionPatterns.server(name),
                        TRUSTED_SERVER,
                        true,
                        trust,
                        null,
                        settings));
              }
            });
    // The list of permitted servers also approves their tools.
    for (Node name : root.get("mcp", "allowed").items()) {
      rules.add(
          new GeminiRule(
              Decision.ALLOW,
              ActionPatterns.server(name.text()),
              PERMITTED_SERVER,
              true,
              name,
              null,
              settings));
    }
    return rules;
  }

  /** A command in brackets is a prefix, in which a star is no wildcard. */
  private static boolean hasStar(ToolRule rule) {
    return Set.of("run_shell_command", "ShellTool").contains(rule.tool())
        && Objects.requireNonNullElse(rule.inBrackets(), "").contains("*");
  }

  /** Reading and editing each have two tools, so denying one of them stops neither. */
  static ActionPattern pattern(ToolRule rule, Decision decision) {
    boolean allows = decision == Decision.ALLOW;
    return switch (rule.tool()) {
      case "run_shell_command", "ShellTool" ->
          hasStar(rule) && allows
              ? ActionPatterns.unevaluated(rule.argument())
              : ActionPatterns.commandsStarting(rule.argumentOrStar());
      case "read_file", "ReadFileTool", "read_many_files", "ReadManyFilesTool" ->
          allows
              ? new ActionPattern.Except(
                  ActionPatterns.READS, new ActionPattern.Reads(Area.HOME, TextPattern.ANY))
              : ActionPatterns.unevaluated(rule.argument());
      case "write_file", "WriteFileTool", "replace", "EditTool" ->
          allows ? ActionPatterns.EDITS : ActionPatterns.unevaluated(rule.argument());
      case "web_fetch", "WebFetchTool" -> ActionPatterns.FETCHES;
      case "google_web_search", "WebSearchTool" -> ActionPatterns.SEARCHES;
      case "*" -> ActionPatterns.anyOf(ActionPatterns.BUILT_IN_TOOLS, ActionPatterns.CALLS);
      default ->
          ActionPatterns.anyOf(
              Stream.concat(
                  Stream.of(ActionPatterns.tool(rule.tool())),
                  NAMINGS.stream()
                      .map(
                          naming ->
                              new ActionPattern.NamedCalls(
                                  naming, TextPattern.wildcard(rule.tool())))));
    };
  }
}
