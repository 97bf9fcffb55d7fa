package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.IgnoredApproval;
import blastmark.scan.model.permission.Settings.Layer;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads Gemini CLI's policy files. Rules in files that are not seen together may outrank each
 * other, so a policy's denials only cut down the approvals that are read with it.
 */
final class GeminiPolicies {
  private static final Map<String, Decision> DECISIONS =
      Map.of("allow", Decision.ALLOW, "ask_user", Decision.ASK, "deny", Decision.DENY);
  private static final String BEFORE_A_COMMAND = "\"command\":\"";

  /** Finding a folder's files takes another walk of the tree, so a scan can afford only a few. */
  private static final int CONFIGS_PER_WALK = 600;

  private static final Shape SHAPE =
      new Shape(
"""
rule: list
rule []: object
rule [] toolName: string list
rule [] commandPrefix: string list
rule [] decision: string
""");

  private GeminiPolicies() {}

  /** The client loads the user's folder of policies by itself, but never a project's. */
  static void parse(Node root, SettingsBuilder settings) {
    Layer layer = settings.source().layer();
    if (layer != Layer.PROJECT && layer != Layer.LOCAL) {
      GeminiRule.grantAll(rules(root, settings), settings);
    } else if (!isNamedBySettings(settings.source())) {
      rules(root, settings).stream()
          .filter(rule -> rule.decision() == Decision.ALLOW)
          .forEach(rule -> settings.ignored(IgnoredApproval.GEMINI_PROJECT_POLICY, rule.node()));
    }
  }

  /** If so, it is read with them. */
  private static boolean isNamedBySettings(SettingsSource policy) {
    Optional<SourceFile> file =
        policy.context().tree().file(policy.inProject(".gemini/settings.json"));
    String path = policy.file().path();
    try {
      Node root = file.isPresent() ? file.get().json().root() : Node.missing(1);
      return Stream.of("policyPaths", "adminPolicyPaths")
          .flatMap(key -> root.get(key).texts().stream())
          .flatMap(written -> RelativePaths.resolve(policy.project(), written).stream())
          .anyMatch(named -> named.equals(path) || named.equals(RelativePaths.parent(path)));
    } catch (UnreadableFile reportedByItsOwnReader) {
      return false;
    }
  }

  /** The rules of the repository's files and folders that a list of paths names. */
  static List<GeminiRule> named(Node paths, SettingsBuilder settings) {
    List<GeminiRule> rules = new ArrayList<>();
    for (Node path : settings.checks().strings(paths, "a list of policy paths")) {
      try {
        for (SourceFile file : files(path.text(), settings.source())) {
          rules.addAll(rules(file.toml(), settings.from(file)));
        }
      } catch (UnreadableFile e) {
        settings
            .checks()
            .fail(new UnreadableFile(path.line(), "a policy that it names: " + e.getMessage()));
      }
    }
    return rules;
  }

  private static List<SourceFile> files(String written, SettingsSource source)
      throws UnreadableFile {
    // A relative path starts where the client runs, even in the user's settings.
    String start = source.file().inRepository() ? source.project() : "";
    String path = RelativePaths.resolve(start, written).orElse(null);
    if (path == null) {
      return List.of();
    }
    ReadContext context = source.context();
    if (path.endsWith(".toml")) {
      return context.tree().file(path).stream().toList();
    }
    context.spend(Work.CONFIG, CONFIGS_PER_WALK);
    return context.tree().list(new PoliciesIn(path.isEmpty() ? "" : path + "/")).files().stream()
        .map(file -> file.countedIn(context.budget()))
        .toList();
  }

  private record PoliciesIn(String folder) implements FileTree.Selection {
    @Override
    public boolean wantsFile(String path) {
      return path.endsWith(".toml")
          && path.startsWith(folder)
          && path.indexOf('/', folder.length()) < 0;
    }

    @Override
    public boolean isConfigFolder(String path) {
      return folder.startsWith(path + "/");
    }
  }

