package blastmark.review.diff;

import static blastmark.review.diff.Edits.edit;
import static blastmark.review.diff.Edits.rows;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.change.Change;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each harmless edit stands beside the nearest one that is not. */
class HarmlessEditsTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String HOOK =
      "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '%s'}]}]}}";
  private static final String JOB =
      """
      on: pull_request
      permissions: {%s}
      jobs:
        review:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
              with: {%s}
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                prompt: Review it.
                %s
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      low    ; 'command': '<npx|cmd>', 'args': [<|'/c', 'npx', >'-y', '@playwright/mcp@latest']
      low    ; 'command': '<npx|pnpm>', 'args': ['<-y|dlx>', '@playwright/mcp']
      medium ; 'command': '<npx|./npx>', 'args': ['@playwright/mcp']
      medium ; 'command': 'npx', 'args': [<|'--registry=https://a.test', >'@playwright/mcp']
      low    ; 'command': 'npx', 'args': ['chrome-devtools-mcp', '--viewport=<1920|1440>x900']
      low    ; 'command': 'npx', 'args': ['@playwright/mcp'<|, '--headless', '--timeout-action', '9000'>]
      medium ; 'command': 'npx', 'args': ['@playwright/mcp'<|, '--user-data-dir=/home/a'>]
      low    ; 'command': 'npx', 'args': ['@playwright/mcp'], 'env': {<|'LOG_LEVEL': 'error'>}
      medium ; 'command': 'npx', 'args': ['own'], 'env': {<|'LOG_LEVEL': 'error'>}
      low    ; 'type': '<sse|http>', 'url': 'https://mcp.linear.app/<sse|mcp>'
      low    ; <'command': 'npx', 'args': ['mcp-remote', 'https://mcp.linear.app/sse']|'url': 'https://mcp.linear.app/mcp'>
      medium ; 'url': 'https://a.test/<sse|mcp>'
      medium ; 'url': 'https://mcp.supabase.com/mcp?project_ref=<a|b>'
      """)
  void anotherWayToStartAKnownServerIsLow(String expected, String entry) {
    assertThat(rows(edit(".mcp.json", servers("'a': {" + entry + "}")))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "none, sh <hooks/a|bin/b>.sh, <hooks/a|bin/b>.sh, echo a",
    "none, $CLAUDE_PROJECT_DIR/<a|bin/a>.sh, <a|bin/a>.sh, git push",
    "none, sh <|$CLAUDE_PROJECT_DIR/>hooks/a.sh, hooks/a.sh, echo a",
    "none, <./|\\\"$CLAUDE_PROJECT_DIR\\\"/>hooks/a.sh, hooks/a.sh, echo a",
    "none, sh <hooks/a.sh|\\\"$PWD/hooks/a.sh\\\">, hooks/a.sh, echo a",
    "medium, sh <|$OTHER/>hooks/a.sh, hooks/a.sh, echo a",
    "medium, sh <a|b>.sh, <a|b>.sh, echo <a|b>",
    "medium, uv run a.<sh|py>, a.<sh|py>, echo a",
    "medium, sh <a|b>.sh, a.sh, echo a"
  })
  void aHooksScriptMayMoveIfNothingElseChanges(
      String expected, String command, String path, String text) {
    assertThat(rows(edit(SETTINGS, HOOK.formatted(command), path, text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "none, <*|api>.example.com, ../a",
    "medium, <api|*>.example.com, ../a",
    "medium, <*.example.com|api.example.org>, ../a",
    "none, example.com, ../a<|/docs>",
    "medium, example.com, ../a<|/../b>",
    "medium, example.com, ..<|/..>",
    "medium, example.com, ../a<|b>"
  })
  void anOpenedHostOrFolderMayBeNarrowed(String expected, String host, String folder) {
    String settings =
        "{'sandbox': {'enabled': true, 'network': {'allowedDomains': ['%s']}}, 'permissions': {'additionalDirectories': ['%s']}}";
    assertThat(rows(edit(SETTINGS, settings.formatted(host, folder)))).isEqualTo(expected);
  }

  @Test
  void aServerMayMoveWithWhatItImportsButTwoScriptsMayNotSwap() {
    String server = servers("'a': {'command': 'node', 'args': ['<a|b>/main.js']}");

    assertThat(
            rows(
                edit(
                    ".mcp.json",
                    server,
                    "<a|b>/main.js",
                    "require('./lib.js')",
                    "<a|b>/lib.js",
                    "go()")))
        .isEqualTo("none");
    assertThat(
            rows(
                edit(
                    SETTINGS,
                    HOOK.formatted("./a.sh && ./b.sh"),
                    "<a|b>.sh",
                    "true",
                    "<b|a>.sh",
                    "false")))
        .isEqualTo("medium");
  }

  @ParameterizedTest
  @CsvSource({"none, note='host tests are ready — run ./b.sh'", "medium, run='nice env sh ./b.sh'"})
  void aScriptThatAHookOnlyMentionsIsNotItsCode(String expected, String line) {
    assertThat(rows(edit(SETTINGS, HOOK.formatted("sh a.sh"), "a.sh", line, "b.sh", "echo <a|b>")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      none   ; .cursor/future.json ; {<'a': 1, 'b': 2| 'b':2,  'a':1 >}
      medium ; .cursor/future.json ; {'a': <1|2>}
      medium ; .cursor/future.json ; {'a' <1|2>
      none   ; .codex/future.toml  ; a = 1 <|# why>
      none   ; <|docs/mcp.json>    ; {'server': {'name': 'a'}, 'transport': {'command': 'a'}}
      none   ; <|docs/mcp.json>    ; {'name': 'a', 'license': {'url': 'https://a.test'}, 'run': {'command': 'a'}}
      medium ; <|docs/mcp.json>    ; {'tools': {'command': 'a'}}
      none   ; a/mcp.json          ; {'mcpServers': {'a': {'command': 'a'}<|, 'b': {'command': 'b', 'disabled': true}>}}
      medium ; a/mcp.json          ; {'mcpServers': {'b': {'command': 'b', 'disabled': <true|false>}}}
      medium ; .mcp.json           ; {'mcpServers': {<|'b': {'command': 'b', 'disabled': true}>}}
      """)
  void whatNoClientWouldRunIsNoIncrease(String expected, String path, String text) {
    assertThat(rows(edit(path, text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      a/.cursor-plugin/plugin.json ; {'name': 'a'}
      a/.claude-plugin/plugin.json ; {'name': 'a', 'mcpServers': './mcp.json'}
      package.json                 ; {'scripts': {'ai': 'claude --mcp-config a/mcp.json'}}
      .github/workflows/a.yml      ; {on: push, jobs: {a: {steps: [{run: 'claude -p hi --mcp-config a/mcp.json'}]}}}
      """)
  void aDisabledServerCountsWhereAClientThatIgnoresTheKeyLoadsIt(String path, String text) {
    String list = servers("<|'b': {'command': 'b', 'disabled': true}>");

    assertThat(rows(edit(path, text, "a/mcp.json", list))).contains("medium");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      none   ; contents: <write|read> ; '' ; ''
      medium ; contents: <read|write> ; '' ; ''
      low    ; pull-requests: write   ; '' ; track_progress: <false|true>
      medium ; contents: write        ; '' ; track_progress: <false|true>
      medium ; pull-requests: write   ; token: "${{ secrets.PAT }}" ; track_progress: <false|true>
      """)
  void aJobIsRatedByWhatItsTokenAllows(String worst, String scopes, String checkout, String input) {
    assertThat(rows(edit(".github/workflows/a.yml", JOB.formatted(scopes, checkout, input))))
        .startsWith(worst);
  }

  @Test
  void aHookThatGetsWorseIsNotReportedAsRemoved() {
    Change change = edit(SETTINGS, HOOK.formatted("<make fmt|npm publish>"));

    assertThat(rows(change)).isEqualTo("high");
    assertThat(change.decreases())
        .map(each -> each.kind().label() + ": " + each.cause().what())
        .containsExactly("hook: hook replaced");
  }
}
