package blastmark.review.diff;

import static blastmark.review.diff.Edits.edit;
import static blastmark.review.diff.Edits.rows;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Protections that move no grade are compared all the same. */
class LimitsDiffTest {
  private static final String GUARD = "'hooks': {'PreToolUse': [{'hooks': [{'command': 'a'%s}]}]}";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      medium ; .claude/settings.json ; {'permissions': {<'disableBypassPermissionsMode': 'disable'|>}}
      none   ; .claude/settings.json ; {'permissions': {<|'disableBypassPermissionsMode': 'disable'>}}
      medium ; .claude/settings.json ; {'sandbox': {'enabled': true<|, 'excludedCommands': ['docker']>}}
      none   ; .claude/settings.json ; {<|'sandbox': {'enabled': true, 'autoAllowBashIfSandboxed': false, 'excludedCommands': ['docker']}>}
      medium ; .claude/settings.json ; {'sandbox': {'enabled': true, 'network': {'deniedDomains': ['<*|a>.b.test']}}}
      none   ; .claude/settings.json ; {'sandbox': {'enabled': true, 'network': {'deniedDomains': ['<a|*>.b.test']}}}
      medium ; <.claude/settings.json|> ; {'sandbox': {'enabled': true}}
      none   ; .claude/settings<.local|>.json ; {'sandbox': {'enabled': true, 'excludedCommands': ['docker']}}
      none   ; <a|b>/.claude/settings.json ; {'sandbox': {'enabled': true, 'excludedCommands': ['docker']}}
      none   ; .claude/settings.json ; {<|'httpHookAllowedEnvVars': ['A']>}
      medium ; .claude/settings.json ; {'httpHookAllowedEnvVars': ['A'<|, 'B'>]}
      none   ; .claude/settings.json ; {'httpHookAllowedEnvVars': ['A'<, 'B'|>]}
      medium ; .claude/settings.json ; {<'httpHookAllowedEnvVars': ['A', 'B']|>}
      medium ; .claude/settings.json ; {<|'hooks': {'Stop': [{'hooks': [{'type': 'agent', 'prompt': 'Go on.'}]}]}>}
      medium ; .claude/settings.json ; {'permissions': {'allow': [<|'mcp__github__merge_pull_request'>]}}
      low    ; .claude/settings.json ; {'permissions': {'allow': [<|'mcp__github__get_issue'>]}}
      medium ; .claude/settings.json ; {'permissions': {'allow': [<|'mcp__github'>]}}
      low    ; .claude/settings.json ; {'permissions': {'allow': [<|'mcp__aws-docs__*'>]}}
      none   ; .claude/settings.json ; {'permissions': {'allow': ['mcp__shop<|__create_order>']}}
      medium ; .claude/settings.json ; {'hooks': {'PreToolUse': [{'hooks': [{'type': 'prompt', 'prompt': '<a|b>'}]}]}}
      medium ; .codex/config.toml ; sandbox_mode = '<read-only|workspace-write>'
      none   ; .codex/config.toml ; <sandbox_mode = '|default_permissions = ':>read-only'
      none   ; .gemini/settings.json ; {'tools': {'sandbox': <true|'docker'>}}
      none   ; opencode.json ; {'agent': {'a': {<'tools': {'write': false}|'permission': {'edit': 'deny'}>}}}
      medium ; opencode.json ; {'agent': {'a': {<'tools': {'write': false}|'model': 'b'>}}}
      medium ; <|.Claude/settings.json> ; {'permissions': {'allow': ['Bash']}}
      medium ; .gemini/settings.json ; {'hooksConfig': {<|'enabled': false>}}
      medium ; .gemini/settings.json ; {'mcpServers': {'a': {'command': 'own'<, 'excludeTools': ['b']|>}}}
      medium ; .factory/settings.json ; {'maxAutonomyLevel': '<low|medium>'}
      none   ; .factory/settings.json ; {'maxAutonomyLevel': '<medium|low>'}
      medium ; .vscode/settings.json ; {'chat.tools.edits.autoApprove': {<'**/.env': false|>}}
      medium ; opencode.json ; {'permission': {'bash': {<'git *': 'allow', 'git status *': 'deny'|'git status *': 'deny', 'git *': 'allow'>}}}
      medium ; .windsurf/hooks.json ; {'hooks': {'pre_run_command': [{'command': 'a'}<, {'command': 'b'}|>]}}
      medium ; gemini-extension.json ; {'name': 'a', 'mcpServers': {'a': {'command': 'own'<|, 'novel': 1>}}}
      medium ; .trae/mcp.json ; {'mcpServers': {'a': {'command': 'own'<|, 'novel': 1>}}}
      medium ; .cursorignore ; <.env|dist>
      none   ; .cursorignore ; <dist|build>
      none   ; .cursorignore ; <.env.local|**/.env*>
      medium ; .cursorignore ; <|!.env>
      """)
  void aLiftedLimitIsAnIncrease(String expected, String path, String text) {
    assertThat(rows(edit(path, text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "low; a; tools: Read<|, Bash>",
        "low; a; <tools: Read|model: opus>",
        "none; a; tools: Read<, Bash|, Grep>",
        "medium; a; mcpServers: [{b: {command: own<|, novel: 1>}}]",
        "none; a; color: <red|blue>",
        "medium; a; <disallowedTools: Bash|model: opus>",
        "none; <a|b>; disallowedTools: Bash"
      })
  void aSubagentsToolsAreCompared(String expected, String name, String field) {
    String path = ".claude/agents/" + name + ".md";
    assertThat(rows(edit(path, "---\nname: a\n" + field + "\n---\n"))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "medium; <, 'failClosed': true|>",
        "medium; <|, 'timeout': 0.01>",
        "medium; <|, 'shell': 'powershell'>",
        "none; , 'timeout': <30|60>"
      })
  void aHookIsChangedIfItMayNoLongerGetToRefuse(String expected, String field) {
    assertThat(rows(edit(".claude/settings.json", "{" + GUARD.formatted(field) + "}")))
        .isEqualTo(expected);
  }

  @Test
  void aSkillMayGoButNotLoseWhatItDenies() {
    String text = "---\n%s\n---\n";
    String denial = "disallowed-tools: Bash";
    String other = ".claude/skills/b/SKILL.md";

    assertThat(rows(edit(other, text.formatted("<" + denial + "|name: b>")))).isEqualTo("medium");
    assertThat(
            rows(
                edit(
                    "<.claude/skills/a/SKILL.md|>",
                    text.formatted(denial),
                    other,
                    text.formatted("name: b"))))
        .isEqualTo("none");
  }

  @Test
  void aRenamedServerMayKeepItsPlaceInAList() {
    assertThat(
            rows(
                edit(
                    ".mcp.json",
                    "{'mcpServers': {'<a|b>': {'command': 'own'}}}",
                    ".claude/settings.json",
                    "{'enabledMcpjsonServers': ['<a|b>'], 'allowedMcpServers': [{'serverName': '<a|b>'}]}")))
        .isEqualTo("none");
  }
}
