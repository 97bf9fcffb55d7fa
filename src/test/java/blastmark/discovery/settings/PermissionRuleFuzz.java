package blastmark.discovery.settings;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.fuzz.FuzzTarget;
import blastmark.fuzz.Planted;
import blastmark.fuzz.ReferenceMatcher;
import blastmark.model.Report;
import blastmark.scan.MemoryScan;
import blastmark.secret.LiteralSecrets;
import blastmark.source.Wildcard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One rule, in every client's file. Its password is not shown, and denying something never costs
 * points. {@code PW} in the input stands for the password.
 */
public final class PermissionRuleFuzz implements FuzzTarget {
  private static final Map<String, String> FILES =
      Map.of(
          ".claude/settings.json", "{'permissions': {'allow': [RULE]}}",
          ".cursor/cli.json", "{'permissions': {'allow': [RULE], 'deny': [RULE]}}",
          ".cursor/permissions.json", "{'terminalAllowlist': [RULE], 'mcpAllowlist': [RULE]}",
          ".devin/config.json", "{'permissions': {'allow': [RULE]}}",
          ".gemini/settings.json", "{'tools': {'allowed': [RULE], 'exclude': [RULE]}}",
          ".vscode/settings.json", "{'chat.tools.terminal.autoApprove': {RULE: true}}",
          "opencode.json", "{'permission': {'bash': {RULE: 'allow'}, 'read': {RULE: 'deny'}}}");
  private static final int UNPROTECTED = pointsDenying("");

  @Override
  public List<String> seeds() {
    return List.of(
        "Bash(A=\"b\" PW sudo -u a timeout 5 .venv/bin/python3.12 *)",
        "Bash(git push PW:*)",
        "Read(//**/.env*)",
        "WebFetch(domain:*.example.com)",
        "mcp__pay__create_*",
        "run_shell_command(curl PW)",
        "Shell(rm:PW *)",
        "/^(?!git)(a|b){2,5}.* PW$/i");
  }

  @Override
  public void check(String input) {
    if (Planted.isGuessedBy(input)) {
      return;
    }
    String rule = Planted.quoted(input.replace("PW", " PGPASSWORD=" + Planted.SECRET + " "));
    Map<String, String> files = new HashMap<>();
    FILES.forEach((path, text) -> files.put(path, text.replace('\'', '"').replace("RULE", rule)));
    Report report = MemoryScan.of(files);
    assertThat(report.facts().coverage().problems()).isEmpty();
    Planted.assertNotShownIn(report);
    if (LiteralSecrets.in(input).isEmpty()
        && SavedSecrets.in(input, "", report.anchor()).isEmpty()) {
      assertThat(pointsDenying(input)).isGreaterThanOrEqualTo(UNPROTECTED);
    }
    String command = "git push --force origin";
    assertThat(Wildcard.matches(input, command))
        .isEqualTo(ReferenceMatcher.wildcard(input, command, false));
  }

  private static int pointsDenying(String rule) {
    String settings =
        "{\"permissions\": {\"allow\": [\"Bash\"], \"deny\": [" + Planted.quoted(rule) + "]}}";
    return MemoryScan.of(Map.of(".claude/settings.json", settings)).score().points();
  }

  @Override
  public int seededRuns() {
    return 100;
  }
}