  private static List<GeminiRule> rules(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    settings.checks().shape(SHAPE, root);
    List<GeminiRule> rules = new ArrayList<>();
    for (Node rule : root.get("rule").items()) {
      Decision decision = DECISIONS.get(rule.get("decision").text());
      if (decision != null && applies(rule, decision)) {
        String priority = rule.get("priority").text();
        int rank = priority.matches("\\d{1,3}") ? Integer.parseInt(priority) : 0;
        for (Node tool : oneOrMany(rule.get("toolName").or(Embedded.text("*", rule.line())))) {
          uses(tool, rule, decision, settings)
              .forEach(
                  (node, pattern) ->
                      rules.add(
                          new GeminiRule(decision, pattern, rank, false, node, null, settings)));
        }
      }
    }
    return rules;
  }

  /**
   * An approval counts if it can apply in everyday use, and a protection only if it always does.
   */
  private static boolean applies(Node rule, Decision decision) {
    List<String> modes = rule.get("modes").texts();
    if (decision == Decision.ALLOW) {
      return modes.isEmpty() || modes.contains("default") || modes.contains("autoEdit");
    }
    return modes.isEmpty()
        && Stream.of("subagent", "interactive", "toolAnnotations", "argsPattern")
            .noneMatch(condition -> rule.get(condition).isPresent());
  }

  /** What a rule covers of one tool, by the value that says so. */
  private static Map<Node, ActionPattern> uses(
      Node tool, Node rule, Decision decision, SettingsBuilder settings) {
    Map<Node, ActionPattern> uses = new LinkedHashMap<>();
    Node server = rule.get("mcpName");
    ActionPattern whole =
        server.isString()
            ? ActionPatterns.calls(server.text(), tool.text())
            : GeminiSettings.pattern(new ToolRule(tool.text(), ""), decision);
    boolean isShell =
        whole.equals(ActionPatterns.COMMANDS) || (tool.text().equals("*") && !server.isString());
    Node regex = rule.get("commandRegex").or(rule.get("argsPattern"));
    if (isShell && rule.get("commandPrefix").isPresent()) {
      for (Node prefix : oneOrMany(rule.get("commandPrefix"))) {
        SavedSecrets.inRule(prefix.text(), prefix, settings);
        uses.put(prefix, prefix(prefix.text(), decision));
      }
    } else if (isShell && regex.isString()) {
      SavedSecrets.inRule(regex.text(), regex, settings);
      uses.put(
          regex,
          UserRegex.pattern(
              onCommandLine(rule), false, decision, settings, ActionPattern.Commands::new));
    } else if (rule.get("toolAnnotations", "readOnlyHint").isTrue()) {
      uses.put(
          tool,
          new ActionPattern.Except(
              new ActionPattern.Within(whole, ActionPatterns.CALLS),
              new ActionPattern.WritingCalls()));
    } else if (decision == Decision.ALLOW || !regex.or(rule.get("commandPrefix")).isPresent()) {
      uses.put(tool, whole);
    }
    return uses;
  }

  /** The client wants a space after the prefix, so one that ends in a space protects nothing. */
  private static ActionPattern prefix(String text, Decision decision) {
    if (text.isEmpty()) {
      return ActionPatterns.COMMANDS;
    }
    boolean isVoid = text.contains("*") || (decision != Decision.ALLOW && text.endsWith(" "));
    return isVoid ? ActionPatterns.unevaluated(text) : ActionPatterns.commandsStarting(text);
  }

  /** The client matches the call's arguments as JSON, where a quote ends the command. */
  private static String onCommandLine(Node rule) {
    String regex =
        rule.get("commandRegex").isString()
            ? BEFORE_A_COMMAND + rule.get("commandRegex").text()
            : rule.get("argsPattern").text();
    int command = regex.indexOf(BEFORE_A_COMMAND);
    return (command < 0 ? regex : "^" + regex.substring(command + BEFORE_A_COMMAND.length()))
        .replaceFirst("(?<!\\\\)\"$", "\\$");
  }

  private static List<Node> oneOrMany(Node value) {
    return value.isList() ? value.items() : List.of(value);
  }
}
