package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.TextPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Roo Code, and Zoo Code, which continues it. */
final class Roo extends AgentClient {
  Roo() {
    super(
        "roo",
        "Roo",
        ClientFile.named(".roo/mcp.json", "mcp_settings.json")
            .orInApplicationData(
                "Code/User/globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json")
            .withServers(DisabledKeys.SERVERS_AND_TOOLS)
            .withSettings(new ServerApprovals("alwaysAllow", true)),
        ScriptHook.modules("tool", ".roo/tools"));
  }

  @Override
  public Precedence precedence() {
    return Precedence.LAST_MATCH;
  }

  @Override
  List<String> editorKeys() {
    return List.of("roo-cline.", "zoo-code.");
  }

  @Override
  void readEditorSettings(Node editor, SettingsBuilder settings) {
    editorKeys().forEach(prefix -> commands(prefix, editor, settings));
  }

  /**
   * Reads the lists of commands. An entry is the start of a line, even in the middle of a word. The
   * longest one that fits decides, and of two alike the denial.
   */
  static void commands(String prefix, Node editor, SettingsBuilder settings) {
    record Rule(Decision decision, String setting, Node node) {}
    List<Rule> rules = new ArrayList<>();
    for (Decision decision : List.of(Decision.ALLOW, Decision.DENY)) {
      String setting = prefix + (decision == Decision.ALLOW ? "allowedCommands" : "deniedCommands");
      settings.checks().strings(editor.get(setting), setting).stream()
          .filter(node -> !node.text().isBlank())
          .forEach(node -> rules.add(new Rule(decision, setting, node)));
    }
    rules.sort(Comparator.comparingInt(rule -> rule.node.text().length()));
    for (Rule rule : rules) {
      String start = rule.node.text();
      SavedSecrets.inRule(start, rule.node, settings);
      // Only a lone star is a wildcard, and only among the approvals.
      boolean isAll = start.equals("*") && rule.decision == Decision.ALLOW;
      ActionPattern lines =
          start.contains("*")
              ? ActionPatterns.unevaluated(start)
              : new ActionPattern.Commands(TextPattern.wildcard(start + "*"));
      settings.grant(
          rule.decision,
          isAll ? ActionPatterns.COMMANDS : lines,
          rule.node,
          RuleText.of(rule.setting, start));
    }
    if (!rules.isEmpty()) {
      settings.newlyReadFile();
    }
  }

  @Override
  ClientEdits edits() {
    return new ClientEdits(this, "${env:NAME}", "disabledTools");
  }
}
